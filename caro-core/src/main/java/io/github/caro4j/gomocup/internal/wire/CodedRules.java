package io.github.caro4j.gomocup.internal.wire;

import io.github.caro4j.Board;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Evaluation;
import io.github.caro4j.internal.text.RuleCodes;
import io.github.caro4j.internal.text.Text;
import java.util.stream.Collectors;

/** Converts between rule sets and the protocol's rule codes. */
public final class CodedRules {
    private CodedRules() {}

    /** Returns the rules of a code, as a number or as the text that a manager sent. It throws for an unknown code. */
    public static RuleSet of(Object code) {
        return RuleSet.named(RuleCodes.name(code.toString())
                .orElseThrow(() -> new IllegalArgumentException(
                        "rule " + Text.quote(code.toString()) + " is not supported: use 0, 1, 4, 8 or 9")));
    }

    /** Finds the code by comparing the win rule and the restrictions. The rule set's name does not matter. */
    public static int codeOf(RuleSet rules) {
        for (int code : RuleCodes.ALL) {
            if (of(code).winRule().equals(rules.winRule())
                    && of(code).restrictions().equals(rules.restrictions())) {
                return code;
            }
        }
        String coded = RuleCodes.ALL.stream().map(code -> of(code).name()).collect(Collectors.joining(", "));
        throw new IllegalArgumentException(
                "the Gomocup protocol has no code for the rules " + rules.name() + "; it has " + coded);
    }

    /**
     * Builds the engine's lookup tables for every rule set that has a code. A manager may name the rule just before the
     * first move, when there is no time left to build them.
     */
    public static void prepare() {
        RuleCodes.ALL.forEach(code -> Evaluation.of(Board.empty(of(code), 5)));
    }
}
