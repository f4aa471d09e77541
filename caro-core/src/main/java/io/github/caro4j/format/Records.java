package io.github.caro4j.format;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.format.internal.io.Damage;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.io.Source;
import io.github.caro4j.format.internal.renlib.RenLibFormat;
import io.github.caro4j.format.internal.yixin.PosFormat;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The records of an input, one at a time or all together. */
final class Records {
    // What a list of records takes of the heap, generously.
    private static final int BYTES_OF_A_RECORD = 600;
    private static final int BYTES_OF_A_NODE = 130;

    /** Gives the next record, or null at the end, or throws its damage. */
    private Supplier<@Nullable GameRecord> next = () -> null;

    /** XML, which cannot be read a record at a time, and is left to {@link RenjuNet}. */
    @Nullable
    Input xml;

    private Records() {}

    static Records of(Reader text) {
        Records records = new Records();
        records.next = new RecordReader(new Input(text))::next;
        return records;
    }

    /** The bytes are not looked at until the first record is asked for. */
    static Records of(InputStream bytes, @Nullable Charset charset, boolean takesXml) {
        Records records = new Records();
        records.next = () -> records.first(new Source(bytes), charset, takesXml);
        return records;
    }

    /** A binary file holds one record, and no text after it. */
    private @Nullable GameRecord first(Source source, @Nullable Charset charset, boolean takesXml) {
        next = () -> null;
        Input bytes = source.asBytes();
        bytes.beginRecord();
        for (RecordFormat binary : List.of(new RenLibFormat(charset), new PosFormat())) {
            if (binary.recognises(bytes)) {
                return RecordReader.build(1, new Draft(), draft -> binary.read(bytes, draft));
            }
        }
        Input text;
        try {
            text = source.asText(charset);
        } catch (Damage e) {
            throw new RecordException(e.finding, 1);
        }
        RecordReader reader = new RecordReader(text);
        if (takesXml && reader.isXml()) {
            xml = text;
        } else {
            next = reader::next;
        }
        return next.get();
    }

    Stream<GameRecord> stream(Consumer<RecordException> skipped) {
        requireNonNull(skipped, "skipped is null");
        return StreamSupport.stream(
                // TeaVM has no AbstractSpliterator.
                new Spliterator<GameRecord>() {
                    @Override
                    public @Nullable Spliterator<GameRecord> trySplit() {
                        return null;
                    }

                    @Override
                    public long estimateSize() {
                        return Long.MAX_VALUE;
                    }

                    @Override
                    public int characteristics() {
                        return ORDERED | NONNULL;
                    }

                    @Override
                    public boolean tryAdvance(Consumer<? super GameRecord> action) {
                        return each(
                                record -> {
                                    action.accept(record);
                                    return false;
                                },
                                skipped);
                    }
                },
                false);
    }

    /** Returns whether the taker stopped it. */
    boolean each(Predicate<GameRecord> taker, Consumer<RecordException> skipped) {
        while (true) {
            GameRecord record;
            try {
                record = next.get();
            } catch (RecordException e) {
                skipped.accept(e);
                continue;
            }
            if (record == null || !taker.test(record)) {
                return record != null;
            }
        }
    }

    /** Collects records for as long as they fit the heap. */
    static final class All implements Predicate<GameRecord>, Consumer<RecordException> {
        private final List<GameRecord> records = new ArrayList<>();
        private long bytesLeft;

        All(long heap) {
            bytesLeft = heap / 4 * 3;
        }

        @Override
        public boolean test(GameRecord record) {
            records.add(record);
            bytesLeft -= BYTES_OF_A_RECORD + BYTES_OF_A_NODE * record.weight;
            if (records.size() > 1 && bytesLeft < 0) {
                throw new RecordException(
                        Flaw.TOO_LARGE.found(
                                0,
                                "more than %s such records do not fit in memory together: read them as a stream",
                                records.size()),
                        1);
            }
            return true;
        }

        @Override
        public void accept(RecordException damage) {
            throw damage;
        }

        List<GameRecord> atLeastOne() {
            if (records.isEmpty()) {
                throw new RecordException(Flaw.EMPTY.found(0, "there is no game record: the input is empty", ""), 1);
            }
            return Collections.unmodifiableList(records);
        }
    }
}
