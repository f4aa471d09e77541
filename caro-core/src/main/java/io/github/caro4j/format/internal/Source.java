package io.github.caro4j.format.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An input of bytes. It is shown to the binary formats first, and is otherwise decoded as text. */
public final class Source {
    /** Enough to tell UTF-16, which the shortest record has. */
    private static final int LEAST_HEAD = 4;

    private final InputStream in;
    public final @Nullable Charset charset;
    private final ByteArrayOutputStream shown = new ByteArrayOutputStream();
    private @Nullable ArchiveReader archive;

    public Source(InputStream in, @Nullable Charset charset) {
        this.in = in;
        this.charset = charset;
    }

    /** A character for each byte. */
    public Input asBytes() {
        Input bytes = new Input(new InputStreamReader(
                new FilterInputStream(in) {
                    @Override
                    public int read(byte[] into, int offset, int length) throws IOException {
                        int count = super.read(into, offset, length);
                        shown.write(into, offset, Math.max(0, count));
                        return count;
                    }
                },
                ISO_8859_1));
        bytes.peek(LEAST_HEAD - 1);
        return bytes;
    }

    /** From the start, whatever has been taken as bytes. */
    public Input asText() {
        byte[] head = shown.toByteArray();
        InputStream rest = new FilterInputStream(in) {
            /** A sequence closes what it has read to the end, but that is for the caller to do. */
            @Override
            public void close() {}
        };
        InputStream all = new SequenceInputStream(new ByteArrayInputStream(head), rest);
        Charset known = charset != null
                ? charset
                : CharsetGuess.wide(new String(head, ISO_8859_1)).orElse(null);
        if (known != null) {
            return new Input(new InputStreamReader(all, known));
        }
        archive = new ArchiveReader(all);
        return new Input(archive);
    }

    /** Says what was guessed about the characters between two offsets. */
    public void warnOfGuesses(long from, long to, Draft draft) {
        if (archive != null) {
            archive.warnOfGuesses(from, to, draft);
        }
    }

    /** A decoder puts U+FFFD for bytes that are not of its charset. */
    public void warnOfMisfits(Contents contents, Draft draft) {
        Predicate<String> marred = text -> text.indexOf(0xFFFD) >= 0;
        if (charset != null
                && (contents.tags().values().stream().anyMatch(marred)
                        || contents.tree().sum(node -> marred.test(node.notes.comment()) ? 1 : 0) > 0)) {
            draft.warn("some bytes are not of the charset " + charset);
        }
    }
}
