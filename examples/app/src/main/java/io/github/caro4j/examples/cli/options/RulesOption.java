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
            paramLabel = "RULES",
            description =
                    "A preset (freestyle, standard, caro, caro-edge, caro-exact, caro-overline, renju, omok, caro-exact-edge) or"
                            + " a house rule's text, perhaps with restrictions (caro+pro). Default: the record's own rules.")
    private @Nullable RuleSet chosen;

    /** Returns the rules of the flag, or else those of the record. */
    public Optional<RuleSet> find(GameRecord record) {
        return Optional.ofNullable(chosen).or(record::rules);
    }

    /** Returns the rules for a command that cannot work without them. */
    public RuleSet of(GameRecord record, Console console) {
        String key = record.rulesName().isPresent() ? "rules.unknown" : "rules.missing";
        return find(record)
                .orElseThrow(() -> new IllegalArgumentException(
                        console.text(key, record.rulesName().orElse(""))));
    }

    /** Names the rules, and says whether they come from the flag or from the record. */
    public String describe(GameRecord record, Console console) {
        return find(record)
                .map(rules -> console.text(chosen != null ? "rules.asked" : "rules.recorded", rules.name()))
                .orElse(record.rulesName().isPresent() ? "unknown rules" : "no rules named");
    }
}
