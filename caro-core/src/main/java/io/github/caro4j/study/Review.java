package io.github.caro4j.study;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A judgement of each move of a game. An immutable value.
 *
 * <p>With no limit on time, a review repeats exactly, whatever the engine did before. Interrupting the thread ends it
 * with the moves judged so far, and leaves the flag set.
 *
 * @since 2.0
 */
public final class Review {
    private final List<Judgement> judgements;

    private Review(List<Judgement> judgements) {
        this.judgements = List.copyOf(judgements);
    }

    /**
     * {@return the review of the moves that have been played}
     *
     * @param game finished or not
     * @param engine gives the strength, memory and threads; a copy of it searches
     * @param limits for each search, of which a move takes one or two
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static Review of(Game game, Engine engine, Limits limits) {
        return of(game, engine, limits, judgement -> {});
    }

    /**
     * {@return the review of the moves that have been played}
     *
     * @param game finished or not
     * @param engine gives the strength, memory and threads; a copy of it searches
     * @param limits for each search, of which a move takes one or two
     * @param progress gets each judgement as it is made
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static Review of(Game game, Engine engine, Limits limits, Consumer<Judgement> progress) {
        return of(requireNonNull(game, "game is null"), 0, engine, limits, progress);
    }

    /**
     * {@return the review of the moves that follow the opening}
     *
     * @param game finished or not
     * @param engine gives the strength, memory and threads; a copy of it searches
     * @param limits for each search, of which a move takes one or two
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static Review of(SeatedGame game, Engine engine, Limits limits) {
        return of(game, engine, limits, judgement -> {});
    }

    /**
     * {@return the review of the moves that follow the opening}
     *
     * @param game finished or not
     * @param engine gives the strength, memory and threads; a copy of it searches
     * @param limits for each search, of which a move takes one or two
     * @param progress gets each judgement as it is made
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static Review of(SeatedGame game, Engine engine, Limits limits, Consumer<Judgement> progress) {
        // Whoever places an opening's stones aims at an even game, and may get either colour.
        return of(requireNonNull(game, "game is null").game(), game.openingPlies(), engine, limits, progress);
    }

    private static Review of(Game game, int firstPly, Engine engine, Limits limits, Consumer<Judgement> progress) {
        requireNonNull(progress, "progress is null");
        Engine.Builder builder = requireNonNull(engine, "engine is null").toBuilder();
        // A search on several threads does not repeat.
        Engine judge =
                (requireNonNull(limits, "limits is null").time().isPresent() ? builder : builder.threads(1)).build();
        List<Ply> plies = game.history().plies();
        List<Judgement> judged = new ArrayList<>();
        for (int ply = firstPly; ply < plies.size(); ply++) {
            if (plies.get(ply) instanceof Move move) {
                Board board = game.goTo(ply).board();
                Analysis best = judge.analyse(board, limits);
                Analysis played = best.bestMove().equals(move.cell()) ? best : judge.rate(board, move.cell(), limits);
                if (Thread.currentThread().isInterrupted()) {
                    break;
                }
                judged.add(new Judgement(ply + 1, move, best, played));
                progress.accept(judged.get(judged.size() - 1));
            }
        }
        return new Review(judged);
    }

    /** {@return one for each stone, oldest first} */
    public List<Judgement> judgements() {
        return judgements;
    }

    /**
     * {@return how well a side played, from 0 to 100; 100 if it made no move} It is the mean over its moves of
     * lichess's measure, which is 100 for a move that loses nothing and about 64 for one that loses ten points.
     *
     * @param side either side
     */
    public double accuracy(Side side) {
        requireNonNull(side, "side is null");
        return judgements.stream()
                .filter(judgement -> judgement.move().side() == side)
                .mapToDouble(judgement -> Math.max(0, 103.17 * StrictMath.exp(-4.354 * judgement.loss()) - 3.17))
                .map(accuracy -> Math.min(100, accuracy))
                .average()
                .orElse(100);
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Review that && judgements.equals(that.judgements);
    }

    @Override
    public int hashCode() {
        return Objects.hash(judgements);
    }

    @Override
    public String toString() {
        return judgements.toString();
    }
}
