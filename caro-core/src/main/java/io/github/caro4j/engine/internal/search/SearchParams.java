package io.github.caro4j.engine.internal.search;

import java.util.function.ToIntFunction;

/** Holds a value for each {@link SearchParam}. It is immutable. */
@SuppressWarnings("EnumOrdinal") // The array is as private as an EnumMap's, and faster.
public final class SearchParams {
    private final int[] settings = new int[SearchParam.values().length];

    public SearchParams(ToIntFunction<SearchParam> setting) {
        for (SearchParam param : SearchParam.values()) {
            settings[param.ordinal()] = setting.applyAsInt(param);
        }
    }

    public static SearchParams fitted() {
        return new SearchParams(param -> param.fitted);
    }

    int of(SearchParam param) {
        return settings[param.ordinal()];
    }

    /** Returns the base, plus the step once for each ply of the depth. */
    int of(SearchParam base, SearchParam step, int depth) {
        return of(base) + of(step) * Math.max(0, depth) / Search.PLY;
    }
}
