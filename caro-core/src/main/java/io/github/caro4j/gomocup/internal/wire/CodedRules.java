package io.github.caro4j.gomocup.internal.wire;

import io.github.caro4j.Board;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Evaluation;
import io.github.caro4j.internal.text.RuleCodes;
import java.util.Optional;
import java.util.stream.Collectors;

/** Converts between rule sets and the protocol's rule codes. */
public final class CodedRules {
    private CodedRules() {}

    public static Optional<RuleSet> of(String code) {
        return RuleCodes.name(code).map(RuleSet::named);
    }

    /** Finds the code by comparing the win rule and the restrictions. The rule set's name does not matter. */
    public static int codeOf(RuleSet rules) {
        for (int code : RuleCodes.ALL) {
            RuleSet coded = of(String.valueOf(code)).get();
            if (coded.winRule().equals(rules.winRule()) && coded.restrictions().equals(rules.restrictions())) {
                return code;
            }
        }
        throw new IllegalArgumentException("the Gomocup protocol has no code for the rules " + rules + "; it has "
                + RuleCodes.ALL.stream()
                        .map(code -> of(String.valueOf(code)).get().name())
                        .collect(Collectors.joining(", ")));
    }

    /**
     * Builds the engine's lookup tables for every rule set that has a code. A manager may name the rule just before the
     * first move, when there is no time left to build them.
     */
    public static void prepare() {
        for (int code : RuleCodes.ALL) {
            Evaluation.of(Board.empty(of(String.valueOf(code)).get(), 5));
        }
    }
}
