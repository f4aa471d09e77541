package io.github.caro4j.study;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.engine.Analysis;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an engine makes of one move of a game. An immutable value.
 *
 * @since 2.0
 */
public final class Judgement {
    /** A win this short is plain enough to call missed, even if the position is still very good. */
    private static final int PLAIN_WIN_PLIES = 5;

    private final int ply;
    private final Move move;
    private final double before;
    private final double after;
    private final List<Cell> betterLine;
    private final boolean missedWin;

    Judgement(int ply, Move move, Analysis best, Analysis played) {
        this.ply = ply;
        this.move = move;
        after = played.score().winChance();
        before = Math.max(after, best.score().winChance());
        int pliesToWin = pliesToWin(best);
        missedWin = pliesToWin == 1
                ? pliesToWin(played) != 1
                : pliesToWin > 0
                        && pliesToWin(played) == 0
                        && (pliesToWin <= PLAIN_WIN_PLIES || Grade.of(before - after) != Grade.GOOD);
        betterLine = before > after || missedWin ? best.line() : List.of();
    }

    /** Zero unless the mover wins by force. */
    private static int pliesToWin(Analysis analysis) {
        return analysis.score().points() > 0 ? analysis.score().plies().orElse(0) : 0;
    }

    /** {@return the move's number, from 1, with passes counted} */
    public int ply() {
        return ply;
    }

    /** {@return the move that was played} */
    public Move move() {
        return move;
    }

    /** {@return how bad it is} A missed win is never {@code GOOD}. */
    public Grade grade() {
        return Grade.of(loss());
    }

    double loss() {
        return Math.max(before - after, missedWin ? Grade.INACCURACY.leastLoss : 0);
    }

    /** {@return the mover's winning chance with the best move, from 0 to 1} */
    public double before() {
        return before;
    }

    /** {@return the mover's winning chance with the move that was played, which is no higher} */
    public double after() {
        return after;
    }

    /** {@return the play of both sides that starts with a better move; empty if none was found} */
    public List<Cell> betterLine() {
        return betterLine;
    }

    /** {@return whether the mover had a forced win and let it go, or passed over a five} */
    public boolean missedWin() {
        return missedWin;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Judgement that
                && ply == that.ply
                && move.equals(that.move)
                && before == that.before
                && after == that.after
                && betterLine.equals(that.betterLine)
                && missedWin == that.missedWin;
    }

    @Override
    public int hashCode() {
        return Objects.hash(ply, move, before, after);
    }

    /** {@return a summary for people} The wording may change. */
    @Override
    public String toString() {
        return ply + ". " + move + ": " + grade() + (missedWin ? ", a missed win" : "") + ", "
                + Math.round(100 * before) + "% to " + Math.round(100 * after) + "%";
    }
}
