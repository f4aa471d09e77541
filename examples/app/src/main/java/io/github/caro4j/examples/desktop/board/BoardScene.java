package io.github.caro4j.examples.desktop.board;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.End;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Run;
import io.github.caro4j.Side;
import io.github.caro4j.WinRule;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Motive;
import io.github.caro4j.examples.desktop.model.Analyst;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.text.Commentary;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.study.Judgement;
import java.awt.Color;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a session shows on the board, and draws it layer by layer.
 *
 * @param hover the cell under the mouse
 */
record BoardScene(
        Session session, BoardPainter painter, @Nullable Cell hover) {
    /** Only the given cells are drawn, because most of a large board is out of view. */
    void paint(List<Cell> inView) {
        Board board = session.board();
        Game game = session.game();
        session.model.opening().filter(any -> session.showsDocument()).ifPresent(this::paintOpening);
        Map<Cell, String> texts = session.showsDocument() ? texts(game) : Map.of();
        Optional<Cell> last = game.history().last().map(Move::cell);
        for (Cell cell : inView) {
            painter.cell(cell, texts.getOrDefault(cell, ""), last.equals(Optional.of(cell)));
            if (!game.isOver() && board.at(cell) == Mark.EMPTY && !board.isLegal(cell)) {
                painter.forbidden(cell);
            }
        }
        paintDeadFives(board, Side.X);
        paintDeadFives(board, Side.O);
        game.outcome().ifPresent(outcome -> painter.loop(outcome.line(), BoardPainter.GOOD, false));
        new Commentary(session).explainedMove().ifPresent(this::paintReasons);
        if (session.showsDocument()) {
            paintAdvice(board.sideToMove());
        } else if (session.quiz.isOpen()) {
            paintLine(session.quiz.revealed(), 0, board.sideToMove());
        }
        if (hover != null && session.awaitsAMove() && game.refusal(hover).isEmpty()) {
            painter.ghost(board.sideToMove(), hover, "");
        }
    }

    /**
     * Marks the side's runs of five or more that do not win. Nothing is marked under a rule such as six in a row, where
     * not even an open five wins.
     */
    private void paintDeadFives(Board board, Side side) {
        WinRule rule = board.rules().winRule();
        board.cells(side.mark()).stream()
                .flatMap(cell -> board.runsThrough(cell).stream())
                .filter(placed -> placed.run().length() >= 5 && !rule.wins(placed.run()))
                .filter(any -> rule.wins(Run.of(side, 5, End.OPEN, End.OPEN)))
                .distinct()
                .forEach(placed -> painter.loop(placed.cells(), BoardPainter.WALL, true));
    }

    /** What a move achieves is green, with dashes for what it blocks. What is wrong with it is red. */
    private void paintReasons(Explanation move) {
        Color made = move.motive() == Motive.FORBIDDEN ? BoardPainter.DANGER : BoardPainter.GOOD;
        move.stopped().forEach(threat -> painter.loop(threat.stones(), BoardPainter.GOOD, true));
        move.ignored().forEach(threat -> painter.loop(threat.stones(), BoardPainter.DANGER, false));
        move.made().forEach(threat -> painter.loop(threat.stones(), made, false));
        painter.loop(move.motive() == Motive.DEAD_FIVE ? List.of() : move.run(), made, false);
    }

    /** Draws the moves of a line that have not been played yet, with their numbers. */
    private void paintLine(List<Cell> line, int played, Side mover) {
        for (int i = played; i < line.size(); i++) {
            painter.ghost((i - played) % 2 == 0 ? mover : mover.opponent(), line.get(i), String.valueOf(i + 1));
        }
    }

    /** The allowed cells are tinted only where the opening rules out most of the board. */
    private void paintOpening(SeatedGame opening) {
        Board board = opening.game().board();
        List<Cell> places = board.legalMoves().stream()
                .filter(cell -> opening.refusal(new SeatAction.Place(cell)).isEmpty())
                .toList();
        if (2 * places.size() < board.legalMoves().size()) {
            places.forEach(painter::allowed);
        }
        for (int i = 0; i < opening.offers().size(); i++) {
            painter.ghost(board.sideToMove(), opening.offers().get(i), String.valueOf((char) ('A' + i)));
        }
    }

    /** Returns the move numbers, a dot where each variation starts, and the labels. A label replaces the other two. */
    private Map<Cell, String> texts(Game game) {
        Map<Cell, String> texts = new HashMap<>();
        List<Ply> plies = game.history().plies();
        for (int i = 0; i < plies.size() && session.settings.shows(Settings.View.NUMBERS); i++) {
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

    /**
     * While the mouse is over a move of the live analysis, the board shows that move's whole line instead of the
     * others.
     */
    private void paintAdvice(Side mover) {
        Analyst analyst = session.analyst;
        List<Cell> line = analyst.ranking().stream()
                .filter(found -> analyst.win().isEmpty() && found.bestMove().equals(hover))
                .map(Analysis::line)
                .findFirst()
                .orElse(analyst.win());
        paintLine(line, analyst.steps(), mover);
        analyst.hint().ifPresent(this::paintSuggestion);
        Judgement mistake = session.reviewer.mistakeAt(session.model.node()).orElse(null);
        if (mistake != null && !session.reviewer.hides(mistake) && line.isEmpty()) {
            Explanation better = Explanation.of(
                    mistake.explanation().board(), mistake.betterLine().get(0));
            better.made().forEach(threat -> painter.loop(threat.stones(), BoardPainter.GOOD, false));
            paintSuggestion(better);
        }
        // The winning chances come last, so that nothing covers their numbers.
        List<Analysis> ranking = line.isEmpty() ? analyst.ranking() : List.of();
        for (int i = 0; i < ranking.size(); i++) {
            long chance = Math.round(100 * ranking.get(i).score().winChance());
            painter.candidate(ranking.get(i).bestMove(), String.valueOf(chance), i == 0);
        }
    }

    private void paintSuggestion(Explanation move) {
        painter.frame(move.cell(), BoardPainter.GOOD);
        painter.ghost(move.side(), move.cell(), "");
    }
}
