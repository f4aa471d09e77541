package io.github.caro4j.engine;

import java.time.Duration;

/**
 * How well an {@link Engine} plays. Every level takes a win in one and stops the opponent's. Those below {@code MASTER}
 * are limited by nodes, so they play alike on any machine. Later releases may add constants and change the strengths.
 */
public enum Level {
    /** Does not look ahead, and overlooks a line now and then. A casual player can beat it. */
    BEGINNER(1, 60, 1 << 10),
    /** Looks a move or two ahead. */
    EASY(150, 150, 1 << 14),
    /** Finds short combinations. */
    MEDIUM(900, 50, 1 << 17),
    /** Finds long combinations. */
    HARD(10_000, 15, 1 << 20),
    /** Full strength for as long as it is given, and a second a move otherwise. */
    MASTER(Long.MAX_VALUE, 4, 32 << 20);

    final long nodes;
    final int noise;
    final long memory;

    Level(long nodes, int noise, long memory) {
        this.nodes = nodes;
        this.noise = noise;
        this.memory = memory;
    }

    Limits ownLimits() {
        return this == MASTER ? Limits.ofTime(Duration.ofSeconds(1)) : Limits.ofNodes(nodes);
    }
}
