package io.github.caro4j.engine.internal.tactics;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** The move lists of all the nodes on a search's path, in one array that grows to fit and is then reused. */
public final class MoveStack {
    private int[] entries = new int[1024];
    private int size;

    public int size() {
        return size;
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    /** The score must fit in 16 bits. */
    public void add(int cell, int score) {
        makeRoom(1);
        entries[size++] = score << 16 | cell;
    }

    /** Adds a cell for each bit, unscored. */
    void addAll(int firstCell, long bits) {
        makeRoom(Long.SIZE);
        int end = size;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            entries[end++] = firstCell + Long.numberOfTrailingZeros(rest);
        }
        size = end;
    }

    /** Adds entries that {@link #copyInto} has put by. */
    public void addScored(int[] from, int start, int count) {
        makeRoom(count);
        System.arraycopy(from, start, entries, size, count);
        size += count;
    }

    /** Copies the entries from {@code from} on. */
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

    public void moveToFront(int index) {
        int entry = entries[index];
        System.arraycopy(entries, 0, entries, 1, index);
        entries[0] = entry;
    }

    public boolean contains(int from, int to, int cell) {
        for (int i = from; i < to; i++) {
            if (cell(i) == cell) {
                return true;
            }
        }
        return false;
    }

    /** Keeps the cells from {@code from} to {@code middle} that stand after the middle too, and drops all others. */
    public void intersect(int from, int middle) {
        int kept = from;
        for (int i = from; i < middle; i++) {
            if (contains(middle, size, cell(i)) && !contains(from, kept, cell(i))) {
                entries[kept++] = entries[i];
            }
        }
        size = kept;
    }

    /** Drops the other cells from {@code from} on, and keeps the order. */
    public void keepIf(int from, IntPredicate wanted) {
        int kept = from;
        for (int i = from; i < size; i++) {
            if (wanted.test(cell(i))) {
                entries[kept++] = entries[i];
            }
        }
        size = kept;
    }

    /** Puts the entries from {@code from} on in order, the best first. */
    public void sort(int from) {
        Arrays.sort(entries, from, size);
        for (int low = from, high = size - 1; low < high; low++, high--) {
            int entry = entries[low];
            entries[low] = entries[high];
            entries[high] = entry;
        }
    }

    /** Brings the entries from {@code from} on that score at least so much to the front, and returns where they end. */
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
     * Of the entries from {@code from} on, keeps some of the best: at most so many, and none past this gap to the top.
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

    /** Swaps the best of the entries from {@code index} to {@code end} to the front, and returns its cell. */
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
