package io.github.caro4j.benchmarks.trainer.selfplay;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.player.Player;
import io.github.caro4j.engine.internal.player.Strength;
import io.github.caro4j.engine.internal.search.SearchParams;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.Task;
import io.github.caro4j.engine.internal.search.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays the engine against itself from random openings, to make training data.
 *
 * @param nodes the node limit of each move
 * @param starts gives the empty game, and so the rules and the board size, for each new game
 */
public record SelfPlay(Evaluators evaluators, int nodes, Function<SplittableRandom, Game> starts) {
    private static final int LONGEST_GAME = 180;
    private static final int NOISE = 10;

    // A long, even game teaches little. So from ply EARLIEST_DRAW on, a game stops once its value has stayed below
    // CALM_VALUE for CALM_PLIES plies.
    private static final int EARLIEST_DRAW = 64;
    private static final int CALM_VALUE = 100;
    private static final int CALM_PLIES = 16;

    // One move in ten is played carelessly, because a search meets many positions that good play never reaches.
    private static final int CARELESS_EVERY = 10;
    private static final int CARELESS_NOISE = 200;

    /** A won game shows how to attack, so it goes on until the win is only this many plies away. */
    private static final int PLAIN_WIN_PLIES = 7;

    /** The rules of the network's games. They are drawn at random, so a repeated entry gets more games. */
    private static final List<RuleSet> RULES = Stream.of(
                    "caro caro caro caro caro-exact caro-exact caro-exact caro-edge caro-overline",
                    "freestyle freestyle freestyle standard standard renju renju renju")
            .flatMap(names -> Stream.of(names.split(" ")))
            .map(RuleSet::named)
            .toList();

    /** Returns an empty game under one of seven presets. Most boards are 15x15, and one board in ten has walls. */
    public static Game anyStart(SplittableRandom random) {
        RuleSet rules = RULES.get(random.nextInt(RULES.size()));
        int size = random.nextInt(4) > 0 ? 15 : 20 + 10 * (random.nextInt(4) / 3);
        int walls = random.nextInt(10) == 0 ? random.nextInt(size * size / 15) : 0;
        return Openings.withWalls(Board.empty(rules, size), walls, random);
    }

    /** Plays a round of games on all cores. The same round number always gives the same games. */
    public List<PlayedGame> play(int round, int games) {
        return IntStream.range(0, games)
                .parallel()
                .mapToObj(game -> playGame(new SplittableRandom((long) round << 32 | game)))
                .toList();
    }

    private PlayedGame playGame(SplittableRandom random) {
        Player player = new Player(Strength.FULL, evaluators, SearchParams.fitted(), 1 << 18, 1, random.nextLong());
        Game start = starts.apply(random);
        Game game = new Openings(evaluators, /* nodes= */ 300, /* leastLead= */ 0, 150 + random.nextInt(150))
                .from(start, random);
        List<PlayedGame.Choice> choices = new ArrayList<>();
        int calm = 0;
        while (true) {
            SearchResult found = search(player, game, nodes, Task.VALUE, NOISE);
            choices.add(new PlayedGame.Choice(found.line().get(0), found.value()));
            boolean careless = random.nextInt(CARELESS_EVERY) == 0 && !Values.isDecided(found.value());
            SearchResult played = careless ? search(player, game, 50, Task.MOVE, CARELESS_NOISE) : found;
            Game next = game.play(played.line().get(0));
            calm = Math.abs(found.value()) < CALM_VALUE ? calm + 1 : 0;
            if (Math.abs(found.value()) >= Values.WIN - PLAIN_WIN_PLIES
                    || next.ply() == LONGEST_GAME
                    || (calm >= CALM_PLIES && next.ply() >= EARLIEST_DRAW)
                    || next.isOver()) {
                return new PlayedGame(game, choices);
            }
            game = next;
        }
    }

    private static SearchResult search(Player player, Game game, int nodes, Task task, int noise) {
        return player.best(game.board(), new Budget(Long.MAX_VALUE, nodes), task, noise);
    }
}
