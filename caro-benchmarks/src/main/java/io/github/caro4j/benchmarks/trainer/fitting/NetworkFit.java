package io.github.caro4j.benchmarks.trainer.fitting;

import io.github.caro4j.RuleSet;
import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Evaluators;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Trains the networks, in batches of one rule each. */
final class NetworkFit {
    private static final int BATCH = 2048;
    private static final int SHARDS = 2;
    private static final double RATE_FROM_NOTHING = 0.015;
    private static final double RATE_OF_REFINING = 0.004;

    /** For this last part of the training the channels stand still, and the heads settle on their rounded values. */
    private static final double SETTLING = 0.03;

    private final Random random = new Random(1);
    private final NetworkWeights weights;
    private final double firstRate;
    private final List<Gradient> shards =
            Stream.generate(Gradient::new).limit(SHARDS).toList();

    /** Starts from random weights. */
    NetworkFit() {
        weights = new NetworkWeights(random);
        firstRate = RATE_FROM_NOTHING;
    }

    /** Refines the networks in these files. */
    NetworkFit(Function<String, byte[]> earlier) {
        weights = new NetworkWeights(earlier);
        firstRate = RATE_OF_REFINING;
    }

    /** One of so many passes, each over its own examples. The rate falls to 0 by the end of the last. */
    void train(List<Example> examples, int pass, int passes) {
        List<List<Example>> batches = batches(examples);
        for (int i = 0; i < batches.size(); i++) {
            double left = 1 - (pass + (double) i / batches.size()) / passes;
            weights.step(learn(batches.get(i)), shards, (float) (firstRate * left), left < SETTLING);
        }
    }

    /** By name. */
    Map<String, byte[]> files() {
        return weights.files();
    }

    /** For the log. */
    String losses(List<Example> examples) {
        shards.forEach(shard -> {
            shard.valueError = 0;
            shard.moveLoss = 0;
            shard.riskLoss = 0;
        });
        batches(examples).forEach(this::learn);
        double linearError = examples.stream()
                .mapToDouble(example ->
                        Math.pow(PlayedGame.sigmoid(example.linear() / Evaluator.VALUE_SCALE) - example.target(), 2))
                .sum();
        return String.format(
                Locale.ROOT,
                "value error %.5f (linear %.5f), move loss %.4f, risk loss %.4f",
                shards.stream().mapToDouble(shard -> shard.valueError).sum() / examples.size(),
                linearError / examples.size(),
                shards.stream().mapToDouble(shard -> shard.moveLoss).sum() / examples.size(),
                shards.stream().mapToDouble(shard -> shard.riskLoss).sum() / examples.size());
    }

    private List<List<Example>> batches(List<Example> examples) {
        List<List<Example>> batches = new ArrayList<>();
        for (List<Example> ofRule : examples.stream()
                .collect(Collectors.groupingBy(Example::rule, TreeMap::new, Collectors.toCollection(ArrayList::new)))
                .values()) {
            Collections.shuffle(ofRule, random);
            for (int start = 0; start < ofRule.size(); start += BATCH) {
                batches.add(ofRule.subList(start, Math.min(start + BATCH, ofRule.size())));
            }
        }
        Collections.shuffle(batches, random);
        return batches;
    }

    /** Leaves the batch's gradient in the shards, and returns its rules. */
    private RuleSet learn(List<Example> batch) {
        RuleSet rules = Evaluators.TRAINED.get(batch.get(0).rule());
        long[] channels = weights.network(rules).channels;
        float[][] heads = {weights.head(rules, 0), weights.head(rules, 1)};
        IntStream.range(0, SHARDS).parallel().forEach(shard -> {
            Gradient gradient = shards.get(shard);
            Arrays.fill(gradient.ofChannels, 0);
            Arrays.stream(gradient.ofHeads).forEach(ofHead -> Arrays.fill(ofHead, 0));
            for (Example example : batch.subList(batch.size() * shard / SHARDS, batch.size() * (shard + 1) / SHARDS)) {
                gradient.add(example, heads[example.side()], channels);
            }
        });
        return rules;
    }
}
