package io.github.caro4j.engine.internal.tactics;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Holds the move lists of all the nodes on a search's path, in one array. A node notes the size, adds its moves, and
 * truncates the stack to that size when it is done, so a search allocates no lists.
 *
 * <p>An entry has a cell in its low 16 bits and a score in its high 16 bits. Entries therefore compare as their scores
 * do.
 */
public final class MoveStack {
    private int[] entries = new int[1024];
    private int size;

    public int size() {
        return size;
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    /** Adds a move. The score must fit in 16 bits. */
    public void add(int cell, int score) {
        makeRoom(1);
        entries[size++] = score << 16 | cell;
    }

    /** Adds the cell {@code firstCell + n} with the score 0, for each bit n that is set. */
    void addAll(int firstCell, long bits) {
        makeRoom(Long.SIZE);
        int end = size;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            entries[end++] = firstCell + Long.numberOfTrailingZeros(rest);
        }
        size = end;
    }

    /** Adds entries that were saved with {@link #copyInto}. */
    public void addScored(int[] from, int start, int count) {
        makeRoom(count);
        System.arraycopy(from, start, entries, size, count);
        size += count;
    }

    /** Copies the entries from the index {@code from} on into an array. */
    public void copyInto(int from, int[] into, int start) {
        System.arraycopy(entries, from, into, start, size - from);
    }

    private void makeRoom(int count) {
        if (size + count > entries.length) {
            entries = Arrays.copyOf(entries, 2 * entries.length);
        }
    }

    public int cell(int index) {
        return entries[index] & 0xFFFF;
    }

    public int score(int index) {
        return entries[index] >> 16;
    }

    public void setScore(int index, int score) {
        entries[index] = score << 16 | cell(index);
    }

    void copy(int from, int to) {
        entries[to] = entries[from];
    }

    public boolean contains(int from, int to, int cell) {
        for (int i = from; i < to; i++) {
            if (cell(i) == cell) {
                return true;
            }
        }
        return false;
    }

    /**
     * Replaces the top two lists with the moves that are in both. The first list runs from {@code from} to
     * {@code middle}, and the second from there to the top.
     */
    public void intersect(int from, int middle) {
        int kept = from;
        for (int i = from; i < middle; i++) {
            if (contains(middle, size, cell(i)) && !contains(from, kept, cell(i))) {
                entries[kept++] = entries[i];
            }
        }
        size = kept;
    }

    /** Keeps only the wanted cells from the index {@code from} on, in their order. */
    public void keepIf(int from, IntPredicate wanted) {
        int kept = from;
        for (int i = from; i < size; i++) {
            if (wanted.test(cell(i))) {
                entries[kept++] = entries[i];
            }
        }
        size = kept;
    }

    /**
     * Returns the cell with the highest measure from the index {@code from} on. There must be a cell. Among cells with
     * the same measure, the best score wins. The entries are left sorted.
     */
    public int bestBy(int from, IntUnaryOperator measure) {
        sort(from);
        int best = -1;
        int highest = Integer.MIN_VALUE;
        for (int i = from; i < size; i++) {
            int value = measure.applyAsInt(cell(i));
            if (value > highest) {
                best = cell(i);
                highest = value;
            }
        }
        return best;
    }

    /**
     * Sorts the entries from the index {@code from} on, the best first. This is a Shell sort, because
     * {@code Arrays.sort} allocates in newer JDKs, and a {@code SearchBoard} promises not to.
     */
    public void sort(int from) {
        for (int gap = (size - from) / 5 | 1; gap > 0; gap = gap == 1 ? 0 : gap / 4 | 1) {
            for (int i = from + gap; i < size; i++) {
                int entry = entries[i];
                int at = i;
                for (; at - gap >= from && entries[at - gap] < entry; at -= gap) {
                    entries[at] = entries[at - gap];
                }
                entries[at] = entry;
            }
        }
    }

    /**
     * Reorders the entries from the index {@code from} on, so that those with a score of at least {@code least} come
     * first. Returns the index after the last of those.
     */
    public int partition(int from, int least) {
        int end = from;
        for (int i = from, last = size; i < last; i++) {
            int entry = entries[i];
            entries[i] = entries[end];
            entries[end] = entry;
            end += (least - 1 - (entry >> 16)) >>> 31;
        }
        return end;
    }

    /**
     * Keeps only the best entries from the index {@code from} on, without sorting them. At most {@code most} are kept,
     * and none whose score is more than {@code gap} below the best.
     */
    public void keepBest(int from, int most, int gap) {
        int top = Integer.MIN_VALUE;
        for (int i = from; i < size; i++) {
            top = Math.max(top, entries[i]);
        }
        size = partition(from, (top >> 16) - gap);
        for (int left = gap; size - from > most && left > 0; ) {
            left -= 1 + left / 6;
            size = partition(from, (top >> 16) - left);
        }
        size = Math.min(size, from + most);
    }

    /**
     * Finds the best entry from {@code index} up to {@code end}, swaps it to {@code index}, and returns its cell. This
     * is one step of a selection sort, which is cheaper than a full sort when a node needs few moves.
     */
    public int pickBest(int index, int end) {
        int best = index;
        int bestEntry = entries[index];
        for (int i = index + 1; i < end; i++) {
            if (entries[i] > bestEntry) {
                best = i;
                bestEntry = entries[i];
            }
        }
        entries[best] = entries[index];
        entries[index] = bestEntry;
        return bestEntry & 0xFFFF;
    }
}
