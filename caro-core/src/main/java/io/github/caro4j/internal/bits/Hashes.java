package io.github.caro4j.internal.bits;

/**
 * The Zobrist keys of a position's hash. The hash is the XOR of a key for each mark, and of one more key if O is to
 * move. Users store hashes, so the keys must never change.
 */
public final class Hashes {
    public static final long O_TO_MOVE = splitMix(1);

    private Hashes() {}

    /** Returns the hash of a position that has these marked cells and this side to move. */
    public static long of(int[] marked, int side) {
        long hash = side * O_TO_MOVE;
        for (int cell : marked) {
            hash ^= splitMix(cell);
        }
        return hash;
    }

    /** Returns what to XOR into a hash to play or take back a move. A pass is a marked cell with the empty mark. */
    public static long ofMove(int marked) {
        return O_TO_MOVE ^ (Marks.mark(marked) == Marks.EMPTY ? 0 : splitMix(marked));
    }

    /** Returns the nth output of the SplitMix64 generator with seed 0. For a marked cell, this is its key. */
    public static long splitMix(long n) {
        long z = n * 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
