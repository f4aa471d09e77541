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
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * All that a node holds besides its ply and its children.
 *
 * @param setUp in order: a later patch covers an earlier one
 * @param turn the side to move, where the node says so
 * @param others SGF properties that nothing here interprets, with their values as SGF escapes them
 */
public record Notes(
        String comment,
        Labels labels,
        @Nullable Duration time,
        List<Patch> setUp,
        @Nullable Side turn,
        Map<String, List<String>> others) {
    public static final Notes NONE = new Notes("", Labels.NONE, null, List.of(), null, Map.of());

    /** SGF's names for columns and rows. */
    public static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|\n\r?");

    /** A rectangle of cells that is set up with one mark. It stays a rectangle, since a file may hold very many. */
    public record Patch(Cell from, Cell to, Mark mark) {}

    public static Notes ofSetUp(List<Patch> setUp, @Nullable Side turn) {
        return new Notes("", Labels.NONE, null, setUp, turn, Map.of());
    }

    public static Notes ofSetUp(Board board) {
        List<Patch> patches = new ArrayList<>();
        for (Mark mark : List.of(Mark.X, Mark.O, Mark.WALL)) {
            board.cells(mark).forEach(cell -> patches.add(new Patch(cell, cell, mark)));
        }
        return patches.isEmpty() && board.sideToMove() == Side.X ? NONE : ofSetUp(patches, board.sideToMove());
    }

    /** No format can tell one kind of line break from another. */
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

    /** From -2, a very bad move, to 2, a very good one. */
    public Notes withGrade(int grade) {
        return grade == 0
                ? this
                : withOthers(Map.of(grade > 0 ? "TE" : "BM", List.of(String.valueOf(Math.abs(grade)))));
    }
}
