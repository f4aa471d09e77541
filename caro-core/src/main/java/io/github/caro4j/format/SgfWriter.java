package io.github.caro4j.format;

import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes FF[4]. */
final class SgfWriter {
    private static final int MOVES_PER_LINE = 12;

    private SgfWriter() {}

    static String write(Contents contents, @Nullable Outcome result) {
        SetUp start = contents.start();
        if (Math.max(start.width(), start.height()) > Sgf.LETTERS.length()) {
            throw Contents.cannotHold(
                    Format.SGF, "a " + start.width() + "x" + start.height() + " board: its limit is 52");
        }
        if (start.marks().containsValue(Mark.WALL)) {
            throw Contents.cannotHold(Format.SGF, "walls");
        }
        StringBuilder text = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]SZ[").append(start.width());
        text.append(start.width() == start.height() ? "]" : ":" + start.height() + "]");
        if (contents.ruleName() != null) {
            text.append("RU").append(value(contents.ruleName()));
        }
        contents.tags()
                .forEach((key, value) -> text.append(Sgf.TAGS.contains(key) ? key : Sgf.TAG + value(key))
                        .append(value(value)));
        if (result != null) {
            text.append(Sgf.resultProperties(result, contents.endingInForce() != null));
        }
        for (Side side : Side.values()) {
            List<Cell> stones = start.cells(side.mark());
            text.append(stones.isEmpty() ? "" : "A" + Sgf.colour(side));
            stones.forEach(stone -> text.append(point(stone, start)));
        }
        boolean xStarts = start.first() == Side.X
                && (contents.moves().isEmpty() || contents.moves().get(0).side() == Side.X);
        if (!start.marks().isEmpty() || !xStarts) {
            text.append("PL").append(value(Sgf.colour(start.first())));
        }
        for (int ply = 0; ply < contents.moves().size(); ply++) {
            Move move = contents.moves().get(ply);
            text.append(ply % MOVES_PER_LINE == 0 ? "\n;" : ";").append(Sgf.colour(move.side()));
            text.append(point(move.cell(), start));
        }
        return text.append(")\n").toString();
    }

    /** A move off the board is written too, where it reads back as the same move. */
    private static String point(Cell cell, SetUp start) {
        int letters = Math.max(start.width(), start.height()) <= 26 ? 26 : Sgf.LETTERS.length();
        boolean readsAsPass = cell.equals(new Cell(19, 19)) && Sgf.passesWithTt(start.width(), start.height());
        if (Math.min(cell.x(), cell.y()) < 0 || Math.max(cell.x(), cell.y()) >= letters || readsAsPass) {
            throw Contents.cannotHold(Format.SGF, "the move " + cell + ", which is off the board");
        }
        return "[" + Sgf.LETTERS.charAt(cell.x()) + Sgf.LETTERS.charAt(cell.y()) + "]";
    }

    /** An opening bracket needs no escape, but with one no reader can take a name for a damaged record. */
    private static String value(String text) {
        return "[" + text.replaceAll("[\\\\\\[\\]]", "\\\\$0") + "]";
    }
}
