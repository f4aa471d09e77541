package io.github.caro4j.internal.bits;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The marks of an immutable board that is larger than 32x32, stored so that a move need not copy all of them.
 *
 * <p>The board is cut into bands of 8 rows, and each band into tiles of 32 columns. The array is indexed as
 * {@code tiles[band][tile][row]}. A move copies one tile, its band and the top array, and shares everything else with
 * the board before it.
 *
 * <p>Each row of a tile is one word. X's stones are in its low 32 bits and O's in its high 32 bits. A wall is set in
 * both halves.
 */
public final class Tiles {
    private static final int BAND_HEIGHT = 8;

    /** All bands that have never held a mark are this one array, so a loop can skip them without reading them. */
    private static final long[][] EMPTY_BAND = new long[Layout.MAX_SIDE / Integer.SIZE][BAND_HEIGHT];

    private Tiles() {}

    static long[][][] empty(Layout layout) {
        long[][][] tiles = new long[(layout.height - 1) / BAND_HEIGHT + 1][][];
        Arrays.fill(tiles, EMPTY_BAND);
        return tiles;
    }

    /** Returns whether the band around row y has never held a mark. */
    static boolean isUnusedBand(long[][][] tiles, int y) {
        return tiles[y >>> 3] == EMPTY_BAND;
    }

    /**
     * Returns the first row from this one on that may hold a mark. The result can lie past the last row. Without tiles,
     * every row may.
     */
    static int nextUsedRow(long @Nullable [][][] tiles, int from) {
        int y = from;
        while (tiles != null && y >>> 3 < tiles.length && isUnusedBand(tiles, y)) {
            y += BAND_HEIGHT;
        }
        return y;
    }

    /** Returns the word that holds the cell. */
    static long word(long[][][] tiles, int x, int y) {
        return tiles[y >>> 3][x >>> 5][y & (BAND_HEIGHT - 1)];
    }

    /** Returns the bits that a mark in column x sets in its word. */
    static long bits(int mark, int x) {
        return ((mark & 1) | (long) (mark >>> 1) << Integer.SIZE) << (x & (Integer.SIZE - 1));
    }

    /** The cell must be on the board. */
    public static boolean isEmpty(long[][][] tiles, int x, int y) {
        return (word(tiles, x, y) & bits(Marks.WALL, x)) == 0;
    }

    /** Returns a copy that shares everything with the original except the tile around (x, y), which may be modified. */
    public static long[][][] copyTile(long[][][] tiles, int x, int y) {
        long[] tile = tiles[y >>> 3][x >>> 5].clone();
        long[][] band = tiles[y >>> 3].clone();
        band[x >>> 5] = tile;
        long[][][] copy = tiles.clone();
        copy[y >>> 3] = band;
        return copy;
    }

    static boolean shareTile(long[][][] tiles, long[][][] other, int x, int y) {
        return tiles[y >>> 3][x >>> 5] == other[y >>> 3][x >>> 5];
    }

    /** XORs the mark into the cell, and returns {@code tiles}. The cell's tile must not be shared with any board. */
    public static long[][][] flip(long[][][] tiles, int mark, int x, int y) {
        tiles[y >>> 3][x >>> 5][y & (BAND_HEIGHT - 1)] ^= bits(mark, x);
        return tiles;
    }
}
