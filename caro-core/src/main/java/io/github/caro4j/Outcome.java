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

/**
 * How a game ended: who won, if anybody did, and why. This class is an immutable value. Two outcomes are equal when
 * they have the same winner, reason and line.
 *
 * <p>The reasons {@code LINE}, {@code NO_MOVES} and {@code PASSES} follow from the moves. All other reasons are
 * <em>declared</em>: a player, a referee or a clock decides them, and your program passes the outcome to
 * {@link Game#end}.
 */
@SuppressWarnings("serial") // Serialization writes the Stored record, and never the fields.
public final class Outcome implements Serializable {
    /** Why a game ended. Later releases may add constants. */
    public enum Reason {
        /** The winner made a winning run. This reason cannot be declared. */
        LINE,
        /** The side to move has no legal move, so the game is a draw. This reason cannot be declared. */
        NO_MOVES,
        /** The loser gave up. */
        RESIGNATION,
        /** A player ran out of time. */
        TIME,
        /** The loser broke a rule, for instance by trying a forbidden move. */
        FOUL,
        /** The players agreed on the result. */
        AGREEMENT,
        /** A referee decided the result, or a game record gives a result without a reason. */
        ADJUDICATION,
        /**
         * Both sides passed, one after the other, so the game is a draw. This reason cannot be declared.
         *
         * @since 1.1
         */
        PASSES,
        /**
         * Neither side can still make a winning run, so the game is a draw. A room declares this ending by itself, but
         * a plain {@link Game} does not.
         *
         * @since 2.0
         */
        DEAD_BOARD,
        /**
         * The game was called off before it had really begun. It has no winner, but it is <em>not</em> a draw, so it
         * should count in no score or rating.
         *
         * @since 3.0
         */
        ABORTED;

        /** Returns false for the reasons that follow from the moves, and true for those that somebody declares. */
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
     * {@return a win for one side} Its {@link #line()} is empty.
     *
     * @param winner the side that won
     * @param reason why that side won
     * @throws IllegalArgumentException if the reason is {@code NO_MOVES}, {@code PASSES}, {@code DEAD_BOARD} or
     *     {@code ABORTED}, which never have a winner
     */
    public static Outcome win(Side winner, Reason reason) {
        requireNonNull(winner, "winner is null");
        if (reason == Reason.NO_MOVES
                || reason == Reason.PASSES
                || reason == Reason.DEAD_BOARD
                || reason == Reason.ABORTED) {
            throw new IllegalArgumentException(winner + " cannot win by " + reason + ": that ending has no winner");
        }
        return new Outcome(winner, reason, List.of());
    }

    /**
     * {@return an outcome with no winner} It is a draw, unless the reason is {@link Reason#ABORTED}.
     *
     * @param reason why the game ended
     * @throws IllegalArgumentException if the reason is {@code LINE}, which is always a win
     */
    public static Outcome draw(Reason reason) {
        if (reason == Reason.LINE) {
            throw new IllegalArgumentException("a game cannot be drawn by LINE: that is a win");
        }
        return new Outcome(null, reason, List.of());
    }

    /**
     * {@return the side that won, or empty if nobody won} A game with no winner was drawn, unless its reason is
     * {@link Reason#ABORTED}.
     */
    public Optional<Side> winner() {
        return Optional.ofNullable(winner);
    }

    /** {@return why the game ended} */
    public Reason reason() {
        return reason;
    }

    /**
     * {@return the cells of the winning run} The list starts at the top end of the run, or at the left end of a
     * horizontal run. It is empty unless this outcome is a win that a board reported. If a position has several winning
     * runs, the choice among them depends only on the position, and not on the order of the moves.
     */
    public List<Cell> line() {
        return line;
    }

    @Override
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
        if (reason == Reason.ABORTED) {
            return "aborted";
        } else if (!line.isEmpty()) {
            return result + " with " + line.get(0) + "-" + line.get(line.size() - 1);
        }
        return result
                + (reason == Reason.NO_MOVES
                        ? " with no move left"
                        : " by " + Text.lower(reason.name()).replace('_', ' '));
    }

    /**
     * Returns the stored text, such as {@code draw:agreement}, {@code none:aborted} or {@code x:line:h8,i8,j8,k8,l8}.
     */
    @JsonValue
    String stored() {
        return Text.lower((winner == null ? wordForNoWinner(reason) : winner.name()) + ":" + reason.name())
                + (line.isEmpty() ? "" : line.stream().map(Cell::toString).collect(Collectors.joining(",", ":", "")));
    }

    private static String wordForNoWinner(Reason reason) {
        return reason == Reason.ABORTED ? "none" : "draw";
    }

    @JsonCreator
    static Outcome ofStored(String text) {
        String[] parts = text.split(":", 3);
        for (Reason reason : Reason.values()) {
            if (parts.length > 1
                    && reason.name().equalsIgnoreCase(parts[1])
                    && (parts.length == 2 || reason == Reason.LINE)) {
                Outcome bare =
                        parts[0].equals(wordForNoWinner(reason)) ? draw(reason) : win(GameText.side(parts[0]), reason);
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
        throw new InvalidObjectException("an Outcome is read from its stored text alone");
    }
}
