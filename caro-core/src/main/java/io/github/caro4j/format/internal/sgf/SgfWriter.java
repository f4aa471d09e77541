package io.github.caro4j.format.internal.sgf;

import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.format.internal.io.Damage;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Results;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Node;
import io.github.caro4j.format.internal.tree.Notes;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.format.internal.tree.TreeBuilder;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.Text;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Writes FF[4]. */
final class SgfWriter {
    private static final int NODES_PER_LINE = 12;

    private static final Pattern VALID_DATE =
            Pattern.compile("\\d{4}(?:-\\d\\d){0,2}(?:,(?:\\d{4}|\\d\\d)(?:-\\d\\d){0,2}){0,99}");
    private static final Pattern DATE =
            Pattern.compile("(?<!\\d)(\\d{4})(?:[-./年 ]?(1[0-2]|0?[1-9])[-./月 ]?([12]\\d|3[01]|0?[1-9]))?(?!\\d)");
    private static final Pattern SECONDS = Pattern.compile("(\\d++(?:\\.\\d++)?)(?:\\+.*)?");

    private final Contents contents;
    private final StringBuilder text = new StringBuilder();

    /** As the reader will count it. The first properties are written in one piece. */
    private long weight = 3 * TreeBuilder.WEIGHT_OF_A_NOTE;

    /** Empty for a file. Otherwise this is a stored form, which says what it is and may give a point as two numbers. */
    private final String stored;

    SgfWriter(Contents contents, String stored) {
        this.stored = stored;
        this.contents = contents;
    }

    String write() {
        if (stored.isEmpty() && Math.max(contents.width(), contents.height()) > Notes.LETTERS.length()) {
            throw cannotHold("a %s board: its limit is 52", contents.width() + "x" + contents.height());
        }
        text.append("(;FF[4]GM[4]CA[UTF-8]");
        property(Sgf.STORED, stored);
        writeGameInfo();
        // Each entry is what is left of the variations at a fork.
        Deque<Iterator<Node>> forks = new ArrayDeque<>();
        writeLine(contents.tree(), forks);
        while (!forks.isEmpty()) {
            if (forks.element().hasNext()) {
                text.append("\n(;");
                writeLine(forks.element().next(), forks);
            } else {
                forks.pop();
                text.append(')');
            }
        }
        if (weight > TreeBuilder.MOST_WEIGHT) {
            throw cannotHold(TreeBuilder.TOO_HEAVY, "");
        }
        return text.append('\n').toString();
    }

    /** Up to the line's end or its next fork. */
    private void writeLine(Node first, Deque<Iterator<Node>> forks) {
        Node node = first;
        writeNode(node);
        for (int count = first == contents.tree() ? 0 : 1; node.childCount() == 1; count++) {
            node = node.child(0);
            text.append(count % NODES_PER_LINE == 0 ? "\n;" : ";");
            writeNode(node);
        }
        if (node.childCount() == 0) {
            text.append(')');
        } else {
            forks.push(
                    IntStream.range(0, node.childCount()).mapToObj(node::child).iterator());
        }
    }

    private void writeGameInfo() {
        property("SZ", contents.width() + (contents.width() == contents.height() ? "" : ":" + contents.height()));
        property(Sgf.ROWS, Sgf.of(contents.rows()));
        Rules rules = contents.rules();
        // A spelling from another format is used only where SGF gives it the same meaning.
        boolean meansTheSame = GameInfo.rules(rules.spelling()).name().equals(rules.name());
        property(
                "RU", meansTheSame ? rules.spelling() : rules.name().isEmpty() ? rules.spelling() + "?" : rules.name());
        contents.tags().forEach(this::writeTag);
        writeResult(contents.result());
        if (contents.opening() != null) {
            property(Sgf.OPENING, contents.opening().toString());
        }
    }

    /** DT and TM get the form that the standard demands, and the tag as it was stays beside them. */
    private void writeTag(String key, String value) {
        String valid = key.equals(Contents.DATE) ? date(value) : key.equals("TM") ? seconds(value) : value;
        if (Sgf.TAGS.contains(key)) {
            property(key, valid);
        }
        if (key.equals("TM") && !valid.equals(value) && !contents.tags().containsKey("OT")) {
            property("OT", value);
        }
        if (!Sgf.TAGS.contains(key) || !valid.equals(value) || value.isEmpty()) {
            values(Sgf.TAG, List.of(Sgf.escape(key, ""), Sgf.escape(value, "")));
        }
    }

