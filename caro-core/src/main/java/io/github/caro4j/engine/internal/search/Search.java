package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.Mixer;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.proof.FourSearch;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.Arrays;

/**
 * Principal-variation search below the root.
 *
 * <p>Depth is counted in fractions of a ply: a forced block is free, an answer to a three is cheap, and a move costs more
 * the lower its ordering score. No move is pruned while every move so far has lost, so pruning does not invent forced wins.
 */
final class Search {
    static final int PLY = 16;
    private static final int DEEPEST = 120;

    // The numbers below were fitted together by self-play matches. Depths are in sixteenths of a ply, and each STEP
    // is added to its margin once for every ply of depth that is left.
    private static final int ANSWER_COST = 7;
    private static final int FOUR_COST = 6;

    /** How far past the horizon a side that faces a three is still made to answer it. */
    private static final int LOOK_BEYOND = 52;

    /** A node whose estimate is this far below alpha is given up, unless it wins by fours. */
    private static final int RAZOR_BASE = 150;

    private static final int RAZOR_STEP = 180;

    /** A node whose estimate is this far above beta is taken at its word. */
    private static final int FUTILE_BASE = 8;

    private static final int FUTILE_STEP = 55;

    /** A move is reduced by how far its ordering score trails the best, and by how late it is tried. */
    private static final int GAP_COST = 19;

    private static final int COUNT_COST = 38;

    /** A move whose ordering score trails the best by this much is not searched. */
    private static final int PRUNE_GAP = 92;

    private static final int PRUNE_STEP = 54;
    private static final int HISTORY_WEIGHT = 14;
    private static final int NULL_DEPTH = 86;
    private static final int LEAF_PLIES = 31;

    /** When every candidate loses and no more than this many other cells are left, those are tried too. */
    private static final int FEW_IDLE_CELLS = 32;

    private final PatternBoard board;
    private final Tactics tactics;
    private final Evaluator evaluator;
    private final MoveStack moves;
    private final MovePicker picker;
    private final FourSearch fours;
    private final TranspositionTable table;
    private final Budget budget;
    private final long salt;
    private final int noise;

    /** By side and cell: how well the move has done elsewhere in the tree. */
    private final int[] history;

    /** The best line from each ply, with its length in front. */
    private final int[][] lines = new int[DEEPEST + 2][];

    /**
     * @param salt keeps the table's entries for different games apart, and seeds the noise
     * @param noise the most by which an estimate is off on purpose
     */
    Search(Tactics tactics, Evaluator evaluator, TranspositionTable table, Budget budget, long salt, int noise) {
        this.tactics = tactics;
        this.evaluator = evaluator;
        this.table = table;
        this.budget = budget;
        this.salt = salt;
        this.noise = noise;
        board = tactics.board;
        moves = tactics.moves;
        picker = new MovePicker(tactics, evaluator);
        fours = new FourSearch(tactics, evaluator, budget);
        history = new int[2 * board.geometry.size];
        Arrays.setAll(lines, ply -> new int[DEEPEST + 3 - ply]);
    }

    /** The line that follows the move that was last searched from the root. */
    int[] lineAfterMove() {
        return Arrays.copyOfRange(lines[1], 1, 1 + lines[1][0]);
    }

    /** The value of a legal move for its player. Meaningless once the budget is spent. */
    int valueOf(int move, int alpha, int beta, int depth) {
        board.play(move);
        int value = -search(-beta, -alpha, depth);
        board.undo();
        return value;
    }

    /** Tries a move that is not expected to be best: first at less depth and with no window, and fully if it surprises. */
    int valueOfLater(int move, int alpha, int beta, int depth, int reduction) {
        board.play(move);
        int value = -search(-alpha - 1, -alpha, depth - reduction);
        if (value > alpha && reduction > 0 && depth > 0 && !Values.isWin(value)) {
            value = -search(-alpha - 1, -alpha, depth);
        }
        if (value > alpha && value < beta) {
            value = -search(-beta, -alpha, depth);
        }
        board.undo();
        return value;
    }

