package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Position;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Symmetry;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.eval.NetworkEvaluator;
import io.github.caro4j.engine.internal.eval.RuleNetwork;
import io.github.caro4j.engine.internal.eval.Windows;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.internal.text.Resources;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** The incremental network on packed words against its plain twin: sums of ints over the cells of a real board. */
@StatisticsReport(onFailureOnly = true)
class NetworkProperties {
    private static final Network NETWORK = Network.read(Resources.bytes("network.bin"));

    @Property(tries = 60, seed = "1")
    void valuesAndScoresAgreeWithThePlainSums(@ForAll Random random) {
        Board start =
                Board.empty(Samples.pick(random, RuleSet.presets()), 15 + random.nextInt(6), 15 + random.nextInt(6));
        MutableBoard real = start.toMutable();
        PatternBoard state = new PatternBoard(start);
        Evaluator network =
                new NetworkEvaluator(state, LinearWeights.FITTED, new RuleNetwork(NETWORK, Network.ruleOf(start)));
        Evaluator linear = new LinearEvaluator(state, LinearWeights.FITTED);
        int steps = random.nextInt(4) == 0 ? 400 : 60;
        for (int step = 1; step <= steps; step++) {
            Cell cell = Samples.pick(random, real.legalMoves());
            if (step % (steps / 6) == 0) {
                assertThat(network.value()).isEqualTo(plainValue(real, linear.value()));
                assertThat(network.score(state.indexOf(cell)) - linear.score(state.indexOf(cell)))
                        .isEqualTo(plainScore(real, cell));
            } else if (state.ply() > 0 && random.nextInt(4) == 0) {
                real.undo();
                state.undo();
            } else if (random.nextInt(15) == 0) {
                real.pass();
                state.pass();
            } else if (!real.wouldWin(real.sideToMove(), cell)) {
                real.play(cell.x(), cell.y());
                state.play(state.indexOf(cell));
            }
        }
    }

    @Property(tries = 2000, seed = "2")
    void aWindowIsItsMirrorImageAndKnowsItsShapes(@ForAll Random random) {
        Board board = Samples.play(Game.from(Samples.start(RuleSet.FREESTYLE, 11, 3, random)), 12, random)
                .board();
        Cell cell = Samples.pick(random, board.cells(Mark.EMPTY));
        PatternBoard state = new PatternBoard(board);
        PatternBoard mirrored = new PatternBoard(board.transform(Symmetry.FLIP_LEFT_RIGHT));
        int window = Windows.of(state, state.indexOf(cell), 0);
        assertThat(Windows.of(mirrored, mirrored.indexOf(new Cell(10 - cell.x(), cell.y())), 0))
                .isEqualTo(window);
        if (Coverage.atLeast(1000, "a stone in sight", window > 0)) {
            int shapes = (state.shapes(0, state.indexOf(cell)) & 15) | (state.shapes(1, state.indexOf(cell)) & 15) << 4;
            assertThat(Windows.shapes(state.patterns, 0, window))
                    .isEqualTo(shapes)
                    .isEqualTo(Windows.shapes(state.patterns, 1, Windows.swapped(window)));
        }
    }

    /** The mover's channels, and then the other side's. */
    private static int[] channels(PatternBoard fresh, Cell cell) {
        int[] channels = new int[2 * Network.CHANNELS];
        for (int direction = 0; direction < 4; direction++) {
            int window = Windows.of(fresh, fresh.indexOf(cell), direction);
            for (int i = 0; i < channels.length && window > 0; i++) {
                int side = i < Network.CHANNELS ? fresh.side() : 1 - fresh.side();
                channels[i] += NETWORK.weight(Network.OF_WINDOWS
                                + (side == 0 ? window : Windows.swapped(window)) * Network.CHANNELS
                                + i % Network.CHANNELS)
                        + NETWORK.weight(Network.OF_SHAPES
                                + Windows.shapes(fresh.patterns, side, window) * Network.CHANNELS
                                + i % Network.CHANNELS);
            }
        }
        return Arrays.stream(channels).map(channel -> Math.max(0, channel)).toArray();
    }

    private static int plainScore(Position position, Cell cell) {
        int[] channels = channels(new PatternBoard(position), cell);
        return IntStream.range(0, channels.length)
                        .map(i -> channels[i] * NETWORK.weight(Network.OF_ORDERING + i))
                        .sum()
                * MoveOrdering.SCALE
                / (Network.CHANNEL_ONE * Network.WEIGHT_ONE);
    }

    private static int plainValue(Position position, int linear) {
        PatternBoard fresh = new PatternBoard(position);
        long[] inputs = new long[Network.INPUTS];
        for (Cell cell : position.cells(Mark.EMPTY)) {
            int[] channels = channels(fresh, cell);
            IntStream.range(0, channels.length).forEach(i -> inputs[i] += channels[i]);
        }
        inputs[Network.INPUTS - 1] = (long) Math.max(-Network.LARGEST_LINEAR, Math.min(Network.LARGEST_LINEAR, linear))
                * Network.INPUT_ONE
                / Evaluator.VALUE_SCALE;
        long correction = 0;
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            long sum = (long) NETWORK.weight(
                            Network.BIASES + (2 * Network.ruleOf(position) + fresh.side()) * Network.HIDDEN + unit)
                    * Network.INPUT_ONE;
            for (int input = 0; input < Network.INPUTS; input++) {
                sum += inputs[input] * NETWORK.weight(Network.OF_INPUTS + unit * Network.INPUTS + input);
            }
            correction += Math.max(0, sum) * NETWORK.weight(Network.OF_HIDDEN + unit);
        }
        long value = linear
                + correction * Evaluator.VALUE_SCALE / Network.INPUT_ONE / Network.WEIGHT_ONE / Network.WEIGHT_ONE;
        return (int) Math.max(-Evaluator.MAX_VALUE, Math.min(Evaluator.MAX_VALUE, value));
    }
}
