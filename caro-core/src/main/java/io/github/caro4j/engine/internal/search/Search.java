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
 * The principal-variation search (PVS) below the root. {@link SearchParam} names its pruning and reduction techniques.
 *
 * <p>Depth is counted in sixteenths of a ply. A forced block uses no depth, an answer to a three uses little, and any
 * other move uses more the lower its ordering score is. A node counts as lost only if none of its moves was pruned, so
 * pruning cannot invent a forced win.
 */
final class Search {

    /** The depth of one whole ply. */
    static final int PLY = 16;

    private static final int DEEPEST = 120;

    private final PatternBoard board;
    private final Tactics tactics;
    private final StaticEvaluation evaluation;
    private final CorrectionHistory corrections;
    private final MoveStack moves;
    private final MoveLists lists;
    private final MoveHistory history;
    final Reductions reductions;
    private final FourSearch fours;
    private final TranspositionTable table;
    private final CurrentlySearching currentlySearching;
    private final SearchParams params;
    private final Budget budget;
    private final long salt;
    private final int foursPlies;

    /**
     * The moves that were deferred because another thread was searching them. Each move has two entries, whose scores
     * hold its depth and its reduction.
     */
    private final MoveStack deferred = new MoveStack();

    /** The principal variation from each ply. The first element of each array is the line's length. */
    private final int[][] lines = new int[DEEPEST + 2][DEEPEST + 3];

    Search(Tactics tactics, Evaluator evaluator, Budget budget, SharedState shared) {
        this.tactics = tactics;
        this.budget = budget;
        table = shared.table();
        currentlySearching = shared.currentlySearching();
        corrections = shared.corrections();
        params = shared.params();
        salt = shared.salt();
        foursPlies = shared.foursPlies();
        board = tactics.board;
        moves = tactics.moves;
        evaluation = new StaticEvaluation(board, evaluator, shared);
        lists = new MoveLists(tactics, new MovePicker(tactics, evaluator));
        history = new MoveHistory(board, moves, params);
        reductions = new Reductions(board, moves, params);
        fours = new FourSearch(tactics, evaluator, budget, null);
    }

    /** Returns the root move that was searched last, followed by its principal variation. */
    int[] lineFrom(int move) {
        int[] line = Arrays.copyOf(lines[1], 1 + lines[1][0]);
        line[0] = move;
        return line;
    }

    /**
     * Returns the value of a legal move for the side that plays it. The value has no meaning once the budget is spent.
     * The transposition table is probed before the move is played, because playing is most of a node's cost.
     */
    int valueOf(int move, int alpha, int beta, int depth) {
        int ply = board.ply() + 1;
        long entry = table.probe(board.keyAfter(move) ^ salt);
        lines[ply][0] = 0;
        if (beta - alpha == 1 && TranspositionTable.allowsCutoff(entry, ply, -alpha, depth, params)) {
            return -TranspositionTable.value(entry, ply);
        }
        if (!budget.allowsNode()) {
            return 0;
        }
        board.play(move);
        evaluation.enter(TranspositionTable.evaluation(entry));
        int left = depth < 0 && isQuiet() ? 0 : depth;
        int value = -search(-beta, -alpha, left, entry);
        if (!budget.isSpent()) {
            int bound = value <= alpha ? LOWER : value < beta ? EXACT : UPPER;
            int reply = lines[ply][0] > 0 ? lines[ply][1] : PatternBoard.NO_CELL;
            table.store(board.key() ^ salt, reply, Values.shifted(-value, ply), left, bound, evaluation.toStore());
        }
        board.undo();
        return value;
    }

    /**
     * Returns the value of a move that is not expected to be best. The move is first searched at a reduced depth with a
     * null window, and is searched again in full only if it beats alpha.
     */
    int valueOfLater(int move, int alpha, int beta, int depth, int reduction) {
        int value = valueOf(move, alpha, alpha + 1, depth - Math.max(0, reduction));
        if (value > alpha && reduction > 0 && depth > 0 && !Values.isWin(value)) {
            value = valueOf(move, alpha, alpha + 1, depth);
        }
        return value > alpha && value < beta ? valueOf(move, alpha, beta, depth) : value;
    }

