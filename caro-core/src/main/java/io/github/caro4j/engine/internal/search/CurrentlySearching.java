package io.github.caro4j.engine.internal.search;

/**
 * The positions that threads are searching right now. A thread puts off a move that another is searching, and finds its
 * value in the table later (ABDADA); otherwise they would do the same work in step. A race costs at worst such work.
 */
public final class CurrentlySearching {
    /** Below this a search is over too soon to be worth sharing out. */
    private static final int LEAST_DEPTH = 2 * Search.PLY;

    private static final int SLOTS_OF_A_THREAD = 1024;

    private final long[] keys;

    /** With one thread nothing is recorded. */
    public CurrentlySearching(int threads) {
        keys = new long[threads == 1 ? 0 : Integer.highestOneBit(threads) * SLOTS_OF_A_THREAD];
    }

    /** False if another thread has the position. */
    boolean tryStart(long key, int depth) {
        if (keys.length == 0 || depth < LEAST_DEPTH) {
            return true;
        }
        boolean free = keys[slot(key)] != key;
        keys[slot(key)] = key;
        return free;
    }

    void finish(long key, int depth) {
        if (keys.length > 0 && depth >= LEAST_DEPTH) {
            keys[slot(key)] = 0;
        }
    }

    private int slot(long key) {
        return (int) (key >>> 40) & (keys.length - 1);
    }
}
