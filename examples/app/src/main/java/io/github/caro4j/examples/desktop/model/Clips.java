package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.History;
import io.github.caro4j.Move;
import io.github.caro4j.picture.Picture;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the shown position into a link or a picture, for people to pass around. */
public record Clips(Session session) {
    private static final int SIZE_OF_LINKS = 15;

    /** Tells whether a link can hold the game. It can hold only moves on an empty 15x15 board, and no passes. */
    public boolean fitsALink() {
        History history = session.model.game().history();
        return history.start().equals(Board.empty(history.start().rules(), SIZE_OF_LINKS))
                && !history.moves().isEmpty()
                && history.moves().size() == history.plies().size();
    }

    /** Returns a link to the game on gomocalc.com. */
    public String link() {
        Stream<Cell> cells = session.model.game().history().moves().stream().map(Move::cell);
        return "https://www.gomocalc.com/#/" + cells.map(Cell::toString).collect(Collectors.joining());
    }

    /** Returns a picture in the window's style, with its labels and any forced win. A large board is cropped. */
    public Picture picture() {
        Settings settings = session.settings;
        List<Cell> win = session.analyst.win();
        Picture picture = Picture.of(session.analyst.gameAfter(win.size()))
                .withStyle(settings.shows(Settings.View.STONES) ? Picture.Style.STONES : Picture.Style.PAPER);
        picture = settings.shows(Settings.View.NUMBERS) && win.isEmpty() ? picture.withMoveNumbers() : picture;
        picture = session.rowsFromBottom() ? picture.withRowsFromBottom() : picture;
        Map<Cell, String> labels = new LinkedHashMap<>(session.model.node().labels());
        labels.keySet().removeIf(cell -> !session.model.document().isOnBoard(cell));
        win.forEach(cell -> labels.put(cell, String.valueOf(win.indexOf(cell) + 1)));
        for (Map.Entry<Cell, String> label : labels.entrySet()) {
            picture = picture.withLabel(label.getKey(), label.getValue());
        }
        Board board = session.model.board();
        return Math.max(board.width(), board.height()) > 2 * SIZE_OF_LINKS ? picture.withCrop(5) : picture;
    }
}
