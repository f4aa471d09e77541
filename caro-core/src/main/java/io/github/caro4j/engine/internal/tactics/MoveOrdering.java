package io.github.caro4j.engine.internal.tactics;

/** Guesses which moves are best, so that a search can try those first. The literature also calls this a policy. */
public interface MoveOrdering {
    /** A move whose score is this much higher than another's is e (about 2.7) times as likely to be best. */
    int SCALE = 64;

    /** Sets the score of each move from the index {@code start} on, for the side to move. A score fits in 15 bits. */
    void score(MoveStack moves, int start);

    /**
     * Returns the part of a score that depends on shapes alone: those that the move makes, and those that the opponent
     * would make on the same cell.
     */
    int ofShapes(int made, int taken);

    /** Returns the part of a score that depends on the shapes that the move makes. */
    int ofMaking(int made);
}
