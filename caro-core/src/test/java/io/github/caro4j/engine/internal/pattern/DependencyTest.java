package io.github.caro4j.engine.internal.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class DependencyTest {
    @Test
    void everyReadyRestrictionIsKnown() {
        assertThat(dependencies(RuleSet.CARO)).isEmpty();
        assertThat(dependencies(RuleSet.RENJU)).containsExactly(Dependency.FOUL_SHAPES_OF_X);
        assertThat(dependencies(RuleSet.named("omok+pro"))).containsExactly(Dependency.FIRST_STONES, Dependency.THREES);
        assertThat(dependencies(RuleSet.named("caro+long-pro+second-stone-away-12")))
                .containsExactly(Dependency.FIRST_STONES);
    }

    @Test
    void aUsersRestrictionIsUnknownHoweverItIsNamed() {
        for (String name : List.of("pros", "second-stone-away-0", "second-stone-away-9999999999")) {
            assertThat(dependencies(RuleSet.CARO.with(Restriction.of(name, (position, side, x, y) -> x == y))))
                    .containsExactly(Dependency.ANYTHING);
        }
    }

    private static List<Dependency> dependencies(RuleSet rules) {
        return Arrays.stream(Dependency.values())
                .filter(dependency -> dependency.appliesTo(rules))
                .toList();
    }
}
