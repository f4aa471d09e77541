package io.github.caro4j.internal.bits;

import java.util.Arrays;

/**
 * A mutable set of the cells of one board, with one bit for each cell index. Unlike {@link java.util.BitSet}, it has a
 * fixed size and never allocates after it is made. Sets that are combined must belong to boards of the same size.
 */
public final class CellSet {
    final long[] words;
    private final int area;

    /** Makes an empty set. */
    public CellSet(Layout layout) {
        this(layout.width * layout.height);
    }

    CellSet(int area) {
        this.area = area;
        words = new long[(area - 1) / Long.SIZE + 1];
    }

    /** Makes this the set of all cells. */
    public CellSet fill() {
        Arrays.fill(words, -1L);
        words[words.length - 1] >>>= -area;
        return this;
    }

    public CellSet clear() {
        Arrays.fill(words, 0);
        return this;
    }

    /** Adds the cell if it is absent, and removes it if it is present. */
    public void flip(int index) {
        words[index >>> 6] ^= 1L << index;
    }

    boolean contains(int index) {
        return (words[index >>> 6] & 1L << index) != 0;
    }

    public CellSet retainAll(CellSet other) {
        for (int i = 0; i < words.length; i++) {
            words[i] &= other.words[i];
        }
        return this;
    }

    /** Returns the least index in the set that is at least {@code from}, or -1 if there is none. */
    public int next(int from) {
        for (int i = from >>> 6, skipped = from; i < words.length; i++, skipped = 0) {
            long rest = words[i] & -1L << skipped;
            if (rest != 0) {
                return i * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return -1;
    }

    public int size() {
        int size = 0;
        for (long word : words) {
            size += Long.bitCount(word);
        }
        return size;
    }

    /**
     * Writes the indices in ascending order, and returns how many there are.
     *
     * @throws IllegalArgumentException if the array is too short; it is then left unchanged
     */
    public int writeTo(int[] into) {
        if (into.length < area && into.length < size()) {
            throw new IllegalArgumentException(
                    "an array of length " + into.length + " is too short for " + size() + " cells");
        }
        int count = 0;
        for (int i = 0; i < words.length; i++) {
            for (long rest = words[i]; rest != 0; rest &= rest - 1) {
                into[count++] = i * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return count;
    }

    /**
     * Returns the 64 bits that start at this index, which need not be a multiple of 64. Indices outside the board give
     * zeros. Reading from {@code 64 * i + n} gives word i of the set with every cell moved back by n indices.
     */
    long bitsFrom(int index) {
        // The second shift is made in two steps, because Java would take a shift by 64 as a shift by 0.
        return wordOrZero(index >> 6) >>> index | wordOrZero((index >> 6) + 1) << 1 << ~index;
    }

    private long wordOrZero(int i) {
        return i >= 0 && i < words.length ? words[i] : 0;
    }
}
