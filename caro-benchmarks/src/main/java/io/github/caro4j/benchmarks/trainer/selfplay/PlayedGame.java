package io.github.caro4j.benchmarks.trainer.selfplay;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.LinearOrdering;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.search.Values;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A game of self-play, with the search's result for each position after the opening.
 *
 * @param game the moves up to the last position that was searched
 * @param choices the search results for the last positions of the game, oldest first
 */
public record PlayedGame(Game game, List<Choice> choices) {
    /**
     * The lambda of TD learning: the share of a position's target that comes from the next position's target. The rest
     * comes from the position's own search.
     */
    private static final double LAMBDA = 0.7;

    /** The move that the search chose, and its value. */
    public record Choice(Cell chosen, int value) {}

    /**
     * The labels of one training position.
     *
     * @param options the candidate moves that the search would order by their scores, with the chosen move first
     * @param value the value that the search found
     * @param target the winning chance of the side to move, as {@link #targets} estimates it
     */
    @SuppressWarnings("ArrayRecordComponent") // Labels are never compared.
    public record Labels(int[] options, int value, double target) {}

    public static PlayedGame parse(String line) {
        String[] fields = line.split("\t", -1);
        List<Choice> choices = new ArrayList<>();
        for (int i = 1; i < fields.length; i += 2) {
            choices.add(new Choice(Cell.parse(fields[i]), Integer.parseInt(fields[i + 1])));
        }
        return new PlayedGame(Game.parse(fields[0]), choices);
    }

    public int firstPly() {
        return game.ply() + 1 - choices.size();
    }

    /**
     * Returns, for each choice, an estimate of the winning chance of the side to move. The estimate blends the search's
     * value with the rest of the game. After a careless move the rest of the game says nothing about the position, so
     * the blending stops there.
     */
    public double[] targets() {
        List<Move> moves = game.history().moves();
        double[] targets = new double[choices.size()];
        for (int i = targets.length - 1; i >= 0; i--) {
            Choice choice = choices.get(i);
            double own = sigmoid((double) choice.value / Evaluator.VALUE_SCALE);
            boolean trustsNext = i + 1 < targets.length
                    && moves.get(firstPly() + i).cell().equals(choice.chosen)
                    && !Values.isDecided(choice.value);
            targets[i] = trustsNext ? (1 - LAMBDA) * own + LAMBDA * (1 - targets[i + 1]) : own;
        }
        return targets;
    }

    /**
     * Replays the game, and makes an example of each searched position whose move is not forced by a four.
     *
     * @param state a board that holds the start of the game
     * @param example is called while {@code state} holds the position
     */
    public <T> List<T> examples(PatternBoard state, Function<Labels, T> example) {
        List<Move> moves = game.history().moves();
        double[] targets = targets();
        Tactics tactics = new Tactics(state);
        List<T> examples = new ArrayList<>();
        for (int ply = 0; ply <= moves.size(); ply++) {
            int choice = ply - firstPly();
            int[] options = choice < 0 ? new int[0] : options(tactics, state.indexOf(choices.get(choice).chosen));
            if (options.length > 0) {
                examples.add(example.apply(new Labels(options, choices.get(choice).value, targets[choice])));
            }
            if (ply < moves.size()) {
                state.play(state.indexOf(moves.get(ply).cell()));
            }
        }
        return examples;
    }

    private static int[] options(Tactics tactics, int chosen) {
        MoveStack moves = tactics.moves;
        moves.truncate(0);
        boolean forced = tactics.winningCell(0) >= 0
                || tactics.winningCell(1) >= 0
                || tactics.unstoppableFour(tactics.board.side()) >= 0;
        if (!forced && !tactics.listAnswersToThree()) {
            new MovePicker(tactics, new LinearOrdering(tactics.board, LinearWeights.FITTED)).listCandidates();
        }
        IntStream others = IntStream.range(0, moves.size()).map(moves::cell).filter(cell -> cell != chosen);
        return moves.contains(0, moves.size(), chosen)
                ? IntStream.concat(IntStream.of(chosen), others).toArray()
                : new int[0];
    }

    /** Returns the game as one line of text, which {@link #parse} reads. */
    @Override
    public String toString() {
        return game
                + choices.stream()
                        .map(choice -> "\t" + choice.chosen + "\t" + choice.value)
                        .collect(Collectors.joining());
    }

    /** This uses StrictMath, because Math may round differently on different machines. */
    public static double sigmoid(double x) {
        return 1 / (1 + StrictMath.exp(-x));
    }
}
