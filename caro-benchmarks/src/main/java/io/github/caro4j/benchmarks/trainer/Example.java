package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.Board;
import io.github.caro4j.Move;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.eval.Windows;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One position as the network sees it.
 *
 * @param windows four for each cell that sees a stone or is an option. The options come first, and the chosen one before all
 * @param scores the linear ordering score of each option
 */
@SuppressWarnings("ArrayRecordComponent") // Examples are never compared, and there are millions.
record Example(int rule, int side, char[] windows, short[] scores, float linear, float target) {
    /** The game's positions, but for those where a four decides the move. */
    static List<Example> of(PlayedGame played, LinearWeights weights) {
        Board start = played.game().history().start();
        PatternBoard state = new PatternBoard(start);
        LinearEvaluator linear = new LinearEvaluator(state, weights);
        List<Move> moves = played.game().history().moves();
        List<Example> examples = new ArrayList<>();
        for (int ply = 0; ply <= moves.size(); ply++) {
            if (ply >= played.firstPly()) {
                PlayedGame.Lesson lesson = played.lessons().get(ply - played.firstPly());
                int[] options = SelfPlay.options(state, linear, lesson.chosen());
                short[] scores = new short[options.length];
                IntStream.range(0, options.length).forEach(i -> scores[i] = (short) linear.score(options[i]));
                if (options.length > 0) {
                    examples.add(new Example(
                            Network.ruleOf(start),
                            state.side(),
                            windows(state, options),
                            scores,
                            linear.value(),
                            (float) lesson.target()));
                }
            }
            if (ply < moves.size()) {
                state.play(state.indexOf(moves.get(ply).cell()));
            }
        }
        return examples;
    }

    private static char[] windows(PatternBoard state, int[] options) {
        StringBuilder windows = new StringBuilder();
        BitSet done = new BitSet();
        for (int option : options) {
            done.set(option);
            windows.append(windows(state, option));
        }
        for (int cell = state.nextEmpty(0); cell >= 0; cell = state.nextEmpty(cell + 1)) {
            char[] four = windows(state, cell);
            if (!done.get(cell) && (four[0] | four[1] | four[2] | four[3]) != 0) {
                windows.append(four);
            }
        }
        return windows.toString().toCharArray();
    }

    private static char[] windows(PatternBoard state, int cell) {
        char[] four = new char[4];
        for (int direction = 0; direction < 4; direction++) {
            four[direction] = (char) Windows.of(state, cell, direction);
        }
        return four;
    }
}
