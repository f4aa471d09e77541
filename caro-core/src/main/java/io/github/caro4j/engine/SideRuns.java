package io.github.caro4j.engine;

import static io.github.caro4j.internal.bits.Marks.EMPTY;
import static io.github.caro4j.internal.bits.Marks.WALL;

import io.github.caro4j.Cell;
import io.github.caro4j.Side;
import io.github.caro4j.internal.bits.Layout;
import io.github.caro4j.internal.bits.Runs;
import io.github.caro4j.internal.bits.WinTable;
import java.util.BitSet;

/**
 * Measures one side's runs on a {@link TrialBoard}, and looks them up in the win rule. This class knows nothing about
 * restrictions.
 *
 * <p>The search's pattern tables are not used here. They see only five cells each way, and exist only for some rules. A
 * run that is measured on the board is right under every rule.
 */
final class SideRuns {
    /** The length of the side's shortest winning run. If no run wins, it is longer than any board. */
    int shortest = 1;

    private final TrialBoard board;
    private final byte[] marks;
    private final Side side;
    private final byte own;
    private final WinTable rule;

    SideRuns(TrialBoard board, Side side) {
        this.board = board;
        this.side = side;
        marks = board.marks;
        own = TrialBoard.markOf(side);
        rule = (WinTable) board.start.rules().winRule();
        // An opponent's stone at an end never helps a run, so only open ends and edges have to be tried.
        while (shortest <= Layout.MAX_SIDE
                && !(wins(shortest, EMPTY, EMPTY) || wins(shortest, EMPTY, WALL) || wins(shortest, WALL, WALL))) {
            shortest++;
        }
    }

    /** Returns whether a run of this length wins when it has these marks at its ends. */
    private boolean wins(int length, int head, int tail) {
        return length >= shortest && rule.wins(own - 1, length, Runs.end(head), Runs.end(tail));
    }

    /** Returns whether a stone on the empty cell makes a winning run in this line. */
    boolean winsAlong(int cell, int step) {
        int before = board.stepsPast(own, cell, -step);
        int after = board.stepsPast(own, cell, step);
        return wins(before + after - 1, marks[cell - before * step], marks[cell + after * step]);
    }

    /**
     * Returns whether a stone on the empty cell makes an open four in this line. It does so if the cell at each end of
     * its run wins even after the opponent has taken the other end. No other reply can stop both wins.
     */
    boolean opensFour(int cell, int step) {
        int before = board.stepsPast(own, cell, -step);
        int after = board.stepsPast(own, cell, step);
        return winsDespiteBlock(before + after - 1, cell - before * step, -step)
                && winsDespiteBlock(before + after - 1, cell + after * step, step);
    }

    private boolean winsDespiteBlock(int length, int end, int outwards) {
        if (marks[end] != EMPTY) {
            return false;
        }
        int added = board.stepsPast(own, end, outwards);
        return wins(length + added, TrialBoard.markOf(side.opponent()), marks[end + added * outwards]);
    }

    /** Returns whether the gain makes an open four with a stone on the other cell, but not without that stone. */
    boolean needs(int gain, int step, int stone) {
        byte before = marks[stone];
        marks[stone] = own;
        boolean openWithStone = opensFour(gain, step);
        marks[stone] = EMPTY;
        boolean needed = openWithStone && !opensFour(gain, step);
        marks[stone] = before;
        return needed;
    }

    /**
     * Finds the cells at which a threat can be. A <i>window</i> is a stretch of the side's stones and empty cells that
     * would win if it were filled. Element n of the result holds the empty cells of all windows that lack exactly n
     * stones, each as {@code 4 * cell + direction}. The work grows with the number of stones, because only windows with
     * a stone are found.
     *
     * <p>A stone of the opponent never adds a window. So the result also holds every candidate after such a stone.
     */
    BitSet[] windows(int mostMissing) {
        BitSet[] gaps = {new BitSet(), new BitSet(), new BitSet(), new BitSet()};
        for (Cell stone : board.stones.get(own - 1)) {
            for (int direction = 0; direction < 4; direction++) {
                addWindows(board.indexOf(stone), direction, mostMissing, gaps);
            }
        }
        return gaps;
    }

    /**
     * Adds the windows in which this stone is the first. A window may start with some empty cells, which {@code before}
     * counts, and {@code inside} counts its empty cells after the first stone. {@code head} and {@code tail} are the
     * cells just outside its two ends.
     */
    private void addWindows(int first, int direction, int mostMissing, BitSet[] gaps) {
        int step = board.step(TrialBoard.DIRECTIONS[direction]);
        int length = 0;
        for (int inside = 0; inside <= mostMissing && marks[first - step] != own; inside++) {
            length += board.stepsPast(own, first + length * step, step);
            int tail = first + length * step;
            int mostBefore = length + mostMissing - inside < shortest ? -1 : mostMissing - inside;
            for (int before = 0, head = first - step; before <= mostBefore; before++, head -= step) {
                // A window that lacks three stones matters only as part of an open four, which needs a free end.
                boolean matters = inside + before < 3 || marks[head] == EMPTY || marks[tail] == EMPTY;
                boolean isWindow = matters && marks[head] != own && wins(length + before, marks[head], marks[tail]);
                for (int cell = head + step; isWindow && cell < tail; cell += step) {
                    gaps[inside + before].set(4 * cell + direction, marks[cell] == EMPTY);
                }
                if (marks[head] != EMPTY) {
                    break;
                }
            }
            if (marks[tail] != EMPTY) {
                return;
            }
        }
    }
}
