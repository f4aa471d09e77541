package io.github.caro4j.format.internal.piskvork;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.format.internal.io.Regex;
import io.github.caro4j.internal.text.Text;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A player's name as a line. Piskvork starts the program that a name stands for, unless it has the prefix of a person.
 * A name that would read as something else goes in quotes, with its odd characters as codes.
 */
final class PsqNames {
    private static final Pattern BROKEN_MOVE =
            Regex.compile("^[-\\d\\h]*+(?:[,;]|$)|,\\h*+\\d++\\h*+(?:,|$)|^\\d++(?:\\h++\\.?|\\.)\\h*+\\d");
    private static final Pattern STARTS_TREE = Regex.compile("\\([\\s\\h\\uFEFF\\u200B]*+(?:;|$|..\\[)");
    private static final String PERSON = "homo-";

    /** Piskvork reads a name into 256 bytes, and would take the rest for the next name. */
    private static final int MOST_BYTES = 240;

    private static final Pattern CODE = Regex.compile("%(\\p{XDigit}{2})|%u(\\p{XDigit}{4})");

    private PsqNames() {}

    static boolean isName(String line) {
        return isQuoted(line)
                || isPerson(line)
                || !(line.isEmpty() || BROKEN_MOVE.matcher(line).find());
    }

    private static boolean isQuoted(String line) {
        return line.length() >= 2 && line.startsWith("\"") && line.endsWith("\"");
    }

    private static boolean isPerson(String line) {
        return line.regionMatches(true, 0, PERSON, 0, PERSON.length());
    }

    /** Piskvork calls a person with no name by the number of the seat. A name that is too long is cut short. */
    static String write(String name, int seat) {
        String kept = name.substring(0, Math.min(name.length(), MOST_BYTES));
        while (quoted(kept).getBytes(UTF_8).length > MOST_BYTES) {
            kept = kept.substring(0, kept.offsetByCodePoints(kept.length(), -1));
        }
        return PERSON + (kept.isEmpty() ? seat : quoted(kept));
    }

    private static String quoted(String name) {
        String printable = Text.oneLine(name);
        if (!name.matches("[12]")
                && !isQuoted(name)
                && !STARTS_TREE.matcher(name).find()
                && Text.strip(printable).equals(name)) {
            return name;
        }
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c != printable.charAt(i) || c == '%' || c == '(') {
                quoted.append(c < 0x100 ? "%" : "%u")
                        .append(Integer.toHexString(c | 0x10000)
                                .substring(c < 0x100 ? 3 : 1)
                                .toUpperCase(Locale.ROOT));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }

    static String read(String whole) {
        String line = isPerson(whole) ? whole.substring(PERSON.length()).replaceAll("^[12]$", "") : whole;
        if (!isQuoted(line)) {
            return line;
        }
        StringBuilder name = new StringBuilder();
        int done = 1;
        for (Matcher code = CODE.matcher(line); code.find(); done = code.end()) {
            name.append(line, done, code.start()).append((char)
                    Integer.parseInt(code.group(code.group(1) != null ? 1 : 2), 16));
        }
        return name.append(line, done, line.length() - 1).toString();
    }
}
