package io.github.caro4j.benchmarks.trainer.fitting;

/** Some weights, and the state of their gradient descent (Adam, with weight decay). */
final class Adam {
    /** Keeps a weight that few examples bear on from taking full steps on their word. */
    private static final float DAMPING = 0.01f;

    final float[] weights;

    /** Summed over a batch. A step clears it. */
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
            // The tiny terms keep numbers from fading to where they are slow to reckon with.
            mean[i] += 0.1f * (gradient[i] - mean[i]) + 1e-20f;
            variance[i] += 0.002f * (gradient[i] * gradient[i] - variance[i]) + 1e-20f;
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] = kept * weights[i] - unbiased * mean[i] / ((float) Math.sqrt(variance[i]) + DAMPING);
            gradient[i] = 0;
        }
    }
}
