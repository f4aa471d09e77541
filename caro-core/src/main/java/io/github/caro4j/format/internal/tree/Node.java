package io.github.caro4j.format.internal.tree;

import io.github.caro4j.Ply;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable tree of variations. A node does not know its parent, so two trees can share it. No method is recursive,
 * so a tree may have any depth.
 */
public final class Node {
    public final @Nullable Ply ply;
    public final Notes notes;

    /** The children. Their keys only set their order, and always fit in an int. */
    private final @Nullable Treap<Node> children;

    /**
     * An index for {@link #indexOf}, so that adding a child to a wide node is quick. It maps the {@link #slot} of each
     * child to the child's key. It is made when it is first needed. If two threads both make it, they get the same
     * result.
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

    /**
     * The high half is the hash code of the ply, and the low half is the key. So equal plies are next to each other.
     */
    private static long slot(@Nullable Ply ply, long key) {
        return ((long) Objects.hashCode(ply) << 32) + key - Integer.MIN_VALUE;
    }

    /** Returns the index of the first child with this ply, or -1. */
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

    /** Replaces a child. The new child must have the same ply as the old one. */
    public Node withChild(int index, Node changed) {
        return new Node(ply, notes, Treap.put(children, keyAt(index), changed), byPly);
    }

    public Node withLastChild(@Nullable Ply added) {
        return with(children == null ? 0 : keyAt(childCount() - 1) + 1, new Node(added, Notes.NONE, null, null));
    }

    public Node withChildFirst(int index) {
        return withoutChild(index).with(keyAt(0) - 1, child(index));
    }

    private Node with(long key, Node child) {
        Treap<Long> slots = byPly;
        slots = slots == null ? null : Treap.put(slots, slot(child.ply, key), key);
        return new Node(ply, notes, Treap.put(children, key, child), slots);
    }

    public Node withoutChild(int index) {
        long key = keyAt(index);
        return new Node(ply, notes, Treap.remove(children, key), Treap.remove(byPly, slot(child(index).ply, key)));
    }

    /** Returns this node, its first child, and so on to the end of the line. */
    public List<Node> mainLine() {
        List<Node> line = new ArrayList<>();
        for (Node node = this; node != null; node = node.children == null ? null : node.child(0)) {
            line.add(node);
        }
        return line;
    }

    /** Returns all nodes of the tree in breadth-first order. */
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
