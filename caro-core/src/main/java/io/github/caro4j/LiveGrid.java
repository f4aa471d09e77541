package io.github.caro4j;

import io.github.caro4j.internal.bits.Bitboards;
import io.github.caro4j.internal.bits.Candidates;
import io.github.caro4j.internal.bits.Fouls;
import io.github.caro4j.internal.bits.LiveBoard;
import io.github.caro4j.internal.bits.Marks;
import org.jspecify.annotations.Nullable;

/**
 * A {@link MutableBoard} as a {@link Grid}. If that extended {@code Grid} as {@link Board} does, the type that a user's
 * compiler infers for "either board" would be one that the user cannot access.
 */
final class LiveGrid extends Grid {
    private final Board start;
    private final int[] setUpStones;
    private final LiveBoard live;
    private final Position owner;
    private final Candidates.Filter legal = this::isLegal;
    private final Fouls foulsOfX;
    private final Fouls foulsOfO;
    private boolean asking;

    LiveGrid(Board start, LiveBoard live, Position owner) {
        super(start.setting);
        this.start = start;
        setUpStones = start.stones();
        this.live = live;
        this.owner = owner;
        foulsOfX = new Fouls(setting, live, 0);
        foulsOfO = new Fouls(setting, live, 1);
    }

    @Override
    Marks marks() {
        return live;
    }

    @Override
    Bitboards bitboards() {
        return start.bitboards().flipped(live.stones());
    }

    @Override
    int stone(int index) {
        return index < setUpStones.length ? setUpStones[index] : live.stone(index - setUpStones.length);
    }

    @Override
    boolean isEmpty(int x, int y) {
        return live.at(x, y) == Marks.EMPTY;
    }

    @Override
    int longLines(Side side, int x, int y) {
        return live.longLines(side.index(), x, y);
    }

    @Override
    boolean mayBeFoul(Side side, int x, int y) {
        return live.mayBeFoul(side.index(), x, y);
    }

    int candidates(int radius, int[] into) {
        return live.isWon() ? 0 : live.listCandidates(radius, isRestricted() ? legal : null, into);
    }

    Board toBoard() {
        return new Board(
                asking ? setting.lifted : setting, bitboards(), sideToMove(), stoneCount(), winningSide(), live.hash());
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
