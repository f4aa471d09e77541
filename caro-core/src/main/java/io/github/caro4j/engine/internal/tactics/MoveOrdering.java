package io.github.caro4j.engine.internal.tactics;

/** Guesses which moves on one board are best, so that a search can try those first. */
public interface MoveOrdering {
    /** The lead in score at which a move is e times as likely to be best. */
    int SCALE = 64;

    /** Scores the empty cells that are listed from {@code start} on, for the side to move. A score fits in 15 bits. */
    void score(MoveStack moves, int start);

    /** The part of a score that comes from the shapes that a move makes and those that it takes from the opponent. */
    int ofShapes(int made, int taken);

    /** The part of a score that comes from the shapes that a move makes. */
    int ofMaking(int made);
}
