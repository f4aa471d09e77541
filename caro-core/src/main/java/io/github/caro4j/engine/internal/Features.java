package io.github.caro4j.engine.internal;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Which weights add up to a position's value and to a move's promise. The tuner fits them, and {@link Model} turns them
 * into tables.
 *
 * <p>A cell's four shapes have a weight each, one for each pair, and one for the best two together. A position's value is
 * the sum of these for the side to move, less the sum of a second set for the other side, plus a weight for how many
 * cells of each {@link Kind} each side has. A move's promise has a set for what it makes, a set for what it takes from
 * the opponent, a weight for the best of both together, and weights for its nearness to the last two moves.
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

    /** The value at which the odds of winning are e to 1. */
    public static final int VALUE_SCALE = 200;

    /** Value weights are this much finer than values. Some count hundreds of times, and would multiply a rounding error. */
    static final int FINENESS = 32;

    /** The lead in promise at which a move is e times as likely to be best. */
    public static final int PROMISE_SCALE = 64;

    private Features() {}

    /** Each weight's index goes to the consumer as often as it counts. */
    static void ofShapes(int block, int shapes, IntConsumer weights) {
        int[] sorted = sorted(shapes);
        for (int i = 0; i < 4; i++) {
            weights.accept(blockFor(block, sorted[i]) + sorted[i]);
            for (int j = 0; j < i; j++) {
                weights.accept(blockFor(block, sorted[i]) + Shape.COUNT + pair(sorted[i], sorted[j]));
            }
        }
        weights.accept(blockFor(block, sorted[3]) + Shape.COUNT + PAIRS + pair(sorted[3], sorted[2]));
    }

    /** Both sides share the weights of empty space, so that it cancels out on a board of any size. */
    private static int blockFor(int block, int bestShape) {
        return block == WAITER && bestShape < Shape.CLOSED_TWO ? MOVER : block;
    }

    static int[] sorted(int shapes) {
        int[] sorted = new int[4];
        Arrays.setAll(sorted, direction -> Shape.inDirection(shapes, direction));
        Arrays.sort(sorted);
        return sorted;
    }

    private static int pair(int better, int worse) {
        return better * (better + 1) / 2 + worse;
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
            ofShapes(MOVER, board.shapes(mover, cell), weight -> counts[weight]++);
            ofShapes(WAITER, board.shapes(mover ^ 1, cell), weight -> counts[weight]--);
        }
        for (int kind = Kind.DOUBLE_THREE; kind < Kind.COUNT; kind++) {
            counts[ofKind(true, kind, board.count(mover, kind))]++;
            counts[ofKind(false, kind, board.count(mover ^ 1, kind))]++;
        }
        return counts;
    }

    public static int scaleOf(int weight) {
        return weight < MAKES ? FINENESS * VALUE_SCALE : PROMISE_SCALE;
    }

    /** The moves among which the search would choose by promise; none if a four decides the matter. */
    public static int[] options(PatternBoard board) {
        Tactics tactics = new Tactics(board);
        boolean forced = tactics.winningCell(0) >= 0
                || tactics.winningCell(1) >= 0
                || tactics.unstoppableFour(board.side()) >= 0;
        if (!forced && !tactics.listAnswersToThree()) {
            new MovePicker(tactics).listLively();
        }
        return IntStream.range(0, tactics.moves.size()).map(tactics.moves::cell).toArray();
    }

    /** The weights that make up the move's promise. */
    public static int[] ofMove(PatternBoard board, int cell) {
        IntStream.Builder weights = IntStream.builder();
        int makes = board.shapes(board.side(), cell);
        int takes = board.shapes(board.side() ^ 1, cell);
        ofShapes(MAKES, makes, weights);
        ofShapes(TAKES, takes, weights);
        weights.add(ofBoth(sorted(makes)[3], sorted(takes)[3]));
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
