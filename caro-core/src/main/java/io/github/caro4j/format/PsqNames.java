package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.internal.text.Text;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and writes a player's name in a PSQ file. Piskvork takes a name for a program and starts it, unless the name
 * begins with "homo-". So that prefix is always written. A name that would be misread is put in quotes, and its special
 * characters become codes such as {@code %0A}.
 */
final class PsqNames {
    /** Matches a line that is more likely a damaged move than a name. */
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

    /** An empty name becomes the seat's number, as in Piskvork's own files. A name that is too long is shortened. */
    static String write(String name, int seat) {
        // This first cut only saves time. It keeps one char too many, so that the loop always makes the last cut,
        // because only the loop keeps the two halves of a surrogate pair together.
        String kept = name.substring(0, Math.min(name.length(), MOST_BYTES + 1));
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
                String digits = Integer.toHexString(c | 0x10000).toUpperCase(Locale.ROOT);
                quoted.append(c < 0x100 ? "%" + digits.substring(3) : "%u" + digits.substring(1));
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
            int c = Integer.parseInt(code.group(code.group(1) != null ? 1 : 2), 16);
            name.append(line, done, code.start()).append((char) c);
        }
        return name.append(line, done, line.length() - 1).toString();
    }
}
