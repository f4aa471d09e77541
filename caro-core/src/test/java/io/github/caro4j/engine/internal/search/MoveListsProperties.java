package io.github.caro4j.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.engine.internal.eval.LinearOrdering;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The remembered lists in two stages against their plain twin: all moves, listed and scored afresh. */
class MoveListsProperties {
    private static Map<Integer, Integer> scores(MoveStack moves) {
        Map<Integer, Integer> scores = new HashMap<>();
        for (int i = 0; i < moves.size(); i++) {
            assertThat(scores.put(moves.cell(i), moves.score(i))).isNull();
        }
        return scores;
    }

    @Property(tries = 12, seed = "1")
    void theBestComeFirstAndWithTheRestAreAllTheMoves(@ForAll Random random) {
        PatternBoard board = new PatternBoard(
                Samples.play(Game.start(RuleSet.CARO, 15), 40, random).goTo(30).board());
        Tactics tactics = new Tactics(board);
        MovePicker picker = new MovePicker(tactics, new LinearOrdering(board, LinearWeights.FITTED));
        MoveLists lists = new MoveLists(tactics, picker);
        // The first round fills the table and makes it grow, and the second finds what is in it.
        for (int round = 0; round < 2; round++) {
            for (int cell = board.nextEmpty(0); cell >= 0; cell = board.nextEmpty(cell + 1)) {
                board.play(cell);
                check(tactics, picker, lists);
                board.pass();
                check(tactics, picker, lists);
                board.undoTo(0);
            }
        }
    }

    private static void check(Tactics tactics, MovePicker picker, MoveLists lists) {
        MoveStack moves = tactics.moves;
        if (tactics.winningCell(0) >= 0 || tactics.winningCell(1) >= 0) {
            return;
        }
        moves.truncate(0);
        boolean answering = tactics.listAnswersToThree();
        if (!answering) {
            picker.listCandidates();
        }
        picker.score(0);
        Map<Integer, Integer> all = scores(moves);
        moves.truncate(0);
        assertThat(lists.listBest(PatternBoard.NO_CELL)).isEqualTo(answering);
        int best = moves.size();
        lists.listRest(0, false);
        moves.keepIf(best, cell -> answering || tactics.board.isCandidate(cell));
        assertThat(scores(moves)).isEqualTo(all);
        assertThat(best).isBetween(Math.min(1, all.size()), 19);
        assertThat(IntStream.range(0, best).map(moves::score).min().orElse(0))
                .isGreaterThanOrEqualTo(IntStream.range(best, moves.size())
                        .map(moves::score)
                        .max()
                        .orElse(Short.MIN_VALUE));
    }
}
