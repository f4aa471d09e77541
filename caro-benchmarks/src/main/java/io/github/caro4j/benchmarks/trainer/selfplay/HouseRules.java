package io.github.caro4j.benchmarks.trainer.selfplay;

import io.github.caro4j.End;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;

/**
 * Knows the ready rules and one such as a user would write: {@code house}, where five or six win unless a stone blocks
 * both ends.
 */
public final class HouseRules {
    private static final RuleSet HOUSE =
            RuleSet.of("house", run -> (run.length() == 5 || run.length() == 6) && run.ends(End.OPPONENT) < 2);

    private HouseRules() {}

    public static Game parse(String game) {
        return Game.parse(game, name -> name.equals(HOUSE.name()) ? HOUSE : RuleSet.named(name));
    }
}
