package io.github.caro4j.engine.internal.proof;

import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.stream.IntStream;

/** The shortest win by fours: any win first, and then shorter ones until there is none. */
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
     * The win against the most stubborn defence, up to a four that nothing stops. Empty if none, or past the budget.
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

    /** One after which the win takes all the plies that are left. If no other is such a block, the last one is. */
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
