package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Side;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A position that is being set up. The document is untouched until it is taken. */
public final class Editor {
    private final GameModel model;
    private @Nullable Board board;
    private Mark tool = Mark.X;
    private boolean refused;

    Editor(GameModel model) {
        this.model = model;
    }

    /** Empty unless it is open. */
    public Optional<Board> board() {
        return Optional.ofNullable(board);
    }

    public Mark tool() {
        return tool;
    }

    /** Whether the last mark would have given both sides a win. */
    public boolean wasRefused() {
        return refused;
    }

    public void open() {
        show(model.game().board());
    }

    public void choose(Mark mark) {
        tool = mark;
        show(board);
    }

    /** A second click with the same tool clears the cell. */
    void put(Cell cell) {
        Board before = board().orElseThrow();
        try {
            show(before.toBuilder()
                    .put(cell, before.at(cell) == tool ? Mark.EMPTY : tool)
                    .build());
        } catch (IllegalArgumentException bothWon) {
            refused = true;
            model.announce(GameModel.Change.OTHER);
        }
    }

    public void giveTurnTo(Side side) {
        show(board().orElseThrow().toBuilder().sideToMove(side).build());
    }

    public void clear() {
        Board before = board().orElseThrow();
        show(Board.empty(before.rules(), before.width(), before.height()));
    }

    public void close() {
        show(null);
    }

    /** The position as a new document. */
    public Document document() {
        return Document.of(Game.from(board().orElseThrow()));
    }

    /** Opens it with this position, or with null closes it. */
    public void show(@Nullable Board next) {
        board = next;
        refused = false;
        model.announce(GameModel.Change.OTHER);
    }
}
