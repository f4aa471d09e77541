package io.github.caro4j.internal.bits;

import java.util.Arrays;

/** Finds one side's overlines, double fours and double threes. It tries stones out, so it belongs to one thread. */
public final class Fouls {
    public static final int NONE = 0;
    public static final int OVERLINE = 1;
    public static final int DOUBLE_FOUR = 2;
    public static final int DOUBLE_THREE = 3;

    /**
     * A three can depend on a three that depends on another, in a tree that can grow exponentially. This bounds the
     * stones that are tried for one cell. It is the same on every board, so that a verdict does not depend on the size.
     */
    private static final int MOST_TRIALS = 1 << 15;

    /** The trials ran out before the verdict was known. */
    public static final class Undecided extends IllegalStateException {
        private static final long serialVersionUID = 1;

        Undecided() {
            super("whether the move is a foul cannot be decided: its threes depend on more than " + MOST_TRIALS
                    + " other moves");
        }
    }

    private final Marks marks;
    private final int stone;

    /** The stones being tried, two words for each row. */
    private final long[] tried;

    private int trialsLeft;
    private boolean onlyThrees;

    public Fouls(Layout layout, Marks marks, int side) {

        this.marks = marks;
        stone = side + 1;
        tried = new long[2 * layout.height];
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
        trialsLeft = MOST_TRIALS;
        try {
            return foul(x, y);
        } catch (Undecided e) {
            Arrays.fill(tried, 0);
            throw e;
        }
    }

    private int foul(int x, int y) {
        boolean overline = false;
        int fours = 0;
        int shapes = 0;
        for (int n = 0; n < Direction.ALL.length; n++) {
            int bits = bitsAround(x, y, Direction.ALL[n]);
            if (Integer.bitCount((char) bits) >= 3) {
                if (LineBits.runLength(bits) == 5) {
                    return NONE;
                }
                overline |= LineBits.runLength(bits) > 5;
                fours += LineBits.fours(bits);
                shapes |= LineBits.growsToStraightFour(bits, 1) ? 1 << n : 0;
                shapes |= LineBits.growsToStraightFour(bits, -1) ? 16 << n : 0;
            }
        }
        if (!onlyThrees && (overline || fours >= 2)) {
            return overline ? OVERLINE : DOUBLE_FOUR;
        }
        flipTrial(x, y);
        boolean twoThrees = hasTwoThrees(x, y, shapes);
        flipTrial(x, y);
        return twoThrees ? DOUBLE_THREE : NONE;
    }

    /**
     * Makes only as many trials as can still change the answer.
     *
     * @param shapes a bit for each line that grows to a straight four forwards, and above those for each that does
     *     backwards
     */
    private boolean hasTwoThrees(int x, int y, int shapes) {
        int threes = 0;
        for (int lines = (shapes | shapes >>> 4) & Runs.ALL_LINES;
                threes < 2 && threes + Integer.bitCount(lines) >= 2;
                lines &= lines - 1) {
            int n = Integer.numberOfTrailingZeros(lines);
            if (((shapes & 1 << n) != 0 && mayGrow(x, y, Direction.ALL[n], 1))
                    || ((shapes & 16 << n) != 0 && mayGrow(x, y, Direction.ALL[n], -1))) {
                threes++;
            }
        }
        return threes >= 2;
    }

    /** Whether the stone that makes the straight four is no five and no foul. */
    private boolean mayGrow(int x, int y, Direction line, int way) {
        int steps = way * LineBits.stepsPast(bitsAround(x, y, line), way);
        int gapX = x + steps * line.dx;
        int gapY = y + steps * line.dy;
        for (Direction through : Direction.ALL) {
            if (LineBits.runLength(bitsAround(gapX, gapY, through)) == 5) {
                return false;
            }
        }
        if (--trialsLeft < 0) {
            throw new Undecided();
        }
        return foul(gapX, gapY) == NONE;
    }

    private int bitsAround(int x, int y, Direction line) {
        int bits = 1 << LineBits.CENTRE;
        for (int cell = 0; cell < LineBits.CELLS; cell++) {
            int mark = at(x + (cell - LineBits.CENTRE) * line.dx, y + (cell - LineBits.CENTRE) * line.dy);
            bits |= ((mark == stone ? 1 : 0) | (mark == Marks.EMPTY ? 1 << LineBits.EMPTY : 0)) << cell;
        }
        return bits;
    }

    private int at(int x, int y) {
        int mark = marks.at(x, y);
        return mark == Marks.EMPTY && (tried[2 * y + (x >>> 6)] & 1L << x) != 0 ? stone : mark;
    }

    private void flipTrial(int x, int y) {
        tried[2 * y + (x >>> 6)] ^= 1L << x;
    }
}
