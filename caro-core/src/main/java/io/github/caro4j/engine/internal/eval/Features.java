package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.Geometry;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Which weights add up to a position's value and to a move's ordering score. The tuner fits them, and
 * {@link LinearWeights} turns them into tables.
 *
 * <p>A cell's four shapes have a weight each, one for each pair, and one for the best two together. A position's value
 * is the sum of these for the side to move, less the sum of a second set for the other side, plus a weight for how many
 * cells of each {@link Kind} each side has. A move's ordering score has a set for what it makes, a set for what it
 * takes from the opponent, a weight for the best of both together, and weights for its nearness to the last two moves.
 */
public final class Features {
    private static final int PAIRS = Shape.COUNT * (Shape.COUNT + 1) / 2;
    private static final int BLOCK = Shape.COUNT + 2 * PAIRS;
    private static final int MOST_COUNTED = 3;

    static final int MOVER = 0;
    static final int WAITER = MOVER + BLOCK;
    private static final int KINDS = WAITER + BLOCK;
    static final int MAKES = KINDS + 2 * Kind.COUNT * (MOST_COUNTED + 1);
    static final int TAKES = MAKES + BLOCK;
    private static final int BOTH = TAKES + BLOCK;
    private static final int NEARNESS = BOTH + Shape.COUNT * Shape.COUNT;
    public static final int COUNT = NEARNESS + 2 * Geometry.NEARNESSES;

    /**
     * Value weights are this much finer than values. Some count hundreds of times, and would multiply a rounding error.
     */
    public static final int FINENESS = 32;

    private Features() {}

    /** The eleven weights of a cell's shapes. A weight stands there as often as it counts. */
    static int[] ofShapes(int block, int shapes) {
        int sorted = Combination.sortedShapes(Combination.index(Combination.of(shapes)));
        int a = sorted & 15;
        int b = (sorted >>> 4) & 15;
        int c = (sorted >>> 8) & 15;
        int d = sorted >>> 12;
        int pairsOfB = blockFor(block, b) + Shape.COUNT + pairs(b);
        int pairsOfC = blockFor(block, c) + Shape.COUNT + pairs(c);
        int pairsOfD = blockFor(block, d) + Shape.COUNT + pairs(d);
        return new int[] {
            blockFor(block, a) + a,
            blockFor(block, b) + b,
            blockFor(block, c) + c,
            blockFor(block, d) + d,
            pairsOfB + a,
            pairsOfC + a,
            pairsOfC + b,
            pairsOfD + a,
            pairsOfD + b,
            pairsOfD + c,
            pairsOfD + PAIRS + c
        };
    }

    /** Both sides share the weights of empty space, so that it cancels out on a board of any size. */
    private static int blockFor(int block, int bestShape) {
        return block == WAITER && bestShape < Shape.CLOSED_TWO ? MOVER : block;
    }

    /** How many pairs of shapes come before those in which this is the better one. */
    private static int pairs(int better) {
        return better * (better + 1) / 2;
    }

    static int ofKind(boolean mover, int kind, int cells) {
        return KINDS + ((mover ? 0 : Kind.COUNT) + kind) * (MOST_COUNTED + 1) + Math.min(cells, MOST_COUNTED);
    }

    static int ofBoth(int bestMade, int bestTaken) {
        return BOTH + bestMade * Shape.COUNT + bestTaken;
    }

    static int ofNearness(int movesAgo, int nearness) {
        return NEARNESS + (movesAgo - 1) * Geometry.NEARNESSES + nearness;
    }

    /** How often each weight counts in the position's value. */
    public static int[] ofPosition(PatternBoard board) {
        int[] counts = new int[COUNT];
        int mover = board.side();
        for (int cell = board.nextEmpty(0); cell >= 0; cell = board.nextEmpty(cell + 1)) {
            Arrays.stream(ofShapes(MOVER, board.shapes(mover, cell))).forEach(weight -> counts[weight]++);
            Arrays.stream(ofShapes(WAITER, board.shapes(mover ^ 1, cell))).forEach(weight -> counts[weight]--);
        }
        for (int kind = Kind.DOUBLE_THREE; kind < Kind.COUNT; kind++) {
            counts[ofKind(true, kind, board.count(mover, kind))]++;
            counts[ofKind(false, kind, board.count(mover ^ 1, kind))]++;
        }
        return counts;
    }

    public static int scaleOf(int weight) {
        return weight < MAKES ? FINENESS * Evaluator.VALUE_SCALE : MoveOrdering.SCALE;
    }

    /** The weights that make up the move's ordering score. */
    public static int[] ofMove(PatternBoard board, int cell) {
        IntStream.Builder weights = IntStream.builder();
        int makes = board.shapes(board.side(), cell);
        int takes = board.shapes(board.side() ^ 1, cell);
        Arrays.stream(ofShapes(MAKES, makes)).forEach(weights);
        Arrays.stream(ofShapes(TAKES, takes)).forEach(weights);
        weights.add(ofBoth(Combination.bestShape(makes), Combination.bestShape(takes)));
        for (int ago = 1; ago <= 2; ago++) {
            weights.add(ofNearness(ago, board.geometry.nearness(cell, board.moveAgo(ago))));
        }
        return weights.build().toArray();
    }

    /** Where tuning starts: each shape is worth more than the one below it, and nothing else counts. */
    public static int[] firstGuess() {
        int[] weights = new int[COUNT];
        for (int shape = Shape.CLOSED_TWO; shape < Shape.COUNT; shape++) {
            int rank = shape - Shape.OPEN_ONE;
            weights[MOVER + shape] = FINENESS * (rank * rank / 3 + 1);
            weights[WAITER + shape] = FINENESS * (rank * rank / 5 + 1);
            weights[MAKES + shape] = 16 * rank;
            weights[TAKES + shape] = 12 * rank;
        }
        return weights;
    }
}
