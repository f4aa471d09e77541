package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Side;
import io.github.caro4j.benchmarks.trainer.selfplay.HouseRules;
import io.github.caro4j.benchmarks.trainer.selfplay.Openings;
import io.github.caro4j.benchmarks.trainer.selfplay.Searcher;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.search.SearchParams;
import io.github.caro4j.engine.internal.search.WinRateModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Compares {@code Score.winChance} with how games of the engine against itself went, and fits its draw margin. */
public final class Calibration {
    /** Wide, so that every tenth gets its share of positions. */
    private static final int OPENING_MARGIN = 300;

    private static final long FIRST_SEED = -3L << 32;

    private record Forecast(int points, double chance, double result) {}

    private Calibration() {}

    public static void main(String[] args) {
        if (args.length != 5) {
            System.err.println("usage: Calibration 'caro 15x15' NODES FIRST_GAME GAMES WALLS");
            System.exit(2);
        }
        int first = Integer.parseInt(args[2]);
        List<Forecast> forecasts = IntStream.range(first, first + Integer.parseInt(args[3]))
                .parallel()
                .mapToObj(game -> play(
                        walled(HouseRules.parse(args[0]).board(), Integer.parseInt(args[4]), game),
                        Limits.ofNodes(Long.parseLong(args[1])),
                        game))
                .flatMap(List::stream)
                .toList();
        for (int tenth = 0; tenth < 10; tenth++) {
            int wanted = tenth;
            List<Forecast> some = forecasts.stream()
                    .filter(forecast -> (int) (10 * forecast.chance) == wanted)
                    .toList();
            System.out.printf(
                    Locale.ROOT,
                    "predicted %4.1f%%, scored %4.1f%%, in %d positions%n",
                    100 * some.stream().mapToDouble(Forecast::chance).average().orElse(Double.NaN),
                    100 * some.stream().mapToDouble(Forecast::result).average().orElse(Double.NaN),
                    some.size());
        }
        double upsets = WinRateModel.on(HouseRules.parse(args[0]).board()).upsets();
        System.out.println("the best fit: " + bestFit(forecasts, upsets));
    }

    private static Game walled(Board empty, int walls, int number) {
        Board.Builder builder = Board.builder(empty.rules(), empty.width(), empty.height());
        new SplittableRandom(number)
                .ints(0, empty.width() * empty.height())
                .distinct()
                .limit(walls)
                .forEach(cell -> builder.put(new Cell(cell % empty.width(), cell / empty.width()), Mark.WALL));
        return Game.from(builder.build());
    }

    private static WinRateModel bestFit(List<Forecast> forecasts, double upsets) {
        Map<WinRateModel, Double> errors = new LinkedHashMap<>();
        for (int margin = 0; margin <= 700; margin += 10) {
            for (int luck = 80; luck <= 240; luck += 20) {
                errors.computeIfAbsent(new WinRateModel(margin, luck, upsets), chances -> error(forecasts, chances));
            }
        }
        return Collections.min(errors.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static double error(List<Forecast> forecasts, WinRateModel chances) {
        return forecasts.stream()
                .mapToDouble(forecast -> Math.pow(chances.of(forecast.points) - forecast.result, 2))
                .sum();
    }

    /** Each position's forecast for the side to move. Forced wins are left out, and end the game. */
    private static List<Forecast> play(Game empty, Limits limits, int number) {
        Searcher judge = new Searcher(Evaluators.shipped(true), SearchParams.fitted(), 1 << 16, 0);
        Game game = Openings.withLead(empty, judge, 300, 0, OPENING_MARGIN, new SplittableRandom(FIRST_SEED + number));
        List<Engine> engines = List.of(
                Engine.builder().memory(1 << 20).build(),
                Engine.builder().memory(1 << 20).build());
        List<Analysis> analyses = new ArrayList<>();
        Side first = game.board().sideToMove();
        double resultOfFirst = 0.5;
        while (game.outcome().isEmpty()) {
            Analysis analysis = engines.get(analyses.size() % 2).analyse(game.board(), limits);
            if (analysis.score().forcedWinner().isPresent()) {
                resultOfFirst = analysis.score().forcedWinner().get() == first ? 1 : 0;
                break;
            }
            analyses.add(analysis);
            game = game.play(analysis.bestMove());
        }
        List<Forecast> forecasts = new ArrayList<>();
        for (Analysis analysis : analyses) {
            double result = forecasts.size() % 2 == 0 ? resultOfFirst : 1 - resultOfFirst;
            forecasts.add(
                    new Forecast(analysis.score().points(), analysis.score().winChance(), result));
        }
        return forecasts;
    }
}
