package io.github.caro4j;

import io.github.caro4j.internal.bits.Marks;
import org.jspecify.annotations.Nullable;

/** Pro and its relatives, which tie down the first player's first two stones. */
record ProRestriction(boolean startsInCentre, int steps) implements Restriction.Judge {
    private static final int NONE = -1;

    @Override
    public @Nullable Refusal refusal(Grid grid, Side side, int x, int y) {
        boolean forbidden = grid.stoneCount() == 0
                ? startsInCentre && missesCentre(grid, x, y)
                : isTooNear(grid, firstStone(grid, side), x, y);
        return forbidden ? Refusal.RESTRICTED : null;
    }

    boolean tiesDownNextStone(Grid grid) {
        int first = firstStone(grid, grid.sideToMove());
        return grid.stoneCount() == 0 || (first != NONE && hasRoomAwayFrom(grid, Marks.x(first), Marks.y(first)));
    }

    private static boolean missesCentre(Grid grid, int x, int y) {
        int centreX = grid.width() / 2;
        int centreY = grid.height() / 2;
        return (x != centreX || y != centreY) && grid.isEmpty(centreX, centreY);
    }

    /**
     * The cell of the side's stone, if its next is the first player's second; or else NONE. A position has no history,
     * but with one stone each it is the first player's turn.
     */
    private static int firstStone(Grid grid, Side side) {
        int stones = grid.stoneCount();
        if (stones == 1) {
            return ownStone(grid.stone(0), side);
        }
        boolean oneEach = stones == 2 && Marks.mark(grid.stone(0)) != Marks.mark(grid.stone(1));
        return oneEach && side == grid.sideToMove()
                ? Math.max(ownStone(grid.stone(0), side), ownStone(grid.stone(1), side))
                : NONE;
    }

    private static int ownStone(int stone, Side side) {
        return Marks.mark(stone) == side.index() + 1 ? stone : NONE;
    }

    private boolean isTooNear(Grid grid, int first, int x, int y) {
        return first != NONE
                && Math.max(Math.abs(x - Marks.x(first)), Math.abs(y - Marks.y(first))) < steps
                && hasRoomAwayFrom(grid, Marks.x(first), Marks.y(first));
    }

    private boolean hasRoomAwayFrom(Grid grid, int x, int y) {
        for (int distance = steps; distance < Math.max(grid.width(), grid.height()); distance++) {
            for (int along = -distance; along <= distance; along++) {
                if (grid.isEmpty(x + along, y - distance)
                        || grid.isEmpty(x + along, y + distance)
                        || grid.isEmpty(x - distance, y + along)
                        || grid.isEmpty(x + distance, y + along)) {
                    return true;
                }
            }
        }
        return false;
    }
}
