package io.github.caro4j.engine.internal.search;

import java.util.function.ToIntFunction;

/** A setting for each {@link Knob}. Immutable. */
@SuppressWarnings("EnumOrdinal") // The array is as private as an EnumMap's, and faster.
public final class Tuning {
    private final int[] settings = new int[Knob.values().length];

    public Tuning(ToIntFunction<Knob> setting) {
        for (Knob knob : Knob.values()) {
            settings[knob.ordinal()] = setting.applyAsInt(knob);
        }
    }

    public static Tuning fitted() {
        return new Tuning(knob -> knob.fitted);
    }

    int of(Knob knob) {
        return settings[knob.ordinal()];
    }

    /** The base, and a step for each ply of the depth. */
    int of(Knob base, Knob step, int depth) {
        return of(base) + of(step) * Math.max(0, depth) / Search.PLY;
    }
}
