package io.github.caro4j.engine;

import io.github.caro4j.engine.internal.search.Novice;
import io.github.caro4j.engine.internal.search.SharedState;
import java.time.Duration;
import java.util.List;

/**
 * A point on the dial, or full strength. The numbers were fitted by matches between neighbours.
 *
 * @param impulse the percentage of moves that are played at sight, with no search
 * @param eye how those moves see the board
 * @param nodes the most for a search
 * @param foursPlies the longest run of fours that a search sees at its leaves
 * @param noise how far its estimates are off on purpose
 */
record Strength(int impulse, Novice.Eye eye, long nodes, int foursPlies, int noise, boolean hasNetwork) {
    static final int STRONGEST = 20;

    private static final Novice.Eye KEEN = new Novice.Eye(0, 0, 40);

    static final Strength FULL = new Strength(0, KEEN, Long.MAX_VALUE, SharedState.ALL_FOURS, 4, true);

    private static final List<Strength> DIAL = List.of(
            atSight(55, 90, 230),
            atSight(28, 78, 195),
            atSight(0, 72, 175),
            atSight(0, 33, 112),
            atSight(0, 11, 76),
            impulsive(96, 44, 5),
            impulsive(37, 44, 5),
            impulsive(11, 90, 9),
            searching(160, 11, 100),
            searching(250, 13, 85),
            searching(380, 15, 66),
            searching(820, 31, 48),
            searching(1_450, 31, 38),
            searching(2_550, 31, 29),
            withNetwork(700, 26),
            withNetwork(1_200, 18),
            withNetwork(2_650, 12),
            withNetwork(7_000, 10),
            withNetwork(25_000, 8),
            withNetwork(160_000, 4));

    private static Strength atSight(int slips, int blindness, int whim) {
        return new Strength(100, new Novice.Eye(slips, blindness, whim), 1, 3, 0, false);
    }

    private static Strength impulsive(int impulse, int nodes, int foursPlies) {
        return new Strength(impulse, KEEN, nodes, foursPlies, 100, false);
    }

    private static Strength searching(int nodes, int foursPlies, int noise) {
        return new Strength(0, KEEN, nodes, foursPlies, noise, false);
    }

    private static Strength withNetwork(int nodes, int noise) {
        return new Strength(0, KEEN, nodes, SharedState.ALL_FOURS, noise, true);
    }

    static Strength of(int strength) {
        if (strength < 1 || strength > STRONGEST) {
            throw new IllegalArgumentException("a strength is from 1 to " + STRONGEST + ", not " + strength);
        }
        return DIAL.get(strength - 1);
    }

    /** For the table: about a hundred bytes a node. */
    long memory() {
        return nodes >= 1 << 18 ? 32 << 20 : Math.max(1 << 10, 128 * nodes);
    }

    Limits ownLimits() {
        return equals(FULL) ? Limits.ofTime(Duration.ofSeconds(1)) : Limits.ofNodes(nodes);
    }
}
