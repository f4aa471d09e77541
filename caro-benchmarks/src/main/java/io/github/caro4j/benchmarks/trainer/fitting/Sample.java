package io.github.caro4j.benchmarks.trainer.fitting;

import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.engine.internal.eval.Features;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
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

    static List<Sample> of(PlayedGame played) {
        PatternBoard state = new PatternBoard(played.game().history().start());
        return played.study(
                state,
                study -> new Sample(
                        Features.ofPosition(state),
                        Arrays.stream(study.options())
                                .mapToObj(cell -> Features.ofMove(state, cell))
                                .toList(),
                        study.target()));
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
