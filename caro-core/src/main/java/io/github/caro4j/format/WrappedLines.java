package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.GAMES_UNCLEAR;

import io.github.caro4j.Cell;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;

/**
 * Warns when two lines of moves are read as two games, although they may be one game that was wrapped. If a cell is in
 * both lines, they are surely two games, and there is no warning.
 */
final class WrappedLines {
    private List<Cell> stones = List.of();
    private int line;

    /** Remembers a game that the next line might continue. */
    void ended(Draft draft, int lastLine) {
        stones = !draft.result.stated().isPresent() ? draft.stones : List.of();
        line = lastLine;
    }

    void warnIfGoingOn(List<Cell> next, int nextLine, Draft draft) {
        if (!stones.isEmpty() && Collections.disjoint(new HashSet<>(stones), next)) {
            String advice = "if they are one, join the lines or number the moves";
            draft.warn(GAMES_UNCLEAR, "lines %s were read as two games; " + advice, line + " and " + nextLine);
        }
    }
}
