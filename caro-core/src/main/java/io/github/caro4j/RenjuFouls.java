package io.github.caro4j;

import io.github.caro4j.internal.bits.Fouls;
import org.jspecify.annotations.Nullable;

/** The moves that Renju forbids to X. */
record RenjuFouls() implements Restriction.Judge {
    @Override
    public @Nullable Refusal refusal(Grid grid, Side side, int x, int y) {
        if (side != Side.X || !grid.mayBeFoul(side, x, y)) {
            return null;
        }
        return switch (grid.fouls(side).underRenju(x, y)) {
            case Fouls.OVERLINE -> Refusal.OVERLINE;
            case Fouls.DOUBLE_FOUR -> Refusal.DOUBLE_FOUR;
            case Fouls.DOUBLE_THREE -> Refusal.DOUBLE_THREE;
            default -> null;
        };
    }
}
