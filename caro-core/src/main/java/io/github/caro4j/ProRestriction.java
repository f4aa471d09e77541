package io.github.caro4j;

import io.github.caro4j.internal.bits.Dependency;
import org.jspecify.annotations.Nullable;

/** Pro and its relatives, which tie down the first player's first two stones. */
record ProRestriction(boolean startsInCentre, int steps) implements Restriction.Judge {
    @Override
    public @Nullable Refusal refusal(Grid grid, Side side, int x, int y) {
        boolean forbidden = grid.stoneCount() == 0
                ? startsInCentre && missesCentre(grid, x, y)
                : isSecondStoneOfFirstPlayer(grid, side) && isTooNear(grid, side, x, y);
        return forbidden ? Refusal.RESTRICTED : null;
    }

    @Override
    public Dependency dependency() {
        return Dependency.FIRST_STONES;
    }

    boolean tiesDownNextStone(Grid grid) {
        Side side = grid.sideToMove();
        return grid.stoneCount() == 0
                || (isSecondStoneOfFirstPlayer(grid, side)
                        && hasRoomAwayFrom(grid, grid.cells(side.mark()).get(0)));
    }

    private static boolean missesCentre(Grid grid, int x, int y) {
        int centreX = grid.width() / 2;
        int centreY = grid.height() / 2;
        return (x != centreX || y != centreY) && grid.isEmpty(centreX, centreY);
    }

    /** A position has no history, but with one stone each it is the first player's turn. */
    private static boolean isSecondStoneOfFirstPlayer(Grid grid, Side side) {
        int stones = grid.stoneCount();
        return (stones == 1 || (stones == 2 && side == grid.sideToMove()))
                && grid.cells(side.mark()).size() == 1;
    }

    private boolean isTooNear(Grid grid, Side side, int x, int y) {
        Cell first = grid.cells(side.mark()).get(0);
        return Math.max(Math.abs(x - first.x()), Math.abs(y - first.y())) < steps && hasRoomAwayFrom(grid, first);
    }

    private boolean hasRoomAwayFrom(Grid grid, Cell first) {
        for (int distance = steps; distance < Math.max(grid.width(), grid.height()); distance++) {
            for (int along = -distance; along <= distance; along++) {
                if (grid.isEmpty(first.x() + along, first.y() - distance)
                        || grid.isEmpty(first.x() + along, first.y() + distance)
                        || grid.isEmpty(first.x() - distance, first.y() + along)
                        || grid.isEmpty(first.x() + distance, first.y() + along)) {
                    return true;
                }
            }
        }
        return false;
    }
}
