package io.github.caro4j.engine.internal;

import java.util.Collections;
import java.util.List;

/**
 * A random number generator that gives the same numbers on every platform. The JDK's generators give other numbers when
 * they are compiled for a browser.
 */
public final class Dice {
    private long state;

    public Dice(long seed) {
        state = Mixer.mix(seed);
    }

    /** Returns a number from 0 to {@code bound - 1}. */
    public int roll(int bound) {
        return (int) ((Mixer.mix(state++) >>> 33) % bound);
    }

    /** Returns true with the given chance, in percent. */
    public boolean comesUp(int percent) {
        return roll(100) < percent;
    }

    public void shuffle(List<?> items) {
        for (int i = items.size() - 1; i > 0; i--) {
            Collections.swap(items, i, roll(i + 1));
        }
    }
}
