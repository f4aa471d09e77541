package io.github.caro4j.benchmarks.trainer.fitting;

import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.engine.internal.eval.Features;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One training position, as the {@link Features} of the linear model.
 *
 * @param valueWeights the indices of the weights that make up the position's value
 * @param valueCounts how often each of those weights counts
 * @param moves for each candidate move, the indices of the weights in its ordering score. The move that the search
 *     chose comes first
 * @param target the winning chance that the value should predict
 */
@SuppressWarnings("ArrayRecordComponent") // Samples are never compared, and there are millions of them.
record Sample(short[] valueWeights, short[] valueCounts, short[][] moves, double target) {
    static List<Sample> of(PlayedGame played) {
        PatternBoard state = new PatternBoard(played.game().history().start());
        return played.examples(state, labels -> {
            int[] counts = Features.ofPosition(state);
            int[] used = IntStream.range(0, counts.length)
                    .filter(i -> counts[i] != 0)
                    .toArray();
            short[][] moves = Arrays.stream(labels.options())
                    .mapToObj(cell -> shorts(Features.ofMove(state, cell)))
                    .toArray(short[][]::new);
            int[] usedCounts = Arrays.stream(used).map(i -> counts[i]).toArray();
            return new Sample(shorts(used), shorts(usedCounts), moves, labels.target());
        });
    }

    private static short[] shorts(int[] values) {
        ShortBuffer shorts = ShortBuffer.allocate(values.length);
        Arrays.stream(values).forEach(value -> shorts.put((short) value));
        return shorts.array();
    }
}