    private int search(int alpha, int beta, int depth) {
        int ply = board.ply();
        int side = board.side();
        lines[ply][0] = 0;
        if (!budget.allowsNode()) {
            return 0;
        }
        if (tactics.winningCell(side) >= 0) {
            return Values.winIn(ply + 1);
        }
        if (!board.legality.hasLegalMove(side)) {
            return 0;
        }
        if (ply >= DEEPEST) {
            return estimate(alpha, beta);
        }
        if (tactics.winningCell(side ^ 1) >= 0) {
            return searchBlocks(alpha, beta, depth);
        }
        if (tactics.unstoppableFour(side) >= 0) {
            return Values.winIn(ply + 3);
        }
        if (alpha >= Values.winIn(ply + 3)) {
            return alpha;
        }
        if (beta <= -Values.winIn(ply + 2)) {
            return beta;
        }
        boolean threatened = board.count(side ^ 1, Kind.TWO_WAY_FOUR) > 0;
        int estimate = estimate(alpha, beta);
        if (depth <= (threatened ? -LOOK_BEYOND : 0)) {
            return estimate >= beta ? estimate : withFours(estimate);
        }
        return searchInner(alpha, beta, depth, estimate, threatened);
    }

    private int estimate(int alpha, int beta) {
        return evaluator.valueAround(alpha, beta) + Mixer.noise(board.key() ^ salt, noise);
    }

    private int withFours(int estimate) {
        int plies = winByFours();
        return plies > 0 ? Values.winIn(board.ply() + plies) : estimate;
    }

    private int winByFours() {
        return board.nextFour(board.side(), 0) < 0 ? 0 : fours.glance(LEAF_PLIES);
    }

    private int searchBlocks(int alpha, int beta, int depth) {
        int start = moves.size();
        tactics.listBlocks();
        int end = moves.size();
        int best = -Values.winIn(board.ply() + 2);
        int cost = end - start > 1 ? ANSWER_COST : 0;
        for (int i = start; i < end && best < beta; i++) {
            int value = valueOf(moves.cell(i), Math.max(alpha, best), beta, depth - cost);
            if (value > best) {
                best = value;
                extendLine(moves.cell(i));
            }
            if (depth <= -LOOK_BEYOND && !Values.isLoss(best)) {
                break;
            }
        }
        moves.truncate(start);
        return best;
    }

    private int searchInner(int alpha, int beta, int depth, int estimate, boolean threatened) {
        int ply = board.ply();
        boolean principal = beta - alpha > 1;
        if (!principal
                && !threatened
                && !Values.isDecided(beta)
                && estimate - FUTILE_BASE - FUTILE_STEP * depth / PLY >= beta) {
            return estimate;
        }
        long entry = table.probe(board.key() ^ salt);
        int expected = estimate;
        if (entry != 0) {
            int value = Values.shifted(TranspositionTable.value(entry), -ply);
            int bound = TranspositionTable.bound(entry);
            boolean certain = Values.isWin(value)
                    ? bound != TranspositionTable.UPPER
                    : Values.isLoss(value) && bound != TranspositionTable.LOWER;
            if (!principal
                    && (certain || TranspositionTable.depth(entry) >= depth)
                    && (bound & (value >= beta ? TranspositionTable.LOWER : TranspositionTable.UPPER)) != 0) {
                return value;
            }
            if (!Values.isDecided(value)
                    && (bound & (value > estimate ? TranspositionTable.LOWER : TranspositionTable.UPPER)) != 0) {
                expected = value;
            }
        }

        int plies = entry == 0 ? winByFours() : 0;
        if (plies > 0) {
            return Values.winIn(ply + plies);
        }
        if (!principal && !Values.isDecided(beta)) {
            if (expected + RAZOR_BASE + RAZOR_STEP * Math.max(0, depth) / PLY <= alpha) {
                return expected;
            }
            if (!threatened && depth >= NULL_DEPTH && expected >= beta && holdsAfterPassing(beta, depth)) {
                return beta;
            }
        }
        int hint = TranspositionTable.move(entry);
        return searchMoves(alpha, beta, hint == PatternBoard.NO_CELL && depth > 4 * PLY ? depth - PLY : depth, hint);
    }

