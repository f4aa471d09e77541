package io.github.caro4j.format.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decodes bytes game by game, since an archive may be made of files in several charsets, each perhaps declared by its
 * SGF.
 */
final class ArchiveReader extends Reader {
    private static final Pattern GAME =
            Pattern.compile("\\(\\s*+;\\s*+(?:FF|GM|SZ|CA|AP|US|P[BW]|EV|GN|DT|RU)\\[|Piskvorky|\\{\\[C5");
    private static final Pattern DECLARATION = Pattern.compile("(?i)(?<![A-Z])CA\\s*+\\[([^\\]]{1,40})]");

    /** As much as the JDK reads for a Reader at a time, so that the first block of a file is full too. */
    private static final int BLOCK = 8192;

    private static final int LONGEST_PIECE = 17 << 20;

    /** A stretch of the characters whose charset was guessed. */
    private record Guess(long from, long to, Charset charset) {}

    private final InputStream in;
    private final byte[] block = new byte[BLOCK];

    /** Bytes that are not decoded yet, as characters. */
    private final StringBuilder bytes = new StringBuilder();

    private final Deque<Guess> guesses = new ArrayDeque<>();
    private CharBuffer text = CharBuffer.allocate(0);
    private Charset declared = UTF_8;
    private long decoded;
    private boolean blockWasFull;

    ArchiveReader(InputStream in) {
        this.in = in;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        while (!text.hasRemaining()) {
            int count = in.read(block);
            if (count < 0 && bytes.length() == 0) {
                return -1;
            }
            blockWasFull = count == BLOCK;
            bytes.append(new String(block, 0, Math.max(0, count), ISO_8859_1));
            decodeUpTo(count < 0 || bytes.length() > LONGEST_PIECE ? bytes.length() : endOfWholeCharacters(count));
        }
        int count = Math.min(length, text.remaining());
        text.get(into, offset, count);
        return count;
    }

    /** In no charset is a byte below 48, or the second of two ASCII ones, the start or the middle of a character. */
    private int endOfWholeCharacters(int newBytes) {
        for (int end = bytes.length(); end > bytes.length() - newBytes; end--) {
            if (bytes.charAt(end - 1) < '0' || (end > 1 && (bytes.charAt(end - 1) | bytes.charAt(end - 2)) < 0x80)) {
                return end;
            }
        }
        return 0;
    }

    private void decodeUpTo(int end) {
        String ready = bytes.substring(0, end);
        StringBuilder characters = new StringBuilder();
        int start = 0;
        if (firstNonAscii(ready) < end) {
            for (Matcher game = GAME.matcher(ready); game.find(); start = game.start()) {
                characters.append(decode(ready.substring(start, game.start())));
                declared = UTF_8;
            }
        }
        // A game that more is sure to follow waits for it, so that one guess sees it whole.
        int stop = blockWasFull && start > 0 ? start : end;
        text = CharBuffer.wrap(characters
                .append(decode(ready.substring(start, stop)))
                .toString()
                .toCharArray());
        bytes.delete(0, stop);
    }

    private String decode(String piece) {
        int first = firstNonAscii(piece);
        Matcher declaration = DECLARATION.matcher(piece);
        if (first < piece.length()
                ? declaration.find()
                : piece.contains("CA[") && declaration.find(piece.lastIndexOf("CA["))) {
            declared = CharsetGuess.named(declaration.group(1));
        }
        Charset charset = first == piece.length() ? declared : CharsetGuess.of(piece, declared);
        String characters = first == piece.length() ? piece : new String(piece.getBytes(ISO_8859_1), charset);
        if (!charset.equals(declared)) {
            guesses.add(new Guess(decoded + first, decoded + characters.length(), charset));
        }
        decoded += characters.length();
        return characters;
    }

    private static int firstNonAscii(String piece) {
        int at = 0;
        while (at < piece.length() && piece.charAt(at) < 0x80) {
            at++;
        }
        return at;
    }

    /** Warns of the guesses for the characters between two offsets. Those before are forgotten. */
    void warnOfGuesses(long from, long to, Draft draft) {
        while (!guesses.isEmpty() && guesses.element().to() <= from) {
            guesses.remove();
        }
        for (Guess guess : guesses) {
            if (guess.from() >= to) {
                break;
            }
            draft.warn(CharsetGuess.warning(guess.charset()));
        }
    }

    @Override
    public boolean ready() {
        return text.hasRemaining() || blockWasFull;
    }

    @Override
    public void close() {}
}
