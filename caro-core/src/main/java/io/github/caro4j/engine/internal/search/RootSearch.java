package io.github.caro4j.engine.internal.search;

import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.proof.FourSearch;
import io.github.caro4j.engine.internal.proof.WinningLine;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Searches the root position by iterative deepening, on one thread. However small the budget is, the best move is
 * legal, wins at once if that is possible, and otherwise keeps the opponent from winning at once if that is possible.
 */
public final class RootSearch {
    private static final int MOST_DEPTH = 80;

    /** After a forced result is found, this many more iterations look for a faster win or a longer defence. */
    private static final int DEPTHS_AFTER_DECISION = 4;

    private static final int NODES_TO_COMPLETE_A_LINE = 2_000;
    private static final int FEW_LOST_MOVES = 3;
    private static final int PLIES_OF_A_QUICK_LOSS = 4;

    /** A move of the root position, with what the search knows about it. */
    private static final class RootMove {
        final int move;

        /** How far the move's ordering score is below the best move's. */
        final int gap;

        int value;
        int[] line;

        /** The line extended up to the winning move. It is null until somebody needs it. */
        @Nullable
        List<Cell> completed;

        long nodes;

        /** Whether the last finished search of this move found that it loses. */
        boolean lost;

        RootMove(int move, int gap, int value) {
            this.move = move;
            this.gap = gap;
            this.value = value;
            line = new int[] {move};
        }
    }

    private final PatternBoard board;
    private final Evaluator evaluator;
    private final Tactics tactics;
    private final Budget budget;
    private final SharedState shared;
    private final Task task;
    private final Search search;

    /** The root's moves, the best first. */
    private final List<RootMove> rootMoves = new ArrayList<>();

    private int lostMoves;

    /** Prepares a search of the board's position, in which the game must not be over. */
    public RootSearch(PatternBoard board, Evaluator evaluator, Budget budget, SharedState shared, Task task) {
        this.board = board;
        this.evaluator = evaluator;
        this.budget = budget;
        this.shared = shared;
        this.task = task;
        tactics = new Tactics(board);
        search = new Search(new Tactics(board, /* assumesLocalRules= */ !task.needsValue()), evaluator, budget, shared);
    }

    /**
     * Gives the solver for wins by fours a tenth of the budget, and returns whether it proves a win. The search itself
     * prunes fours that look useless, and so it can overlook a long win that the solver finds at once.
     */
    boolean proveWinByFours() {
        Budget tenth = budget.tenth();
        FourSearch fours = new FourSearch(tactics, evaluator, tenth, task.only());
        board.legality.spendFrom(tenth);
        int plies = fours.solve(shared.foursPlies() < SharedState.ALL_FOURS ? shared.foursPlies() : Integer.MAX_VALUE);
        board.legality.spendFrom(budget);
        budget.charge(tenth);
        if (plies > 1 && !board.legality.metUndecidedMove()) {
            RootMove win = new RootMove(fours.line()[0], 0, Values.winIn(plies));
            win.line = fours.line();
            rootMoves.add(win);
        }
        return !rootMoves.isEmpty();
    }

    /** Returns the best moves, the best first. After each iteration they are also passed to {@code progress}. */
    public List<SearchResult> run(Consumer<List<SearchResult>> progress) {
        listRootMoves();
        int ranked = Math.min(Math.max(1, task.lines()), rootMoves.size());
        if (rootMoves.get(ranked - 1).value == Values.winIn(1)) {
            return results(ranked, 1);
        }
        List<SearchResult> found = results(1, 0);
        int decidedFor = 0;
        int mostDepth = task.needsValue() || rootMoves.size() > 1 ? Math.min(task.mostDepth(), MOST_DEPTH) : 0;
        for (int depth = 1; depth <= mostDepth && decidedFor <= DEPTHS_AFTER_DECISION; depth++) {
            shared.table().makeRoom(budget.nodes());
            int done = 0;
            while (done < ranked && deepen(done, depth)) {
                done++;
            }
            rootMoves.subList(0, done).sort((one, other) -> other.value - one.value);
            if (done < ranked) {
                // An unfinished iteration can still improve the best move. A ranking would mix the values of two
                // depths, so the last complete ranking is used.
                return ranked == 1 || depth == 1 ? results(Math.max(1, done), depth - 1) : found;
            }
            found = results(ranked, depth);
            progress.accept(found);
            // A stream here would make the first search in a new JVM slower, because each lambda must first be linked.
            boolean decided = true;
            for (SearchResult result : found) {
                decided &= Values.isDecided(result.value());
            }
            decidedFor = decided ? decidedFor + 1 : 0;
            boolean onlyMove = !decided && lostMoves == rootMoves.size() - 1;
            if ((onlyMove && !task.needsValue())
                    || budget.hasMetTarget((double) rootMoves.get(0).nodes / (budget.nodes() + 1))) {
                break;
            }
        }
        return found;
    }

