package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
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
import io.github.caro4j.Run;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.Head;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.eval.MoveFeatures;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.eval.NetworkEvaluator;
import io.github.caro4j.engine.internal.eval.Windows;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Patterns;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.internal.text.Resources;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The incremental network on packed words against its plain twin: sums of ints over the cells of a real board. */
class NetworkProperties {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    private static final byte[] FILE = Resources.bytes("network.bin");
    private static final List<RuleSet> RULES = Stream.concat(
                    RuleSet.presets().stream(), Stream.of(RuleSet.named("house:5to6-unblocked")))
            .toList();

    private final Evaluators evaluators = Evaluators.shipped(true);

    @Property(tries = 40, seed = "1")
    void valuesAndScoresAgreeWithThePlainSums(@ForAll Random random) {
        Board start =
                Samples.start(Samples.pick(random, RULES), 10 + random.nextInt(11), 15 + random.nextInt(6), random);
        MutableBoard real = start.toMutable();
        PatternBoard state = new PatternBoard(start);
        Evaluator network = evaluators.of(start, state);
        Evaluator linear = new LinearEvaluator(state, LinearWeights.FITTED);
        int steps = random.nextInt(4) == 0 ? 200 : 60;
        for (int step = 1; step <= steps; step++) {
            Cell cell = Samples.pick(random, real.legalMoves());
            if (step % (steps / 4) == 0) {
                int[] hidden = hidden(real, linear.value());
                assertThat(score(network, state.indexOf(cell)))
                        .isCloseTo(plainScore(real, cell, hidden) + plainFeatures(real, state, cell), within(1));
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
    void theLinearEvaluationPlaysWhereTheNetworkHasLearntNothing() {
        assertThat(List.of(
                        Board.empty(Samples.OPEN_FOUR, 15),
                        Board.empty(RuleSet.CARO, 5),
                        Board.empty(RuleSet.CARO.with(Restriction.of("mine", (position, side, x, y) -> x == 0)), 15),
                        Samples.corridor(57)))
                .allMatch(board -> evaluators.of(board, new PatternBoard(board)).getClass() == LinearEvaluator.class);
        assertThat(RULES.stream().map(rules -> Board.empty(rules, 128)))
                .allMatch(board -> evaluators.of(board, new PatternBoard(board)) instanceof NetworkEvaluator);
    }

    private static int score(MoveOrdering ordering, int cell) {
        MoveStack moves = new MoveStack();
        moves.add(cell, 0);
        ordering.score(moves, 0);
        return moves.score(0);
    }

    /** Adds up a weight's shared part and the parts of the rule's traits, straight from the file. */
    private static int weight(RuleSet rules, Side side, int index) {
        ByteBuffer file = Network.afterHeader(FILE);
        int first = file.position() + Network.CHANNELS * Windows.COUNT;
        boolean[] traits = {
            !rules.winRule().wins(Run.of(side, 5, End.OPPONENT, End.OPPONENT)),
            !rules.winRule().wins(Run.of(side, 6, End.OPEN, End.OPEN)),
            rules.equals(RuleSet.RENJU) && side == Side.X,
            rules.equals(RuleSet.RENJU) && side == Side.O
        };
        int weight = file.getShort(first + 2 * index);
        for (int trait = 0; trait < traits.length && index >= Network.BY_RULE; trait++) {
            int at = index + (trait + 1) * (Network.WEIGHTS - Network.BY_RULE);
            weight += traits[trait] ? file.getShort(first + 2 * at) : 0;
        }
        return weight;
    }

    /** Packs the nine cells around a cell in two bits each, with the given side's stones as 1. */
    private static int line(Position position, Side side, Cell cell, int[] step) {
        int line = 0;
        for (int away = 4; away >= -4; away--) {
            int x = cell.x() + away * step[0];
            int y = cell.y() + away * step[1];
            Mark mark =
                    x < 0 || y < 0 || x >= position.width() || y >= position.height() ? Mark.WALL : position.at(x, y);
            line = line << 2 | (mark == Mark.WALL ? 3 : mark == Mark.EMPTY ? 0 : mark == side.mark() ? 1 : 2);
        }
        return line;
    }

    /** The mover's channels, and then the other side's. */
    private int[] channels(Position position, Cell cell) {
        int[] channels = new int[Head.SUMS];
        for (Side side : Side.values()) {
            int first = side == position.sideToMove() ? 0 : Network.CHANNELS;
            for (int[] step : STEPS) {
                int window = Windows.of(line(position, side, cell, step));
                int asItIs = Windows.of(line(position, Side.X, cell, step));
                int shapes = Windows.shapes(Patterns.of(position.rules()), side == Side.X ? 0 : 1, asItIs);
                for (int i = 0; i < Network.CHANNELS && Windows.hasStone(window); i++) {
                    int ofShapes =
                            weight(position.rules(), side, Network.SHAPE_WEIGHTS + shapes * Network.CHANNELS + i);
                    int channel = FILE[Network.header().length + window * Network.CHANNELS + i]
                            + Math.round((float) ofShapes * Network.CHANNEL_ONE / Head.WEIGHT_ONE);
                    channels[first + i] += Math.max(0, Math.min(63, channel)) - Network.BIAS;
                }
            }
        }
        return Arrays.stream(channels).map(channel -> Math.max(0, channel)).toArray();
    }

    private static int plainFeatures(Position position, PatternBoard state, Cell cell) {
        IntUnaryOperator weight =
                feature -> weight(position.rules(), position.sideToMove(), Network.MOVE_WEIGHTS + feature);
        return features(state, cell).map(weight).sum() * MoveOrdering.SCALE / Head.WEIGHT_ONE;
    }

    private static IntStream features(PatternBoard state, Cell cell) {
        int[] features = new int[MoveFeatures.OF_A_MOVE];
        MoveFeatures.list(state, state.indexOf(cell), features);
        return Arrays.stream(features);
    }

    private int[] hidden(Position position, int linear) {
        int[] inputs = new int[Head.INPUTS];
        for (Cell cell : Stream.of(Mark.EMPTY, Mark.X, Mark.O)
                .flatMap(mark -> position.cells(mark).stream())
                .toList()) {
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
                .mapToLong(i ->
                        (long) units[i] * weight(position.rules(), position.sideToMove(), firstWeight + i * stride))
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

    /** Draws a half from the middle outwards, up to a wall or to the stone with which both sides have been seen. */
    private static String visible(int line, int way) {
        StringBuilder half = new StringBuilder();
        for (int away = 1; away <= 4; away++) {
            half.append(".XO#".charAt(line >>> (8 + 2 * way * away) & 3));
            if (half.indexOf("#") >= 0 || (half.indexOf("X") >= 0 && half.indexOf("O") >= 0)) {
                break;
            }
        }
        return half.toString();
    }

    @Example
    void twoLinesShareAWindowExactlyIfTheirMiddleCellsSeeTheSame() {
        Map<List<Object>, Integer> windows = new HashMap<>();
        IntStream.range(0, 1 << 18).filter(line -> (line >>> 8 & 3) != 3).forEach(line -> {
            List<Object> seen = List.of(line >>> 8 & 3, new HashSet<>(List.of(visible(line, -1), visible(line, 1))));
            assertThat(windows.computeIfAbsent(seen, any -> Windows.of(line))).isEqualTo(Windows.of(line));
        });
        assertThat(new HashSet<>(windows.values())).hasSize(Windows.COUNT).hasSameSizeAs(windows.keySet());
    }

    private static List<Integer> features(String game, String move) {
        PatternBoard state = new PatternBoard(Game.parse(game).board());
        return features(state, Cell.parse(move)).sorted().boxed().toList();
    }

    @Example
    void aMoveSeesTheBlockedEndOfAFiveFromTheOtherEndWithEitherColourAndInAnyDirection() {
        List<Integer> blocked = features("caro 21x21 x=e11 o=f11,g11,h11,i11", "k11");
        assertThat(blocked)
                .hasSize(MoveFeatures.OF_A_MOVE)
                .isEqualTo(features("caro 21x21 x=p16,o15,n14,m13 o=q17 first=o", "k11"))
                .isNotEqualTo(features("caro 21x21 x=d11 o=f11,g11,h11,i11", "k11"));
    }

    @Example
    void aFileOfAnotherVersionOrSizeIsRefused() {
        byte[] later = FILE.clone();
        later[4]++;
        PatternBoard board = new PatternBoard(Board.empty(RuleSet.CARO, 15));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Network(later, board))
                .withMessageContaining("starts with [67, 52, 78, 78, 2,");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Network(Arrays.copyOf(FILE, 100), board))
                .withMessageContaining("this file has 100");
    }
}