    private static String date(String text) {
        Matcher date = DATE.matcher(text);
        if (VALID_DATE.matcher(text).matches() || !date.find()) {
            return VALID_DATE.matcher(text).matches() ? text : "";
        }
        return date.group(2) == null
                ? date.group(1)
                : (date.group(1) + "-" + date.group(2) + "-" + date.group(3)).replaceAll("-(\\d)\\b", "-0$1");
    }

    private static String seconds(String text) {
        Matcher seconds = SECONDS.matcher(text);
        return seconds.matches() ? seconds.group(1) : "";
    }

    /** A result keeps the file's own words, such as a score. XR holds a reason that RE has no letter for. */
    private void writeResult(Result result) {
        String ours = "";
        String reason = "";
        Outcome outcome = contents.outcome().orElse(null);
        if (outcome != null) {
            boolean hasLetter = outcome.winner().isPresent() && Results.REASONS.containsKey(outcome.reason());
            ours = outcome.winner().map(side -> Sgf.colour(side) + "+").orElse("0")
                    + (hasLetter ? outcome.reason().name().charAt(0) : "");
            boolean unreasoned = result.kind() == Result.Kind.CLAIM && outcome.reason() == Outcome.Reason.ADJUDICATION;
            reason = hasLetter || unreasoned ? "" : Text.lower(outcome.reason().name());
        }
        property("RE", result.spelling().isEmpty() ? ours : result.spelling());
        property(Sgf.REASON, reason);
        if (result.undone() != null) {
            property(Sgf.UNDONE, Tokens.of(result.undone(), result.outcome()).trim());
        }
    }

    private void property(String key, String value) {
        values(key, value.isEmpty() ? List.of() : List.of(Sgf.escape(value, "")));
    }

    private void values(String key, List<String> escaped) {
        text.append(escaped.isEmpty() ? "" : key);
        escaped.forEach(value -> text.append('[').append(value).append(']'));
        weight += (long) TreeBuilder.WEIGHT_OF_A_NOTE * escaped.size();
    }

    private void writeNode(Node node) {
        Notes notes = node.notes;
        weight += node.ply instanceof Move move
                        && Math.max(move.cell().x(), move.cell().y()) < 19
                ? 1
                : 2;
        if (node.ply != null) {
            text.append(
                    Sgf.colour(node.ply.side()) + "[" + (node.ply instanceof Move move ? move(move.cell()) : "") + "]");
        }
        Mark written = null;
        for (Notes.Patch patch : notes.setUp()) {
            values(
                    patch.mark() == written ? "" : keyOf(patch.mark()),
                    List.of(point(patch.from()) + (patch.to().equals(patch.from()) ? "" : ":" + point(patch.to()))));
            written = patch.mark();
        }
        property("PL", notes.turn() == null ? "" : Sgf.colour(notes.turn()));
        property(Sgf.SECONDS, notes.time() == null ? "" : seconds(notes.time()));
        List<String> labels = new ArrayList<>();
        notes.labels().forEach((cell, label) -> labels.add(point(cell) + ":" + Sgf.escape(label, ":")));
        values("LB", labels);
        notes.others().forEach(this::values);
        property("C", notes.comment());
    }

    private static String keyOf(Mark mark) {
        return switch (mark) {
            case X -> "AB";
            case O -> "AW";
            case EMPTY -> "AE";
            case WALL -> Sgf.WALLS;
        };
    }

    private static String seconds(Duration time) {
        if (time.getSeconds() >= 1e18) {
            throw cannotHold("the time %s", time);
        }
        return BigDecimal.valueOf(time.getSeconds())
                .add(BigDecimal.valueOf(time.getNano(), 9))
                .stripTrailingZeros()
                .toPlainString();
    }

    private String move(Cell cell) {
        if (cell.equals(new Cell(19, 19)) && Sgf.passesWithTt(contents.width(), contents.height())) {
            return inNumbers(cell);
        }
        return point(cell);
    }

    /** A cell off the board is written too, where it reads back as the same one. */
    private String point(Cell cell) {
        int letters = Math.max(contents.width(), contents.height()) <= Sgf.SMALL_LETTERS
                ? Sgf.SMALL_LETTERS
                : Notes.LETTERS.length();
        if (Math.min(cell.x(), cell.y()) < 0 || Math.max(cell.x(), cell.y()) >= letters) {
            return inNumbers(cell);
        }
        return "" + Notes.LETTERS.charAt(cell.x()) + Notes.LETTERS.charAt(cell.y());
    }

    private static Damage cannotHold(String what, Object detail) {
        return Flaw.CANNOT_HOLD.damage("SGF cannot hold " + what, detail);
    }

    private String inNumbers(Cell cell) {
        if (stored.isEmpty()) {
            throw cannotHold("the cell %s, which is off the board", cell);
        }
        return cell.x() + "," + cell.y();
    }
}
