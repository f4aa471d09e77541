package io.github.caro4j;

import org.jspecify.annotations.Nullable;

/**
 * The opening restrictions Pro, Long Pro and second-stone-away, which limit the first player's first two stones. A
 * limit is waived when no empty cell can meet it.
 *
 * @param startsInCentre whether the first stone must go on the centre
 * @param steps the least distance from the first player's first stone to their second, in king's moves
 */
record ProRestriction(boolean startsInCentre, int steps) implements Restriction.Judge {
    private static final int NONE = -1;

    @Override
    public @Nullable Refusal refusal(Grid grid, Side side, int x, int y) {
        boolean forbidden = grid.stoneCount() == 0
                ? startsInCentre && missesCentre(grid, x, y)
                : isTooNear(grid, firstStone(grid, side), x, y);
        return forbidden ? Refusal.RESTRICTED : null;
    }

    /** Returns whether the side to move is about to place one of the two stones, and so may not pass instead. */
    boolean appliesToNextStone(Grid grid) {
        int first = firstStone(grid, grid.sideToMove());
        return grid.stoneCount() == 0 || (first != NONE && hasRoomAwayFrom(grid, first));
    }

    private static boolean missesCentre(Grid grid, int x, int y) {
        int centreX = grid.width() / 2;
        int centreY = grid.height() / 2;
        return (x != centreX || y != centreY) && grid.isEmpty(centreX, centreY);
    }

    /**
     * Returns the index of the side's first stone if its next stone is the first player's second, and otherwise
     * {@link #NONE}. A position does not know who moved first. But when each side has one stone, the side to move must
     * be that player.
     */
    private static int firstStone(Grid grid, Side side) {
        int stones = grid.stoneCount();
        boolean isFirstPlayer = stones == 1
                || (stones == 2
                        && side == grid.sideToMove()
                        && grid.cellsWith(side.mark()).size() == 1);
        return isFirstPlayer ? grid.cellsWith(side.mark()).next(0) : NONE;
    }

    private boolean isTooNear(Grid grid, int first, int x, int y) {
        return first != NONE
                && Math.max(Math.abs(x - grid.setting.column(first)), Math.abs(y - grid.setting.row(first))) < steps
                && hasRoomAwayFrom(grid, first);
    }

    /** Looks for an empty cell that is far enough from the stone, in square rings of growing size. */
    private boolean hasRoomAwayFrom(Grid grid, int stone) {
        int x = grid.setting.column(stone);
        int y = grid.setting.row(stone);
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
