package io.github.caro4j.engine.internal.search;

/**
 * What the threads of one search have in common.
 *
 * @param salt keeps the table's entries for different games apart, and seeds the noise
 * @param noise the most by which estimates and ordering scores are off on purpose, which varies the games
 */
public record SharedState(
        TranspositionTable table, CurrentlySearching currentlySearching, SearchParams params, long salt, int noise) {}
