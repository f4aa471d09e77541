package io.github.caro4j.internal.text;

import java.util.Optional;

/** The words of a text in lower case, one at a time. Past the last, a word is empty. */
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

    /** Takes the next word if it is this one. */
    public boolean skip(String expected) {
        return word.equals(expected) && !next().isEmpty();
    }

    /** Takes the next word if it is the key and a value, and gives the value. */
    public Optional<String> valueOf(String key) {
        return word.startsWith(key) && word.length() > key.length()
                ? Optional.of(next().substring(key.length()))
                : Optional.empty();
    }

    /** The text before the next word. */
    public String taken() {
        return text.substring(0, start);
    }

    /** Takes all the words from here on that may be cells, as one text. That is quicker than one at a time. */
    public String takeCells() {
        int from = start;
        int to = start;
        for (int at = start; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : ' ';
            if (c == ' ' && at > from && Text.isDigit(text.charAt(at - 1))) {
                to = at;
            } else if (!Text.isDigit(c) && (c < 'a' || c > 'z' || (at > from && Text.isDigit(text.charAt(at - 1))))) {
                break;
            }
        }
        if (to > from) {
            end = to;
            next();
        }
        return text.substring(from, to);
    }
}
