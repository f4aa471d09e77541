package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuleSetTest {
    @Test
    void namesResolveToEqualRules() {
        for (RuleSet preset : RuleSet.presets()) {
            for (Restriction restriction : List.of(
                    Restriction.pro(),
                    Restriction.longPro(),
                    Restriction.renjuFouls(),
                    Restriction.secondStoneAway(12))) {
                RuleSet rules = preset.with(restriction);
                assertThat(RuleSet.named(" " + rules.name().toUpperCase(Locale.ROOT)))
                        .isEqualTo(rules)
                        .hasSameHashCodeAs(rules);
            }
        }
        assertThat(RuleSet.CARO.with(Restriction.pro()).with(Restriction.pro())).hasToString("caro+pro");
        assertThat(RuleSet.RENJU.restrictions()).containsExactly(Restriction.renjuFouls());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chess",
                "pro",
                "caro+",
                "caro+fast",
                "caro+second-stone-away-0",
                "caro+second-stone-away-2147483648"
            })
    void unknownNamesAreNamed(String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RuleSet.named(name))
                .withMessageContaining(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Mine", "9", "a b", "a+b", "caro", "pro", "renju-fouls", "second-stone-away-3"})
    void malformedAndTakenNamesAreRejected(String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RuleSet.of(name, run -> false))
                .withMessageContaining(name);
        assertThatIllegalArgumentException().isThrownBy(() -> Restriction.of(name, (position, side, x, y) -> false));
    }

    @Test
    void aRuleIsAskedOnceAboutEachRunAndKeepsItsAnswers() {
        Map<Run, Boolean> answers = new HashMap<>();
        Random random = new Random(1);
        RuleSet rules = RuleSet.of("mine", run -> {
            assertThat(answers).doesNotContainKey(run);
            answers.put(run, run.ends(End.OPPONENT) == 0 && random.nextBoolean());
            return answers.get(run);
        });
        assertThat(answers).hasSize(2 * 128 * 6);
        answers.forEach((run, wins) ->
                assertThat(rules.winRule().wins(run)).as("%s", run).isEqualTo(wins));
    }

    @Test
    void aRuleUnderWhichBlockingWinsIsRejected() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RuleSet.of("odd", run -> run.length() == 128 && run.ends(End.OPPONENT) == 2))
                .withMessageContainingAll("odd", "opponent's stone", "128 of X between OPPONENT and OPPONENT");
    }

    @Test
    void equalityIsNameTableAndRestrictions() {
        RuleSet mine = RuleSet.of("mine", run -> run.length() > 4);
        assertThat(mine)
                .isEqualTo(RuleSet.of("mine", run -> run.length() >= 5))
                .isNotEqualTo(RuleSet.of("mine", run -> run.length() == 5))
                .isNotEqualTo(RuleSet.FREESTYLE);
        assertThat(mine.winRule())
                .isEqualTo(RuleSet.FREESTYLE.winRule())
                .hasSameHashCodeAs(RuleSet.FREESTYLE.winRule());

        Restriction.Test left = (position, side, x, y) -> x == 0;
        Restriction other = Restriction.of("edge", (position, side, x, y) -> y == 0);
        RuleSet restricted = mine.with(Restriction.of("edge", left));
        assertThat(restricted)
                .isEqualTo(mine.with(Restriction.of("edge", left)))
                .isNotEqualTo(mine.with(other));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> restricted.with(other))
                .withMessageContaining("edge");
    }

    @Test
    void theEndsOfARunHaveNoOrder() {
        Run run = Run.of(Side.O, 1, End.EDGE, End.OPEN);
        assertThat(run)
                .isEqualTo(Run.of(Side.O, 1, End.OPEN, End.EDGE))
                .isNotIn(
                        Run.of(Side.X, 1, End.OPEN, End.EDGE),
                        Run.of(Side.O, 2, End.OPEN, End.EDGE),
                        Run.of(Side.O, 1, End.OPEN, End.OPEN),
                        Run.of(Side.O, 1, End.EDGE, End.EDGE));
        assertThat(Arrays.stream(End.values()).map(run::ends)).containsExactly(1, 0, 1);
        assertThatIllegalArgumentException().isThrownBy(() -> Run.of(Side.X, 0, End.OPEN, End.OPEN));
        assertThatIllegalArgumentException().isThrownBy(() -> Run.of(Side.X, 129, End.OPEN, End.OPEN));
    }
}
