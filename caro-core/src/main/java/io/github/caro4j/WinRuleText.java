package io.github.caro4j;

import io.github.caro4j.internal.bits.Layout;
import io.github.caro4j.internal.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes and reads the definition of a win rule, such as {@code 4-open-open:5up}. {@link RuleSet#toString()} describes
 * the grammar. Users store these texts, so every text that a release has written must stay readable.
 *
 * <p>A run has one of six pairs of ends, and this class gives each pair one bit. A rule is then a table of bit masks.
 * For each side and length, the mask holds the pairs of ends with which such a run wins.
 */
final class WinRuleText {
    /**
     * The limit for a definition. No rule needs more: at worst, each of 2 sides and 128 lengths takes 72 characters.
     */
    private static final int MAX_LENGTH = 20_000;

    private static final String NEVER_WINS = "none";

    /**
     * The conditions on the ends that a clause can have. The writer prefers the earlier ones, which cover more. The
     * last six are the single pairs of ends, in the order of their bits.
     */
    private static final List<String> CONDITIONS = List.of(
            "",
            "-unblocked",
            "-open-any",
            "-open-open",
            "-open-opponent",
            "-open-edge",
            "-opponent-opponent",
            "-opponent-edge",
            "-edge-edge");

    /** The pairs of ends that each of the conditions accepts. */
    private static final int[] MASKS = {0b111111, 0b110111, 0b000111, 1, 2, 4, 8, 16, 32};

    /** The groups are the side, the first length, "up" or "to...", the last length, and the condition. */
    private static final Pattern CLAUSE = Pattern.compile("([xo]?)([1-9][0-9]{0,2})(up|to([1-9][0-9]{0,2}))?(.*)");

    private WinRuleText() {}

    /** Returns the definition of a rule. Rules under which the same runs win get the same text. */
    static String format(WinRule rule) {
        int[] ofX = masks(rule, Side.X);
        int[] ofO = masks(rule, Side.O);
        String clauses = Arrays.equals(ofX, ofO) ? clauses("", ofX) : clauses("x", ofX) + clauses("o", ofO);
        return clauses.isEmpty() ? NEVER_WINS : clauses.substring(1);
    }

    /** Returns one side's masks by length. The array ends with an extra mask of 0, which ends the last range. */
    private static int[] masks(WinRule rule, Side side) {
        int[] masks = new int[Layout.MAX_SIDE + 2];
        for (int length = 1; length <= Layout.MAX_SIDE; length++) {
            for (End one : TabledRule.ENDS) {
                for (End other : TabledRule.ENDS) {
                    Run run = Run.of(side, length, one, other);
                    masks[length] |= rule.wins(run) ? bit(run) : 0;
                }
            }
        }
        return masks;
    }

    @SuppressWarnings("EnumOrdinal") // End never gains constants.
    private static int bit(Run run) {
        // The ends are sorted, so the sum is 0 to 2 if the first end is open, and 2 to 4 otherwise.
        return 1 << (run.first.ordinal() + run.second.ordinal() + (run.first == End.OPEN ? 0 : 1));
    }

    /** Writes the clauses for each range of lengths that share a mask. Every clause has a colon before it. */
    private static String clauses(String side, int[] masks) {
        StringBuilder text = new StringBuilder();
        int first = 1;
        for (int last = 1; last <= Layout.MAX_SIDE; last++) {
            if (masks[last + 1] != masks[first]) {
                String lengths = first + (last == first ? "" : last == Layout.MAX_SIDE ? "up" : "to" + last);
                for (int i = 0, missing = masks[first]; missing != 0; i++) {
                    if ((MASKS[i] & ~missing) == 0) {
                        text.append(':').append(side).append(lengths).append(CONDITIONS.get(i));
                        missing &= ~MASKS[i];
                    }
                }
                first = last + 1;
            }
        }
        return text.toString();
    }

    /** Reads a definition in lower case. Its clauses may come in any order, and may overlap. */
    static WinRule parse(String definition) {
        if (definition.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("the definition of a win rule has at most " + MAX_LENGTH
                    + " characters, but " + Text.quote(definition) + " has " + definition.length());
        }
        int[][] masks = new int[2][Layout.MAX_SIDE + 1];
        for (String clause : definition.equals(NEVER_WINS) ? new String[0] : definition.split(":", -1)) {
            Matcher parts = CLAUSE.matcher(clause);
            if (!parts.matches() || !CONDITIONS.contains(parts.group(5))) {
                throw new IllegalArgumentException(Text.quote(clause)
                        + " is not a clause of a win rule: expected lengths such as 5, 5to7 or 5up, perhaps after x or o, and perhaps followed by one of "
                        + CONDITIONS.subList(1, CONDITIONS.size()));
            }
            int first = Integer.parseInt(parts.group(2));
            int last = parts.group(4) != null
                    ? Integer.parseInt(parts.group(4))
                    : parts.group(3) != null ? Layout.MAX_SIDE : first;
            if (first > last || last > Layout.MAX_SIDE) {
                throw new IllegalArgumentException("the lengths in the clause " + Text.quote(clause)
                        + " must ascend, and be at most " + Layout.MAX_SIDE);
            }
            int mask = MASKS[CONDITIONS.indexOf(parts.group(5))];
            for (int length = first; length <= last; length++) {
                masks[0][length] |= clause.startsWith("o") ? 0 : mask;
                masks[1][length] |= clause.startsWith("x") ? 0 : mask;
            }
        }
        return run -> (masks[run.side().index()][run.length()] & bit(run)) != 0;
    }
}
