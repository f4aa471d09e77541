package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.benchmarks.trainer.Usage;
import io.github.caro4j.benchmarks.trainer.selfplay.Openings;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Score;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.search.WinRateModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Checks {@link Score#winChance} against the results of games that the engine plays against itself. It also prints the
 * {@link WinRateModel} that fits those games best.
 */
public final class Calibration {
    /**
     * An opening is judged with 300 nodes, and may give one side a lead of up to 300 points. That is a large lead, so
     * the games have positions with every winning chance.
     */
    private static final Openings OPENINGS =
            new Openings(Evaluators.shipped(true), /* nodes= */ 300, /* leastLead= */ 0, /* leadLimit= */ 300);

    private static final long FIRST_SEED = -3L << 32;

    /** The score of one position, and how its game ended for the side to move: 0, 0.5 or 1. */
    private record Forecast(Score score, double result) {}

    private Calibration() {}

    public static void main(String[] args) {
        Usage.require(args.length == 5, "Calibration 'caro 15x15' NODES FIRST_GAME GAMES WALLS");
        Board empty = Game.parse(args[0]).board();
        Limits limits = Limits.ofNodes(Usage.number(args[1], 1));
        int first = Usage.number(args[2], 0);
        int walls = Usage.number(args[4], 0);
        List<Forecast> forecasts = IntStream.range(first, first + Usage.number(args[3], 1))
                .parallel()
                .mapToObj(game -> play(Openings.withWalls(empty, walls, new SplittableRandom(game)), limits, game))
                .flatMap(List::stream)
                .toList();
        Map<Integer, List<Forecast>> byTenth = new TreeMap<>(
                forecasts.stream().collect(Collectors.groupingBy(forecast -> (int) (10 * forecast.score.winChance()))));
        byTenth.values()
                .forEach(group -> System.out.printf(
                        Locale.ROOT,
                        "predicted %4.1f%%, scored %4.1f%%, in %d positions%n",
                        100 * group.stream().collect(Collectors.averagingDouble(one -> one.score.winChance())),
                        100 * group.stream().collect(Collectors.averagingDouble(Forecast::result)),
                        group.size()));
        System.out.println(
                "the best fit: " + bestFit(forecasts, WinRateModel.on(empty).upsets()));
    }

    /**
     * Tries a grid of models, and returns the model with the smallest squared error. The grid varies the draw margin,
     * which is the lead that a side needs to win, and the luck, which is how far a lead swings during a game.
     *
     * @param upsets the fraction of games that go either way whatever the lead is; this fraction is not fitted
     */
    private static WinRateModel bestFit(List<Forecast> forecasts, double upsets) {
        Map<WinRateModel, Double> errors = new LinkedHashMap<>();
        for (int margin = 0; margin <= 700; margin += 10) {
            for (int luck = 80; luck <= 400; luck += 20) {
                WinRateModel model = new WinRateModel(margin, luck, upsets);
                double error = forecasts.stream()
                        .mapToDouble(forecast -> Math.pow(model.of(forecast.score.points()) - forecast.result, 2))
                        .sum();
                errors.put(model, error);
            }
        }
        return Collections.min(errors.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Plays one game and returns a forecast for each position. The game ends as soon as a forced win is found. */
    private static List<Forecast> play(Game empty, Limits limits, int number) {
        Game game = OPENINGS.from(empty, new SplittableRandom(FIRST_SEED + number));
        Engine.Builder builder = Engine.builder().memory(1 << 20);
        List<Engine> engines = List.of(builder.build(), builder.build());
        List<Score> scores = new ArrayList<>();
        double result = 0.5;
        while (!game.isOver()) {
            Analysis analysis = engines.get(scores.size() % 2).analyse(game.board(), limits);
            if (analysis.score().forcedWinner().isPresent()) {
                result = analysis.score().winChance();
                break;
            }
            scores.add(analysis.score());
            game = game.play(analysis.bestMove());
        }
        // The result is for the side that moves last. Going back through the game, it flips with each ply.
        List<Forecast> forecasts = new ArrayList<>();
        for (int ply = scores.size() - 1; ply >= 0; ply--) {
            result = 1 - result;
            forecasts.add(new Forecast(scores.get(ply), result));
        }
        return forecasts;
    }
}
