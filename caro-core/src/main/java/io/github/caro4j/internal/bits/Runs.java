package io.github.caro4j.internal.bits;

import org.jspecify.annotations.Nullable;

/**
 * The exact test for a win, which measures runs cell by cell. The methods count (x, y) as the side's stone without
 * reading it, so they can judge a move before it is played.
 */
public final class Runs {
    private Runs() {}

    /**
     * Returns the first direction in which the side's stone on (x, y) is part of a winning run, or null if there is
     * none.
     *
     * @param directions the set of {@link Direction}s to try
     */
    public static @Nullable Direction winningDirection(
            WinTable table, Marks marks, int side, int x, int y, int directions) {
        for (int rest = directions; rest != 0; rest &= rest - 1) {
            Direction line = Direction.ALL[Integer.numberOfTrailingZeros(rest)];
            int before = stepsPast(marks, side, x, y, -line.dx, -line.dy);
            int after = stepsPast(marks, side, x, y, line.dx, line.dy);
            int head = end(marks.markAt(x - before * line.dx, y - before * line.dy));
            int tail = end(marks.markAt(x + after * line.dx, y + after * line.dy));
            if (table.wins(side, before + after - 1, head, tail)) {
                return line;
            }
        }
        return null;
    }

    /**
     * Returns how many steps of (dx, dy) lead from (x, y) to the first cell that is not the side's stone.
     *
     * <p>This method is recursive on purpose. The JIT compiler would inline a loop into the caller's own loop over
     * moves, and that made every move slower by a sixth.
     */
    public static int stepsPast(Marks marks, int side, int x, int y, int dx, int dy) {
        return marks.markAt(x + dx, y + dy) == side + 1 ? 1 + stepsPast(marks, side, x + dx, y + dy, dx, dy) : 1;
    }

    /** Turns the mark just past a run into the {@link WinTable}'s constant for that kind of end. */
    public static int end(int mark) {
        return mark == Marks.EMPTY ? WinTable.OPEN : mark == Marks.WALL ? WinTable.EDGE : WinTable.OPPONENT;
    }

    /**
     * Returns the first cell, as {@code y * width + x} and not before {@code from}, at which one of the sides could
     * start a winning run with at most {@code moves} more stones. Returns -1 if there is no such cell. An empty cell at
     * the end of a run is taken to stay empty. That is the best case, since an opponent's stone never helps a run.
     */
    public static int firstPossibleRun(
            WinTable table, Marks marks, int width, int height, int from, int moves, int... sides) {
        for (int cell = from; cell < width * height; cell++) {
            for (int side : sides) {
                for (Direction line : Direction.ALL) {
                    if (canWinFrom(table, marks, side, cell % width, cell / width, line, moves)) {
                        return cell;
                    }
                }
            }
        }
        return -1;
    }

    /** Tries each length of run that starts at (x, y). A run cannot start or stop next to the side's own stone. */
    private static boolean canWinFrom(WinTable table, Marks marks, int side, int x, int y, Direction line, int moves) {
        int own = side + 1;
        int before = marks.markAt(x - line.dx, y - line.dy);
        int next = marks.markAt(x, y);
        for (int length = 1; before != own && (next == own || (next == Marks.EMPTY && moves-- > 0)); length++) {
            next = marks.markAt(x + length * line.dx, y + length * line.dy);
            if (next != own && table.wins(side, length, end(before), end(next))) {
                return true;
            }
        }
        return false;
    }
}
