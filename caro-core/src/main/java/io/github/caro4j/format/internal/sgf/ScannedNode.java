package io.github.caro4j.format.internal.sgf;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node as the file has it. Its values are still escaped, and mean nothing until the board's size is known. */
final class ScannedNode {
    /** One value of a property. */
    record Value(String key, String text, int line) {}

    final @Nullable ScannedNode parent;
    final boolean onMainLine;

    /** Most nodes have one value, so it starts as a small list. */
    List<Value> values = List.of();

    /** The node of the tree that this one ends in, once it is read; -1 until then, and if it is left out. */
    int number = -1;

    ScannedNode(@Nullable ScannedNode parent, boolean onMainLine) {
        this.parent = parent;
        this.onMainLine = onMainLine;
    }

    void add(Value value) {
        if (values.isEmpty()) {
            values = List.of(value);
        } else {
            values = values.size() == 1 ? new ArrayList<>(values) : values;
            values.add(value);
        }
    }
}
