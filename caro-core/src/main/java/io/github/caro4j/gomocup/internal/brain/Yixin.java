package io.github.caro4j.gomocup.internal.brain;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Score;
import io.github.caro4j.gomocup.internal.wire.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Formats the lines that Yixin-Board reads. Yixin-Board treats any line that it does not know as a move, so only known
 * lines may be sent. It gives a cell's row first, so here a cell's x is its row.
 */
final class Yixin {
    private Yixin() {}

    /** Returns the reply to yxshowforbid, which lists the empty cells that the side to move may not play. */
    static String forbidden(Board board) {
        return board.cells(Mark.EMPTY).stream()
                .filter(cell -> !board.isOver() && !board.isLegal(cell))
                .map(cell -> String.format(Locale.ROOT, "%02d%02d", cell.x(), cell.y()))
                .collect(Collectors.joining("", "FORBID ", "."));
    }

    /**
     * Returns the lines that show an analysis. Detail 1 adds marks on the board. Detail 2 adds the INFO lines that only
     * Rapfi's edition of Yixin-Board reads. Detail 3 adds both.
     */
    static List<String> report(Board board, List<Analysis> ranked, int detail) {
        List<String> lines = new ArrayList<>();
        for (int rank = 0; rank < ranked.size(); rank++) {
            Analysis analysis = ranked.get(rank);
            lines.add("MESSAGE (" + (rank + 1) + ") " + value(analysis.score()) + " | " + analysis.depth() + " | "
                    + line(analysis, cell -> name(board, cell)));
            if (detail % 2 == 1
                    && analysis.score().forcedWinner().isPresent()
                    && analysis.score().points() < 0) {
                lines.add("MESSAGE REALTIME LOSE " + Wire.text(analysis.bestMove()));
            }
            if (detail >= 2) {
                lines.add("INFO PV " + rank);
                lines.add("INFO NUMPV " + ranked.size());
                lines.add("INFO DEPTH " + analysis.depth());
                lines.add("INFO EVAL " + value(analysis.score()));
                lines.add(String.format(
                        Locale.ROOT, "INFO WINRATE %.3f", analysis.score().winChance()));
                lines.add("INFO BESTLINE " + line(analysis, Wire::text));
                lines.add("INFO PV DONE");
            }
        }
        if (detail % 2 == 1) {
            lines.add("MESSAGE REALTIME BEST " + Wire.text(ranked.get(0).bestMove()));
        }
        return lines;
    }

    private static String value(Score score) {
        return score.plies().isPresent()
                ? (score.points() > 0 ? "+M" : "-M") + score.plies().getAsInt()
                : String.valueOf(score.points());
    }

    private static String line(Analysis analysis, Function<Cell, String> names) {
        return analysis.line().stream().map(names).collect(Collectors.joining(" "));
    }

    /** Names a cell as Yixin-Board labels it, with row 1 at the bottom. */
    static String name(Board board, Cell cell) {
        return new Cell(cell.y(), board.width() - 1 - cell.x()).toString().toUpperCase(Locale.ROOT);
    }
}
