package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.text.Text;
import java.util.regex.Pattern;

/** The names of rule sets and restrictions, which game texts store. */
final class Names {
    static final String RENJU_FOULS = "renju-fouls";

    /** No user's name can start with a digit, so this one changes the meaning of no stored game. */
    static final String NO_DOUBLE_THREE = "3-3-ban";

    static final String PRO = "pro";
    static final String LONG_PRO = "long-pro";
    static final String SECOND_STONE_AWAY = "second-stone-away-";

    private static final Pattern VALID = Pattern.compile("[a-z][a-z0-9-]*");

    private Names() {}

    /** Returns a user's name, if it is well formed and cannot be mistaken for a built-in one. */
    static String check(String name) {
        if (!VALID.matcher(requireNonNull(name, "name is null")).matches()) {
            throw new IllegalArgumentException("the name " + Text.quote(name) + " does not match " + VALID);
        }
        if (RuleSet.preset(name) != null || Restriction.ready(name) != null) {
            throw new IllegalArgumentException("the name " + Text.quote(name) + " is taken by a built-in rule");
        }
        return name;
    }
}
