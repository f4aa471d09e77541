package io.github.caro4j.study;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Score;
import io.github.caro4j.engine.Solver;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Judgement} of each move of a game. This is an immutable value.
 *
 * <p>A review searches at full strength, whatever the level of its engine. If the limits have no time limit, the same
 * game always gets the same review, whatever the engine did before. If the thread is interrupted, the review ends with
 * the moves that were judged so far, and the interrupt flag stays set.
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
     * @param game any game, finished or not
     * @param engine supplies the memory and the number of threads. A copy of it searches, so the engine itself is not
     *     changed
     * @param limits the limits for each search. A move takes one or two searches. A move that seems to miss a win takes
     *     up to two more, each with four times as many nodes
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static Review of(Game game, Engine engine, Limits limits) {
        return of(game, engine, limits, judgement -> {});
    }

    /**
     * {@return the review of the moves that have been played}
     *
     * @param game any game, finished or not
     * @param engine supplies the memory and the number of threads. A copy of it searches, so the engine itself is not
     *     changed
     * @param limits the limits for each search. A move takes one or two searches. A move that seems to miss a win takes
     *     up to two more, each with four times as many nodes
     * @param progress receives each judgement as soon as it is made
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static Review of(Game game, Engine engine, Limits limits, Consumer<Judgement> progress) {
        return of(requireNonNull(game, "game is null"), 0, engine, limits, progress);
    }

    /**
     * {@return the review of the moves that follow the opening} The stones of the opening are not judged, because the
     * player who places them aims at an even game.
     *
     * @param game any game, finished or not
     * @param engine supplies the memory and the number of threads. A copy of it searches, so the engine itself is not
     *     changed
     * @param limits the limits for each search. A move takes one or two searches. A move that seems to miss a win takes
     *     up to two more, each with four times as many nodes
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static Review of(SeatedGame game, Engine engine, Limits limits) {
        return of(game, engine, limits, judgement -> {});
    }

    /**
     * {@return the review of the moves that follow the opening} The stones of the opening are not judged, because the
     * player who places them aims at an even game.
     *
     * @param game any game, finished or not
     * @param engine supplies the memory and the number of threads. A copy of it searches, so the engine itself is not
     *     changed
     * @param limits the limits for each search. A move takes one or two searches. A move that seems to miss a win takes
     *     up to two more, each with four times as many nodes
     * @param progress receives each judgement as soon as it is made
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static Review of(SeatedGame game, Engine engine, Limits limits, Consumer<Judgement> progress) {
        return of(requireNonNull(game, "game is null").game(), game.openingPlies(), engine, limits, progress);
    }

    private static Review of(Game game, int firstPly, Engine engine, Limits limits, Consumer<Judgement> progress) {
        requireNonNull(progress, "progress is null");
        Engine.Builder builder =
                requireNonNull(engine, "engine is null").toBuilder().level(Level.MASTER);
        // A search on several threads does not repeat exactly, so they are used only when a time limit prevents that
        // anyway.
        Engine judge =
                (requireNonNull(limits, "limits is null").time().isPresent() ? builder : builder.threads(1)).build();
        List<Ply> plies = game.history().plies();
        List<Judgement> judged = new ArrayList<>();
        for (int ply = firstPly; ply < plies.size(); ply++) {
            if (plies.get(ply) instanceof Move move) {
                Judgement judgement = judge(judge, ply + 1, game.goTo(ply).board(), move.cell(), limits);
                if (Thread.currentThread().isInterrupted()) {
                    break;
                }
                judged.add(judgement);
                progress.accept(judgement);
            }
        }
        return new Review(judged);
    }

    private static Judgement judge(Engine engine, int ply, Board board, Cell move, Limits limits) {
        Analysis best = engine.analyse(board, limits);
        // Two searches of the same move can disagree, so the best move is not searched again.
        Analysis played = best.bestMove().equals(move) ? best : engine.rate(board, move, limits);
        int pliesToWin = Judgement.pliesToWin(played.score());
        if (Judgement.pliesToWin(best.score()) > 0 && pliesToWin == 0) {
            // The move may win too, by a longer way. The solver and the engine each find wins that the other misses.
            // The nodes that were really used measure the first look, whichever kind of limit stopped it.
            Limits longer = Limits.ofNodes(4 * (1 + Math.max(best.nodes(), played.nodes())));
            int proved = Solver.prove(board, move, longer).line().size();
            played = proved > 0 ? played : engine.rate(board, move, longer);
            pliesToWin = Math.max(proved, Judgement.pliesToWin(played.score()));
        }
        return new Judgement(ply, Explanation.of(board, move), best, played.score(), pliesToWin);
    }

    /** {@return one judgement for each stone that was played, oldest first} */
    public List<Judgement> judgements() {
        return judgements;
    }

    /**
     * {@return how well a side played, from 0 to 100} The accuracy is the mean of a mark for each of the side's moves,
     * or 100 if no move has a mark. The best move gets 100, and a move that ignores a threat gets 0.
     *
     * <ul>
     *   <li>While the game is undecided, the mark falls with the {@linkplain Score#points points} that a move loses.
     *       Losing 100 points from an even position gives about 48. Points count for less when one side is far ahead.
     *   <li>In a won position, a move that keeps the win is marked by how fast it wins, compared with the best move.
     *   <li>In a lost position, a move is marked by how long it resists, compared with the best move. If every move
     *       loses at once, the move gets no mark.
     * </ul>
     *
     * The measure may change in later releases.
     *
     * @param side either side
     */
    public double accuracy(Side side) {
        requireNonNull(side, "side is null");
        return judgements.stream()
                .filter(judgement -> judgement.move().side() == side)
                .map(Judgement::accuracy)
                .filter(OptionalDouble::isPresent)
                .mapToDouble(mark -> 100 * mark.getAsDouble())
                .average()
                .orElse(100);
    }

    @Override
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
