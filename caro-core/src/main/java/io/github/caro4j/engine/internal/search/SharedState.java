package io.github.caro4j.engine.internal.search;

/**
 * The tables and settings that all the threads of one search share.
 *
 * @param salt is XORed into every key of the transposition table, which keeps the entries of different games apart. It
 *     also seeds the noise
 * @param noise the largest random error that is added to evaluations and to the root's ordering scores, so that games
 *     vary
 * @param foursPlies the longest win by fours to look for at a leaf, in plies
 */
public record SharedState(
        TranspositionTable table,
        CorrectionHistory corrections,
        CurrentlySearching currentlySearching,
        SearchParams params,
        long salt,
        int noise,
        int foursPlies) {

    /**
     * The value of {@code foursPlies} for an engine that is not weakened. At the root, such an engine looks for wins of
     * any length.
     */
    public static final int ALL_FOURS = 31;
}
