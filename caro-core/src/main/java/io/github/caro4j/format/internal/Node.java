package io.github.caro4j.format.internal;

import io.github.caro4j.Ply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A tree of variations, which knows nothing of what is above it and so can be shared. Immutable. Nothing here recurses. */
public final class Node {
    private static final Node[] LEAF = {};

    public final @Nullable Ply ply;
    public final Notes notes;
    private final Node[] children;

    public Node(@Nullable Ply ply, Notes notes) {
        this(ply, notes, LEAF);
    }

    /** The array becomes the node's own. */
    Node(@Nullable Ply ply, Notes notes, Node[] children) {
        this.ply = ply;
        this.notes = notes;
        this.children = children;
    }

    public int childCount() {
        return children.length;
    }

    public Node child(int index) {
        return children[index];
    }

    public Node withNotes(Notes changed) {
        return new Node(ply, changed, children);
    }

    public Node withChildren(Consumer<List<Node>> change) {
        List<Node> changed = new ArrayList<>(Arrays.asList(children));
        change.accept(changed);
        return new Node(ply, notes, changed.toArray(LEAF));
    }

    /** This node, its first child, and so on. */
    public List<Node> mainLine() {
        List<Node> line = new ArrayList<>();
        for (Node node = this; node != null; node = node.children.length == 0 ? null : node.children[0]) {
            line.add(node);
        }
        return line;
    }

    /** The sum of a measure over the whole tree. */
    public long sum(ToIntFunction<Node> measure) {
        long sum = 0;
        for (Deque<Node> left = new ArrayDeque<>(List.of(this)); !left.isEmpty(); ) {
            Node node = left.pop();
            sum += measure.applyAsInt(node);
            Collections.addAll(left, node.children);
        }
        return sum;
    }

    /** What the two share is not looked at. */
    public boolean isSameTreeAs(Node other) {
        for (Deque<Node> pairs = new ArrayDeque<>(List.of(this, other)); !pairs.isEmpty(); ) {
            Node one = pairs.pop();
            Node twin = pairs.pop();
            if (one == twin) {
                continue;
            }
            if (!Objects.equals(one.ply, twin.ply)
                    || !one.notes.equals(twin.notes)
                    || one.children.length != twin.children.length) {
                return false;
            }
            for (int i = 0; i < one.children.length; i++) {
                pairs.push(one.children[i]);
                pairs.push(twin.children[i]);
            }
        }
        return true;
    }
}
