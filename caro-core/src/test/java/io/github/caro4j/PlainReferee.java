package io.github.caro4j;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The rules as they are worded, on an array of marks: the plain twin of the bitboards. */
final class PlainReferee {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

    private final WinRule rule;
    private final boolean renju;
    private final boolean bansThrees;
    private final Mark[][] marks;

    PlainReferee(Position position) {
        rule = position.rules().winRule();
        renju = position.rules().restrictions().contains(Restriction.renjuFouls());
        bansThrees = position.rules().restrictions().contains(Restriction.noDoubleThree());
        marks = new Mark[position.width()][position.height()];
        for (int x = 0; x < position.width(); x++) {
            for (int y = 0; y < position.height(); y++) {
                marks[x][y] = position.at(x, y);
            }
        }
    }

    void put(Cell cell, Mark mark) {
        marks[cell.x()][cell.y()] = mark;
    }

    Mark at(Cell cell) {
        boolean inside = cell.x() >= 0 && cell.y() >= 0 && cell.x() < marks.length && cell.y() < marks[0].length;
        return inside ? marks[cell.x()][cell.y()] : Mark.WALL;
    }

    private static Cell along(Cell cell, int[] step, int times) {
        return new Cell(cell.x() + step[0] * times, cell.y() + step[1] * times);
    }

    /** The run through the cell, counting the cell as the side's. */
    private List<Cell> run(Side side, Cell cell, int[] step) {
        List<Cell> run = new ArrayList<>(List.of(cell));
        for (int i = -1; at(along(cell, step, i)) == side.mark(); i--) {
            run.add(0, along(cell, step, i));
        }
        for (int i = 1; at(along(cell, step, i)) == side.mark(); i++) {
            run.add(along(cell, step, i));
        }
        return run;
    }

    List<List<Cell>> winningRuns(Side side, Cell cell) {
        return runs(side, cell).stream()
                .filter(placed -> rule.wins(placed.run()))
                .map(PlacedRun::cells)
                .toList();
    }

    List<PlacedRun> runs(Side side, Cell cell) {
        List<PlacedRun> runs = new ArrayList<>();
        for (int[] step : STEPS) {
            List<Cell> run = run(side, cell, step);
            End head = end(along(run.get(0), step, -1));
            End tail = end(along(run.get(0), step, run.size()));
            runs.add(new PlacedRun(run, Run.of(side, run.size(), head, tail)));
        }
        return runs;
    }

    private End end(Cell cell) {
        return at(cell) == Mark.EMPTY ? End.OPEN : at(cell) == Mark.WALL ? End.EDGE : End.OPPONENT;
    }

    Optional<Refusal> refusal(Side side, Cell cell) {
        if (at(cell) != Mark.EMPTY) {
            return Optional.of(Refusal.OCCUPIED);
        }
        if (bansThrees && winningRuns(side, cell).isEmpty() && isDoubleThree(side, cell)) {
            return Optional.of(Refusal.DOUBLE_THREE);
        }
        return renju && side == Side.X ? foul(cell) : Optional.empty();
    }

    private boolean isDoubleThree(Side side, Cell cell) {
        if (makesFive(side, cell)) {
            return false;
        }
        put(cell, side.mark());
        long threes = Arrays.stream(STEPS)
                .filter(step -> isThree(side, cell, step, gap -> !isDoubleThree(side, gap)))
                .count();
        put(cell, Mark.EMPTY);
        return threes > 1;
    }

    private boolean makesFive(Side side, Cell cell) {
        return Arrays.stream(STEPS).anyMatch(step -> run(side, cell, step).size() == 5);
    }

    private Optional<Refusal> foul(Cell cell) {
        if (makesFive(Side.X, cell)) {
            return Optional.empty();
        }
        if (Arrays.stream(STEPS).anyMatch(step -> run(Side.X, cell, step).size() > 5)) {
            return Optional.of(Refusal.OVERLINE);
        }
        put(cell, Mark.X);
        long fours = Arrays.stream(STEPS)
                .flatMap(step -> fours(Side.X, cell, step).stream())
                .distinct()
                .count();
        long threes = Arrays.stream(STEPS)
                .filter(step -> isThree(Side.X, cell, step, gap -> foul(gap).isEmpty()))
                .count();
        put(cell, Mark.EMPTY);
        return Optional.ofNullable(fours > 1 ? Refusal.DOUBLE_FOUR : threes > 1 ? Refusal.DOUBLE_THREE : null);
    }

    /** For each way to make five through the cell, the four stones that are already there. */
    private List<List<Cell>> fours(Side side, Cell cell, int[] step) {
        List<List<Cell>> fours = new ArrayList<>();
        for (int i = -4; i <= 4; i++) {
            Cell gap = along(cell, step, i);
            List<Cell> run = run(side, gap, step);
            if (at(gap) == Mark.EMPTY && run.size() == 5 && run.contains(cell)) {
                run.remove(gap);
                fours.add(run);
            }
        }
        return fours;
    }

    private boolean isThree(Side side, Cell cell, int[] step, Predicate<Cell> playable) {
        for (int i = -3; i <= 3; i++) {
            Cell gap = along(cell, step, i);
            if (at(gap) == Mark.EMPTY) {
                put(gap, side.mark());
                List<List<Cell>> fours = fours(side, cell, step);
                put(gap, Mark.EMPTY);
                boolean straight = fours.size() == 2
                        && fours.get(0).equals(fours.get(1))
                        && fours.get(0).contains(gap);
                if (straight && !makesFive(side, gap) && playable.test(gap)) {
                    return true;
                }
            }
        }
        return false;
    }
}
