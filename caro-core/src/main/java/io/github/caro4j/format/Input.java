package io.github.caro4j.format;

import io.github.caro4j.internal.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/**
 * Bytes with look-ahead, line numbers and the limit on a record's size. UTF-16 is turned into UTF-8 on the way in; other
 * bytes pass as they are, since one file can hold records in several character sets.
 */
final class Input {
    static final int END = -1;
    static final int MOST_AHEAD = 1024;
    private static final int LIMIT_MIB = 16;

    private InputStream in;
    private boolean sniffed;
    private boolean exhausted;
    private final byte[] buffer = new byte[8 * MOST_AHEAD];
    private int position;
    private int filled;
    private int line = 1;
    private long bytesLeft = Long.MAX_VALUE;
    private int recordLine;

    Input(InputStream in) {
        this.in = in;
    }

    int line() {
        return line;
    }

    /** From here on, reading more than the limit throws, once. */
    void beginRecord() {
        bytesLeft = LIMIT_MIB << 20;
        recordLine = line;
    }

    void endRecord() {
        bytesLeft = Long.MAX_VALUE;
    }

    int peek() {
        return peek(0);
    }

    int peek(int ahead) {
        while (position + ahead >= filled) {
            if (exhausted || ahead >= MOST_AHEAD) {
                return END;
            }
            fill();
        }
        return buffer[position + ahead] & 0xFF;
    }

    int next() {
        int c = peek();
        if (c != END) {
            if (--bytesLeft < 0) {
                endRecord();
                throw new RecordException(recordLine, "the record is larger than " + LIMIT_MIB + " MiB");
            }
            position++;
            if (c == '\n' || (c == '\r' && peek() != '\n')) {
                line = Math.max(line, line + 1);
            }
        }
        return c;
    }

    /** How far ahead the next visible byte is, from {@code ahead} on. */
    int pastSpace(int ahead) {
        int at = ahead;
        for (int length = spaceAt(at); length > 0; length = spaceAt(at)) {
            at += length;
        }
        return at;
    }

    /** The length of the white space here: that of ASCII, padding, a no-break space or a byte-order mark. */
    private int spaceAt(int ahead) {
        int c = peek(ahead);
        if (c == 0xC2) {
            return peek(ahead + 1) == 0xA0 ? 2 : 0;
        }
        if (c == 0xEF) {
            return peek(ahead + 1) == 0xBB && peek(ahead + 2) == 0xBF ? 3 : 0;
        }
        return c != END && c <= ' ' ? 1 : 0;
    }

    /** Returns the next visible byte, and leaves it unread. */
    int skipSpace() {
        for (int length = spaceAt(0); length > 0; length = spaceAt(0)) {
            for (int i = 0; i < length; i++) {
                next();
            }
        }
        return peek();
    }

    static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == END;
    }

    /** The rest of the line, as far as one can look ahead. */
    String peekLine() {
        return lineAt(0);
    }

    /** The next line with anything on it after this one, as far as one can look ahead. */
    String peekLineAfter() {
        return lineAt(pastSpace(endOfLine(0)));
    }

    private String lineAt(int ahead) {
        int end = endOfLine(ahead);
        return Text.strip(Charsets.decode(Arrays.copyOfRange(buffer, position + ahead, position + end)));
    }

    private int endOfLine(int ahead) {
        int end = ahead;
        while (end < MOST_AHEAD && !endsLine(peek(end))) {
            end++;
        }
        return end;
    }

    /** The rest of the line, or of as much of it as comes before an SGF record. */
    String readLine() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        while (!endsLine(peek()) && (bytes.size() == 0 || !SgfScanner.startsTree(this))) {
            bytes.write(next());
        }
        return Text.strip(Charsets.decode(bytes.toByteArray()));
    }

    void skipLine() {
        while (!endsLine(peek())) {
            next();
        }
    }

    private void fill() {
        System.arraycopy(buffer, position, buffer, 0, filled - position);
        filled -= position;
        position = 0;
        try {
            if (!sniffed) {
                sniffed = true;
                in = Charsets.withoutUtf16(in);
            }
            int count = in.read(buffer, filled, buffer.length - filled);
            exhausted = count < 0;
            filled += Math.max(count, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
