package io.github.caro4j.format.internal.sgf;

import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.io.Damage;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Line;
import io.github.caro4j.format.internal.tree.Notes;
import io.github.caro4j.internal.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The meaning of an SGF tree's nodes. */
final class SgfReader {
    private static final Pattern SECONDS = Pattern.compile("(\\d{1,18})(?:\\.(\\d{1,9}))?");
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

    Contents read() {
        for (ScannedNode node : nodes) {
            if (node.parent == null || node.parent.number >= 0) {
                readOrDrop(node);
            }
            node.values = List.of();
        }
        info.finish(resigner, () -> {
            Line line = Line.of(info.width, info.height, draft.tree.build().mainLine());
            List<Ply> plies = line.sinceSetUp();
            return plies.isEmpty()
                    ? line.start().sideToMove()
                    : plies.get(plies.size() - 1).side().opponent();
        });
        return draft.finish(info.width, info.height);
    }

    private void readOrDrop(ScannedNode node) {
        try {
            node.number = read(node);
        } catch (Damage junk) {
            if (node.onMainLine) {
                throw junk;
            }
            draft.warn(
                    Flaw.LEFT_OUT,
                    "a variation was left out from line " + junk.finding.line() + " on, at the unreadable %q",
                    junk.finding.detail());
        }
    }

