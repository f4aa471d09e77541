package io.github.caro4j.benchmarks;

import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * How well the engine plays openings, by games at equal node limits. Seeded, so a run gives the same figures on any
 * machine.
 */
public final class OpeningReport {
    private OpeningReport() {}

    /** The arguments are the opening rule's constant, the rule set, the number of games and the nodes for an action. */
    public static void main(String[] args) {
        SeatedGame start = SeatedGame.start(OpeningRule.valueOf(args[0]), RuleSet.named(args[1]), 15);
        int games = Integer.parseInt(args[2]);
        Limits limits = Limits.ofNodes(Long.parseLong(args[3]));
        double againstRandom = IntStream.range(0, games)
                .parallel()
                .mapToDouble(seed -> {
                    Seat careless = seed % 2 == 0 ? Seat.FIRST : Seat.SECOND;
                    return play(start, limits, seed, Set.of(careless))
                            .winner()
                            .map(seat -> seat == careless ? 0.0 : 1.0)
                            .orElse(0.5);
                })
                .average()
                .orElseThrow();
        List<SeatedGame> own = IntStream.range(0, games)
                .parallel()
                .mapToObj(seed -> play(start, limits, seed, Set.of()))
                .toList();
        System.out.printf(
                Locale.ROOT,
                "against random opening actions %.1f%%; against itself X scores %.1f%% and the first seat %.1f%%, from %d different openings%n",
                100 * againstRandom,
                100 * score(own, game -> game.seatOf(Side.X)),
                100 * score(own, game -> Seat.FIRST),
                own.stream().map(game -> game.game().goTo(5).board()).distinct().count());
    }

    private static double score(List<SeatedGame> games, Function<SeatedGame, Seat> player) {
        return games.stream()
                .mapToDouble(game -> game.winner()
                        .map(seat -> seat == player.apply(game) ? 1.0 : 0.0)
                        .orElse(0.5))
                .average()
                .orElseThrow();
    }

    private static SeatedGame play(SeatedGame start, Limits limits, int seed, Set<Seat> careless) {
        Random random = new Random(seed);
        Engine first = Engine.builder().seed(random.nextLong()).memory(1 << 20).build();
        Engine second = Engine.builder().seed(random.nextLong()).memory(1 << 20).build();
        SeatedGame game = start;
        while (game.game().outcome().isEmpty()) {
            if (game.isOpening() && careless.contains(game.seatToAct())) {
                List<SeatAction> actions = game.legalActions();
                game = game.apply(actions.get(random.nextInt(actions.size())));
            } else {
                game = game.apply((game.seatToAct() == Seat.FIRST ? first : second).act(game, limits));
            }
        }
        return game;
    }
}
