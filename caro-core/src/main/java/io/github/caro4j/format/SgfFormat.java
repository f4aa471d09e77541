package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CUT_OFF;
import static io.github.caro4j.format.Problem.Kind.LEFT_OUT;
import static io.github.caro4j.format.Problem.Kind.REPAIRED;
import static io.github.caro4j.format.Problem.Kind.UNREADABLE;
import static java.util.Objects.requireNonNull;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.tree.TreeBuilder;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Scans the syntax of SGF: trees, nodes and properties. Real files often break the standard, so this class repairs what
 * it safely can. {@link SgfReader} then works out what the nodes mean.
 */
final class SgfFormat implements RecordFormat {
    /** These properties never hold free text, so the first closing bracket always ends their value. */
    private static final Set<String> PLAIN = Set.of("B", "W", "AB", "AW", "AE", "PL", "SZ", "GM", "FF");

    private static final Pattern ROOT_NODE = Pattern.compile("(?i)(?:^|[;\\]])\\s*+(?:FF|GM|SZ)\\s*+\\[[0-9:\\s]++\\]");
    private static final Pattern SWALLOWED_NODE = Pattern.compile("(?i);\\s{0,9}[BW]\\[[a-z]{2}$");
    private static final Pattern SWALLOWED_PROPERTY =
            Pattern.compile("\\b[BW]\\[[a-zA-Z]{2}$|(?:A[BWE]|P[BWL]|SZ|R[UE]|DT|EV)\\[[^\\[\\]]*+$");
    private static final Pattern TAIL = Pattern.compile("(?s)(?:.*]\\s*+)?\\)[\\s)]*+");
    private static final int ROOT_LOOK_AHEAD = 400;
    private static final int LONGEST_TAIL = 4096;

    private final StringBuilder text = new StringBuilder();

    /** The weight of the record so far, as {@link TreeBuilder} defines it. */
    private long weight;

    // These two keep their values when a scan fails, so that skipRest can go on from there.
    private int depth;
    private boolean inValue;

    @Override
    public boolean recognises(Input in) {
        return in.startsTree(0);
    }

    @Override
    public TextAfter textAfter() {
        return TextAfter.ANYTHING;
    }

    @Override
    public void read(Input in, Draft draft) {
        new SgfReader(scan(in, draft), draft).read();
    }

