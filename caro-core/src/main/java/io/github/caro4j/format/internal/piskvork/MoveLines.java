package io.github.caro4j.format.internal.piskvork;

import io.github.caro4j.Cell;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.internal.text.Text;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Piskvork's moves, a line each: the column, the row and perhaps the milliseconds. */
final class MoveLines {
    private static final int LARGEST = 999_999_999;
    private static final int MOST_DIGITS_OF_TIME = 15;

    private MoveLines() {}

    static boolean isMove(String line) {
        return Fields.of(line) != null;
    }

    /** The time may be absent, and then it is empty. */
    private record Fields(int x, int y, String time) {
        /** Null for a line that is no move. By hand, since a pattern would take a third of a file's time. */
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

    /** A time of 0 stands for none where all of them are 0. Cells count from the origin. */
    static void read(Input in, int origin, Draft draft) {
        boolean timed = false;
        boolean timesMatter = false;
        for (Fields move = Fields.of(in.peekLine()); move != null; move = Fields.of(in.peekLine())) {
            in.readLine();
            Cell cell = new Cell(move.x - origin, move.y - origin);
            draft.add(cell);
            String time = move.time;
            if (timed && time.isEmpty() && in.peek() == Input.END) {
                draft.warn(Flaw.CUT_OFF, "the last move, %s, has no time and may be cut off", cell);
            }
            timed = !time.isEmpty();
            if (time.startsWith("-") || time.length() > MOST_DIGITS_OF_TIME) {
                draft.warn(Flaw.LEFT_OUT, "the time %q was left out", time);
            } else if (timed && (timesMatter || Long.parseLong(time) > 0)) {
                // In a format of one line, the nth node is the nth move.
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
            throw Flaw.CANNOT_HOLD.damage("PSQ cannot hold the move %s, which is off the board", cell);
        }
        if (time != null && time.compareTo(Duration.ofSeconds(LARGEST)) > 0) {
            throw Flaw.CANNOT_HOLD.damage("PSQ cannot hold the time %s", time);
        }
        return (cell.x() + 1) + "," + (cell.y() + 1) + "," + (time == null ? 0 : time.toMillis()) + "\n";
    }
}
