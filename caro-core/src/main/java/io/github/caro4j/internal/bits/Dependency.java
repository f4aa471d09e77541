package io.github.caro4j.internal.bits;

/** What a restriction's answers depend on. The less that is, the more a search may assume. */
public enum Dependency {
    /** The first two stones: from the third on, it forbids nothing. */
    FIRST_STONES,
    /** X's overlines, fours and threes through the cell, as in Renju. */
    FOUL_SHAPES_OF_X,
    /** Either side's threes through the cell, as in Omok. */
    THREES,
    /** Anything: any stone may allow or forbid any move. */
    ANYTHING;

    /** Implemented by a rule set's list of restrictions, so that the engine can ask with no public method. */
    public interface Source {
        boolean dependsOn(Dependency dependency);
    }
}
