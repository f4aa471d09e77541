package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.UNREADABLE;

import io.github.caro4j.Side;
import io.github.caro4j.format.ListToken.Kind;
import io.github.caro4j.format.internal.tree.Opening;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out which seat holds which colour in a game from PlayOK. The tokens of its move list alternate between the
 * seats. The word "black" or "white" is the colour that the seat on turn chooses in the Swap2 opening.
 */
final class PlayOkSeats {
    /** Swap2 has three stones, and perhaps two more, before a colour is chosen. */
    private static final int MOST_STONES_OF_SWAP2 = 5;

    private final MoveList list;
    private final Draft draft;
    private @Nullable Side choice;
    private int stonesAtChoice;

    PlayOkSeats(MoveList list, Draft draft) {
        this.list = list;
        this.draft = draft;
    }

    /**
     * Returns whether the token uses up a seat's turn without placing a stone. A choice of colour does that, and this
     * method notes the choice. So do the dashes that PlayOK writes when a seat has nothing to do; they are not a pass.
     */
    boolean readsAsTurn(ListToken token) {
        // A single letter is not a choice. It is what is left of a move that was cut off.
        boolean chooses = token.kind() == Kind.COLOUR && !token.text().matches("[a-zA-Z]");
        if (chooses && choice != null) {
            throw UNREADABLE.error("a colour is chosen twice, the second time after %s stones", draft.stones.size());
        } else if (chooses) {
            choice = token.side();
            stonesAtChoice = draft.stones.size();
            boolean firstSeatChooses = list.turns() % 2 == 0;
            list.firstSeatHoldsO = firstSeatChooses == (choice == Side.O);
        }
        return chooses || token.kind() == Kind.DASHES;
    }

    Opening opening(boolean swap2) {
        if (!swap2 && choice == null) {
            return new Opening(OpeningRule.NONE, List.of(), null);
        }
        List<SeatAction> actions = new ArrayList<>();
        // If the choice comes too late, one stone too many is enough for Opening.fits to refuse the opening.
        int stones = choice == null ? MOST_STONES_OF_SWAP2 : Math.min(stonesAtChoice, MOST_STONES_OF_SWAP2 + 1);
        draft.stones.stream().limit(stones).forEach(cell -> actions.add(new SeatAction.Place(cell)));
        if (choice != null) {
            actions.add(new SeatAction.Take(choice));
        }
        return new Opening(OpeningRule.SWAP2, actions, null);
    }

    /** Stores a value of each seat, such as its name, under the tag of the colour that the seat holds. */
    void name(String ofFirst, String ofSecond, String keyOfX, String keyOfO) {
        draft.tagIfGiven(keyOfX, list.firstSeatHoldsO ? ofSecond : ofFirst);
        draft.tagIfGiven(keyOfO, list.firstSeatHoldsO ? ofFirst : ofSecond);
    }
}
