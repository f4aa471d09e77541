package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.text.RuleCodes;
import io.github.caro4j.internal.text.Text;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The meaning of one SGF tree: its set-up, its main line and what it says about the game. */
final class SgfReader {
    private static final int USUAL_SIZE = 15;
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})(?:\\s*:\\s*(\\d{1,9}))?");
    private static final Set<String> ABOUT_THE_FILE = Set.of("FF", "AP");
    private static final Set<String> ABOUT_THE_GAME = Set.of("SZ", "GM", "CA", "RU", "RE", Sgf.REASON);

    private final SgfScanner scanner;
    private final Draft draft;
    private final Map<Cell, Mark> marks = new HashMap<>();
    private final Map<String, byte[]> texts = new LinkedHashMap<>();
    private final List<byte[]> ownTags = new ArrayList<>();
    private final Set<String> leftOut = new TreeSet<>();
    private @Nullable Side first;
    private boolean nodeHasMove;

    SgfReader(SgfScanner scanner, Draft draft) {
        this.scanner = scanner;
        this.draft = draft;
    }

    /** The main line takes the first branch everywhere, so it ends at the first closing bracket. */
    GameRecord read() {
        boolean onMainLine = true;
        int variations = 0;
        boolean afterVariation = false;
        do {
            SgfScanner.Token token = scanner.next();
            if (afterVariation && (token == SgfScanner.Token.NODE || token == SgfScanner.Token.PROPERTY)) {
                throw damage("the game goes on after a variation, so its main line is unclear");
            }
            afterVariation = token == SgfScanner.Token.CLOSE;
            switch (token) {
                case OPEN -> variations += onMainLine ? 0 : 1;
                case CLOSE -> onMainLine = false;
                case NODE -> nodeHasMove = false;
                case PROPERTY -> {
                    for (byte[] value = scanner.nextValue(); value != null; value = scanner.nextValue()) {
                        if (onMainLine) {
                            read(scanner.key(), value);
                        }
                    }
                }
            }
        } while (scanner.depth() > 0);
        if (variations > 0) {
            draft.warn("variations were left out: " + variations);
        }
        return finish();
    }

    private void read(String key, byte[] value) {
        switch (key) {
            case "B" -> readMove(Side.X, ascii(value));
            case "W" -> readMove(Side.O, ascii(value));
            case "AB" -> setUp(Mark.X, ascii(value));
            case "AW" -> setUp(Mark.O, ascii(value));
            case "AE" -> setUp(Mark.EMPTY, ascii(value));
            case "PL" -> readTurn(ascii(value));
            case "C" -> draft.warn("comments were left out");
            case Sgf.TAG -> ownTags.add(value);
            default -> readText(key, value);
        }
    }

    private static String ascii(byte[] value) {
        return Text.strip(Charsets.decode(value));
    }

    private void readText(String key, byte[] value) {
        if (Sgf.TAGS.contains(key) || ABOUT_THE_GAME.contains(key)) {
            byte[] earlier = texts.putIfAbsent(key, value);
            if (earlier != null && !Arrays.equals(earlier, value)) {
                readRepeated(key, earlier, value);
            }
        } else if (!ABOUT_THE_FILE.contains(key) && leftOut.size() < 20) {
            leftOut.add(key);
        }
    }

    private void readRepeated(String key, byte[] earlier, byte[] later) {
        if (ascii(earlier).isEmpty()) {
            texts.put(key, later);
        } else if (key.equals("SZ") && !ascii(later).isEmpty()) {
            throw damage("two sizes are given: " + Text.quote(ascii(earlier)) + " and " + Text.quote(ascii(later)));
        } else {
            draft.warn("a second " + key + " was left out: " + Text.quote(ascii(later)));
        }
    }

    private void readMove(Side side, String value) {
        if (value.isEmpty() || (value.equalsIgnoreCase("tt") && Sgf.passesWithTt(width(), height()))) {
            draft.warn("a pass by " + side + " after move " + draft.moves.size() + " was left out");
            return;
        }
        Cell cell = point(value);
        if (nodeHasMove && draft.moves.get(draft.moves.size() - 1).equals(new Move(side, cell))) {
            draft.warn("a repeated move property was left out: " + cell);
            return;
        }
        draft.add(side, cell);
        nodeHasMove = true;
    }

    private void readTurn(String value) {
        if (!value.matches("(?i)[BW12]")) {
            throw damage("PL names no side: " + Text.quote(value));
        }
        if (draft.moves.isEmpty()) {
            first = value.matches("(?i)[B1]") ? Side.X : Side.O;
        } else {
            leftOut.add("PL");
        }
    }

    private void setUp(Mark mark, String value) {
        if (value.isEmpty()) {
            return;
        }
        if (!draft.moves.isEmpty()) {
            throw damage(
                    "stones are set up or removed after move " + draft.moves.size() + ", which no game can replay");
        }
        int colon = value.indexOf(':');
        Cell from = point(colon < 0 ? value : value.substring(0, colon));
        Cell to = point(value.substring(colon + 1));
        for (int y = Math.min(from.y(), to.y()); y <= Math.max(from.y(), to.y()); y++) {
            for (int x = Math.min(from.x(), to.x()); x <= Math.max(from.x(), to.x()); x++) {
                marks.put(new Cell(x, y), mark);
            }
        }
    }

    private Cell point(String value) {
        int x = value.length() == 2 ? Sgf.LETTERS.indexOf(value.charAt(0)) : -1;
        int y = value.length() == 2 ? Sgf.LETTERS.indexOf(value.charAt(1)) : -1;
        if (x < 0 || y < 0) {
            throw damage("unreadable point " + Text.quote(value) + " in " + scanner.key() + ": expected two letters");
        }
        return new Cell(x, y);
    }

    private RecordException damage(String cause) {
        return new RecordException(scanner.line(), cause);
    }

    private String plain(String key) {
        return ascii(texts.getOrDefault(key, new byte[0]));
    }

    private int width() {
        return side(1);
    }

    private int height() {
        return side(2);
    }

    private int side(int group) {
        if (plain("SZ").isEmpty()) {
            return USUAL_SIZE;
        }
        Matcher size = SIZE.matcher(plain("SZ"));
        if (!size.matches()) {
            throw new IllegalArgumentException("unreadable size " + Text.quote(plain("SZ")) + ": expected 15 or 20:15");
        }
        return Integer.parseInt(size.group(size.group(group) == null ? 1 : group));
    }

    private GameRecord finish() {
        if (!plain("GM").matches("[145]?")) {
            throw new IllegalArgumentException(
                    "GM " + Text.quote(plain("GM")) + " is another game; five in a row is 4");
        }
        if (plain("SZ").isEmpty()) {
            draft.warn("no board size is given, so 15x15 was assumed");
        }
        if (scanner.mendedBracket()) {
            draft.warn("an unescaped \"]\" was taken for text");
        }
        if (!leftOut.isEmpty()) {
            draft.warn("properties were left out: " + Text.quote(String.join(" ", leftOut)));
        }
        readTexts();
        readRules(plain("RU"));
        Side starts = first != null
                ? first
                : draft.moves.isEmpty() ? Side.X : draft.moves.get(0).side();
        marks.values().removeIf(mark -> mark == Mark.EMPTY);
        Map<Cell, Mark> stones = new HashMap<>(marks);
        if (isInCapitals()) {
            draft.warn("points in capitals were read as small letters");
            draft.moves.replaceAll(move -> new Move(move.side(), inSmallLetters(move.cell())));
            stones.clear();
            marks.forEach((cell, mark) -> stones.put(inSmallLetters(cell), mark));
        }
        return draft.finish(new SetUp(width(), height(), stones, starts));
    }

    /** Capitals mean columns 27 to 52, but on a board that has none they can only be a change of letter case. */
    private boolean isInCapitals() {
        return Math.max(width(), height()) <= 26
                && Stream.concat(marks.keySet().stream(), draft.moves.stream().map(Move::cell))
                        .anyMatch(cell -> cell.x() >= 26 || cell.y() >= 26);
    }

    private static Cell inSmallLetters(Cell cell) {
        return new Cell(cell.x() % 26, cell.y() % 26);
    }

    private void readTexts() {
        List<byte[]> all = new ArrayList<>(texts.values());
        all.addAll(ownTags);
        Charset charset = Charsets.guess(all, plain("CA"));
        Charset declared = plain("CA").isEmpty() ? UTF_8 : Charsets.find(plain("CA"));
        if (!charset.equals(declared) && !all.stream().allMatch(text -> Charsets.fits(text, US_ASCII))) {
            draft.warn("the character set was guessed to be " + charset);
        }
        texts.forEach((key, value) -> {
            if (Sgf.TAGS.contains(key)) {
                draft.tags.put(key, new String(value, charset));
            }
        });
        for (int i = 0; i + 1 < ownTags.size(); i += 2) {
            draft.tags.put(new String(ownTags.get(i), charset), new String(ownTags.get(i + 1), charset));
        }
        if (ownTags.size() % 2 == 1) {
            draft.warn("a tag with no value was left out");
        }
        Sgf.readResult(
                Text.strip(new String(texts.getOrDefault("RE", new byte[0]), charset)), plain(Sgf.REASON), draft);
    }

    private void readRules(String name) {
        Optional<RuleSet> coded = RuleCodes.name(name).map(RuleSet::named);
        if (coded.isPresent() || name.equals("RIF")) {
            draft.setRules(coded.orElse(RuleSet.RENJU));
        } else if (!name.isEmpty()) {
            draft.setRules(name);
        }
    }
}
