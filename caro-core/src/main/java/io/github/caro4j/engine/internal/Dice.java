package io.github.caro4j.engine.internal;

import java.util.Collections;
import java.util.List;

/** Random numbers that are the same on every platform. Those of the JDK's classes differ in a browser. */
public final class Dice {
    private long state;

    public Dice(long seed) {
        state = Mixer.mix(seed);
    }

    /** From 0 to one less than the bound. */
    public int roll(int bound) {
        return (int) ((Mixer.mix(state++) >>> 33) % bound);
    }

    public boolean comesUp(int percent) {
        return roll(100) < percent;
    }

    public void shuffle(List<?> items) {
        for (int i = items.size() - 1; i > 0; i--) {
            Collections.swap(items, i, roll(i + 1));
        }
    }
}
