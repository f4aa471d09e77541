package io.github.caro4j.format;

import io.github.caro4j.Ply;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An SGF node as it stands in the file. Its values are still escaped, because their meaning depends on the size. */
final class ScannedNode {
    /** One value of a property. */
    record Value(String key, String text, int line) {}

    final @Nullable ScannedNode parent;
    final boolean onMainLine;

    /**
     * The node's first property, if it is a move or a pass that means the same on every board. Most nodes have nothing
     * else, and so they need no list of values.
     */
    @Nullable
    Ply ply;

    List<Value> values = List.of();

    /** The number of the last tree node that was made from this one. It is -1 before that, and if it is left out. */
    int number = -1;

    ScannedNode(@Nullable ScannedNode parent, boolean onMainLine) {
        this.parent = parent;
        this.onMainLine = onMainLine;
    }

    void add(Value value) {
        values = values.isEmpty() ? new ArrayList<>(2) : values;
        values.add(value);
    }
}
