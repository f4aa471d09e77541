package io.github.caro4j.engine.internal.search;

import io.github.caro4j.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Describes what a search should find.
 *
 * @param lines the number of moves to rank. The value 0 asks for a move without its value, so a forced move is returned
 *     without a search, and a winning line is not completed
 * @param only the one legal move to rate, or null to choose among all moves
 */
public record Task(int mostDepth, int lines, @Nullable Cell only) {
    public static final Task MOVE = new Task(Integer.MAX_VALUE, 0, null);
    public static final Task VALUE = new Task(Integer.MAX_VALUE, 1, null);

    boolean needsValue() {
        return lines > 0;
    }
}
