package io.github.caro4j.examples.cli;

import io.github.caro4j.RuleSet;
import io.github.caro4j.format.GameRecord;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --rules} flag of the commands that read records. */
final class RulesOption {
    @Option(
            names = "--rules",
            paramLabel = "NAME",
            description =
                    "A preset (freestyle, standard, caro, caro-edge, caro-exact, caro-overline, renju, omok, caro-exact-edge), perhaps"
                            + " with restrictions (caro+pro). Default: the record's own rules, or else freestyle.")
    private @Nullable RuleSet chosen;

    RuleSet of(GameRecord record) {
        return chosen != null ? chosen : record.rules().orElse(RuleSet.FREESTYLE);
    }

    boolean isAssumed(GameRecord record) {
        return chosen == null && record.rules().isEmpty();
    }

    /** The rules and where they come from. */
    String describe(GameRecord record) {
        return of(record)
                + (chosen != null ? " (as asked)" : record.rules().isPresent() ? " (from the record)" : " (assumed)");
    }
}
