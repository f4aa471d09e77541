package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Side;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Plays two contestants against each other in pairs of games. Both games of a pair start from the same opening, and the
 * contestants change colours in between, so an unfair opening favours neither.
 *
 * @param mostStones a game is drawn once the board has this many stones
 */
public record Match(Contestant first, Contestant second, int mostStones) {
    /**
     * A limit for tests that must be quick. Nearly all longer games are drawn, and they would take most of the time.
     */
    public static final int SHORT_GAMES = 100;

    private static final int PAIRS_PER_REPORT = 100;

    /**
     * Plays pairs of games, and reports the progress on the standard error stream.
     *
     * @param pairs the numbers of the pairs. The pairs are played on all cores if this stream is parallel
     * @param openings gives the opening for the number of a pair
     * @param elo if this is above 0, the match stops once SPRT can tell a lead of this size from no lead
     */
    public PairScores play(IntStream pairs, IntFunction<Game> openings, double elo) {
        PairScores scores = new PairScores();
        pairs.filter(pair -> Math.abs(scores.logLikelihoodRatio(elo)) < PairScores.SPRT_BOUND)
                .forEach(pair -> {
                    scores.add(playPair(openings.apply(pair).board(), pair));
                    if (scores.pairs() % PAIRS_PER_REPORT == 0) {
                        System.err.println("so far " + scores);
                    }
                });
        return scores;
    }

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
