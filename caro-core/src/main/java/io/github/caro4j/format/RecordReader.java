package io.github.caro4j.format;

import io.github.caro4j.internal.text.Text;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Finds the records of an input, tells the format of each, and gets past the damaged ones. */
final class RecordReader {
    /** Moves of SGF or PSQ that stand outside a record are what is left of one, and no title. */
    private static final Pattern DEBRIS = Pattern.compile("(?i)[;(]\\s*[a-z]{1,2}\\[|^\\d+\\s*,\\s*\\d+[\\d\\s,]*$");

    private final Input in;
    private final SgfScanner sgf;

    /** Null until a record has been met. */
    private @Nullable Format format;

    private boolean damaged;

    RecordReader(InputStream source) {
        in = new Input(source);
        sgf = new SgfScanner(in);
    }

    List<GameRecord> readAll() {
        List<GameRecord> records = new ArrayList<>();
        for (GameRecord record = next(); record != null; record = next()) {
            records.add(record);
        }
        if (records.isEmpty()) {
            throw new RecordException(1, "there is no game record: the input is empty");
        }
        return Collections.unmodifiableList(records);
    }

    Stream<GameRecord> stream(Consumer<RecordException> skipped) {
        int traits = Spliterator.ORDERED | Spliterator.NONNULL;
        return StreamSupport.stream(
                new Spliterators.AbstractSpliterator<GameRecord>(Long.MAX_VALUE, traits) {
                    @Override
                    public boolean tryAdvance(Consumer<? super GameRecord> action) {
                        GameRecord record = nextIntact(skipped);
                        if (record != null) {
                            action.accept(record);
                        }
                        return record != null;
                    }
                },
                false);
    }

    private @Nullable GameRecord nextIntact(Consumer<RecordException> skipped) {
        while (true) {
            try {
                return next();
            } catch (RecordException e) {
                skipped.accept(e);
            }
        }
    }

    /** The rest of a damaged record is skipped only now, so that the damage is reported without delay. */
    private @Nullable GameRecord next() {
        in.endRecord();
        if (damaged) {
            skipRest();
        }
        in.skipSpace();
        in.beginRecord();
        damaged = true;
        GameRecord record = readRecord();
        damaged = false;
        return record;
    }

    private void skipRest() {
        if (format == Format.SGF) {
            sgf.skipRestOfTree();
        } else if (format == Format.PSQ) {
            PsqFormat.skipRest(in);
        } else {
            TextFormat.skipRest(in);
        }
    }

    private @Nullable GameRecord readRecord() {
        Draft draft = new Draft();
        RecordException stray = null;
        boolean debris = false;
        while (in.skipSpace() != Input.END) {
            boolean startsSgf = SgfScanner.startsTree(in);
            String ahead = startsSgf ? "" : in.peekLine();
            boolean looksBroken = DEBRIS.matcher(ahead).find() && !ahead.contains("(;");
            Format found = startsSgf ? Format.SGF : looksBroken ? null : formatOf(ahead);
            if (found != null) {
                if (debris) {
                    break;
                }
                format = found;
                return read(found, draft);
            }
            int line = in.line();
            String text = in.readLine();
            draft.warn("line " + line + " was left out as a title: " + Text.quote(text));
            if (stray == null || (looksBroken && !debris)) {
                stray = new RecordException(
                        line, Text.quote(text) + " is not part of a game record in text, PSQ or SGF");
            }
            debris |= looksBroken;
        }
        if (stray != null) {
            damaged = false;
            throw stray;
        }
        return null;
    }

    /** Among games that take a line each, a line that is none is damage and not a title. */
    private @Nullable Format formatOf(String line) {
        if (PsqFormat.isHeader(line)) {
            return Format.PSQ;
        }
        if (line.contains("(;")) {
            return null;
        }
        return format == Format.TEXT || (TextFormat.looksLikeGame(line) && !isTitleAboveRecord(line))
                ? Format.TEXT
                : null;
    }

    /** A title such as "Gomoku 15x15 final" starts as a game does. */
    private boolean isTitleAboveRecord(String line) {
        String below = in.peekLineAfter();
        return (below.startsWith("(") || PsqFormat.isHeader(below)) && !TextFormat.endsInMoves(line);
    }

    private GameRecord read(Format found, Draft draft) {
        int line = in.line();
        try {
            return switch (found) {
                case TEXT -> TextFormat.read(in, draft);
                case PSQ -> PsqFormat.read(in, draft);
                case SGF -> new SgfReader(sgf, draft).read();
            };
        } catch (RecordException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw new RecordException(line, e.getMessage());
        }
    }
}
