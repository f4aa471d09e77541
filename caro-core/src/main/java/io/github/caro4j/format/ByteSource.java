package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CHARSET;
import static io.github.caro4j.format.Problem.Kind.NO_RECORD;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An input of bytes that is read twice. The binary formats look at its start first. If none of them recognises it, the
 * same bytes are decoded as text.
 */
final class ByteSource extends InputStream {
    private static final int LONGEST_HEAD = 1 << 16;

    private static final Pattern XML_ENCODING = Pattern.compile("^<\\?xml[^>]{0,99}encoding\\s*+=\\s*+[\"']([^\"']++)");
    private static final Pattern SGF_ROOT = Pattern.compile("(?i)\\(\\s*+(?:;|[A-Z]{2}\\[)");
    private static final Pattern SGF_CHARSET =
            Pattern.compile("(?i)[(;\\]]\\s*+(?:CA\\s*+\\[([^\\]]{1,40})]|US\\[save from iwzq\\.com)");

    private static final Pattern GBK = Pattern.compile("(?i)gb(?:2312|k)");

    /** Matches ASCII text that is saved as UTF-16 with no byte-order mark. */
    private static final Pattern UNMARKED_UTF_16 = Pattern.compile("(?s).{0,56}?(?:[ -~]\\x00){4}");

    private final InputStream in;
    private final Input bytes = new Input(new InputStreamReader(this, ISO_8859_1));

    /** A copy of the bytes that were read through {@link #asBytes}. It is null once the text is being read. */
    private @Nullable ByteArrayOutputStream seen = new ByteArrayOutputStream();

    private ByteArrayInputStream replay = new ByteArrayInputStream(new byte[0]);

    ByteSource(InputStream in) {
        this.in = in;
    }

    /** Returns the input with one character for each byte. */
    Input asBytes() {
        return bytes;
    }

    /** Decodes the input from its start. The charset is the given one, or else the declared one, or else UTF-8. */
    Input asText(@Nullable Charset given) {
        String head = head();
        Charset certain = given != null ? given : byMark(head);
        if (head.startsWith("\037\213") || head.startsWith("PK\3\4")) {
            throw NO_RECORD.error("the file is a gzip or zip archive, and must be unpacked first", "");
        } else if (certain == null && UNMARKED_UTF_16.matcher(head).lookingAt()) {
            throw wrongCharset(1, UTF_8);
        }
        Charset charset = certain != null ? certain : declaredIn(head);
        replay = new ByteArrayInputStream(requireNonNull(seen).toByteArray());
        seen = null;
        char invalid = given != null ? Input.REPLACED : Input.UNDECODABLE;
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(invalid));
        return new Input(new InputStreamReader(this, decoder), charset, certain == null, invalid);
    }

    /**
     * Returns the bytes that have arrived. It waits only for the first four, which may be a byte-order mark, and for
     * the end of an SGF tree or an XML tag that has begun, which may declare the charset.
     */
    private String head() {
        StringBuilder head = new StringBuilder();
        for (boolean open = false; head.length() < LONGEST_HEAD; ) {
            int c = open || head.length() < 4 ? bytes.peek(head.length()) : bytes.peekIfReady(head.length());
            if (c == Input.END) {
                break;
            }
            head.append((char) c);
            open = c == '(' || c == '<' || (open && c != ')' && c != '>');
        }
        return head.toString();
    }

    private static @Nullable Charset byMark(String head) {
        if (head.startsWith("\377\376\0\0") || head.startsWith("\0\0\376\377")) {
            return Charset.forName("UTF-32");
        }
        return head.startsWith("\377\376") || head.startsWith("\376\377")
                ? StandardCharsets.UTF_16
                : head.startsWith("\357\273\277") ? UTF_8 : null;
    }

    /** Returns the charset that the start of an XML document or an SGF tree declares, or else UTF-8. */
    static Charset declaredIn(String head) {
        Matcher xml = XML_ENCODING.matcher(head);
        Matcher root = SGF_ROOT.matcher(head);
        Matcher sgf = SGF_CHARSET.matcher(head);
        return xml.find()
                ? named(xml.group(1))
                : root.find() && sgf.find(root.start()) ? named(Objects.toString(sgf.group(1), "gbk")) : UTF_8;
    }

    /**
     * Returns the charset that a file declares by this name. An unknown name gives UTF-8. So does a name such as
     * UTF-16, because the declaration itself was read as ASCII and so cannot be right. As in browsers, GBK and GB2312
     * mean GB18030.
     */
    static Charset named(String name) {
        try {
            Charset charset = name.isEmpty()
                    ? UTF_8
                    : Charset.forName(GBK.matcher(name.trim()).matches() ? "GB18030" : name.trim());
            return new String(new byte[] {'(', ';'}, charset).equals("(;") ? charset : UTF_8;
        } catch (IllegalArgumentException unknown) {
            return UTF_8;
        }
    }

    static RecordException wrongCharset(int line, Charset charset) {
        String advice = "give its own, such as GB18030, windows-1252 or UTF-16LE, to GameRecord.read or with --charset";
        return CHARSET.errorAt(line, "the text is not in the charset %s: " + advice, charset);
    }

    static Problem replaced(int line, String where, Charset charset) {
        return CHARSET.atLine(line, where + " has bytes that are not valid in %s, and they were replaced", charset);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = (replay.available() > 0 ? replay : in).read(into, offset, length);
        if (seen != null && count > 0) {
            seen.write(into, offset, count);
        }
        return count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int available() throws IOException {
        return (replay.available() > 0 ? replay : in).available();
    }
}
