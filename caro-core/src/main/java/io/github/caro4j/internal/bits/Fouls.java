package io.github.caro4j.internal.bits;

/**
 * Finds one side's overlines, double fours and double threes. It tries stones out, so it belongs to one thread.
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
    private final Marks marks;
    private final int stone;

    /** The stones being tried, two words for each row. */
    private final long[] tried;

    private int trialsLeft;
    private boolean onlyThrees;

    public Fouls(Layout layout, Marks marks, int side) {
        this.layout = layout;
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
        trialsLeft = TRIALS_FOR_A_BOARD / (layout.width * layout.height);
        return foul(x, y);
    }

    private int foul(int x, int y) {
        boolean overline = false;
        int fours = 0;
        int shapes = 0;
        for (int n = 0; n < Direction.ALL.length; n++) {
            int sight = sight(x, y, Direction.ALL[n]);
            if (Integer.bitCount((char) sight) >= 3) {
                if (Sight.runLength(sight) == 5) {
                    return NONE;
                }
                overline |= Sight.runLength(sight) > 5;
                fours += Sight.fours(sight);
                shapes |= Sight.growsToStraightFour(sight, 1) ? 1 << n : 0;
                shapes |= Sight.growsToStraightFour(sight, -1) ? 16 << n : 0;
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
     * @param shapes a bit for each line that grows to a straight four forwards, and above those for each that does backwards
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

    /** Whether the stone that makes the straight four is no five and no foul. Once the trials are used up, it is no foul. */
    private boolean mayGrow(int x, int y, Direction line, int way) {
        int steps = way * Sight.stepsPast(sight(x, y, line), way);
        int gapX = x + steps * line.dx;
        int gapY = y + steps * line.dy;
        for (Direction through : Direction.ALL) {
            if (Sight.runLength(sight(gapX, gapY, through)) == 5) {
                return false;
            }
        }
        return --trialsLeft < 0 || foul(gapX, gapY) == NONE;
    }

    private int sight(int x, int y, Direction line) {
        int sight = 1 << Sight.CENTRE;
        for (int cell = 0; cell < Sight.CELLS; cell++) {
            int mark = at(x + (cell - Sight.CENTRE) * line.dx, y + (cell - Sight.CENTRE) * line.dy);
            sight |= ((mark == stone ? 1 : 0) | (mark == Marks.EMPTY ? 1 << Sight.EMPTY : 0)) << cell;
        }
        return sight;
    }

    private int at(int x, int y) {
        int mark = marks.at(x, y);
        return mark == Marks.EMPTY && (tried[2 * y + (x >>> 6)] & 1L << x) != 0 ? stone : mark;
    }

    private void flipTrial(int x, int y) {
        tried[2 * y + (x >>> 6)] ^= 1L << x;
    }
}
