package io.github.caro4j;

import org.jspecify.annotations.Nullable;

/** The moves that Renju forbids to X. Lines are walked in steps (dx, dy), so negating both walks the other way. */
final class RenjuFouls {
    private RenjuFouls() {}

    static @Nullable Refusal refusal(Grid grid, Side side, int x, int y) {
        if (side != Side.X || !isCrowded(grid, x, y)) {
            return null;
        }
        return foul(grid, grid.scratchXs(), x, y);
    }

    /** A foul takes five stones in one line, or three in each of two, with room for five and no O among them. */
    private static boolean isCrowded(Grid grid, int x, int y) {
        if (Star.isBlind(grid.layout, x)) {
            return true;
        }
        long own = Star.around(grid.layout, grid.xs, x, y);
        long room = Star.inFreeFives(Star.around(grid.layout, grid.os, x, y));
        int weight = 0;
        for (int line = 0; line < Direction.ALL.length; line++) {
            weight += Math.max(0, Star.stonesInLine(own & room, line) - 1) >> 1;
        }
        return weight >= 2;
    }

    /** Judges an empty cell. Stones are tried out in {@code xs}, which is as it was on return. */
    private static @Nullable Refusal foul(Grid grid, long[] xs, int x, int y) {
        if (makesFive(grid, xs, x, y)) {
            return null;
        }
        int fours = 0;
        for (Direction line : Direction.ALL) {
            if (runLength(grid, xs, x, y, line.dx, line.dy) > 5) {
                return Refusal.OVERLINE;
            }
        }
        grid.layout.flip(xs, x, y);
        for (Direction line : Direction.ALL) {
            fours += fours(grid, xs, x, y, line.dx, line.dy);
        }
        Refusal foul = fours >= 2 ? Refusal.DOUBLE_FOUR : hasTwoThrees(grid, xs, x, y) ? Refusal.DOUBLE_THREE : null;
        grid.layout.flip(xs, x, y);
        return foul;
    }

    private static boolean makesFive(Grid grid, long[] xs, int x, int y) {
        for (Direction line : Direction.ALL) {
            if (runLength(grid, xs, x, y, line.dx, line.dy) == 5) {
                return true;
            }
        }
        return false;
    }

    /** A straight four has two ways to five and is still one four. */
    private static int fours(Grid grid, long[] xs, int x, int y, int dx, int dy) {
        int ways = (closesAsFive(grid, xs, x, y, dx, dy) ? 1 : 0) + (closesAsFive(grid, xs, x, y, -dx, -dy) ? 1 : 0);
        return ways == 2 && runLength(grid, xs, x, y, dx, dy) == 4 ? 1 : ways;
    }

    /** Whether a stone directly past the run through (x, y) would make exactly five. */
    private static boolean closesAsFive(Grid grid, long[] xs, int x, int y, int dx, int dy) {
        int steps = grid.layout.stonesBeyond(xs, x, y, dx, dy) + 1;
        int gapX = x + steps * dx;
        int gapY = y + steps * dy;
        return grid.isEmpty(gapX, gapY) && runLength(grid, xs, gapX, gapY, dx, dy) == 5;
    }

    /** The first pass looks at shapes alone, which spares most moves the recursion. */
    private static boolean hasTwoThrees(Grid grid, long[] xs, int x, int y) {
        return threes(grid, xs, x, y, false) >= 2 && threes(grid, xs, x, y, true) >= 2;
    }

    private static int threes(Grid grid, long[] xs, int x, int y, boolean onlyPlayable) {
        int threes = 0;
        for (Direction line : Direction.ALL) {
            if (growsToStraightFour(grid, xs, x, y, line.dx, line.dy, onlyPlayable)
                    || growsToStraightFour(grid, xs, x, y, -line.dx, -line.dy, onlyPlayable)) {
                threes++;
            }
        }
        return threes;
    }

    private static boolean growsToStraightFour(
            Grid grid, long[] xs, int x, int y, int dx, int dy, boolean onlyPlayable) {
        int steps = grid.layout.stonesBeyond(xs, x, y, dx, dy) + 1;
        int gapX = x + steps * dx;
        int gapY = y + steps * dy;
        if (!grid.isEmpty(gapX, gapY) || runLength(grid, xs, gapX, gapY, dx, dy) != 4) {
            return false;
        }
        grid.layout.flip(xs, gapX, gapY);
        boolean straight = closesAsFive(grid, xs, x, y, dx, dy) && closesAsFive(grid, xs, x, y, -dx, -dy);
        grid.layout.flip(xs, gapX, gapY);
        return straight && (!onlyPlayable || (!makesFive(grid, xs, gapX, gapY) && foul(grid, xs, gapX, gapY) == null));
    }

    /** The length of the run that a stone on (x, y) is or would be part of. */
    private static int runLength(Grid grid, long[] xs, int x, int y, int dx, int dy) {
        return grid.layout.stonesBeyond(xs, x, y, dx, dy) + 1 + grid.layout.stonesBeyond(xs, x, y, -dx, -dy);
    }
}