    /** The root holds no ply, and no node both a set-up and a ply, or two plies: such a node becomes several. */
    private int read(ScannedNode node) {
        if (node.move != null) {
            checkNobodyResigned(node.onMainLine);
        }
        if (node.move != null && node.parent != null && node.values.isEmpty()) {
            return draft.tree.add(node.parent.number, node.move);
        }
        List<Ply> plies = new ArrayList<>(node.move == null ? List.of() : List.of(node.move));
        List<Notes.Patch> setUp = new ArrayList<>(0);
        List<ScannedNode.Value> rest = new ArrayList<>(0);
        Side turn = null;
        for (ScannedNode.Value value : node.values) {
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
                case "AB", "AW", "AE", Sgf.WALLS -> readPatch(value, setUp);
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

    private static Side sideOf(ScannedNode.Value move) {
        return move.key().equals("B") ? Side.X : Side.O;
    }

    private void checkNobodyResigned(boolean onMainLine) {
        if (onMainLine && resigner != null) {
            throw Flaw.RESULT_CONFLICT.damage("the game goes on after %s has resigned", resigner);
        }
    }

    private void readPly(ScannedNode.Value value, boolean onMainLine, List<Ply> plies) {
        Side side = sideOf(value);
        String text = plain(value);

        boolean passes = text.isEmpty()
                || text.equalsIgnoreCase("pass")
                || (text.equalsIgnoreCase("tt") && Sgf.passesWithTt(info.width, info.height));
        Ply ply = passes ? new Ply.Pass(side) : new Move(side, point(text, value));
        checkNobodyResigned(onMainLine);
        if (!plies.isEmpty() && plies.get(plies.size() - 1).equals(ply)) {
            draft.warn(Flaw.LEFT_OUT, "a repeated move property was left out: %s", ply);
        } else {
            plies.add(ply);
        }
    }

    private void readPatch(ScannedNode.Value value, List<Notes.Patch> setUp) {
        String text = plain(value);
        if (text.isEmpty()) {
            return;
        }
        int colon = text.indexOf(':');
        Cell one = point(colon < 0 ? text : text.substring(0, colon), value);
        Cell other = point(text.substring(colon + 1), value);
        Cell to = new Cell(Math.max(one.x(), other.x()), Math.max(one.y(), other.y()));
        Mark mark = switch (value.key()) {
            case "AB" -> Mark.X;
            case "AW" -> Mark.O;
            case "AE" -> Mark.EMPTY;
            default -> Mark.WALL;
        };
        if (to.x() >= info.width || to.y() >= info.height) {
            throw Flaw.UNREADABLE.at(value.line(), "%s is off the " + info.width + "x" + info.height + " board", to);
        }
        setUp.add(new Notes.Patch(new Cell(Math.min(one.x(), other.x()), Math.min(one.y(), other.y())), to, mark));
    }

    private static Side side(ScannedNode.Value value) {
        return switch (Text.lower(plain(value))) {
            case "b", "1", "x", "black" -> Side.X;
            case "w", "2", "o", "white" -> Side.O;
            default -> throw Flaw.UNREADABLE.at(value.line(), "PL names no side: %q", plain(value));
        };
    }

    /** A repeated key is merged. */
    private Notes readNotes(List<ScannedNode.Value> values, Notes before) {
        Notes notes = before;
        List<String> comment = new ArrayList<>(1);
        Map<String, List<String>> others = new LinkedHashMap<>();
        for (ScannedNode.Value value : values) {
            Matcher seconds = value.key().equals(Sgf.SECONDS) ? SECONDS.matcher(value.text()) : null;
            if (value.key().equals("C")) {
                comment.add(Sgf.unescape(value.text(), true));
            } else if (value.key().equals("LB")) {
                notes = readLabel(value, notes);
            } else if (seconds != null && seconds.matches()) {
                String nanos = (Objects.toString(seconds.group(2), "") + "000000000").substring(0, 9);
                notes = notes.withTime(Duration.ofSeconds(Long.parseLong(seconds.group(1)), Long.parseLong(nanos)));
            } else {
                others.computeIfAbsent(value.key(), key -> new ArrayList<>(1))
                        .add(Notes.withLineBreaksAs("\n", value.text()));
            }
        }
        notes = comment.isEmpty() ? notes : notes.withComment(String.join("\n", comment));
        return others.isEmpty() ? notes : notes.withOthers(others);
    }

    private Notes readLabel(ScannedNode.Value value, Notes notes) {
        int colon = value.text().indexOf(':');
        Cell cell = colon < 0 ? null : pointOrNull(Text.strip(value.text().substring(0, colon)));
        if (cell == null) {
            draft.warn(Flaw.LEFT_OUT, "the unreadable label %q was left out", value.text());
            return notes;
        }
        String text = Sgf.unescape(value.text().substring(colon + 1), true);
        String earlier = notes.labels().get(cell);
        if (earlier != null && !earlier.equals(text)) {
            draft.warn(Flaw.LEFT_OUT, "of two labels on " + cell + ", %q was left out", earlier);
        }
        return notes.withLabel(cell, text);
    }

    private static String plain(ScannedNode.Value value) {
        return Text.strip(value.text().indexOf('\\') < 0 ? value.text() : Sgf.unescape(value.text(), true));
    }

    private Cell point(String text, ScannedNode.Value value) {
        Cell cell = pointOrNull(text);
        if (cell == null) {
            throw Flaw.UNREADABLE.at(
                    value.line(), "unreadable point %q in " + value.key() + ": expected two letters", text);
        }
        return cell;
    }

    /** Capitals mean columns 27 to 52, but on a board that has none they can only be a change of letter case. */
    private @Nullable Cell pointOrNull(String text) {
        if (info.isStoredForm() && NUMBERS.matcher(text).matches()) {
            return new Cell(Integer.parseInt(text.split(",", 2)[0]), Integer.parseInt(text.split(",", 2)[1]));
        }
        int x = text.length() == 2 ? Notes.LETTERS.indexOf(text.charAt(0)) : -1;
        int y = text.length() == 2 ? Notes.LETTERS.indexOf(text.charAt(1)) : -1;
        if (x < 0 || y < 0) {
            return null;
        } else if (Math.max(x, y) < Sgf.SMALL_LETTERS || Math.max(info.width, info.height) > Sgf.SMALL_LETTERS) {
            return new Cell(x, y);
        }
        draft.warn(Flaw.REPAIRED, "points in capitals were read as small letters", "");
        return new Cell(x % Sgf.SMALL_LETTERS, y % Sgf.SMALL_LETTERS);
    }
}
