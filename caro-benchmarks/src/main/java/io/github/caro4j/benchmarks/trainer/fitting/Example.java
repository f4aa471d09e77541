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
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;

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
        CellWindows windows = new CellWindows(state);
        return played.examples(state, labels -> {
            int[] inputs = new int[Head.INPUTS];
            Head.fillScalarInputs(state, linear.value(), inputs);
            return new Example(
                    start.rules(),
                    state.side(),
                    windows.withOptionsFirst(labels.options()),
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

    /** Keeps the four windows of every cell, because reading them all again for each position is slow. */
    private static final class CellWindows {
        private final PatternBoard state;

        /** The windows of each cell, 16 bits each. A window may be left at 0 until it has a stone. */
        private final long[] ofCells;

        private int ply;

        /** The board must have no stones yet. */
        CellWindows(PatternBoard state) {
            this.state = state;
            ofCells = new long[state.marks.length];
        }

        char[] withOptionsFirst(int[] options) {
            for (; ply < state.ply(); ply++) {
                readAround(state.moveAgo(state.ply() - ply));
            }
            long[] left = ofCells.clone();
            LongBuffer ordered = LongBuffer.allocate(left.length);
            for (int option : options) {
                ordered.put(left[option]);
                left[option] = 0;
            }
            Arrays.stream(left).filter(four -> four != 0).forEach(ordered::put);
            char[] windows = new char[4 * ordered.position()];
            for (int i = 0; i < windows.length; i++) {
                windows[i] = (char) (ordered.get(i / 4) >>> (16 * i));
            }
            return windows;
        }

        private void readAround(int stone) {
            for (int direction = 0; direction < 4; direction++) {
                for (int away = -4; away <= 4; away++) {
                    int cell = stone + away * state.geometry.steps[direction];
                    if (state.marks[cell] != PatternBoard.WALL) {
                        ofCells[cell] &= ~(0xFFFFL << (16 * direction));
                        ofCells[cell] |= (long) Windows.of(state, cell, direction) << (16 * direction);
                    }
                }
            }
        }
    }
}
