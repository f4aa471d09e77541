package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import java.util.Arrays;

/**
 * Remembers the results of searches, in a fixed amount of memory. The table is kept from one move to the next.
 *
 * <p>Threads share the table without locks. A key is stored XORed with its data, so an entry that two threads wrote at
 * the same time matches no position.
 */
public final class TranspositionTable {
    static final int UPPER = 1;
    static final int LOWER = 2;
    static final int EXACT = UPPER | LOWER;

    /** An old entry is kept if the new result is only a bound, and is shallower by more than this depth. */
    private static final int KEPT_DEPTH = 3 * Search.PLY;

    /** The depth is stored with this offset added, because it may be negative. */
    private static final int DEPTH_OFFSET = 256;

    private static final int AGES = 8;
    private static final int FIRST_WORDS = 1 << 14;

    /** The table grows to three entries for each node searched, so that the next iteration fits too. */
    private static final int WORDS_A_NODE = 6;

    /**
     * Each bucket has two entries, and each entry is a key and its data. From the low bits up, the data holds the move
     * (15 bits), the value (16), the depth (11), the bound (2), the age (3), and the position's static evaluation in
     * the form of {@link StaticEvaluation#toStore} (17). The data of a free entry is 0.
     */
    private final long[] words;

    /**
     * Only this many words at the start of the array are in use. A short search is faster in a part that fits the
     * processor's caches.
     */
    private int used;

    private int threads = 1;
    private int age;

    public TranspositionTable(long bytes) {
        words = new long[(int) Long.highestOneBit(Math.min(bytes / Long.BYTES, 1 << 30))];
        used = Math.min(FIRST_WORDS, words.length);
    }

    void beginSearch(int searchers) {
        threads = searchers;
        age = (age + 1) % AGES;
    }

    /**
     * Grows the part in use to suit a search in which each thread has visited this many nodes. Another thread may miss
     * an entry while it is being moved, which does no harm.
     */
    synchronized void makeRoom(long nodes) {
        while (used < words.length && used / WORDS_A_NODE / threads < nodes) {
            int half = used;
            used = 2 * half;
            for (int at = 0; at < half; at += 2) {
                if (bucket(words[at] ^ words[at + 1]) >= half) {
                    words[half + at] = words[at];
                    words[half + at + 1] = words[at + 1];
                    words[at] = 0;
                    words[at + 1] = 0;
                }
            }
        }
    }

    public void clear() {
        Arrays.fill(words, 0, used, 0);
        used = Math.min(FIRST_WORDS, words.length);
        age = 0;
    }

    /** Returns the data that is stored for the key, or 0. */
    long probe(long key) {
        int at = bucket(key);
        long first = words[at + 1];
        long second = words[at + 3];
        return (words[at] ^ first) == key ? first : (words[at + 2] ^ second) == key ? second : 0;
    }

    void store(long key, int move, int value, int depth, int bound, int evaluation) {
        int at = bucket(key);
        long old = probe(key);
        if (old != 0 && priority(old) > depth + KEPT_DEPTH && bound != EXACT && !Values.isDecided(value)) {
            return;
        }
        if (old != 0 ? (words[at + 2] ^ old) == key : priority(words[at + 3]) < priority(words[at + 1])) {
            at += 2;
        }
        long data = (long) (evaluation == 0 ? evaluation(old) : evaluation) << 47
                | (long) age << 44
                | (long) bound << 42
                | (long) Math.max(0, depth + DEPTH_OFFSET) << 31
                | (long) (char) value << 15
                | (move == PatternBoard.NO_CELL ? move(old) : move);
        words[at] = key ^ data;
        words[at + 1] = data;
    }

    /** Rates how much an entry is worth keeping. Deep entries are worth more, and entries of earlier searches less. */
    private int priority(long data) {
        return data == 0
                ? Integer.MIN_VALUE
                : depth(data) - 4 * Search.PLY * ((age - (int) (data >>> 44)) & (AGES - 1));
    }

    private int bucket(long key) {
        return (int) (key >>> 20) & (used - 4);
    }

    /**
     * Returns whether the entry shows on which side of beta a search of this depth would end. A forced result holds at
     * any depth. A shallower result is trusted as far as the parameters allow.
     */
    static boolean allowsCutoff(long data, int ply, int beta, int depth, SearchParams params) {
        int value = value(data, ply);
        if (!isBound(data, value >= beta ? LOWER : UPPER)) {
            return false;
        }
        int lacking = depth - depth(data);
        if (lacking <= params.of(SearchParam.TABLE_SLACK)) {
            return true;
        }
        return Values.isDecided(value)
                ? isBound(data, value > 0 ? LOWER : UPPER)
                : !Values.isDecided(beta) && value - beta >= params.of(SearchParam.TABLE_STEP) * lacking / Search.PLY;
    }

    static int move(long data) {
        return (int) data & 0x7FFF;
    }

    /**
     * Returns the entry's value for a position at this ply. A win is stored by its distance from the position, and
     * returned by its distance from the root.
     */
    static int value(long data, int ply) {
        return Values.shifted((short) (data >>> 15), -ply);
    }

    static int depth(long data) {
        return ((int) (data >>> 31) & 0x7FF) - DEPTH_OFFSET;
    }

    static int evaluation(long data) {
        return (int) (data >>> 47);
    }

    /**
     * Returns whether the entry's value is this kind of bound. An exact value is both kinds, and a missing entry is
     * neither.
     */
    static boolean isBound(long data, int bound) {
        return ((int) (data >>> 42) & bound) != 0;
    }
}
