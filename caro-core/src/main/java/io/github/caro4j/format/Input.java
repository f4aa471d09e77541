package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CHARSET;
import static io.github.caro4j.format.Problem.Kind.TOO_LARGE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.internal.text.Text;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The characters of an input, with look-ahead, line numbers and the limits on size. It never waits for more characters
 * than it is asked for, so that a record from a pipe can be returned as soon as it is complete.
 */
final class Input {
    static final int END = -1;

    static final int MOST_BYTES = 16 << 20;
    static final int LONGEST_LINE = 1 << 20;

    /**
     * What the strict decoder gives for invalid bytes. It is the second half of a surrogate pair, so valid bytes never
     * decode to it alone.
     */
    static final char UNDECODABLE = 0xDC00;

    /** What invalid bytes become if the caller named the charset. They are then a warning, and not an error. */
    static final char REPLACED = 0xFFFD;

    private static final int BLOCK = 8192;

    private final Charset charset;

    /** Whether the charset is the default or the one that the first record declares. A later record may then differ. */
    private final boolean isDeclared;

    /**
     * The character that stands for invalid bytes: {@link #UNDECODABLE}, {@link #REPLACED}, or {@link #END} if the
     * input was never decoded here.
     */
    private final int invalid;

    private final Reader reader;
    private char[] buffer = new char[BLOCK];
    private int position;
    private int filled;
    private boolean exhausted;

    /** How many characters have been dropped from the start of the buffer. None is dropped during a look ahead. */
    private long dropped;

    /** How many calls of {@link #lookAhead} are running. */
    private int looks;

    private int line = 1;
    private int previous;
    private long bytesLeft = Long.MAX_VALUE;
    private int recordLine;

    // These two describe the part of the current record that has been consumed.
    private int firstUndecodedLine;
    private boolean hasNonAscii;

    // The result of peekLine is cached, because every format asks for the same line.
    private long peekedAt = -1;
    private int peekedLength;
    private String peeked = "";

    /** The last line of the current record that was consumed by {@link #readLine}. */
    String lastLine = "";

    /** For characters that were not decoded from bytes. */
    Input(Reader reader) {
        this(reader, UTF_8, false, END);
    }

    Input(Reader reader, Charset charset, boolean isDeclared, int invalid) {
        this.reader = reader;
        this.charset = charset;
        this.isDeclared = isDeclared;
        this.invalid = invalid;
    }

    int line() {
        return line;
    }

    /** Returns how many characters have been consumed. */
    long offset() {
        return dropped + position;
    }

    /** Starts to count a record's size, in bytes of UTF-8. {@link #next} throws once when it passes the limit. */
    void beginRecord() {
        bytesLeft = MOST_BYTES;
        recordLine = line;
        lastLine = "";
        firstUndecodedLine = 0;
        hasNonAscii = false;
    }

    /** Returns whether a text from this input has a character that stands for invalid bytes. */
    boolean hasUndecoded(String text) {
        return IntStream.range(0, text.length())
                .anyMatch(at -> isUndecoded(text.charAt(at), at == 0 ? 0 : text.charAt(at - 1)));
    }

    private boolean isUndecoded(int c, int before) {
        return c == invalid && !Character.isHighSurrogate((char) before);
    }

    /** Notes that the current record uses invalid bytes from this line. The line 0 means that there are none. */
    void noteUndecoded(int atLine) {
        firstUndecodedLine = firstUndecodedLine == 0 ? atLine : firstUndecodedLine;
    }

    /** Throws if the record so far has invalid bytes. */
    void checkDecoded() {
        if (firstUndecodedLine > 0) {
            throw ByteSource.wrongCharset(firstUndecodedLine, charset);
        }
    }

    /** Checks that a whole record was decoded in the right charset. */
    void checkCharset(Draft draft) {
        if (invalid == REPLACED && firstUndecodedLine > 0) {
            draft.warn(ByteSource.replaced(firstUndecodedLine, "line " + firstUndecodedLine, charset));
            return;
        }
        checkDecoded();
        if (isDeclared && hasNonAscii && !draft.charset.equals(charset)) {
            String advice = ": split the file, or give one charset for all";
            throw CHARSET.error("this game is in %s, and another in the file in " + charset + advice, draft.charset);
        }
    }

    void endRecord() {
        bytesLeft = Long.MAX_VALUE;
    }

    /** Drops the rest of the input. */
    void close() {
        exhausted = true;
        position = filled;
    }

    int peek() {
        return position < filled ? buffer[position] : peek(0);
    }

    int peek(int ahead) {
        while (position + ahead >= filled) {
            if (exhausted || ahead > MOST_BYTES) {
                return END;
            }
            fill();
        }
        return buffer[position + ahead];
    }

