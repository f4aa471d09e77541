package io.github.caro4j.study;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.PlainFours;
import io.github.caro4j.engine.Positions;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.engine.Solver;
import io.github.caro4j.study.Attempt.Verdict;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PuzzleProperties {
    private static final Limits AMPLE = Limits.ofNodes(5_000_000);

    /** The plain search grows too slow beyond these. */
    private static final int PLIES = 7;

    @Property(tries = 400, seed = "25")
    void everyLegalCellGetsTheVerdictOfAPlainSearch(@ForAll Random random) {
        Board board = Positions.sharp(random);
        Optional<Puzzle> found = Puzzle.of(board, AMPLE.withDepth(PLIES));
        assertThat(found.isPresent()).isEqualTo(PlainFours.winsByFours(board, PLIES));
        found.ifPresent(puzzle -> assertThat(Puzzle.parse(puzzle.toString(), name -> board.rules()))
                .isEqualTo(puzzle));
        Set<Verdict> seen = EnumSet.noneOf(Verdict.class);
        found.ifPresent(puzzle -> board.legalMoves().forEach(move -> seen.add(check(puzzle, move))));
        for (Verdict verdict : Verdict.values()) {
            // A win by threes is seldom as fast as a win by fours of at most seven plies.
            Coverage.atLeast(verdict == Verdict.OTHER_WIN ? 1 : 5, verdict.name(), seen.contains(verdict));
        }
    }

    private static Verdict check(Puzzle puzzle, Cell move) {
        Board after = puzzle.board().play(move);
        Side attacker = puzzle.board().sideToMove();
        IntPredicate winsIn = plies -> plies >= 3 && PlainFours.holds(after, attacker, plies - 2, new HashMap<>());
        Attempt attempt = puzzle.attempt(move, AMPLE);
        String where = puzzle.board().rules() + " " + puzzle + " " + move;
        int plies = attempt.next().map(next -> 2 + next.solution().size()).orElse(0);
        if (after.winner().isPresent()) {
            assertThat(attempt.verdict()).as(where).isEqualTo(Verdict.SOLVED);
        } else if (attempt.verdict() == Verdict.WRONG || attempt.verdict() == Verdict.OTHER_WIN) {
            assertThat(winsIn.test(PLIES)).as(where).isFalse();
            assertThat(attempt.reply()).isEmpty();
            assertThat(attempt.next()).isEmpty();
            if (attempt.verdict() == Verdict.OTHER_WIN) {
                int left = puzzle.solution().size() - 2;
                assertThat(after.legalMoves())
                        .as(where)
                        .isNotEmpty()
                        .allMatch(reply -> Solver.prove(after.play(reply), AMPLE.withDepth(left))
                                        .status()
                                == Solution.Status.WIN);
            }
        } else {
            assertThat(attempt.verdict())
                    .as(where)
                    .isEqualTo(winsIn.test(puzzle.solution().size()) ? Verdict.RIGHT : Verdict.SLOWER);
            assertThat(attempt.next().orElseThrow().board())
                    .isEqualTo(after.play(attempt.reply().orElseThrow()));
            // The reply is the most stubborn if no faster win holds against every reply.
            assertThat(winsIn.test(Math.min(PLIES, plies - 2))).as(where).isFalse();
            assertThat(plies > PLIES || winsIn.test(plies)).as(where).isTrue();
        }
        return attempt.verdict();
    }
}
