package io.github.caro4j.opening;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.Cell;
import io.github.caro4j.Refusal;
import io.github.caro4j.RefusedException;
import io.github.caro4j.Side;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.TextKind;
import java.io.Serializable;

/**
 * One thing that a player does in a {@link SeatedGame}, such as placing a stone or choosing a colour. An action's
 * {@code toString()} is a single word, which {@link #parse} reads in this and every later release.
 *
 * @since 1.1
 */
public sealed interface SeatAction extends Serializable {
    /**
     * Places the next stone, which in an opening may have the colour of the other player. This action also picks one of
     * the offered fifth moves.
     *
     * @param cell the cell for the stone
     */
    record Place(Cell cell) implements SeatAction {
        private static final long serialVersionUID = 0;

        /**
         * Creates the action. A {@link SeatedGame} checks whether it is legal.
         *
         * @param cell the cell for the stone
         */
        public Place {
            requireNonNull(cell, "cell is null");
        }

        /** {@return the stored token, such as {@code h8}} */
        @Override
        public String toString() {
            return cell.toString();
        }

        @JsonCreator
        private static Place ofStored(String token) {
            return (Place) parse(token);
        }
    }

    /**
     * Chooses a colour when the opening allows a swap. A player who does not want to swap takes the colour that they
     * already hold.
     *
     * @param side the colour that the player holds from now on
     */
    record Take(Side side) implements SeatAction {
        private static final long serialVersionUID = 0;

        /**
         * Creates the action. A {@link SeatedGame} checks whether it is legal.
         *
         * @param side the colour that the player holds from now on
         */
        public Take {
            requireNonNull(side, "side is null");
        }

        /** {@return the stored token, such as {@code take=x}} */
        @Override
        public String toString() {
            return "take=" + Text.lower(side.name());
        }

        @JsonCreator
        private static Take ofStored(String token) {
            return (Take) parse(token);
        }
    }

    /**
     * Says how many fifth moves will be offered.
     *
     * @param offers the number of fifth moves
     */
    record Declare(int offers) implements SeatAction {
        private static final long serialVersionUID = 0;

        /** {@return the stored token, such as {@code declare=3}} */
        @Override
        public String toString() {
            return "declare=" + offers;
        }

        @JsonCreator
        private static Declare ofStored(String token) {
            return (Declare) parse(token);
        }
    }

    /**
     * Offers one cell as a possible fifth move.
     *
     * @param cell the cell for the stone
     */
    record Offer(Cell cell) implements SeatAction {
        private static final long serialVersionUID = 0;

        /**
         * Creates the action. A {@link SeatedGame} checks whether it is legal.
         *
         * @param cell the cell for the stone
         */
        public Offer {
            requireNonNull(cell, "cell is null");
        }

        /** {@return the stored token, such as {@code offer=g9}} */
        @Override
        public String toString() {
            return "offer=" + cell;
        }

        @JsonCreator
        private static Offer ofStored(String token) {
            return (Offer) parse(token);
        }
    }

    /**
     * Gives up the turn without placing a stone. Where {@link SeatedGame#withPasses passes are allowed}, a pass is
     * legal once the opening is over and the board has at least three stones.
     */
    record Pass() implements SeatAction {
        private static final long serialVersionUID = 0;

        /** {@return the stored token, {@code pass}} */
        @Override
        public String toString() {
            return "pass";
        }

        @JsonCreator
        private static Pass ofStored(String token) {
            return (Pass) parse(token);
        }
    }

    /**
     * {@return the action that a token stands for} Letter case and surrounding spaces do not matter.
     *
     * @param token such as {@code h8}, {@code take=x}, {@code declare=3}, {@code offer=g9} or {@code pass}
     * @throws RefusedException if the token has none of these forms
     */
    @JsonCreator
    static SeatAction parse(String token) {
        String word = Text.lower(Text.strip(requireNonNull(token, "token is null")));
        String value = word.substring(word.indexOf('=') + 1);
        if ((word.length() == value.length() || word.equals("offer=" + value)) && Tokens.isCell(value)) {
            return word.equals(value) ? new Place(Cell.parse(value)) : new Offer(Cell.parse(value));
        } else if (word.equals("take=x") || word.equals("take=o")) {
            return new Take(value.equals("x") ? Side.X : Side.O);
        } else if (word.matches("declare=[0-9]{1,9}")) {
            return new Declare(Integer.parseInt(value));
        } else if (word.equals("pass")) {
            return new Pass();
        }
        throw new RefusedException(
                Refusal.WRONG_ACTION,
                Text.quote(token) + " is not an action such as h8, take=x, declare=3, offer=g9 or pass"
                        + TextKind.advice(token));
    }

    /** {@return the token that {@link #parse} reads} */
    @Override
    @JsonValue
    String toString();
}
