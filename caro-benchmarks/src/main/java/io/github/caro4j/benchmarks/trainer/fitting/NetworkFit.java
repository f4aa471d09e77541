package io.github.caro4j.benchmarks.trainer.fitting;

import io.github.caro4j.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Trains the network. Each batch holds the examples of one rule, and is split into shards that run in parallel.
 *
 * @param random shuffles the examples and the batches
 */
record NetworkFit(NetworkWeights weights, Random random) {
    private static final int BATCH = 2048;
    private static final int SHARDS = 2;

    /**
     * Runs one pass of the training. Each pass has its own examples. The learning rate falls linearly, and reaches 0 at
     * the end of the last pass.
     */
    void train(List<Example> examples, int pass, int passes) {
        List<List<Example>> batches = batches(examples);
        for (int i = 0; i < batches.size(); i++) {
            double left = 1 - (pass + (double) i / batches.size()) / passes;
            List<Example> batch = batches.get(i);
            weights.step(batch.get(0).rules(), gradients(batch), left);
        }
    }

    /** Returns the mean losses on the examples as a line for the log. The weights do not change. */
    String losses(List<Example> examples) {
        List<Gradient> shards = batches(examples).stream()
                .flatMap(batch -> gradients(batch).stream())
                .toList();
        return String.format(
                Locale.ROOT,
                "value error %.5f (linear %.5f), move loss %.4f, risk loss %.4f",
                shards.stream().mapToDouble(shard -> shard.valueError).sum() / examples.size(),
                shards.stream().mapToDouble(shard -> shard.linearError).sum() / examples.size(),
                shards.stream().mapToDouble(shard -> shard.moveLoss).sum() / examples.size(),
                shards.stream().mapToDouble(shard -> shard.riskLoss).sum() / examples.size());
    }

    private List<List<Example>> batches(List<Example> examples) {
        List<List<Example>> batches = new ArrayList<>();
        for (List<Example> ofRule : examples.stream()
                .collect(Collectors.groupingBy(Example::rules, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            Collections.shuffle(ofRule, random);
            for (int start = 0; start < ofRule.size(); start += BATCH) {
                batches.add(ofRule.subList(start, Math.min(start + BATCH, ofRule.size())));
            }
        }
        Collections.shuffle(batches, random);
        return batches;
    }

    /** Returns the gradient of each shard of the batch. */
    private List<Gradient> gradients(List<Example> batch) {
        RuleSet rules = batch.get(0).rules();
        long[] embeddings = weights.embeddings(rules);
        float[][] ofSides = {weights.ofSide(rules, 0), weights.ofSide(rules, 1)};
        List<Gradient> shards = Stream.generate(Gradient::new).limit(SHARDS).toList();
        IntStream.range(0, SHARDS).parallel().forEach(shard -> {
            for (Example example : batch.subList(batch.size() * shard / SHARDS, batch.size() * (shard + 1) / SHARDS)) {
                shards.get(shard).add(example, ofSides[example.side()], embeddings);
            }
        });
        return shards;
    }
}
