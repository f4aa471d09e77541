package io.github.caro4j.examples.study;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Judges the moves of a game. */
public final class Review {
    private Review() {}

    /** How many stones the record's opening rule places; none if it tells of no opening that these rules allow. */
    public static int openingStones(GameRecord record, RuleSet rules) {
        try {
            return record.replaySeated(rules).map(Review::openingStones).orElse(0);
        } catch (IllegalArgumentException illegal) {
            return 0;
        }
    }

    private static int openingStones(SeatedGame whole) {
        Board board = whole.game().board();
        SeatedGame game = SeatedGame.start(whole.openingRule(), board.rules(), board.width());
        for (Iterator<SeatAction> actions = whole.actions().iterator(); game.isOpening() && actions.hasNext(); ) {
            game = game.apply(actions.next());
        }
        return game.game().ply();
    }

    /**
     * Reports each stone in turn. An interrupt ends it, without the move that it was at.
     *
     * @param openingStones so many are only rated, since whoever places them aims at an even game and may get either colour
     * @param limits for each search: one for the best move, and one for the played move if that is another
     */
    public static void run(Game game, int openingStones, Engine engine, Limits limits, Consumer<Judgement> judged) {
        List<Ply> plies = game.history().plies();
        Game before = game.goTo(0);
        for (int i = 0; i < plies.size(); i++, before = before.redo()) {
            if (plies.get(i) instanceof Move move) {
                Board board = before.board();
                Analysis best =
                        i < openingStones ? engine.rate(board, move.cell(), limits) : engine.analyse(board, limits);
                Analysis played = best.bestMove().equals(move.cell()) ? best : engine.rate(board, move.cell(), limits);
                if (Thread.currentThread().isInterrupted()) {
                    return;
                }
                judged.accept(new Judgement(
                        i + 1, move, played.score().points() >= best.score().points() ? played : best, played));
            }
        }
    }
}
