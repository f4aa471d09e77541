package io.github.caro4j.internal.bits;

/**
 * The exact test for the fouls of Renju and Omok: overlines, double fours and double threes.
 *
 * <p>A three counts only if a legal move turns it into a straight four, and that move may be a foul itself. So the test
 * is recursive, and places trial stones. It keeps those in a set of its own and never changes the board. An instance
 * must be used by one thread only.
 */
public final class Fouls {
    public static final int NONE = 0;
    public static final int OVERLINE = 1;
    public static final int DOUBLE_FOUR = 2;
    public static final int DOUBLE_THREE = 3;

    /**
     * The most trial stones for one question. Without a limit, the recursion could take exponential time. The limit is
     * the same on every board, so that a verdict does not depend on the board's size.
     */
    private static final int MAX_TRIALS = 1 << 15;

    private static final String UNDECIDED =
            "whether the move is a foul cannot be decided: its threes depend on more than " + MAX_TRIALS
                    + " other moves";

    private final Marks marks;
    private final int width;
    private final CellSet trialStones;

    // These fields describe the question that is being answered.
    private int ownMark;
    private boolean onlyThrees;
    private int trialsLeft;

    public Fouls(int width, int height, Marks marks) {
        this.marks = marks;
        this.width = width;
        trialStones = new CellSet(width * height);
    }

    /**
     * Returns whether the exception says that the limit on trial stones was reached. The exception has no class of its
     * own, because it reaches users, who must not see internal types.
     */
    public static boolean isUndecided(IllegalStateException e) {
        return UNDECIDED.equals(e.getMessage());
    }

    /**
     * A filter for 64 cells at once. It returns a bit for each cell, from the index {@code first} on, where the side's
     * next stone may be a foul.
     *
     * <p>A foul needs two other stones of the side in each of two lines, or four in one line, all within four steps. A
     * line that leaves the board at one side continues at the other here, which causes only false positives.
     */
    public static long possibleFouls(CellSet ownStones, int width, int first) {
        int reach = Lines.REACH * (width + 1);
        if (first + Long.SIZE + reach <= ownStones.lowerBound() || first - reach >= ownStones.upperBound()) {
            return 0;
        }
        long possible = 0;
        long twoInEarlierLine = 0;
        for (Direction line : Direction.ALL) {
            // These words have the cells that see at least one, two and three stones in this line.
            long one = 0;
            long two = 0;
            long three = 0;
            for (int steps = -Lines.REACH; steps <= Lines.REACH; steps++) {
                long stones = ownStones.bitsFrom(first + steps * (line.dy * width + line.dx));
                possible |= three & stones;
                three |= two & stones;
                two |= one & stones;
                one |= stones;
            }
            possible |= twoInEarlierLine & two;
            twoInEarlierLine |= two;
        }
        return possible;
    }

    /** Returns the foul that X would commit under Renju by playing this empty cell, or {@link #NONE}. */
    public int underRenju(int x, int y) {
        return judge(0, x, y, false);
    }

    /** Returns whether the side would make a double three here, under rules that allow overlines and double fours. */
    public boolean isDoubleThree(int side, int x, int y) {
        return judge(side, x, y, true) == DOUBLE_THREE;
    }

    /**
     * Returns whether the move looks like a double three, so that its verdict depends on whether other moves are fouls.
     * Only then can a stone of the opponent turn a legal move into a foul.
     */
    public boolean dependsOnOtherMoves(int side, int x, int y) {
        judge(side, x, y, true);
        return trialsLeft < MAX_TRIALS;
    }

    /**
     * Returns whether X's move makes a four that becomes five just after the new stone's run (sign 1), or just before
     * it (sign -1).
     */
    public boolean makesFour(int x, int y, Direction direction, int sign) {
        start(0, false);
        return LineBits.growsToFive(lineThrough(x, y, direction), sign);
    }

