package io.github.caro4j.format;

import io.github.caro4j.internal.text.Text;
import java.io.Serializable;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Something that is wrong with a record, or that would be lost by writing it. {@link #toString()} is an English
 * sentence. To show the problem in another language, translate its {@link #kind()} and add its {@link #detail()}.
 *
 * <p>A problem is an immutable value.
 *
 * @since 2.0
 */
public final class Problem implements Serializable {
    private static final long serialVersionUID = 1;

    /** What is wrong. Later releases may add constants. */
    public enum Kind {
        /** Some bytes are not valid in the charset that was given, declared or assumed. The detail is that charset. */
        CHARSET,
        /** The input is past a limit. */
        TOO_LARGE,
        /** The record names rules that the library does not know. */
        RULES_UNKNOWN,
        /** The result contradicts the board, or another result in the record. */
        RESULT_CONFLICT,
        /** The input is empty. */
        EMPTY,
        /** The text is in no known format. */
        NO_RECORD,
        /** The record is of another game, such as Go. */
        OTHER_GAME,
        /** A move or another part of the record cannot be read. */
        UNREADABLE,
        /** The record is cut off, or may be. */
        CUT_OFF,
        /** The record gives no size. The detail is the size that was assumed. */
        SIZE_ASSUMED,
        /** The size is unreadable or impossible. */
        SIZE_INVALID,
        /** The rules were guessed from the name of a Gomocup league. */
        RULES_GUESSED,
        /** The result is not understood, or it is not certain which colour it names. */
        RESULT_UNKNOWN,
        /** It is not certain which cells are meant. */
        COORDINATES_UNCLEAR,
        /** It is not certain whether some lines are one game or several. */
        GAMES_UNCLEAR,
        /** A part of the input was skipped. */
        LEFT_OUT,
        /** A fault in the syntax was repaired in the most likely way. */
        REPAIRED,
        /** The format cannot hold the position or a move, so nothing can be written. */
        CANNOT_HOLD,
        /** The format has no place for some tags. */
        LOSES_TAGS,
        /** The format has no place for the name of the rules. */
        LOSES_RULES,
        /** The format has no place for the result. */
        LOSES_RESULT,
        /** The format has no place for the opening's rule and actions. */
        LOSES_OPENING,
        /** The format has no place for undone moves. */
        LOSES_UNDONE,
        /** The format has no place for passes. */
        LOSES_PASSES,
        /** The format has no place for variations. */
        LOSES_VARIATIONS,
        /** The format has no place for comments. */
        LOSES_COMMENTS,
        /** The format has no place for labels. */
        LOSES_LABELS,
        /** The format has no place for the times of moves. */
        LOSES_TIMES,
        /** The format has no place for marks and SGF's other properties. */
        LOSES_MARKS;

        /** Makes a problem with no line. {@link #atLine} explains the parameters. */
        Problem problem(String sentence, Object detail) {
            return atLine(0, sentence, detail);
        }

        /** In the sentence, {@code %s} stands for the detail, and {@code %q} for the detail in quotes. */
        Problem atLine(int line, String sentence, Object detail) {
            String quoted = Text.quote(detail.toString());
            String plain = quoted.substring(1, quoted.length() - 1);
            String filled = sentence.contains("%q") ? sentence.replace("%q", quoted) : sentence.replace("%s", plain);
            return new Problem(this, line, plain, filled);
        }

        /** Makes a problem from a finished sentence. Use it if the sentence quotes input, which may contain "%s". */
        Problem verbatim(String sentence, Object detail) {
            return new Problem(this, 0, problem("", detail).detail, sentence);
        }

        /** Makes an exception with no line. The reader then gives it the first line of the record. */
        RecordException error(String sentence, Object detail) {
            return errorAt(0, sentence, detail);
        }

        RecordException errorAt(int line, String sentence, Object detail) {
            return new RecordException(atLine(line, sentence, detail));
        }
    }

    /** What is wrong. */
    private final Kind kind;
    /** The line of the input, or 0 if the problem has none. */
    private final int line;
    /** The text, cell or number that the problem is about. */
    private final String detail;
    /** The whole problem in English. */
    private final String sentence;

    Problem(Kind kind, int line, String detail, String sentence) {
        this.kind = kind;
        this.line = line;
        this.detail = detail;
        this.sentence = sentence;
    }

    /** {@return what is wrong} */
    public Kind kind() {
        return kind;
    }

    /** {@return the line of the input, from 1, if the problem has one} */
    public OptionalInt line() {
        return line == 0 ? OptionalInt.empty() : OptionalInt.of(line);
    }

    /** {@return the text, cell or number that the problem is about, or an empty string} It is short and on one line. */
    public String detail() {
        return detail;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Problem that
                && kind == that.kind
                && line == that.line
                && sentence.equals(that.sentence);
    }

    @Override
    public int hashCode() {
        return sentence.hashCode();
    }

    /** {@return an English sentence} The wording may change. */
    @Override
    public String toString() {
        return sentence;
    }
}
