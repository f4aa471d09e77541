package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.SIZE_INVALID;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a board, as SGF's SZ or a tag gives it. */
record Size(int width, int height) {
    private static final Pattern TEXT = Regex.compile("(\\d{1,9})(?:[\\s\\h]*+[:xX×*][\\s\\h]*+(\\d{1,9}))?");

    static Size parse(String text) {
        Matcher size = TEXT.matcher(text);
        if (!size.matches()) {
            throw SIZE_INVALID.error("unreadable size %q: expected one such as 15, 19x19 or 20:15", text);
        }
        return new Size(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(size.group(2) == null ? 1 : 2)));
    }
}
