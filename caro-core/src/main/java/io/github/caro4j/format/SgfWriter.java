package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CANNOT_HOLD;

import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Node;
import io.github.caro4j.format.internal.tree.Notes;
import io.github.caro4j.format.internal.tree.Notes.Rectangle;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.format.internal.tree.TreeBuilder;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.Text;
import java.time.Duration;
import java.time.YearMonth;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a record as SGF, version FF[4]. */
final class SgfWriter {
    private static final int NODES_PER_LINE = 12;

    private static final String MONTH = "(?:0[1-9]|1[0-2])";
    private static final String DAY = "(?:0[1-9]|[12]\\d|3[01])";
    private static final String FULL_DATE = "\\d{4}(?:-" + MONTH + "(?:-" + DAY + ")?)?";

    /** Matches the standard's list of dates, in which a later date may leave out the year and the month. */
    private static final Pattern VALID_DATE =
            Pattern.compile(FULL_DATE + "(?:,(?:" + FULL_DATE + "|(?:" + MONTH + "-)?" + DAY + ")){0,99}");

    private static final Pattern DATE =
            Pattern.compile("(?<!\\d)(\\d{4})(?:[-./年 ](1[0-2]|0?[1-9])[-./月 ]([12]\\d|3[01]|0?[1-9]))?(?!\\d)");
    private static final Pattern SECONDS = Pattern.compile("(\\d++(?:\\.\\d++)?)(?:\\+.*)?");

    private final Contents contents;
    private final StringBuilder text = new StringBuilder();

    /** The weight of the text as the reader will count it. It starts with FF, GM and CA. */
    private long weight = 3 * TreeBuilder.WEIGHT_OF_A_NOTE;

