package io.github.caro4j.internal.bits;

import org.jspecify.annotations.Nullable;

/** Measures runs on bitboards. The stone on (x, y) need not be there yet. */
public final class Runs {
    private Runs() {}

    /** The win detector: a line in which the side's stone on (x, y) makes a winning run, or null. */
    public static @Nullable Direction winningLine(Layout layout, long[] own, long[] other, int side, int x, int y) {
        long longRuns = layout.table.longRuns(Neighbourhood.around(layout, own, x, y));
        return longRuns == 0 ? null : measure(layout, own, other, side, x, y, longRuns);
    }

    private static @Nullable Direction measure(
            Layout layout, long[] own, long[] other, int side, int x, int y, long longRuns) {
        for (long runs = longRuns; runs != 0; runs &= runs - 1) {
            Direction line = Neighbourhood.directionAt(Long.numberOfTrailingZeros(runs));
            int before = stepsPast(layout, own, x, y, -line.dx, -line.dy);
            int after = stepsPast(layout, own, x, y, line.dx, line.dy);
            int head = end(layout, own, other, x - before * line.dx, y - before * line.dy);
            int tail = end(layout, own, other, x + after * line.dx, y + after * line.dy);
            if (layout.table.wins(side, before + after - 1, head, tail)) {
                return line;
            }
        }
        return null;
    }

    /** How many steps of (dx, dy) lead to the first cell past the run. */
    public static int stepsPast(Layout layout, long[] own, int x, int y, int dx, int dy) {
        int steps = 1;
        while (layout.has(own, x + steps * dx, y + steps * dy)) {
            steps++;
        }
        return steps;
    }

    /** What kind of end a cell past a run is. */
    public static int end(Layout layout, long[] own, long[] other, int x, int y) {
        return layout.isEmpty(own, other, x, y)
                ? WinTable.OPEN
                : layout.has(other, x, y) ? WinTable.OPPONENT : WinTable.EDGE;
    }
}
