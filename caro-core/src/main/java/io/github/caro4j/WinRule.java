package io.github.caro4j;

/**
 * Says which runs win. {@link RuleSet#of} asks once about every possible run and keeps the answers in a table, so your
 * own rule is as fast as a preset. Six in a row is {@code run -> run.length() >= 6}.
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
