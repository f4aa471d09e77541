package io.github.caro4j.engine.internal.proof;

/** What a solver knows about positions. It starts small, grows to 32 MiB, and then forgets old entries for new. */
final class ProofTable {
    private static final int MOST_WORDS = 1 << 22;

    /** Buckets of two entries, each a key and its value, the newer first. A value of 0 means no entry. */
    private long[] words = new long[1 << 10];

    private int added;

    long get(long key) {
        int at = bucket(key);
        return words[at] == key ? words[at + 1] : words[at + 2] == key ? words[at + 3] : 0;
    }

    void put(long key, long value) {
        int at = bucket(key);
        if (words[at + 2] == key) {
            at += 2;
        } else if (words[at] != key) {
            words[at + 2] = words[at];
            words[at + 3] = words[at + 1];
            added++;
        }
        words[at] = key;
        words[at + 1] = value;
        if (added > words.length / 6 && words.length < MOST_WORDS) {
            grow();
        }
    }

    private int bucket(long key) {
        return (int) (key >>> 20) & (words.length - 4);
    }

    private void grow() {
        long[] old = words;
        words = new long[4 * old.length];
        added = 0;
        for (int at = 0; at < old.length; at += 2) {
            if (old[at + 1] != 0) {
                put(old[at], old[at + 1]);
            }
        }
    }
}
