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
 * Iterative deepening on one thread. Whatever the budget, its best move is legal, takes a win in one, and blocks one if
 * any move can.
 */
public final class RootSearch {
    private static final int MOST_DEPTH = 80;
    private static final int DEPTHS_AFTER_DECISION = 4;
    private static final int NODES_TO_COMPLETE_A_LINE = 2_000;
    private static final int FEW_LOST_MOVES = 3;
    private static final int PLIES_OF_A_QUICK_LOSS = 4;

    /** A move with what is known of it. */
    private static final class Option {
        final int move;

        /** How far its ordering score trails the best. */
        final int gap;

        int value;
        int[] line;

        /** The line carried on to its win, once that has been asked for. */
        @Nullable
        List<Cell> completed;

        long nodes;

        /** Whether the last finished search of this move found that it loses. */
        boolean lost;

        Option(int move, int gap, int value) {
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

    /** The best first. */
    private final List<Option> options = new ArrayList<>();

    private int lostOptions;

    /** The game must not be over. */
    public RootSearch(PatternBoard board, Evaluator evaluator, Budget budget, SharedState shared, Task task) {
        this.board = board;
        this.evaluator = evaluator;
        this.budget = budget;
        this.shared = shared;
        this.task = task;
        tactics = new Tactics(board);
        search = new Search(new Tactics(board, true), evaluator, budget, shared);
    }

    /**
     * Gives the solver for wins by fours a tenth of the budget, and returns whether it proves a win. The search itself
     * prunes fours that look useless, and so it can overlook a long win that the solver finds at once.
     */
    boolean proveWinByFours() {
        Budget tenth = budget.tenth();
        FourSearch fours = new FourSearch(tactics, evaluator, tenth);
        if (task.only() != null) {
            fours.startWith(board.indexOf(task.only()));
        }
        board.legality.spendFrom(tenth);
        int plies = fours.solve(shared.foursPlies() < SharedState.ALL_FOURS ? shared.foursPlies() : Integer.MAX_VALUE);
        board.legality.spendFrom(budget);
        budget.charge(tenth);
        if (plies > 1 && !board.legality.metUndecidedMove()) {
            Option win = new Option(fours.line()[0], 0, Values.winIn(plies));
            win.line = fours.line();
            options.add(win);
        }
        return !options.isEmpty();
    }

    /** Returns the best moves, the best first, and reports them after each iteration. */
    public List<SearchResult> run(Consumer<List<SearchResult>> progress) {
        listOptions();
        int ranked = Math.min(Math.max(1, task.lines()), options.size());
        if (options.get(ranked - 1).value == Values.winIn(1)) {
            return results(ranked, 1);
        }
        List<SearchResult> found = results(1, 0);
        int decidedFor = 0;
        int mostDepth = task.needsValue() || options.size() > 1 ? Math.min(task.mostDepth(), MOST_DEPTH) : 0;
        for (int depth = 1; depth <= mostDepth && decidedFor <= DEPTHS_AFTER_DECISION; depth++) {
            shared.table().makeRoom(budget.nodes());
            int done = 0;
            while (done < ranked && deepen(done, depth)) {
                done++;
            }
            options.subList(0, done).sort((one, other) -> other.value - one.value);
            if (done < ranked) {
                // An unfinished iteration can improve the best move, but it leaves a ranking with values of two depths.
                return ranked == 1 || depth == 1 ? results(Math.max(1, done), depth - 1) : found;
            }
            found = results(ranked, depth);
            progress.accept(found);
            boolean decided = found.stream().allMatch(result -> Values.isDecided(result.value()));
            decidedFor = decided ? decidedFor + 1 : 0;
            boolean onlyMove = !decided && lostOptions == options.size() - 1;
            if ((onlyMove && !task.needsValue())
                    || budget.hasMetTarget((double) options.get(0).nodes / (budget.nodes() + 1))) {
                break;
            }
        }
        return found;
    }

    private void listOptions() {
        Cell only = task.only();
        if (only != null) {
            tactics.moves.add(board.indexOf(only), 0);
        } else {
            RootMoves.list(tactics, evaluator, shared.salt(), shared.noise());
        }
        int proven = options.isEmpty() ? PatternBoard.NO_CELL : options.get(0).move;
        int estimate = evaluator.value();
        int topScore = Short.MIN_VALUE;
        for (int i = 0; i < tactics.moves.size(); i++) {
            int move = tactics.moves.cell(i);
            boolean wins = tactics.isWinning(board.side(), move);
            topScore = wins ? topScore : Math.max(topScore, tactics.moves.score(i));
            if (move != proven) {
                options.add(new Option(move, topScore - tactics.moves.score(i), wins ? Values.winIn(1) : estimate));
            }
        }
        tactics.moves.truncate(0);
    }

    private List<SearchResult> results(int count, int depth) {
        List<SearchResult> results = new ArrayList<>();
        for (Option option : options.subList(0, count)) {
            results.add(new SearchResult(lineOf(option, depth), option.value, depth, budget.nodes()));
        }
        return results;
    }

    private List<Cell> lineOf(Option option, int depth) {
        if (!task.needsValue() || !Values.isDecided(option.value)) {
            return carriedOn(option.line, task.needsValue() ? depth : 0);
        }
        if (option.completed == null) {
            int winner = Values.isWin(option.value) ? board.side() : board.side() ^ 1;
            option.completed = new WinningLine(tactics, evaluator)
                    .complete(option.line, winner, budget.withOwnNodes(NODES_TO_COMPLETE_A_LINE));
        }
        return option.completed;
    }

    /** A move that failed high has no continuation, so this extends the line with moves from the table. */
    private List<Cell> carriedOn(int[] line, int plies) {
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

    /** None if it would end the game or be illegal, as the move of another position with the same key may. */
    private int moveInTable() {
        int move = TranspositionTable.move(shared.table().probe(board.key() ^ shared.salt()));
        boolean playable = board.isEmpty(move)
                && board.legality.isLegal(board.side(), move)
                && !tactics.isWinning(board.side(), move);
        return playable ? move : PatternBoard.NO_CELL;
    }

    /**
     * Brings the best of the options from this rank on to the rank. It searches in an aspiration window around the last
     * value, and widens that for as long as the value falls outside. False if the budget ran out.
     */
    private boolean deepen(int rank, int depth) {
        int last = options.get(rank).value;
        if (last == Values.winIn(1)) {
            return true;
        }
        if (Values.isWin(last)) {
            // A win that has been found stands, even if this iteration's pruning would miss it.
            // Only a faster one counts.
            searchOptions(rank, last, Values.INFINITE, depth * Search.PLY);
            return !budget.isSpent();
        }
        int window = depth < 4 || Values.isDecided(last)
                ? 2 * Values.INFINITE
                : shared.params().of(SearchParam.WINDOW_MARGIN);
        int alpha = Math.max(-Values.INFINITE, last - window);
        int beta = Math.min(Values.INFINITE, last + window);
        while (true) {
            int value = searchOptions(rank, alpha, beta, depth * Search.PLY);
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

    private int searchOptions(int rank, int alpha, int beta, int depth) {
        int best = -Values.INFINITE;
        int lost = 0;
        for (int i = rank; i < options.size() && best < beta; i++) {
            Option option = options.get(i);
            if (i > rank && mayWait(option, depth) && !Values.isLoss(best)) {
                continue;
            }
            int floor = Math.max(alpha, best);
            int reduction = search.depths.reduction(depth, i - rank + 1, option.gap);
            long nodesBefore = budget.nodes();
            int value = i == rank
                    ? search.valueOf(option.move, floor, beta, depth - Search.PLY, false)
                    : search.valueOfLater(option.move, floor, beta, depth - Search.PLY, reduction);
            option.nodes += budget.nodes() - nodesBefore;
            if (budget.isSpent()) {
                avoidKnownLoss(rank, best);
                return best;
            }
            option.lost = Values.isLoss(value);
            lost += option.lost ? 1 : 0;
            // A move that is known to lose gives way to any other, even one that fell short of the window.
            if (value > floor || (i > rank && Values.isLoss(best) && !Values.isLoss(value))) {
                int last = options.get(rank).value;
                // The position is not lost until every move is.
                option.value = Values.isLoss(value) && i < options.size() - 1 && !Values.isLoss(last) ? last : value;
                option.line = search.lineFrom(option.move);
                option.completed = null;
                Collections.rotate(options.subList(rank, i + 1), 1);
            }
            best = Math.max(best, value);
        }
        if (best > alpha) {
            options.get(rank).value = best;
        }
        lostOptions = lost;
        return best;
    }

    /**
     * When the budget runs out, a move that is known to lose gives way to the next move that is not. After many moves
     * have lost, the position is probably lost, so a long defence is kept rather than a move that was never searched.
     */
    private void avoidKnownLoss(int rank, int best) {
        int i = rank;
        while (i < options.size() && options.get(i).lost) {
            i++;
        }
        boolean worthTheRisk = i - rank <= FEW_LOST_MOVES || best <= -Values.winIn(PLIES_OF_A_QUICK_LOSS);
        // The root lists a move that loses in two plies only when every move does.
        if (i > rank && i < options.size() && worthTheRisk && best != -Values.winIn(2)) {
            options.get(i).value = Values.isLoss(options.get(rank).value) ? evaluator.value() : options.get(rank).value;
            Collections.rotate(options.subList(rank, i + 1), 1);
        }
    }

    /**
     * As below the root, an unlikely move waits for a deeper iteration. An open four never does, since the ordering has
     * not learnt positions that are won at once. Nor does any four in an analysis, which may have a small depth.
     */
    private boolean mayWait(Option option, int depth) {
        return option.gap > search.depths.widestGap(depth + Search.PLY, false, 0)
                && board.kind(board.side(), option.move) < (task.needsValue() ? Kind.BARE_FOUR : Kind.TWO_WAY_FOUR);
    }
}
