package io.github.caro4j.benchmarks.trainer.selfplay;

import io.github.caro4j.Game;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.search.SearchParams;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Games of the engine against itself from random openings. */
public final class SelfPlay {
    private static final int LONGEST_GAME = 180;
    private static final int NOISE = 10;

    /** A long game stops once its value has stayed this small for so many plies, since the rest would teach little. */
    private static final int CALM_VALUE = 100;

    private static final int CALM_PLIES = 16;
    private static final int EARLIEST_DRAW = 64;

    /** One move in so many is careless, since a search meets many positions that good play never reaches. */
    private static final int CARELESS_EVERY = 10;

    private static final int CARELESS_NOISE = 200;

    /** A game stops this near its end. Until then, a won game shows how to attack. */
    private static final int PLAIN_WIN_PLIES = 7;

    private final Evaluators evaluators;
    private final int nodes;
    private final Function<SplittableRandom, Game> starts;

    public SelfPlay(Evaluators evaluators, int nodes, Function<SplittableRandom, Game> starts) {
        this.evaluators = evaluators;
        this.nodes = nodes;
        this.starts = starts;
    }

    public List<PlayedGame> play(int round, int games) {
        return IntStream.range(0, games)
                .parallel()
                .mapToObj(game -> playGame(new SplittableRandom((long) round << 32 | game)))
                .toList();
    }

    private PlayedGame playGame(SplittableRandom random) {
        Searcher searcher = new Searcher(evaluators, SearchParams.fitted(), 1 << 18, random.nextLong());
        Game game = Openings.withLead(starts.apply(random), searcher, 300, 0, 150 + random.nextInt(150), random);
        List<PlayedGame.Lesson> lessons = new ArrayList<>();
        int calm = 0;
        while (true) {
            SearchResult found = searcher.search(game.board(), nodes, NOISE);
            lessons.add(new PlayedGame.Lesson(found.line().get(0), found.value()));
            boolean careless = random.nextInt(CARELESS_EVERY) == 0 && !Values.isDecided(found.value());
            Game next = game.play((careless ? searcher.searchApart(game.board(), 50, CARELESS_NOISE) : found)
                    .line()
                    .get(0));
            calm = Math.abs(found.value()) < CALM_VALUE ? calm + 1 : 0;
            if (Math.abs(found.value()) >= Values.WIN - PLAIN_WIN_PLIES
                    || next.ply() == LONGEST_GAME
                    || (calm >= CALM_PLIES && next.ply() >= EARLIEST_DRAW)
                    || next.outcome().isPresent()) {
                return new PlayedGame(game, lessons);
            }
            game = next;
        }
    }
}
