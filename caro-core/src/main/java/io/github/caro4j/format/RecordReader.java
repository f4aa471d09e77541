package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.COORDINATES_UNCLEAR;
import static io.github.caro4j.format.Problem.Kind.LEFT_OUT;
import static io.github.caro4j.format.Problem.Kind.NO_RECORD;
import static io.github.caro4j.format.Problem.Kind.UNREADABLE;
import static java.util.Objects.requireNonNull;

import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.TextKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the records in a text, and hands each one to its format. It skips titles and damaged records. */
final class RecordReader {
    /** Matches moves of SGF or of a .sav file. A line that has them is the rest of a damaged record, not a title. */
    private static final Pattern STRAY_MOVES = Regex.compile("(?i)[;(]\\s*+[a-z]{1,2}\\[|^\\d{1,2}\\h++\\d{1,2}$");

    /** Matches pairs of numbers, such as "7,7 8,8". */
    private static final Pattern PAIRS =
            Regex.compile("(?:\\d++[.):]\\h*+)?[(\\[]*+\\d++\\h*+,\\h*+\\d[-\\d\\h,;.()\\[\\]]*+");

    private static final String PAIRS_ARE_UNCLEAR =
            "the numbers %q do not say whether they count from 0 or 1, or which is the row";

    private static final int MOST_TITLE_LINES = 10_000;

    private final Input in;

    /** The formats of text, in the order in which they are asked. */
    private final List<RecordFormat> formats;

    /** These formats have no signature, so a record of theirs must be the whole input. */
    private final List<RecordFormat> wholeInput = List.of(new SavFormat(), new RecFormat());

    /** The format of the record that is being read, or else of the last one. It is null before the first record. */
    private @Nullable RecordFormat format;

    private TextAfter textAfter = TextAfter.TITLE;
    private boolean damaged;

    RecordReader(Input in) {
        this.in = in;
        WrappedLines wrapped = new WrappedLines();
        List<RecordFormat> marked = List.of(
                new SgfFormat(),
                new RenjuNetFormat(),
                new ContestFormat(),
                new PsqFormat(),
                new TaggedFormat(),
                new LinkFormat(wrapped));
        List<RecordFormat> pasted = List.of(new DiagramFormat(), new BraceFormat());
        // A line that only looks like a move list is a title if a record of these formats starts below it.
        BooleanSupplier endsTitle =
                () -> Stream.concat(marked.stream(), pasted.stream()).anyMatch(other -> other.recognises(in));
        formats = new ArrayList<>(marked);
        formats.add(new TextFormat(wrapped));
        formats.addAll(wholeInput);
        formats.addAll(pasted);
        formats.add(new ListFormat(wrapped, endsTitle));
    }

    /** Returns the next record, or null at the end of the input. */
    @Nullable
    Contents read(Draft draft) {
        try {
            return readRecord(draft);
        } catch (IllegalArgumentException e) {
            // If some bytes could not be decoded, then the charset is the more likely cause.
            in.checkDecoded();
            // Parsers such as Cell.parse do not know about records, and throw a plain exception about the last line.
            String advice =
                    TextKind.advice(in.lastLine, TextKind.RECORD, TextKind.SEATED_GAME, TextKind.GAME, TextKind.CELLS);
            // A game's text is parsed under placeholder rules, whose name the user did not write.
            String message = String.valueOf(e.getMessage()).replace(Tokens.UNJUDGED.name() + " ", "");
            String wrongKind = Text.quote(in.lastLine) + " is not a game record" + advice;
            Problem plain = UNREADABLE.verbatim(advice.isEmpty() ? message : wrongKind, in.lastLine);
            RecordException cause = e instanceof RecordException known ? known : new RecordException(plain);
            throw cause.orAtLine(draft.line > 0 ? draft.line : in.line());
        }
    }

