package io.github.caro4j.benchmarks.trainer.fitting;

/**
 * An array of weights, with the state of the Adam optimizer that trains them. It uses decoupled weight decay (AdamW).
 */
final class Adam {
    /**
     * This epsilon is much larger than usual. It keeps a weight that appears in few examples from taking full steps.
     */
    private static final float EPSILON = 0.01f;

    final float[] weights;

    /** The gradient, summed over a batch. {@link #step} resets it to 0. */
    final float[] gradient;

    private final float[] mean;
    private final float[] variance;
    private final float decay;
    private int steps;

    Adam(int size, float decay) {
        weights = new float[size];
        gradient = new float[size];
        mean = new float[size];
        variance = new float[size];
        this.decay = decay;
    }

    void step(float rate) {
        float unbiased = (float) (rate * Math.sqrt(1 - Math.pow(0.998, ++steps)));
        float kept = 1 - rate * decay;
        for (int i = 0; i < weights.length; i++) {
            // The tiny terms keep the averages from decaying to subnormal floats, with which arithmetic is slow.
            mean[i] += 0.1f * (gradient[i] - mean[i]) + 1e-20f;
            variance[i] += 0.002f * (gradient[i] * gradient[i] - variance[i]) + 1e-20f;
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] = kept * weights[i] - unbiased * mean[i] / ((float) Math.sqrt(variance[i]) + EPSILON);
            gradient[i] = 0;
        }
    }
}