    private void listRootMoves() {
        Cell only = task.only();
        if (only != null) {
            tactics.moves.add(board.indexOf(only), 0);
        } else {
            RootMoves.list(tactics, evaluator, shared.salt(), shared.noise());
        }
        int proven = rootMoves.isEmpty() ? PatternBoard.NO_CELL : rootMoves.get(0).move;
        int estimate = evaluator.value();
        int topScore = Short.MIN_VALUE;
        for (int i = 0; i < tactics.moves.size(); i++) {
            int move = tactics.moves.cell(i);
            boolean wins = tactics.isWinning(board.side(), move);
            topScore = wins ? topScore : Math.max(topScore, tactics.moves.score(i));
            if (move != proven) {
                rootMoves.add(new RootMove(move, topScore - tactics.moves.score(i), wins ? Values.winIn(1) : estimate));
            }
        }
        tactics.moves.truncate(0);
    }

    private List<SearchResult> results(int count, int depth) {
        List<SearchResult> results = new ArrayList<>();
        for (RootMove rootMove : rootMoves.subList(0, count)) {
            results.add(new SearchResult(lineOf(rootMove, depth), rootMove.value, depth, budget.nodes()));
        }
        return results;
    }

    private List<Cell> lineOf(RootMove rootMove, int depth) {
        if (!task.needsValue() || !Values.isDecided(rootMove.value)) {
            return extendedFromTable(rootMove.line, task.needsValue() ? depth : 0);
        }
        if (rootMove.completed == null) {
            int winner = Values.isWin(rootMove.value) ? board.side() : board.side() ^ 1;
            rootMove.completed = new WinningLine(board, tactics, evaluator)
                    .complete(rootMove.line, winner, budget.withOwnNodes(NODES_TO_COMPLETE_A_LINE));
        }
        return rootMove.completed;
    }

    /**
     * Returns the line as cells, extended to this many plies with moves from the transposition table. A move that
     * failed high has no line of its own.
     */
    private List<Cell> extendedFromTable(int[] line, int plies) {
        List<Cell> cells = new ArrayList<>();
        for (int ply = 0; ply < Math.max(line.length, plies); ply++) {
            int move = ply < line.length ? line[ply] : moveInTable();
            if (move == PatternBoard.NO_CELL) {
                break;
            }
            cells.add(board.cellAt(move));
            board.play(move);
        }
        board.undoTo(0);
        return cells;
    }

    /**
     * Returns the transposition table's move for the current position. The result is {@code NO_CELL} if that move would
     * end the game, or is illegal, as it can be after a key collision.
     */
    private int moveInTable() {
        int move = TranspositionTable.move(shared.table().probe(board.key() ^ shared.salt()));
        boolean playable = board.isEmpty(move)
                && board.legality.isLegal(board.side(), move)
                && !tactics.isWinning(board.side(), move);
        return playable ? move : PatternBoard.NO_CELL;
    }

