package io.github.caro4j.tuner;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One position of a self-play game, as the weights that bear on it. */
final class Sample {
    /** The weights of the position's value, and how often each counts.  */
    final short[] valueWeights;

    final short[] valueCounts;

    /** The weights of each move's promise, the chosen move first. */
    final short[][] moves;

    final int searchValue;

    /** 1 if the side to move went on to win, 0 if it lost. */
    double result = 0.5;

    Sample(int[] counts, List<int[]> moveWeights, int searchValue) {
        int[] used =
                IntStream.range(0, counts.length).filter(i -> counts[i] != 0).toArray();
        valueWeights = shorts(used);
        valueCounts = shorts(Arrays.stream(used).map(i -> counts[i]).toArray());
        moves = moveWeights.stream().map(Sample::shorts).toArray(short[][]::new);
        this.searchValue = searchValue;
    }

    private static short[] shorts(int[] values) {
        short[] shorts = new short[values.length];
        for (int i = 0; i < values.length; i++) {
            shorts[i] = (short) values[i];
        }
        return shorts;
    }
}
