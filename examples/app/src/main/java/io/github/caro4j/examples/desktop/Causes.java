package io.github.caro4j.examples.desktop;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The library and the system explain themselves in English. This says the same in another language: the kind of cause, known
 * by its words, with the line and the quoted text that it names. An unknown cause still gets those.
 */
final class Causes {
    private static final Pattern LINE = Pattern.compile("\\bline (\\d+)");
    private static final Pattern DETAIL = Pattern.compile("\"[^\"]*\"|\\(\\d+\\)$|\\b\\d+x\\d+\\b");

    /** The first that fits is taken. */
    private enum Kind {
        LOSS_TAGS("no place for the tags"),
        LOSS_RESULT("no place for the result"),
        LOSS_OPENING("no place for the opening"),
        LOSS_PASSES("no place for passes"),
        LOSS_VARIATIONS("no place for variations"),
        LOSS_COMMENTS("no place for comments"),
        LOSS_LABELS("no place for labels"),
        LOSS_TIMES("no place for the times"),
        LOSS_OTHER("no place for"),
        CANNOT_HOLD("cannot hold"),
        NO_FILE("no such file"),
        DENIED("permission denied|read-only"),
        DISK_FULL("no space left"),
        NOT_A_FILE("not a regular file|is a directory"),
        EMPTY("input is empty"),
        NO_RECORD("not part of a game record"),
        TOO_LARGE("larger than|longer than|more than|the record has"),
        CHARSET("charset"),
        NO_SIZE("no board size"),
        SIZE("\\bsizes?\\b"),
        RULES("the rules|league"),
        SKIPPED_LETTER("skip the letter"),
        CUT_OFF("cut off|lacks its"),
        RESULT("result|resign|winning seat|end code"),
        OFF_BOARD("is off the"),
        SPLIT("read as (one|two) games?"),
        LEFT_OUT("left out|skipped"),
        UNREADABLE("expected|unreadable|stray|move"),
        OTHER("");

        private final Pattern words;

        Kind(String words) {
            this.words = Pattern.compile(words, Pattern.CASE_INSENSITIVE);
        }
    }

    private Causes() {}

    static String in(Messages messages, String english) {
        if (messages.locale.equals(Locale.ENGLISH)) {
            return english;
        }
        String unquoted = DETAIL.matcher(english).replaceAll("");
        Kind kind = Stream.of(Kind.values())
                .filter(some -> some.words.matcher(unquoted).find())
                .findFirst()
                .orElseThrow();
        Matcher line = LINE.matcher(unquoted);
        String details = kind == Kind.LOSS_TAGS
                ? ""
                : DETAIL.matcher(english).results().map(MatchResult::group).collect(Collectors.joining(" "));
        return ((line.find() ? messages.get("cause.line", line.group(1)) + " " : "") + messages.get("cause." + kind)
                        + " " + details)
                .strip();
    }
}
