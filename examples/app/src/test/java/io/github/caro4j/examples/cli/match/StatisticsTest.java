package io.github.caro4j.examples.cli.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.caro4j.RuleSet;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatedGame;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
    @Test
    void theStatisticsAreTheTextbookOnes() {
        Tally tally = new Tally();
        IntStream.range(0, 100).forEach(game -> tally.add(game < 70 ? 1 : game < 80 ? 0.5 : 0));
        assertThat(tally.score()).isEqualTo("+70 =10 -20 (75.0%)");
        assertThat(tally.elo()).isEqualTo("Elo +191 (95%: +116 to +262)");
        assertThat(new Sprt(0, 20).logLikelihoodRatio(tally)).isCloseTo(4.13, within(0.02));
    }

    @Test
    void fourWinsDoNotProveALead() {
        Tally tally = new Tally();
        IntStream.range(0, 4).forEach(game -> tally.add(1));
        assertThat(tally.elo()).isEqualTo("Elo +inf (95%: -35 to +inf)");
    }

    @Test
    void timeFollowsABotFromSeatToSeat() {
        Standings standings = new Standings(List.of("a", "b", "c"));
        Referee.Verdict verdict = new Referee.Verdict(
                SeatedGame.start(OpeningRule.NONE, RuleSet.CARO, 15),
                "",
                Map.of(
                        Seat.FIRST,
                        LongStream.of(5_000_000, 10_000_000, 15_000_000).summaryStatistics(),
                        Seat.SECOND,
                        LongStream.of(2_000_000).summaryStatistics()));
        for (int first : new int[] {0, 0, 1}) {
            standings.add(new Match.Result(1, List.of(first, 1 - first), List.of(), verdict));
        }
        assertThat(standings.meanTimes()).isEqualTo("mean time a move: a 8.9 ms, b 6.8 ms, c -");
    }

    @ParameterizedTest
    @CsvSource({"0, 20, 80", "40, 920, 980"})
    void sprtErrsAboutOnceInTwentyEachWay(int elo, int fewestPasses, int mostPasses) {
        SplittableRandom random = new SplittableRandom(elo);
        double chance = 1 / (1 + Math.pow(10, -elo / 400.0));
        Sprt sprt = new Sprt(0, 40);
        int passes = 0;
        for (int match = 0; match < 1000; match++) {
            Tally tally = new Tally();
            while (sprt.verdict(tally).isEmpty()) {
                tally.add(random.nextDouble() < chance ? 1 : 0);
            }
            passes += sprt.verdict(tally).orElseThrow() > 0 ? 1 : 0;
        }
        assertThat(passes).isBetween(fewestPasses, mostPasses);
    }
}
