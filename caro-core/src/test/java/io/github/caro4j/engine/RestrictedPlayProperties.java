package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Position;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** The engine beside a brute-force search, under restrictions by which a stone allows or forbids other cells. */
@StatisticsReport(onFailureOnly = true)
class RestrictedPlayProperties {
    private static final RuleSet FOUR = RuleSet.of("four", run -> run.length() >= 4);

    private static final List<RuleSet> RULES = List.of(
            Positions.GRAVITY,
            FOUR.with(Restriction.of(
                    "from-the-sides",
                    (position, side, x, y) -> isEmpty(position, x - 1, y) && isEmpty(position, x + 1, y))),
            FOUR.with(Restriction.of(
                    "beside-an-opponent",
                    (position, side, x, y) -> y + 1 < position.height()
                            && !holds(position, x, y + 1, side.opponent().mark())
                            && !holds(position, x - 1, y, side.opponent().mark()))),
            FOUR.with(Restriction.of(
                    "not-below-an-opponent",
                    (position, side, x, y) -> (isEmpty(position, x, y + 1) && x % 2 == 0)
                            ? isEmpty(position, x + 1, y)
                            : holds(position, x, y - 1, side.opponent().mark()))),
            FOUR.with(Restriction.of(
                    "columns-take-turns", (position, side, x, y) -> (x + position.stoneCount() / 2) % 3 != 0)));

    private static boolean holds(Position position, int x, int y, Mark mark) {
        return x >= 0 && y >= 0 && x < position.width() && y < position.height() && position.at(x, y) == mark;
    }

    private static boolean isEmpty(Position position, int x, int y) {
        return holds(position, x, y, Mark.EMPTY);
    }

    /** Returns a position from a random game in which neither side has let the other win at once. */
    private static Board careful(RuleSet rules, int width, int height, Random random) {
        Board board = Board.empty(rules, width, height);
        for (int tries = 10 + random.nextInt(40); tries > 0; tries--) {
            Board next = board.play(Samples.pick(random, board.legalMoves()));
            board = next.isOver() || wins(next.toMutable(), next.sideToMove(), 1) ? board : next;
        }
        return board;
    }

    private static boolean wins(MutableBoard board, Side side, int plies) {
        if (board.isOver() || plies == 0) {
            return board.winner().equals(Optional.of(side));
        }
        boolean attacking = board.sideToMove() == side;
        for (Cell cell : board.legalMoves()) {
            board.play(cell.x(), cell.y());
            boolean won = wins(board, side, plies - 1);
            board.undo();
            if (won == attacking) {
                return attacking;
            }
        }
        return !attacking;
    }

    private static List<Cell> movesThatHold(Board board, int plies) {
        return board.legalMoves().stream()
                .filter(move ->
                        !wins(board.play(move).toMutable(), board.sideToMove().opponent(), plies))
                .toList();
    }

    private static Cell choose(Board board, int strength, long seed) {
        return Engine.builder().strength(strength).seed(seed).build().choose(board);
    }

    @Example
    void noStrengthPlaysBelowTheOpponentsWinningCell() {
        Board board = Game.start(Positions.GRAVITY, 7, 6)
                .playAll("e6 c6 g6 e5 c5 d6 f6 c4 e4 e3 b6 d5 f5 f4 a6 c3 e2 c2 c1 f3 f2 e1 f1")
                .board();
        for (int strength = 3; strength <= 20; strength++) {
            assertThat(choose(board, strength, strength)).isNotEqualTo(Cell.parse("d4"));
        }
    }

    @Property(tries = 600, seed = "1")
    void fromStrengthThreeNoMoveHandsTheOpponentAWin(@ForAll Random random) {
        Board board = careful(Samples.pick(random, RULES), 7 + random.nextInt(6), 6 + random.nextInt(4), random);
        List<Cell> safe = movesThatHold(board, 1);
        if (Coverage.atLeast(
                100,
                "a trap",
                !safe.isEmpty() && safe.size() < board.legalMoves().size())) {
            for (int strength = 3; strength <= 16; strength++) {
                assertThat(choose(board, strength, random.nextLong()))
                        .as("strength %d, %s%n%s", strength, board.rules(), board)
                        .isIn(safe);
            }
        }
    }

    @Property(tries = 600, seed = "2")
    void aStrongEngineSeesAsFarAsThreePliesOfBruteForce(@ForAll Random random) {
        Board board = careful(Samples.pick(random, RULES), 7, 6, random);
        Side mover = board.sideToMove();
        Cell move = choose(board, 17, random.nextLong());
        List<Cell> holding = movesThatHold(board, 3);
        if (Coverage.atLeast(40, "a win in three", wins(board.toMutable(), mover, 3))) {
            assertThat(wins(board.play(move).toMutable(), mover, 2))
                    .as("%s under %s%n%s", move, board.rules(), board)
                    .isTrue();
        } else if (Coverage.atLeast(
                40,
                "a trap",
                !holding.isEmpty() && holding.size() < board.legalMoves().size())) {
            // In a position that is lost anyway, the engine need not find the longest defence.
            assertThat(holding.contains(move) || movesThatHold(board, 5).isEmpty())
                    .as("%s under %s%n%s", move, board.rules(), board)
                    .isTrue();
        }
    }

    @Property(tries = 400, seed = "3")
    void aForcedWinThatAnAnalysisOrTheSolverClaimsIsReal(@ForAll Random random) {
        Board board = careful(Samples.pick(random, RULES), 7, 6, random);
        Score score = Engine.builder()
                .memory(1 << 16)
                .build()
                .analyse(board, Limits.ofNodes(1 + random.nextInt(2_000)))
                .score();
        if (Coverage.atLeast(40, "a short forced win", score.plies().orElse(99) <= 4)) {
            assertThat(wins(
                            board.toMutable(),
                            score.forcedWinner().orElseThrow(),
                            score.plies().orElseThrow()))
                    .as("%s under %s%n%s", score, board.rules(), board)
                    .isTrue();
        }
        assertThat(Solver.byFours(board, Limits.ofDepth(5)).status() == Solution.Status.WIN)
                .as("%s%n%s", board.rules(), board)
                .isEqualTo(PlainFours.winsByFours(board, 5));
    }
}
