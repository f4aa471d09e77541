package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.LEFT_OUT;
import static io.github.caro4j.format.Problem.Kind.REPAIRED;
import static io.github.caro4j.format.Problem.Kind.RESULT_CONFLICT;
import static io.github.caro4j.format.Problem.Kind.UNREADABLE;

import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.ScannedNode.Value;
import io.github.caro4j.format.internal.tree.Notes;
import io.github.caro4j.format.internal.tree.Notes.Rectangle;
import io.github.caro4j.internal.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the scanned nodes of an SGF file into the tree of a record. */
final class SgfReader {

    private static final Pattern NUMBERS = Pattern.compile("-?\\d{1,10},-?\\d{1,10}");
    private static final Pattern RESIGNS = Pattern.compile("(?i)resign(?:s|ed)?");

    private final List<ScannedNode> nodes;
    private final Draft draft;
    private final GameInfo info;
    private @Nullable Side resigner;

    SgfReader(List<ScannedNode> nodes, Draft draft) {
        this.nodes = nodes;
        this.draft = draft;
        info = new GameInfo(nodes, draft);
    }

    void read() {
        for (ScannedNode node : nodes) {
            try {
                node.number = node.parent == null || node.parent.number >= 0 ? read(node) : -1;
            } catch (RecordException junk) {
                // An unreadable node is an error on the main line. Elsewhere it is left out with everything below it.
                if (node.onMainLine) {
                    throw junk;
                }
                String where = "a variation was left out from line " + junk.line() + " on";
                draft.warn(
                        LEFT_OUT,
                        where + ", at the unreadable %q",
                        junk.problem().detail());
            }
            // This frees the memory while the tree grows.
            node.values = List.of();
        }
        info.finish(resigner);
    }

    /**
     * Adds a node to the tree, and returns its number. In our tree the root has no ply, and any other node has one
     * set-up or one ply at most. So one node of the file may become several.
     */
    private int read(ScannedNode node) {
        checkNobodyResigned(node.onMainLine && node.ply != null);
        if (node.ply != null && node.parent != null && node.values.isEmpty()) {
            return draft.tree.add(node.parent.number, node.ply);
        }
        List<Ply> plies = new ArrayList<>(node.ply == null ? List.of() : List.of(node.ply));
        List<Rectangle> setUp = new ArrayList<>(0);
        List<Value> rest = new ArrayList<>(0);
        Side turn = null;
        for (Value value : node.values) {
            switch (value.key()) {
                case "B", "W" -> {
                    if (!RESIGNS.matcher(plain(value)).matches()) {
                        readPly(value, node.onMainLine, plies);
                    } else if (node.onMainLine) {
                        resigner = sideOf(value);
                    } else {
                        rest.add(value);
                    }
                }
                case "AB", "AW", "AE", Sgf.WALLS -> readRectangle(value, setUp);
                case "PL" -> turn = side(value);
                default -> {
                    if (!node.onMainLine || !GameInfo.takes(value.key())) {
                        rest.add(value);
                    }
                }
            }
        }
        int number = node.parent == null ? 0 : node.parent.number;
        boolean setsUp = !setUp.isEmpty() || turn != null;
        if (node.parent != null && (setsUp || plies.isEmpty())) {
            number = draft.tree.add(number, null);
        }
        if (setsUp) {
            Notes notes = Notes.ofSetUp(setUp, turn);
            draft.tree.annotate(number, none -> notes);
        }
        for (Ply ply : plies) {
            number = draft.tree.add(number, ply);
        }
        if (!rest.isEmpty()) {
            draft.tree.annotate(number, notes -> readNotes(rest, notes));
        }
        return number;
    }

    private static Side sideOf(Value move) {
        return move.key().equals("B") ? Side.X : Side.O;
    }

    private void checkNobodyResigned(boolean playsOnMainLine) {
        if (playsOnMainLine && resigner != null) {
            throw RESULT_CONFLICT.error("the game goes on after %s has resigned", resigner);
        }
    }

    private void readPly(Value value, boolean onMainLine, List<Ply> plies) {
        Side side = sideOf(value);
        String text = plain(value);

        boolean passes = text.isEmpty()
                || text.equalsIgnoreCase("pass")
                || (text.equalsIgnoreCase("tt") && Sgf.passesWithTt(draft.size.width(), draft.size.height()));
        Ply ply = passes ? new Ply.Pass(side) : new Move(side, point(text, value));
        checkNobodyResigned(onMainLine);
        if (!plies.isEmpty() && plies.get(plies.size() - 1).equals(ply)) {
            draft.warn(LEFT_OUT, "a repeated move property was left out: %s", ply);
        } else {
            plies.add(ply);
        }
    }

