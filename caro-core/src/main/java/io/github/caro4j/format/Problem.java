package io.github.caro4j.format;

import io.github.caro4j.format.internal.io.Flaw;
import java.io.Serializable;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Something that is wrong with a record, or that writing it would lose, as data for a front end to put into its own
 * words. An immutable value.
 *
 * @since 2.0
 */
public final class Problem implements Serializable {
    private static final long serialVersionUID = 1;

    /** What is wrong. Later releases may add constants. */
    public enum Kind {
        /**
         * The bytes are not of the charset that was given, declared or taken for granted. The detail is that charset.
         */
        CHARSET,
        /** The input is past a limit. */
        TOO_LARGE,
        /** The record names rules that the library does not know. */
        RULES_UNKNOWN,
        /** The result contradicts the board, or another result in the record. */
        RESULT_CONFLICT,
        /** The input holds nothing. */
        EMPTY,
        /** The text is in no known format. */
        NO_RECORD,
        /** The record is of another game, such as Go. */
        OTHER_GAME,
        /** A move or another part of the record cannot be read. */
        UNREADABLE,
        /** The record is cut off, or may be. */
        CUT_OFF,
        /** The record gives no size. The detail is the size that was taken. */
        SIZE_ASSUMED,
        /** The size is unreadable or impossible. */
        SIZE_INVALID,
        /** The rules were taken from the name of a league. */
        RULES_GUESSED,
        /** The result is not understood, or names no colour. */
        RESULT_UNKNOWN,
        /** It is not certain which cells are meant. */
        COORDINATES_UNCLEAR,
        /** It is not certain whether some lines are one game or several. */
        GAMES_UNCLEAR,
        /** Something was skipped. */
        LEFT_OUT,
        /** A fault in the syntax was mended in the likeliest way. */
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
        LOSES_MARKS
    }

    /** What is wrong. */
    private final Kind kind;
    /** Where, or 0. */
    private final int line;
    /** With what. */
    private final String detail;
    /** All of that in English. */
    private final String sentence;

    Problem(Flaw.Finding finding) {
        kind = Kind.valueOf(finding.flaw().name());
        line = finding.line();
        detail = finding.detail();
        sentence = finding.sentence();
    }

    /** {@return what is wrong} */
    public Kind kind() {
        return kind;
    }

    /** {@return the line of the input, from 1, if the problem has one} */
    public OptionalInt line() {
        return line == 0 ? OptionalInt.empty() : OptionalInt.of(line);
    }

    /** {@return the text, cell or number that it is about, short and on one line; empty if there is none} */
    public String detail() {
        return detail;
    }

    @Override
    @SuppressWarnings("exports")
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
