package io.github.caro4j;

/** The owner of a stone: X or O. This enum will never gain more constants. */
public enum Side {
    /** The side that is Black in Gomoku and Renju. X moves first, unless a start position says otherwise. */
    X,
    /** The side that is White in Gomoku and Renju. */
    O;

    /** {@return the other side} */
    public Side opponent() {
        return this == X ? O : X;
    }

    /** {@return what a cell holds once this side has played there} */
    public Mark mark() {
        return this == X ? Mark.X : Mark.O;
    }

    /** Returns 0 for X and 1 for O. The code in {@code internal.bits} uses these numbers for the sides. */
    int index() {
        return this == X ? 0 : 1;
    }

    static Side of(int index) {
        return index == 0 ? X : O;
    }
}
