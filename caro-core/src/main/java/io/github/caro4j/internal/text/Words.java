package io.github.caro4j.internal.text;

import java.util.Optional;

/** Splits a text into words in lower case, one at a time. After the last word, it returns empty strings. */
public final class Words {
    private final String text;
    private int start;
    private int end;
    private String word = "";

    public Words(String text) {
        this.text = text;
        next();
    }

    public String peek() {
        return word;
    }

    public String next() {
        String taken = word;
        start = end;
        while (start < text.length() && Text.isSpace(text.charAt(start))) {
            start++;
        }
        end = start;
        while (end < text.length() && !Text.isSpace(text.charAt(end))) {
            end++;
        }
        word = Text.lower(text.substring(start, end));
        return taken;
    }

    /** Consumes the next word if it is the expected one, and returns whether it did. */
    public boolean skip(String expected) {
        return word.equals(expected) && !next().isEmpty();
    }

    /** Consumes the next word if it starts with the key, such as "end=", and returns the rest of that word. */
    public Optional<String> valueOf(String key) {
        return word.startsWith(key) && word.length() > key.length()
                ? Optional.of(next().substring(key.length()))
                : Optional.empty();
    }

    /** Returns the part of the text that has been consumed. */
    public String taken() {
        return text.substring(0, start);
    }

    /** Throws if a word is left. */
    public void requireEnd() {
        if (!word.isEmpty()) {
            throw new IllegalArgumentException("the token " + Text.quote(word) + " is unknown or out of place");
        }
    }

    /** Returns whether the next word is "pass", or looks like a cell: it has letters and then digits. */
    public boolean isAtPly() {
        return word.equals("pass")
                || (!word.isEmpty() && !Text.isDigit(word.charAt(0)) && endOfCells(word, 0) == word.length());
    }

    /** Consumes all following words that look like cells, and returns them as one text. This is a fast path. */
    public String takeCells() {
        String cells = text.substring(start, endOfCells(text, start));
        if (!cells.isEmpty()) {
            end = start + cells.length();
            next();
        }
        return cells;
    }

    private static int endOfCells(String text, int from) {
        int to = from;
        for (int at = from; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : ' ';
            if (c == ' ' && at > from && Text.isDigit(text.charAt(at - 1))) {
                to = at;
            } else if (!Text.isDigit(c) && (c < 'a' || c > 'z' || (at > from && Text.isDigit(text.charAt(at - 1))))) {
                break;
            }
        }
        return to;
    }
}
