package io.github.caro4j.examples.study;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import java.util.List;
import java.util.function.Consumer;

/** Judges the moves of a game. */
public final class Review {
    private Review() {}

    /**
     * Reports each stone in turn. An interrupt ends it, without the move that it was at.
     *
     * @param limits for each search: one for the best move, and one for the played move if that is another
     */
    public static void run(Game game, Engine engine, Limits limits, Consumer<Judgement> judged) {
        List<Ply> plies = game.history().plies();
        Game before = game.goTo(0);
        for (int i = 0; i < plies.size(); i++, before = before.redo()) {
            if (plies.get(i) instanceof Move move) {
                Board board = before.board();
                Analysis best = engine.analyse(board, limits);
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
