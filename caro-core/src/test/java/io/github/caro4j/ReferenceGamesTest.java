package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferenceGamesTest {
    @ParameterizedTest
    @ValueSource(strings = {"caro-exact-15", "crowded", "freestyle-15", "freestyle-20", "renju-15", "standard-15"})
    void everyGameGivesItsVerdictOnBothBoards(String file) throws IOException {
        for (Map<String, String> row : ReferenceData.rows("games/" + file + ".tsv")) {
            Board start = Game.parse(row.get("rule") + " " + row.get("size")).board();
            List<Cell> moves = Cell.parseAll(row.get("moves"));
            MutableBoard mutable = start.toMutable();
            assertThat(verdict(start, moves, Board::play)).as("%s", row).isEqualTo(row.get("verdict"));
            assertThat(verdict(mutable, moves, (board, cell) -> {
                        board.play(cell.x(), cell.y());
                        return board;
                    }))
                    .as("%s", row)
                    .isEqualTo(row.get("verdict"));
        }
    }

    private static <P extends Position> String verdict(P start, List<Cell> moves, BiFunction<P, Cell, P> play) {
        P position = start;
        try {
            for (Cell move : moves) {
                position = play.apply(position, move);
            }
        } catch (IllegalMoveException e) {
            return "refused " + (position.stoneCount() + 1) + " " + e.refusal();
        }
        return ReferenceData.verdict(position.outcome());
    }

    @Test
    void everyRenjuPositionGivesItsForbiddenCells() throws IOException {
        for (Map<String, String> row : ReferenceData.rows("puzzles/renju-fouls.tsv")) {
            Board board =
                    Game.start(RuleSet.RENJU, 15).playAll(row.get("moves")).board();
            for (Position position : List.of(board, board.toMutable())) {
                assertThat(Board.empty(RuleSet.RENJU, 15).legalMoves())
                        .filteredOn(cell -> position.at(cell) == Mark.EMPTY && !position.isLegal(cell))
                        .as("%s", row)
                        .containsExactlyInAnyOrderElementsOf(Cell.parseAll(row.get("forbidden")));
            }
        }
    }
}
