package io.github.caro4j.engine;

import io.github.caro4j.engine.internal.player.Strength;

/**
 * How well an {@link Engine} plays. Every level takes a win in one move, and blocks the opponent's win in one move. The
 * levels below {@code MASTER} are limited by nodes, so they play the same on every machine. Later releases may add
 * levels, and may change the strength of a level.
 */
public enum Level {
    /** This level does not look ahead, and sometimes overlooks a line. A casual player can beat it. */
    BEGINNER(3),
    /** This level looks one or two moves ahead. */
    EASY(7),
    /** This level finds short combinations. */
    MEDIUM(12),
    /** This level finds long combinations. */
    HARD(15),
    /**
     * This level plays at full strength. It thinks for as long as its limits allow, or for one second if it is given no
     * limits.
     */
    MASTER(Strength.STRONGEST);

    private final int strength;

    Level(int strength) {
        this.strength = strength;
    }

    /**
     * {@return the level's number for {@link Engine#ofStrength}} {@code MASTER} is stronger than all twenty strengths,
     * and returns 20.
     *
     * @since 2.0
     */
    public int strength() {
        return strength;
    }
}
