package io.github.caro4j;

import io.github.caro4j.internal.bits.Fouls;
import org.jspecify.annotations.Nullable;

/** The restrictions that forbid shapes. A quick filter clears most moves, and {@link Fouls} judges the rest. */
enum FoulRestriction implements Restriction.Judge {
    /** X may not make an overline, a double four or a double three. */
    RENJU,
    /** Neither side may make a double three, unless the move wins. */
    DOUBLE_THREE;

    @Override
    public @Nullable Refusal refusal(Grid grid, Side side, int x, int y) {
        if ((this == RENJU && side != Side.X) || !grid.mayBeFoul(side, x, y)) {
            return null;
        }
        if (this == DOUBLE_THREE) {
            boolean banned = grid.fouls().isDoubleThree(side.index(), x, y) && !grid.makesWinningRun(side, x, y);
            return banned ? Refusal.DOUBLE_THREE : null;
        }
        return switch (grid.fouls().underRenju(x, y)) {
            case Fouls.OVERLINE -> Refusal.OVERLINE;
            case Fouls.DOUBLE_FOUR -> Refusal.DOUBLE_FOUR;
            case Fouls.DOUBLE_THREE -> Refusal.DOUBLE_THREE;
            default -> null;
        };
    }
}
