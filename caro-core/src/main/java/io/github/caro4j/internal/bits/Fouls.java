package io.github.caro4j.internal.bits;

/**
 * Finds one side's overlines, double fours and double threes. It tries stones out in the side's bitboard and takes them
 * back, so it belongs to one thread. Lines are walked in steps (dx, dy), and negating both walks the other way.
 */
public final class Fouls {
    public static final int NONE = 0;
    public static final int OVERLINE = 1;
    public static final int DOUBLE_FOUR = 2;
    public static final int DOUBLE_THREE = 3;

    /**
     * A three can depend on a three that depends on another, in a tree that grows exponentially with the board. Each cell
     * gets an equal share of these trial stones, so that even judging them all is quick.
     */
    private static final int TRIALS_FOR_A_BOARD = 1 << 22;

    private final Layout layout;
    private final long[] own;
    private final long[] other;
    private int trialsLeft;
    private boolean onlyThrees;

    public Fouls(Layout layout, long[] own, long[] other) {
        this.layout = layout;
        this.own = own;
        this.other = other;
    }

    /** A foul takes five stones in one line, or three in each of two, with room for five and no other stone among them. */
    public static boolean isCrowded(Layout layout, long[] own, long[] other, int x, int y) {
        if (Neighbourhood.isBlind(layout, x)) {
            return true;
        }
        long stones = Neighbourhood.around(layout, own, x, y);
        long room = Neighbourhood.inFreeFives(Neighbourhood.around(layout, other, x, y));
        int weight = 0;
        for (int line = 0; line < Direction.ALL.length; line++) {
            weight += Math.max(0, Neighbourhood.stonesInLine(stones & room, line) - 1) >> 1;
        }
        return weight >= 2;
    }

    /** The foul that a stone on this empty cell would be. */
    public int underRenju(int x, int y) {
        return judge(x, y, false);
    }

    /** Whether a stone on this empty cell would be a foul where overlines and double fours are none. */
    public boolean isDoubleThree(int x, int y) {
        return judge(x, y, true) == DOUBLE_THREE;
    }

    private int judge(int x, int y, boolean onlyThrees) {
        this.onlyThrees = onlyThrees;
        trialsLeft = TRIALS_FOR_A_BOARD / (layout.width * layout.height);
        return foul(x, y);
    }

    private int foul(int x, int y) {
        boolean overline = false;
        for (Direction line : Direction.ALL) {
            int length = runLength(x, y, line.dx, line.dy);
            if (length == 5) {
                return NONE;
            }
            overline |= length > 5;
        }
        if (overline && !onlyThrees) {
            return OVERLINE;
        }
        layout.flip(own, x, y);
        int foul = !onlyThrees && fours(x, y) >= 2 ? DOUBLE_FOUR : hasTwoThrees(x, y) ? DOUBLE_THREE : NONE;
        layout.flip(own, x, y);
        return foul;
    }

    private boolean makesFive(int x, int y) {
        for (Direction line : Direction.ALL) {
            if (runLength(x, y, line.dx, line.dy) == 5) {
                return true;
            }
        }
        return false;
    }

    /** A straight four has two ways to five and is still one four. */
    private int fours(int x, int y) {
        int fours = 0;
        for (Direction line : Direction.ALL) {
            int ways =
                    (closesAsFive(x, y, line.dx, line.dy) ? 1 : 0) + (closesAsFive(x, y, -line.dx, -line.dy) ? 1 : 0);
            fours += ways == 2 && runLength(x, y, line.dx, line.dy) == 4 ? 1 : ways;
        }
        return fours;
    }

    /** Whether a stone directly past the run through (x, y) would make exactly five. */
    private boolean closesAsFive(int x, int y, int dx, int dy) {
        int steps = Runs.stepsPast(layout, own, x, y, dx, dy);
        return makesRunOf(5, x + steps * dx, y + steps * dy, dx, dy);
    }

    /** The shapes come first, and then only as many trials as can still change the answer. */
    private boolean hasTwoThrees(int x, int y) {
        int shapes = 0;
        for (int n = 0; n < Direction.ALL.length; n++) {
            Direction line = Direction.ALL[n];
            shapes |= growsToStraightFour(x, y, line.dx, line.dy) ? 1 << n : 0;
            shapes |= growsToStraightFour(x, y, -line.dx, -line.dy) ? 16 << n : 0;
        }
        int threes = 0;
        for (int lines = (shapes | shapes >>> 4) & 15;
                threes < 2 && threes + Integer.bitCount(lines) >= 2;
                lines &= lines - 1) {
            int n = Integer.numberOfTrailingZeros(lines);
            Direction line = Direction.ALL[n];
            if (((shapes & 1 << n) != 0 && mayGrow(x, y, line.dx, line.dy))
                    || ((shapes & 16 << n) != 0 && mayGrow(x, y, -line.dx, -line.dy))) {
                threes++;
            }
        }
        return threes >= 2;
    }

    private boolean growsToStraightFour(int x, int y, int dx, int dy) {
        int steps = Runs.stepsPast(layout, own, x, y, dx, dy);
        int gapX = x + steps * dx;
        int gapY = y + steps * dy;
        if (!makesRunOf(4, gapX, gapY, dx, dy)) {
            return false;
        }
        layout.flip(own, gapX, gapY);
        boolean straight = closesAsFive(x, y, dx, dy) && closesAsFive(x, y, -dx, -dy);
        layout.flip(own, gapX, gapY);
        return straight && !makesFive(gapX, gapY);
    }

    /** Whether the stone that makes the straight four is itself no foul. Once the trials are used up, it counts as none. */
    private boolean mayGrow(int x, int y, int dx, int dy) {
        int steps = Runs.stepsPast(layout, own, x, y, dx, dy);
        return --trialsLeft < 0 || foul(x + steps * dx, y + steps * dy) == NONE;
    }

    private boolean makesRunOf(int length, int x, int y, int dx, int dy) {
        return layout.isEmpty(own, other, x, y) && runLength(x, y, dx, dy) == length;
    }

    /** The length of the run that a stone on (x, y) is or would be part of. */
    private int runLength(int x, int y, int dx, int dy) {
        return Runs.stepsPast(layout, own, x, y, dx, dy) + Runs.stepsPast(layout, own, x, y, -dx, -dy) - 1;
    }
}
