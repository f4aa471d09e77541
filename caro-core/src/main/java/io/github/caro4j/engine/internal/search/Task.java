package io.github.caro4j.engine.internal.search;

import io.github.caro4j.Cell;
import org.jspecify.annotations.Nullable;

/**
 * What a search is asked for.
 *
 * @param lines how many moves to rank. With 0 only a move is wanted: an only move is then returned without search, and
 *     a line is not carried on to its win
 * @param only the one legal move to look at, if any
 */
public record Task(int mostDepth, int lines, @Nullable Cell only) {
    public static final Task MOVE = new Task(Integer.MAX_VALUE, 0, null);
    public static final Task VALUE = new Task(Integer.MAX_VALUE, 1, null);

    boolean needsValue() {
        return lines > 0;
    }
}
