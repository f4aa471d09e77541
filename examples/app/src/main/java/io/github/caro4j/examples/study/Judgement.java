package io.github.caro4j.examples.study;

import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Analysis;

/**
 * What the engine makes of one move of a game.
 *
 * @param number the move's, from 1, with passes counted
 * @param best no worse than the move that was played, and the same if that was the best
 */
public record Judgement(int number, Move move, Analysis best, Analysis played) {
    /** How bad a move is, by the winning chance that it gives away. */
    public enum Grade {
        GOOD(0),
        INACCURACY(0.1),
        MISTAKE(0.2),
        BLUNDER(0.35);

        private final double leastLoss;

        Grade(double leastLoss) {
            this.leastLoss = leastLoss;
        }
    }

    /** In the mover's winning chance, from 0 to 1. */
    public double loss() {
        return best.score().winChance() - played.score().winChance();
    }

    public Grade grade() {
        Grade grade = Grade.GOOD;
        for (Grade worse : Grade.values()) {
            grade = loss() >= worse.leastLoss ? worse : grade;
        }
        return grade;
    }

    /** Whether the mover had a forced win, and none was found after the move. */
    public boolean missedWin() {
        return best.score().winChance() == 1 && played.score().winChance() < 1;
    }

    public boolean isWorthALook() {
        return grade() != Grade.GOOD || missedWin();
    }

    /** After the move. */
    public double chanceOfX() {
        return move.side() == Side.X
                ? played.score().winChance()
                : 1 - played.score().winChance();
    }
}
