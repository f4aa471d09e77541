package io.github.caro4j.benchmarks.trainer.selfplay;

import io.github.caro4j.End;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;

/**
 * Parses games under the presets, and under one rule of the kind that a user would write. That rule is named
 * {@code house}: five or six in a row win, unless the opponent's stones block both ends.
 */
public final class HouseRules {
    private static final RuleSet HOUSE =
            RuleSet.of("house", run -> (run.length() == 5 || run.length() == 6) && run.ends(End.OPPONENT) < 2);

    private HouseRules() {}

    public static Game parse(String game) {
        return Game.parse(game, name -> name.equals(HOUSE.name()) ? HOUSE : RuleSet.named(name));
    }
}
