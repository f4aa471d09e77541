package io.github.caro4j.format;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Cell;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.tree.Node;
import io.github.caro4j.format.internal.tree.Notes;
import io.github.caro4j.internal.text.Text;
import java.time.Duration;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A node in a record's tree of variations. Get the root from {@link GameRecord#tree()}, and put a changed tree back
 * with {@link GameRecord#withTree}. Like a record, a tree may hold illegal moves.
 *
 * <p>A node is an immutable value. A change returns the same node in a new tree, which shares its unchanged parts with
 * the old tree. Two nodes are equal when their trees and their paths are equal. A tree may have any depth and width,
 * and one step or one change is quick in any tree.
 *
 * @since 1.1
 */
public final class GameNode {
    final Node node;

    /**
     * The parent, which may still hold an older version of this node. A change is copied into the nodes above only when
     * {@link #parentOrNull} is called, so that editing a deep node is quick.
     */
    private final @Nullable GameNode above;

    private final int index;

    /** The bottom right cell of the board that the tree was read for. The tree's set-up stones fit that board. */
    final Cell corner;

    GameNode(Node node, @Nullable GameNode above, int index, Cell corner) {
        this.node = node;
        this.above = above;
        this.index = index;
        this.corner = corner;
    }

    /** {@return this node's move or pass} It is empty for the root, a set-up, and a node that only has a comment. */
    public Optional<Ply> ply() {
        return Optional.ofNullable(node.ply);
    }

    /** {@return the moves and passes from the root to here, this node's included} */
    public List<Ply> plies() {
        return fromRoot(place -> place.node.ply);
    }

    /** Returns a value for each node from the root to this one. Null values are left out. */
    <T> List<T> fromRoot(Function<GameNode, @Nullable T> value) {
        Deque<T> values = new ArrayDeque<>();
        for (GameNode place = this; place != null; place = place.parentOrNull()) {
            Optional.ofNullable(value.apply(place)).ifPresent(values::push);
        }
        return List.copyOf(values);
    }

    /** {@return the nodes that can follow this one} The first is the main line. */
    public List<GameNode> children() {
        return new AbstractList<>() {
            @Override
            public GameNode get(int childIndex) {
                if (childIndex < 0 || childIndex >= size()) {
                    throw new IndexOutOfBoundsException("no child " + childIndex + " among " + size());
                }
                return child(childIndex);
            }

            @Override
            public int size() {
                return node.childCount();
            }
        };
    }

    private GameNode child(int childIndex) {
        return new GameNode(node.child(childIndex), this, childIndex, corner);
    }

    /**
     * {@return this node, its first child, and so on to the end of the line}
     *
     * @since 2.0
     */
    public List<GameNode> mainLine() {
        List<GameNode> line = new ArrayList<>(List.of(this));
        for (GameNode last = this; last.node.childCount() > 0; line.add(last)) {
            last = last.child(0);
        }
        return Collections.unmodifiableList(line);
    }

    /** {@return the node above this one} It is empty for the root. */
    public Optional<GameNode> parent() {
        return Optional.ofNullable(parentOrNull());
    }

    private @Nullable GameNode parentOrNull() {
        return above == null || above.node.child(index) == node ? above : above.with(above.node.withChild(index, node));
    }

    /** {@return the root of this tree} */
    public GameNode root() {
        return fromRoot(place -> place).get(0);
    }

    /**
     * {@return the index of each child on the way from the root to here} Pass it to {@link #at} to find this node again
     * in a changed tree.
     */
    public List<Integer> path() {
        return fromRoot(place -> place.above == null ? null : place.index);
    }

    /**
     * {@return the node of this tree that has the path}
     *
     * @param path the index of each child on the way from the root, even if this node is not the root
     * @throws IllegalArgumentException if the tree has no such node
     */
    public GameNode at(List<Integer> path) {
        GameNode place = root();
        int depth = 0;
        for (int step : requireNonNull(path, "path is null")) {
            if (step < 0 || step >= place.node.childCount()) {
                throw new IllegalArgumentException("the path has " + step + " at index " + depth + ", where there are "
                        + place.node.childCount() + " children");
            }
            place = place.child(step);
            depth++;
        }
        return place;
    }

    /** {@return the comment, with {@code \n} between its lines} It is an empty string if there is none. */
    public String comment() {
        return node.notes.comment();
    }

    /** {@return the texts that are shown on cells} They apply only to this node. */
    public Map<Cell, String> labels() {
        return node.notes.labels();
    }

    /** {@return how long the player thought about this ply, if the record says} */
    public Optional<Duration> timeSpent() {
        return Optional.ofNullable(node.notes.time());
    }

    /**
     * {@return the time on a side's clock at this node, if the node gives it} That is SGF's {@code BL} or {@code WL}. A
     * move usually gives only the time of its own player, so the other side's is at an earlier node.
     *
     * @param side either side
     * @since 3.0
     */
    public Optional<Duration> timeLeft(Side side) {
        List<String> values = node.notes.others().getOrDefault(timeLeftKey(side), List.of(""));
        return Notes.parseSeconds(Text.strip(values.get(0)));
    }

    private static String timeLeftKey(Side side) {
        return Sgf.colour(requireNonNull(side, "side is null")) + "L";
    }

    /** {@return whether this node puts or removes stones or walls, or says whose turn it is} Such a node has no ply. */
    public boolean isSetUp() {
        return !node.notes.setUp().isEmpty() || node.notes.turn() != null;
    }

    /**
     * {@return the child with this ply, which is added as the last one if there is none}
     *
     * @param ply a move or a pass, legal or not
     */
    public GameNode add(Ply ply) {
        int known = node.indexOf(requireNonNull(ply, "ply is null"));
        return known >= 0 ? child(known) : with(node.withLastChild(ply)).child(node.childCount());
    }

    /**
     * {@return a new last child that has no ply} {@linkplain #promote Promote} it to end the main line here, and to
     * keep the moves that followed as a variation.
     *
     * @since 3.0
     */
    public GameNode addEmpty() {
        return with(node.withLastChild(null)).child(node.childCount());
    }

    /**
     * {@return this node with its comment replaced}
     *
     * @param comment any text, in which every kind of line break becomes {@code \n}; an empty one removes the comment
     */
    public GameNode withComment(String comment) {
        return with(node.withNotes(node.notes.withComment(requireNonNull(comment, "comment is null"))));
    }

    /**
     * {@return this node with a cell's label replaced}
     *
     * @param cell the cell on which the label is shown
     * @param label any text, in which a line break becomes a space; an empty one removes the label
     */
    public GameNode withLabel(Cell cell, String label) {
        requireNonNull(cell, "cell is null");
        return with(node.withNotes(node.notes.withLabel(cell, requireNonNull(label, "label is null"))));
    }

    /**
     * {@return this node with its time replaced}
     *
     * @param time how long the player thought
     * @throws IllegalArgumentException if it is negative
     */
    public GameNode withTimeSpent(Duration time) {
        return with(node.withNotes(node.notes.withTime(notNegative(time))));
    }

    /**
     * {@return this node with the time on a side's clock replaced}
     *
     * @param side either side
     * @param time what is left on its clock
     * @throws IllegalArgumentException if the time is negative
     * @since 3.0
     */
    public GameNode withTimeLeft(Side side, Duration time) {
        List<String> value = List.of(Text.seconds(notNegative(time)));
        return with(node.withNotes(node.notes.withOthers(Map.of(timeLeftKey(side), value))));
    }

    private static Duration notNegative(Duration time) {
        if (requireNonNull(time, "time is null").isNegative()) {
            throw new IllegalArgumentException("a time cannot be negative: " + time);
        }
        return time;
    }

    /** {@return this node in a tree whose main line leads through it} The other variations keep their order. */
    public GameNode promote() {
        List<Integer> path = path();
        GameNode place = root();
        for (int step : path) {
            place = (step == 0 ? place : place.with(place.node.withChildFirst(step))).child(0);
        }
        return place;
    }

    /**
     * {@return the parent, in a tree without this node and all below it}
     *
     * @throws IllegalStateException if this is the root
     */
    public GameNode remove() {
        if (above == null) {
            throw new IllegalStateException("the root cannot be removed");
        }
        return above.with(above.node.withoutChild(index));
    }

    private GameNode with(Node changed) {
        return new GameNode(changed, above, index, corner);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameNode that
                && path().equals(that.path())
                && root().node.isSameTreeAs(that.root().node);
    }

    @Override
    public int hashCode() {
        return Objects.hash(path(), node.ply, node.notes.comment());
    }

    /** {@return the plies that lead here, for people} The wording may change. */
    @Override
    public String toString() {
        return plies().toString();
    }
}
