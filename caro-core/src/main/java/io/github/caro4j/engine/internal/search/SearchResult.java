package io.github.caro4j.engine.internal.search;

import io.github.caro4j.Cell;
import java.util.List;

/**
 * A move that a search has rated.
 *
 * @param line the move, followed by the best play that the search found for both sides
 * @param value the move's value for the side that plays it, on the scale of {@link Values}
 */
public record SearchResult(List<Cell> line, int value, int depth, long nodes) {}
