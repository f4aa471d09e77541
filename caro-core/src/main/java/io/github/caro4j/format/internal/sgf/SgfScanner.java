package io.github.caro4j.format.internal.sgf;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.io.Damage;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.tree.TreeBuilder;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The syntax of SGF as real files have it: trees, nodes and properties. */
final class SgfScanner {
    /** These never hold free text, so their first closing bracket is the end. */
    private static final Set<String> PLAIN = Set.of("B", "W", "AB", "AW", "AE", "PL", "SZ", "GM", "FF");

    private static final Pattern ROOT_NODE = Pattern.compile("(?i)(?:^|[;\\]])\\s*+(?:FF|GM|SZ)\\s*+\\[[0-9:\\s]++\\]");
    private static final Pattern SWALLOWED_NODE = Pattern.compile("(?i);\\s{0,9}[BW]\\[[a-z]{2}$");
    private static final Pattern SWALLOWED_PROPERTY =
            Pattern.compile("\\b[BW]\\[[a-zA-Z]{2}$|(?:A[BWE]|P[BWL]|SZ|R[UE]|DT|EV)\\[[^\\[\\]]*+$");
    private static final Pattern TAIL = Pattern.compile("(?s)(?:.*]\\s*+)?\\)[\\s)]*+");
    private static final int ROOT_LOOK_AHEAD = 400;
    private static final int LONGEST_TAIL = 4096;

    private final StringBuilder text = new StringBuilder();

    // They outlast a scan that fails, for skipping.
    private int depth;
    private boolean inValue;

    /** The nodes in the file's order. */
    List<ScannedNode> scan(Input in, Draft draft) {
        List<ScannedNode> nodes = new ArrayList<>();
        List<@Nullable ScannedNode> forks = new ArrayList<>();
        ScannedNode node = null;
        boolean onMainLine = true;

        long weight = 0;
        int before = 0;
        do {
            int lineBefore = in.line();
            int c = in.skipSpace();
            if (c == Input.END || (depth > 0 && startsAnotherGame(in))) {
                throw cutOff(lineBefore);
            }
            draft.checkWeight(weight);
            if (c == '(') {
                in.next();
                depth++;
                weight += before == '(' ? 1 : 0;
                forks.add(node);
            } else if (c == ')') {
                in.next();
                depth--;

                onMainLine = false;
                node = forks.remove(forks.size() - 1);
            } else if (before == ')') {
                throw Flaw.UNREADABLE.at(
                        in.line(), "the game goes on after a variation, so its main line is unclear", "");
            } else {
                if (c == ';' || before == '(') {
                    node = new ScannedNode(node, onMainLine);
                    nodes.add(node);
                    weight++;
                }
                if (c == ';') {
                    in.next();
                } else if (!scanPlainMove(in, requireNonNull(node))) {
                    weight = scanProperty(in, node, weight, draft);
                }
            }
            before = c;
        } while (depth > 0);
        skipTail(in, nodes, draft);
        return nodes;
    }

    /**
     * Takes a node's first property if it is such as B[hh]. From the letter t on, a point depends on the board's size.
     */
    private static boolean scanPlainMove(Input in, ScannedNode node) {
        int colour = in.peek();
        if ((colour != 'B' && colour != 'W')
                || node.move != null
                || !node.values.isEmpty()
                || in.peek(1) != '['
                || !isPlainLetter(in.peek(2))
                || !isPlainLetter(in.peek(3))
                || in.peek(4) != ']'
                || in.peek(in.pastSpace(5)) == '[') {
            return false;
        }
        node.move = new Move(colour == 'B' ? Side.X : Side.O, new Cell(in.peek(2) - 'a', in.peek(3) - 'a'));
        in.skip(5);
        return true;
    }

    private static boolean isPlainLetter(int c) {
        return c >= 'a' && c < 't';
    }

    /** Returns the weight of the record so far. */
    private long scanProperty(Input in, ScannedNode node, long weightBefore, Draft draft) {
        int line = in.line();
        String key = scanKey(in);
        if (in.skipSpace() == Input.END) {
            throw cutOff(line);
        }
        if (key.isEmpty() || in.peek() != '[') {
            throw Flaw.UNREADABLE.at(in.line(), "expected a property such as B[hh] at %q", text + in.peekLine());
        }
        long weight = weightBefore;
        do {
            in.skipSpace();
            line = in.line();
            String value = scanValue(in, key, draft);
            weight += node.values.isEmpty() && (key.equals("B") || key.equals("W")) ? 1 : TreeBuilder.WEIGHT_OF_A_NOTE;
            draft.checkWeight(weight);
            node.add(new ScannedNode.Value(key, value, line));
        } while (in.peek(in.pastSpace(0)) == '[');
        return weight;
    }

    /** Early versions of SGF spelt keys out, as in {@code AddBlack}, and only the capitals count. */
    private String scanKey(Input in) {
        text.setLength(0);
        for (int c = in.peek(); Text.isDigit(c) || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); c = in.peek()) {
            text.append((char) in.next());
        }

