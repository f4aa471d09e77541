package io.github.caro4j.benchmarks.trainer.selfplay;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.benchmarks.trainer.Usage;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.player.Player;
import io.github.caro4j.engine.internal.player.Strength;
import io.github.caro4j.engine.internal.search.SearchParams;
import io.github.caro4j.engine.internal.search.Task;
import io.github.caro4j.engine.internal.search.WinRateModel;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Makes random openings in which one side has a lead of a wanted size. The lead is the absolute value that a search
 * gives to the position.
 *
 * @param evaluators evaluate the positions in that search
 * @param nodes the node limit of that search
 * @param leastLead the smallest lead that is accepted
 * @param leadLimit the lead must be below this limit
 */
public record Openings(Evaluators evaluators, int nodes, int leastLead, int leadLimit) {
    /** A usual board needs far fewer tries than this. On a tiny or crowded board, no try may ever succeed. */
    private static final int MOST_TRIES = 10_000;

    /** Prints openings for {@code caro.jar match}. The arguments are an empty game, a count, and a node limit. */
    public static void main(String[] args) {
        Usage.require(args.length == 3, "Openings 'caro 15x15' COUNT NODES");
        Game empty = Game.parse(args[0]);
        LongStream.range(0, Usage.number(args[1], 1))
                .parallel()
                .mapToObj(number -> forMatch(empty, Usage.number(args[2], 1), Long.MIN_VALUE + number))
                .forEachOrdered(game -> System.out.println(game.history().moves().stream()
                        .map(move -> move.cell().toString())
                        .collect(Collectors.joining(" "))));
    }

    /**
     * Returns an opening that shows which of two engines is stronger. The opening is even, except under Caro, where
     * most even games end in a draw. A Caro opening gives one side a moderate lead, because a large lead would win for
     * either engine. Self-play never uses a negative seed, so a negative seed gives an opening that was not trained on.
     */
    public static Game forMatch(Game start, int nodes, long seed) {
        return WinRateModel.isCaro(start.board().rules())
                ? new Openings(Evaluators.shipped(true), nodes, 100, 250).from(start, new SplittableRandom(seed))
                : even(start, nodes, seed);
    }

    public static Game even(Game start, int nodes, long seed) {
        return new Openings(Evaluators.shipped(true), nodes, 0, 70).from(start, new SplittableRandom(seed));
    }

    /** Returns a game on the board with this many walls on random cells. */
    public static Game withWalls(Board empty, int walls, SplittableRandom random) {
        if (walls > empty.width() * empty.height()) {
            throw new IllegalArgumentException(walls + " walls do not fit on the board");
        }
        Board.Builder builder = empty.toBuilder();
        random.ints(0, empty.width() * empty.height())
                .distinct()
                .limit(walls)
                .forEach(cell -> builder.put(new Cell(cell % empty.width(), cell / empty.width()), Mark.WALL));
        return Game.from(builder.build());
    }

    /**
     * Scatters a few stones over one part of the board, and tries again until the lead is right. A game that already
     * has moves is returned unchanged.
     */
    public Game from(Game start, SplittableRandom random) {
        Player judge = new Player(Strength.FULL, evaluators, SearchParams.fitted(), 1 << 20, 1, 0);
        int size = Math.min(start.board().width(), start.board().height());
        for (int tries = 0; start.ply() == 0; tries++) {
            if (tries == MOST_TRIES) {
                throw new IllegalArgumentException("no opening with the wanted lead was found for " + start);
            }
            Game game = start;
            int span = Math.min(size, 4 + random.nextInt(6));
            int left = random.nextInt(start.board().width() - span + 1);
            int top = random.nextInt(start.board().height() - span + 1);
            for (int stones = 3 + random.nextInt(5); stones > 0; stones--) {
                Cell cell = new Cell(left + random.nextInt(span), top + random.nextInt(span));
                game = game.refusal(cell).isEmpty() ? game.play(cell) : game;
            }
            // A short search with wide bounds rejects most candidates before the full search runs.
            if (game.ply() >= 3
                    && !game.isOver()
                    && hasLead(judge, game, nodes / 20, leastLead / 2, 2 * leadLimit)
                    && hasLead(judge, game, nodes, leastLead, leadLimit)) {
                return game;
            }
        }
        return start;
    }

    private static boolean hasLead(Player judge, Game game, int nodes, int least, int limit) {
        Budget budget = new Budget(Long.MAX_VALUE, nodes);
        int value = judge.best(game.board(), budget, Task.VALUE, 0).value();
        return Math.abs(value) >= least && Math.abs(value) < limit;
    }
}
