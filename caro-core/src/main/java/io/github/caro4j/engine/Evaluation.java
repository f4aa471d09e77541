package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Position;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.Tactics;

/** A position's value without search, for bots of your own. Safe to call from any thread. */
public final class Evaluation {
    private static final int WINNING = 2 * Evaluator.MAX_VALUE;
    private static final int WON = 3 * Evaluator.MAX_VALUE;

    private Evaluation() {}

    /**
     * {@return the value for the side to move} It sums, over the empty cells, the worth of the twos, threes and fours
     * that a stone there would make for each side. 0 is level, and a lead of 200 is odds of about e to 1.
     *
     * <p>The sum stays within ±10,000. A side to move that can make a four which nothing stops gets 10,000, one that
     * can win at once gets 20,000, one that cannot stop the opponent from doing so -20,000, a finished game ±30,000,
     * and a draw 0. The value is the same under the board's symmetries, and with the colours swapped if the rules treat
     * them alike. The numbers may change between releases. Each call looks at the whole board, so a search wants a
     * {@link SearchBoard}.
     *
     * @param position any position
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static int of(Position position) {
        PatternBoard board = new PatternBoard(requireNonNull(position, "position is null"));
        return of(position, new Tactics(board), new LinearEvaluator(board, LinearWeights.FITTED));
    }

    /** The tactics and the evaluator must be at the position. */
    static int of(Position position, Tactics tactics, Evaluator evaluator) {
        if (position.isOver()) {
            Side winner = position.winner().orElse(null);
            return winner == null ? 0 : winner == position.sideToMove() ? WON : -WON;
        }
        int side = tactics.board.side();
        if (tactics.winningCell(side) >= 0) {
            return WINNING;
        }
        if (!tactics.hasSafeMove()) {
            return -WINNING;
        }
        boolean opensFour = tactics.winningCell(side ^ 1) < 0 && tactics.unstoppableFour(side) >= 0;
        return opensFour ? Evaluator.MAX_VALUE : evaluator.value();
    }
}
