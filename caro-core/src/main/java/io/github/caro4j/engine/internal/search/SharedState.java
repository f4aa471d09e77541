package io.github.caro4j.engine.internal.search;

/**
 * What the threads of one search have in common.
 *
 * @param salt keeps the table's entries for different games apart, and seeds the noise
 * @param noise the most by which estimates and ordering scores are off on purpose, which varies the games
 * @param foursPlies the longest win by fours that is looked for at a leaf
 */
public record SharedState(
        TranspositionTable table,
        CurrentlySearching currentlySearching,
        SearchParams params,
        long salt,
        int noise,
        int foursPlies) {
    public static final int ALL_FOURS = 31;
}
