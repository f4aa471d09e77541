package io.github.caro4j.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameNodeTest {
    private static final String SGF = "(;SZ[9]AP[tool:1]RU[Yamaguchi]RE[B+2.5]C[root];B[ee]N[start]BL[59.5]"
            + "(;W[ff]C[one\\\n line\r\ntwo\tthree]C[more]LB[aa:a\\:b][bb:2]TR[cc:dd];;B[gg]TE[2]ZZ[a\\:b:c\\]])(;W[];B[dd];W[resign])(;AE[ee]AW[aa:bb]PL[B]B[cc]))";
    private static final Move CORNER = new Move(Side.O, new Cell(8, 8));

    private final GameRecord record = GameRecord.parse(SGF).get(0);
    private final GameNode root = record.tree();

    @Test
    void aTreeGivesItsPliesAndRemarks() {
        GameNode node = root.at(List.of(0, 0));
        assertThat(node.plies()).hasToString("[X e5, O f6]");
        assertThat(node.ply()).contains(new Move(Side.O, Cell.parse("f6")));
        assertThat(node.comment()).isEqualTo("one line\ntwo three\nmore");
        assertThat(node.labels()).isEqualTo(Map.of(new Cell(0, 0), "a:b", new Cell(1, 1), "2"));
        assertThat(node.children().get(0).ply()).isEmpty();
        assertThat(node.parent().orElseThrow().children())
                .extracting(GameNode::isSetUp)
                .containsExactly(false, false, true);
        assertThat(node.root()).isEqualTo(root).isNotEqualTo(node);
        assertThat(root.parent()).isEmpty();
        assertThat(record.plies()).hasToString("[X e5, O f6, X g7]");
        assertThat(record.rules()).contains(RuleSet.RENJU);
    }

    @Test
    void sgfLosesNothing() {
        String written = record.format(Format.SGF);
        GameRecord read = GameRecord.parse(written).get(0);
        assertThat(written)
                .contains(
                        "AP[tool:1]",
                        "RU[Yamaguchi]",
                        "RE[B+2.5]",
                        "N[start]BL[59.5]",
                        "TR[cc:dd]",
                        "W[resign]",
                        "ZZ[a\\:b:c\\]]",
                        "(;AE[ee]AW[aa:bb]PL[B];B[cc])");
        assertThat(read.tree()).isEqualTo(root).hasSameHashCodeAs(root);
        assertThat(read.format(Format.SGF)).isEqualTo(written);
        assertThat(read.problems()).isEmpty();
        assertThat(record.problems(Format.SGF)).isEmpty();
        assertThat(String.join("\n", Sentences.of(record.problems(Format.TEXT))))
                .contains("variations (2)", "comments (2)", "labels (2)", "properties (6)")
                .hasLineCount(4);
    }

    @Test
    void everyNodeReplays() {
        assertThat(Stream.of(List.<Integer>of(), List.of(0, 0), List.of(0, 1, 0), List.of(0, 2), List.of(0, 2, 0))
                        .map(path -> record.replay(RuleSet.CARO, root.at(path)).toString()))
                .containsExactly(
                        "caro 9x9",
                        "caro 9x9 e5 f6",
                        "caro 9x9 e5 pass d4",
                        "caro 9x9 o=a1,b1,a2,b2",
                        "caro 9x9 o=a1,b1,a2,b2 c3");
    }

    @Test
    void aChangeGivesTheSamePlaceInANewTree() {
        GameNode added = root.at(List.of(0))
                .add(CORNER)
                .withComment("new")
                .withLabel(new Cell(0, 0), "x\ny")
                .withTimeSpent(Duration.ofNanos(5));
        assertThat(added.path()).containsExactly(0, 3);
        assertThat(added.root().at(List.of(0)).add(CORNER)).isEqualTo(added);
        assertThat(added.labels()).containsValue("x y");
        assertThat(added.withLabel(new Cell(0, 0), "").labels()).isEmpty();
        assertThat(added.remove()).isEqualTo(root.at(List.of(0)));
        assertThat(added.promote().path()).containsExactly(0, 0);
        assertThat(added.promote().parent().orElseThrow().children())
                .hasToString("[[X e5, O i9], [X e5, O f6], [X e5, O pass], [X e5]]");
        assertThat(GameRecord.parse(record.withTree(added).format(Format.SGF))
                        .get(0)
                        .tree())
                .isEqualTo(added.root());
        assertThatIllegalStateException().isThrownBy(root::remove);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> root.at(List.of(0, 3)))
                .withMessageContaining("3 children");
        assertThatIllegalArgumentException().isThrownBy(() -> root.withTimeSpent(Duration.ofMillis(-1)));
    }

    @Test
    void aRecordKeepsWhatItsMainLineStillBears() {
        GameNode added = root.at(List.of(0)).add(CORNER);
        assertThat(record.withTree(added))
                .isNotEqualTo(record)
                .extracting(GameRecord::result)
                .isEqualTo(record.result());
        assertThat(record.withTree(added.promote()).result()).isEmpty();
        assertThat(record.withTree(added.promote()).format(Format.SGF)).doesNotContain("RE[");

        GameRecord seated = GameRecord.of(SeatedGame.parse("caro 9x9 opening=swap-first e5 take=x f6 end=x:time"));
        assertThat(seated.withTree(seated.tree().at(List.of(0)).add(CORNER).promote())
                        .replaySeated(RuleSet.CARO)
                        .orElseThrow())
                .hasToString("caro 9x9 opening=swap-first e5 take=x i9");
        assertThat(seated.withTree(seated.tree().at(List.of(0)).remove()).replaySeated(RuleSet.CARO))
                .isEmpty();

        GameRecord undone = GameRecord.of(Game.parse("caro 9x9 e5 undone f6"));
        assertThat(undone.withTree(undone.tree().withComment("note"))
                        .replay(RuleSet.CARO)
                        .canRedo())
                .isTrue();
        assertThat(undone.withTree(undone.tree().at(List.of(0)).add(CORNER)).replay(RuleSet.CARO))
                .hasToString("caro 9x9 e5 i9");
    }

    @Test
    void aDeepTreeNeedsNoStackAndAnEditCopiesNoMoreThanItsPath() {
        GameNode node = root;
        for (int i = 0; i < 50_000; i++) {
            node = node.add(new Ply.Pass(Side.X)).parent().orElseThrow().add(CORNER);
        }
        GameNode promoted = node.promote();
        assertThat(promoted.path()).hasSize(50_000).containsOnly(0);
        assertThat(GameRecord.parse(record.withTree(promoted).format(Format.SGF))
                        .get(0)
                        .tree()
                        .at(List.of(0))
                        .node
                        .isSameTreeAs(promoted.at(List.of(0)).node))
                .isTrue();
        assertThat(promoted.root().at(List.of(1)).node).isSameAs(root.at(List.of(0)).node);
    }

    /** Each of these took minutes when a step copied the line, the children or the labels. */
    @Test
    void editingNodeAfterNodeCopiesNeitherTheLineNorTheSiblings() {
        int count = 200_000;
        GameRecord edited = GameRecord.of(Game.start(RuleSet.CARO, 9));
        GameNode deep = edited.tree();
        GameNode wide = edited.tree();
        for (int i = 0; i < count; i++) {
            Move move = new Move(Side.X, new Cell(i % 500, i / 500));
            deep = deep.add(move).withComment("c");
            edited = edited.withTree(deep);
            wide = wide.add(move).parent().orElseThrow().withLabel(move.cell(), "a");
            wide = wide.children()
                    .get(i / 2)
                    .withComment(wide.labels().get(move.cell()))
                    .parent()
                    .orElseThrow();
        }
        assertThat(edited.tree().mainLine()).hasSize(count + 1);
        assertThat(wide.labels()).hasSize(count);
        assertThat(wide.children())
                .filteredOn(child -> child.comment().equals("a"))
                .hasSize(count / 2);
    }

    @Test
    void childrenAndLabelsAgreeWithPlainCollections() {
        Random random = new Random(1);
        GameNode node =
                GameRecord.parse("(;SZ[9](;B[aa])(;B[aa])(;C[x]))").get(0).tree();
        List<Optional<Ply>> plies =
                new ArrayList<>(node.children().stream().map(GameNode::ply).toList());
        Map<Cell, String> labels = new HashMap<>();
        for (int step = 0; step < 5_000; step++) {
            Cell cell = new Cell(random.nextInt(3) - 1, random.nextInt(70) - 1);
            Optional<Ply> ply = Optional.of(new Move(Side.X, cell));
            if (!plies.contains(ply)) {
                plies.add(ply);
            }
            int index = plies.indexOf(ply);
            GameNode child = node.add(ply.get());
            assertThat(child.path()).containsExactly(index);
            plies.remove(index);
            if (random.nextInt(3) == 0) {
                node = child.remove().withLabel(cell, "");
                labels.remove(cell);
            } else {
                node = child.promote().root().withLabel(cell, "" + step);
                plies.add(0, ply);
                labels.put(cell, "" + step);
            }
            assertThat(node.children()).map(GameNode::ply).isEqualTo(plies);
            assertThat(node.labels()).isEqualTo(labels);
        }
    }

    @Test
    void aTreeFromALargerBoardMustFit() {
        GameNode large = GameRecord.parse("(;SZ[19]AB[ss])").get(0).tree();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> record.withTree(large))
                .withMessageContaining("s19");
    }
}
