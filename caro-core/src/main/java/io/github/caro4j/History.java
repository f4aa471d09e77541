package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The moves of a {@link Game} and the position that they start from. An immutable value. */
public final class History {
    /** A stack that shares its tail, so that a step costs the same however long the game is. */
    private static final class Stack {
        final Move top;
        final @Nullable Stack rest;
        final int size;

        Stack(Move top, @Nullable Stack rest) {
            this.top = top;
            this.rest = rest;
            this.size = size(rest) + 1;
        }

        static int size(@Nullable Stack stack) {
            return stack == null ? 0 : stack.size;
        }

        static List<Move> topFirst(@Nullable Stack stack) {
            List<Move> moves = new ArrayList<>(size(stack));
            for (Stack link = stack; link != null; link = link.rest) {
                moves.add(link.top);
            }
            return moves;
        }
    }

    private final Board start;
    private final @Nullable Stack played;
    private final @Nullable Stack undone;

    History(Board start) {
        this(start, null, null);
    }

    private History(Board start, @Nullable Stack played, @Nullable Stack undone) {
        this.start = start;
        this.played = played;
        this.undone = undone;
    }

    /** {@return the position before the first move} */
    public Board start() {
        return start;
    }

    /** {@return the moves on the board, oldest first} The list is built on each call. */
    public List<Move> moves() {
        List<Move> moves = Stack.topFirst(played);
        Collections.reverse(moves);
        return Collections.unmodifiableList(moves);
    }

    /** {@return the moves that were taken back, in the order in which redo plays them} Built on each call. */
    public List<Move> undone() {
        return Collections.unmodifiableList(Stack.topFirst(undone));
    }

    /** {@return the newest move on the board; empty at the start} */
    public Optional<Move> last() {
        return played == null ? Optional.empty() : Optional.of(played.top);
    }

    int playedCount() {
        return Stack.size(played);
    }

    int undoneCount() {
        return Stack.size(undone);
    }

    History play(Move move) {
        return new History(start, new Stack(move, played), null);
    }

    History withoutUndone() {
        return new History(start, played, null);
    }

    History undo() {
        Stack from = requireNonNull(played);
        return new History(start, from.rest, new Stack(from.top, undone));
    }

    History redo() {
        Stack from = requireNonNull(undone);
        return new History(start, new Stack(from.top, played), from.rest);
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof History that
                && start.equals(that.start)
                && moves().equals(that.moves())
                && undone().equals(that.undone());
    }

    @Override
    public int hashCode() {
        return Objects.hash(start, moves(), undone());
    }

    @Override
    public String toString() {
        return moves() + (undone == null ? "" : ", undone " + undone());
    }
}
