package io.github.caro4j;

/** One of the two players. There will never be more constants. */
public enum Side {
    /** Black in Gomoku and Renju. Moves first, unless a set-up position says otherwise. */
    X,
    /** White in Gomoku and Renju. */
    O;

    /** {@return the other side} */
    public Side opponent() {
        return this == X ? O : X;
    }

    /** {@return what a cell holds once this side has played there} */
    public Mark mark() {
        return this == X ? Mark.X : Mark.O;
    }

    /** The number by which the bit-level code knows this side. */
    int index() {
        return this == X ? 0 : 1;
    }

    static Side of(int index) {
        return index == 0 ? X : O;
    }
}
