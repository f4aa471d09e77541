package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.pattern.PatternBoard;

/** What the search has learnt about positions, in a fixed amount of memory. It lives from one move to the next. */
public final class TranspositionTable {
    static final int UPPER = 1;
    static final int LOWER = 2;
    static final int EXACT = UPPER | LOWER;

    /** Buckets of two entries, each a key and its data. Data is never 0. */
    private final long[] words;

    private int age;

    public TranspositionTable(long bytes) {
        words = new long[(int) Long.highestOneBit(Math.min(bytes / Long.BYTES, 1 << 30))];
    }

    void beginSearch() {
        age = (age + 1) & 0xFF;
    }

    /** The entry's data, or 0. */
    long probe(long key) {
        int at = bucket(key);
        return words[at] == key ? words[at + 1] : words[at + 2] == key ? words[at + 3] : 0;
    }

    void store(long key, int move, int value, int depth, int bound) {
        int at = bucket(key);
        if (words[at + 2] == key || (words[at] != key && worth(words[at + 3]) < worth(words[at + 1]))) {
            at += 2;
        }
        int keptMove = move == PatternBoard.NO_CELL && words[at] == key ? move(words[at + 1]) : move;
        words[at] = key;
        words[at + 1] = (long) age << 56
                | (long) bound << 48
                | (long) (char) depth << 32
                | (long) (char) value << 16
                | keptMove;
    }

    private int worth(long data) {
        return data == 0 ? Integer.MIN_VALUE : depth(data) - 4 * Search.PLY * ((age - (int) (data >>> 56)) & 0xFF);
    }

    private int bucket(long key) {
        return (int) (key >>> 20) & (words.length - 4);
    }

    static int move(long data) {
        return (char) data;
    }

    static int value(long data) {
        return (short) (data >>> 16);
    }

    static int depth(long data) {
        return (short) (data >>> 32);
    }

    static int bound(long data) {
        return (int) (data >>> 48) & EXACT;
    }
}
