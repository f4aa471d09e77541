package io.github.caro4j;

/**
 * Decides which runs win the game. {@link RuleSet#of} calls the rule once for every possible run and keeps the answers
 * in a table, so your own rule is as fast as a preset. For example, the rule for six in a row is {@code run ->
 * run.length() >= 6}.
 */
@FunctionalInterface
public interface WinRule {
    /**
     * {@return whether this run wins the game} The answer must depend on the run alone.
     *
     * @param run the run to judge
     */
    boolean wins(Run run);
}
