package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.End;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Position;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.Head;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.eval.NetworkEvaluator;
import io.github.caro4j.engine.internal.eval.Windows;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.internal.text.Resources;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The incremental network on packed words against its plain twin: sums of ints over the cells of a real board. */
class NetworkProperties {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    private static final Map<String, Integer> WINDOWS = windowsByDrawing();

    private final Evaluators evaluators = Evaluators.shipped(true);
    private final Map<String, ByteBuffer> files = new HashMap<>();

    /** A window is drawn as its two halves, each from the middle outwards and no further than a wall. */
    private static Map<String, Integer> windowsByDrawing() {
        Map<String, Integer> windows = new HashMap<>();
        char[] cells = Windows.cells();
        for (int window = 0; window < cells.length; window++) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < 8; i++) {
                line.append(".XO#".charAt((cells[window] >>> (2 * i)) & 3));
            }
            String before = new StringBuilder(line.substring(0, 4)).reverse().toString();
            windows.put(drawing(before, line.substring(4)), window);
            windows.put(drawing(line.substring(4), before), window);
        }
        return windows;
    }

    private static String drawing(String half, String other) {
        return half.replaceFirst("#.*", "#") + " " + other.replaceFirst("#.*", "#");
    }

    @Property(tries = 40, seed = "1")
    void valuesAndScoresAgreeWithThePlainSums(@ForAll Random random) {
        Board start = Samples.start(
                Samples.pick(random, Evaluators.TRAINED), 10 + random.nextInt(11), 15 + random.nextInt(6), random);
        MutableBoard real = start.toMutable();
        PatternBoard state = new PatternBoard(start);
        Evaluator network = evaluators.of(start, state);
        Evaluator linear = new LinearEvaluator(state, LinearWeights.FITTED);
        int steps = random.nextInt(4) == 0 ? 200 : 60;
        for (int step = 1; step <= steps; step++) {
            Cell cell = Samples.pick(random, real.legalMoves());
            if (step % (steps / 4) == 0) {
                int[] hidden = hidden(real, linear.value());
                assertThat(score(network, state.indexOf(cell)) - score(linear, state.indexOf(cell)))
                        .isCloseTo(plainScore(real, cell, hidden), within(1));
                assertThat(network.value()).isEqualTo(plainValue(real, linear.value(), hidden));
                assertThat((double) network.risk()).isCloseTo(plainRisk(real, hidden), withinPercentage(15));
            } else if (state.ply() > 0 && random.nextInt(4) == 0) {
                real.undo();
                state.undo();
            } else if (random.nextInt(15) == 0) {
                real.pass();
                state.pass();
            } else if (random.nextInt(5) == 0) {
                network.value();
            } else if (!real.wouldWin(real.sideToMove(), cell)) {
                real.play(cell.x(), cell.y());
                state.play(state.indexOf(cell));
            }
        }
    }

    @Example
    void theLinearEvaluationStaysWhereNoNetworkHasWonAMatch() {
        assertThat(List.of(
                        Board.empty(Samples.OPEN_FOUR, 15),
                        Board.empty(RuleSet.CARO, 5),
                        Board.empty(RuleSet.STANDARD.with(Restriction.renjuFouls()), 15),
                        Board.empty(RuleSet.CARO.with(Restriction.of("mine", (position, side, x, y) -> x == 0)), 15),
                        Samples.corridor(52)))
                .allMatch(board -> evaluators.of(board, new PatternBoard(board)).getClass() == LinearEvaluator.class);
        assertThat(RuleSet.presets().stream().map(rules -> Board.empty(rules, 128)))
                .allMatch(board -> evaluators.of(board, new PatternBoard(board)) instanceof NetworkEvaluator);
    }

    private static int score(MoveOrdering ordering, int cell) {
        MoveStack moves = new MoveStack();
        moves.add(cell, 0);
        ordering.score(moves, 0);
        return moves.score(0);
    }

    private ByteBuffer file(Position position, Side side) {
        return files.computeIfAbsent(
                Evaluators.fileName(position.rules(), side),
                name -> ByteBuffer.wrap(Resources.bytes("networks/" + name)).order(ByteOrder.LITTLE_ENDIAN));
    }

    private int weight(Position position, int index) {
        return file(position, position.sideToMove()).getShort(Network.CHANNELS * Windows.COUNT + 2 * index);
    }

    private static String half(Position position, Side side, Cell cell, int dx, int dy) {
        StringBuilder half = new StringBuilder();
        for (int far = 1; far <= 4; far++) {
            int x = cell.x() + far * dx;
            int y = cell.y() + far * dy;
            Mark mark =
                    x < 0 || y < 0 || x >= position.width() || y >= position.height() ? Mark.WALL : position.at(x, y);
            half.append(mark == Mark.WALL ? '#' : mark == Mark.EMPTY ? '.' : mark == side.mark() ? 'X' : 'O');
        }
        return half.toString();
    }

    /** The mover's channels, and then the other side's. */
    private int[] channels(Position position, Cell cell) {
        int[] channels = new int[Head.SUMS];
        for (Side side : Side.values()) {
            int first = side == position.sideToMove() ? 0 : Network.CHANNELS;
            for (int[] step : STEPS) {
                int window = WINDOWS.get(drawing(
                        half(position, side, cell, step[0], step[1]), half(position, side, cell, -step[0], -step[1])));
                ByteBuffer file = file(position, side);
                for (int i = 0; i < Network.CHANNELS; i++) {
                    channels[first + i] += file.get(window * Network.CHANNELS + i) - Network.BIAS;
                }
            }
        }
        return Arrays.stream(channels).map(channel -> Math.max(0, channel)).toArray();
    }

    private int[] hidden(Position position, int linear) {
        int[] inputs = new int[Head.INPUTS];
        for (Cell cell : position.cells(Mark.EMPTY)) {
            int[] channels = channels(position, cell);
            IntStream.range(0, channels.length).forEach(i -> inputs[i] += channels[i]);
        }
        Head.fillScalarInputs(new PatternBoard(position), linear, inputs);
        int[] hidden = new int[Head.HIDDEN + 1];
        for (int unit = 0; unit < Head.HIDDEN; unit++) {
            hidden[unit] =
                    (int) (Math.max(0, sum(position, inputs, Head.HIDDEN_LAYER + unit, Head.HIDDEN)) / Head.WEIGHT_ONE);
        }
        hidden[Head.HIDDEN] = Head.UNIT_ONE;
        return hidden;
    }

    private long sum(Position position, int[] units, int firstWeight, int stride) {
        return IntStream.range(0, units.length)
                .mapToLong(i -> (long) units[i] * weight(position, firstWeight + i * stride))
                .sum();
    }

    private int plainValue(Position position, int linear, int[] hidden) {
        long correction = sum(position, Arrays.copyOf(hidden, Head.HIDDEN), Head.VALUE_LAYER, 1);
        long value = linear + correction * Evaluator.VALUE_SCALE / Head.UNIT_ONE / Head.WEIGHT_ONE;
        return (int) Math.max(-Evaluator.MAX_VALUE, Math.min(Evaluator.MAX_VALUE, value));
    }

    private double plainRisk(Position position, int[] hidden) {
        double doublings = (double) sum(position, hidden, Head.RISK_LAYER, 1) / Head.UNIT_ONE / Head.WEIGHT_ONE;
        return Head.USUAL_RISK * Math.pow(2, Math.max(-3, Math.min(3, doublings)));
    }

    private int plainScore(Position position, Cell cell, int[] hidden) {
        int[] channels = channels(position, cell);
        long score = 0;
        for (int i = 0; i < channels.length; i++) {
            double worth =
                    (double) sum(position, hidden, Head.POLICY_LAYER + i, Head.SUMS) / Head.UNIT_ONE / Head.WEIGHT_ONE;
            score += channels[i] * Math.round(worth * Head.POLICY_ONE);
        }
        return (int) Math.floorDiv(score * MoveOrdering.SCALE, Network.CHANNEL_ONE * Head.POLICY_ONE);
    }

    private static int valueBy(Evaluators source, RuleSet rules) {
        Board board = Game.start(rules, 15).playAll("h8 i9 h9 j8").board();
        return source.of(board, new PatternBoard(board)).value();
    }

    @Example
    void aRuleOfOnesOwnTakesTheNearestNetworkIfItIsAboutFives() {
        List<String> loaded = new ArrayList<>();
        Evaluators noting = new Evaluators(LinearWeights.FITTED, name -> {
            loaded.add(name);
            return Resources.bytes("networks/" + name);
        });
        valueBy(noting, RuleSet.of("four", run -> run.length() >= 4));
        assertThat(loaded).isEmpty();
        valueBy(
                noting,
                RuleSet.of("house", run -> (run.length() == 5 || run.length() == 6) && run.ends(End.OPPONENT) < 2));
        valueBy(noting, RuleSet.CARO_EXACT_EDGE);
        valueBy(noting, RuleSet.OMOK);
        assertThat(loaded).containsExactly("caro.bin", "caro-exact.bin", "standard.bin");
    }
}
