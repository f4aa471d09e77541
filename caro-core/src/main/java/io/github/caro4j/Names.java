package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.text.Text;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The names of the ready restrictions, and the check for the names that users give to their own rules and restrictions.
 * Game texts store these names, so they must never change.
 */
final class Names {
    static final String RENJU_FOULS = "renju-fouls";

    /**
     * This name was added after the first release. It starts with a digit, which a user's name cannot, so it clashes
     * with no name in a stored game.
     */
    static final String NO_DOUBLE_THREE = "3-3-ban";

    static final String PRO = "pro";
    static final String LONG_PRO = "long-pro";
    static final String SECOND_STONE_AWAY = "second-stone-away-";

    /** The names of the ready restrictions, for an error message. */
    static final List<String> READY = List.of(RENJU_FOULS, NO_DOUBLE_THREE, PRO, LONG_PRO, SECOND_STONE_AWAY + "N");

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
