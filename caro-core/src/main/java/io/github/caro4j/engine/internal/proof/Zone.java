package io.github.caro4j.engine.internal.proof;

import io.github.caro4j.engine.internal.pattern.Geometry;
import java.util.Arrays;

/** The cells on which one more stone of the defender might spoil a win by fours. Every other move loses to that win. */
final class Zone {
    private final long[] cells;

    Zone(Geometry geometry) {
        cells = new long[geometry.size / Long.SIZE + 1];
    }

    void clear() {
        Arrays.fill(cells, 0);
    }

    void add(int cell) {
        cells[cell >>> 6] |= 1L << cell;
    }

    void addEverything() {
        Arrays.fill(cells, -1L);
    }

    boolean contains(int cell) {
        return (cells[cell >>> 6] & (1L << cell)) != 0;
    }
}
