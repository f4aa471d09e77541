package io.github.caro4j.internal.bits;

import static io.github.caro4j.internal.bits.Lines.REACH;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The marks of an immutable board: the {@link Rows} of each side and, on a large board, the {@link Tiles}. The arrays
 * are never modified, so boards can share them.
 *
 * <p>A board stores the three arrays in fields of its own, which saves an object on each move. It wraps them in this
 * class when it needs one of these methods.
 */
public final class Bitboards implements Marks {
    private final Layout layout;
    public final int[] rowsOfX;
    public final int[] rowsOfO;
    public final long @Nullable [][][] tiles;

    public Bitboards(Layout layout, int[] rowsOfX, int[] rowsOfO, long @Nullable [][][] tiles) {
        this.layout = layout;
        this.rowsOfX = rowsOfX;
        this.rowsOfO = rowsOfO;
        this.tiles = tiles;
    }

    public static Bitboards empty(Layout layout) {
        int[] rows = Rows.empty(layout);
        return new Bitboards(layout, rows, rows, layout.tiled ? Tiles.empty(layout) : null);
    }

    /**
     * Returns a copy in which each of these marks is XORed into its cell. That adds the mark to an empty cell, and
     * removes it from a cell that holds it.
     */
    public Bitboards flipped(int... marked) {
        int[] newX = rowsOfX.clone();
        int[] newO = rowsOfO.clone();
        if (tiles == null) {
            for (int cell : marked) {
                newX[Marks.y(cell) + REACH] ^= (Marks.mark(cell) & 1) << Marks.x(cell);
                newO[Marks.y(cell) + REACH] ^= (Marks.mark(cell) >>> 1) << Marks.x(cell);
            }
            return new Bitboards(layout, newX, newO, null);
        }
        long[][][] newTiles = tiles;
        int changedRows = 0;
        for (int cell : marked) {
            if (Tiles.shareTile(newTiles, tiles, Marks.x(cell), Marks.y(cell))) {
                newTiles = Tiles.copyTile(newTiles, Marks.x(cell), Marks.y(cell));
            }
            Tiles.flip(newTiles, Marks.mark(cell), Marks.x(cell), Marks.y(cell));
            changedRows |= 1 << (Marks.y(cell) % Rows.FOLD);
        }
        // Several cells share each bit of a folded row, so a changed row is built again from the tiles.
        for (; changedRows != 0; changedRows &= changedRows - 1) {
            int row = Integer.numberOfTrailingZeros(changedRows);
            long folded = 0;
            for (int y = row; y < layout.height; y += Rows.FOLD) {
                for (int left = 0; left < layout.width && !Tiles.isUnusedBand(newTiles, y); left += Integer.SIZE) {
                    folded |= Tiles.word(newTiles, left, y);
                }
            }
            Rows.setFolded(newX, row, (int) folded);
            Rows.setFolded(newO, row, (int) (folded >>> Integer.SIZE));
        }
        return new Bitboards(layout, newX, newO, newTiles);
    }

    @Override
    public int markAt(int x, int y) {
        return layout.contains(x, y) ? mark(word(x, y), x) : WALL;
    }

    /** Returns every stone and wall as a marked cell, row by row. The unused parts of a large board are skipped. */
    public int[] marked() {
        int[] all = new int[2 * Integer.SIZE];
        int count = 0;
        for (int y = Tiles.nextUsedRow(tiles, 0); y < layout.height; y = Tiles.nextUsedRow(tiles, y + 1)) {
            for (int left = 0; left < layout.width; left += Integer.SIZE) {
                all = count + Integer.SIZE > all.length ? Arrays.copyOf(all, 2 * all.length) : all;
                long word = word(left, y);
                for (int rest = (int) (word | word >>> Integer.SIZE); rest != 0; rest &= rest - 1) {
                    int x = left + Integer.numberOfTrailingZeros(rest);
                    all[count++] = Marks.marked(mark(word, x), x, y);
                }
            }
        }
        return Arrays.copyOf(all, count);
    }

    /** Returns the 32 cells of a row that include (x, y), in the format of a word of {@link Tiles}. */
    private long word(int x, int y) {
        return tiles != null ? Tiles.word(tiles, x, y) : Rows.word(rowsOfX, rowsOfO, y);
    }

    /** Java takes the shift distance of an int modulo 32, which turns x into the column within the word. */
    private static int mark(long word, int x) {
        return ((int) word >>> x & 1) | ((int) (word >>> Integer.SIZE) >>> x & 1) << 1;
    }

    /** The other board must have the same size. */
    public boolean hasSameMarks(Bitboards other) {
        return Arrays.equals(rowsOfX, other.rowsOfX)
                && Arrays.equals(rowsOfO, other.rowsOfO)
                && Arrays.deepEquals(tiles, other.tiles);
    }
}