    /**
     * Returns whether the move makes a real three, which becomes a straight four at that end of the new stone's run.
     */
    public boolean makesThree(int side, int x, int y, Direction direction, int sign, boolean onlyThrees) {
        start(side, onlyThrees);
        trialStones.flip(y * width + x);
        boolean real =
                LineBits.growsToStraightFour(lineThrough(x, y, direction), sign) && canExtend(x, y, direction, sign);
        trialStones.flip(y * width + x);
        return real;
    }

    private int judge(int side, int x, int y, boolean onlyThrees) {
        start(side, onlyThrees);
        return foul(x, y);
    }

    private void start(int side, boolean onlyThrees) {
        this.onlyThrees = onlyThrees;
        ownMark = side + 1;
        trialsLeft = MAX_TRIALS;
    }

    private int foul(int x, int y) {
        boolean overline = false;
        int fours = 0;
        int forwardThrees = 0;
        int backwardThrees = 0;
        for (int n = 0; n < Direction.ALL.length; n++) {
            int line = lineThrough(x, y, Direction.ALL[n]);
            // The cast keeps only the bits of the stones. Every shape that matters has at least three.
            if (Integer.bitCount((char) line) >= 3) {
                if (LineBits.runLength(line) == 5) {
                    return NONE;
                }
                overline |= LineBits.runLength(line) > 5;
                fours += LineBits.fours(line);
                forwardThrees |= LineBits.growsToStraightFour(line, 1) ? 1 << n : 0;
                backwardThrees |= LineBits.growsToStraightFour(line, -1) ? 1 << n : 0;
            }
        }
        if (!onlyThrees && (overline || fours >= 2)) {
            return overline ? OVERLINE : DOUBLE_FOUR;
        }
        trialStones.flip(y * width + x);
        boolean twoThrees = hasTwoThrees(x, y, forwardThrees, backwardThrees);
        trialStones.flip(y * width + x);
        return twoThrees ? DOUBLE_THREE : NONE;
    }

    /**
     * Returns whether at least two of the apparent threes are real. It stops as soon as the answer is known.
     *
     * @param forward the set of directions in which a stone after the run would make a straight four
     * @param backward the same for a stone before the run
     */
    private boolean hasTwoThrees(int x, int y, int forward, int backward) {
        int threes = 0;
        for (int rest = forward | backward; threes < 2 && threes + Integer.bitCount(rest) >= 2; rest &= rest - 1) {
            int n = Integer.numberOfTrailingZeros(rest);
            if (((forward & 1 << n) != 0 && canExtend(x, y, Direction.ALL[n], 1))
                    || ((backward & 1 << n) != 0 && canExtend(x, y, Direction.ALL[n], -1))) {
                threes++;
            }
        }
        return threes >= 2;
    }

    /** Returns whether the move that would make the straight four is neither a five nor a foul. */
    private boolean canExtend(int x, int y, Direction direction, int sign) {
        int steps = sign * LineBits.stepsPast(lineThrough(x, y, direction), sign);
        int gapX = x + steps * direction.dx;
        int gapY = y + steps * direction.dy;
        for (Direction through : Direction.ALL) {
            if (LineBits.runLength(lineThrough(gapX, gapY, through)) == 5) {
                return false;
            }
        }
        if (--trialsLeft < 0) {
            // The exception skips the code that would remove the trial stones.
            trialStones.clear();
            throw new IllegalStateException(UNDECIDED);
        }
        return foul(gapX, gapY) == NONE;
    }

    /** Reads a line in the format of {@link LineBits}, with the side's stone on its centre. */
    private int lineThrough(int x, int y, Direction direction) {
        int line = 1 << LineBits.CENTRE;
        for (int cell = 0; cell < LineBits.CELLS; cell++) {
            int mark = markAt(x + (cell - LineBits.CENTRE) * direction.dx, y + (cell - LineBits.CENTRE) * direction.dy);
            line |= ((mark == ownMark ? 1 : 0) | (mark == Marks.EMPTY ? 1 << LineBits.EMPTY_SHIFT : 0)) << cell;
        }
        return line;
    }

    private int markAt(int x, int y) {
        int mark = marks.markAt(x, y);
        return mark == Marks.EMPTY && trialStones.contains(y * width + x) ? ownMark : mark;
    }
}
