package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Side;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A position that the player is setting up. The document does not change until the player accepts the position. */
public final class Editor {
    private final Session session;
    private @Nullable Board board;
    private Mark tool = Mark.X;

    Editor(Session session) {
        this.session = session;
    }

    public boolean isOpen() {
        return board != null;
    }

    public Optional<Board> board() {
        return Optional.ofNullable(board);
    }

    /** Returns the mark that a click puts on the board. */
    public Mark tool() {
        return tool;
    }

    public void choose(Mark mark) {
        tool = mark;
        session.changed();
    }

    /** Puts the tool's mark on the cell, or clears the cell if it has that mark already. */
    void put(Cell cell) {
        Board before = board().orElseThrow();
        try {
            show(before.toBuilder()
                    .put(cell, before.at(cell) == tool ? Mark.EMPTY : tool)
                    .build());
        } catch (IllegalArgumentException bothSidesWon) {
            session.showNotice("edit.refused");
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

    /** Opens the editor with this position, or closes it for null. */
    public void show(@Nullable Board position) {
        board = position;
        session.changed();
    }
}
