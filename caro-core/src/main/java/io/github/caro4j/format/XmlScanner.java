package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CUT_OFF;
import static io.github.caro4j.format.Problem.Kind.UNREADABLE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.format.internal.tree.Notes;
import io.github.caro4j.internal.text.Text;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the elements of an XML document one at a time. The JDK's parsers cannot serve here: a browser has neither SAX
 * nor StAX, Android has no StAX, and SAX cannot pause between two elements to feed a stream.
 *
 * <p>It knows no DTD, so a document cannot refer to another file or define entities.
 */
final class XmlScanner {
    /**
     * An element that has been read to its end.
     *
     * @param values its attributes, and the texts of its children, by name
     */
    record Element(String name, int line, Map<String, String> values) {
        String get(String key) {
            return values.getOrDefault(key, "");
        }
    }

    private static final int MOST_DEPTH = 100;
    private static final Pattern NAME = Pattern.compile("</?+([^\\s/>]++)");
    private static final Pattern ATTRIBUTE = Pattern.compile("\\G\\s*+([^\\s=]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");
    private static final Pattern TAG_END = Pattern.compile("\\s*+/?>");
    private static final Pattern ENTITY =
            Pattern.compile("&(?:#(\\d{1,6})|#x(\\p{XDigit}{1,5})|(amp|lt|gt|quot|apos));");
    private static final Map<String, String> ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");

    /** The names of the values to keep. Others are dropped, so that the memory for an element is bounded. */
    private final Set<String> wanted;

    private final Deque<Element> open = new ArrayDeque<>();

    /** The charset that the document declares. */
    Charset charset = UTF_8;

    XmlScanner(Set<String> wanted) {
        this.wanted = wanted;
    }

    /** Returns the next element that ends, so children come before their parent. It returns null at the end. */
    @Nullable
    Element next(Input in) {
        StringBuilder text = new StringBuilder();
        while (in.peek() != Input.END || !open.isEmpty()) {
            if (in.peek() != '<') {
                text.append(nextChar(in));
            } else if (in.startsWith("<![CDATA[")) {
                in.skip("<![CDATA[".length());
                // The text is unescaped later, and an ampersand in a CDATA section must survive that.
                text.append(readUpTo(in, "]]>").replace("&", "&#38;"));
            } else if (in.startsWith("<?xml") && Input.isSpace(in.peek("<?xml".length()))) {
                charset = ByteSource.declaredIn(readUpTo(in, "?>"));
            } else if (in.startsWith("<!--") || in.startsWith("<?")) {
                readUpTo(in, in.peek(1) == '?' ? "?>" : "-->");
            } else if (in.peek(1) == '!') {
                throw UNREADABLE.errorAt(in.line(), "the file has a %s, which is not read", "DOCTYPE");
            } else if (readTag(in)) {
                Element closed = open.pop();
                if (!open.isEmpty()) {
                    keep(open.element(), closed.name, text.toString());
                }
                return closed;
            } else {
                text.setLength(0);
            }
        }
        return null;
    }

    /** Returns whether the tag closes the innermost open element. */
    private boolean readTag(Input in) {
        int line = in.line();
        String tag = readTagText(in);
        Matcher part = NAME.matcher(tag);
        boolean named = part.lookingAt();
        boolean closing = tag.startsWith("</");
        if (named && closing && !open.isEmpty() && open.element().name.equals(part.group(1))) {
            return true;
        } else if (!named || closing || open.size() == MOST_DEPTH) {
            throw UNREADABLE.errorAt(line, "the XML is damaged: %q is out of place or nested too deeply", tag);
        }
        open.push(new Element(part.group(1), line, new HashMap<>()));
        int at = part.end();
        for (part = ATTRIBUTE.matcher(tag).region(at, tag.length()); part.find(); at = part.end()) {
            keep(open.element(), part.group(1), tag.substring(part.start(2) + 1, part.end() - 1));
        }
        if (!TAG_END.matcher(tag.substring(at)).matches()) {
            throw UNREADABLE.errorAt(line, "the XML is damaged: expected an attribute at %q", tag.substring(at));
        }
        return tag.endsWith("/>");
    }

    private void keep(Element element, String name, String value) {
        if (wanted.contains(name)) {
            String lines = value.indexOf('\r') < 0 ? value : Notes.withLineBreaksAs("\n", value);
            element.values.put(name, Text.strip(lines.indexOf('&') < 0 ? lines : unescape(lines)));
        }
    }

    /** A {@code >} inside quotes does not end the tag. */
    private static String readTagText(Input in) {
        StringBuilder tag = new StringBuilder();
        for (char c = 0, quote = 0; c != '>' || quote != 0; tag.append(c)) {
            c = nextChar(in);
            quote = c == quote ? 0 : quote == 0 && (c == '"' || c == '\'') ? c : quote;
        }
        return tag.toString();
    }

    /** Consumes the end mark too, and returns the text before it. */
    private static String readUpTo(Input in, String end) {
        StringBuilder text = new StringBuilder();
        while (!in.startsWith(end)) {
            text.append(nextChar(in));
        }
        in.skip(end.length());
        return text.toString();
    }

    private static char nextChar(Input in) {
        if (in.peek() == Input.END) {
            throw CUT_OFF.errorAt(in.line(), "the XML is cut off", "");
        }
        return (char) in.next();
    }

    private static String unescape(String text) {
        StringBuilder plain = new StringBuilder();
        int done = 0;
        for (Matcher entity = ENTITY.matcher(text); entity.find(); done = entity.end()) {
            plain.append(text, done, entity.start());
            if (entity.group(3) != null) {
                plain.append(ENTITIES.get(entity.group(3)));
            } else {
                boolean decimal = entity.group(1) != null;
                plain.appendCodePoint(Integer.parseInt(entity.group(decimal ? 1 : 2), decimal ? 10 : 16));
            }
        }
        return plain.append(text, done, text.length()).toString();
    }
}
