package io.github.caro4j.format.internal.tree;

import io.github.caro4j.RuleSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a record names.
 *
 * @param spelling as the file has it; empty if it names none
 * @param name as a game text has it, which may be that of a user's own rules; empty if the spelling is no such name
 * @param known null unless the library has them, or the user gave them
 */
public record Rules(String spelling, String name, @Nullable RuleSet known) {
    public static final Rules NONE = new Rules("", "", null);

    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9+-]*+");

    public static Rules of(String spelling, RuleSet known) {
        return new Rules(spelling, known.name(), known);
    }

    public static Rules named(String name) {
        try {
            return of(name, RuleSet.named(name));
        } catch (IllegalArgumentException unknown) {
            return new Rules(name, NAME.matcher(name).matches() ? name : "", null);
        }
    }

    public boolean areUnknown() {
        return known == null && !spelling.isEmpty();
    }

    /** What tells these rules from others. */
    @Override
    public String toString() {
        return name.isEmpty() ? spelling : name;
    }
}
