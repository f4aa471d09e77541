package io.github.caro4j.internal.bits;

import java.util.Arrays;

/**
 * A mutable set of the cells of one board, with one bit for each cell index. Unlike {@link java.util.BitSet}, it has a
 * fixed size and never allocates after it is made. Sets that are combined must belong to boards of the same size.
 */
public final class CellSet {
    private static final int[] ALL_INDICES = numbered(new int[Layout.MAX_SIDE * Layout.MAX_SIDE]);

    final long[] words;
    private final int area;

    // All words outside [firstWord, endWord) are zero. The loops cover only that range, so that a few cells on a large
    // board cost little. Removing a cell does not shrink the range.
    int firstWord;
    int endWord;

    /** Makes an empty set. */
    public CellSet(Layout layout) {
        this(layout.width * layout.height);
    }

    CellSet(int area) {
        this.area = area;
        words = new long[(area - 1) / Long.SIZE + 1];
        firstWord = words.length;
    }

    /** Makes this the set of all cells. */
    public CellSet fill() {
        Arrays.fill(words, -1L);
        // This clears the bits past the last cell. Java takes the shift distance modulo 64.
        words[words.length - 1] >>>= -area;
        firstWord = 0;
        endWord = words.length;
        return this;
    }

    public CellSet clear() {
        Arrays.fill(words, Math.min(firstWord, endWord), endWord, 0);
        firstWord = words.length;
        endWord = 0;
        return this;
    }

    /** Adds the cell if it is absent, and removes it if it is present. */
    public void flip(int index) {
        words[index >>> 6] ^= 1L << index;
        firstWord = Math.min(firstWord, index >>> 6);
        endWord = Math.max(endWord, (index >>> 6) + 1);
    }

    boolean contains(int index) {
        return (words[index >>> 6] & 1L << index) != 0;
    }

    public CellSet retainAll(CellSet other) {
        for (int i = firstWord; i < endWord; i++) {
            words[i] &= other.words[i];
        }
        return this;
    }

    /** Returns an index at or before the first cell of the set. */
    public int lowerBound() {
        return firstWord * Long.SIZE;
    }

    /** Returns an index past the last cell of the set. */
    public int upperBound() {
        return endWord * Long.SIZE;
    }

    /** Returns the least index in the set that is at least {@code from}, or -1 if there is none. */
    public int next(int from) {
        int index = Math.max(from, lowerBound());
        while (index < upperBound() && bitsFrom(index) == 0) {
            index += Long.SIZE;
        }
        return index < upperBound() ? index + Long.numberOfTrailingZeros(bitsFrom(index)) : -1;
    }

    public int size() {
        int size = 0;
        for (int i = firstWord; i < endWord; i++) {
            size += Long.bitCount(words[i]);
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
        for (int i = firstWord; i < endWord; i++) {
            long rest = words[i];
            int end = count + Long.bitCount(rest);
            if (rest != 0 && (rest & (rest + 1)) == 0) {
                // The word is one unbroken range from its start, as most words of the empty cells are.
                System.arraycopy(ALL_INDICES, i * Long.SIZE, into, count, end - count);
                count = end;
            }
            for (; count < end; count++) {
                into[count] = i * Long.SIZE + Long.numberOfTrailingZeros(rest);
                rest &= rest - 1;
            }
        }
        return count;
    }

    /**
     * Returns the 64 bits that start at this index, which need not be a multiple of 64. Indices outside the board give
     * zeros. Reading from {@code 64 * i + n} gives word i of the set with every cell moved back by n indices.
     */
    public long bitsFrom(int index) {
        // The second shift is made in two steps, because Java would take a shift by 64 as a shift by 0.
        return wordOrZero(index >> 6) >>> index | wordOrZero((index >> 6) + 1) << 1 << ~index;
    }

    private long wordOrZero(int i) {
        return i >= 0 && i < words.length ? words[i] : 0;
    }

    /** The array is passed in, because a static field is very slow to read while its class is being initialized. */
    private static int[] numbered(int[] indices) {
        for (int index = 0; index < indices.length; index++) {
            indices[index] = index;
        }
        return indices;
    }
}
