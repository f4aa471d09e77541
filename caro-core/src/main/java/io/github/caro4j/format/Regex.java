package io.github.caro4j.format;

import java.util.regex.Pattern;

/** Compiles the readers' patterns so that they also work in a browser, where TeaVM does not know {@code \h}. */
final class Regex {
    private static final String BLANK = "[ \\t\\xA0\\u1680\\u180E\\u2000-\\u200A\\u202F\\u205F\\u3000]";

    private Regex() {}

    static Pattern compile(String regex) {
        return Pattern.compile(regex.replace("\\h", BLANK));
    }
}
