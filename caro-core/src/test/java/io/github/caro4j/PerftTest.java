package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/**
 * Counts every line of play to a fixed depth. The boards are crowded, since an empty one meets no five before ply 9.
 */
class PerftTest {
    private static final int DEPTH = 4;
    private static final List<String> DIAGRAMS = List.of("""
            X O X O .
            . X O O X
            X . X O .
            O X O . X
            O O X . .
            X to move""", """
            O X X X . X O O
            O . O X O O . X
            X X . X X X O O
            . O O . O O . X
            X O X X . # O .
            O . X X X . . O
            X to move""", """
            O O X O . O X X O
            X O O X X O X O O
            . . X X . . . O X
            O X O O X O O . X
            X . O O . O O . X
            O X X O X . X X .
            O to move""");

    private record Counts(long lines, long winsOfX, long winsOfO) {
        static Counts ofLeaf(Optional<Side> winner) {
            return new Counts(
                    1, winner.equals(Optional.of(Side.X)) ? 1 : 0, winner.equals(Optional.of(Side.O)) ? 1 : 0);
        }

        Counts plus(Counts other) {
            return new Counts(lines + other.lines, winsOfX + other.winsOfX, winsOfO + other.winsOfO);
        }
    }

    @Test
    void bothBoardsAndThePlainRefereeGiveThePinnedCounts() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String diagram : DIAGRAMS) {
            for (RuleSet rules : RuleSet.presets()) {
                Board board = Board.parse(rules, diagram);
                Counts counts = perft(board, DEPTH);
                List<Cell> cells = Board.empty(RuleSet.FREESTYLE, board.width(), board.height())
                        .legalMoves();
                assertThat(perft(board.toMutable(), DEPTH)).isEqualTo(counts);
                assertThat(perft(new PlainReferee(board), cells, board.sideToMove(), DEPTH))
                        .isEqualTo(counts);
                lines.add(board.width() + "x" + board.height() + " " + rules + " " + counts);
            }
        }
        Pinned.assertUnchanged("perft.txt", lines);
    }

    private static Counts perft(Board board, int depth) {
        return depth == 0 || board.isOver()
                ? Counts.ofLeaf(board.winner())
                : board.legalMoves().stream()
                        .map(cell -> perft(board.play(cell), depth - 1))
                        .reduce(Counts::plus)
                        .orElseThrow();
    }

    private static Counts perft(MutableBoard board, int depth) {
        if (depth == 0 || board.isOver()) {
            return Counts.ofLeaf(board.winner());
        }
        Counts counts = new Counts(0, 0, 0);
        for (Cell cell : board.legalMoves()) {
            board.play(cell.x(), cell.y());
            counts = counts.plus(perft(board, depth - 1));
            board.undo();
        }
        return counts;
    }

    private static Counts perft(PlainReferee referee, List<Cell> cells, Side side, int depth) {
        Counts counts = new Counts(0, 0, 0);
        for (Cell cell : depth == 0 ? List.<Cell>of() : cells) {
            if (referee.refusal(side, cell).isEmpty()) {
                boolean wins = !referee.winningRuns(side, cell).isEmpty();
                referee.put(cell, side.mark());
                counts = counts.plus(
                        wins ? Counts.ofLeaf(Optional.of(side)) : perft(referee, cells, side.opponent(), depth - 1));
                referee.put(cell, Mark.EMPTY);
            }
        }
        return counts.lines() == 0 ? Counts.ofLeaf(Optional.empty()) : counts;
    }
}
