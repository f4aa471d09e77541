package io.github.caro4j.engine.internal.search;

import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.Mixer;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.pattern.Geometry;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.proof.WinningLine;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Iterative deepening. Whatever the budget, its move is legal, takes a win in one, and blocks one if any move can. */
public final class RootSearch {
    private static final int MOST_DEPTH = 80;
    private static final int DEPTHS_AFTER_DECISION = 4;
    private static final int MOST_IDLE_MOVES = 48;
    private static final int FIRST_WINDOW = 40;
    private static final int NODES_TO_COMPLETE_A_LINE = 2_000;

    private final PatternBoard board;
    private final Evaluator evaluator;
    private final Tactics tactics;
    private final MoveStack moves;
    private final Budget budget;
    private final Search search;
    private final long salt;
    private final int noise;

    private int[] bestLine = new int[0];
    private int bestValue;
    private boolean needsValue;

    // The last winning line that was completed, and its completion.
    private int[] wonLine = bestLine;
    private List<Cell> completed = List.of();

    private int topScore;
    private int hopelessMoves;

    /**
     * @param salt differs between rule sets and sizes that share the table, and between seeds
     * @param noise the most by which estimates and ordering scores are off on purpose, which varies the games
     */
    public RootSearch(
            PatternBoard board, Evaluator evaluator, TranspositionTable table, Budget budget, long salt, int noise) {
        this.board = board;
        this.evaluator = evaluator;
        this.budget = budget;
        this.salt = salt;
        this.noise = noise;
        tactics = new Tactics(board);
        moves = tactics.moves;
        search = new Search(tactics, evaluator, table, budget, salt, noise);
        table.beginSearch();
    }

    /**
     * With {@code needsValue} false, an only move is returned without search, and a line is not carried on to its win.
     * The game must not be over.
     */
    public SearchResult run(int mostDepth, boolean needsValue, Consumer<SearchResult> progress) {
        this.needsValue = needsValue;
        int win = tactics.winningCell(board.side());
        if (win >= 0) {
            return report(new SearchResult(List.of(board.cellAt(win)), Values.winIn(1), 1, 0), progress);
        }
        listMoves();
        bestLine = new int[] {moves.cell(0)};
        bestValue = evaluator.value();
        SearchResult found = result(0);
        int decidedFor = 0;
        for (int depth = 1; depth <= Math.min(mostDepth, MOST_DEPTH) && (needsValue || moves.size() > 1); depth++) {
            deepen(depth);
            if (budget.isSpent()) {
                break;
            }
            found = report(result(depth), progress);
            decidedFor = Values.isDecided(bestValue) ? decidedFor + 1 : 0;
            if (decidedFor > DEPTHS_AFTER_DECISION
                    || (!needsValue && decidedFor == 0 && hopelessMoves == moves.size() - 1)) {
                break;
            }
        }
        SearchResult last = result(found.depth());
        return found.depth() > 0 && last.equals(found) ? found : report(last, progress);
    }

    private static SearchResult report(SearchResult result, Consumer<SearchResult> progress) {
        progress.accept(result);
        return result;
    }

    private SearchResult result(int depth) {
        List<Cell> line = needsValue && Values.isDecided(bestValue)
                ? completedLine()
                : Arrays.stream(bestLine).mapToObj(board::cellAt).collect(Collectors.toList());
        return new SearchResult(line, bestValue, depth, budget.nodes());
    }

    private List<Cell> completedLine() {
        if (!Arrays.equals(bestLine, wonLine)) {
            int winner = Values.isWin(bestValue) ? board.side() : board.side() ^ 1;
            completed = new WinningLine(tactics, evaluator)
                    .complete(bestLine, winner, budget.withOwnNodes(NODES_TO_COMPLETE_A_LINE));
            wonLine = bestLine;
        }
        return completed;
    }

