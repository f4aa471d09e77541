package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.internal.text.Text;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The syntax of SGF as real files have it: trees, nodes and properties. Nesting is only a count, never a stack. */
final class SgfScanner {
    enum Token {
        OPEN,
        CLOSE,
        NODE,
        PROPERTY
    }

    /** These never hold free text, so their first closing bracket is the end. */
    private static final Set<String> PLAIN = Set.of("B", "W", "AB", "AW", "AE", "PL", "SZ", "GM", "FF");

    private static final Pattern ROOT_NODE = Pattern.compile("(?i)(?:^|[;\\]])\\s*(?:FF|GM|SZ)\\s*\\[[0-9:\\s]+\\]");
    private static final Pattern SWALLOWED =
            Pattern.compile("(?:(?i:;\\s*[BW])|\\b[BW])\\[[a-zA-Z]{2}$|(?:A[BWE]|P[BWL]|SZ|R[UE]|DT|EV)\\[[^\\[\\]]*$");
    private static final Pattern END_OF_VALUE = Pattern.compile("]\\s*;?\\s*[A-Z]{1,2}\\[");
    private static final int ROOT_LOOK_AHEAD = 400;

    private final Input in;
    private final Bytes value = new Bytes();
    private int depth;
    private String key = "";
    private boolean inValue;
    private boolean mendedBracket;

    SgfScanner(Input in) {
        this.in = in;
    }

    /** Whether a tree starts here, and not just a bracket in a title. */
    static boolean startsTree(Input in) {
        return in.peek() == '(' && in.peek(in.pastSpace(1)) == ';';
    }

    int line() {
        return in.line();
    }

    int depth() {
        return depth;
    }

    String key() {
        return key;
    }

    /** Whether a value has held an unescaped bracket since this was last asked. */
    boolean mendedBracket() {
        boolean mended = mendedBracket;
        mendedBracket = false;
        return mended;
    }

    /** After a property, the caller reads its values. */
    Token next() {
        int lineBefore = in.line();
        int c = in.skipSpace();
        if (c == Input.END || (depth > 0 && startsAnotherGame())) {
            throw cutOff(lineBefore);
        }
        if (c == '(' || c == ')' || c == ';') {
            in.next();
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth == 0 && in.peek(in.pastSpace(0)) == ';') {
                depth = 1;
                throw new RecordException(in.line(), "a stray \")\" ends the game before its last node");
            }
            return c == '(' ? Token.OPEN : c == ')' ? Token.CLOSE : Token.NODE;
        }
        StringBuilder name = new StringBuilder();
        while (isKeyPart(in.peek())) {
            name.append((char) in.next());
        }
        if (in.skipSpace() == Input.END) {
            throw cutOff(lineBefore);
        }
        if (name.length() == 0 || in.peek() != '[') {
            throw new RecordException(
                    in.line(), "expected a property such as B[hh] at " + Text.quote(name + in.peekLine()));
        }
        key = normalKey(name.toString());
        return Token.PROPERTY;
    }

    /** Early versions of SGF spelt keys out, as in {@code AddBlack}, and only the capitals count. */
    private static String normalKey(String name) {
        return name.length() > 2 && Character.isUpperCase(name.charAt(0))
                ? name.replaceAll("[a-z]", "")
                : name.toUpperCase(Locale.ROOT);
    }

    private static boolean isKeyPart(int c) {
        return Text.isDigit(c) || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
    }

    private RecordException cutOff(int line) {
        depth = 0;
        inValue = false;
        return new RecordException(line, "the game is cut off: its closing \")\" is missing");
    }

    /** A tree whose first node gives a size or version is no variation, whatever was left open before it. */
    private boolean startsAnotherGame() {
        if (!startsTree(in)) {
            return false;
        }
        StringBuilder node = new StringBuilder();
        for (int at = in.pastSpace(1) + 1; node.length() < ROOT_LOOK_AHEAD; at++) {
            int c = in.peek(at);
            if (c == Input.END || c == ';') {
                break;
            }
            node.append((char) c);
        }
        return ROOT_NODE.matcher(node).find();
    }

    /** The property's next value with its escapes resolved, or null after the last. */
    byte @Nullable [] nextValue() {
        if (in.peek(in.pastSpace(0)) != '[') {
            return null;
        }
        in.skipSpace();
        in.next();
        inValue = true;
        int line = in.line();
        boolean freeText = !PLAIN.contains(key);
        int openBrackets = 0;
        int highBytes = 0;
        boolean legacy = false;
        value.reset();
        for (int c = nextInValue(line);
                c != ']' || (freeText && isTextAfterBracket(openBrackets));
                c = nextInValue(line)) {
            if (c == '\\' && highBytes % 2 == 1 && !legacy) {
                legacy = !endsInUtf8(highBytes)
                        || END_OF_VALUE.matcher(in.peekLine()).lookingAt();
            }
            // In GBK, Big5 and Shift JIS, a backslash can be the second byte of a character.
            if (c == '\\' && !(legacy && highBytes % 2 == 1)) {
                readEscaped(line);
            } else {
                openBrackets += c == '[' ? 1 : c == ']' && openBrackets > 0 ? -1 : 0;
                mendedBracket |= c == ']' && highBytes % 2 == 0;
                value.write(c);
            }
            highBytes = c >= 0x80 ? highBytes + 1 : 0;
        }
        inValue = false;
        byte[] bytes = value.toByteArray();
        if (openBrackets > 0 && SWALLOWED.matcher(new String(bytes, ISO_8859_1)).find()) {
            throw new RecordException(line, "the value of " + key + " lacks its \"]\" and runs into the next property");
        }
        return bytes;
    }

    private int nextInValue(int line) {
        if (in.peek() == Input.END || startsAnotherGame()) {
            throw cutOff(line);
        }
        return in.next();
    }

    private void readEscaped(int line) {
        int c = in.peek() == '(' ? in.next() : nextInValue(line);
        if (c == '\r' && in.peek() == '\n') {
            in.next();
        } else if (!Input.endsLine(c)) {
            value.write(c);
        }
    }

    private boolean endsInUtf8(int highBytes) {
        return Charsets.fits(value.last(highBytes), UTF_8);
    }

    /** Whether the bracket just read was meant as text. In good SGF, the next bracket after a closing one opens. */
    private boolean isTextAfterBracket(int openBrackets) {
        int next = in.peek(in.pastSpace(0));
        if (next >= 0x80 || (openBrackets > 0 && (next == '[' || (next >= 'a' && next <= 'z')))) {
            return true;
        }
        for (int at = 0; !Input.endsLine(in.peek(at)) && at < Input.MOST_AHEAD; at++) {
            int c = in.peek(at);
            if (c == ']' || c == '[' || c == ';') {
                return c == ']';
            }
        }
        return false;
    }

    void skipRestOfTree() {
        while (depth > 0 && in.peek() != Input.END && !startsAnotherGame()) {
            int c = in.next();
            if (inValue && c == '\\') {
                in.next();
            } else if (c == '[' || c == ']') {
                inValue = c == '[';
            } else if (!inValue) {
                depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            }
        }
        depth = 0;
        inValue = false;
    }

    private static final class Bytes extends ByteArrayOutputStream {
        synchronized byte[] last(int length) {
            return Arrays.copyOfRange(buf, Math.max(0, count - length), count);
        }
    }
}
