package io.github.caro4j.study;

import io.github.caro4j.Cell;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a move in a {@link Puzzle} comes to. An immutable value.
 *
 * @since 2.0
 */
public final class Attempt {
    /** Whether the move wins by fours. */
    public enum Verdict {
        /** It is the winning stone. */
        SOLVED,
        /** It wins as fast as the solution, whether it is the solution's move or not. */
        RIGHT,
        /** It wins by fours, but later. */
        SLOWER,
        /** It is proved not to win by fours. */
        WRONG
    }

    private final Verdict verdict;
    private final @Nullable Cell reply;
    private final @Nullable Puzzle next;

    Attempt(Verdict verdict, @Nullable Cell reply, @Nullable Puzzle next) {
        this.verdict = verdict;
        this.reply = reply;
        this.next = next;
    }

    /** {@return whether the move wins} */
    public Verdict verdict() {
        return verdict;
    }

    /** {@return the most stubborn reply to a move that is {@code RIGHT} or {@code SLOWER}; otherwise empty} */
    public Optional<Cell> reply() {
        return Optional.ofNullable(reply);
    }

    /** {@return the puzzle that remains after that reply} */
    public Optional<Puzzle> next() {
        return Optional.ofNullable(next);
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Attempt that
                && verdict == that.verdict
                && Objects.equals(reply, that.reply)
                && Objects.equals(next, that.next);
    }

    @Override
    public int hashCode() {
        return Objects.hash(reply, next);
    }

    @Override
    public String toString() {
        return verdict + (reply == null ? "" : ", answered by " + reply);
    }
}
