package io.github.caro4j.engine.internal.player;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.search.Novice;
import io.github.caro4j.engine.internal.search.SharedState;
import java.util.List;

/**
 * The settings behind one of the twenty strengths, or behind full strength. The numbers were tuned by matches, so that
 * each strength scores about 70% against the strength below it.
 *
 * @param percentUnsearched the percentage of moves that a {@link Novice} chooses, with no search
 * @param errors the mistakes that the novice makes in those moves
 * @param nodes the node limit of one search
 * @param foursPlies the length, in plies, of the longest win by fours that the search looks for at a leaf
 * @param noise the largest random error that is added to an evaluation, which weakens the play and varies the games
 * @param hasNetwork whether the neural network corrects the linear evaluation
 */
public record Strength(
        int percentUnsearched, Novice.Errors errors, long nodes, int foursPlies, int noise, boolean hasNetwork) {
    public static final int STRONGEST = 20;

    private static final Novice.Errors FEW_ERRORS = new Novice.Errors(0, 0, 40);

    /** The strength of {@code MASTER}, which has no node limit of its own. */
    public static final Strength FULL = withNetwork(Long.MAX_VALUE, 4);

    private static final List<Strength> ALL = List.of(
            neverSearching(new Novice.Errors(55, 90, 230)),
            neverSearching(new Novice.Errors(28, 78, 195)),
            neverSearching(new Novice.Errors(0, 72, 175)),
            neverSearching(new Novice.Errors(0, 33, 112)),
            neverSearching(new Novice.Errors(0, 11, 76)),
            linear(96, 49, 5, 100),
            linear(37, 49, 5, 100),
            linear(11, 90, 9, 100),
            linear(0, 160, 11, 100),
            linear(0, 250, 13, 85),
            linear(0, 380, 15, 66),
            linear(0, 820, 31, 48),
            linear(0, 1_450, 31, 38),
            linear(0, 2_550, 31, 29),
            withNetwork(490, 26),
            withNetwork(850, 18),
            withNetwork(1_750, 12),
            withNetwork(4_600, 10),
            withNetwork(16_000, 8),
            withNetwork(105_000, 4));

    private static Strength neverSearching(Novice.Errors errors) {
        return new Strength(100, errors, 1, 3, 0, false);
    }

    private static Strength linear(int percentUnsearched, int nodes, int foursPlies, int noise) {
        return new Strength(percentUnsearched, FEW_ERRORS, nodes, foursPlies, noise, false);
    }

    private static Strength withNetwork(long nodes, int noise) {
        return new Strength(0, FEW_ERRORS, nodes, SharedState.ALL_FOURS, noise, true);
    }

    public static Strength of(int strength) {
        if (strength < 1 || strength > STRONGEST) {
            throw new IllegalArgumentException("a strength is from 1 to " + STRONGEST + ", not " + strength);
        }
        return ALL.get(strength - 1);
    }

    public boolean isFull() {
        return nodes == Long.MAX_VALUE;
    }

    /**
     * Returns the node limit of a move in this position. The linear evaluation needs about nine times as many nodes as
     * the network, so a strength gets more of them where its network cannot play. A cap keeps strength 20 quick.
     */
    public long nodesIn(Board board) {
        requireNonNull(board, "board is null");
        return hasNetwork && !isFull() && !Evaluators.suitsNetwork(board) ? Math.min(9 * nodes, nodes + 50_000) : nodes;
    }

    /** Returns the default size of the transposition table in bytes: 128 for each node, from 1 KiB to 32 MiB. */
    public long memory() {
        return nodes >= 1 << 18 ? 32 << 20 : Math.max(1 << 10, 128 * nodes);
    }
}
