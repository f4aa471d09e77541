package io.github.caro4j.format.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The guess for bytes whose charset nobody gives. It is what release 1.0 did, and stays for that reason: add nothing to
 * it.
 */
public final class CharsetGuess {
    private static final int SNIFFED_BYTES = 64;

    /** The bracket that ends an SGF value could pass for the second byte of a Chinese character. */
    private static final Pattern END_OF_VALUE = Pattern.compile("](?=\\s*+(?:[;()]|[A-Z]{1,2}\\[))");

    private CharsetGuess() {}

    /** The first that fits of UTF-8, the preferred one, Chinese and Western. The bytes are the text's characters. */
    public static Charset of(String bytes, Charset preferred) {
        byte[] values = END_OF_VALUE.matcher(bytes).replaceAll(" ").getBytes(ISO_8859_1);
        for (Charset charset : List.of(UTF_8, preferred, named("GB18030"), named("windows-1252"))) {
            try {
                charset.newDecoder().decode(ByteBuffer.wrap(values));
                return charset;
            } catch (CharacterCodingException misfit) {
                // On to the next.
            }
        }
        return ISO_8859_1;
    }

    /**
     * UTF-8 for an unknown name, and for a charset that is no extension of ASCII: the record's own syntax shows that to
     * be wrong.
     */
    static Charset named(String name) {
        try {
            Charset charset = Charset.forName(name.trim());
            return new String(new byte[] {'(', ';'}, charset).equals("(;") ? charset : UTF_8;
        } catch (IllegalArgumentException unknown) {
            return UTF_8;
        }
    }

    /** UTF-16 or UTF-32, where a byte-order mark or the zeros among the first bytes show it. */
    static Optional<Charset> wide(String bytes) {
        if (bytes.startsWith("\377\376\0\0") || bytes.startsWith("\0\0\376\377")) {
            return Optional.of(Charset.forName("UTF-32"));
        } else if (bytes.startsWith("\377\376") || bytes.startsWith("\376\377")) {
            return Optional.of(StandardCharsets.UTF_16);
        }
        int length = Math.min(SNIFFED_BYTES, bytes.length());
        int[] loneZeros = new int[2];
        for (int i = 0; i < length / 2 * 2; i++) {
            loneZeros[i % 2] += bytes.charAt(i) == 0 && bytes.charAt(i ^ 1) != 0 ? 1 : 0;
        }
        return Optional.of(loneZeros[0] > loneZeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE)
                .filter(any -> Math.max(loneZeros[0], loneZeros[1]) > length / 8);
    }

    public static String warning(Charset guessed) {
        return "the charset was guessed to be " + guessed;
    }
}
