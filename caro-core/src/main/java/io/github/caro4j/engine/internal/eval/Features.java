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
 * The features of the linear model. This class says which weights add up to a position's value and to a move's ordering
 * score. The trainer fits the weights, and {@link LinearWeights} turns them into lookup tables.
 *
 * <p>A side has four shapes on an empty cell, one in each direction. These shapes select eleven weights from a
 * <em>block</em>: one weight for each shape, one for each of the six pairs, and one more for the best pair.
 *
 * <ul>
 *   <li>A position's value is the sum over all empty cells for the side to move, minus the same sum for the opponent,
 *       who has a block of its own. A weight for each side's number of cells of each {@link Kind} is added.
 *   <li>A move's ordering score uses one block for the shapes that the move makes (attack), and one block for the
 *       shapes that it takes from the opponent (defence). It adds a weight for the best attack shape together with the
 *       best defence shape, and a weight for the distance from each of the last two moves.
 * </ul>
 */
public final class Features {
    private static final int PAIRS = Shape.COUNT * (Shape.COUNT + 1) / 2;
    private static final int BLOCK = Shape.COUNT + 2 * PAIRS;
    private static final int MOST_COUNTED = 3;

    // The index at which each group of weights starts.
    static final int MOVER_SHAPES = 0;
    private static final int OPPONENT_SHAPES = MOVER_SHAPES + BLOCK;
    private static final int KINDS = OPPONENT_SHAPES + BLOCK;
    static final int ATTACK_SHAPES = KINDS + 2 * Kind.COUNT * (MOST_COUNTED + 1);
    static final int DEFENCE_SHAPES = ATTACK_SHAPES + BLOCK;
    private static final int BOTH = DEFENCE_SHAPES + BLOCK;
    private static final int NEARNESS = BOTH + Shape.COUNT * Shape.COUNT;
    public static final int COUNT = NEARNESS + 2 * Geometry.NEARNESSES;

    /**
     * A value weight is stored multiplied by this factor. Some weights count hundreds of times in one position, which
     * would multiply the rounding error of a coarser weight.
     */
    public static final int VALUE_PRECISION = 32;

    private Features() {}

    /**
     * Returns the indices of the eleven weights of a cell's shapes. An index is repeated if its weight counts twice.
     */
    static int[] ofShapes(int block, int shapes) {
        int sorted = Combination.sortedShapes(Combination.index(Combination.of(shapes)));
        int[] weights = new int[11];
        for (int i = 0, count = 0; i < 4; i++) {
            int shape = (sorted >>> (4 * i)) & 15;
            weights[count++] = block + shape;
            for (int worse = 0; worse < i; worse++) {
                weights[count++] = block + Shape.COUNT + pairs(shape) + ((sorted >>> (4 * worse)) & 15);
            }
        }
        // The shapes are sorted from worst to best, so the last pair is the best pair.
        weights[10] = weights[9] + PAIRS;
        return weights;
    }

    /**
     * Returns the opponent's weight that matches a weight of the side to move. Both sides share the weights for empty
     * space, so that empty space cancels out on a board of any size. If fewer than five stones can win, a lone stone is
     * already a two, so twos count as empty space too.
     */
    static int ofOpponent(int weight, boolean shortWins) {
        int useful = shortWins ? Shape.CLOSED_THREE : Shape.CLOSED_TWO;
        int pair = (weight - Shape.COUNT) % PAIRS;
        boolean emptySpace = pair < 0 ? weight < useful : pair < pairs(useful);
        return emptySpace ? weight : weight + OPPONENT_SHAPES;
    }

    /** Returns the index of the first pair whose better shape is the given shape, in a triangular table of pairs. */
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

    /** Returns how often each weight counts in the position's value. A count is negative for the opponent's weights. */
    public static int[] ofPosition(PatternBoard board) {
        int[] counts = new int[COUNT];
        int mover = board.side();
        for (int cell = board.nextEmpty(0); cell >= 0; cell = board.nextEmpty(cell + 1)) {
            Arrays.stream(ofShapes(MOVER_SHAPES, board.shapes(mover, cell))).forEach(weight -> counts[weight]++);
            Arrays.stream(ofShapes(MOVER_SHAPES, board.shapes(mover ^ 1, cell)))
                    .forEach(weight -> counts[ofOpponent(weight, board.patterns.hasShortWins())]--);
        }
        for (int kind = Kind.DOUBLE_THREE; kind < Kind.COUNT; kind++) {
            counts[ofKind(true, kind, board.count(mover, kind))]++;
            counts[ofKind(false, kind, board.count(mover ^ 1, kind))]++;
        }
        return counts;
    }

    /** Returns the integer that stands for a logit of 1 in the weight with this index. */
    public static int scaleOf(int weight) {
        return weight < ATTACK_SHAPES ? VALUE_PRECISION * Evaluator.VALUE_SCALE : MoveOrdering.SCALE;
    }

    /** Returns the indices of the weights that add up to the move's ordering score. */
    public static int[] ofMove(PatternBoard board, int cell) {
        IntStream.Builder weights = IntStream.builder();
        int makes = board.shapes(board.side(), cell);
        int takes = board.shapes(board.side() ^ 1, cell);
        Arrays.stream(ofShapes(ATTACK_SHAPES, makes)).forEach(weights);
        Arrays.stream(ofShapes(DEFENCE_SHAPES, takes)).forEach(weights);
        weights.add(ofBoth(Combination.bestShape(makes), Combination.bestShape(takes)));
        for (int ago = 1; ago <= 2; ago++) {
            weights.add(ofNearness(ago, board.geometry.nearness(cell, board.moveAgo(ago))));
        }
        return weights.build().toArray();
    }

    /** Returns the weights from which fitting starts. A better shape is worth more, and no other feature counts. */
    public static int[] firstGuess() {
        int[] weights = new int[COUNT];
        for (int shape = Shape.CLOSED_TWO; shape < Shape.COUNT; shape++) {
            int rank = shape - Shape.OPEN_ONE;
            weights[MOVER_SHAPES + shape] = VALUE_PRECISION * (rank * rank / 3 + 1);
            weights[OPPONENT_SHAPES + shape] = VALUE_PRECISION * (rank * rank / 5 + 1);
            weights[ATTACK_SHAPES + shape] = 16 * rank;
            weights[DEFENCE_SHAPES + shape] = 12 * rank;
        }
        return weights;
    }
}