    boolean startsWith(String text) {
        int at = 0;
        while (at < text.length() && peek(at) == text.charAt(at)) {
            at++;
        }
        return at == text.length();
    }

    /**
     * Returns the characters that have arrived, from a distance ahead up to a limit, or to a distance that
     * {@code ends}.
     */
    String peekArrived(int from, int limit, IntPredicate ends) {
        int to = from;
        while (to - from < limit && peekIfReady(to) != END && !ends.test(to)) {
            to++;
        }
        return to == from ? "" : new String(buffer, position + from, to - from);
    }

    /** Like {@link #peek(int)}, but it returns {@link #END} instead of waiting for input. */
    int peekIfReady(int ahead) {
        try {
            while (position + ahead >= filled && !exhausted && reader.ready()) {
                fill();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return position + ahead < filled ? buffer[position + ahead] : END;
    }

    int next() {
        int c = peek();
        if (c != END) {
            bytesLeft -= c < 0x80 ? 1 : c < 0x800 || Character.isSurrogate((char) c) ? 2 : 3;
            if (bytesLeft < 0) {
                endRecord();
                throw TOO_LARGE.errorAt(recordLine, "the record is larger than 16 MiB", "");
            }
            if (c > 0x7F && looks == 0) {
                hasNonAscii = true;
                noteUndecoded(isUndecoded(c, previous) ? line : 0);
            }
            position++;
            if (c == '\r' || (c == '\n' && previous != '\r')) {
                // The maximum stops the count from overflowing in an endless stream.
                line = Math.max(line, line + 1);
            }
            previous = c;
        }
        return c;
    }

    void skip(int count) {
        for (int left = count; left > 0; left--) {
            next();
        }
    }

    /** Runs the function, and then puts back everything that it has consumed. */
    <T> T lookAhead(Supplier<T> look) {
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

    /** Returns true for white space, and for the control characters with which some programs pad files. */
    static boolean isSpace(int c) {
        return c <= ' ' ? c != END : c > 0x7F && Text.isSpace(c);
    }

    static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == END;
    }

    /** Returns the distance to the first visible character that is at least {@code ahead} characters away. */
    int pastSpace(int ahead) {
        int at = ahead;
        while (isSpace(peek(at))) {
            at++;
        }
        return at;
    }

    /** Consumes white space. It returns the next visible character without consuming it. */
    int skipSpace() {
        while (isSpace(peek())) {
            next();
        }
        return peek();
    }

    /**
     * Returns whether an SGF tree starts so many characters ahead. Its first semicolon may be missing. A tree is the
     * only record that may start in the middle of a line.
     */
    boolean startsTree(int ahead) {
        if (peek(ahead) != '(') {
            return false;
        }
        int at = pastSpace(ahead + 1);
        return peek(at) == ';'
                || (Character.isLetter(peek(at)) && Character.isLetter(peek(at + 1)) && peek(at + 2) == '[');
    }

    /**
     * Skips white space, and returns the rest of the line without consuming it. The line stops early where an SGF tree
     * starts. So the result is empty only before a tree and at the end of the input.
     */
    String peekLine() {
        skipSpace();
        if (peekedAt != offset()) {
            int length = 0;
            while (length <= LONGEST_LINE && !endsLine(peek(length)) && !startsTree(length)) {
                length++;
            }
            if (length > LONGEST_LINE) {
                skipLine();
                throw TOO_LARGE.errorAt(line, "the line is longer than %s characters", LONGEST_LINE);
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

    /** Consumes the text that {@link #peekLine} returns. The line end stays, so {@link #line} is still its number. */
    String readLine() {
        String text = peekLine();
        skip(peekedLength);
        lastLine = looks == 0 ? text : lastLine;
        return text;
    }

    /** Returns whether the whole of the next line matches, without consuming it. */
    boolean lineIs(Pattern pattern) {
        return pattern.matcher(peekLine()).matches();
    }

    /** Makes a test on the input below the next line, and consumes nothing. */
    boolean belowLine(BooleanSupplier test) {
        return lookAhead(() -> {
            readLine();
            skipSpace();
            return test.getAsBoolean();
        });
    }

    boolean isLineCutByTree() {
        peekLine();
        return peek(peekedLength) == '(';
    }

    void skipLine() {
        while (!endsLine(peek())) {
            next();
        }
    }

    /** Consumes lines with {@link #readLine} while the test holds. The test must be false for an empty line. */
    void skipLinesWhile(BooleanSupplier test) {
        while (test.getAsBoolean()) {
            readLine();
        }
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
