package io.github.caro4j.engine.internal.search;

import static io.github.caro4j.engine.internal.search.TranspositionTable.EXACT;
import static io.github.caro4j.engine.internal.search.TranspositionTable.LOWER;
import static io.github.caro4j.engine.internal.search.TranspositionTable.UPPER;

import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.proof.FourSearch;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.Arrays;

/**
 * Principal-variation search below the root. {@link SearchParam} names its techniques.
 *
 * <p>Depth is counted in fractions of a ply: a forced block is free, an answer to a three is cheap, and a move costs
 * more the lower its ordering score. A node counts as lost only when no defence has been pruned, so pruning does not
 * invent forced wins.
 */
final class Search {
    static final int PLY = 16;
    private static final int DEEPEST = 120;

    private final PatternBoard board;
    private final Tactics tactics;
    private final Estimates estimates;
    private final MoveStack moves;
    private final MoveLists lists;
    private final MoveHistory history;
    final Depths depths;
    private final FourSearch fours;
    private final TranspositionTable table;
    private final CurrentlySearching currentlySearching;
    private final SearchParams params;
    private final Budget budget;
    private final long salt;
    private final int foursPlies;

    /** Moves that another thread was searching, each twice: with its depth, and with its reduction. */
    private final MoveStack putOff = new MoveStack();

    /** The best line from each ply, with its length in front. */
    private final int[][] lines = new int[DEEPEST + 2][];

    Search(Tactics tactics, Evaluator evaluator, Budget budget, SharedState shared) {
        this.tactics = tactics;
        this.budget = budget;
        table = shared.table();
        currentlySearching = shared.currentlySearching();
        params = shared.params();
        salt = shared.salt();
        foursPlies = shared.foursPlies();
        board = tactics.board;
        moves = tactics.moves;
        estimates = new Estimates(board, evaluator, shared);
        lists = new MoveLists(tactics, new MovePicker(tactics, evaluator));
        history = new MoveHistory(board, moves, params);
        depths = new Depths(board, moves, params);
        fours = new FourSearch(tactics, evaluator, budget);
        Arrays.setAll(lines, ply -> new int[DEEPEST + 3 - ply]);
    }

    /** The move that was last searched from the root, and the line that follows it. */
    int[] lineFrom(int move) {
        int[] line = Arrays.copyOf(lines[1], 1 + lines[1][0]);
        line[0] = move;
        return line;
    }

    /**
     * The value of a legal move for its player. Meaningless once the budget is spent. The table is asked before the
     * move is played, since playing is most of the cost of a node.
     *
     * @param refuted whether the opponent is expected to have a reply that cuts
     */
    int valueOf(int move, int alpha, int beta, int depth, boolean refuted) {
        int ply = board.ply() + 1;
        long entry = table.probe(board.keyAfter(move) ^ salt);
        lines[ply][0] = 0;
        if (beta - alpha == 1 && TranspositionTable.settles(entry, ply, -alpha, depth, params)) {
            return -TranspositionTable.value(entry, ply);
        }
        if (!budget.allowsNode()) {
            return 0;
        }
        board.play(move);
        int left = depth < 0 && isQuiet() ? 0 : depth;
        int value = -search(-beta, -alpha, left, entry, refuted);
        if (!budget.isSpent()) {
            int bound = value <= alpha ? LOWER : value < beta ? EXACT : UPPER;
            int reply = lines[ply][0] > 0 ? lines[ply][1] : PatternBoard.NO_CELL;
            table.store(board.key() ^ salt, reply, Values.shifted(-value, ply), left, bound);
        }
        board.undo();
        return value;
    }

    /**
     * Tries a move that is not expected to be best: first at less depth and with no window, and fully if it surprises.
     */
    int valueOfLater(int move, int alpha, int beta, int depth, int reduction) {
        int value = valueOf(move, alpha, alpha + 1, depth - Math.max(0, reduction), true);
        if (value > alpha && reduction > 0 && depth > 0 && !Values.isWin(value)) {
            value = valueOf(move, alpha, alpha + 1, depth, false);
        }
        return value > alpha && value < beta ? valueOf(move, alpha, beta, depth, false) : value;
    }

    /** Whether the side to move faces neither a four nor a three. */
    private boolean isQuiet() {
        return board.count(board.side() ^ 1, Kind.TWO_WAY_FOUR) + board.count(board.side() ^ 1, Kind.WIN) == 0;
    }

