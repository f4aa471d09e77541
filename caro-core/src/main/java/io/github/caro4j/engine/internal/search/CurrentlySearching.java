package io.github.caro4j.engine.internal.search;

/**
 * Records the positions that threads are searching right now (the ABDADA method). A thread defers a move that another
 * thread is searching, and later finds its value in the transposition table. Otherwise the threads would all do the
 * same work at the same time.
 *
 * <p>There is no lock. At worst, a race makes two threads search the same position.
 */
public final class CurrentlySearching {
    /** A search of less depth ends too soon to be worth deferring. */
    private static final int LEAST_DEPTH = 2 * Search.PLY;

    private static final int SLOTS_OF_A_THREAD = 1024;

    private final long[] keys;

    /** Makes a table for this many threads. With one thread it records nothing. */
    public CurrentlySearching(int threads) {
        keys = new long[threads == 1 ? 0 : Integer.highestOneBit(threads) * SLOTS_OF_A_THREAD];
    }

    /** Records that this thread is searching the position. Returns false if another thread already is. */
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
