package io.github.caro4j.benchmarks.trainer.fitting;

import io.github.caro4j.Board;
import io.github.caro4j.RuleSet;
import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.Head;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.eval.Windows;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One training position, in the form in which the network reads it.
 *
 * @param rules one of {@link Evaluators#TRAINED}
 * @param side the side to move: 0 for X, and 1 for O
 * @param windows four windows for each cell that is a candidate move or has a stone in a window. The candidate moves
 *     come first, and the move that the search chose is the very first
 * @param scores the linear ordering score of each candidate move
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
        int[] scores,
        int[] scalarInputs,
        float linear,
        int searched,
        float target) {
    /** The windows that hold a stone. The embeddings of all other windows stay 0, so that empty space adds nothing. */
    static final BitSet WITH_STONES = new BitSet();

    static {
        char[] cells = Windows.cells();
        for (int window = 0; window < cells.length; window++) {
            // A cell's two bits differ only if it holds a stone.
            WITH_STONES.set(window, ((cells[window] ^ cells[window] >>> 1) & 0x5555) != 0);
        }
    }

    static List<Example> of(PlayedGame played) {
        Board start = played.game().history().start();
        PatternBoard state = new PatternBoard(start);
        LinearEvaluator linear = new LinearEvaluator(state, LinearWeights.FITTED);
        MoveStack moves = new MoveStack();
        return played.examples(state, labels -> {
            moves.truncate(0);
            Arrays.stream(labels.options()).forEach(option -> moves.add(option, 0));
            linear.score(moves, 0);
            int[] scores = IntStream.range(0, moves.size()).map(moves::score).toArray();
            int[] inputs = new int[Head.INPUTS];
            Head.fillScalarInputs(state, linear.value(), inputs);
            return new Example(
                    start.rules(),
                    state.side(),
                    windows(state, labels.options()),
                    scores,
                    Arrays.copyOfRange(inputs, Head.SUMS, Head.INPUTS),
                    linear.value(),
                    labels.value(),
                    (float) labels.target());
        });
    }

    private static char[] windows(PatternBoard state, int[] options) {
        CharBuffer windows = CharBuffer.allocate(4 * state.empties());
        BitSet done = new BitSet();
        for (int option : options) {
            done.set(option);
            append(state, option, windows);
        }
        for (int cell = state.nextEmpty(0); cell >= 0; cell = state.nextEmpty(cell + 1)) {
            if (!done.get(cell) && !append(state, cell, windows)) {
                windows.position(windows.position() - 4);
            }
        }
        return Arrays.copyOf(windows.array(), windows.position());
    }

    /** Appends the cell's four windows, and tells whether any of them holds a stone. */
    private static boolean append(PatternBoard state, int cell, CharBuffer windows) {
        boolean seesStone = false;
        for (int direction = 0; direction < 4; direction++) {
            int window = Windows.of(state, cell, direction);
            windows.put((char) window);
            seesStone |= WITH_STONES.get(window);
        }
        return seesStone;
    }
}
