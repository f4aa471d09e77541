package io.github.caro4j;

import org.jspecify.annotations.Nullable;

/** The double three, forbidden to both sides. */
record DoubleThreeBan() implements Restriction.Judge {
    @Override
    public @Nullable Refusal refusal(Grid grid, Side side, int x, int y) {
        boolean banned =
                grid.mayBeFoul(side, x, y) && grid.fouls(side).isDoubleThree(x, y) && !grid.makesWinningRun(side, x, y);
        return banned ? Refusal.DOUBLE_THREE : null;
    }
}
