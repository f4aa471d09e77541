package io.github.caro4j.format.internal.tree;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Side;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a node holds besides its ply and its children.
 *
 * @param time how long the player thought about the ply
 * @param setUp the cells to set up, in order, so that a later rectangle covers an earlier one
 * @param turn the side to move, if the node states it
 * @param others the other SGF properties, whose values still have SGF's escapes
 */
public record Notes(
        String comment,
        Labels labels,
        @Nullable Duration time,
        List<Rectangle> setUp,
        @Nullable Side turn,
        Map<String, List<String>> others) {
    public static final Notes NONE = new Notes("", Labels.NONE, null, List.of(), null, Map.of());

    /** SGF's names for columns and rows. */
    public static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private static final Pattern SECONDS = Pattern.compile("(\\d{1,18})(?:\\.(\\d{1,9})\\d*+)?");
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|\n\r?");

    /** A rectangle of cells that is set up with one mark. It is not expanded into cells, to save memory. */
    public record Rectangle(Cell from, Cell to, Mark mark) {
        /** Takes any two opposite corners. The result goes from its top left corner to its bottom right one. */
        public static Rectangle between(Cell one, Cell other, Mark mark) {
            Cell from = new Cell(Math.min(one.x(), other.x()), Math.min(one.y(), other.y()));
            return new Rectangle(from, new Cell(Math.max(one.x(), other.x()), Math.max(one.y(), other.y())), mark);
        }
    }

    public static Notes ofSetUp(List<Rectangle> setUp, @Nullable Side turn) {
        return new Notes("", Labels.NONE, null, setUp, turn, Map.of());
    }

    public static Notes ofSetUp(Board board) {
        List<Rectangle> rectangles = new ArrayList<>();
        for (Mark mark : List.of(Mark.X, Mark.O, Mark.WALL)) {
            board.cells(mark).forEach(cell -> rectangles.add(new Rectangle(cell, cell, mark)));
        }
        return rectangles.isEmpty() && board.sideToMove() == Side.X ? NONE : ofSetUp(rectangles, board.sideToMove());
    }

    /** Reads what {@code Text.seconds} writes. It is empty for any other text. */
    public static Optional<Duration> parseSeconds(String text) {
        Matcher seconds = SECONDS.matcher(text);
        if (!seconds.matches()) {
            return Optional.empty();
        }
        String nanos = (Objects.toString(seconds.group(2), "") + "000000000").substring(0, 9);
        return Optional.of(Duration.ofSeconds(Long.parseLong(seconds.group(1)), Long.parseLong(nanos)));
    }

    /** Replaces every kind of line break, because no format can store which kind it was. */
    public static String withLineBreaksAs(String lineBreak, String text) {
        return LINE_BREAK.matcher(text).replaceAll(lineBreak);
    }

    public Notes withComment(String text) {
        return new Notes(withLineBreaksAs("\n", text), labels, time, setUp, turn, others);
    }

    /** An empty text removes a label. */
    public Notes withLabel(Cell cell, String text) {
        return new Notes(comment, labels.with(cell, withLineBreaksAs(" ", text)), time, setUp, turn, others);
    }

    public Notes withTime(Duration spent) {
        return new Notes(comment, labels, spent, setUp, turn, others);
    }

    public Notes withOthers(Map<String, List<String>> more) {
        Map<String, List<String>> all = new LinkedHashMap<>(others);
        all.putAll(more);
        return new Notes(comment, labels, time, setUp, turn, all);
    }

    /** Adds SGF's mark for a good or a bad move. The grade is from -2 (very bad) to 2 (very good). */
    public Notes withGrade(int grade) {
        List<String> degree = List.of(String.valueOf(Math.abs(grade)));
        return grade == 0 ? this : withOthers(Map.of(grade > 0 ? "TE" : "BM", degree));
    }
}
