package io.github.caro4j.format.internal.tree;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.bits.Hashes;
import org.jspecify.annotations.Nullable;

/**
 * A persistent sorted map: a change returns a new map that shares most of its nodes with the old one. The JDK has no
 * such collection. An entry can be found by its key or by its index, and each operation takes logarithmic time. Null is
 * the empty map.
 *
 * <p>A treap is a binary search tree by its keys, and a heap by random priorities, which keep it balanced.
 */
record Treap<V>(
        long key,
        V value,
        @Nullable Treap<V> left,
        @Nullable Treap<V> right,
        int size) {
    static int sizeOf(@Nullable Treap<?> map) {
        return map == null ? 0 : map.size;
    }

    static <V> Treap<V> put(@Nullable Treap<V> map, long key, V value) {
        if (map == null) {
            return new Treap<>(key, value, null, null, 1);
        } else if (key == map.key) {
            return new Treap<>(key, value, map.left, map.right, map.size);
        } else if (key < map.key) {
            Treap<V> less = put(map.left, key, value);
            return less.outranks(map)
                    ? less.over(less.left, map.over(less.right, map.right))
                    : map.over(less, map.right);
        }
        Treap<V> more = put(map.right, key, value);
        return more.outranks(map) ? more.over(map.over(map.left, more.left), more.right) : map.over(map.left, more);
    }

    static <V> @Nullable Treap<V> remove(@Nullable Treap<V> map, long key) {
        if (map == null || key == map.key) {
            return map == null ? null : join(map.left, map.right);
        }
        return key < map.key ? map.over(remove(map.left, key), map.right) : map.over(map.left, remove(map.right, key));
    }

    private static <V> @Nullable Treap<V> join(@Nullable Treap<V> less, @Nullable Treap<V> more) {
        if (less == null || more == null) {
            return less == null ? more : less;
        }
        return less.outranks(more)
                ? less.over(less.left, join(less.right, more))
                : more.over(join(less, more.left), more.right);
    }

    /** Returns the entry at an index, which must be less than the size. */
    static <V> Treap<V> at(@Nullable Treap<V> map, int index) {
        int before = sizeOf(requireNonNull(map).left);
        return index == before ? map : index < before ? at(map.left, index) : at(map.right, index - before - 1);
    }

    /** Returns the index that the key has, or would have if it were added. */
    static int indexOf(@Nullable Treap<?> map, long key) {
        return map == null
                ? 0
                : key <= map.key ? indexOf(map.left, key) : sizeOf(map.left) + 1 + indexOf(map.right, key);
    }

    /** Returns this entry with other subtrees. */
    private Treap<V> over(@Nullable Treap<V> less, @Nullable Treap<V> more) {
        return new Treap<>(key, value, less, more, sizeOf(less) + 1 + sizeOf(more));
    }

    /** The hash of a key serves as its random priority. */
    private boolean outranks(Treap<V> other) {
        return Hashes.splitMix(key) > Hashes.splitMix(other.key);
    }
}
