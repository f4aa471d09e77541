package io.github.caro4j.internal.bits;

import java.util.Arrays;

/**
 * The marks of a large board, in columns of tiles of 32 by 8 cells. A move copies one tile and the way to it, and
 * shares the rest. A tile has a word for each row: X's cells in the low half, O's in the high half, and walls in both.
 */
public final class Tiles {
    private static final int HEIGHT = 8;

    private Tiles() {}

    static long[][][] empty(Layout layout) {
        long[][] column = new long[(layout.height - 1) / HEIGHT + 1][];
        Arrays.fill(column, new long[HEIGHT]);
        long[][][] tiles = new long[(layout.width - 1) / Integer.SIZE + 1][][];
        Arrays.fill(tiles, column);
        return tiles;
    }

    static long word(long[][][] tiles, int x, int y) {
        return tiles[x >>> 5][y >>> 3][y & (HEIGHT - 1)];
    }

    /** A mark as it stands in a word. */
    private static long bits(int mark, int x) {
        return ((mark & 1) | (long) (mark >>> 1) << Integer.SIZE) << (x & (Integer.SIZE - 1));
    }

    /** The cell must be on the board. */
    public static boolean isEmpty(long[][][] tiles, int x, int y) {
        return (word(tiles, x, y) & bits(Marks.WALL, x)) == 0;
    }

    /** A copy with a mark added or taken away. */
    public static long[][][] flipped(long[][][] tiles, int mark, int x, int y) {
        long[] tile = tiles[x >>> 5][y >>> 3].clone();
        tile[y & (HEIGHT - 1)] ^= bits(mark, x);
        long[][] column = tiles[x >>> 5].clone();
        column[y >>> 3] = tile;
        long[][][] copy = tiles.clone();
        copy[x >>> 5] = column;
        return copy;
    }
}
