package io.github.caro4j.format.internal.tree;

import io.github.caro4j.Ply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Builds a tree from the root down, in the order of a file. Nodes are known by their numbers, and the root is 0. */
public final class TreeBuilder {
    /** A record's weight estimates its memory, and a node weighs 1. This limit makes any record fit in 256 MiB. */
    public static final int MOST_WEIGHT = 1_000_000;

    /** The weight of a comment, a label or any other value that is not a move. */
    public static final int WEIGHT_OF_A_NOTE = 4;

    public static final String TOO_HEAVY =
            "more than 1,000,000 nodes, where a comment, a label or another value counts as four";

    /** A node that is not built yet. */
    private record Pending(int parent, @Nullable Ply ply, Notes notes) {}

    private final List<Pending> nodes = new ArrayList<>(List.of(new Pending(0, null, Notes.NONE)));
    private long weight;

    /** Adds a last child to a node, and returns the child's number. */
    public int add(int parent, @Nullable Ply ply) {
        nodes.add(new Pending(parent, ply, Notes.NONE));
        weight++;
        return nodes.size() - 1;
    }

    public void annotate(int node, UnaryOperator<Notes> change) {
        Pending before = nodes.get(node);
        Notes changed = change.apply(before.notes);
        nodes.set(node, new Pending(before.parent, before.ply, changed));
        weight += weightOf(changed) - weightOf(before.notes);
    }

    private static long weightOf(Notes notes) {
        int texts = (notes.comment().isEmpty() ? 0 : 1) + notes.labels().size();
        int values = texts + notes.setUp().size() + notes.others().size();
        return (long) WEIGHT_OF_A_NOTE * values + (notes.time() == null ? 0 : 1);
    }

    public long weight() {
        return weight;
    }

    /** A child has a higher number than its parent, so a pass from the end builds every child before its parent. */
    public Node build() {
        List<@Nullable Treap<Node>> children = new ArrayList<>(Collections.nCopies(nodes.size(), null));
        for (int number = nodes.size() - 1; number > 0; number--) {
            Pending node = nodes.get(number);
            Node made = new Node(node.ply, node.notes, children.get(number), null);
            children.set(node.parent, Treap.put(children.get(node.parent), number, made));
        }
        return new Node(null, nodes.get(0).notes, children.get(0), null);
    }
}
