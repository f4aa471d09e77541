package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells character sets apart by the bytes, since files so often name the wrong one. */
final class Charsets {
    private static final int SNIFFED_BYTES = 64;

    private Charsets() {}

    static boolean fits(byte[] bytes, Charset charset) {
        try {
            charset.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    static String decode(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        return text.indexOf(0xFFFD) < 0 ? text : new String(bytes, guess(List.of(bytes), ""));
    }

    /** The first that fits all the texts of: UTF-8, the declared one, Chinese, Western. */
    static Charset guess(List<byte[]> texts, String declared) {
        for (String name : List.of("UTF-8", declared, "GB18030", "windows-1252")) {
            Charset charset = find(name);
            if (charset != null && texts.stream().allMatch(text -> fits(text, charset))) {
                return charset;
            }
        }
        return ISO_8859_1;
    }

    /** Null too for a set that is no extension of ASCII: the record's own syntax shows that to be wrong. */
    static @Nullable Charset find(String name) {
        try {
            Charset charset = Charset.forName(name);
            return new String(new byte[] {'(', ';'}, charset).equals("(;") ? charset : null;
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    /** The input, re-encoded as UTF-8 if a byte-order mark or its zero bytes show it to be UTF-16 or UTF-32. */
    static InputStream withoutUtf16(InputStream source) throws IOException {
        PushbackInputStream in = new PushbackInputStream(source, SNIFFED_BYTES);
        byte[] head = new byte[SNIFFED_BYTES];
        int length = 0;
        for (int count = 0; count >= 0 && length < head.length; length += Math.max(count, 0)) {
            count = in.read(head, length, head.length - length);
        }
        in.unread(head, 0, length);
        Charset wide = wideCharset(Arrays.copyOf(head, length));
        return wide == null ? in : new Utf8Bytes(new InputStreamReader(in, wide));
    }

    private static @Nullable Charset wideCharset(byte[] head) {
        String start = new String(head, ISO_8859_1);
        if (start.startsWith("\377\376\0\0") || start.startsWith("\0\0\376\377")) {
            return Charset.forName("UTF-32");
        }
        if (start.startsWith("\377\376") || start.startsWith("\376\377")) {
            return StandardCharsets.UTF_16;
        }
        int[] loneZeros = new int[2];
        for (int i = 0; i < head.length / 2 * 2; i++) {
            loneZeros[i % 2] += head[i] == 0 && head[i ^ 1] != 0 ? 1 : 0;
        }
        if (Math.max(loneZeros[0], loneZeros[1]) <= head.length / 8) {
            return null;
        }
        return loneZeros[0] > loneZeros[1] ? UTF_16BE : UTF_16LE;
    }

    private static final class Utf8Bytes extends InputStream {
        private final Reader reader;
        private final char[] chars = new char[4096];
        private ByteBuffer bytes = ByteBuffer.allocate(0);

        Utf8Bytes(Reader reader) {
            this.reader = reader;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (!bytes.hasRemaining()) {
                int count = reader.read(chars, 0, chars.length - 1);
                if (count < 0) {
                    return -1;
                }
                if (Character.isHighSurrogate(chars[count - 1])) {
                    count += Math.max(0, reader.read(chars, count, 1));
                }
                bytes = ByteBuffer.wrap(new String(chars, 0, count).getBytes(UTF_8));
            }
            int count = Math.min(length, bytes.remaining());
            bytes.get(into, offset, count);
            return count;
        }
    }
}
