package io.github.caro4j.internal;

import io.github.caro4j.RuleSet;
import java.util.Map;
import java.util.Optional;

/** The numbers by which the Gomocup protocol, and the files of its referees, name rules. */
public final class RuleCodes {
    private static final Map<Long, RuleSet> RULES = Map.of(
            0L, RuleSet.FREESTYLE,
            1L, RuleSet.STANDARD,
            4L, RuleSet.RENJU,
            8L, RuleSet.CARO_OVERLINE,
            9L, RuleSet.CARO_EXACT);

    private RuleCodes() {}

    public static Optional<RuleSet> rules(long code) {
        return Optional.ofNullable(RULES.get(code));
    }

    /** Goes by what is played, not by the name. */
    public static Optional<Long> code(RuleSet rules) {
        return RULES.entrySet().stream()
                .filter(entry -> entry.getValue().winRule().equals(rules.winRule())
                        && entry.getValue().restrictions().equals(rules.restrictions()))
                .map(Map.Entry::getKey)
                .findAny();
    }
}
