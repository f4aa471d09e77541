package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.EMPTY;
import static io.github.caro4j.format.Problem.Kind.TOO_LARGE;
import static java.util.Objects.requireNonNull;

import io.github.caro4j.format.internal.tree.Contents;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Iterates over the records of an input. Every public way of reading goes through this class. */
final class Records implements Iterator<GameRecord> {
    // These are generous estimates of the heap that a list of records takes.
    private static final int BYTES_OF_A_RECORD = 600;
    private static final int BYTES_OF_A_NODE = 130;

    private final Consumer<RecordException> skipped;

    /** Reads the next record into a draft. It returns null at the end of the input. */
    private Function<Draft, @Nullable Contents> reader;

    private @Nullable GameRecord next;

    /** The heap that the records so far would take if the caller kept them all. */
    private long heapBytes;

    Records(Reader text, Consumer<RecordException> skipped) {
        this.skipped = requireNonNull(skipped, "skipped is null");
        reader = new RecordReader(new Input(text))::read;
    }

    /** No byte is read until the first record is asked for. */
    Records(InputStream in, @Nullable Charset charset, Consumer<RecordException> skipped) {
        this.skipped = requireNonNull(skipped, "skipped is null");
        ByteSource source = new ByteSource(requireNonNull(in, "in is null"));
        reader = draft -> readFirst(source, charset, draft);
    }

    /** Decides whether the input is text or binary. A binary file holds exactly one record. */
    private @Nullable Contents readFirst(ByteSource source, @Nullable Charset charset, Draft draft) {
        reader = any -> null;
        Input bytes = source.asBytes();
        bytes.beginRecord();
        for (RecordFormat binary : List.of(new RenLibFormat(charset), new PosFormat())) {
            if (binary.recognises(bytes)) {
                binary.read(bytes, draft);
                return draft.finish();
            }
        }
        reader = new RecordReader(source.asText(charset))::read;
        return reader.apply(draft);
    }

    @Override
    public boolean hasNext() {
        while (next == null) {
            Draft draft = new Draft();
            try {
                Contents contents = reader.apply(draft);
                if (contents == null) {
                    return false;
                }
                next = new GameRecord(contents, null, List.copyOf(draft.problems));
                heapBytes += BYTES_OF_A_RECORD + BYTES_OF_A_NODE * draft.weight();
            } catch (RecordException e) {
                skipped.accept(e.orAtLine(1));
            }
        }
        return true;
    }

    @Override
    public GameRecord next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        GameRecord record = requireNonNull(next);
        next = null;
        return record;
    }

    Stream<GameRecord> stream() {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(this, Spliterator.ORDERED), false);
    }

    /** Pass this as {@code skipped} to stop at the first damaged record. */
    static void fail(RecordException damaged) {
        throw damaged;
    }

    /** Returns all records. It throws if there is none, or if they would fill three quarters of a heap of this size. */
    List<GameRecord> toList(long heap) {
        List<GameRecord> records = new ArrayList<>();
        while (hasNext()) {
            records.add(next());
            if (records.size() > 1 && heapBytes > heap / 4 * 3) {
                throw TOO_LARGE.errorAt(
                        1, "%s such records do not fit in memory together: read them as a stream", records.size());
            }
        }
        if (records.isEmpty()) {
            throw EMPTY.errorAt(1, "there is no game record: the input is empty", "");
        }
        return Collections.unmodifiableList(records);
    }
}