    private void listMoves() {
        MovePicker picker = new MovePicker(tactics, evaluator);
        if (tactics.winningCell(board.side() ^ 1) >= 0) {
            tactics.listBlocks();
        }
        if (moves.size() == 0) {
            picker.listCandidates();
            tactics.keepLegal(0);
        }
        if (moves.size() == 0
                || (board.empties() - moves.size() <= MOST_IDLE_MOVES && tactics.winningCell(board.side() ^ 1) < 0)) {
            listIdleMoves(picker);
        }
        picker.score(0);
        for (int i = 0; i < moves.size(); i++) {
            moves.setScore(i, moves.score(i) + Mixer.noise(board.keyAfter(moves.cell(i)) ^ salt, noise));
        }
        moves.sort(0);
        topScore = moves.score(0);
    }

    /** Adds the most central of the legal moves that make nothing. On an empty board, the centre will do. */
    private void listIdleMoves(MovePicker picker) {
        int start = moves.size();
        picker.listEmptyCells(cell -> !board.isCandidate(cell));
        tactics.keepLegal(start);
        Geometry geometry = board.geometry;
        for (int i = start; i < moves.size(); i++) {
            int dx = geometry.x(moves.cell(i)) - geometry.width / 2;
            int dy = geometry.y(moves.cell(i)) - geometry.height / 2;
            moves.setScore(i, -(dx * dx + dy * dy));
        }
        boolean opening = board.empties() == geometry.width * geometry.height;
        int end = Math.min(moves.size(), start + (opening ? 1 : MOST_IDLE_MOVES));
        for (int i = start; i < end; i++) {
            moves.pickBest(i, moves.size());
        }
        moves.truncate(end);
    }

    /** Searches in a narrow window around the last value, and widens it for as long as the value falls outside. */
    private void deepen(int depth) {
        if (Values.isWin(bestValue)) {
            // A win that has been found stands, even if this iteration's pruning would miss it. Only a faster one
            // counts.
            searchRoot(bestValue, Values.INFINITE, depth * Search.PLY);
            return;
        }
        int window = depth < 4 || Values.isDecided(bestValue) ? 2 * Values.INFINITE : FIRST_WINDOW;
        int alpha = Math.max(-Values.INFINITE, bestValue - window);
        int beta = Math.min(Values.INFINITE, bestValue + window);
        while (true) {
            int value = searchRoot(alpha, beta, depth * Search.PLY);
            if (budget.isSpent() || (value > alpha && value < beta)) {
                return;
            }
            window *= 2;
            if (value <= alpha) {
                alpha = Math.max(-Values.INFINITE, value - window);
            } else {
                beta = Math.min(Values.INFINITE, value + window);
            }
        }
    }

    private int searchRoot(int alpha, int beta, int depth) {
        int best = -Values.INFINITE;
        int lost = 0;
        for (int i = 0; i < moves.size() && best < beta; i++) {
            int move = moves.cell(i);
            int floor = Math.max(alpha, best);
            int reduction = Search.reduction(depth, i + 1, Math.max(0, topScore - moves.score(i)), true);
            int value = i == 0
                    ? search.valueOf(move, floor, beta, depth - Search.PLY)
                    : search.valueOfLater(move, floor, beta, depth - Search.PLY, reduction);
            if (budget.isSpent()) {
                return best;
            }
            lost += Values.isLoss(value) ? 1 : 0;
            // A move that is known to lose gives way to any other, even one that fell short of the window.
            if (value > floor || (value > best && i > 0 && Values.isLoss(best) && !Values.isLoss(value))) {
                bestValue =
                        Values.isLoss(value) && i < moves.size() - 1 && !Values.isLoss(bestValue) ? bestValue : value;
                bestLine = IntStream.concat(IntStream.of(move), Arrays.stream(search.lineAfterMove()))
                        .toArray();
                moves.moveToFront(i);
            }
            best = Math.max(best, value);
        }
        if (best > alpha) {
            bestValue = best;
        }
        hopelessMoves = lost;
        return best;
    }
}
