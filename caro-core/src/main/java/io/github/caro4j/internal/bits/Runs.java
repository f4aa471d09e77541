package io.github.caro4j.internal.bits;

import org.jspecify.annotations.Nullable;

/** Measures runs. The stone on (x, y) need not be there yet. */
public final class Runs {
    public static final int ALL_LINES = 15;

    private Runs() {}

    /** The first of these lines, a bit for each, in which the side's stone on (x, y) makes a winning run; or null. */
    public static @Nullable Direction winningLine(WinTable table, Marks marks, int side, int x, int y, int lines) {
        for (int rest = lines; rest != 0; rest &= rest - 1) {
            Direction line = Direction.ALL[Integer.numberOfTrailingZeros(rest)];
            int before = stepsPast(marks, side, x, y, -line.dx, -line.dy);
            int after = stepsPast(marks, side, x, y, line.dx, line.dy);
            int head = end(marks.at(x - before * line.dx, y - before * line.dy));
            int tail = end(marks.at(x + after * line.dx, y + after * line.dy));
            if (table.wins(side, before + after - 1, head, tail)) {
                return line;
            }
        }
        return null;
    }

    /**
     * How many steps of (dx, dy) lead to the first cell past the run. A loop here would be compiled into the loop of whoever
     * plays moves, and slow that down by a sixth.
     */
    public static int stepsPast(Marks marks, int side, int x, int y, int dx, int dy) {
        return marks.at(x + dx, y + dy) == side + 1 ? 1 + stepsPast(marks, side, x + dx, y + dy, dx, dy) : 1;
    }

    /** What kind of end the mark past a run is. */
    public static int end(int mark) {
        return mark == Marks.EMPTY ? WinTable.OPEN : mark == Marks.WALL ? WinTable.EDGE : WinTable.OPPONENT;
    }
}
