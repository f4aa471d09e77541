package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The moves and passes of a {@link Game}, and the position that they start from. This class is an immutable value. */
public final class History {
    /**
     * An immutable linked stack, where null is the empty stack. Pushing and popping share the rest of the stack, so
     * they take constant time.
     */
    record Stack(Ply top, @Nullable Stack rest, int size) {
        Stack(Ply top, @Nullable Stack rest) {
            this(top, rest, sizeOf(rest) + 1);
        }

        static int sizeOf(@Nullable Stack stack) {
            return stack == null ? 0 : stack.size;
        }

        static List<Ply> topFirst(@Nullable Stack stack) {
            List<Ply> plies = new ArrayList<>(sizeOf(stack));
            for (Stack link = stack; link != null; link = link.rest) {
                plies.add(link.top);
            }
            return plies;
        }
    }

    private final Board start;

    /** The newest ply is on top. */
    private final @Nullable Stack played;

    /** The ply that redo would play next is on top. */
    private final @Nullable Stack undone;

    History(Board start, @Nullable Stack played, @Nullable Stack undone) {
        this.start = start;
        this.played = played;
        this.undone = undone;
    }

    /** {@return the position before the first move} */
    public Board start() {
        return start;
    }

    /**
     * {@return the moves and passes that have been played, oldest first} The list is built on each call.
     *
     * @since 1.1
     */
    public List<Ply> plies() {
        List<Ply> plies = Stack.topFirst(played);
        Collections.reverse(plies);
        return Collections.unmodifiableList(plies);
    }

    /**
     * {@return the moves and passes that were taken back, in the order in which redo plays them} The list is built on
     * each call.
     *
     * @since 1.1
     */
    public List<Ply> undonePlies() {
        return Collections.unmodifiableList(Stack.topFirst(undone));
    }

    /**
     * {@return the moves that have been played, oldest first and without the passes} The list is built on each call.
     */
    public List<Move> moves() {
        Stream<Move> moves = plies().stream().filter(Move.class::isInstance).map(Move.class::cast);
        return Collections.unmodifiableList(moves.collect(Collectors.toList()));
    }

    /**
     * {@return the last move that placed a stone, or empty if there is none} Passes are ignored, so this is the stone
     * that a user interface highlights.
     */
    public Optional<Move> last() {
        for (Stack link = played; link != null; link = link.rest) {
            if (link.top instanceof Move move) {
                return Optional.of(move);
            }
        }
        return Optional.empty();
    }

    Ply lastPly() {
        return requireNonNull(played).top;
    }

    boolean endsInTwoPasses() {
        return played != null
                && played.top instanceof Ply.Pass
                && played.rest != null
                && played.rest.top instanceof Ply.Pass;
    }

    int playedCount() {
        return Stack.sizeOf(played);
    }

    int undoneCount() {
        return Stack.sizeOf(undone);
    }

    History play(Ply ply) {
        return new History(start, new Stack(ply, played), null);
    }

    History withoutUndone() {
        return new History(start, played, null);
    }

    History undo() {
        return new History(start, requireNonNull(played).rest, new Stack(played.top, undone));
    }

    History redo() {
        return new History(start, new Stack(requireNonNull(undone).top, played), undone.rest);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof History that
                && start.equals(that.start)
                && plies().equals(that.plies())
                && undonePlies().equals(that.undonePlies());
    }

    @Override
    public int hashCode() {
        return Objects.hash(start, plies(), undonePlies());
    }

    @Override
    public String toString() {
        return plies() + (undone == null ? "" : ", undone " + undonePlies());
    }
}
