package io.github.caro4j.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

class PictureProperties {
    private static List<Element> texts(Picture picture) {
        try {
            NodeList texts = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(picture.toSvg().getBytes(UTF_8)))
                    .getElementsByTagName("text");
            return IntStream.range(0, texts.getLength())
                    .mapToObj(i -> (Element) texts.item(i))
                    .toList();
        } catch (IOException | SAXException | ParserConfigurationException e) {
            throw new AssertionError(e);
        }
    }

    private static Picture anyLook(Picture picture, Random random) {
        Picture styled = picture.withStyle(Samples.pick(random, List.of(Picture.Style.values())));
        return random.nextBoolean() ? styled : styled.withRowsFromBottom();
    }

    @Property(tries = 200, seed = "1")
    void theTextIsADiagramThatReadsBack(@ForAll Random random) {
        Game game = Samples.anyGame(random);
        List<Cell> line = Stream.generate(
                        () -> new Cell(random.nextInt(game.board().width()), random.nextInt(3)))
                .limit(random.nextInt(6))
                .toList();
        Board read = Board.parse(
                game.board().rules(),
                anyLook(Picture.of(game), random).withLine(line).toText());
        assertThat(read).isEqualTo(game.board());
    }

    @Property(tries = 100, seed = "2")
    void aLabelStandsWhereItsColumnAndRowAreNamed(@ForAll Random random) {
        Game game = Samples.anyGame(random);
        Cell cell = new Cell(
                random.nextInt(game.board().width()),
                random.nextInt(game.board().height()));
        Map<String, Element> texts = new HashMap<>();
        texts(anyLook(Picture.of(game), random).withLabel(cell, "?").withCrop(random.nextInt(3)))
                .forEach(text -> texts.put(text.getTextContent(), text));
        assertThat(texts.get("?").getAttribute("x"))
                .isEqualTo(texts.get(cell.toString().replaceAll("\\d", "")).getAttribute("x"));
        assertThat(Double.parseDouble(texts.get("?").getAttribute("y"))
                        - Double.parseDouble(
                                texts.get(String.valueOf(cell.y() + 1)).getAttribute("y")))
                .isBetween(-3.0, 3.0);
    }

    @Example
    void numbersLabelsAndMarksAreDrawn() {
        Game game = Game.parse("caro 128x128 walls=ba100 az99 pass ba99 bb100");
        Picture picture = Picture.of(game).withCrop(0).withMoveNumbers().withLabel(Cell.parse("az100"), "a");
        assertThat(picture.withRowsFromBottom().toText()).isEqualTo("""
                    az ba bb
                100  a  #(O4)
                 99 X1 X3  .
                X to move""");
        assertThat(Picture.of(Game.parse("freestyle 5x3 a1 a2 b1 b2 c1 c2 d1 d2 e1"))
                        .withStyle(Picture.Style.STONES)
                        .withCrop(0)
                        .toText())
                .isEqualTo("""
                   a  b  c  d  e
                1 [●][●][●][●][●]
                2  ○  ○  ○  ○  .""");
    }

    @Example
    void linesAreDrawnAndKeptInACrop() {
        Picture picture = Picture.of(Game.parse("caro 15x15 h8 h9 i8 i9"))
                .withCrop(0)
                .withLine(Cell.parseAll("h8 i8 j8"))
                .withLine(List.of())
                .withLine(Cell.parseAll("h9"));
        assertThat(picture.toText()).isEqualTo("""
                   h  i  j
                8 [X][X][.]
                9 [O](O) .""");
        assertThat(picture.toSvg()).contains("\"M44 44L76 44L108 44h0\"", "\"M44 76h0\"");
        assertThat(picture.withRowsFromBottom().toSvg()).contains("\"M44 76L76 76L108 76h0\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> picture.withLine(Cell.parseAll("o15 p15")))
                .withMessageContaining("p15");
    }

    @Example
    void aLabelStaysText() {
        Picture picture = Picture.of(Board.empty(RuleSet.CARO, 3))
                .withLabel(new Cell(0, 0), "</text><script>&%s\"")
                .withLabel(new Cell(1, 1), "a\nb\u0000\uD800");
        assertThat(texts(picture)).extracting(Element::getTextContent).contains("</text><script>&%s\"", "a b \uFFFD");
        assertThat(picture.toText()).hasLineCount(4);
    }

    @Example
    void aPictureIsASnapshotAndRefusesWhatItCannotShow() {
        MutableBoard board = Board.empty(RuleSet.CARO, 3).toMutable();
        Picture picture = Picture.of(board).withCrop(Integer.MAX_VALUE);
        board.play(1, 1);
        assertThat(picture.withLabel(new Cell(0, 0), "x")
                        .withLabel(new Cell(0, 0), "")
                        .toText())
                .isEqualTo("  a b c\n1 . . .\n2 . . .\n3 . . .");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> picture.withLabel(new Cell(3, 0), "x"))
                .withMessageContaining("d1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> picture.withCrop(-1))
                .withMessageContaining("-1");
    }
}
