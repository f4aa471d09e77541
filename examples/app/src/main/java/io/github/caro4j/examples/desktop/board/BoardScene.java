package io.github.caro4j.examples.desktop.board;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.examples.desktop.model.Analyst;
import io.github.caro4j.examples.desktop.model.DeadRun;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a session shows on the board, from the grid up. */
record BoardScene(Session session, BoardPainter painter) {
    /** Of the cells, only those in sight need be given. */
    void paint(List<Cell> inSight) {
        painter.grid();
        Board board = session.board();
        if (session.isEditing()) {
            inSight.forEach(cell -> painter.cell(cell, "", false));
            return;
        }
        Game game = session.game();
        session.model.opening().filter(any -> session.showsDocument()).ifPresent(this::paintOpening);
        Map<Cell, String> texts = session.showsDocument() ? texts(game) : Map.of();
        Optional<Cell> last = game.history().last().map(Move::cell);
        for (Cell cell : inSight) {
            painter.cell(cell, texts.getOrDefault(cell, ""), last.equals(Optional.of(cell)));
            if (game.outcome().isEmpty() && board.at(cell) == Mark.EMPTY && !board.isLegal(cell)) {
                painter.noEntry(cell);
            }
        }
        DeadRun.on(board).forEach(run -> painter.strikeThrough(run.cells(), true));
        game.outcome()
                .map(Outcome::line)
                .filter(line -> !line.isEmpty())
                .ifPresent(line -> painter.strikeThrough(line, false));
        if (session.showsDocument()) {
            paintAdvice(board.sideToMove());
        } else {
            paintLine(session.quiz.revealed(), 0, board.sideToMove());
        }
    }

    /** Numbers the stones that are still to come. */
    private void paintLine(List<Cell> line, int played, Side mover) {
        for (int i = played; i < line.size(); i++) {
            painter.ghost((i - played) % 2 == 0 ? mover : mover.opponent(), line.get(i), String.valueOf(i + 1));
        }
    }

    private void paintOpening(SeatedGame opening) {
        Board board = opening.game().board();
        List<Cell> places = opening.legalActions().stream()
                .filter(SeatAction.Place.class::isInstance)
                .map(action -> ((SeatAction.Place) action).cell())
                .toList();
        if (2 * places.size() < board.legalMoves().size()) {
            places.forEach(painter::allowed);
        }
        for (int i = 0; i < opening.offers().size(); i++) {
            painter.ghost(board.sideToMove(), opening.offers().get(i), String.valueOf((char) ('A' + i)));
        }
    }

    /** A label hides a number, and the dot that shows where a variation starts. */
    private Map<Cell, String> texts(Game game) {
        Map<Cell, String> texts = new HashMap<>();
        List<Ply> plies =
                session.settings.shows(Settings.View.NUMBERS) ? game.history().plies() : List.of();
        for (int i = 0; i < plies.size(); i++) {
            if (plies.get(i) instanceof Move move) {
                texts.put(move.cell(), String.valueOf(i + 1));
            }
        }
        List<GameNode> next = session.model.node().children();
        for (GameNode child : next.size() > 1 ? next : List.<GameNode>of()) {
            if (child.ply().orElse(null) instanceof Move move) {
                texts.putIfAbsent(move.cell(), "•");
            }
        }
        texts.putAll(session.model.node().labels());
        return texts;
    }

    private void paintAdvice(Side mover) {
        Analyst analyst = session.analyst;
        List<Cell> win = analyst.win();
        paintLine(win, analyst.steps(), mover);
        List<Analysis> ranking = win.isEmpty() ? analyst.ranking() : List.of();
        for (int i = 0; i < ranking.size(); i++) {
            painter.candidate(
                    ranking.get(i).bestMove(),
                    String.valueOf(Math.round(100 * ranking.get(i).score().winChance())),
                    i == 0);
        }
        analyst.hint().ifPresent(cell -> painter.hint(mover, cell));
        session.reviewer
                .mistakeAt(session.model.node())
                .filter(judgement -> ranking.isEmpty() && win.isEmpty())
                .ifPresent(judgement -> painter.hint(
                        judgement.move().side(), judgement.betterLine().get(0)));
    }
}
