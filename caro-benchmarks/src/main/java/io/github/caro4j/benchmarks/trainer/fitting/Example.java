package io.github.caro4j.benchmarks.trainer.fitting;

import io.github.caro4j.Board;
import io.github.caro4j.RuleSet;
import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.engine.internal.eval.Head;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.eval.MoveFeatures;
import io.github.caro4j.engine.internal.eval.Windows;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One training position, in the form in which the network reads it.
 *
 * @param side the side to move: 0 for X, and 1 for O
 * @param windows four windows for each cell that is a candidate move or has a stone in a window. The candidate moves
 *     come first, and the move that the search chose is the very first
 * @param moves the {@link MoveFeatures} of each candidate move
 * @param scalarInputs the inputs of the {@link Head} that follow the sums
 * @param linear the value of the linear evaluation
 * @param searched the value that the search found
 * @param target the winning chance that the value should predict
 */
@SuppressWarnings("ArrayRecordComponent") // Examples are never compared, and there are millions of them.
record Example(
        RuleSet rules,
        int side,
        char[] windows,
        char[] moves,
        int[] scalarInputs,
        float linear,
        int searched,
        float target) {
    static List<Example> of(PlayedGame played) {
        Board start = played.game().history().start();
        PatternBoard state = new PatternBoard(start);
        LinearEvaluator linear = new LinearEvaluator(state, LinearWeights.FITTED);
        return played.examples(state, labels -> {
            int[] inputs = new int[Head.INPUTS];
            Head.fillScalarInputs(state, linear.value(), inputs);
            return new Example(
                    start.rules(),
                    state.side(),
                    windows(state, labels.options()),
                    moves(state, labels.options()),
                    Arrays.copyOfRange(inputs, Head.SUMS, Head.INPUTS),
                    linear.value(),
                    labels.value(),
                    (float) labels.target());
        });
    }

    private static char[] moves(PatternBoard state, int[] options) {
        CharBuffer moves = CharBuffer.allocate(options.length * MoveFeatures.OF_A_MOVE);
        int[] features = new int[MoveFeatures.OF_A_MOVE];
        for (int option : options) {
            MoveFeatures.list(state, option, features);
            Arrays.stream(features).forEach(feature -> moves.put((char) feature));
        }
        return moves.array();
    }

    /** Returns the four windows of each candidate move, and then those of every other cell that sees a stone. */
    private static char[] windows(PatternBoard state, int[] options) {
        BitSet others = new BitSet();
        for (int cell = 0; cell < state.marks.length; cell++) {
            for (int direction = 0; direction < 4 && state.marks[cell] != PatternBoard.WALL; direction++) {
                others.set(cell, others.get(cell) || Windows.hasStone(Windows.of(state, cell, direction)));
            }
        }
        Arrays.stream(options).forEach(others::clear);
        int[] cells = IntStream.concat(Arrays.stream(options), others.stream()).toArray();
        char[] windows = new char[4 * cells.length];
        for (int i = 0; i < windows.length; i++) {
            windows[i] = (char) Windows.of(state, cells[i / 4], i % 4);
        }
        return windows;
    }
}
