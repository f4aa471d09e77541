package io.github.caro4j;

import io.github.caro4j.internal.text.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A board drawn as text. This is a stored format: what it wrote once, it must always read. */
@SuppressWarnings("EnumOrdinal") // Mark is closed.
final class Diagram {
    private static final String SYMBOLS = ".XO#";
    private static final List<Mark> MARKS = List.of(Mark.values());

    private Diagram() {}

    static String format(Position position) {
        int margin = String.valueOf(position.height()).length();
        int pitch = CellNames.column(position.width() - 1).length() + 1;
        StringBuilder text = new StringBuilder();
        appendRight(text, "", margin);
        for (int x = 0; x < position.width(); x++) {
            appendRight(text, CellNames.column(x), pitch);
        }
        for (int y = 0; y < position.height(); y++) {
            appendRight(text.append('\n'), String.valueOf(y + 1), margin);
            for (int x = 0; x < position.width(); x++) {
                appendRight(
                        text, String.valueOf(SYMBOLS.charAt(position.at(x, y).ordinal())), pitch);
            }
        }
        return text.append('\n')
                .append(position.sideToMove())
                .append(" to move")
                .toString();
    }

    private static void appendRight(StringBuilder text, String value, int width) {
        for (int pad = value.length(); pad < width; pad++) {
            text.append(' ');
        }
        text.append(value);
    }

    static Board parse(RuleSet rules, String diagram) {
        Deque<String> lines = new ArrayDeque<>();
        for (String line : diagram.split("[\r\n]", -1)) {
            String packed = String.join("", Text.words(line)).toUpperCase(Locale.ROOT);
            if (!packed.isEmpty()) {
                lines.add(packed);
            }
        }
        String header = !lines.isEmpty() && lines.getFirst().startsWith("ABC") ? lines.removeFirst() : null;
        Side side = !lines.isEmpty() && lines.getLast().matches("[XO]TOMOVE")
                ? Side.valueOf(lines.removeLast().substring(0, 1))
                : null;
        List<String> rows = new ArrayList<>();
        for (String line : lines) {
            rows.add(marksOf(line, rows.size() + 1));
        }
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("the diagram " + Text.quote(diagram) + " has no rows");
        }
        Board.Builder builder = Board.builder(rules, rows.get(0).length(), rows.size());
        if (header != null) {
            checkHeader(header, rows.get(0).length());
        }
        int leadOfX = putRows(builder, rows);
        return builder.sideToMove(side != null ? side : leadOfX > 0 ? Side.O : Side.X)
                .build();
    }

    /** Returns how many more stones X has than O. */
    private static int putRows(Board.Builder builder, List<String> rows) {
        int width = rows.get(0).length();
        int leadOfX = 0;
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            if (row.length() != width) {
                throw new IllegalArgumentException(
                        "row " + (y + 1) + " of the diagram has " + row.length() + " cells, but row 1 has " + width);
            }
            for (int x = 0; x < width; x++) {
                Mark mark = MARKS.get(SYMBOLS.indexOf(row.charAt(x)));
                builder.put(new Cell(x, y), mark);
                leadOfX += mark == Mark.X ? 1 : mark == Mark.O ? -1 : 0;
            }
        }
        return leadOfX;
    }

    private static String marksOf(String line, int row) {
        int start = 0;
        while (start < line.length() && Text.isDigit(line.charAt(start))) {
            start++;
        }
        if (start > 0 && !line.substring(0, start).equals(String.valueOf(row))) {
            throw new IllegalArgumentException("row " + row + " of the diagram is numbered "
                    + Text.quote(line.substring(0, start)) + ": rows count from 1 at the top");
        }
        for (int i = start; i < line.length(); i++) {
            if (SYMBOLS.indexOf(line.charAt(i)) < 0) {
                throw new IllegalArgumentException("row " + row + " of the diagram holds "
                        + Text.quote(line.substring(i, line.offsetByCodePoints(i, 1))) + ": a cell is one of . X O #");
            }
        }
        return line.substring(start);
    }

    private static void checkHeader(String header, int width) {
        if (!header.equalsIgnoreCase(
                IntStream.range(0, width).mapToObj(CellNames::column).collect(Collectors.joining()))) {
            throw new IllegalArgumentException("the column letters " + Text.quote(header)
                    + " do not fit the diagram's rows of " + width + " cells");
        }
    }
}
