package io.github.caro4j;

import io.github.caro4j.internal.bits.Layout;
import io.github.caro4j.internal.text.DiagramLine;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes and reads a board as a text diagram. Users store diagrams, so those of every release must stay readable. */
@SuppressWarnings("EnumOrdinal") // Mark will never get more constants, and SYMBOLS follows their order.
final class Diagram {
    private static final String SYMBOLS = ".XO#";
    private static final List<Mark> MARKS = List.of(Mark.values());

    private static final Pattern LINE = Pattern.compile("[^\\r\\n]++");

    private Diagram() {}

    static String format(Position position) {
        int margin = String.valueOf(position.height()).length();
        int pitch = CellNames.column(position.width() - 1).length() + 1;
        String gap = pitch == 2 ? " " : "  ";
        StringBuilder text = new StringBuilder();
        appendRight(text, "", margin);
        for (int x = 0; x < position.width(); x++) {
            appendRight(text, CellNames.column(x), pitch);
        }
        for (int y = 0; y < position.height(); y++) {
            appendRight(text.append('\n'), String.valueOf(y + 1), margin);
            for (int x = 0; x < position.width(); x++) {
                text.append(gap).append(SYMBOLS.charAt(position.at(x, y).ordinal()));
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
        List<DiagramLine> rows = new ArrayList<>();
        Set<String> letters = new HashSet<>();
        Side side = null;
        for (Matcher text = LINE.matcher(diagram); text.find(); ) {
            if (Text.strip(text.group()).isEmpty()) {
                continue;
            }
            DiagramLine line = DiagramLine.of(text.group());
            if (line.kind() == DiagramLine.Kind.ROW && rows.size() < Layout.MAX_SIDE) {
                rows.add(line);
            } else if (line.kind() == DiagramLine.Kind.ROW) {
                throw new IllegalArgumentException("the diagram has more than " + Layout.MAX_SIDE + " rows");
            } else if (line.kind() == DiagramLine.Kind.LETTERS && letters.size() < 2) {
                letters.add(line.marks());
            } else if (line.kind() == DiagramLine.Kind.TURN && side == null) {
                side = Side.valueOf(line.marks());
            } else if (line.kind() != DiagramLine.Kind.FRAME) {
                throw new IllegalArgumentException("row " + (rows.size() + 1) + " of the diagram holds "
                        + Text.quote(line.marks()) + ": a cell is one of . X O #");
            }
        }
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("the diagram " + Text.quote(diagram) + " has no rows");
        }
        int width = rows.get(0).marks().length();
        Board.Builder builder = Board.builder(rules, width, rows.size());
        letters.forEach(header -> checkLetters(header, width));
        // Rows may count from 0 only if the columns have no letters. Otherwise the diagram's a1 would be our a2.
        boolean fromZero = letters.stream().allMatch(header -> header.startsWith("0"))
                && rows.stream().anyMatch(row -> row.number() == 0);
        int leadOfX = putRows(builder, rows, width, fromZero ? 0 : 1);
        return builder.sideToMove(side != null ? side : leadOfX > 0 ? Side.O : Side.X)
                .build();
    }

    /**
     * Puts the marks on the board, and returns how many more stones X has than O. A row keeps its number, so a diagram
     * that has row 1 at the bottom is turned upside down.
     *
     * @param first the lowest row number, 0 or 1
     */
    private static int putRows(Board.Builder builder, List<DiagramLine> rows, int width, int first) {
        boolean countsDown = rows.get(0).number() == rows.size() - 1 + first;
        int leadOfX = 0;
        for (int i = 0; i < rows.size(); i++) {
            String row = rows.get(i).marks();
            int y = countsDown ? rows.size() - 1 - i : i;
            if (rows.get(i).number() != y + first && (rows.get(i).number() != DiagramLine.UNNUMBERED || countsDown)) {
                throw new IllegalArgumentException("row " + (i + 1) + " of the diagram is numbered \""
                        + rows.get(i).number() + "\": the " + rows.size()
                        + " rows must count from " + first + ", at the top or at the bottom");
            }
            if (row.length() != width) {
                throw new IllegalArgumentException(
                        "row " + (i + 1) + " of the diagram has " + row.length() + " cells, but row 1 has " + width);
            }
            for (int x = 0; x < width; x++) {
                Mark mark = MARKS.get(SYMBOLS.indexOf(row.charAt(x)));
                builder.put(new Cell(x, y), mark);
                leadOfX += mark == Mark.X ? 1 : mark == Mark.O ? -1 : 0;
            }
        }
        return leadOfX;
    }

    /**
     * Checks that the column letters fit the width. The letter I may be missing, because Go programs skip it. Columns
     * that have numbers are not checked, because programs write those in too many ways.
     */
    private static void checkLetters(String header, int width) {
        if (Text.isDigit(header.charAt(0))) {
            return;
        }
        String ours = IntStream.range(0, width).mapToObj(CellNames::column).collect(Collectors.joining());
        if (!header.equalsIgnoreCase(ours)
                && !header.equalsIgnoreCase(ours.replaceFirst("i(.*)", "$1" + CellNames.column(width)))) {
            throw new IllegalArgumentException("the column letters " + Text.quote(header)
                    + " do not fit the diagram's rows of " + width + " cells");
        }
    }
}