    private void readRectangle(Value value, List<Rectangle> setUp) {
        String text = plain(value);
        if (text.isEmpty()) {
            return;
        }
        int colon = text.indexOf(':');
        Cell one = point(colon < 0 ? text : text.substring(0, colon), value);
        Mark mark = Sgf.SET_UP_MARKS.get(Sgf.SET_UP_KEYS.indexOf(value.key()));
        Rectangle area = Rectangle.between(one, point(text.substring(colon + 1), value), mark);
        if (area.to().x() >= draft.size.width() || area.to().y() >= draft.size.height()) {
            throw UNREADABLE.errorAt(
                    value.line(),
                    "%s is off the " + draft.size.width() + "x" + draft.size.height() + " board",
                    area.to());
        }
        setUp.add(area);
    }

    private static Side side(Value value) {
        return switch (Text.lower(plain(value))) {
            case "b", "1", "x", "black" -> Side.X;
            case "w", "2", "o", "white" -> Side.O;
            default -> throw UNREADABLE.errorAt(value.line(), "PL names no side: %q", plain(value));
        };
    }

    /** Reads comments, labels, times and unknown properties. The values of a repeated key are merged. */
    private Notes readNotes(List<Value> values, Notes before) {
        Notes notes = before;
        List<String> comment = new ArrayList<>(1);
        Map<String, List<String>> others = new LinkedHashMap<>();
        for (Value value : values) {
            Optional<Duration> time = Notes.parseSeconds(value.key().equals(Sgf.SECONDS) ? value.text() : "");
            if (value.key().equals("C")) {
                comment.add(Sgf.unescape(value.text(), true));
            } else if (value.key().equals("LB")) {
                notes = readLabel(value, notes);
            } else if (time.isPresent()) {
                notes = notes.withTime(time.get());
            } else {
                others.computeIfAbsent(value.key(), key -> new ArrayList<>(1))
                        .add(Notes.withLineBreaksAs("\n", value.text()));
            }
        }
        notes = comment.isEmpty() ? notes : notes.withComment(String.join("\n", comment));
        Map<String, List<String>> renamed = new LinkedHashMap<>();
        others.forEach((key, all) -> {
            String original = Sgf.originalKey(key, all);
            renamed.put(others.containsKey(original) ? key : original, all);
        });
        return others.isEmpty() ? notes : notes.withOthers(renamed);
    }

    private Notes readLabel(Value value, Notes notes) {
        int colon = value.text().indexOf(':');
        Cell cell = colon < 0 ? null : pointOrNull(Text.strip(value.text().substring(0, colon)));
        if (cell == null) {
            draft.warn(LEFT_OUT, "the unreadable label %q was left out", value.text());
            return notes;
        }
        String text = Sgf.unescape(value.text().substring(colon + 1), true);
        String earlier = notes.labels().get(cell);
        if (earlier != null && !earlier.equals(text)) {
            draft.warn(LEFT_OUT, "of two labels on " + cell + ", %q was left out", earlier);
        }
        return notes.withLabel(cell, text);
    }

    private static String plain(Value value) {
        return Text.strip(value.text().indexOf('\\') < 0 ? value.text() : Sgf.unescape(value.text(), true));
    }

    private Cell point(String text, Value value) {
        Cell cell = pointOrNull(text);
        if (cell == null) {
            throw UNREADABLE.errorAt(
                    value.line(), "unreadable point %q in " + value.key() + ": expected two letters", text);
        }
        return cell;
    }

    /** Capitals mean the columns and rows 27 to 52. On a smaller board, they are taken for small letters. */
    private @Nullable Cell pointOrNull(String text) {
        if (info.isStoredForm() && NUMBERS.matcher(text).matches()) {
            return new Cell(Integer.parseInt(text.split(",", 2)[0]), Integer.parseInt(text.split(",", 2)[1]));
        }
        int x = text.length() == 2 ? Notes.LETTERS.indexOf(text.charAt(0)) : -1;
        int y = text.length() == 2 ? Notes.LETTERS.indexOf(text.charAt(1)) : -1;
        if (x < 0 || y < 0) {
            return null;
        } else if (Math.max(x, y) < Sgf.SMALL_LETTERS
                || Math.max(draft.size.width(), draft.size.height()) > Sgf.SMALL_LETTERS) {
            return new Cell(x, y);
        }
        draft.warn(REPAIRED, "points in capitals were read as small letters", "");
        return new Cell(x % Sgf.SMALL_LETTERS, y % Sgf.SMALL_LETTERS);
    }
}
