package io.github.caro4j.examples.web.page;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.RuleSet;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Starts a game from a player's choices. The page and the server both use this class, so they have the same limits. */
public final class NewGame {
    private NewGame() {}

    /** Returns a game on a square board, with the given number of walls on random cells. */
    public static SeatedGame start(String rules, int size, int walls, OpeningRule opening) {
        if (size < 9 || size > 30) {
            throw new IllegalArgumentException("the size is from 9 to 30, not " + size);
        } else if (walls < 0 || walls > 20) {
            throw new IllegalArgumentException("the number of walls is from 0 to 20, not " + walls);
        }
        Board empty = Board.empty(RuleSet.named(rules), size);
        List<Cell> cells = new ArrayList<>(empty.cells(Mark.EMPTY));
        // The centre and its neighbours stay free, because several openings must start there.
        cells.removeIf(cell -> Math.abs(cell.x() - size / 2) <= 1 && Math.abs(cell.y() - size / 2) <= 1);
        Collections.shuffle(cells);
        Board.Builder board = empty.toBuilder();
        cells.subList(0, walls).forEach(cell -> board.put(cell, Mark.WALL));
        return SeatedGame.start(opening, board.build());
    }
}
