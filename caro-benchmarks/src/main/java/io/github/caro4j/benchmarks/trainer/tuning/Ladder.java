package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.Game;
import io.github.caro4j.benchmarks.trainer.Usage;
import io.github.caro4j.benchmarks.trainer.selfplay.Openings;
import io.github.caro4j.engine.Engine;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Plays each strength against the strength below it. Everything is seeded and limited by nodes, so a run repeats
 * exactly.
 */
public final class Ladder {
    private static final int OPENING_NODES = 2_000;
    private static final long FIRST_SEED = -2L << 32;

    private Ladder() {}

    public static void main(String[] args) {
        Usage.require(args.length >= 4, "Ladder LOWEST HIGHEST GAMES 'caro 15x15'...");
        int lowest = Usage.number(args[0], 1);
        int highest = Usage.number(args[1], lowest + 1);
        for (String start : List.of(args).subList(3, args.length)) {
            List<Game> openings = IntStream.range(0, (Usage.number(args[2], 1) + 1) / 2)
                    .parallel()
                    .mapToObj(pair -> Openings.even(Game.parse(start), OPENING_NODES, FIRST_SEED + pair))
                    .toList();
            for (int strength = lowest + 1; strength <= highest; strength++) {
                Match match = new Match(contestant(strength), contestant(strength - 1), Integer.MAX_VALUE);
                PairScores scores =
                        match.play(IntStream.range(0, openings.size()).parallel(), openings::get, 0);
                System.out.println(start + ", strength " + strength + ": " + scores);
            }
        }
    }

    static Contestant contestant(int strength) {
        return seed -> {
            Engine engine = Engine.builder().strength(strength).seed(seed).build();
            return board -> Optional.of(engine.choose(board));
        };
    }
}
