package io.github.caro4j.format.internal.io;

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

/** An input of bytes. It is shown to the binary formats first, and is otherwise decoded as text. */
public final class Source extends InputStream {
    private static final int LONGEST_HEAD = 1 << 16;

    private static final Pattern XML_ENCODING = Pattern.compile("^<\\?xml[^>]{0,99}encoding=[\"']([^\"']++)");
    private static final Pattern SGF_ROOT = Pattern.compile("(?i)\\(\\s*+(?:;|[A-Z]{2}\\[)");
    private static final Pattern SGF_CHARSET =
            Pattern.compile("(?i)[(;\\]]\\s*+(?:CA\\s*+\\[([^\\]]{1,40})]|US\\[save from iwzq\\.com)");
    private static final Pattern WIDE = Pattern.compile("(?:[ -~]\\x00){4}");

    private final InputStream in;
    private final Input bytes = new Input(new InputStreamReader(this, ISO_8859_1));
    private @Nullable ByteArrayOutputStream shown = new ByteArrayOutputStream();
    private ByteArrayInputStream again = new ByteArrayInputStream(new byte[0]);

    public Source(InputStream in) {
        this.in = in;
    }

    /** A character for each byte. */
    public Input asBytes() {
        return bytes;
    }

    /** From the start, in the charset given, or else the one declared, or else UTF-8. */
    public Input asText(@Nullable Charset given) {
        String head = head();
        Charset certain = given != null ? given : byMark(head);
        if (certain == null
                && WIDE.matcher(head.substring(0, Math.min(64, head.length()))).find()) {
            throw misfit(1, UTF_8);
        }
        Charset charset = certain != null ? certain : declaredIn(head);
        again = new ByteArrayInputStream(requireNonNull(shown).toByteArray());
        shown = null;
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(Input.MISFIT));
        return new Input(new InputStreamReader(this, decoder), charset, certain != null);
    }

    /** What has arrived. Only a byte-order mark and the rest of an open bracket are waited for. */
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

    private static Charset declaredIn(String head) {
        Matcher xml = XML_ENCODING.matcher(head);
        Matcher root = SGF_ROOT.matcher(head);
        Matcher sgf = SGF_CHARSET.matcher(head);
        return xml.find()
                ? named(xml.group(1))
                : root.find() && sgf.find(root.start()) ? named(Objects.toString(sgf.group(1), "gbk")) : UTF_8;
    }

    /**
     * A name that is unknown declares nothing. Nor does one such as UTF-16, in which the declaration could not have
     * been read.
     */
    public static Charset named(String name) {
        try {
            Charset charset =
                    name.isEmpty() ? UTF_8 : Charset.forName(name.trim().replaceAll("(?i)^gb(?:2312|k)$", "GB18030"));
            return new String(new byte[] {'(', ';'}, charset).equals("(;") ? charset : UTF_8;
        } catch (IllegalArgumentException unknown) {
            return UTF_8;
        }
    }

    public static Damage misfit(int line, Charset charset) {
        return Flaw.CHARSET.at(
                line,
                "the text is not in the charset %s: give its own, such as GB18030, windows-1252 or UTF-16LE,"
                        + " to GameRecord.read or with --charset",
                charset);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = (again.available() > 0 ? again : in).read(into, offset, length);
        if (shown != null && count > 0) {
            shown.write(into, offset, count);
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
        return (again.available() > 0 ? again : in).available();
    }
}
