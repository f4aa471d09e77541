package io.github.caro4j.engine.internal.proof;

/**
 * A solver's hash table from positions to what is known about them. It starts small and grows to 32 MiB. After that,
 * new entries replace old ones.
 */
final class ProofTable {
    private static final int MOST_WORDS = 1 << 22;

    /**
     * Each bucket has two entries, the newer one first. An entry is a key and a value, and the value 0 means that the
     * entry is free.
     */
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
