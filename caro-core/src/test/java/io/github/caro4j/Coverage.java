package io.github.caro4j;

import net.jqwik.api.statistics.Statistics;

/** Keeps a property from passing because its interesting case has stopped arising. */
public final class Coverage {
    private Coverage() {}

    /** Returns the condition, and fails the property unless that was true at least so many times in all its tries. */
    public static boolean atLeast(int times, String what, boolean condition) {
        Statistics.label(what)
                .collect(condition)
                .coverage(cases -> cases.check(true).count(count -> count >= times));
        return condition;
    }
}
