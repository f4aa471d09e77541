package io.github.caro4j.engine.internal.search;

import io.github.caro4j.Cell;
import java.util.List;

/**
 * What a search holds to be best so far.
 *
 * @param line legal moves, at least one
 * @param value on the scale of {@link Values}
 */
public record SearchResult(List<Cell> line, int value, int depth, long nodes) {}
