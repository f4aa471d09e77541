package io.github.caro4j.gomocup.internal.brain;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A position as the protocol describes it. Each stone is the brain's own or the opponent's, and has no colour. The
 * stones are kept in the order in which they were added.
 */
final class Stones {
    /** For each occupied cell, whether the stone is the brain's own. */
    final Map<Cell, Boolean> isOwn = new LinkedHashMap<>();

    List<Cell> cells() {
        return new ArrayList<>(isOwn.keySet());
    }

    Stones copy() {
        Stones copy = new Stones();
        copy.isOwn.putAll(isOwn);
        return copy;
    }

    /** Returns a copy in which the brain's stones and the opponent's are exchanged. */
    Stones exchanged() {
        Stones exchanged = copy();
        exchanged.isOwn.replaceAll((cell, own) -> !own);
        return exchanged;
    }

    /**
     * Returns a board with the brain to move. The brain is O if it has fewer stones than the opponent, and otherwise X.
     */
    Board on(Board empty) {
        Side side = 2 * Collections.frequency(isOwn.values(), true) < isOwn.size() ? Side.O : Side.X;
        Board.Builder builder = empty.toBuilder();
        isOwn.forEach((cell, own) -> builder.put(cell, (own ? side : side.opponent()).mark()));
        return builder.sideToMove(side).build();
    }
}
