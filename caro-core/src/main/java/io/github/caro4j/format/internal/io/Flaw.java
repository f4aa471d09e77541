package io.github.caro4j.format.internal.io;

import io.github.caro4j.internal.text.Text;

/**
 * The kinds of the public {@code Problem}, under the same names, since the formats cannot depend on the package above.
 */
public enum Flaw {
    CHARSET,
    TOO_LARGE,
    RULES_UNKNOWN,
    RESULT_CONFLICT,
    EMPTY,
    NO_RECORD,
    OTHER_GAME,
    UNREADABLE,
    CUT_OFF,
    SIZE_ASSUMED,
    SIZE_INVALID,
    RULES_GUESSED,
    RESULT_UNKNOWN,
    COORDINATES_UNCLEAR,
    GAMES_UNCLEAR,
    LEFT_OUT,
    REPAIRED,
    CANNOT_HOLD,
    LOSES_TAGS,
    LOSES_RULES,
    LOSES_RESULT,
    LOSES_OPENING,
    LOSES_UNDONE,
    LOSES_PASSES,
    LOSES_VARIATIONS,
    LOSES_COMMENTS,
    LOSES_LABELS,
    LOSES_TIMES,
    LOSES_MARKS;

    /** A problem that was found. The line is 0 if it is not known. */
    public record Finding(Flaw flaw, int line, String detail, String sentence) {}

    /** In the sentence, {@code %s} stands for the detail and {@code %q} for the detail in quotes. */
    public Finding found(int line, String sentence, Object detail) {
        String quoted = Text.quote(detail.toString());
        String plain = quoted.substring(1, quoted.length() - 1);
        return new Finding(
                this,
                line,
                plain,
                sentence.contains("%q") ? sentence.replace("%q", quoted) : sentence.replace("%s", plain));
    }

    public Damage at(int line, String sentence, Object detail) {
        return new Damage(found(line, sentence, detail));
    }

    /** It will be put down to the record's first line. */
    public Damage damage(String sentence, Object detail) {
        return at(0, sentence, detail);
    }
}
