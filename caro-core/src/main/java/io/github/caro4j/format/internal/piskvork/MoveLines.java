package io.github.caro4j.format.internal.piskvork;

import io.github.caro4j.Cell;
import io.github.caro4j.format.internal.Draft;
import io.github.caro4j.format.internal.Input;
import io.github.caro4j.format.internal.RecordFormat;
import io.github.caro4j.internal.text.Text;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Piskvork's moves, a line each: the column, the row and perhaps the milliseconds. */
final class MoveLines {
    private static final Pattern MOVE =
            Pattern.compile("(-?\\d{1,9}+)\\h*+,\\h*+(-?\\d{1,9}+)(?:\\h*+,\\h*+(-?\\d++)?)?");
    private static final int LARGEST = 999_999_999;
    private static final int MOST_DIGITS_OF_TIME = 15;

    private MoveLines() {}

    static boolean isMove(String line) {
        return MOVE.matcher(line).matches();
    }

    /** A time of 0 stands for none where all of them are 0. Cells count from the origin. */
    static void read(Input in, int origin, Draft draft) {
        boolean timed = false;
        boolean timesMatter = false;
        for (Matcher move = MOVE.matcher(""); move.reset(in.peekLine()).matches(); ) {
            in.readLine();
            Cell cell = new Cell(Integer.parseInt(move.group(1)) - origin, Integer.parseInt(move.group(2)) - origin);
            draft.add(cell);
            String time = move.group(3);
            if (timed && time == null && in.peek() == Input.END) {
                draft.warn("the last move, " + cell + ", has no time and may be cut off");
            }
            timed = time != null;
            if (time != null && (time.startsWith("-") || time.length() > MOST_DIGITS_OF_TIME)) {
                draft.warn("the time " + Text.quote(time) + " was left out");
            } else if (time != null && (timesMatter || Long.parseLong(time) > 0)) {
                // In a format of one line, the nth node is the nth move.
                for (int earlier = timesMatter ? draft.stones().size() : 1;
                        earlier < draft.stones().size();
                        earlier++) {
                    draft.tree.annotate(earlier, notes -> notes.withTime(Duration.ZERO));
                }
                timesMatter = true;
                draft.annotate(notes -> notes.withTime(Duration.ofMillis(Long.parseLong(time))));
            }
        }
    }

    static String write(Cell cell, @Nullable Duration time) {
        if (Math.max(Math.abs(cell.x() + 1L), Math.abs(cell.y() + 1L)) > LARGEST) {
            throw RecordFormat.Writable.cannotHold("PSQ", "the move " + cell + ", which is off the board");
        }
        Duration longest = Duration.ofMillis(Integer.MAX_VALUE);
        return (cell.x() + 1) + "," + (cell.y() + 1) + ","
                + (time == null ? 0 : Collections.min(List.of(time, longest)).toMillis()) + "\n";
    }
}
