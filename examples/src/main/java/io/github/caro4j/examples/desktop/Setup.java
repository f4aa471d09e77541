package io.github.caro4j.examples.desktop;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the new-game dialog asks for. */
record Setup(
        RuleSet rules,
        int columns,
        int rows,
        int walls,
        @Nullable Computer computer) {
    static final Setup USUAL = new Setup(RuleSet.CARO, 15, 15, 0, null);

    static Setup of(GameModel model) {
        Board board = model.game().board();
        int walls = board.cells(Mark.WALL).size();
        return new Setup(
                board.rules(),
                board.width(),
                board.height(),
                walls,
                model.computer().orElse(null));
    }

    static int mostWalls(int columns, int rows) {
        return columns * rows / 5;
    }

    static List<Cell> cells(int columns, int rows) {
        return IntStream.range(0, columns * rows)
                .mapToObj(i -> new Cell(i % columns, i / columns))
                .toList();
    }

    Game newGame(Random random) {
        List<Cell> cells = new ArrayList<>(cells(columns, rows));
        Collections.shuffle(cells, random);
        Board.Builder builder = Board.builder(rules, columns, rows);
        cells.subList(0, walls).forEach(cell -> builder.put(cell, Mark.WALL));
        return Game.from(builder.build());
    }
}