    /** Returns the nodes in the order of the file. */
    private List<ScannedNode> scan(Input in, Draft draft) {
        List<ScannedNode> nodes = new ArrayList<>();
        List<@Nullable ScannedNode> forks = new ArrayList<>();
        ScannedNode node = null;
        boolean onMainLine = true;

        weight = 0;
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
                throw UNREADABLE.errorAt(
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
                    scanProperty(in, node, draft);
                }
            }
            before = c;
        } while (depth > 0);
        skipTail(in, nodes, draft);
        return nodes;
    }

    /**
     * This is the fast path for a node's first property, if it is a move such as B[hh] or the pass B[]. It leaves out
     * capitals and "tt", because their meaning depends on the board's size.
     */
    private static boolean scanPlainMove(Input in, ScannedNode node) {
        int colour = in.peek();
        if ((colour != 'B' && colour != 'W') || node.ply != null || !node.values.isEmpty() || in.peek(1) != '[') {
            return false;
        }
        Cell cell = in.peek(2) == ']' ? null : new Cell(in.peek(2) - 'a', in.peek(3) - 'a');
        int length = cell == null ? "B[]".length() : "B[hh]".length();
        if ((cell != null && !Sgf.isPlain(cell))
                || in.peek(length - 1) != ']'
                || in.peek(in.pastSpace(length)) == '[') {
            return false;
        }
        Side side = colour == 'B' ? Side.X : Side.O;
        node.ply = cell == null ? new Ply.Pass(side) : new Move(side, cell);
        in.skip(length);
        return true;
    }

    /** Scans a key and its values. */
    private void scanProperty(Input in, ScannedNode node, Draft draft) {
        int line = in.line();
        String key = scanKey(in);
        if (in.skipSpace() == Input.END) {
            throw cutOff(line);
        }
        if (key.isEmpty() || in.peek() != '[') {
            throw UNREADABLE.errorAt(in.line(), "expected a property such as B[hh] at %q", text + in.peekLine());
        }

        do {
            in.skipSpace();
            line = in.line();
            String value = scanValue(in, key, draft);
            weight += node.values.isEmpty() && (key.equals("B") || key.equals("W")) ? 1 : TreeBuilder.WEIGHT_OF_A_NOTE;
            draft.checkWeight(weight);
            node.add(new ScannedNode.Value(key, value, line));
        } while (in.peek(in.pastSpace(0)) == '[');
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

    /** Returns a value with its escapes. A closing bracket that is part of the text gets the escape that it lacked. */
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
                draft.warn(REPAIRED, "an unescaped %q was taken for text", "]");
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

    /** A value that lacks its "]" swallows the next property. A comment may mention B[ii], but a name does not. */
    private static void checkNothingIsSwallowed(String key, String value, int line, Draft draft) {
        boolean swallowsNode = SWALLOWED_NODE.matcher(value).find();
        boolean isName = PLAIN.contains(key) || key.matches("R[UE]") || (Sgf.TAGS.contains(key) && !key.equals("GC"));
        if (isName && (swallowsNode || SWALLOWED_PROPERTY.matcher(value).find())) {
            throw CUT_OFF.errorAt(line, "the value of %s lacks its \"]\" and runs into the next property", key);
        } else if (swallowsNode) {
            draft.warn(CUT_OFF, "on line " + line + ", a value of %q ends like a move, and may lack its \"]\"", key);
        }
    }

    private static int nextInValue(Input in, int line) {
        if (in.peek() == Input.END || startsAnotherGame(in)) {
            throw cutOff(line);
        }
        return in.next();
    }

    /** Returns whether the "]" that was just read is text. In valid SGF, the next bracket after it would be a "[". */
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

    private static RecordException cutOff(int line) {
        return CUT_OFF.errorAt(line, "the game is cut off: its closing %q is missing", ")");
    }

    /** A tree whose first node has SZ, GM or FF is a new game, even if the game before it was not closed. */
    private static boolean startsAnotherGame(Input in) {
        if (in.peek() != '(' || !in.startsTree(0)) {
            return false;
        }
        int start = in.pastSpace(1) + (in.peek(in.pastSpace(1)) == ';' ? 1 : 0);
        String node = in.peekArrived(start, ROOT_LOOK_AHEAD, at -> in.peek(at) == ';');
        return node.length() >= "SZ[9]".length() && ROOT_NODE.matcher(node).find();
    }

    /**
     * Skips the end of an older file. Some editors leave it behind when they write a shorter file over a longer one. If
     * the text after the tree starts with a move that the tree lacks, then a stray ")" has cut the game short, which is
     * an error. This method looks only at input that has arrived.
     */
    private void skipTail(Input in, List<ScannedNode> nodes, Draft draft) {
        int start = in.peekArrived(0, LONGEST_TAIL, at -> !Input.isSpace(in.peek(at)))
                .length();
        String rest = in.peekArrived(start, LONGEST_TAIL, in::startsTree);
        String tail = rest.trim();
        Predicate<ScannedNode> repeated = node -> node.ply instanceof Move move
                && tail.startsWith(";" + Sgf.colour(move.side()) + "[" + Sgf.letters(move.cell()) + "]");
        if (tail.startsWith(";") && nodes.stream().noneMatch(repeated)) {
            depth = 1;
            throw UNREADABLE.errorAt(in.line(), "a stray %q ends the game before its last node", ")");
        } else if (tail.endsWith(")")
                && TAIL.matcher(tail).matches()
                && !ROOT_NODE.matcher(tail).find()) {
            draft.warn(LEFT_OUT, "the text after the tree was left out: %q", tail);
            in.skip(start + rest.length());
        }
    }

    @Override
    public void skipRest(Input in) {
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
