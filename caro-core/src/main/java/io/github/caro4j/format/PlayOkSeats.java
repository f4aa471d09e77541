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
    private final MoveList list;
    private final Draft draft;
    private @Nullable Side choice;
    private int stonesAtChoice;

    PlayOkSeats(MoveList list, Draft draft) {
        this.list = list;
        this.draft = draft;
    }

    /** Returns true for a token that takes a turn without a stone: a choice, or dashes, which are never a pass here. */
    boolean takes(ListToken token) {
        // A single letter is not a choice. It is what is left of a move that was cut off.
        boolean chooses = token.kind() == Kind.COLOUR && !token.text().matches("[a-zA-Z]");
        if (chooses && choice != null) {
            throw UNREADABLE.error("a colour is chosen twice, the second time after %s stones", draft.stones.size());
        } else if (chooses) {
            choice = token.side();
            stonesAtChoice = draft.stones.size();
            list.firstSeatHoldsO = (list.turns() % 2 == 0) != (choice == Side.X);
        }
        return chooses || token.kind() == Kind.DASHES;
    }

    Opening opening(boolean swap2) {
        if (!swap2 && choice == null) {
            return new Opening(OpeningRule.NONE, List.of(), null);
        }
        List<SeatAction> actions = new ArrayList<>();
        int stones = choice == null ? 5 : Math.min(stonesAtChoice, 6);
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
