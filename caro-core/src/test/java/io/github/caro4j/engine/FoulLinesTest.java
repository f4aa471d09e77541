package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.PlacedRun;
import io.github.caro4j.ReferenceData;
import io.github.caro4j.Refusal;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.PlainThreats.Found;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

/** The explanation of a foul shows exactly the lines that make it one. */
@StatisticsReport(onFailureOnly = true)
class FoulLinesTest {
    @Test
    void everyPublishedFoulShowsItsLines() throws IOException {
        for (Map<String, String> row : ReferenceData.rows("puzzles/renju-fouls.tsv")) {
            Board renju =
                    Game.start(RuleSet.RENJU, 15).playAll(row.get("moves")).board();
            assertThat(checkFouls(renju)).hasSameElementsAs(Cell.parseAll(row.get("forbidden")));
            Board.Builder omok = Board.builder(RuleSet.OMOK, 15, 15);
            Positions.cells(renju).forEach(cell -> omok.put(cell, renju.at(cell)));
            checkFouls(omok.build());
            checkFouls(omok.sideToMove(Side.O).build());
        }
    }

    @Property(tries = 300, seed = "5")
    void everyFoulOnACrowdedBoardShowsItsLines(@ForAll Random random) {
        Board board = PlainThreats.scattered(random.nextBoolean() ? RuleSet.RENJU : RuleSet.OMOK, 11, 10, random);
        Set<Refusal> seen = EnumSet.noneOf(Refusal.class);
        checkFouls(board).forEach(cell -> seen.add(board.refusal(cell).orElseThrow()));
        for (Refusal foul : List.of(Refusal.OVERLINE, Refusal.DOUBLE_FOUR, Refusal.DOUBLE_THREE)) {
            Coverage.atLeast(5, foul.name(), seen.contains(foul));
        }
    }

    /** Returns the forbidden cells, after checking the explanation of each. */
    private static List<Cell> checkFouls(Board board) {
        List<Cell> forbidden = board.cells(Mark.EMPTY).stream()
                .filter(cell -> !board.isOver() && !board.isLegal(cell))
                .toList();
        for (Cell cell : forbidden) {
            Explanation foul = Explanation.of(board, cell);
            Refusal refusal = board.refusal(cell).orElseThrow();
            Board placed = with(board, cell);
            String where = cell + " under " + board.rules() + "\n" + board;
            assertThat(foul.motive()).as(where).isEqualTo(Motive.FORBIDDEN);
            assertThat(foul.stopped()).isEmpty();
            assertThat(foul.ignored()).isEmpty();
            if (refusal == Refusal.OVERLINE) {
                assertThat(foul.made()).as(where).isEmpty();
                assertThat(foul.run())
                        .as(where)
                        .hasSizeGreaterThan(5)
                        .isIn(placed.runsThrough(cell).stream()
                                .map(PlacedRun::cells)
                                .toList());
            } else {
                assertThat(foul.run()).as(where).isEmpty();
                assertThat(Found.all(foul.made()))
                        .as(where)
                        .hasSizeGreaterThan(1)
                        .containsExactlyInAnyOrderElementsOf(
                                linesThrough(placed, cell, refusal == Refusal.DOUBLE_THREE));
            }
        }
        return forbidden;
    }

    /** Tries each cell near the stone, and keeps those that make a five, or a legal straight four, with it. */
    private static List<Found> linesThrough(Board board, Cell stone, boolean threes) {
        Map<List<Cell>, List<Cell>> gainsByStones = new LinkedHashMap<>();
        for (Cell gain : board.cells(Mark.EMPTY)) {
            int across = Math.abs(gain.x() - stone.x());
            int down = Math.abs(gain.y() - stone.y());
            if (Math.max(across, down) > 4 || (across != 0 && down != 0 && across != down)) {
                continue;
            }
            Board next = with(board, gain);
            for (PlacedRun run : next.runsThrough(gain)) {
                List<Cell> cells = run.cells();
                if (cells.contains(stone)
                        && (threes ? board.isLegal(gain) && isStraightFour(next, cells) : cells.size() == 5)) {
                    List<Cell> stones =
                            cells.stream().filter(cell -> !cell.equals(gain)).toList();
                    gainsByStones
                            .computeIfAbsent(stones, any -> new ArrayList<>())
                            .add(gain);
                }
            }
        }
        return gainsByStones.entrySet().stream()
                .map(line -> new Found(
                        threes
                                ? Threat.Kind.THREE
                                : line.getValue().size() == 2 ? Threat.Kind.OPEN_FOUR : Threat.Kind.FOUR,
                        line.getKey(),
                        line.getValue()))
                .toList();
    }

    /** A board that the four's last stone has won has no winning cells, so such a four does not count. */
    private static boolean isStraightFour(Board board, List<Cell> run) {
        return run.size() == 4
                && Positions.winningCells(board, board.sideToMove()).stream()
                                .filter(win -> with(board, win).runsThrough(win).stream()
                                        .anyMatch(five -> five.cells().size() == 5
                                                && five.cells().containsAll(run)))
                                .count()
                        == 2;
    }

    private static Board with(Board board, Cell cell) {
        return board.toBuilder().put(cell, board.sideToMove().mark()).build();
    }
}
