package io.github.caro4j.format.internal.sgf;

import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.format.internal.Contents;
import io.github.caro4j.format.internal.Node;
import io.github.caro4j.format.internal.Notes;
import io.github.caro4j.format.internal.RecordFormat;
import io.github.caro4j.format.internal.Result;
import io.github.caro4j.format.internal.Tokens;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes FF[4]. */
final class SgfWriter {
    private static final int NODES_PER_LINE = 12;

    private final Contents contents;
    private final StringBuilder text = new StringBuilder();

    SgfWriter(Contents contents) {
        this.contents = contents;
    }

    String write() {
        if (Math.max(contents.width(), contents.height()) > Sgf.LETTERS.length()) {
            throw cannotHold("a " + contents.width() + "x" + contents.height() + " board: its limit is 52");
        }
        text.append("(;FF[4]GM[4]CA[UTF-8]");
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
        property(
                "RU",
                spelling("RU")
                        .filter(rules -> GameInfo.ruleName(rules).equals(Optional.ofNullable(contents.ruleName())))
                        .orElse(Objects.toString(contents.ruleName(), "")));
        contents.tags().forEach((key, value) -> {
            text.append(Sgf.TAGS.contains(key) ? key : Sgf.TAG + "[" + Sgf.escape(key, "") + "]");
            text.append('[').append(Sgf.escape(value, "")).append(']');
        });
        Result result = contents.result();
        Optional<Outcome> outcome = contents.outcome();
        String reason = outcome.map(known -> SgfResult.reasonOf(known, result.endingInForce() != null))
                .orElse("");
        String ours = outcome.map(SgfResult::of).orElse("");
        property(
                "RE",
                spelling("RE")
                        .filter(theirs -> SgfResult.meansTheSame(theirs, ours, reason))
                        .orElse(ours));
        property(Sgf.REASON, reason);
        property(
                Sgf.OPENING,
                contents.opening() == null
                        ? spelling(Sgf.OPENING).orElse("")
                        : contents.opening().toString());
        property(
                Sgf.UNDONE,
                result.undone() == null
                        ? spelling(Sgf.UNDONE).orElse("")
                        : Tokens.of(result.undone(), result.ending()).trim());
    }

    /** The words of the file that was read. They are used for as long as they mean what the record does. */
    private Optional<String> spelling(String key) {
        return Optional.ofNullable(contents.tree().notes.others().get(key))
                .map(values -> Sgf.unescape(values.get(0), false));
    }

    private void property(String key, String value) {
        if (!value.isEmpty()) {
            text.append(key).append('[').append(Sgf.escape(value, "")).append(']');
        }
    }

    private void writeNode(Node node) {
        Notes notes = node.notes;
        if (node.ply != null) {
            text.append(Sgf.colour(node.ply.side()))
                    .append('[')
                    .append(node.ply instanceof Move move ? move(move.cell()) : "")
                    .append(']');
        }
        Mark written = null;
        for (Notes.Patch patch : notes.setUp()) {
            text.append(patch.mark() == written ? "" : keyOf(patch.mark()))
                    .append('[')
                    .append(point(patch.from()));
            text.append(patch.to().equals(patch.from()) ? "" : ":" + point(patch.to()))
                    .append(']');
            written = patch.mark();
        }
        property("PL", notes.turn() == null ? "" : Sgf.colour(notes.turn()));
        property(Sgf.SECONDS, notes.time() == null ? "" : seconds(notes.time()));
        text.append(notes.labels().isEmpty() ? "" : "LB");
        notes.labels()
                .forEach((cell, label) -> text.append('[')
                        .append(point(cell))
                        .append(':')
                        .append(Sgf.escape(label, ":"))
                        .append(']'));
        notes.others().forEach((key, values) -> {
            if (node != contents.tree() || !GameInfo.takes(key)) {
                text.append(key);
                values.forEach(value -> text.append('[').append(value).append(']'));
            }
        });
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
            throw cannotHold("the time " + time);
        }
        return BigDecimal.valueOf(time.getSeconds())
                .add(BigDecimal.valueOf(time.getNano(), 9))
                .stripTrailingZeros()
                .toPlainString();
    }

    private String move(Cell cell) {
        if (cell.equals(new Cell(19, 19)) && Sgf.passesWithTt(contents.width(), contents.height())) {
            throw cannotHold("the move " + cell + ", which is off the board");
        }
        return point(cell);
    }

    /** A cell off the board is written too, where it reads back as the same one. */
    private String point(Cell cell) {
        int letters = Math.max(contents.width(), contents.height()) <= Sgf.SMALL_LETTERS
                ? Sgf.SMALL_LETTERS
                : Sgf.LETTERS.length();
        if (Math.min(cell.x(), cell.y()) < 0 || Math.max(cell.x(), cell.y()) >= letters) {
            throw cannotHold("the cell " + cell + ", which is off the board");
        }
        return "" + Sgf.LETTERS.charAt(cell.x()) + Sgf.LETTERS.charAt(cell.y());
    }

    private static IllegalArgumentException cannotHold(String what) {
        return RecordFormat.Writable.cannotHold("SGF", what);
    }
}
