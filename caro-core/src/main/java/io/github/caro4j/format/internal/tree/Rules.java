package io.github.caro4j.format.internal.tree;

import io.github.caro4j.RuleSet;
import io.github.caro4j.internal.text.RuleCodes;
import io.github.caro4j.internal.text.Text;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a record names.
 *
 * @param spelling the rules as the file spells them, or an empty string if it names none
 * @param name the rules as a word of a game's text, with the definition of a house rule, or an empty string if the
 *     spelling cannot be such a word
 * @param known the rule set, or null if the library does not know it and the user did not give it
 * @param fault a colon and the reason why a definition was refused, or an empty string
 */
public record Rules(String spelling, String name, @Nullable RuleSet known, String fault) {
    public static final Rules NONE = new Rules("", "", null, "");

    /** Matches what {@link RuleSet#toString()} writes: a name, perhaps with a definition and restrictions. */
    public static final String WORD = "[a-z][a-z0-9+-]*+(?::[a-z0-9][a-z0-9:+-]*+)?";

    private static final Pattern NAME = Pattern.compile(WORD);

    private static final Pattern CARO =
            Pattern.compile("(?iu)c[ờơo][\\u0300-\\u036F]*+[ \\t\\xA0]*+ca[- ]?r[oô]\\u0302?");

    /** Matches Renju in Chinese, Japanese and Korean, and the names of its opening rules, such as "Soosyrv-8". */
    private static final Pattern RENJU = Pattern.compile(
            "(?i)[连連]珠|렌주|(?:renju\\W{0,3})?(?:rif|yamaguchi|soo?s[yoõ]+rv|taraguchi|tarannikov|sakata|jonsson)(?:[-_ ]?(?:\\d{1,2}|n))?\\)?");

    public static Rules of(String spelling, RuleSet known) {
        return new Rules(spelling, known.toString(), known, "");
    }

    public static Rules named(String name) {
        try {
            return of(name, RuleSet.named(name));
        } catch (IllegalArgumentException unknown) {
            String fault = name.contains(":") ? ": " + unknown.getMessage() : "";
            return new Rules(name, NAME.matcher(name).matches() ? name : "", null, fault);
        }
    }

    /** Reads the rules as people and other programs spell them. "Gomoku" can mean two presets, so it is unknown. */
    public static Rules spelled(String words) {
        String name = words.equals("오목") ? "omok" : RuleCodes.name(words).orElse(words);
        Rules rules = named(
                RENJU.matcher(words).matches() ? "renju" : CARO.matcher(words).matches() ? "caro" : name);
        return new Rules(words, rules.name, rules.known, rules.fault);
    }

    public boolean meanFiveInARow() {
        return known != null || spelling.matches("(?i)gomoku|五子棋");
    }

    /** Returns the spelling without the definition of a house rule. */
    public String shortSpelling() {
        return hasDefinition() ? spelling.replaceFirst(":[^+]*+", "") : spelling;
    }

    public boolean hasDefinition() {
        return name.contains(":");
    }

    /** Returns a sentence that says that the rules are unknown. */
    public String whyUnknown() {
        return "the rules " + Text.quote(spelling) + " are unknown" + fault;
    }

    public boolean areUnknown() {
        return known == null && !spelling.isEmpty();
    }

    /** Returns the text by which two records' rules are compared. */
    @Override
    public String toString() {
        return name.isEmpty() ? spelling : name;
    }
}
