package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Side;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;

/**
 * Plays two contestants against each other in pairs of games. Both games of a pair start from the same opening, and the
 * contestants change colours in between, so an unfair opening favours neither.
 *
 * @param mostStones a game is drawn once the board has this many stones
 */
record Match(Contestant first, Contestant second, int mostStones) {
    /**
     * A limit for tests that must be quick. Nearly all longer games are drawn, and they would take most of the time.
     */
    static final int SHORT_GAMES = 100;

    /** Returns the first contestant's result in half points, from 0 for two losses to 4 for two wins. */
    int playPair(Board opening, long seed) {
        SplittableRandom seeds = new SplittableRandom(seed);
        return playGame(opening, Side.X, seeds) + playGame(opening, Side.O, seeds);
    }

    private int playGame(Board opening, Side sideOfFirst, SplittableRandom seeds) {
        Function<Board, Optional<Cell>> firstBot = first.newBot(seeds.nextLong());
        Function<Board, Optional<Cell>> secondBot = second.newBot(seeds.nextLong());
        Board board = opening;
        while (!board.isOver() && board.stoneCount() < mostStones) {
            boolean firstMoves = board.sideToMove() == sideOfFirst;
            Optional<Cell> move = (firstMoves ? firstBot : secondBot).apply(board);
            if (move.isEmpty()) {
                return firstMoves ? 0 : 2;
            }
            board = board.play(move.get());
        }
        return board.winner().map(winner -> winner == sideOfFirst ? 2 : 0).orElse(1);
    }
}
