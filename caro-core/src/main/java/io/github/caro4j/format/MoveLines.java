package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CANNOT_HOLD;
import static io.github.caro4j.format.Problem.Kind.CUT_OFF;
import static io.github.caro4j.format.Problem.Kind.LEFT_OUT;

import io.github.caro4j.Cell;
import io.github.caro4j.internal.text.Text;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Reads and writes the moves of PSQ and REC files. Each line has a column, a row and perhaps milliseconds. */
final class MoveLines {
    private static final int LARGEST = 999_999_999;
    private static final int MOST_DIGITS_OF_TIME = 15;

    private MoveLines() {}

    static boolean isMove(String line) {
        return Fields.of(line) != null;
    }

    /** The fields of one line. The time is empty if the line has none. */
    private record Fields(int x, int y, String time) {
        /** Returns null if the line is not a move. A regular expression here would take a third of the reading time. */
        static @Nullable Fields of(String line) {
            String[] fields = line.split(",", 4);
            if (fields.length < 2 || fields.length > 3) {
                return null;
            }
            String x = Text.strip(fields[0]);
            String y = Text.strip(fields[1]);
            String time = fields.length == 2 ? "" : Text.strip(fields[2]);
            boolean fits = isNumber(x, 9) && isNumber(y, 9) && (time.isEmpty() || isNumber(time, time.length()));
            return fits ? new Fields(Integer.parseInt(x), Integer.parseInt(y), time) : null;
        }

        private static boolean isNumber(String text, int mostDigits) {
            int first = text.startsWith("-") ? 1 : 0;
            int end = first;
            while (end < text.length() && Text.isDigit(text.charAt(end))) {
                end++;
            }
            return end > first && end == text.length() && end - first <= mostDigits;
        }
    }

    /**
     * Reads moves for as long as there are any. If every time is 0, the file has no times, and none is stored.
     *
     * @param origin the number of the first row and column: 1 in PSQ, and 0 in REC
     */
    static void read(Input in, int origin, Draft draft) {
        boolean timed = false;
        boolean timesMatter = false;
        for (Fields move = Fields.of(in.peekLine()); move != null; move = Fields.of(in.peekLine())) {
            in.readLine();
            Cell cell = new Cell(move.x - origin, move.y - origin);
            draft.add(cell);
            String time = move.time;
            if (timed && time.isEmpty() && in.peek() == Input.END) {
                draft.warn(CUT_OFF, "the last move, %s, has no time and may be cut off", cell);
            }
            timed = !time.isEmpty();
            if (time.startsWith("-") || time.length() > MOST_DIGITS_OF_TIME) {
                draft.warn(LEFT_OUT, "the time %q was left out", time);
            } else if (timed && (timesMatter || Long.parseLong(time) > 0)) {
                // At the first time above 0, the earlier moves get their zeros. Move n is node n of the tree.
                for (int earlier = timesMatter ? draft.stones.size() : 1; earlier < draft.stones.size(); earlier++) {
                    draft.tree.annotate(earlier, notes -> notes.withTime(Duration.ZERO));
                }
                timesMatter = true;
                draft.annotate(notes -> notes.withTime(Duration.ofMillis(Long.parseLong(time))));
            }
        }
    }

    static String write(Cell cell, @Nullable Duration time) {
        if (Math.max(Math.abs(cell.x() + 1L), Math.abs(cell.y() + 1L)) > LARGEST) {
            throw CANNOT_HOLD.error("PSQ cannot hold the move %s, which is off the board", cell);
        }
        if (time != null && time.compareTo(Duration.ofSeconds(LARGEST)) > 0) {
            throw CANNOT_HOLD.error("PSQ cannot hold the time %s", time);
        }
        return (cell.x() + 1) + "," + (cell.y() + 1) + "," + (time == null ? 0 : time.toMillis()) + "\n";
    }
}
