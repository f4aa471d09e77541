package io.github.caro4j.internal.bits;

import static io.github.caro4j.internal.bits.Lines.REACH;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The marks of an immutable board: each side's {@link Rows}, and {@link Tiles} if it is large. No array is written once
 * it is in here. A board keeps the arrays themselves, which saves each move an object.
 */
public final class Bitboards implements Marks {
    private final Layout layout;
    public final int[] xs;
    public final int[] os;
    public final long @Nullable [][][] tiles;

    public Bitboards(Layout layout, int[] xs, int[] os, long @Nullable [][][] tiles) {
        this.layout = layout;
        this.xs = xs;
        this.os = os;
        this.tiles = tiles;
    }

    public static Bitboards empty(Layout layout) {
        int[] rows = Rows.empty(layout);
        return new Bitboards(layout, rows, rows, layout.tiled ? Tiles.empty(layout) : null);
    }

    /** A copy with each of these {@link Marks#marked} cells filled in, or cleared if it has that mark. */
    public Bitboards flipped(int... marked) {
        int[] newXs = xs.clone();
        int[] newOs = os.clone();
        if (tiles == null) {
            for (int cell : marked) {
                newXs[Marks.y(cell) + REACH] ^= (Marks.mark(cell) & 1) << Marks.x(cell);
                newOs[Marks.y(cell) + REACH] ^= (Marks.mark(cell) >>> 1) << Marks.x(cell);
            }
            return new Bitboards(layout, newXs, newOs, null);
        }
        long[][][] copy = tiles;
        int changedRows = 0;
        for (int cell : marked) {
            copy = Tiles.flipped(copy, Marks.mark(cell), Marks.x(cell), Marks.y(cell));
            changedRows |= 1 << (Marks.y(cell) % Rows.FOLD);
        }
        for (; changedRows != 0; changedRows &= changedRows - 1) {
            int row = Integer.numberOfTrailingZeros(changedRows);
            long folded = 0;
            for (int y = row; y < layout.height; y += Rows.FOLD) {
                for (int left = 0; left < layout.width; left += Integer.SIZE) {
                    folded |= Tiles.word(copy, left, y);
                }
            }
            Rows.setFolded(newXs, row, (int) folded);
            Rows.setFolded(newOs, row, (int) (folded >>> Integer.SIZE));
        }
        return new Bitboards(layout, newXs, newOs, copy);
    }

    @Override
    public int at(int x, int y) {
        return layout.contains(x, y) ? mark(word(x, y), x) : WALL;
    }

    /** Each stone and wall as a {@link Marks#marked} cell, row by row. */
    public IntStream marked() {
        IntStream.Builder all = IntStream.builder();
        for (int y = 0; y < layout.height; y++) {
            boolean marked = (xs[Rows.index(layout, y)] | os[Rows.index(layout, y)]) != 0;
            for (int left = 0; marked && left < layout.width; left += Integer.SIZE) {
                long word = word(left, y);
                for (int rest = (int) (word | word >>> Integer.SIZE); rest != 0; rest &= rest - 1) {
                    int x = left + Integer.numberOfTrailingZeros(rest);
                    all.add(Marks.marked(Marks.cell(x, y), mark(word, x)));
                }
            }
        }
        return all.build();
    }

    /** As a tile has it. */
    private long word(int x, int y) {
        return tiles != null
                ? Tiles.word(tiles, x, y)
                : (long) os[y + REACH] << Integer.SIZE | Integer.toUnsignedLong(xs[y + REACH]);
    }

    private static int mark(long word, int x) {
        return ((int) word >>> x & 1) | ((int) (word >>> Integer.SIZE) >>> x & 1) << 1;
    }

    /** The other must be of the same size. */
    public boolean hasSameMarks(Bitboards other) {
        return Arrays.equals(xs, other.xs) && Arrays.equals(os, other.os) && Arrays.deepEquals(tiles, other.tiles);
    }
}
