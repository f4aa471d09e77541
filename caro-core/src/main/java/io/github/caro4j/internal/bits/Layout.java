package io.github.caro4j.internal.bits;

/**
 * A board's size, walls and win table, and where each cell lies in a bitboard.
 *
 * <p>A bitboard is a {@code long[]} that holds the rows one after another, each padded to 16, 32, 64 or 128 bits, so a
 * 15x15 board takes four words. Its length is a power of two, which lets {@link Neighbourhood} read past the top and
 * bottom rows by masking and not by branching.
 */
public class Layout {

    public static final int MAX_SIDE = 128;

    public final WinTable table;
    public final int width;
    public final int height;
    final int rowShift;
    public final long[] walls;

    /** It has no walls until the subclass's constructor puts them in. */
    protected Layout(WinTable table, int width, int height) {
        this.table = table;
        this.width = width;
        this.height = height;
        this.rowShift = Math.max(4, ceilingLog2(width));
        this.walls = new long[1 << (rowShift + ceilingLog2(height) - 6)];
    }

    private static int ceilingLog2(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value - 1);
    }

    public static int count(long[] bitboard) {
        int count = 0;
        for (long word : bitboard) {
            count += Long.bitCount(word);
        }
        return count;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    int bit(int x, int y) {
        return (y << rowShift) + x;
    }

    public int column(int bit) {
        return bit & ((1 << rowShift) - 1);
    }

    public int row(int bit) {
        return bit >>> rowShift;
    }

    /** False off the board. */
    public boolean has(long[] bitboard, int x, int y) {
        int bit = bit(x, y);
        return contains(x, y) && (bitboard[bit >>> 6] & (1L << bit)) != 0;
    }

    public void flip(long[] bitboard, int x, int y) {
        int bit = bit(x, y);
        bitboard[bit >>> 6] ^= 1L << bit;
    }

    /** False off the board. */
    public boolean isEmpty(long[] stones, long[] others, int x, int y) {
        int bit = bit(x, y);
        int word = bit >>> 6;
        return contains(x, y) && ((stones[word] | others[word] | walls[word]) & (1L << bit)) == 0;
    }

    /** The first set bit from {@code from} on, or -1. Bits run row by row. */
    public static int nextBit(long[] bitboard, int from) {
        for (int word = from >>> 6; word < bitboard.length; word++) {
            long rest = word == from >>> 6 ? bitboard[word] & (-1L << from) : bitboard[word];
            if (rest != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return -1;
    }
}
