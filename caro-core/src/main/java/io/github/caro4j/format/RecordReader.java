package io.github.caro4j.format;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.format.internal.contest.ContestFormat;
import io.github.caro4j.format.internal.diagram.DiagramFormat;
import io.github.caro4j.format.internal.io.Damage;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.Neighbours;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.io.Regex;
import io.github.caro4j.format.internal.link.LinkFormat;
import io.github.caro4j.format.internal.piskvork.PsqFormat;
import io.github.caro4j.format.internal.piskvork.RecFormat;
import io.github.caro4j.format.internal.playok.PlayOkFormat;
import io.github.caro4j.format.internal.sgf.SgfFormat;
import io.github.caro4j.format.internal.text.BraceFormat;
import io.github.caro4j.format.internal.text.ListFormat;
import io.github.caro4j.format.internal.text.TextFormat;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.yixin.SavFormat;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the records of a text, hands each to its format, and gets past titles and damage. */
final class RecordReader {
    /** Moves that stand outside a record are what is left of one, and no title. */
    private static final Pattern DEBRIS = Regex.compile("(?i)[;(]\\s*+[a-z]{1,2}\\[|^\\d{1,2}\\h++\\d{1,2}$");

    private static final Pattern PAIRS =
            Regex.compile("(?:\\d++[.):]\\h*+)?[(\\[]*+\\d++\\h*+,\\h*+\\d[-\\d\\h,;.()\\[\\]]*+");
    private static final Pattern XML = Regex.compile("<(?:\\?xml|!DOCTYPE database|database)\\b");
    private static final int MOST_TITLE_LINES = 10_000;

    private final Input in;
    private final Neighbours neighbours = new Neighbours();
    private final RecordFormat sgf = new SgfFormat();
    private final RecordFormat ownLine = new TextFormat(neighbours);
    private final RecordFormat list = new ListFormat(neighbours, this::startsOtherThanText);

    /** In the order in which they are asked. */
    private final List<RecordFormat> formats = List.of(
            sgf,
            new ContestFormat(),
            new PsqFormat(),
            new PlayOkFormat(),
            new LinkFormat(neighbours),
            ownLine,
            new SavFormat(),
            new RecFormat(),
            new DiagramFormat(),
            new BraceFormat(),
            list);

    /** That of the last record, and of the one that is being read. */
    private @Nullable RecordFormat format;

    private boolean damaged;

    RecordReader(Input in) {
        this.in = in;
    }

    /** Gives the record that a format reads, or its damage as the public exception. */
    static GameRecord build(int line, Draft draft, Function<Draft, Contents> reader) {
        try {
            return new GameRecord(reader.apply(draft), draft);
        } catch (IllegalArgumentException e) {
            throw new RecordException(
                    e instanceof Damage known
                            ? known.finding
                            : new Flaw.Finding(Flaw.UNREADABLE, line, quotedIn(e), String.valueOf(e.getMessage())),
                    line);
        }
    }

    /** The game's own parsers quote what they cannot read. */
    private static String quotedIn(IllegalArgumentException e) {
        String[] parts = String.valueOf(e.getMessage()).split("\"", 3);
        return parts.length == 3 ? parts[1] : "";
    }

    boolean isXml() {
        return in.skipSpace() == '<'
                && XML.matcher(IntStream.range(0, 20)
                                .mapToObj(at -> String.valueOf((char) in.peek(at)))
                                .collect(Collectors.joining()))
                        .lookingAt();
    }

    /**
     * Null at the end. The rest of a damaged record is skipped only on the next call, so that the damage is reported
     * without delay.
     */
    @Nullable
    GameRecord next() {
        try {
            try {
                return read();
            } catch (Damage | RecordException e) {
                // Bytes in another charset are the likelier cause.
                in.checkCharset(null);
                throw e;
            }
        } catch (Damage e) {
            throw new RecordException(e.finding, in.line());
        }
    }

    private @Nullable GameRecord read() {
        in.endRecord();
        if (damaged) {
            requireNonNull(format).skipRest(in);
            damaged = false;
        }
        if (format == null && isXml()) {
            in.close();
            throw Flaw.NO_RECORD.damage(
                    "XML, such as RenjuNet's database, is read by RenjuNet.read and GameRecord.read", "");
        }
        in.skipSpace();
        in.beginRecord();
        Draft draft = new Draft();
        RecordFormat found = skipTitles(draft);
        if (found == null) {
            return null;
        }
        format = found;
        damaged = true;
        return build(in.line(), draft, empty -> {
            long start = in.offset();
            Contents contents = found.read(in, draft);
            draft.characters = in.offset() - start;
            damaged = false;
            in.checkCharset(draft.charset);
            warnOfTextAfterLastTree(draft);
            return contents;
        });
    }

    /** Only what has arrived is looked at, since a record must not wait for the next. */
    private void warnOfTextAfterLastTree(Draft draft) {
        while (format == sgf && Input.isSpace(in.peekIfReady(0))) {
            in.next();
        }
        try {
            if (format == sgf
                    && in.peekIfReady(0) != Input.END
                    && in.peek() != '('
                    && in.lookAhead(() -> skipTitles(new Draft()) == null)) {
                draft.warn(Flaw.LEFT_OUT, "the text after the tree was left out, from line %s on", in.line());
            }
        } catch (Damage debris) {
            // The next call reports it.
        }
    }

    /** Returns the format of the record that follows them, or null at the end of the input. */
    private @Nullable RecordFormat skipTitles(Draft draft) {
        Damage stray = null;
        boolean debris = false;
        for (int titles = 0; in.skipSpace() != Input.END && titles < MOST_TITLE_LINES; titles++) {
            RecordFormat found = recognised();
            if (found != null) {
                if (debris) {
                    break;
                }
                return found;
            }
            int line = in.line();
            String title = in.readLine();
            boolean pairs = PAIRS.matcher(title).matches();
            // Among games that take a line each, a line that is none is damage and not a title.
            boolean broken = pairs || DEBRIS.matcher(title).find() || (format == ownLine && in.peek() != '(');
            draft.warn(Flaw.LEFT_OUT, "line " + line + " was left out as a title: %q", title);
            if (stray == null || (broken && !debris)) {
                stray = pairs
                        ? Flaw.COORDINATES_UNCLEAR.at(
                                line,
                                "the numbers %q do not say whether they count from 0 or 1, or which is the row",
                                title)
                        : Flaw.NO_RECORD.at(line, "%q is not part of a game record in any known format", title);
            }
            debris |= broken;
            if (broken && format == ownLine) {
                break;
            }
        }
        // Any text may follow the last tree, such as the signature of a mail.
        if (stray != null && (debris || format != sgf || in.peek() != Input.END)) {
            throw stray;
        }
        return null;
    }

    /** A look ahead may meet damage that it cannot take, and then the line that it started from goes instead. */
    private @Nullable RecordFormat recognised() {
        try {
            // Whatever stands before a tree on its line is a title.
            if (in.peek() != '{' && !in.startsTree(0) && in.isLineCutByTree()) {
                return null;
            }
            for (RecordFormat candidate : formats) {
                if ((format == null || !candidate.standsAlone()) && candidate.recognises(in)) {
                    return candidate == list && format == sgf && !ListFormat.isCertain(in.peekLine())
                            ? null
                            : candidate;
                }
            }
            return null;
        } catch (Damage e) {
            in.skipLine();
            throw e;
        }
    }

    private boolean startsOtherThanText(Input at) {
        return formats.stream()
                .anyMatch(other -> other != ownLine && other != list && !other.standsAlone() && other.recognises(at));
    }
}
