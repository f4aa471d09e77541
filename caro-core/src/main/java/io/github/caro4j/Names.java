package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.text.Text;
import java.util.regex.Pattern;

/** The check for the names that users give to their own rules and restrictions. */
final class Names {
    private static final Pattern VALID = Pattern.compile("[a-z][a-z0-9-]*");

    private Names() {}

    /**
     * Returns the name that a user chose, or throws if it is malformed or belongs to a preset or a ready restriction.
     */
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
