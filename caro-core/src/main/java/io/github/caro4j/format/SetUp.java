package io.github.caro4j.format;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A start position apart from its rules. It fits on a board, or the constructor says why not. */
record SetUp(int width, int height, Map<Cell, Mark> marks, Side first) {
    SetUp {
        Board.Builder check = Board.builder(RuleSet.FREESTYLE, width, height);
        marks.forEach(check::put);
        marks = Collections.unmodifiableMap(new HashMap<>(marks));
    }

    static SetUp of(Board board) {
        Map<Cell, Mark> marks = new HashMap<>();
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                if (board.at(x, y) != Mark.EMPTY) {
                    marks.put(new Cell(x, y), board.at(x, y));
                }
            }
        }
        return new SetUp(board.width(), board.height(), marks, board.sideToMove());
    }

    Board build(RuleSet rules) {
        Board.Builder builder = Board.builder(rules, width, height).sideToMove(first);
        marks.forEach(builder::put);
        return builder.build();
    }

    /** The cells with this mark, row by row. */
    List<Cell> cells(Mark mark) {
        return marks.keySet().stream()
                .filter(cell -> marks.get(cell) == mark)
                .sorted(Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x))
                .collect(Collectors.toList());
    }

    /** Whose turn it is after so many moves. */
    Side sideAt(int ply) {
        return ply % 2 == 0 ? first : first.opponent();
    }
}
