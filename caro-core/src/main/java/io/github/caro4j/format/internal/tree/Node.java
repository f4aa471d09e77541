package io.github.caro4j.format.internal.tree;

import io.github.caro4j.Ply;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A tree of variations, which knows nothing of what is above it and so can be shared. Immutable, and of any depth. */
public final class Node {
    public final @Nullable Ply ply;
    public final Notes notes;

    /** Their keys fit an int, and only give their order. */
    private final @Nullable Treap<Node> children;

    /**
     * The children's keys, sorted by their plies' hash codes. It is made when first needed, and a race only costs time.
     */
    private @Nullable Treap<Long> byPly;

    Node(@Nullable Ply ply, Notes notes, @Nullable Treap<Node> children, @Nullable Treap<Long> byPly) {
        this.ply = ply;
        this.notes = notes;
        this.children = children;
        this.byPly = byPly;
    }

    public int childCount() {
        return Treap.sizeOf(children);
    }

    public Node child(int index) {
        return Treap.at(children, index).value();
    }

    private long keyAt(int index) {
        return Treap.at(children, index).key();
    }

    private static long slot(@Nullable Ply ply, long key) {
        return ((long) Objects.hashCode(ply) << 32) + key - Integer.MIN_VALUE;
    }

    /** The index of the first child with this ply, or -1. */
    public int indexOf(Ply wanted) {
        Treap<Long> slots = byPly;
        for (int i = Treap.sizeOf(slots); i < childCount(); i++) {
            slots = Treap.put(slots, slot(child(i).ply, keyAt(i)), keyAt(i));
        }
        byPly = slots;
        for (int i = Treap.indexOf(slots, slot(wanted, Integer.MIN_VALUE));
                i < childCount() && Treap.at(slots, i).key() >> 32 == wanted.hashCode();
                i++) {
            int index = Treap.indexOf(children, Treap.at(slots, i).value());
            if (wanted.equals(child(index).ply)) {
                return index;
            }
        }
        return -1;
    }

    public Node withNotes(Notes changed) {
        return new Node(ply, changed, children, byPly);
    }

    /** The new child has the old one's ply. */
    public Node withChild(int index, Node changed) {
        return new Node(ply, notes, Treap.put(children, keyAt(index), changed), byPly);
    }

    public Node withLastChild(Ply added) {
        return with(children == null ? 0 : keyAt(childCount() - 1) + 1, new Node(added, Notes.NONE, null, null));
    }

    public Node withChildFirst(int index) {
        return withoutChild(index).with(keyAt(0) - 1, child(index));
    }

    private Node with(long key, Node child) {
        Treap<Long> slots = byPly;
        return new Node(
                ply,
                notes,
                Treap.put(children, key, child),
                slots == null ? null : Treap.put(slots, slot(child.ply, key), key));
    }

    public Node withoutChild(int index) {
        return new Node(
                ply,
                notes,
                Treap.remove(children, keyAt(index)),
                Treap.remove(byPly, slot(child(index).ply, keyAt(index))));
    }

    /** This node, its first child, and so on. */
    public List<Node> mainLine() {
        List<Node> line = new ArrayList<>();
        for (Node node = this; node != null; node = node.children == null ? null : node.child(0)) {
            line.add(node);
        }
        return line;
    }

    /** The whole tree, level by level. */
    public List<Node> all() {
        List<Node> all = new ArrayList<>(List.of(this));
        for (int done = 0; done < all.size(); done++) {
            for (int i = 0; i < all.get(done).childCount(); i++) {
                all.add(all.get(done).child(i));
            }
        }
        return all;
    }

    public boolean isSameTreeAs(Node other) {
        Iterator<Node> twins = other.all().iterator();
        for (Node node : all()) {
            Node twin = twins.next();
            if (!Objects.equals(node.ply, twin.ply)
                    || !node.notes.equals(twin.notes)
                    || node.childCount() != twin.childCount()) {
                return false;
            }
        }
        return true;
    }
}
