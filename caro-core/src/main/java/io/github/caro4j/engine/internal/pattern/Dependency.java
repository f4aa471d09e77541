package io.github.caro4j.engine.internal.pattern;

import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;

/**
 * The part of a position that a restriction looks at. The smaller that part is, the more a search may assume without
 * asking the rules. A restriction that is not listed here depends on {@link #ANYTHING}, which is always safe.
 */
public enum Dependency {
    /** The restriction looks at the first two stones, and forbids nothing once there is a third. */
    FIRST_STONES,
    /** The restriction looks at X's overlines, fours and threes through the cell, as in Renju. */
    FOUL_SHAPES_OF_X,
    /** The restriction looks at either side's threes through the cell, as in Omok. */
    THREES,
    /** Nothing is known about the restriction, so any stone may allow or forbid any move. */
    ANYTHING;

    /** Returns whether any restriction of the rules has this dependency. */
    public boolean appliesTo(RuleSet rules) {
        // A stream here would make the first search in a new JVM slower, because each lambda must first be linked.
        boolean applies = false;
        for (Restriction restriction : rules.restrictions()) {
            applies |= of(restriction) == this;
        }
        return applies;
    }

    private static Dependency of(Restriction restriction) {
        if (restriction.equals(Restriction.renjuFouls())) {
            return FOUL_SHAPES_OF_X;
        }
        if (restriction.equals(Restriction.noDoubleThree())) {
            return THREES;
        }
        // Restriction.of refuses these names, so a user's restriction cannot be mistaken for one of them.
        String name = restriction.name();
        boolean away = name.startsWith("second-stone-away-") && name.matches("second-stone-away-[1-9][0-9]{0,8}");
        return away || name.equals("pro") || name.equals("long-pro") ? FIRST_STONES : ANYTHING;
    }
}
