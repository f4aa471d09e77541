package io.github.caro4j.internal.text;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The kinds of text that the library reads, each with the method that reads it. Several kinds look alike, so users
 * sometimes give a text to the wrong {@code parse} method. This enum lets the error message name the right one.
 *
 * <p>A text is of the first kind whose pattern occurs in it. The order matters because the text of a room starts with a
 * seated game, and the text of a seated game starts like a game. The patterns are only a guess. They are used after
 * parsing has failed, so they never decide what is accepted and are not run on a good text.
 */
public enum TextKind {
    RECORD("a game record", "GameRecord.parse", "\\(\\s*+;|^\\W*?(\\[\\w++ \"|<\\?xml|piskvo|http|1\\. *+[a-z]\\d)"),
    ROOM("a room", "Room.parse", "\\sclock="),
    PUZZLE("a puzzle", "Puzzle.parse", "\\ssolution="),
    SEATED_GAME("a seated game", "SeatedGame.parse", "\\sopening="),
    GAME("a game", "Game.parse", "^\\s*+\\S++\\s++\\d++x\\d++(\\s|$)"),
    DIAGRAM("a diagram", "Board.parse", "([.xo#] *+){3}[\\r\\n]"),
    CELLS("a list of cells", "Cell.parseAll or Game.playAll", "^\\s*+[a-z]\\d++[\\s,;]*+[a-z]\\d"),
    TIME_CONTROL("a time control", "TimeControl.parse", "^\\s*+[\\d.]++(\\+\\d|/turn)"),
    RULES("a rule set", "RuleSet.named", "^\\s*+[a-z][a-z0-9-]*+:[xo]?\\d\\S*+\\s*+$");

    private final String noun;
    private final String reader;
    private final Pattern pattern;

    TextKind(String noun, String reader, String pattern) {
        this.noun = noun;
        this.reader = reader;
        this.pattern = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
    }

    /**
     * Parses a text that should be of this kind. If that fails and the text looks like another kind, the error says so.
     */
    public <T> T parse(String text, Function<String, T> parser) {
        try {
            return parser.apply(requireNonNull(text, "text is null"));
        } catch (IllegalArgumentException e) {
            String advice = advice(text, this);
            throw advice.isEmpty() ? e : new IllegalArgumentException(Text.quote(text) + " is not " + noun + advice, e);
        }
    }

    /**
     * Returns words to append to an error message, such as {@code "; it looks like a room, so read it with
     * Room.parse"}. The result is empty if the text is of no known kind, or of a kind that the caller itself reads.
     */
    public static String advice(String text, TextKind... readByCaller) {
        for (TextKind kind : values()) {
            if (kind.pattern.matcher(text).find()) {
                return List.of(readByCaller).contains(kind)
                        ? ""
                        : "; it looks like " + kind.noun + ", so read it with " + kind.reader;
            }
        }
        return "";
    }
}
