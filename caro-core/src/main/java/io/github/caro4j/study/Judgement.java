package io.github.caro4j.study;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Score;
import io.github.caro4j.engine.Threats;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Review}'s judgement of one move. This is an immutable value.
 *
 * @since 2.0
 */
public final class Judgement {
    // The least loss of winning chance for each grade.
    private static final double INACCURACY = 0.1;
    private static final double MISTAKE = 0.2;
    private static final double BLUNDER = 0.35;

    /** A win in this many plies is easy to see, so it counts as missed even if the position stays very good. */
    private static final int PLAIN_WIN_PLIES = 5;

    /** A loss of this many evaluation points, near an even position, lowers a move's accuracy by a factor of e. */
    private static final double POINTS_PER_FACTOR = 120;

    /** Points count for less and less beyond a lead of this size. See {@link #compressed}. */
    private static final double CLEAR_LEAD = 400;

    /** All leads from this size on count the same as a forced win. */
    private static final double DECISIVE_LEAD = 2_000;

    private final int ply;
    private final Explanation explanation;
    private final Analysis best;
    private final Score played;

    /** The length of the mover's forced win after the move that was played, or 0 if no such win is known. */
    private final int pliesToWin;

    Judgement(int ply, Explanation explanation, Analysis best, Score played, int pliesToWin) {
        this.ply = ply;
        this.explanation = explanation;
        this.best = best;
        this.played = played;
        this.pliesToWin = pliesToWin;
    }

    /** Returns the length of the mover's forced win, or 0 if the score is not a win for the mover. */
    static int pliesToWin(Score score) {
        return score.points() > 0 ? score.plies().orElse(0) : 0;
    }

    /** {@return the number of the move in the game} The first move is number 1, and passes are counted. */
    public int ply() {
        return ply;
    }

    /** {@return the move that was played} */
    public Move move() {
        return new Move(explanation.side(), explanation.cell());
    }

    /**
     * {@return what the move that was played does: the threats that it makes, stops and ignores}
     *
     * @since 3.0
     */
    public Explanation explanation() {
        return explanation;
    }

    /**
     * {@return how bad the move is} A missed win is at least an {@code INACCURACY}. A move that
     * {@linkplain Explanation#ignored ignores a threat} is at least a {@code MISTAKE}, even if the game was already
     * lost.
     */
    public Grade grade() {
        double loss = before() - after();
        if (loss >= MISTAKE || ignoresThreat()) {
            return loss >= BLUNDER ? Grade.BLUNDER : Grade.MISTAKE;
        }
        return loss >= INACCURACY || missedWin() ? Grade.INACCURACY : Grade.GOOD;
    }

    private boolean ignoresThreat() {
        return !explanation.ignored().isEmpty();
    }

    /** {@return the mover's winning chance with the best move, from 0 to 1} */
    public double before() {
        return Math.max(after(), best.score().winChance());
    }

    /** {@return the mover's winning chance with the move that was played} It is never above {@link #before}. */
    public double after() {
        return pliesToWin > 0 ? 1 : played.winChance();
    }

    /**
     * {@return a better move, followed by the expected play of both sides} The list is empty if no better move was
     * found. It is never empty for a grade other than {@code GOOD}.
     */
    public List<Cell> betterLine() {
        Board board = explanation.board();
        // In a lost position the search may ignore the threat too. A learner should still be shown how to stop it.
        if (ignoresThreat() && !Explanation.of(board, best.bestMove()).ignored().isEmpty()) {
            return List.of(Threats.of(board).defences().get(0));
        }
        return before() > after() || grade() != Grade.GOOD ? best.line() : List.of();
    }

    /**
     * {@return whether the mover had a forced win and gave it up} That is only said if a second, longer search still
     * finds no win after the move. Giving up a long win does not count if the winning chance stays above 90%. Not
     * playing a move that wins at once always counts.
     */
    public boolean missedWin() {
        int shortest = pliesToWin(best.score());
        return shortest == 1
                ? pliesToWin != 1
                : shortest > 0 && pliesToWin == 0 && (shortest <= PLAIN_WIN_PLIES || 1 - after() >= INACCURACY);
    }

    /**
     * Returns how good the move is compared with the best move, from 0 to 1. The result is empty if every move loses at
     * once, because the choice then says nothing about the player. {@link Review#accuracy} describes the measure.
     */
    OptionalDouble accuracy() {
        int bestPlies = best.score().plies().orElse(0);
        boolean lost = bestPlies > 0 && best.score().points() < 0;
        if (ignoresThreat()) {
            return OptionalDouble.of(0);
        } else if (lost) {
            // The quickest loss takes two plies, so only the plies beyond those two are earned.
            double earned =
                    played.points() < best.score().points() ? played.plies().getAsInt() - 2 : bestPlies - 2;
            return bestPlies <= 2 ? OptionalDouble.empty() : OptionalDouble.of(earned / (bestPlies - 2));
        } else if (pliesToWin > 0) {
            return OptionalDouble.of(bestPlies == 0 ? 1 : Math.min(1, (double) bestPlies / pliesToWin));
        }
        double loss = Math.max(0, compressed(best.score()) - compressed(played));
        return OptionalDouble.of(StrictMath.exp(-loss / POINTS_PER_FACTOR));
    }

    /**
     * Puts a score on a scale that is linear near an even position, and logarithmic far from it. Unlike the winning
     * chance, this scale does not flatten out, so a side that is far behind can still lose something.
     */
    private static double compressed(Score score) {
        double lead = Math.min(DECISIVE_LEAD, Math.abs(score.points()));
        return Math.signum(score.points()) * CLEAR_LEAD * StrictMath.log(1 + lead / CLEAR_LEAD);
    }

    /** Returns all that a caller can observe, which decides whether two judgements are equal. */
    private List<Object> observable() {
        return List.of(ply, explanation, before(), after(), betterLine(), missedWin(), accuracy());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Judgement that && observable().equals(that.observable());
    }

    @Override
    public int hashCode() {
        return observable().hashCode();
    }

    /** {@return a summary for people} The wording may change. */
    @Override
    public String toString() {
        return ply + ". " + move() + ": " + grade() + (missedWin() ? ", a missed win" : "") + ", "
                + Math.round(100 * before()) + "% to " + Math.round(100 * after()) + "%";
    }
}
