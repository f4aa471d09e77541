package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.Mark;
import io.github.caro4j.Position;
import io.github.caro4j.RuleSet;
import java.nio.ByteBuffer;

/**
 * The weights of a small network that corrects the linear evaluation. Immutable.
 *
 * <p>For each side, each of an empty cell's four {@link Windows} gives a vector of channels: one for the window itself plus
 * one for the pair of shapes that the rule sees in it. The cell adds the four and drops what is negative. Its channels for
 * both sides correct its ordering score. Their sums over the board and the linear value feed one hidden layer, whose
 * biases depend on the rule and the side to move, and that corrects the value.
 */
public final class Network {
    /** For one side. */
    public static final int CHANNELS = 8;

    public static final int HIDDEN = 16;

    /** The mover's sums, the other side's, and the linear value. */
    public static final int INPUTS = 2 * CHANNELS + 1;

    // Where each part starts among the weights.
    public static final int OF_WINDOWS = 0;
    public static final int OF_SHAPES = OF_WINDOWS + Windows.COUNT * CHANNELS;
    public static final int OF_INPUTS = OF_SHAPES + 256 * CHANNELS;
    public static final int BIASES = OF_INPUTS + HIDDEN * INPUTS;
    public static final int OF_HIDDEN = BIASES + 2 * RuleSet.presets().size() * HIDDEN;
    public static final int OF_ORDERING = OF_HIDDEN + HIDDEN;
    public static final int WEIGHTS = OF_ORDERING + 2 * CHANNELS;

    // What stands for 1: in a channel, in an input, and in any weight after the channels. An input is a sum of
    // channels.
    public static final int CHANNEL_ONE = 64;
    public static final int INPUT_ONE = 1024;
    public static final int WEIGHT_ONE = 1024;

    /** The linear value as an input stops here, where the game is as good as decided. */
    public static final int LARGEST_LINEAR = 4 * Evaluator.VALUE_SCALE;

    private static final int SMALLEST_SIDE = 15;
    private static final int LARGEST_SIDE = 20;

    final short[] weights;

    public Network(short[] weights) {
        this.weights = weights.clone();
    }

    /** The weights are 16 bits each, the high byte first. */
    public static Network read(byte[] bytes) {
        short[] weights = new short[WEIGHTS];
        ByteBuffer.wrap(bytes).asShortBuffer().get(weights);
        return new Network(weights);
    }

    public int weight(int index) {
        return weights[index];
    }

    /**
     * The number of the position's rules among the presets, or -1 for a game unlike those that the network has learnt
     * from.
     */
    public static int ruleOf(Position position) {
        boolean fits = Math.min(position.width(), position.height()) >= SMALLEST_SIDE
                && Math.max(position.width(), position.height()) <= LARGEST_SIDE
                && position.cells(Mark.WALL).isEmpty();
        return fits ? RuleSet.presets().indexOf(position.rules()) : -1;
    }
}
