package io.github.caro4j;

import io.github.caro4j.internal.bits.Candidates;
import io.github.caro4j.internal.bits.Fouls;
import io.github.caro4j.internal.bits.LiveBoard;
import org.jspecify.annotations.Nullable;

/**
 * A {@link MutableBoard} as a {@link Grid}. If that extended {@code Grid} as {@link Board} does, the type that a user's
 * compiler infers for "either board" would be one that the user cannot access.
 */
final class LiveGrid extends Grid {
    private final Board start;
    private final LiveBoard live;
    private final Position owner;
    private final Candidates candidates;
    private final Candidates.Filter legal = this::isLegal;
    private final Fouls foulsOfX;
    private final Fouls foulsOfO;
    private boolean asking;

    LiveGrid(Board start, LiveBoard live, Position owner) {
        super(start.setting, live.xs, live.os);
        this.start = start;
        this.live = live;
        this.owner = owner;
        candidates = new Candidates(setting, xs, os);
        foulsOfX = new Fouls(setting, xs, os);
        foulsOfO = new Fouls(setting, os, xs);
    }

    /** Brings the bitboards up to date. Whatever reads them must come through here. */
    LiveGrid current() {
        live.updateBitboards();
        return this;
    }

    int candidates(int radius, int[] into) {
        return live.isWon() ? 0 : candidates.list(radius, isRestricted() ? legal : null, into);
    }

    Board toBoard() {
        return new Board(
                asking ? setting.lifted : setting,
                xs.clone(),
                os.clone(),
                sideToMove(),
                stoneCount(),
                winningSide(),
                live.hash());
    }

    @Override
    public Side sideToMove() {
        return Side.of(live.side());
    }

    @Override
    public int stoneCount() {
        return start.stoneCount() + live.stonesPlayed();
    }

    @Override
    @Nullable
    Side winningSide() {
        return !live.isWon() ? null : live.canUndo() ? sideToMove().opponent() : start.winningSide();
    }

    @Override
    boolean ask(Restriction.Test test, Side side, int x, int y) {
        asking = true;
        try {
            return test.forbids(owner, side, x, y);
        } finally {
            asking = false;
        }
    }

    @Override
    boolean isRestricted() {
        return setting.restricted && !asking;
    }

    @Override
    Fouls fouls(Side side) {
        return side == Side.X ? foulsOfX : foulsOfO;
    }
}
