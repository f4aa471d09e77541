package io.github.caro4j.study;

import io.github.caro4j.Cell;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Puzzle}'s answer to a player's move. This is an immutable value.
 *
 * @since 2.0
 */
public final class Attempt {
    /** Says whether a move solves the puzzle. Later releases may add constants. */
    public enum Verdict {
        /** The move wins at once, so the puzzle is solved. */
        SOLVED,
        /** The move wins by fours as fast as the solution does. It need not be the solution's own move. */
        RIGHT,
        /** The move wins by fours, but the win takes longer than the solution. */
        SLOWER,
        /** It is proved that the move does not win by fours, and no other win as fast as the solution was found. */
        WRONG,
        /**
         * The move does not win by fours, but it is proved to win by other threats at least as fast as the solution.
         * The attempt has no reply and no next puzzle.
         *
         * @since 3.0
         */
        OTHER_WIN
    }

    /** The fields are in a private record, which supplies equals and hashCode but no public constructor. */
    private record Fields(
            Verdict verdict, @Nullable Cell reply, @Nullable Puzzle next) {}

    private final Fields fields;

    Attempt(Verdict verdict, @Nullable Cell reply, @Nullable Puzzle next) {
        fields = new Fields(verdict, reply, next);
    }

    /** {@return whether the move wins} */
    public Verdict verdict() {
        return fields.verdict;
    }

    /**
     * {@return the defender's most stubborn reply} There is a reply only if the verdict is {@code RIGHT} or
     * {@code SLOWER}.
     */
    public Optional<Cell> reply() {
        return Optional.ofNullable(fields.reply);
    }

    /** {@return the puzzle that remains after the {@link #reply}, if there is a reply} */
    public Optional<Puzzle> next() {
        return Optional.ofNullable(fields.next);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Attempt that && fields.equals(that.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }

    @Override
    public String toString() {
        return verdict() + reply().map(reply -> ", answered by " + reply).orElse("");
    }
}
