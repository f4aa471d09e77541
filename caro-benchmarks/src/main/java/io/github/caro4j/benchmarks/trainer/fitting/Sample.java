package io.github.caro4j.benchmarks.trainer.fitting;

import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.benchmarks.trainer.selfplay.Searcher;
import io.github.caro4j.benchmarks.trainer.selfplay.SelfPlay;
import io.github.caro4j.engine.internal.eval.Features;
import io.github.caro4j.engine.internal.eval.LinearOrdering;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One position of a self-play game, as the weights that bear on it. */
final class Sample {
    /** The weights of the position's value, and how often each counts. */
    final short[] valueWeights;

    final short[] valueCounts;

    /** The weights of each move's ordering score, the chosen move first. */
    final short[][] moves;

    /** The chance that the side to move wins, as far as the rest of the game shows it. */
    final double target;

    /** The game's positions, newest first, but for those where a four decides the move. */
    static List<Sample> of(PlayedGame played, LinearWeights weights) {
        List<Sample> samples = new ArrayList<>();
        double[] targets = played.targets();
        for (int i = played.lessons().size() - 1; i >= 0; i--) {
            PlayedGame.Lesson lesson = played.lessons().get(i);
            PatternBoard state = Searcher.withLastMoves(played.game().goTo(played.firstPly() + i));
            int[] options = SelfPlay.options(state, new LinearOrdering(state, weights), lesson.chosen());
            if (options.length > 0) {
                samples.add(new Sample(
                        Features.ofPosition(state),
                        Arrays.stream(options)
                                .mapToObj(cell -> Features.ofMove(state, cell))
                                .toList(),
                        targets[i]));
            }
        }
        return samples;
    }

    private Sample(int[] counts, List<int[]> moveWeights, double target) {
        int[] used =
                IntStream.range(0, counts.length).filter(i -> counts[i] != 0).toArray();
        valueWeights = shorts(used);
        valueCounts = shorts(Arrays.stream(used).map(i -> counts[i]).toArray());
        moves = moveWeights.stream().map(Sample::shorts).toArray(short[][]::new);
        this.target = target;
    }

    private static short[] shorts(int[] values) {
        short[] shorts = new short[values.length];
        for (int i = 0; i < values.length; i++) {
            shorts[i] = (short) values[i];
        }
        return shorts;
    }
}