    private @Nullable Contents readRecord(Draft draft) {
        in.endRecord();
        // The rest of a damaged record is skipped only now, so that the error was reported without waiting for input.
        if (damaged) {
            requireNonNull(format).skipRest(in);
            damaged = false;
        }
        in.skipSpace();
        in.beginRecord();
        long start = in.offset();
        RecordFormat found = format != null && format.advanceInDocument(in) ? format : skipTitles(draft);
        if (found == null) {
            return null;
        }
        format = found;
        wholeInput.forEach(formats::remove);
        textAfter = found.textAfter();
        draft.line = in.line();
        damaged = true;
        found.read(in, draft);
        Contents contents = draft.finish();
        damaged = false;
        draft.characters = in.offset() - start;
        in.checkCharset(draft);
        if (textAfter == TextAfter.ANYTHING) {
            warnOfTrailingText(draft);
        }
        return contents;
    }

    /** It looks only at input that has arrived, because a record must not wait for the next one. */
    private void warnOfTrailingText(Draft draft) {
        while (Input.isSpace(in.peekIfReady(0))) {
            in.next();
        }
        try {
            boolean textFollows = in.peekIfReady(0) != Input.END && in.peek() != '(';
            if (textFollows && in.lookAhead(() -> skipTitles(new Draft())) == null) {
                draft.warn(LEFT_OUT, "the text after the tree was left out, from line %s on", in.line());
            }
        } catch (RecordException reportedByTheNextRead) {
            // The text is a damaged record, and this record is not to blame for it.
        }
    }

    /** Skips lines until a record starts. It returns that record's format, or null at the end of the input. */
    private @Nullable RecordFormat skipTitles(Draft draft) {
        RecordException ifNoRecordFollows = null;
        boolean foundDamage = false;
        for (int titles = 0; in.skipSpace() != Input.END && titles < MOST_TITLE_LINES; titles++) {
            RecordFormat found = formatHere();
            if (found != null && foundDamage) {
                break;
            } else if (found != null) {
                return found;
            }
            int line = in.line();
            String title = in.readLine();
            boolean pairs = PAIRS.matcher(title).matches();
            boolean oneRecordALine = textAfter == TextAfter.DAMAGED_RECORD;
            boolean isDamage = pairs || STRAY_MOVES.matcher(title).find() || (oneRecordALine && in.peek() != '(');
            draft.warn(LEFT_OUT, "line " + line + " was left out as a title: %q", title);
            if (ifNoRecordFollows == null || (isDamage && !foundDamage)) {
                String sentence = pairs ? PAIRS_ARE_UNCLEAR : "%q is not part of a game record in any known format";
                ifNoRecordFollows = (pairs ? COORDINATES_UNCLEAR : NO_RECORD).errorAt(line, sentence, title);
            }
            foundDamage |= isDamage;
            if (isDamage && oneRecordALine) {
                break;
            }
        }
        boolean allowed = !foundDamage && textAfter == TextAfter.ANYTHING && in.peek() == Input.END;
        if (ifNoRecordFollows != null && !allowed) {
            throw ifNoRecordFollows;
        }
        return null;
    }

    /** Returns the format whose record starts at the input's position, or null. */
    private @Nullable RecordFormat formatHere() {
        try {
            // Text before an SGF tree on the same line is a title. The contest's notation and XML are exempt, because
            // they do not consist of lines.
            if (in.peek() != '{' && in.peek() != '<' && !in.startsTree(0) && in.isLineCutByTree()) {
                return null;
            }
            // The text after an SGF tree is often prose, which must not be taken for a move list.
            boolean strict = textAfter == TextAfter.ANYTHING;
            for (RecordFormat candidate : formats) {
                if (strict ? candidate.surelyRecognises(in) : candidate.recognises(in)) {
                    return candidate;
                }
            }
            return null;
        } catch (RecordException e) {
            // A look ahead puts back what it has read. Without this step, the next call would fail in the same place.
            in.skipLine();
            throw e;
        }
    }
}
