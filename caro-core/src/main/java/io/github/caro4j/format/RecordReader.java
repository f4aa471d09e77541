package io.github.caro4j.format;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.format.internal.Contents;
import io.github.caro4j.format.internal.Damage;
import io.github.caro4j.format.internal.Draft;
import io.github.caro4j.format.internal.Input;
import io.github.caro4j.format.internal.RecordFormat;
import io.github.caro4j.format.internal.Source;
import io.github.caro4j.internal.text.Text;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Finds the records of an input, hands each to its format, and gets past titles and damage. */
final class RecordReader {
    /** Moves that stand outside a record are what is left of one, and no title. */
    private static final Pattern DEBRIS =
            Pattern.compile("(?i)[;(]\\s*+[a-z]{1,2}\\[|^\\d++\\s*+,\\s*+\\d[\\d\\s,]*+$|^\\d{1,2}\\h++\\d{1,2}$");

    private static final int MOST_TITLE_LINES = 10_000;

    // What a list of records takes of the heap, generously.
    private static final int BYTES_OF_A_RECORD = 500;
    private static final int BYTES_OF_A_NODE = 100;

    private final Formats formats = new Formats();
    private final @Nullable Source source;

    /** Null until bytes have been looked at, which waits for the first record to be asked for. */
    private @Nullable Input text;

    /** That of the last record, and of the one that is being read. */
    private @Nullable RecordFormat format;

    private boolean damaged;
    private long bytesHeld;

    RecordReader(InputStream in, @Nullable Charset charset) {
        source = new Source(in, charset);
    }

    RecordReader(Reader in) {
        source = null;
        text = new Input(in);
    }

    List<GameRecord> readAll() {
        List<GameRecord> records = new ArrayList<>();
        for (GameRecord record = next(); record != null; record = next()) {
            records.add(record);
            if (records.size() > 1 && bytesHeld > Runtime.getRuntime().maxMemory() / 4 * 3) {
                throw new RecordException(
                        requireNonNull(text).line(),
                        "more than " + records.size()
                                + " such records do not fit in memory together: read them as a stream");
            }
        }
        if (records.isEmpty()) {
            throw new RecordException(1, "there is no game record: the input is empty");
        }
        return Collections.unmodifiableList(records);
    }

    Stream<GameRecord> stream(Consumer<RecordException> skipped) {
        requireNonNull(skipped, "skipped is null");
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

    private @Nullable GameRecord next() {
        try {
            return text != null ? nextOfText(text) : firstOfBytes(requireNonNull(source));
        } catch (Damage e) {
            throw new RecordException(e.line, e.getMessage());
        }
    }

    /** A binary file holds one record, and no text after it. */
    private @Nullable GameRecord firstOfBytes(Source bytes) {
        Input in = bytes.asBytes();
        in.beginRecord();
        Optional<RecordFormat> binary = Formats.binary(in, bytes.charset);
        text = binary.isPresent() ? new Input(new StringReader("")) : bytes.asText();
        return binary.isPresent() ? read(binary.get(), in, new Draft()) : nextOfText(text);
    }

    /** The rest of a damaged record is skipped only now, so that the damage is reported without delay. */
    private @Nullable GameRecord nextOfText(Input in) {
        in.endRecord();
        if (damaged) {
            requireNonNull(format).skipRest(in);
            damaged = false;
        }
        in.skipSpace();
        in.beginRecord();
        long start = in.offset();
        Draft draft = new Draft();
        RecordFormat found = skipTitles(in, draft);
        if (found == null) {
            return null;
        }
        format = found;
        damaged = true;
        Contents contents = contentsOf(found, in, draft);
        damaged = false;
        if (source != null) {
            source.warnOfGuesses(start, in.offset(), draft);
            source.warnOfMisfits(contents, draft);
        }
        return new GameRecord(contents, draft.warnings());
    }

    /** Returns the format of the record that follows them, or null at the end of the input. */
    private @Nullable RecordFormat skipTitles(Input in, Draft draft) {
        Damage stray = null;
        boolean debris = false;
        for (int titles = 0; in.skipSpace() != Input.END && titles < MOST_TITLE_LINES; titles++) {
            RecordFormat found = recognised(in);
            if (found != null) {
                if (debris) {
                    break;
                }
                return found;
            }
            int line = in.line();
            String title = in.readLine();
            boolean broken = DEBRIS.matcher(title).find() || (formats.takesEveryLine(format) && in.peek() != '(');
            draft.warn("line " + line + " was left out as a title: " + Text.quote(title));
            if (stray == null || (broken && !debris)) {
                stray = new Damage(line, Text.quote(title) + " is not part of a game record in any known format");
            }
            debris |= broken;
            if (broken && formats.takesEveryLine(format)) {
                break;
            }
        }
        if (stray != null) {
            throw stray;
        }
        return null;
    }

    /** A look ahead may meet damage that it cannot take, and then the line that it started from goes instead. */
    private @Nullable RecordFormat recognised(Input in) {
        try {
            return endsInTree(in) ? null : formats.startingAt(in, format == null);
        } catch (Damage e) {
            in.skipLine();
            throw e;
        }
    }

    /** Whatever stands before a tree on its line is a title. */
    private static boolean endsInTree(Input in) {
        return in.peek() != '{' && !in.startsTree(0) && in.isLineCutByTree();
    }

    private GameRecord read(RecordFormat binary, Input in, Draft draft) {
        return new GameRecord(contentsOf(binary, in, draft), draft.warnings());
    }

    private Contents contentsOf(RecordFormat found, Input in, Draft draft) {
        int line = in.line();
        long start = in.offset();
        try {
            Contents contents = found.read(in, draft);
            bytesHeld += BYTES_OF_A_RECORD
                            * (1 + (draft.tags.size() + draft.warnings().size()) / 2L)
                    + BYTES_OF_A_NODE * draft.tree.weight()
                    + in.offset()
                    - start;
            return contents;
        } catch (Damage e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw new Damage(line, String.valueOf(e.getMessage()));
        }
    }
}
