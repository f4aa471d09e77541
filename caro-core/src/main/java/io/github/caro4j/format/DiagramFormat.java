package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.UNREADABLE;

import io.github.caro4j.Board;
import io.github.caro4j.Mark;
import io.github.caro4j.format.internal.tree.RowNumbering;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.DiagramLine;
import io.github.caro4j.internal.text.DiagramLine.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds where a diagram starts and ends, and lets {@link Board#parse} read it. It also reads RenLib's text board. */
final class DiagramFormat implements RecordFormat {
    private static final Pattern LEGEND = Regex.compile("(?i)X=Black\\h++O=White");
    private static final Pattern TEXT_BOARD = Regex.compile("(?i)-++\\h*+Text\\h++Board\\h*+-++");
    private static final Pattern FIRST_MOVE = Regex.compile("(?i)1\\h++[a-o]\\d{1,2}(?:\\h++2\\h.*+)?");
    private static final int LEAST_SIDE = 3;

    /** This is more than the largest board has, so that {@link Board#parse} can report a board that is too large. */
    private static final int MOST_LINES = 140;

    /** Lines that have only dots, dashes or hashes decorate a title. A diagram needs a stone, numbers or letters. */
    @Override
    public boolean recognises(Input in) {
        DiagramLine first = next(in);
        if (first.kind() == Kind.OTHER || (first.isRow() && first.marks().length() < LEAST_SIDE)) {
            return in.lineIs(LEGEND);
        }
        List<DiagramLine> lines = parsed(in.lookAhead(() -> readLines(in)));
        long rows = lines.stream().filter(DiagramLine::isRow).count();
        boolean meant = lines.stream().anyMatch(DiagramFormat::isMoreThanDecoration);
        boolean ornament = first.isRow()
                && first.number() == DiagramLine.UNNUMBERED
                && lines.size() > 1
                && lines.get(1).kind() == Kind.LETTERS;
        return !ornament && meant && rows >= (first.kind() == Kind.LETTERS ? 1 : LEAST_SIDE);
    }

    private static boolean isMoreThanDecoration(DiagramLine line) {
        boolean telling =
                line.number() != DiagramLine.UNNUMBERED || line.marks().matches(".*[XO].*");
        return line.isRow() ? telling : line.kind() != Kind.FRAME;
    }

    private static DiagramLine next(Input in) {
        return DiagramLine.of(in.peekLine());
    }

    private static List<DiagramLine> parsed(List<String> lines) {
        return lines.stream().map(DiagramLine::of).collect(Collectors.toList());
    }

    /** Reads through the line with the side to move, or up to the column letters of the next diagram. */
    private static List<String> readLines(Input in) {
        List<String> lines = new ArrayList<>();
        boolean hasRows = false;
        while (lines.size() < MOST_LINES) {
            DiagramLine.Kind kind = next(in).kind();
            boolean laterLetters = kind == Kind.LETTERS && hasRows && lines.size() > 1;
            if (kind == Kind.OTHER || (laterLetters && in.belowLine(() -> next(in).isRow()))) {
                break;
            }
            lines.add(in.readLine());
            hasRows |= kind == Kind.ROW;
            if (kind == Kind.TURN && hasRows) {
                break;
            }
        }
        return lines;
    }

    @Override
    public void read(Input in, Draft draft) {
        if (in.lineIs(LEGEND)) {
            in.readLine();
        }
        List<String> lines = readLines(in);
        // A row with a typing error is included, so that it is reported and the board is not silently cut short.
        if (!lines.isEmpty()
                && DiagramLine.of(lines.get(lines.size() - 1)).isRow()
                && DiagramLine.isMostlyMarks(in.peekLine())) {
            lines.add(in.readLine());
        }
        Board board = Board.parse(Tokens.UNJUDGED, String.join("\n", lines));
        List<DiagramLine> parsed = parsed(lines);
        DiagramLine firstRow =
                parsed.stream().filter(DiagramLine::isRow).findFirst().get();
        draft.size = new Size(board.width(), board.height());
        draft.rows = firstRow.number() > 1 ? RowNumbering.BOTTOM_NAMES : RowNumbering.TOP;
        if (parsed.get(lines.size() - 1).kind() == Kind.LETTERS && in.lineIs(TEXT_BOARD)) {
            readTextBoard(in, board, draft);
        } else {
            draft.setUp(board);
        }
    }

    /** Below its diagram, RenLib writes a line of dashes, perhaps a comment, and the same stones as numbered moves. */
    private static void readTextBoard(Input in, Board board, Draft draft) {
        in.readLine();
        List<String> comment = new ArrayList<>();
        while (!in.peekLine().isEmpty() && !in.lineIs(FIRST_MOVE) && !in.lineIs(LEGEND)) {
            comment.add(in.readLine());
        }
        MoveList list = new MoveList(draft);
        while (list.turns() == 0 ? in.lineIs(FIRST_MOVE) : list.isContinuedBy(ListToken.of(in.peekLine()))) {
            list.addLine(in.readLine(), in.line());
        }

        if (list.turns() == 0) {
            draft.setUp(board);
        } else if (draft.stones.size() != board.stoneCount()
                || draft.stones.stream().anyMatch(cell -> board.at(cell) == Mark.EMPTY)) {
            throw UNREADABLE.errorAt(in.line(), "the %s moves below the diagram are not its stones", list.turns());
        }
        draft.annotate(notes -> notes.withComment(String.join("\n", comment)));
    }

    @Override
    public void skipRest(Input in) {
        in.skipLinesWhile(() -> DiagramLine.isMostlyMarks(in.peekLine()) || next(in).kind() == Kind.TURN);
    }
}
