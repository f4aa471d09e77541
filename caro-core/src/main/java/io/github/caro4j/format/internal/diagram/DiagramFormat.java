package io.github.caro4j.format.internal.diagram;

import io.github.caro4j.Board;
import io.github.caro4j.format.internal.Contents;
import io.github.caro4j.format.internal.Draft;
import io.github.caro4j.format.internal.Input;
import io.github.caro4j.format.internal.RecordFormat;
import io.github.caro4j.format.internal.Tokens;
import io.github.caro4j.internal.text.DiagramLine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Finds where a diagram starts and ends. {@link Board#parse} reads it. */
public final class DiagramFormat implements RecordFormat {
    private static final int LEAST_SIDE = 3;

    /** More than the largest board has, so that the board's own error says so. */
    private static final int MOST_LINES = 140;

    /** Lines of dots, dashes or hashes alone are a title's ornaments. */
    @Override
    public boolean recognises(Input in) {
        DiagramLine first = DiagramLine.of(in.peekLine());
        boolean tooNarrow =
                first.kind() == DiagramLine.Kind.ROW && first.marks().length() < LEAST_SIDE;
        return first.kind() != DiagramLine.Kind.OTHER
                && !tooNarrow
                && in.lookAhead(() -> {
                    List<DiagramLine> lines =
                            readLines(in).stream().map(DiagramLine::of).collect(Collectors.toList());
                    List<DiagramLine> rows = lines.stream()
                            .filter(line -> line.kind() == DiagramLine.Kind.ROW)
                            .collect(Collectors.toList());
                    boolean labelled = lines.stream()
                            .anyMatch(line -> line.kind() == DiagramLine.Kind.LETTERS
                                    || line.kind() == DiagramLine.Kind.TURN
                                    || line.number() != DiagramLine.UNNUMBERED);
                    boolean ornament = first.kind() == DiagramLine.Kind.ROW
                            && first.number() == DiagramLine.UNNUMBERED
                            && lines.size() > 1
                            && lines.get(1).kind() == DiagramLine.Kind.LETTERS;
                    return !ornament
                            && !rows.isEmpty()
                            && (first.kind() == DiagramLine.Kind.LETTERS
                                    || (rows.size() >= LEAST_SIDE
                                            && (labelled
                                                    || rows.stream()
                                                            .anyMatch(row ->
                                                                    row.marks().contains("X")
                                                                            || row.marks()
                                                                                    .contains("O")))));
                });
    }

    /** Up to the side to move, or the letters of the next diagram. */
    private static List<String> readLines(Input in) {
        List<String> lines = new ArrayList<>();
        boolean hasRows = false;
        while (lines.size() < MOST_LINES) {
            DiagramLine.Kind kind = DiagramLine.of(in.peekLine()).kind();
            if (kind == DiagramLine.Kind.OTHER
                    || (kind == DiagramLine.Kind.LETTERS && hasRows && lines.size() > 1 && rowFollows(in))) {
                break;
            }
            lines.add(in.readLine());
            hasRows |= kind == DiagramLine.Kind.ROW;
            if (kind == DiagramLine.Kind.TURN && hasRows) {
                break;
            }
        }
        return lines;
    }

    private static boolean rowFollows(Input in) {
        return in.lookAhead(() -> {
            in.readLine();
            return DiagramLine.of(in.peekLine()).kind() == DiagramLine.Kind.ROW;
        });
    }

    @Override
    public Contents read(Input in, Draft draft) {
        List<String> lines = readLines(in);
        // A row with a slip of the hand in it is damage, and not the end of a smaller board.
        if (DiagramLine.of(lines.get(lines.size() - 1)).kind() == DiagramLine.Kind.ROW
                && DiagramLine.isMostlyMarks(in.peekLine())) {
            lines.add(in.readLine());
        }
        Board board = Board.parse(Tokens.UNJUDGED, String.join("\n", lines));
        draft.setUp(board);
        return draft.finish(board.width(), board.height());
    }

    @Override
    public void skipRest(Input in) {
        while (DiagramLine.isMostlyMarks(in.peekLine())
                || DiagramLine.of(in.peekLine()).kind() == DiagramLine.Kind.TURN) {
            in.readLine();
        }
    }
}
