package io.github.caro4j.internal.bits;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;

/**
 * Computes the canonical hash, by keeping the Zobrist hashes of all eight images of a position at once. Users store the
 * result, so it must never change. {@code Position.canonicalHash} documents the formula.
 */
public final class SymmetricHash {
    private static final int IMAGES = 8;

    /**
     * The table has a block for each word of {@link Tiles}, with 32 entries for X, then 32 for O, then 32 for walls.
     * The 16 unused entries keep the blocks of neighbouring rows from competing for the same lines of the processor's
     * cache.
     */
    private static final int BLOCK = Marks.WALL * Integer.SIZE + 16;

    /**
     * The tables of keys, by the size of the board. All boards of one size share a table, and it is freed with the last
     * of them. It takes 108 KB for 15x15, and 3.7 MB for 128x128.
     */
    private static final Map<Integer, WeakReference<long[]>> TABLES = new HashMap<>();

    private final int width;
    private final int height;

    /** Each entry of this table is the eight keys that one mark on one cell has in the eight images. */
    private final long[] keys;

    // There is one hash for each symmetry. They are fields, not an array, so that the JIT compiler can keep them in
    // registers and need not allocate a short-lived instance.
    private long identity;
    private long flipLeftRight;
    private long flipTopBottom;
    private long rotate180;
    private long transpose;
    private long rotate270;
    private long rotate90;
    private long antiTranspose;

    /** Starts with an empty board. */
    public SymmetricHash(Layout layout) {
        width = layout.width;
        height = layout.height;
        long[] known = layout.symmetricKeys;
        keys = known != null ? known : loadKeys(layout);
    }

    /** Returns the canonical hash of an immutable board that has at most 32 columns and rows. */
    public static long ofRows(Layout layout, int[] rowsOfX, int[] rowsOfO, int side) {
        SymmetricHash hash = new SymmetricHash(layout);
        for (int y = 0; y < layout.height; y++) {
            long word = Rows.word(rowsOfX, rowsOfO, y);
            if (word != 0) {
                hash.flipWord(word, 0, y);
            }
        }
        return hash.value(side);
    }

    /** Returns the canonical hash of a larger immutable board. */
    public static long ofTiles(Layout layout, long[][][] tiles, int side) {
        SymmetricHash hash = new SymmetricHash(layout);
        for (int y = Tiles.nextUsedRow(tiles, 0); y < layout.height; y = Tiles.nextUsedRow(tiles, y + 1)) {
            for (int left = 0; left < layout.width; left += Integer.SIZE) {
                hash.flipWord(Tiles.word(tiles, left, y), left, y);
            }
        }
        return hash.value(side);
    }

    private static synchronized long[] loadKeys(Layout layout) {
        int size = layout.width << 8 | layout.height;
        long[] keys = TABLES.containsKey(size) ? TABLES.get(size).get() : null;
        if (keys == null) {
            keys = new long[block(layout.height, layout.width - 1, layout.height) * IMAGES];
            for (int i = 0; i < keys.length; i++) {
                int entry = i / IMAGES;
                int mark = entry % BLOCK / Integer.SIZE + 1;
                int column = entry / BLOCK / layout.height * Integer.SIZE + entry % BLOCK % Integer.SIZE;
                int row = entry / BLOCK % layout.height;
                // The three lowest bits of i say which image it is: flip x, flip y, and then swap the two.
                int x = (i & 1) == 0 ? column : layout.width - 1 - column;
                int y = (i & 2) == 0 ? row : layout.height - 1 - row;
                keys[i] = Hashes.splitMix(
                        (i & 4) == 0 ? Marks.marked(mark, x, y) : Marks.marked(mark, /* x= */ y, /* y= */ x));
            }
            TABLES.put(size, new WeakReference<>(keys));
        }
        layout.symmetricKeys = keys;
        return keys;
    }

    /** Returns the first entry of the block that holds the cell. */
    private static int block(int height, int x, int y) {
        return ((x >>> 5) * height + y) * BLOCK;
    }

    /** Adds a marked cell, or removes it if it was added before. The empty mark changes nothing. */
    public void flip(int marked) {
        flipWord(Tiles.bits(Marks.mark(marked), Marks.x(marked)), Marks.x(marked), Marks.y(marked));
    }

    /** Adds or removes all marks of the word that holds the cell (x, y). The word has the format of {@link Tiles}. */
    private void flipWord(long word, int x, int y) {
        long walls = word & word >>> Integer.SIZE;
        if (walls != 0) {
            flipEntries(block(height, x, y) + Long.SIZE, walls);
        }
        flipEntries(block(height, x, y), word ^ walls ^ walls << Integer.SIZE);
    }

    private void flipEntries(int firstEntry, long entries) {
        for (long rest = entries; rest != 0; rest &= rest - 1) {
            int at = (firstEntry + Long.numberOfTrailingZeros(rest)) * IMAGES;
            // With the last and the first key read first, the JIT compiler drops the bounds checks between them.
            antiTranspose ^= keys[at + 7];
            identity ^= keys[at];
            flipLeftRight ^= keys[at + 1];
            flipTopBottom ^= keys[at + 2];
            rotate180 ^= keys[at + 3];
            transpose ^= keys[at + 4];
            rotate270 ^= keys[at + 5];
            rotate90 ^= keys[at + 6];
        }
    }

    /** Returns the canonical hash of the marks, with this side to move. */
    public long value(int side) {
        long turn = side * Hashes.O_TO_MOVE;
        long upright = min(identity ^ turn, flipLeftRight ^ turn, flipTopBottom ^ turn, rotate180 ^ turn);
        long turned = min(transpose ^ turn, rotate90 ^ turn, rotate270 ^ turn, antiTranspose ^ turn);
        // On a board that is not square, only the four narrower images count. A Zobrist hash does not include the size,
        // so a wider image would have the same hash as a different position with its stones on the same coordinates.
        long least = width == height ? Math.min(upright, turned) : width < height ? upright : turned;
        // The least of several numbers tends to be small. Mixing it once more makes all bits of the result uniform.
        return Hashes.splitMix(least ^ (Math.max(width, height) << 8 | Math.min(width, height)));
    }

    private static long min(long a, long b, long c, long d) {
        return Math.min(Math.min(a, b), Math.min(c, d));
    }
}