    /** Returns whether the side to move faces neither a four nor a three. */
    private boolean isQuiet() {
        return board.count(board.side() ^ 1, Kind.TWO_WAY_FOUR) + board.count(board.side() ^ 1, Kind.WIN) == 0;
    }

    /**
     * Returns the value of the current position for the side to move. It decides wins, fours and leaves itself, and
     * passes the other nodes on.
     */
    private int search(int alpha, int beta, int depth, long entry) {
        int ply = board.ply();
        int side = board.side();
        if (tactics.winningCell(side) >= 0) {
            return Values.winIn(ply + 1);
        }
        if (!board.legality.hasLegalMove(side)) {
            return 0;
        }
        if (ply >= DEEPEST) {
            return evaluation.ofPosition();
        }
        if (tactics.winningCell(side ^ 1) >= 0) {
            return searchBlocks(alpha, beta, depth);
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
        if (depth <= (isQuiet() ? 0 : -params.of(SearchParam.THREE_EXTENSION))) {
            int estimate = evaluation.ofPosition();
            return estimate >= beta ? estimate : quiescence(estimate);
        }
        return searchInterior(alpha, beta, depth, entry);
    }

    /**
     * This is the quiescence search. It returns the value of a win by fours without detours if there is one, and
     * otherwise the static evaluation.
     */
    private int quiescence(int estimate) {
        int plies = board.nextFour(board.side(), 0) < 0 ? 0 : fours.searchWithoutDetours(foursPlies);
        return plies > 0 ? Values.winIn(board.ply() + plies) : estimate;
    }

    /** Searches a node in which the side to move must block a four. A single block uses no depth. */
    private int searchBlocks(int alpha, int beta, int depth) {
        int start = moves.size();
        tactics.listDirectBlocks();
        int cost = moves.size() - start > 1 ? params.of(SearchParam.ANSWER_COST) : 0;
        int best = -Values.winIn(board.ply() + 2);
        for (int i = start, direct = moves.size(); best < beta; i++) {
            if (i == direct && Values.isLoss(best)) {
                tactics.listIndirectBlocks(start);
                cost = PLY;
            }
            if (i == moves.size()) {
                break;
            }
            int value = valueOf(moves.cell(i), Math.max(alpha, best), beta, depth - cost);
            if (value > best) {
                best = value;
                extendLine(moves.cell(i));
            }
            if (depth <= -params.of(SearchParam.THREE_EXTENSION) && !Values.isLoss(best)) {
                break;
            }
        }
        moves.truncate(start);
        return best;
    }

    /**
     * Searches a node that is not a leaf. Reverse futility pruning and razoring may decide the node before any move is
     * generated.
     */
    private int searchInterior(int alpha, int beta, int depth, long entry) {
        boolean prunes = beta - alpha == 1 && !Values.isDecided(beta);
        int estimate = evaluation.ofPosition();
        if (prunes && estimate >= beta && estimate >= beta + evaluation.futilityMargin(depth, !isQuiet())) {
            // No search has confirmed the lead over beta, so only a part of it is passed on.
            return beta + 5 * (estimate - beta) / 8;
        }
        int expected = estimate;
        int known = TranspositionTable.value(entry, board.ply());
        if (!Values.isDecided(known) && TranspositionTable.isBound(entry, known > expected ? LOWER : UPPER)) {
            expected = known;
        }
        int tableMove = TranspositionTable.move(entry);
        boolean triedFours = tableMove != PatternBoard.NO_CELL
                || (TranspositionTable.isBound(entry, UPPER) && !Values.isDecided(known));
        expected = triedFours ? expected : quiescence(expected);
        if (Values.isWin(expected)
                || (prunes && expected <= alpha - params.of(SearchParam.RAZOR_MARGIN, SearchParam.RAZOR_STEP, depth))) {
            return expected;
        }
        int left = tableMove == PatternBoard.NO_CELL && depth > 4 * PLY
                ? depth - params.of(SearchParam.NO_TABLE_MOVE_COST)
                : depth;
        int best = searchMoves(alpha, beta, left, tableMove, prunes ? alpha - expected : 0);
        // The result may be only a bound. It then shows an error only if the static evaluation is on the wrong side of
        // that bound.
        if (depth > 0 && (best > estimate ? best > alpha : best < beta)) {
            corrections.learn(board, best - estimate, depth);
        }
        return best;
    }

    /** Searches a node's moves, the best first. Unlikely moves are pruned, unless all the moves so far lose. */
    private int searchMoves(int alpha, int beta, int depth, int tableMove, int deficit) {
        int side = board.side();
        int start = moves.size();
        boolean answering = lists.listBest(tableMove);
        int topScore = history.order(start, tableMove);
        int left = depth - reductions.spreadReduction(start, topScore);
        int mostTried = reductions.mostTried(depth);
        int widestGap = reductions.widestGap(depth, answering, deficit);
        int likely = moves.partition(start, topScore - widestGap);
        int known =
                beta - alpha == 1 && depth > 0 ? cutByTable(start, likely, beta, left, answering) : -Values.INFINITE;
        if (known >= beta) {
            moves.truncate(start);
            return known;
        }
        int firstDeferred = deferred.size();
        boolean complete = false;
        int best = -Values.INFINITE;
        int tried = 0;
        int i = start;
        for (; best < beta && !budget.isSpent(); i++) {
            boolean lost = Values.isLoss(best);
            // The first move loses, so only moves that stop the opponent's fours are kept. This lets an analysis see
            // forced wins sooner.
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
            int after = Math.min(depth - 1, left - reductions.cost(move, answering));
            int floor = Math.max(alpha, best);
            int value = -Values.INFINITE;
            if (tried++ == 0) {
                value = valueOf(move, floor, beta, after);
            } else {
                int less = reductions.reduction(depth, tried, gap);
                if (currentlySearching.tryStart(board.keyAfter(move), depth)) {
                    value = valueOfLater(move, floor, beta, after, less);
                    currentlySearching.finish(board.keyAfter(move), depth);
                } else {
                    deferred.add(move, after);
                    deferred.add(move, less);
                }
            }
            left -= value > floor && depth > 2 * PLY ? params.of(SearchParam.RAISED_COST) : 0;
            best = improved(best, value, alpha, move);
        }
        if (best >= beta && depth > 0 && !budget.isSpent()) {
            history.learn(start, i, depth);
        }
        best = searchDeferred(firstDeferred, alpha, beta, best);
        moves.truncate(start);
        return tried > 0 ? best : answering ? -Values.winIn(board.ply() + 4) : 0;
    }

    /**
     * Searches the deferred moves from the index {@code first} on. Returns the best value, including the best so far.
     */
    private int searchDeferred(int first, int alpha, int beta, int bestSoFar) {
        int best = bestSoFar;
        for (int at = first; at < deferred.size() && best < beta && !budget.isSpent(); at += 2) {
            int move = deferred.cell(at);
            int value = valueOfLater(move, Math.max(alpha, best), beta, deferred.score(at), deferred.score(at + 1));
            best = improved(best, value, alpha, move);
        }
        deferred.truncate(first);
        return best;
    }

    /**
     * Looks for an enhanced transposition cutoff: the table may already know that one of the listed moves reaches beta.
     * Returns that move's value, or minus infinity.
     */
    private int cutByTable(int start, int end, int beta, int depth, boolean answering) {
        int ply = board.ply() + 1;
        for (int i = start; i < end; i++) {
            int move = moves.cell(i);
            long entry = table.probe(board.keyAfter(move) ^ salt);
            int value = -TranspositionTable.value(entry, ply);
            if (entry != 0
                    && value >= beta
                    && TranspositionTable.allowsCutoff(
                            entry, ply, 1 - beta, depth - reductions.cost(move, answering), params)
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

    /** Makes the move, followed by its child's principal variation, the principal variation of the current ply. */
    private void extendLine(int move) {
        int[] line = lines[board.ply()];
        int[] rest = lines[board.ply() + 1];
        line[0] = rest[0] + 1;
        line[1] = move;
        System.arraycopy(rest, 1, line, 2, rest[0]);
    }
}
