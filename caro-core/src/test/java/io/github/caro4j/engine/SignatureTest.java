package io.github.caro4j.engine;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.Pinned;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** The searches' fingerprint. A refactoring keeps it; a change that is meant to alter the search renews it. */
class SignatureTest {
    private static final List<String> POSITIONS = List.of(
            "15x15 h8 i9 f9",
            "15x15 h8 h7 i9 g7 i7 i8 j6 g9 j9 g8 g6 f9",
            "15x15 f8 a1 g8 a3 h6 o1 h7 o3 j10 i9",
            "20x20 j10 k11 l10 k10 k9 j8 l8 m7 l9 l11 j9 i9 m9 n9",
            "9x7 walls=c3,g5 e4 d4 e5 e3 f3 d5 f4 d6");
    private static final List<RuleSet> RULES = List.of(
            RuleSet.FREESTYLE,
            RuleSet.STANDARD,
            RuleSet.CARO,
            RuleSet.CARO_EXACT,
            RuleSet.RENJU,
            RuleSet.OMOK,
            Samples.OPEN_FOUR,
            RuleSet.CARO.with(Restriction.of("not-a9", (position, side, x, y) -> x == 0 && y == 8)));
    private static final int MOST_SOLVER_NODES = 2_000;

    @Test
    void theSearchesVisitTheSameNodesAndChooseTheSameMoves() throws IOException {
        List<String> lines = new ArrayList<>();
        for (RuleSet rules : RULES) {
            for (String position : POSITIONS) {
                Board board = Game.parse("any " + position, name -> rules).board();
                lines.add(rules.name() + " " + position);
                lines.add("  analyse "
                        + engine(Level.MASTER).analyse(board, Limits.ofDepth(6).withNodes(20_000)));
                lines.add("  choose "
                        + Arrays.stream(Level.values())
                                .map(level -> engine(level).choose(board, Limits.ofNodes(4_000)))
                                .toList());
                lines.add("  byFours " + solved(board, Solver::byFours));
                lines.add("  byThreats " + solved(board, Solver::byThreats));
                lines.add("  prove " + solved(board, Solver::prove));
            }
        }
        Pinned.assertUnchanged("signature.txt", lines);
    }

    private static Engine engine(Level level) {
        return Engine.builder().level(level).seed(1).memory(1 << 18).build();
    }

    /** A solver does not report its nodes, so they are found as the least limit under which it has an answer. */
    private static String solved(Board board, BiFunction<Board, Limits, Solution> solver) {
        Solution solution = solver.apply(board, Limits.ofNodes(MOST_SOLVER_NODES));
        int tooFew = 0;
        int enough = MOST_SOLVER_NODES;
        while (solution.status() != Solution.Status.UNKNOWN && enough - tooFew > 1) {
            int nodes = (tooFew + enough) / 2;
            if (solver.apply(board, Limits.ofNodes(nodes)).status() == Solution.Status.UNKNOWN) {
                tooFew = nodes;
            } else {
                enough = nodes;
            }
        }
        return enough + " nodes, " + solution;
    }
}
