package io.github.caro4j.engine;

import io.github.caro4j.engine.internal.player.Strength;

/**
 * How well an {@link Engine} plays. Every level takes a win in one and stops the opponent's. Those below {@code MASTER}
 * are limited by nodes, so they play alike on any machine. Later releases may add constants and change the strengths.
 */
public enum Level {
    /** Does not look ahead, and overlooks a line now and then. A casual player can beat it. */
    BEGINNER(3),
    /** Looks a move or two ahead. */
    EASY(7),
    /** Finds short combinations. */
    MEDIUM(12),
    /** Finds long combinations. */
    HARD(15),
    /** Full strength for as long as it is given, and a second a move otherwise. */
    MASTER(Strength.STRONGEST);

    private final int strength;

    Level(int strength) {
        this.strength = strength;
    }

    /**
     * {@return the level's point on the dial of {@link Engine#ofStrength}} {@code MASTER} is beyond the dial, and gives
     * 20.
     *
     * @since 2.0
     */
    public int strength() {
        return strength;
    }
}