        String name = text.toString();
        return name.length() > 2 && Character.isUpperCase(name.charAt(0))
                ? name.replaceAll("[a-z]", "")
                : name.toUpperCase(Locale.ROOT);
    }

    /** The value stays escaped, and a closing bracket that lacked its escape gets one. */
    private String scanValue(Input in, String key, Draft draft) {
        in.next();
        inValue = true;
        int line = in.line();
        boolean freeText = !PLAIN.contains(key);
        boolean single = freeText && (Sgf.TAGS.contains(key) || key.equals("C"));
        int openBrackets = 0;
        text.setLength(0);
        for (int c = nextInValue(in, line);
                c != ']' || (freeText && isTextAfterBracket(in, single && openBrackets > 0));
                c = nextInValue(in, line)) {
            if (c == ']') {
                draft.warn(Flaw.REPAIRED, "an unescaped %q was taken for text", "]");
                text.append('\\');
            }
            text.append((char) c);
            if (c == '\\') {
                text.append((char) (in.peek() == '(' ? in.next() : nextInValue(in, line)));
            }
            openBrackets += c == '[' ? 1 : c == ']' && openBrackets > 0 ? -1 : 0;
        }
        inValue = false;
        String value = text.toString();
        if (openBrackets > 0) {
            checkNothingIsSwallowed(key, value, line, draft);
        }
        return value;
    }

    /** A comment may well speak of B[ii]. A name does not. */
    private static void checkNothingIsSwallowed(String key, String value, int line, Draft draft) {
        boolean swallowsNode = SWALLOWED_NODE.matcher(value).find();
        boolean isName = PLAIN.contains(key) || key.matches("R[UE]") || (Sgf.TAGS.contains(key) && !key.equals("GC"));
        if (isName && (swallowsNode || SWALLOWED_PROPERTY.matcher(value).find())) {
            throw Flaw.CUT_OFF.at(line, "the value of %s lacks its \"]\" and runs into the next property", key);
        } else if (swallowsNode) {
            draft.warn(
                    Flaw.CUT_OFF, "on line " + line + ", a value of %q ends like a move, and may lack its \"]\"", key);
        }
    }

    private int nextInValue(Input in, int line) {
        if (in.peek() == Input.END || startsAnotherGame(in)) {
            throw cutOff(line);
        }
        return in.next();
    }

    /** Whether the bracket just read was meant as text. In good SGF, the next bracket after a closing one opens. */
    private static boolean isTextAfterBracket(Input in, boolean closesOneInTheText) {
        int next = in.peek(in.pastSpace(0));
        if (next >= 0x80 || (closesOneInTheText && (next == '[' || (next >= 'a' && next <= 'z')))) {
            return true;
        }
        for (int at = 0; ; at++) {
            int c = next == ')' ? in.peekIfReady(at) : in.peek(at);
            if (c == ']' || c == '[' || c == ';' || Input.endsLine(c)) {
                return c == ']';
            }
        }
    }

    private Damage cutOff(int line) {
        depth = 0;
        inValue = false;
        return Flaw.CUT_OFF.at(line, "the game is cut off: its closing %q is missing", ")");
    }

    /** A tree whose first node gives a size or version is no variation, whatever was left open before it. */
    private static boolean startsAnotherGame(Input in) {
        if (in.peek() != '(' || !in.startsTree(0)) {
            return false;
        }
        StringBuilder node = new StringBuilder();
        int at = in.pastSpace(1) + (in.peek(in.pastSpace(1)) == ';' ? 1 : 0);
        for (int c = in.peek(at);
                c != Input.END && c != ';' && node.length() < ROOT_LOOK_AHEAD;
                c = in.peekIfReady(++at)) {
            node.append((char) c);
        }
        return node.length() >= "SZ[9]".length() && ROOT_NODE.matcher(node).find();
    }

    /**
     * An editor that writes a shorter file over a longer one leaves the old end behind. That may start at a node, but
     * not at a new move. Only what has arrived is looked at.
     */
    private void skipTail(Input in, List<ScannedNode> nodes, Draft draft) {
        int start = 0;
        while (start < LONGEST_TAIL && Input.isSpace(in.peekIfReady(start))) {
            start++;
        }

        StringBuilder rest = new StringBuilder();
        for (int c = in.peekIfReady(start);
                c != Input.END && rest.length() < LONGEST_TAIL;
                c = in.peekIfReady(start + rest.length())) {
            if (c == '(' && in.startsTree(start + rest.length())) {
                break;
            }
            rest.append((char) c);
        }
        String tail = rest.toString().trim();
        if (tail.startsWith(";")
                && nodes.stream()
                        .noneMatch(node -> node.move != null
                                && tail.startsWith(";" + Sgf.colour(node.move.side()) + "["
                                        + (char) ('a' + node.move.cell().x())
                                        + (char) ('a' + node.move.cell().y()) + "]"))) {
            depth = 1;
            throw Flaw.UNREADABLE.at(in.line(), "a stray %q ends the game before its last node", ")");
        } else if (tail.endsWith(")")
                && TAIL.matcher(tail).matches()
                && !ROOT_NODE.matcher(tail).find()) {
            draft.warn(Flaw.LEFT_OUT, "the text after the tree was left out: %q", tail);
            in.skip(start + rest.length());
        }
    }

    void skipRestOfTree(Input in) {
        while (depth > 0 && in.peek() != Input.END && !startsAnotherGame(in)) {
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
}
