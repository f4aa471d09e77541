package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.SplittableRandom;

/**
 * Plays as a newcomer does: by the look of the board, with no search, and now and then blind to what the opponent is
 * building in one direction, most often a diagonal.
 */
public final class Novice {
    private static final int[] PERCENT_OVERLOOKED = {15, 20, 40, 40};
    private static final int WHIM = MoveOrdering.SCALE;

    private Novice() {}

    /** Returns the cell that looks best, or -1 where a win, a block or an empty board leaves nothing to overlook. */
    public static int choose(PatternBoard board, MoveOrdering ordering, long salt) {
        Tactics tactics = new Tactics(board);
        if (tactics.winningCell(0) >= 0 || tactics.winningCell(1) >= 0) {
            return -1;
        }
        SplittableRandom random = new SplittableRandom(board.key() ^ salt);
        int seen = 0;
        for (int direction = 0; direction < 4; direction++) {
            seen |= random.nextInt(100) < PERCENT_OVERLOOKED[direction] ? 0 : 15 << (4 * direction);
        }
        MoveStack moves = tactics.moves;
        new MovePicker(tactics, ordering).listCandidates();
        tactics.keepLegal(0);
        for (int i = 0; i < moves.size(); i++) {
            int made = board.shapes(board.side(), moves.cell(i));
            int taken = board.shapes(board.side() ^ 1, moves.cell(i));
            int missed = ordering.ofShapes(made, taken) - ordering.ofShapes(made, asSeen(taken, seen));
            moves.setScore(i, moves.score(i) - missed + random.nextInt(WHIM));
        }
        return moves.size() == 0 ? -1 : moves.pickBest(0, moves.size());
    }

    /** An overlooked line seems to be empty. */
    private static int asSeen(int shapes, int seen) {
        return (shapes & seen) | (Shape.OPEN_ONE * 0x1111 & ~seen);
    }
}
