package io.github.caro4j.benchmarks.trainer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairScoresTest {
    @Test
    void theIntervalIsOfPairsAndNotOfGames() {
        PairScores scores = new PairScores();
        for (int i = 0; i < 50; i++) {
            scores.add(new Contestant.Pair(1, 1));
            scores.add(new Contestant.Pair(0.5, 0.5));
        }
        assertThat(scores).hasToString("75.0% +- 4.9 (+191 Elo) in 200 games, 100 drawn");
    }

    @ParameterizedTest
    @CsvSource({"0, 20, 80", "40, 920, 980"})
    void sprtErrsAboutOnceInTwentyEachWay(int elo, int fewestPasses, int mostPasses) {
        SplittableRandom random = new SplittableRandom(elo);
        double chance = 1 / (1 + Math.pow(10, -elo / 400.0));
        long passes = IntStream.range(0, 1000)
                .filter(match -> {
                    PairScores scores = new PairScores();
                    while (!scores.decides(40)) {
                        scores.add(new Contestant.Pair(
                                random.nextDouble() < chance ? 1 : 0, random.nextDouble() < chance ? 1 : 0));
                    }
                    return scores.logLikelihoodRatio(40) > 0;
                })
                .count();
        assertThat(passes).isBetween((long) fewestPasses, (long) mostPasses);
    }
}
