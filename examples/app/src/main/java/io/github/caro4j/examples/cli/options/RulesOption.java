package io.github.caro4j.examples.cli.options;

import io.github.caro4j.RuleSet;
import io.github.caro4j.format.GameRecord;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --rules} flag of the commands that read records. */
public final class RulesOption {
    @Option(
            names = "--rules",
            paramLabel = "NAME",
            description =
                    "A preset (freestyle, standard, caro, caro-edge, caro-exact, caro-overline, renju, omok, caro-exact-edge), perhaps"
                            + " with restrictions (caro+pro). Default: the record's own rules.")
    private @Nullable RuleSet chosen;

    /** Returns the rules of the flag, or else those of the record. */
    public Optional<RuleSet> find(GameRecord record) {
        return Optional.ofNullable(chosen).or(record::rules);
    }

    public RuleSet of(GameRecord record) {
        return find(record)
                .orElseThrow(() -> new IllegalArgumentException(record.rulesName()
                                .map(name -> "the record's rules \"" + name + "\" are unknown")
                                .orElse("the record names no rules")
                        + ", and the answer depends on them: give --rules, such as --rules caro"));
    }

    /** Names the rules, and says whether they come from the flag or from the record. */
    public String describe(GameRecord record) {
        return find(record)
                .map(rules -> rules + (chosen != null ? " (as asked)" : " (from the record)"))
                .orElse(record.rulesName().isPresent() ? "unknown rules" : "no rules named");
    }
}
