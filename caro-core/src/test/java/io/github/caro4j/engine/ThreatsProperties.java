package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.End;
import io.github.caro4j.Mark;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Run;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import io.github.caro4j.Symmetry;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.ThreatFinder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class ThreatsProperties {
    private static final List<Cell> STEPS = List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, -1));

    @Property(tries = 300, seed = "1")
    void threatsAgreeWithBruteForce(@ForAll Random random) {
        Board board = Positions.sharp(random);
        Threats threats = Threats.of(random.nextBoolean() ? board : board.toMutable());
        Supplier<String> where = () -> board.rules() + "\n" + board;
        for (Side side : Side.values()) {
            List<Cell> winning = Positions.winningCells(board, side);
            assertThat(threats.winningCells(side)).as(where).isEqualTo(winning);
            assertThat(threats.fours(side))
                    .as(where)
                    .isEqualTo(cellsWhere(
                            board,
                            side,
                            (next, cell) -> STEPS.stream()
                                    .anyMatch(step -> !winning.containsAll(winsThrough(next, side, cell, step)))));
            assertThat(threats.threes(side))
                    .as(where)
                    .isEqualTo(cellsWhere(
                            board,
                            side,
                            (next, cell) -> STEPS.stream()
                                    .anyMatch(step ->
                                            winsThrough(next, side, cell, step).isEmpty()
                                                    && isThree(next, side, cell, step))));
        }
        Coverage.atLeast(30, "threes", !threats.threes(Side.X).isEmpty());
        Coverage.atLeast(10, "blocks", !threats.blocks().isEmpty());
        Side other = board.sideToMove().opponent();
        assertThat(threats.blocks())
                .as(where)
                .isEqualTo(board.legalMoves().stream()
                        .filter(cell -> !Positions.winningCells(board, other).isEmpty()
                                && Positions.winningCells(board.play(cell), other)
                                        .isEmpty())
                        .toList());
    }

    @Property(tries = 150, seed = "11")
    void aLargeBoardHasTheThreatsThatALookAtEveryCellFinds(@ForAll Random random) {
        Board small = Positions.sharp(random);
        Board.Builder builder = Board.builder(small.rules(), 70, 60).sideToMove(small.sideToMove());
        // Two copies, in the open or in a corner.
        for (Cell corner : List.of(
                new Cell(random.nextInt(3) * 6, random.nextInt(3) * 7),
                new Cell(70 - small.width() - random.nextInt(2) * 12, random.nextInt(3) * (60 - small.height()) / 2))) {
            Positions.cells(small)
                    .forEach(cell ->
                            builder.put(new Cell(corner.x() + cell.x(), corner.y() + cell.y()), small.at(cell)));
        }
        Board board = builder.build();
        Assume.that(!board.isOver());
        Threats threats = Threats.of(board);
        ThreatFinder whole = new ThreatFinder(board);
        Coverage.atLeast(20, "threes", !threats.threes(Side.X).isEmpty());
        assertThat(threats.blocks()).isEqualTo(whole.blocks());
        for (int side = 0; side < 2; side++) {
            Side who = PatternBoard.sideOf(side);
            assertThat(List.of(threats.winningCells(who), threats.fours(who), threats.threes(who)))
                    .isEqualTo(List.of(whole.winningCells(side), whole.fours(side), whole.threes(side)));
        }
    }

    private static List<Cell> cellsWhere(Board board, Side side, BiPredicate<Board, Cell> test) {
        return Positions.cells(board)
                .filter(cell -> place(board, side, cell)
                        .filter(next -> test.test(next, cell))
                        .isPresent())
                .toList();
    }

    private static Optional<Board> place(Board board, Side side, Cell cell) {
        MutableBoard next = board.toMutable();
        if (next.sideToMove() != side) {
            next.pass();
        }
        return next.isLegal(cell)
                ? Optional.of(next.toBoard().play(cell)).filter(played -> !played.isOver())
                : Optional.empty();
    }

    private static List<Cell> line(Board board, Cell through, Cell step) {
        return Positions.cells(board)
                .filter(cell -> (cell.x() - through.x()) * step.y() == (cell.y() - through.y()) * step.x())
                .toList();
    }

    private static List<Cell> winsThrough(Board board, Side side, Cell stone, Cell step) {
        List<Cell> line = line(board, stone, step);
        return gapsThatWin(line.stream().map(board::at).toList(), line.indexOf(stone), side, board.rules())
                .mapToObj(line::get)
                .filter(cell -> board.refusal(side, cell).isEmpty())
                .toList();
    }

    /** The empty places of a line on which a stone makes a winning run that includes the given place. */
    private static IntStream gapsThatWin(List<Mark> marks, int stone, Side side, RuleSet rules) {
        IntFunction<Mark> at = i -> i < 0 || i >= marks.size() ? Mark.WALL : marks.get(i);
        IntFunction<End> end =
                i -> at.apply(i) == Mark.EMPTY ? End.OPEN : at.apply(i) == Mark.WALL ? End.EDGE : End.OPPONENT;
        return IntStream.range(0, marks.size())
                .filter(gap -> marks.get(gap) == Mark.EMPTY)
                .filter(gap -> {
                    int head = IntStream.iterate(gap - 1, i -> i - 1)
                            .filter(i -> at.apply(i) != side.mark())
                            .findFirst()
                            .orElseThrow();
                    int tail = IntStream.iterate(gap + 1, i -> i + 1)
                            .filter(i -> at.apply(i) != side.mark())
                            .findFirst()
                            .orElseThrow();
                    return head < stone
                            && stone < tail
                            && rules.winRule().wins(Run.of(side, tail - head - 1, end.apply(head), end.apply(tail)));
                });
    }

    private static boolean isThree(Board board, Side side, Cell stone, Cell step) {
        List<Cell> line = line(board, stone, step);
        return line.stream()
                .anyMatch(next -> place(board, side, next)
                        .filter(four -> !winsThrough(four, side, next, step).isEmpty())
                        .map(four -> line.stream().map(four::at).toList())
                        .filter(marks -> isOpenFour(marks, line.indexOf(next), side, board.rules()))
                        .filter(marks -> !isOpenFour(
                                with(marks, line.indexOf(stone), Mark.EMPTY), line.indexOf(next), side, board.rules()))
                        .isPresent());
    }

    private static boolean isOpenFour(List<Mark> marks, int stone, Side side, RuleSet rules) {
        return IntStream.range(0, marks.size())
                .filter(reply -> marks.get(reply) == Mark.EMPTY)
                .mapToObj(reply -> with(marks, reply, side.opponent().mark()))
                .allMatch(answered ->
                        gapsThatWin(answered, stone, side, rules).findAny().isPresent());
    }

    private static List<Mark> with(List<Mark> marks, int place, Mark mark) {
        return IntStream.range(0, marks.size())
                .mapToObj(i -> i == place ? mark : marks.get(i))
                .toList();
    }

    @Property(tries = 1500, seed = "3")
    void evaluationSeesExactlyTheWinsInOneAndTheLossesInTwo(@ForAll Random random) {
        Board board = Positions.sharp(random);
        boolean wins = !Positions.winningCells(board, board.sideToMove()).isEmpty();
        Side other = board.sideToMove().opponent();
        boolean loses = !wins
                && board.legalMoves().stream()
                        .noneMatch(cell ->
                                Positions.winningCells(board.play(cell), other).isEmpty());
        Coverage.atLeast(10, "a loss", loses);
        assertThat(Evaluation.of(board))
                .isBetween(wins ? 20_000 : loses ? -20_000 : -10_000, wins ? 20_000 : loses ? -20_000 : 10_000);
    }

    @Property(tries = 200, seed = "2")
    void evaluationIsSymmetric(@ForAll Random random) {
        RuleSet rules = Samples.pick(random, Samples.playableRules());
        Board board = Positions.sharp(rules, 5 + random.nextInt(12), 5 + random.nextInt(6), random);
        int value = Evaluation.of(board.toMutable());
        for (Symmetry symmetry : Symmetry.values()) {
            assertThat(Evaluation.of(board.transform(symmetry))).isEqualTo(value);
        }
        if (Coverage.atLeast(
                100, "even rules", !List.of(RuleSet.RENJU, Samples.HANDICAP).contains(rules))) {
            Board.Builder swapped =
                    board.toBuilder().sideToMove(board.sideToMove().opponent());
            Positions.cells(board)
                    .forEach(cell -> swapped.put(
                            cell, Map.of(Mark.X, Mark.O, Mark.O, Mark.X).getOrDefault(board.at(cell), board.at(cell))));
            assertThat(Evaluation.of(swapped.build())).isEqualTo(value);
        }
    }
}
