package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.internal.text.Text;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How a game ended. An immutable value: outcomes are equal when winner, reason and line are. */
@SuppressWarnings("serial") // The stored text is serialised in place of the fields.
public final class Outcome implements Serializable {
    /** Why a game ended. Later releases may add constants. */
    public enum Reason {
        /** A winning run. Comes from the board alone. */
        LINE,
        /** The side to move has no legal move, which is a draw. Comes from the board alone. */
        NO_MOVES,
        /** The loser gave up. */
        RESIGNATION,
        /** Time ran out. */
        TIME,
        /** The loser broke a rule, for instance by trying a forbidden move. */
        FOUL,
        /** The players agreed on the result. */
        AGREEMENT,
        /** A referee decided, or a record gives a result and no reason. */
        ADJUDICATION,
        /**
         * Both sides passed, one after the other, which is a draw. Comes from a {@link Game} alone.
         *
         * @since 1.1
         */
        PASSES,
        /**
         * Neither side can still win, which is a draw. It is declared, as a room does, and never comes from play.
         *
         * @since 2.0
         */
        DEAD_BOARD;

        /** False for the reasons that only the play itself gives. */
        boolean isDeclared() {
            return this != LINE && this != NO_MOVES && this != PASSES;
        }
    }

    private final @Nullable Side winner;
    private final Reason reason;
    private final List<Cell> line;

    Outcome(@Nullable Side winner, Reason reason, List<Cell> line) {
        this.winner = winner;
        this.reason = requireNonNull(reason, "reason is null");
        this.line = List.copyOf(line);
    }

    /**
     * {@return a win, with no line}
     *
     * @param winner who won
     * @param reason why
     * @throws IllegalArgumentException if the reason is {@code NO_MOVES}, {@code PASSES} or {@code DEAD_BOARD}, which
     *     are always draws
     */
    public static Outcome win(Side winner, Reason reason) {
        requireNonNull(winner, "winner is null");
        if (reason == Reason.NO_MOVES || reason == Reason.PASSES || reason == Reason.DEAD_BOARD) {
            throw new IllegalArgumentException(winner + " cannot win by " + reason + ": that is a draw");
        }
        return new Outcome(winner, reason, List.of());
    }

    /**
     * {@return a draw}
     *
     * @param reason why
     * @throws IllegalArgumentException if the reason is {@code LINE}, which is always a win
     */
    public static Outcome draw(Reason reason) {
        if (reason == Reason.LINE) {
            throw new IllegalArgumentException("a game cannot be drawn by LINE: that is a win");
        }
        return new Outcome(null, reason, List.of());
    }

    /** {@return who won; empty for a draw} */
    public Optional<Side> winner() {
        return Optional.ofNullable(winner);
    }

    /** {@return why the game ended} */
    public Reason reason() {
        return reason;
    }

    /**
     * {@return the whole winning run, from its top end, or its left end if it is a row; empty unless a board gave this
     * win} Of two runs, the same one is picked however the position arose.
     */
    public List<Cell> line() {
        return line;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Outcome that
                && winner == that.winner
                && reason == that.reason
                && line.equals(that.line);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** {@return a description for people, such as {@code X wins by resignation}} The wording may change. */
    @Override
    public String toString() {
        String result = winner == null ? "draw" : winner + " wins";
        if (!line.isEmpty()) {
            return result + " with " + line.get(0) + "-" + line.get(line.size() - 1);
        }
        return result
                + (reason == Reason.NO_MOVES
                        ? " with no move left"
                        : " by " + Text.lower(reason.name()).replace('_', ' '));
    }

    /** Such as {@code draw:agreement} or {@code x:line:h8,i8,j8,k8,l8}. */
    @JsonValue
    String stored() {
        return Text.lower((winner == null ? "draw" : winner.name()) + ":" + reason.name())
                + (line.isEmpty() ? "" : line.stream().map(Cell::toString).collect(Collectors.joining(",", ":", "")));
    }

    @JsonCreator
    static Outcome ofStored(String text) {
        String[] parts = text.split(":", 3);
        for (Reason reason : Reason.values()) {
            if (parts.length > 1
                    && reason.name().equalsIgnoreCase(parts[1])
                    && (parts.length == 2 || reason == Reason.LINE)) {
                Outcome bare = parts[0].equals("draw") ? draw(reason) : win(GameText.side(parts[0]), reason);
                return parts.length == 2 ? bare : new Outcome(bare.winner, reason, Cell.parseAll(parts[2]));
            }
        }
        throw new IllegalArgumentException(Text.quote(text) + " is not an ending such as x:resignation");
    }

    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return ofStored(text);
        }
    }

    private Object writeReplace() {
        return new Stored(stored());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a Outcome is read from its stored text alone");
    }
}
