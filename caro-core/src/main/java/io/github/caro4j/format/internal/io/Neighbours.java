package io.github.caro4j.format.internal.io;

import io.github.caro4j.Cell;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;

/** Bare moves on two lines may be two games, or one that was wrapped. Only a cell that is in both shows which. */
public final class Neighbours {
    private List<Cell> stones = List.of();
    private int line;

    /** Notes a game that a later line could go on. */
    public void ended(Draft draft, int lastLine) {
        stones = !draft.result.stated().isPresent() ? draft.stones : List.of();
        line = lastLine;
    }

    public void warnIfGoingOn(List<Cell> next, int nextLine, Draft draft) {
        if (!stones.isEmpty() && Collections.disjoint(new HashSet<>(stones), next)) {
            draft.warn(
                    Flaw.GAMES_UNCLEAR,
                    "lines %s were read as two games; if they are one, join the lines or number the moves",
                    line + " and " + nextLine);
        }
    }
}
