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
     * How many steps of (dx, dy) lead to the first cell past the run. A loop here would be compiled into the loop of
     * whoever plays moves, and slow that down by a sixth.
     */
    public static int stepsPast(Marks marks, int side, int x, int y, int dx, int dy) {
        return marks.at(x + dx, y + dy) == side + 1 ? 1 + stepsPast(marks, side, x + dx, y + dy, dx, dy) : 1;
    }

    /** What kind of end the mark past a run is. */
    public static int end(int mark) {
        return mark == Marks.EMPTY ? WinTable.OPEN : mark == Marks.WALL ? WinTable.EDGE : WinTable.OPPONENT;
    }

    /**
     * Whether some stretch of the side's stones and empty cells would win if it were filled. An empty end stays empty,
     * since a stone of the opponent never helps a run.
     */
    public static boolean hasRoomToWin(Layout layout, Marks marks, int side) {
        for (int cell = 0; cell < layout.width * layout.height; cell++) {
            for (Direction line : Direction.ALL) {
                if (mayWinFrom(layout.table, marks, side, cell % layout.width, cell / layout.width, line)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean mayWinFrom(WinTable table, Marks marks, int side, int x, int y, Direction line) {
        int before = marks.at(x - line.dx, y - line.dy);
        int next = marks.at(x, y);
        for (int length = 1; before != side + 1 && (next == Marks.EMPTY || next == side + 1); length++) {
            next = marks.at(x + length * line.dx, y + length * line.dy);
            if (next != side + 1 && table.wins(side, length, end(before), end(next))) {
                return true;
            }
        }
        return false;
    }
}
