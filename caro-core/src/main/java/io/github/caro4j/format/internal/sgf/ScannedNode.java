package io.github.caro4j.format.internal.sgf;

import io.github.caro4j.Move;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node as the file has it. Its values are still escaped, and mean nothing until the board's size is known. */
final class ScannedNode {
    /** One value of a property. */
    record Value(String key, String text, int line) {}

    final @Nullable ScannedNode parent;
    final boolean onMainLine;

    /** A first property that is a move on any board. Most nodes hold nothing else, and are spared a list of values. */
    @Nullable
    Move move;

    List<Value> values = List.of();

    /** The node of the tree that this one ends in, once it is read; -1 until then, and if it is left out. */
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
