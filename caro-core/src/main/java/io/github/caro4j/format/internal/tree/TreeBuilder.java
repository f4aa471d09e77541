package io.github.caro4j.format.internal.tree;

import io.github.caro4j.Ply;
import java.util.ArrayList;
import java.util.Arrays;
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

    private final List<@Nullable Ply> plies = new ArrayList<>();
    private final List<Notes> notes = new ArrayList<>();
    private int[] parents = new int[64];
    private long weight;

    public TreeBuilder() {
        plies.add(null);
        notes.add(Notes.NONE);
    }

    public int add(int parent, @Nullable Ply ply) {
        int node = plies.size();
        if (node == parents.length) {
            parents = Arrays.copyOf(parents, 2 * node);
        }
        parents[node] = parent;
        plies.add(ply);
        notes.add(Notes.NONE);
        weight++;
        return node;
    }

    public void annotate(int node, UnaryOperator<Notes> change) {
        Notes before = notes.get(node);
        notes.set(node, change.apply(before));
        weight += weightOf(notes.get(node)) - weightOf(before);
    }

    private static long weightOf(Notes notes) {
        int values = (notes.comment().isEmpty() ? 0 : 1)
                + notes.labels().size()
                + notes.setUp().size()
                + notes.others().size();
        return (long) WEIGHT_OF_A_NOTE * values + (notes.time() == null ? 0 : 1);
    }

    public long weight() {
        return weight;
    }

    /** A child has a higher number than its parent, so a pass from the end builds every child before its parent. */
    public Node build() {
        List<@Nullable Treap<Node>> children = new ArrayList<>(Collections.nCopies(plies.size(), null));
        for (int node = plies.size() - 1; node > 0; node--) {
            Node made = new Node(plies.get(node), notes.get(node), children.get(node), null);
            children.set(parents[node], Treap.put(children.get(parents[node]), node, made));
        }
        return new Node(null, notes.get(0), children.get(0), null);
    }
}
