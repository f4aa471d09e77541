package io.github.caro4j.engine.internal.proof;

import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.stream.IntStream;

/** Finds the shortest win by fours. It finds any win first, and then searches for shorter wins until there is none. */
public final class ShortestFours {
    private final Tactics tactics;
    private final PatternBoard board;
    private final FourSearch search;
    private final Budget budget;

    public ShortestFours(Tactics tactics, FourSearch search, Budget budget) {
        this.tactics = tactics;
        this.search = search;
        this.budget = budget;
        board = tactics.board;
    }

    /**
     * Returns the shortest win against the longest defence, up to the four that nothing stops. The result is empty if
     * there is no win, or if the budget runs out.
     */
    public int[] solve(int mostPlies) {
        int shortest = 0;
        for (int plies = search.solve(mostPlies); plies > 0; plies = plies > 1 ? search.solve(plies - 2) : 0) {
            shortest = plies;
        }
        int start = board.ply();
        IntStream.Builder line = IntStream.builder();
        for (int left = shortest; left > 0 && search.solve(left) > 0; left -= 2) {
            int four = search.line()[0];
            line.add(four);
            if (left <= 3) {
                break;
            }
            board.play(four);
            int block = mostStubbornBlock(left - 2);
            line.add(block);
            board.play(block);
        }
        board.undoTo(start);
        return budget.isSpent() ? new int[0] : line.build().toArray();
    }

    /**
     * Returns a block after which the win needs all the plies that are left. At least one block is like that, so the
     * last one needs no test.
     */
    private int mostStubbornBlock(int left) {
        int start = tactics.moves.size();
        tactics.listBlocks();
        int i = start;
        for (boolean quicker = true; quicker && i < tactics.moves.size() - 1; i += quicker ? 1 : 0) {
            board.play(tactics.moves.cell(i));
            quicker = search.solve(left - 2) > 0;
            board.undo();
        }
        int block = tactics.moves.cell(i);
        tactics.moves.truncate(start);
        return block;
    }
}
