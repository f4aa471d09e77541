package io.github.caro4j;

import io.github.caro4j.internal.text.Text;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the word that {@link RuleSet#toString()} writes: a name, perhaps the definition of a win rule, and the names of
 * the restrictions. An example is {@code open-four:4-open-open:5up+pro}.
 *
 * <p>Whatever the word does not define is looked up with a <em>resolver</em>, which is a function from a name to a rule
 * set. {@link Game#parse(String, Function)} describes which names the resolver is asked for.
 */
final class RuleSetText {
    private static final int MAX_RESTRICTIONS = 200;

    static final String USE_A_RESOLVER =
            "; to look up names of your own, use the parse that takes a resolver, as in Game.parse(text, resolver)";

    /**
     * Release 1.1 stored Omok under this name. A resolver that looks rules up by their current names does not know it.
     */
    private static final Pattern OMOK_OF_1_1 = Pattern.compile("^standard\\+3-3-ban(?=\\+|$)");

    private RuleSetText() {}

    /** Reads a word in lower case. */
    static RuleSet parse(String word, Function<String, ? extends @Nullable RuleSet> resolver) {
        String[] parts = word.split("\\+", MAX_RESTRICTIONS + 2);
        String[] nameAndDefinition = Text.strip(parts[0]).split(":", 2);
        String base = nameAndDefinition[0];
        String whole = base + word.substring(parts[0].length());
        boolean defined = nameAndDefinition.length == 2;
        RuleSet known = defined || parts.length == 1 ? null : ask(resolver, whole);
        if (known != null) {
            return known;
        }
        if (parts.length > MAX_RESTRICTIONS + 1) {
            throw new IllegalArgumentException(
                    Text.quote(word) + " names more than " + MAX_RESTRICTIONS + " restrictions");
        }
        // Nothing else is left to try here, so an exception from the resolver is the best message for the caller.
        RuleSet rules = defined ? RuleSet.of(base, WinRuleText.parse(nameAndDefinition[1])) : resolver.apply(base);
        if (rules == null) {
            throw new IllegalArgumentException("unknown rules " + Text.quote(whole));
        }
        for (int i = 1; i < parts.length; i++) {
            String name = Text.strip(parts[i]);
            Restriction restriction = Restriction.ready(name);
            if (restriction == null) {
                // The restriction is the user's code, so it can only come from a rule set that the resolver has.
                known = known == null && defined ? ask(resolver, whole) : known;
                known = known == null ? ask(resolver, base) : known;
                restriction = ownRestriction(known, name, whole, base);
            }
            rules = rules.with(restriction);
        }
        return rules;
    }

    /** Returns null if the resolver does not know the name, whether it says so with null or with an exception. */
    private static @Nullable RuleSet ask(Function<String, ? extends @Nullable RuleSet> resolver, String name) {
        try {
            RuleSet rules = resolver.apply(name);
            Matcher omok = OMOK_OF_1_1.matcher(name);
            return rules == null && omok.find() ? resolver.apply(omok.replaceFirst(RuleSet.OMOK.name())) : rules;
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    private static Restriction ownRestriction(@Nullable RuleSet known, String name, String whole, String base) {
        for (Restriction restriction : known == null ? List.<Restriction>of() : known.restrictions()) {
            if (restriction.name().equals(name)) {
                return restriction;
            }
        }
        throw new IllegalArgumentException("unknown restriction " + Text.quote(name) + " in " + Text.quote(whole)
                + ": the ready ones are " + Restriction.READY + USE_A_RESOLVER + ", and let it answer "
                + Text.quote(whole)
                + " or " + Text.quote(base) + " with rules that have the restriction");
    }
}
