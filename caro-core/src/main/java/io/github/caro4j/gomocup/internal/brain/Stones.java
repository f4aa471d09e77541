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
 * A position as the protocol has it: own stones and the opponent's, with no colours. They are kept in the order given.
 */
final class Stones {
    private final Map<Cell, Boolean> isOwn = new LinkedHashMap<>();

    /** False if the cell is taken. */
    boolean add(Cell cell, boolean own) {
        return isOwn.putIfAbsent(cell, own) == null;
    }

    boolean remove(Cell cell) {
        return isOwn.remove(cell) != null;
    }

    List<Cell> cells() {
        return new ArrayList<>(isOwn.keySet());
    }

    Stones copy() {
        Stones copy = new Stones();
        copy.isOwn.putAll(isOwn);
        return copy;
    }

    /** A copy in which the players have changed places. */
    Stones exchanged() {
        Stones exchanged = copy();
        exchanged.isOwn.replaceAll((cell, own) -> !own);
        return exchanged;
    }

    /** With the own side to move, which is O if it has fewer stones. */
    Board on(Board empty) {
        Side side = 2 * Collections.frequency(isOwn.values(), true) < isOwn.size() ? Side.O : Side.X;
        Board.Builder builder = empty.toBuilder();
        isOwn.forEach((cell, own) -> builder.put(cell, (own ? side : side.opponent()).mark()));
        return builder.sideToMove(side).build();
    }
}
