package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Position;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.Tactics;

/** Rates a position without a search, for bots of your own. Any thread may call it. */
public final class Evaluation {
    private static final int WINNING = 2 * Evaluator.MAX_VALUE;
    private static final int WON = 3 * Evaluator.MAX_VALUE;

    private Evaluation() {}

    /**
     * {@return the value of the position for the side to move} For each empty cell, the evaluation looks at the twos,
     * threes and fours that a stone of each side would make there, and adds up what they are worth. The value 0 means a
     * level position. A side that leads by 200 wins about 2.7 times as often as it loses.
     *
     * <p>That sum stays between -10,000 and 10,000. Some positions get a fixed value instead:
     *
     * <ul>
     *   <li>10,000 if the side to move can make a four that no reply stops;
     *   <li>20,000 if the side to move can win at once, and -20,000 if it cannot keep the opponent from winning at
     *       once;
     *   <li>30,000 or -30,000 if the game is won or lost, and 0 if it is drawn.
     * </ul>
     *
     * <p>Rotating or mirroring the board does not change the value. Swapping the colours does not change it either, if
     * the rules treat both sides alike. The numbers may change between releases. Each call looks at every stone, so use
     * a {@link SearchBoard} inside a search.
     *
     * @param position any position
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static int of(Position position) {
        PatternBoard board = new PatternBoard(requireNonNull(position, "position is null"));
        int value = of(position, new Tactics(board), new LinearEvaluator(board, LinearWeights.FITTED));
        board.recycle();
        return value;
    }

    /** Returns the value of the position. The tactics and the evaluator must belong to a board in that position. */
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