    /**
     * Finds the best of the moves from this rank on, and moves it to the rank. The search uses an aspiration window
     * around the previous value, and widens the window while the value falls outside it. Returns false if the budget
     * ran out.
     */
    private boolean deepen(int rank, int depth) {
        int last = rootMoves.get(rank).value;
        if (last == Values.winIn(1)) {
            return true;
        }
        if (Values.isWin(last)) {
            // A win that has been found is kept, even if this iteration's pruning would miss it. Only a faster win
            // replaces it.
            searchRootMoves(rank, last, Values.INFINITE, depth * Search.PLY);
            return !budget.isSpent();
        }
        int window = depth < 4 || Values.isDecided(last)
                ? 2 * Values.INFINITE
                : shared.params().of(SearchParam.WINDOW_MARGIN);
        int alpha = Math.max(-Values.INFINITE, last - window);
        int beta = Math.min(Values.INFINITE, last + window);
        while (true) {
            int value = searchRootMoves(rank, alpha, beta, depth * Search.PLY);
            if (budget.isSpent() || (value > alpha && value < beta)) {
                return !budget.isSpent();
            }
            window = 2 * window + 1;
            if (value <= alpha) {
                alpha = Math.max(-Values.INFINITE, value - window);
            } else {
                beta = Math.min(Values.INFINITE, value + window);
            }
        }
    }

    /** Searches the moves from this rank on in one window, moves the best to the rank, and returns its value. */
    private int searchRootMoves(int rank, int alpha, int beta, int depth) {
        int best = -Values.INFINITE;
        int lost = 0;
        for (int i = rank; i < rootMoves.size() && best < beta; i++) {
            RootMove rootMove = rootMoves.get(i);
            if (i > rank && mayWait(rootMove, depth) && !Values.isLoss(best)) {
                continue;
            }
            int floor = Math.max(alpha, best);
            int reduction = search.reductions.reduction(depth, i - rank + 1, rootMove.gap);
            long nodesBefore = budget.nodes();
            int value = i == rank
                    ? search.valueOf(rootMove.move, floor, beta, depth - Search.PLY)
                    : search.valueOfLater(rootMove.move, floor, beta, depth - Search.PLY, reduction);
            rootMove.nodes += budget.nodes() - nodesBefore;
            if (budget.isSpent()) {
                avoidKnownLoss(rank, best);
                return best;
            }
            rootMove.lost = Values.isLoss(value);
            lost += rootMove.lost ? 1 : 0;
            // A move that is known to lose gives way to any other move, even to one that failed low.
            if (value > floor || (i > rank && Values.isLoss(best) && !Values.isLoss(value))) {
                int last = rootMoves.get(rank).value;
                // The position is not lost until every move is known to lose, so the previous value is kept for now.
                rootMove.value =
                        Values.isLoss(value) && i < rootMoves.size() - 1 && !Values.isLoss(last) ? last : value;
                rootMove.line = search.lineFrom(rootMove.move);
                rootMove.completed = null;
                Collections.rotate(rootMoves.subList(rank, i + 1), 1);
            }
            best = Math.max(best, value);
        }
        if (best > alpha) {
            rootMoves.get(rank).value = best;
        }
        lostMoves = lost;
        return best;
    }

    /**
     * When the budget runs out, a move that is known to lose gives way to the next move that is not. After many moves
     * have lost, the position is probably lost, so a long defence is kept rather than a move that was never searched.
     */
    private void avoidKnownLoss(int rank, int best) {
        int i = rank;
        while (i < rootMoves.size() && rootMoves.get(i).lost) {
            i++;
        }
        boolean worthTheRisk = i - rank <= FEW_LOST_MOVES || best <= -Values.winIn(PLIES_OF_A_QUICK_LOSS);
        // The root lists a move that loses in two plies only when every move does.
        if (i > rank && i < rootMoves.size() && worthTheRisk && best != -Values.winIn(2)) {
            rootMoves.get(i).value =
                    Values.isLoss(rootMoves.get(rank).value) ? evaluator.value() : rootMoves.get(rank).value;
            Collections.rotate(rootMoves.subList(rank, i + 1), 1);
        }
    }

    /**
     * Returns whether a move with a low ordering score can be left for a deeper iteration. An open four is never left,
     * because the ordering was not trained on positions that are won at once. In an analysis no four is left, because
     * its depth may be small.
     */
    private boolean mayWait(RootMove rootMove, int depth) {
        return rootMove.gap > search.reductions.widestGap(depth + Search.PLY, false, 0)
                && board.kind(board.side(), rootMove.move) < (task.needsValue() ? Kind.BARE_FOUR : Kind.TWO_WAY_FOUR);
    }
}
