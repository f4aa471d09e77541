package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Jvm;
import io.github.caro4j.ReferenceData;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenjuNetTest {
    private static final String TABLES = """
            <?xml version="1.0" encoding="UTF-8"?>
            <database><rules><rule id="7" name="RIF" category="1"><info>old</info></rule><rule id="1" name="Swap" category="2"/>
            <rule id="2" name="Renju" category="3"/></rules><openings><opening id="7" abbr="d4"/></openings>
            <players><player id="7" name="Ann" surname="Lê"/><player id="1" surname="Bo"/></players>
            <tournaments><tournament id="7" name="A &amp; B" start="2020-05-01"/></tournaments><games>
            """;
    private static final String GAME =
            "<game tournament='7' round='2' rule='7' black='1' white='7' bresult='0' opening='7' swap='R' alt=''>"
                    + "<move>h8 h9</move><info>a &lt; b</info></game>\n";
    private static final String END = "</games></database>";

    private final List<GameRecord> games = new ArrayList<>();
    private final List<RecordException> skipped = new ArrayList<>();

    private void read(String xml) throws IOException {
        RenjuNet.read(new ByteArrayInputStream(xml.getBytes(UTF_8)), games::add, skipped::add);
    }

    @Test
    void idsAreResolvedAndADamagedGameIsSkipped(@TempDir Path folder) throws IOException {
        read(TABLES + GAME + "<game><move>h8 ?</move></game><game rule='1' bresult='0.5'/><game rule='2' black='9'/>"
                + END);
        assertThat(games.get(0))
                .hasToString("renju 15x15 h8 h9: O wins by adjudication"
                        + " {PB=Bo, PW=Ann Lê, EV=A & B, DT=2020-05-01, RO=2, ON=d4, GC=a < b, swap=R}");
        assertThat(games.get(0).rowsFromBottom()).isTrue();
        assertThat(games.get(1)).hasToString("standard 15x15: draw by adjudication");
        assertThat(games.get(2).problems())
                .extracting(Problem::kind)
                .containsExactly(Problem.Kind.LEFT_OUT, Problem.Kind.RULES_UNKNOWN);
        assertThat(GameRecord.parse(games.get(2).format(Format.SGF)).get(0).rules())
                .isEmpty();
        assertThat(skipped).singleElement().extracting(RecordException::line).isEqualTo(7);
        assertThat(GameRecord.read(Files.writeString(folder.resolve("a.rif"), "\uFEFF" + TABLES + GAME + END)))
                .containsExactly(games.get(0));
    }

    @ParameterizedTest
    @CsvSource({"1, X", "1.0, X", "0.0, O", "0.50, draw", "'0,5', draw", "'', open"})
    void theScoreIsBlacks(String score, String verdict) throws IOException {
        read("<database><tournament id='1' year='1998'/><game tournament='1' bresult='" + score + "'/></database>");
        assertThat(ReferenceData.verdict(games.get(0).result())).isEqualTo(verdict);
        assertThat(games.get(0).tags()).containsEntry(GameRecord.DATE, "1998");
        assertThat(games.get(0).problems()).isEmpty();
    }

    @Test
    void textsAreReadAsXmlDefinesThem() throws IOException {
        read("<database><!-- <game/> --><player id = \"1\" name='a>\"&#233;&#x4E94;&apos;' /><game black='1' >"
                + "<info>x&amp;lt;\r\n<![CDATA[<b>&amp;]]><!-- no --></info ></game></database>\n<!-- end -->");
        assertThat(skipped).isEmpty();
        assertThat(games)
                .singleElement()
                .extracting(GameRecord::tags)
                .isEqualTo(Map.of("PB", "a>\"é五'", "GC", "x&lt;\n<b>&amp;"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"<game><move>h8</game>", "<game id=1/>", "<game id='1/>", "</players>", "<>"})
    void nothingIsReadAfterDamagedXml(String damage) throws IOException {
        read(TABLES + GAME + damage + GAME + END);
        assertThat(games).hasSize(1);
        assertThat(skipped).singleElement().asString().contains("XML");
    }

    private static InputStream inLatin1(String declaration) {
        String xml = "<?xml version='1.0' " + declaration + "?><?xml-stylesheet href='a'?><database>\n"
                + "<player id='1' name='Jürgen'/><player id='2' name='Bo'/>\n"
                + "<game black='1'/><game white='1'/><game black='2'/><game><info>schön</info></game></database>";
        return new ByteArrayInputStream(xml.getBytes(ISO_8859_1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"encoding='ISO-8859-1'", "encoding = \"windows-1252\""})
    void theDeclaredCharsetHoldsForEveryGame(String declaration) throws IOException {
        RenjuNet.read(inLatin1(declaration), games::add, skipped::add);
        assertThat(skipped).isEmpty();
        assertThat(games)
                .map(game -> game.tags().toString())
                .containsExactly("{PB=Jürgen}", "{PW=Jürgen}", "{PB=Bo}", "{GC=schön}");
    }

    @Test
    void everyGameThatUsesAnUndecodableNameIsReported() throws IOException {
        RenjuNet.read(inLatin1("encoding='UTF-8'"), games::add, skipped::add);
        assertThat(games).singleElement().asString().contains("PB=Bo");
        assertThat(skipped).map(RecordException::line).containsExactly(2, 2, 3);

        games.clear();
        GameRecord.readEach(inLatin1("encoding='UTF-8'"), UTF_8, games::add, skipped::add);
        assertThat(games)
                .map(game -> game.problems().stream().anyMatch(problem -> problem.kind() == Problem.Kind.CHARSET))
                .containsExactly(true, true, false, true);
    }

    @Test
    void aDtdIsRefusedBeforeItIsRead(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "h8");
        read("<!DOCTYPE database [<!ENTITY e SYSTEM '" + secret.toUri()
                + "'>]><database><game><move>&e;</move></game></database>");
        assertThat(games).isEmpty();
        assertThat(skipped).singleElement().asString().contains("DOCTYPE");
    }

    @Test
    void aFileThatIsCutOffGivesItsWholeGames() throws IOException {
        read(TABLES + GAME + GAME.substring(0, 30));
        assertThat(games).hasSize(1);
        assertThat(skipped).singleElement().asString().contains("line 7", "XML");
    }

    @Test
    void aWholeDatabaseStreamsThroughASmallHeap() throws IOException, InterruptedException {
        Process child = new ProcessBuilder(Jvm.command(RenjuNetTest.class, "-Xmx32m"))
                .redirectErrorStream(true)
                .start();
        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8).strip())
                .isEqualTo("160000");
        assertThat(child.waitFor()).isZero();
    }

    public static void main(String[] args) throws IOException {
        List<String> parts = new ArrayList<>(List.of(TABLES));
        parts.addAll(Collections.nCopies(160, GAME.repeat(1000)));
        parts.add(END);
        Map<String, byte[]> bytes = new HashMap<>();
        List<InputStream> streams = parts.stream()
                .<InputStream>map(
                        part -> new ByteArrayInputStream(bytes.computeIfAbsent(part, text -> text.getBytes(UTF_8))))
                .toList();
        AtomicLong count = new AtomicLong();
        RenjuNet.read(
                new SequenceInputStream(Collections.enumeration(streams)),
                game -> count.incrementAndGet(),
                System.out::println);
        System.out.println(count);
    }
}
