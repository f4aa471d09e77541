package io.github.caro4j.benchmarks.trainer.selfplay;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.search.SearchParams;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.WinRateModel;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Makes openings at random, and keeps those in which a search finds a wanted lead for either side. */
public final class Openings {
    private static final int EVEN_MARGIN = 70;

    // A much larger lead wins whoever has it, and would hide the stronger side as a draw does.
    private static final int LEAST_SHARP_LEAD = 100;
    private static final int MOST_SHARP_LEAD = 250;

    private Openings() {}

    /** Prints openings for {@code caro.jar match}. The arguments are an empty game, a count, and the judge's nodes. */
    public static void main(String[] args) {
        if (args.length != 3) {
            System.err.println("usage: Openings 'caro 15x15' COUNT NODES");
            System.exit(2);
        }
        Game empty = HouseRules.parse(args[0]);
        LongStream.range(0, Long.parseLong(args[1]))
                .parallel()
                .mapToObj(number -> forMatch(empty, Integer.parseInt(args[2]), Long.MIN_VALUE + number))
                .forEachOrdered(game -> System.out.println(game.game().history().moves().stream()
                        .map(move -> move.cell().toString())
                        .collect(Collectors.joining(" "))));
    }

    /** Even, but for Caro. Most of its even games are drawn, and would not show who is stronger. */
    public static SeatedGame forMatch(Game start, int nodes, long seed) {
        return WinRateModel.isCaro(start.board().rules())
                ? seated(start, nodes, LEAST_SHARP_LEAD, MOST_SHARP_LEAD, seed)
                : even(start, nodes, seed);
    }

    public static SeatedGame even(Game start, int nodes, long seed) {
        return seated(start, nodes, 0, EVEN_MARGIN, seed);
    }

    /** Self-play never has a negative seed, so an opening from one is new to the networks. */
    private static SeatedGame seated(Game start, int nodes, int least, int most, long seed) {
        Searcher judge = new Searcher(Evaluators.shipped(true), SearchParams.fitted(), 1 << 20, 0);
        Game game = start.ply() > 0 ? start : withLead(start, judge, nodes, least, most, new SplittableRandom(seed));
        SeatedGame seated = SeatedGame.start(OpeningRule.NONE, game.history().start());
        for (Move move : game.history().moves()) {
            seated = seated.apply(new SeatAction.Place(move.cell()));
        }
        return seated;
    }

    /** A few stones scattered in one part of the board. Quick looks weed out most of them before the full search. */
    public static Game withLead(Game empty, Searcher judge, int nodes, int least, int most, SplittableRandom random) {
        int size = Math.min(empty.board().width(), empty.board().height());
        while (true) {
            Game game = empty;
            int span = Math.min(size, 4 + random.nextInt(6));
            int left = random.nextInt(empty.board().width() - span + 1);
            int top = random.nextInt(empty.board().height() - span + 1);
            for (int stones = 3 + random.nextInt(5); stones > 0; stones--) {
                Cell cell = new Cell(left + random.nextInt(span), top + random.nextInt(span));
                game = game.refusal(cell).isEmpty() ? game.play(cell) : game;
            }
            if (game.ply() >= 3
                    && game.outcome().isEmpty()
                    && leads(judge.search(game.board(), nodes / 20, 0), least / 2, 2 * most)
                    && leads(judge.search(game.board(), nodes, 0), least, most)) {
                return game;
            }
        }
    }

    private static boolean leads(SearchResult found, int least, int most) {
        return Math.abs(found.value()) >= least && Math.abs(found.value()) < most;
    }
}