    private boolean holdsAfterPassing(int beta, int depth) {
        if (board.moveAgo(1) == PatternBoard.NO_CELL || board.legality.isOpaque()) {
            return false;
        }
        board.pass();
        int value = -search(-beta, 1 - beta, depth * 2 / 3 - 3 * PLY);
        board.undo();
        return value >= beta;
    }

    private int searchMoves(int alpha, int beta, int depth, int hint) {
        int side = board.side();
        int start = moves.size();
        boolean answering = tactics.listAnswersToThree();
        if (answering) {
            picker.score(start);
        } else {
            picker.listCandidates();
        }
        int topScore = order(start, hint);
        int end = moves.size();
        boolean complete = answering;
        int best = -Values.INFINITE;
        int bestMove = PatternBoard.NO_CELL;
        int tried = 0;
        int i = start;
        for (; best < beta && !budget.isSpent(); i++) {
            if (i == end
                    && !complete
                    && Values.isLoss(best)
                    && (tried == 0 || board.empties() - (end - start) <= FEW_IDLE_CELLS)) {
                picker.listEmptyCells(cell -> !board.isCandidate(cell));
                end = moves.size();
                complete = true;
            }
            if (i == end) {
                break;
            }
            int move = moves.pickBest(i, end);
            int gap = Math.max(0, topScore - moves.score(i));
            if (!Values.isLoss(best) && gap > PRUNE_GAP + PRUNE_STEP * depth / PLY) {
                break;
            }
            if (!board.legality.isLegal(side, move)) {
                continue;
            }
            int left = depth - (board.kind(side, move) >= Kind.BARE_FOUR ? FOUR_COST : answering ? ANSWER_COST : PLY);
            int floor = Math.max(alpha, best);
            int value = tried++ == 0
                    ? valueOf(move, floor, beta, left)
                    : valueOfLater(move, floor, beta, left, reduction(depth, tried, gap, beta - alpha > 1));
            if (value > best) {
                best = value;
                if (value > alpha) {
                    bestMove = move;
                    extendLine(move);
                }
            }
        }
        if (tried == 0) {
            best = answering ? -Values.winIn(board.ply() + 4) : 0;
        }
        if (!budget.isSpent()) {
            int bound = best >= beta
                    ? TranspositionTable.LOWER
                    : best > alpha ? TranspositionTable.EXACT : TranspositionTable.UPPER;
            table.store(board.key() ^ salt, bestMove, Values.shifted(best, board.ply()), depth, bound);
            if (best >= beta && depth > 0) {
                learn(start, i, bestMove, depth);
            }
        }
        moves.truncate(start);
        return best;
    }

    /**
     * Adds each move's history to its ordering score and puts the hint first. Returns the best score but for the hint's
     * bonus.
     */
    private int order(int start, int hint) {
        int offset = board.side() * board.geometry.size;
        int top = Short.MIN_VALUE;
        for (int i = start; i < moves.size(); i++) {
            int score = moves.score(i) + ((history[offset + moves.cell(i)] * HISTORY_WEIGHT) >> 10);
            top = Math.max(top, score);
            moves.setScore(i, moves.cell(i) == hint ? Short.MAX_VALUE : score);
        }
        return top;
    }

    static int reduction(int depth, int tried, int gap, boolean principal) {
        int reduction = GAP_COST * gap / 128 + COUNT_COST * log2(tried) * log2(Math.max(1, depth / PLY)) / 8;
        return principal ? reduction * 2 / 3 : reduction;
    }

    private static int log2(int value) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(value);
    }

    private void learn(int start, int end, int bestMove, int depth) {
        int offset = board.side() * board.geometry.size;
        int bonus = Math.min(2048, depth * 12);
        for (int i = start; i < end; i++) {
            int at = offset + moves.cell(i);
            history[at] += (moves.cell(i) == bestMove ? bonus : -bonus) - history[at] * bonus / 8192;
        }
    }

    private void extendLine(int move) {
        int[] line = lines[board.ply()];
        int[] rest = lines[board.ply() + 1];
        line[0] = rest[0] + 1;
        line[1] = move;
        System.arraycopy(rest, 1, line, 2, rest[0]);
    }
}
