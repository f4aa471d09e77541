package io.github.caro4j.format.internal.io;

import io.github.caro4j.internal.text.Text;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Characters with look-ahead, line numbers and the limits on size. It waits for no more of them than it is asked for.
 */
public final class Input {
    public static final int END = -1;

    public static final int MOST_BYTES = 16 << 20;
    public static final int LONGEST_LINE = 1 << 20;

    /** What the decoder gives for bytes that do not fit. It is half of a pair, so no bytes decode to it alone. */
    static final char MISFIT = 0xDC00;

    private static final int BLOCK = 8192;

    /** That of the bytes; null if there were none. */
    private final @Nullable Charset charset;

    /** Whether the charset is for every record, and not just what the first one declares. */
    private final boolean certain;

    private final Reader reader;
    private char[] buffer = new char[BLOCK];
    private int position;
    private int filled;
    private boolean exhausted;

    /** How many characters have left the buffer. None does during a look ahead. */
    private long dropped;

    private int looks;
    private int line = 1;
    private int previous;
    private long bytesLeft = Long.MAX_VALUE;
    private int recordLine;
    private int misfitLine;
    private long lastNonAscii = -1;
    private long recordOffset;

    // Every format asks for the same line.
    private long peekedAt = -1;
    private int peekedLength;
    private String peeked = "";

    public Input(Reader reader) {
        this(reader, null, true);
    }

    Input(Reader reader, @Nullable Charset charset, boolean certain) {
        this.reader = reader;
        this.charset = charset;
        this.certain = certain;
    }

    public int line() {
        return line;
    }

    /** How many characters have been taken. */
    public long offset() {
        return dropped + position;
    }

    /** From here on, taking more than the limit throws, once. It counts bytes of UTF-8. */
    public void beginRecord() {
        bytesLeft = MOST_BYTES;
        recordLine = line;
        recordOffset = offset();
        misfitLine = 0;
    }

    /** Throws unless all that was taken of the record was decoded rightly. Null stands for whatever it declares. */
    public void checkCharset(@Nullable Charset declared) {
        if (charset != null && misfitLine > 0) {
            throw Source.misfit(misfitLine, charset);
        } else if (!certain && declared != null && !declared.equals(charset) && lastNonAscii >= recordOffset) {
            throw Flaw.CHARSET.damage(
                    "this game is in %s, and another in the file declares " + charset
                            + ": split the file, or give one charset for all",
                    declared);
        }
    }

    public void endRecord() {
        bytesLeft = Long.MAX_VALUE;
    }

    /** Gives up what is left. */
    public void close() {
        exhausted = true;
        position = filled;
    }

    public int peek() {
        return position < filled ? buffer[position] : peek(0);
    }

    public int peek(int ahead) {
        while (position + ahead >= filled) {
            if (exhausted || ahead > MOST_BYTES) {
                return END;
            }
            fill();
        }
        return buffer[position + ahead];
    }

    /** As {@link #peek(int)}, but where that would have to wait, this gives the end. */
    public int peekIfReady(int ahead) {
        try {
            while (position + ahead >= filled && !exhausted && reader.ready()) {
                fill();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return position + ahead < filled ? buffer[position + ahead] : END;
    }

    public int next() {
        int c = peek();
        if (c != END) {
            bytesLeft -= c < 0x80 ? 1 : c < 0x800 || Character.isSurrogate((char) c) ? 2 : 3;
            if (bytesLeft < 0) {
                endRecord();
                throw Flaw.TOO_LARGE.at(recordLine, "the record is larger than 16 MiB", "");
            }
            if (c > 0x7F && looks == 0) {
                lastNonAscii = offset();
                misfitLine = misfitLine == 0 && c == MISFIT && !Character.isHighSurrogate((char) previous)
                        ? line
                        : misfitLine;
            }
            position++;
            if (c == '\r' || (c == '\n' && previous != '\r')) {
                line = Math.max(line, line + 1);
            }
            previous = c;
        }
        return c;
    }

    public void skip(int count) {
        for (int left = count; left > 0; left--) {
            next();
        }
    }

    /** Whatever the look takes is put back. */
    public <T> T lookAhead(Supplier<T> look) {
        int positionBefore = position;
        int lineBefore = line;
        int previousBefore = previous;
        long bytesBefore = bytesLeft;
        looks++;
        try {
            return look.get();
        } finally {
            looks--;
            position = positionBefore;
            line = lineBefore;
            previous = previousBefore;
            bytesLeft = bytesBefore;
        }
    }

    /** White space, and the control characters that pad files. */
    public static boolean isSpace(int c) {
        return c <= ' ' ? c != END : c > 0x7F && Text.isSpace(c);
    }

    public static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == END;
    }

    /** How far ahead the next visible character is, from {@code ahead} on. */
    public int pastSpace(int ahead) {
        int at = ahead;
        while (isSpace(peek(at))) {
            at++;
        }
        return at;
    }

    /** Returns the next visible character, and leaves it. */
    public int skipSpace() {
        while (isSpace(peek())) {
            next();
        }
        return peek();
    }

    /**
     * Whether a tree of SGF starts there, perhaps without its first semicolon. It is the one record that may start
     * inside a line.
     */
    public boolean startsTree(int ahead) {
        if (peek(ahead) != '(') {
            return false;
        }
        int at = pastSpace(ahead + 1);
        return peek(at) == ';'
                || (Character.isLetter(peek(at)) && Character.isLetter(peek(at + 1)) && peek(at + 2) == '[');
    }

    /**
     * Goes to the next visible character, and gives what is left of its line, up to any tree. So it is empty only at a
     * tree or the end.
     */
    public String peekLine() {
        skipSpace();
        if (peekedAt != offset()) {
            int length = 0;
            while (length <= LONGEST_LINE && !endsLine(peek(length)) && !startsTree(length)) {
                length++;
            }
            if (length > LONGEST_LINE) {
                skipLine();
                throw Flaw.TOO_LARGE.at(line, "the line is longer than %s characters", LONGEST_LINE);
            }
            peekedAt = offset();
            peekedLength = length;
            while (length > 0 && isSpace(buffer[position + length - 1])) {
                length--;
            }
            peeked = new String(buffer, position, length);
        }
        return peeked;
    }

    /** Takes what {@link #peekLine} gives, and not the line's end, so {@link #line} is still its number. */
    public String readLine() {
        String text = peekLine();
        skip(peekedLength);
        return text;
    }

    public boolean isLineCutByTree() {
        peekLine();
        return peek(peekedLength) == '(';
    }

    public void skipLine() {
        while (!endsLine(peek())) {
            next();
        }
    }

    /** Takes what it reads, within the same limits. */
    public Reader asReader() {
        return new Reader() {
            @Override
            public int read(char[] into, int offset, int length) {
                int count = 0;
                while (count < length && (count == 0 ? peek() : peekIfReady(0)) != END) {
                    into[offset + count++] = (char) next();
                }
                return count == 0 ? END : count;
            }

            @Override
            public void close() {}
        };
    }

    private void fill() {
        if (looks == 0 && position >= filled / 2) {
            System.arraycopy(buffer, position, buffer, 0, filled - position);
            dropped += position;
            filled -= position;
            position = 0;
        }
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, filled + filled / 2);
        }
        try {
            int count = reader.read(buffer, filled, Math.min(BLOCK, buffer.length - filled));
            exhausted = count < 0;
            filled += Math.max(count, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