    /** The value of XP. It is empty for a file. In the stored form for serializers, a point may be two numbers. */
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
        // This is a stack of the variations that are not yet written, because recursion would overflow on a deep tree.
        Deque<Variation> waiting = new ArrayDeque<>(List.of(new Variation(contents.tree(), 1)));
        while (!waiting.isEmpty()) {
            writeVariation(waiting.pop(), waiting);
        }
        if (weight > TreeBuilder.MOST_WEIGHT) {
            throw cannotHold(TreeBuilder.TOO_HEAVY, "");
        }
        return text.append('\n').toString();
    }

    /** The first node of a variation, and the number of closing parentheses that follow its last descendant. */
    private record Variation(Node first, int closings) {}

    /** Writes nodes up to the end of the line or its next fork. */
    private void writeVariation(Variation variation, Deque<Variation> waiting) {
        Node node = variation.first;
        text.append(node == contents.tree() ? "" : "\n(;");
        writeNode(node);
        for (int count = node == contents.tree() ? 0 : 1; node.childCount() == 1; count++) {
            node = node.child(0);
            text.append(count % NODES_PER_LINE == 0 ? "\n;" : ";");
            writeNode(node);
        }
        text.append(String.join("", Collections.nCopies(node.childCount() == 0 ? variation.closings : 0, ")")));
        for (int last = node.childCount() - 1, i = last; i >= 0; i--) {
            waiting.push(new Variation(node.child(i), i == last ? variation.closings + 1 : 1));
        }
    }

    private void writeGameInfo() {
        property("SZ", contents.width() + (contents.width() == contents.height() ? "" : ":" + contents.height()));
        property(Sgf.ROWS, Sgf.of(contents.rows()));
        Rules rules = contents.rules();
        // A spelling from another format is used only where SGF gives it the same meaning.
        boolean meansTheSame = Rules.spelled(rules.spelling()).name().equals(rules.name());
        property(
                "RU", meansTheSame ? rules.spelling() : rules.name().isEmpty() ? rules.spelling() + "?" : rules.name());
        contents.tags().forEach(this::writeTag);
        writeResult(contents.result());
        if (contents.opening() != null) {
            property(Sgf.OPENING, contents.opening().toString());
        }
    }

    /** DT and TM get the form that the standard demands. If that changes the value, XT keeps the original. */
    private void writeTag(String key, String value) {
        Matcher seconds = SECONDS.matcher(value);
        String valid = key.equals("TM") ? (seconds.matches() ? seconds.group(1) : "") : value;
        valid = key.equals(GameRecord.DATE) ? date(value) : valid;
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

    /** Returns as much of a date as is valid: the whole date, only its year, or nothing. */
    private static String date(String text) {
        Matcher date = DATE.matcher(text.replaceFirst("\\b(\\d{4})(\\d\\d)(\\d\\d)\\b", "$1-$2-$3"));
        boolean valid = VALID_DATE.matcher(text).matches();
        if (!date.find()) {
            return "";
        } else if (date.group(2) == null) {
            return valid ? text : date.group(1);
        }
        YearMonth month = YearMonth.of(Integer.parseInt(date.group(1)), Integer.parseInt(date.group(2)));
        int day = Integer.parseInt(date.group(3));
        return !month.isValidDay(day) ? date.group(1) : valid ? text : month + (day < 10 ? "-0" : "-") + day;
    }

    /** RE is always valid. XR holds a reason that RE has no letter for, and XE holds words that were not understood. */
    private void writeResult(Result result) {
        String ours = result.spelling().isEmpty() ? "" : "?";
        String reason = "";
        Outcome outcome = contents.outcome().orElse(null);
        if (outcome != null) {
            boolean hasLetter = outcome.winner().isPresent() && Results.REASONS.containsKey(outcome.reason());
            ours = outcome.winner().map(side -> Sgf.colour(side) + "+").orElse(Result.isDraw(outcome) ? "0" : "Void")
                    + (hasLetter ? outcome.reason().name().charAt(0) : "");
            boolean unreasoned = result.kind() == Result.Kind.CLAIM && outcome.reason() == Outcome.Reason.ADJUDICATION;
            reason = hasLetter || unreasoned ? "" : Text.lower(outcome.reason().name());
        }
        boolean valid = Sgf.VALID_RESULT.matcher(result.spelling()).matches();
        property("RE", valid ? result.spelling() : ours);
        property(Sgf.RESULT_TEXT, valid ? "" : result.spelling());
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
        weight += node.ply instanceof Move move && !Sgf.isPlain(move.cell()) ? 2 : 1;
        if (node.ply != null) {
            String point = node.ply instanceof Move move ? move(move.cell()) : "";
            text.append(Sgf.colour(node.ply.side())).append('[').append(point).append(']');
        }
        Mark written = null;
        for (Rectangle rectangle : notes.setUp()) {
            String corner = rectangle.to().equals(rectangle.from()) ? "" : ":" + point(rectangle.to());
            String key = Sgf.SET_UP_KEYS.get(Sgf.SET_UP_MARKS.indexOf(rectangle.mark()));
            values(rectangle.mark() == written ? "" : key, List.of(point(rectangle.from()) + corner));
            written = rectangle.mark();
        }
        property("PL", notes.turn() == null ? "" : Sgf.colour(notes.turn()));
        property(Sgf.SECONDS, notes.time() == null ? "" : seconds(notes.time()));
        List<String> labels = new ArrayList<>();
        notes.labels().forEach((cell, label) -> labels.add(point(cell) + ":" + Sgf.escape(label, ":")));
        values("LB", labels);
        notes.others().forEach((key, all) -> values(stored.isEmpty() ? Sgf.keyToWrite(key, all) : key, all));
        property("C", notes.comment());
    }

    private String seconds(Duration time) {
        if (!Notes.parseSeconds(Text.seconds(time)).isPresent()) {
            throw cannotHold("the time %s", time);
        }
        return Text.seconds(time);
    }

    private String move(Cell cell) {
        boolean readsAsPass = cell.equals(Sgf.TT) && Sgf.passesWithTt(contents.width(), contents.height());
        return readsAsPass ? inNumbers(cell) : point(cell);
    }

    /** A cell that is off the board is written too, if it reads back as the same cell. */
    private String point(Cell cell) {
        boolean small = Math.max(contents.width(), contents.height()) <= Sgf.SMALL_LETTERS;
        int letters = small ? Sgf.SMALL_LETTERS : Notes.LETTERS.length();
        boolean fits = Math.min(cell.x(), cell.y()) >= 0 && Math.max(cell.x(), cell.y()) < letters;
        return fits ? Sgf.letters(cell) : inNumbers(cell);
    }

    /** The stored form is written for a serializer, which must not get a RecordException. */
    private IllegalArgumentException cannotHold(String what, Object detail) {
        RecordException refusal = CANNOT_HOLD.error("SGF cannot hold " + what, detail);
        return stored.isEmpty() ? refusal : new IllegalArgumentException(refusal.getMessage());
    }

    private String inNumbers(Cell cell) {
        if (stored.isEmpty()) {
            throw cannotHold("the cell %s, which is off the board", cell);
        }
        return cell.x() + "," + cell.y();
    }
}
