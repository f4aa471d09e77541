package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/**
 * What stays the same throughout a game (rules, size and walls), and where each cell lies in a bitboard.
 *
 * <p>A bitboard is a {@code long[]} that holds the rows one after another, each padded to 16, 32, 64 or 128 bits, so a
 * 15x15 board takes four words. Its length is a power of two, which lets {@link Star} read past the top and bottom rows
 * by masking and not by branching.
 */
final class Layout {
    static final int MIN_SIDE = 3;
    static final int MAX_SIDE = 128;

    final RuleSet rules;
    final WinTable table;
    final boolean restricted;
    final int width;
    final int height;
    final int rowShift;
    final long[] walls;
    final int playableCells;

    Layout(RuleSet rules, int width, int height, List<Cell> wallCells) {
        checkSize(width, height);
        this.rules = requireNonNull(rules, "rules is null");
        this.table = rules.table;
        this.restricted = !rules.restrictions().isEmpty();
        this.width = width;
        this.height = height;
        this.rowShift = Math.max(4, ceilingLog2(width));
        this.walls = new long[1 << (rowShift + ceilingLog2(height) - 6)];
        for (Cell wall : wallCells) {
            flip(walls, wall.x(), wall.y());
        }
        this.playableCells = width * height - wallCells.size();
    }

    private static int ceilingLog2(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value - 1);
    }

    static void checkSize(int width, int height) {
        if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException("a board cannot be " + width + "x" + height + ": each side is "
                    + MIN_SIDE + " to " + MAX_SIDE + " cells long");
        }
    }

    static void checkOnBoard(int x, int y, int width, int height) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            throw new IllegalArgumentException(new Cell(x, y) + " is off the " + width + "x" + height + " board");
        }
    }

    static int count(long[] bitboard) {
        int count = 0;
        for (long word : bitboard) {
            count += Long.bitCount(word);
        }
        return count;
    }

    boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    int bit(int x, int y) {
        return (y << rowShift) + x;
    }

    int column(int bit) {
        return bit & ((1 << rowShift) - 1);
    }

    int row(int bit) {
        return bit >>> rowShift;
    }

    /** False off the board. */
    boolean has(long[] bitboard, int x, int y) {
        int bit = bit(x, y);
        return contains(x, y) && (bitboard[bit >>> 6] & (1L << bit)) != 0;
    }

    void flip(long[] bitboard, int x, int y) {
        int bit = bit(x, y);
        bitboard[bit >>> 6] ^= 1L << bit;
    }

    /** How many set cells follow (x, y) without a gap, in steps of (dx, dy). */
    int stonesBeyond(long[] bitboard, int x, int y, int dx, int dy) {
        int steps = 1;
        while (has(bitboard, x + steps * dx, y + steps * dy)) {
            steps++;
        }
        return steps - 1;
    }

    /** The set cells, row by row. */
    List<Cell> cells(long[] bitboard) {
        List<Cell> cells = new ArrayList<>();
        for (int word = 0; word < bitboard.length; word++) {
            for (long rest = bitboard[word]; rest != 0; rest &= rest - 1) {
                int bit = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                cells.add(new Cell(column(bit), row(bit)));
            }
        }
        return cells;
    }
}
