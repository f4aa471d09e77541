package io.github.caro4j.format.internal.playok;

import io.github.caro4j.Side;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.ListToken;
import io.github.caro4j.format.internal.io.MoveList;
import io.github.caro4j.format.internal.tree.Opening;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows who holds which colour in a game of PlayOK, where the turns alternate between seats. */
final class Seats {
    private final MoveList list;
    private final Draft draft;
    private @Nullable Side choice;
    private int stonesAtChoice;
    private boolean firstHoldsX = true;

    Seats(MoveList list, Draft draft) {
        this.list = list;
        this.draft = draft;
    }

    /** A colour is the choice of the seat on turn, and dashes are a filler, never a pass. */
    boolean takes(ListToken token) {
        // A letter alone is what is left of a move that was cut off.
        boolean chooses = token.kind() == ListToken.Kind.COLOUR && !token.text().matches("[a-zA-Z]");
        if (chooses) {
            if (choice != null) {
                throw Flaw.UNREADABLE.damage(
                        "a colour is chosen twice, the second time after %s stones", draft.stones.size());
            }
            choice = token.side();
            stonesAtChoice = draft.stones.size();
            firstHoldsX = (list.turns() % 2 == 0) == (choice == Side.X);
            if (!firstHoldsX) {
                list.swapScores();
            }
        }
        return chooses || token.kind() == ListToken.Kind.DASHES;
    }

    Opening opening(boolean swap2) {
        if (!swap2 && choice == null) {
            return new Opening(OpeningRule.NONE, List.of(), null);
        }
        List<SeatAction> actions = new ArrayList<>();
        draft.stones.stream()
                .limit(choice == null ? 5 : Math.min(stonesAtChoice, 6))
                .forEach(cell -> actions.add(new SeatAction.Place(cell)));
        if (choice != null) {
            actions.add(new SeatAction.Take(choice));
        }
        return new Opening(OpeningRule.SWAP2, actions, null);
    }

    void name(String ofFirst, String ofSecond, String keyOfX, String keyOfO) {
        draft.tagIfGiven(keyOfX, firstHoldsX ? ofFirst : ofSecond);
        draft.tagIfGiven(keyOfO, firstHoldsX ? ofSecond : ofFirst);
    }
}