    private int search(int alpha, int beta, int depth, long entry, boolean cut) {
        int ply = board.ply();
        int side = board.side();
        if (tactics.winningCell(side) >= 0) {
            return Values.winIn(ply + 1);
        }
        if (!board.legality.hasLegalMove(side)) {
            return 0;
        }
        if (ply >= DEEPEST) {
            return estimates.ofPosition();
        }
        if (tactics.winningCell(side ^ 1) >= 0) {
            return searchBlocks(alpha, beta, depth, cut);
        }
        if (board.legality.isOpaque() && !tactics.hasSafeMove()) {
            return -Values.winIn(ply + 2);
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
        if (depth <= (isQuiet() ? 0 : -params.of(SearchParam.LOOK_BEYOND))) {
            int estimate = estimates.ofPosition();
            return estimate >= beta ? estimate : withFours(estimate);
        }
        return searchInner(alpha, beta, depth, entry, cut);
    }

    /** The quiescence search: a win by fours if there is a plain one, and otherwise the estimate. */
    private int withFours(int estimate) {
        int plies = board.nextFour(board.side(), 0) < 0 ? 0 : fours.searchWithoutDetours(foursPlies);
        return plies > 0 ? Values.winIn(board.ply() + plies) : estimate;
    }

    private int searchBlocks(int alpha, int beta, int depth, boolean cut) {
        int start = moves.size();
        tactics.listDirectBlocks();
        int cost = moves.size() - start > 1 ? params.of(SearchParam.ANSWER_COST) : 0;
        int best = searchListedBlocks(start, -Values.winIn(board.ply() + 2), alpha, beta, depth - cost, depth, cut);
        if (Values.isLoss(best) && best < beta) {
            int middle = moves.size();
            tactics.listIndirectBlocks(start);
            best = searchListedBlocks(middle, best, alpha, beta, depth - Search.PLY, depth, cut);
        }
        moves.truncate(start);
        return best;
    }

    private int searchListedBlocks(int start, int bestSoFar, int alpha, int beta, int left, int depth, boolean cut) {
        int best = bestSoFar;
        for (int i = start; i < moves.size() && best < beta; i++) {
            int value = valueOf(moves.cell(i), Math.max(alpha, best), beta, left, !cut && beta - alpha == 1);
            if (value > best) {
                best = value;
                extendLine(moves.cell(i));
            }
            if (depth <= -params.of(SearchParam.LOOK_BEYOND) && !Values.isLoss(best)) {
                break;
            }
        }
        return best;
    }

    /** Futility and razoring may settle a node before any move is listed. */
    private int searchInner(int alpha, int beta, int depth, long entry, boolean cut) {
        boolean prunes = beta - alpha == 1 && !Values.isDecided(beta);
        int estimate = estimates.ofPosition();
        if (prunes && estimate >= beta && estimate >= beta + estimates.futilityMargin(depth, !isQuiet())) {
            return (estimate + beta) / 2;
        }
        boolean improving = estimates.improves(estimate);
        int expected = estimate;
        int known = TranspositionTable.value(entry, board.ply());
        if (!Values.isDecided(known) && TranspositionTable.isBound(entry, known > expected ? LOWER : UPPER)) {
            expected = known;
        }
        int hint = TranspositionTable.move(entry);
        boolean triedFours =
                hint != PatternBoard.NO_CELL || (TranspositionTable.isBound(entry, UPPER) && !Values.isDecided(known));
        expected = triedFours ? expected : withFours(expected);
        if (Values.isWin(expected)
                || (prunes && expected <= alpha - params.of(SearchParam.RAZOR_MARGIN, SearchParam.RAZOR_STEP, depth))) {
            return expected;
        }
        int left =
                hint == PatternBoard.NO_CELL && depth > 4 * PLY ? depth - params.of(SearchParam.UNKNOWN_COST) : depth;
        int reduction = depths.reductionOfNode(cut, improving, alpha - expected);
        int best = searchMoves(alpha, beta, left, hint, reduction, prunes ? alpha - expected : 0, cut);
        // A bound shows an error only if the estimate lies on its wrong side.
        if (depth > 0 && (best > estimate ? best > alpha : best < beta)) {
            estimates.learn(best - estimate, depth);
        }
        // The shallower the search, the less of its lead over beta is believed.
        boolean leads = prunes && depth > 0 && best > beta && !Values.isDecided(best);
        return leads ? (best * depth + beta * PLY) / (depth + PLY) : best;
    }

    private int searchMoves(int alpha, int beta, int depth, int hint, int reduction, int deficit, boolean cut) {
        int side = board.side();
        int start = moves.size();
        boolean answering = lists.listBest(hint);
        int topScore = history.order(start, hint);
        int left = depth - depths.costOfDoubt(start, topScore);
        int mostTried = depths.mostTried(depth);
        int widestGap = depths.widestGap(depth, answering, deficit);
        int likely = moves.partition(start, topScore - widestGap);
        int known =
                beta - alpha == 1 && depth > 0 ? cutByTable(start, likely, beta, left, answering) : -Values.INFINITE;
        if (known >= beta) {
            moves.truncate(start);
            return known;
        }
        int firstPutOff = putOff.size();
        boolean complete = false;
        int best = -Values.INFINITE;
        int tried = 0;
        int i = start;
        for (; best < beta && !budget.isSpent(); i++) {
            boolean lost = Values.isLoss(best);
            // Keeping only the defences wins no more games, but an analysis sees forced wins sooner.
            if (lost && tried == 1 && !answering) {
                fours.keepDefences(i, foursPlies);
                likely = moves.partition(i, topScore - widestGap);
            }
            boolean wantsMore = lost || (widestGap > MoveLists.WIDEST_GAP && i == likely && tried < mostTried);
            if (i == moves.size() && !complete && wantsMore) {
                lists.listRest(start, tried == 0);
                if (lost && tried > 0 && !answering) {
                    fours.keepDefences(i, foursPlies);
                }
                history.order(i, PatternBoard.NO_CELL);
                likely = moves.partition(i, topScore - widestGap);
                complete = true;
            }
            if (i == moves.size() || (!lost && (i >= likely || tried >= mostTried))) {
                break;
            }
            int move = moves.pickBest(i, i < likely ? likely : moves.size());
            int gap = Math.max(0, topScore - moves.score(i));
            if (!board.legality.isLegal(side, move)) {
                continue;
            }
            int after = Math.min(depth - 1, left - depths.cost(move, answering));
            int floor = Math.max(alpha, best);
            int value = -Values.INFINITE;
            if (tried++ == 0) {
                value = valueOf(move, floor, beta, after, !cut && beta - alpha == 1);
            } else {
                int less = reduction + depths.reduction(depth, tried, gap);
                if (currentlySearching.tryStart(board.keyAfter(move), depth)) {
                    value = valueOfLater(move, floor, beta, after, less);
                    currentlySearching.finish(board.keyAfter(move), depth);
                } else {
                    putOff.add(move, after);
                    putOff.add(move, less);
                }
            }
            best = improved(best, value, alpha, move);
        }
        if (best >= beta && depth > 0 && !budget.isSpent()) {
            history.learn(start, i, depth);
        }
        best = searchPutOff(firstPutOff, alpha, beta, best);
        moves.truncate(start);
        return tried > 0 ? best : answering ? -Values.winIn(board.ply() + 4) : 0;
    }

    /** Comes back to the moves that another thread was searching. Returns the best value, which was this so far. */
    private int searchPutOff(int first, int alpha, int beta, int bestSoFar) {
        int best = bestSoFar;
        for (int at = first; at < putOff.size() && best < beta && !budget.isSpent(); at += 2) {
            int move = putOff.cell(at);
            int value = valueOfLater(move, Math.max(alpha, best), beta, putOff.score(at), putOff.score(at + 1));
            best = improved(best, value, alpha, move);
        }
        putOff.truncate(first);
        return best;
    }

    /** Enhanced transposition cutoffs: the table may know already that one of the listed moves cuts. */
    private int cutByTable(int start, int end, int beta, int depth, boolean answering) {
        int ply = board.ply() + 1;
        for (int i = start; i < end; i++) {
            int move = moves.cell(i);
            long entry = table.probe(board.keyAfter(move) ^ salt);
            int value = -TranspositionTable.value(entry, ply);
            if (entry != 0
                    && value >= beta
                    && TranspositionTable.settles(entry, ply, 1 - beta, depth - depths.cost(move, answering), params)
                    && board.legality.isLegal(board.side(), move)) {
                lines[ply][0] = 0;
                extendLine(move);
                return value;
            }
        }
        return -Values.INFINITE;
    }

    private int improved(int best, int value, int alpha, int move) {
        if (value > best && value > alpha) {
            extendLine(move);
        }
        return Math.max(best, value);
    }

    private void extendLine(int move) {
        int[] line = lines[board.ply()];
        int[] rest = lines[board.ply() + 1];
        line[0] = rest[0] + 1;
        line[1] = move;
        System.arraycopy(rest, 1, line, 2, rest[0]);
    }
}
