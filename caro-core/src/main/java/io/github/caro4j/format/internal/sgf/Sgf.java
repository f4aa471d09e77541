package io.github.caro4j.format.internal.sgf;

import io.github.caro4j.Side;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.tree.Rows;
import io.github.caro4j.internal.text.Text;
import java.util.Set;

/** The vocabulary that SGF's reader and writer share. */
final class Sgf {

    static final int SMALL_LETTERS = 26;

    /** The standard's game-information properties, which are tags under their own keys. */
    static final Set<String> TAGS = Set.of(
            "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PB", "PC", "PW", "RO", "SO", "TM", "US", "WR",
            "WT");

    // Our own properties, which docs/formats.md describes.
    static final String TAG = "XT";
    static final String REASON = "XR";
    static final String WALLS = "XW";
    static final String OPENING = "XO";
    static final String UNDONE = "XU";
    static final String SECONDS = "XS";
    static final String ROWS = "XN";
    static final String STORED = "XP";

    private Sgf() {}

    static boolean passesWithTt(int width, int height) {
        return Math.max(width, height) <= 19;
    }

    static String colour(Side side) {
        return side == Side.X ? "B" : "W";
    }

    /** The value of {@link #ROWS}. */
    static String of(Rows rows) {
        return Text.lower(rows.name()).replace('_', '-');
    }

    /**
     * With {@code \} any character stands for itself, but a line break vanishes. Other white space may be made plain.
     */
    static String unescape(String value, boolean plainSpaces) {
        StringBuilder text = new StringBuilder(value.length());
        for (int at = 0; at < value.length(); at++) {
            char c = value.charAt(at);
            if (c != '\\' || at + 1 == value.length()) {
                text.append(plainSpaces && isOddSpace(c) ? ' ' : c);
            } else if (!Input.endsLine(value.charAt(++at))) {
                text.append(value.charAt(at));
            } else if (value.startsWith("\r\n", at) || value.startsWith("\n\r", at)) {
                at++;
            }
        }
        return text.toString();
    }

    /** An opening bracket needs no escape, but with one no reader can take a text for a damaged record. */
    static String escape(String text, String also) {
        StringBuilder value = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            value.append(c == '\\' || c == '[' || c == ']' || isOddSpace(c) || also.indexOf(c) >= 0 ? "\\" : "")
                    .append(c);
        }
        return value.toString();
    }

    private static boolean isOddSpace(char c) {
        return c == '\t' || c == '\f' || c == 0x0B;
    }
}
