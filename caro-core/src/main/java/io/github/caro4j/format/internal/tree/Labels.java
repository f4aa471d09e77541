package io.github.caro4j.format.internal.tree;

import io.github.caro4j.Cell;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A node's labels as an immutable map, sorted row by row. It is built on a {@link Treap}, because copying a map of the
 * JDK for each new label would make adding many labels take quadratic time.
 */
public final class Labels extends AbstractMap<Cell, String> {
    static final Labels NONE = new Labels(null);

    private final @Nullable Treap<Entry<Cell, String>> entries;

    private Labels(@Nullable Treap<Entry<Cell, String>> entries) {
        this.entries = entries;
    }

    /** An empty text removes the label. */
    Labels with(Cell cell, String text) {
        Entry<Cell, String> entry = new SimpleImmutableEntry<>(cell, text);
        return new Labels(text.isEmpty() ? Treap.remove(entries, keyOf(cell)) : Treap.put(entries, keyOf(cell), entry));
    }

    private static long keyOf(Cell cell) {
        return ((long) cell.y() << 32) + cell.x();
    }

    @Override
    public @Nullable String get(@Nullable Object key) {
        int index = key instanceof Cell cell ? Treap.indexOf(entries, keyOf(cell)) : size();
        Entry<Cell, String> next = index < size() ? Treap.at(entries, index).value() : null;
        return next != null && next.getKey().equals(key) ? next.getValue() : null;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public int size() {
        return Treap.sizeOf(entries);
    }

    @Override
    public Set<Entry<Cell, String>> entrySet() {
        Set<Entry<Cell, String>> all = new LinkedHashSet<>();
        IntStream.range(0, size()).forEach(i -> all.add(Treap.at(entries, i).value()));
        return Collections.unmodifiableSet(all);
    }
}
