package io.github.caro4j.engine.internal.tactics;

import io.github.caro4j.engine.internal.pattern.Geometry;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.Legality;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.RunTable;
import io.github.caro4j.engine.internal.pattern.Shape;
import java.util.function.IntPredicate;

/**
 * Answers questions about wins, blocks and open fours exactly, under any rule. The shape tables only say where to look,
 * and this class measures the runs on the board where the tables may be wrong.
 *
 * <p>Methods whose names begin with {@code list} push their cells on {@link #moves}, with the score 0. The side that is
 * not to move is called the waiting side.
 */
public final class Tactics {
    private static final int NEAR = 4;

    public final PatternBoard board;
    public final MoveStack moves = new MoveStack();

    private final byte[] marks;
    private final int[] steps;
    private final Legality legality;

    /** This is a field so that listing blocks allocates nothing. */
    private final IntPredicate isSafe = this::isSafe;

    /**
     * Whether an opaque restriction is assumed to look no further than {@link #NEAR} steps from a cell. A search for a
     * move assumes this on all but nearly full boards, so that its speed does not depend on the board's size. An
     * analysis and the solvers do not, because they would report wins that a distant move stops.
     */
    private final boolean assumesLocalRules;

    public Tactics(PatternBoard board) {
        this(board, false);
    }

    public Tactics(PatternBoard board, boolean assumesLocalRules) {
        this.assumesLocalRules = assumesLocalRules;
        this.board = board;
        marks = board.marks;
        steps = board.geometry.steps;
        legality = board.legality;
    }

    /** Steps away from the cell, over the side's stones, and returns the first cell that holds none of them. */
    int pastRun(int side, int cell, int step) {
        int past = cell + step;
        while (marks[past] == side + 1) {
            past += step;
        }
        return past;
    }

    /** Returns whether a stone of the side on the cell would make a winning run in the line of this step. */
    boolean winsAlong(int side, int cell, int step) {
        int head = pastRun(side, cell, -step);
        int tail = pastRun(side, cell, step);
        return board.patterns.runs(side).wins((tail - head) / step - 1, marks[head], marks[tail]);
    }

    private boolean winsIn(int side, int cell, int direction) {
        return Shape.inDirection(board.shapes(side, cell), direction) == Shape.WIN
                && (board.patterns.isExact(side) || winsAlong(side, cell, steps[direction]));
    }

    /** Returns whether the side may play the empty cell, and would win by it. */
    public boolean isWinning(int side, int cell) {
        return board.kind(side, cell) == Kind.WIN
                && (winsIn(side, cell, 0) || winsIn(side, cell, 1) || winsIn(side, cell, 2) || winsIn(side, cell, 3))
                && legality.isLegal(side, cell);
    }

    /** Returns a cell on which the side would win at once, or -1. */
    public int winningCell(int side) {
        int cell = board.count(side, Kind.WIN) == 0 ? -1 : board.nextFour(side, 0);
        while (cell >= 0 && !isWinning(side, cell)) {
            cell = board.nextFour(side, cell + 1);
        }
        return cell;
    }

    /**
     * Lists the blocks, which are the legal moves that leave the waiting side without a winning cell. The waiting side
     * must have a winning cell now.
     */
    public void listBlocks() {
        int start = moves.size();
        listDirectBlocks();
        listIndirectBlocks(start);
    }

    /** Lists the blocks that take the winning cell or an end of its run. Only an opaque restriction has others. */
    public void listDirectBlocks() {
        int mover = board.side();
        int start = moves.size();
        boolean first = true;
        int left = board.count(mover ^ 1, Kind.WIN);
        for (int cell = board.nextFour(mover ^ 1, 0); left > 0; cell = board.nextFour(mover ^ 1, cell + 1)) {
            if (board.kind(mover ^ 1, cell) != Kind.WIN) {
                continue;
            }
            left--;
            // Under an opaque restriction a stone may stop one win and forbid the others, so only the first counts.
            boolean counts = !legality.isOpaque() || (first && legality.isLegal(mover ^ 1, cell));
            for (int direction = 0; direction < 4 && counts; direction++) {
                if (winsIn(mover ^ 1, cell, direction)) {
                    keepStoppers(start, first, mover ^ 1, cell, steps[direction]);
                    first = false;
                }
            }
        }
        keepLegal(start);
        keepSafe(start);
    }

    /**
     * Adds the blocks that make the winning cell illegal, which only an opaque restriction allows. The direct blocks
     * must be listed from {@code start} on. Many cells must be tried, so a search asks only when those blocks all lose.
     */
    public void listIndirectBlocks(int start) {
        if (legality.isOpaque()) {
            int middle = moves.size();
            listMovesThatChangeLegality(start, board.side() ^ 1, winningCell(board.side() ^ 1));
            keepSafe(middle);
        }
    }

    /**
     * Adds the legal moves after which the side may play the cell if it may not now, or the other way round. A move
     * that is already listed from {@code start} on is not added again.
     */
    public void listMovesThatChangeLegality(int start, int side, int cell) {
        Geometry geometry = board.geometry;
        boolean legal = legality.isLegal(side, cell);
        boolean many = board.empties() > (2 * NEAR + 1) * (2 * NEAR + 1);
        int reach = assumesLocalRules && many ? NEAR : geometry.size;
        int right = Math.min(geometry.width - 1, geometry.x(cell) + reach);
        int bottom = Math.min(geometry.height - 1, geometry.y(cell) + reach);
        for (int y = Math.max(0, geometry.y(cell) - reach); y <= bottom; y++) {
            for (int x = Math.max(0, geometry.x(cell) - reach); x <= right; x++) {
                int move = geometry.cell(x, y);
                if (marks[move] == PatternBoard.EMPTY
                        && legality.isLegal(board.side(), move)
                        && legality.isLegalAfter(move, side, cell) != legal) {
                    addOnce(start, move);
                }
            }
        }
    }

    /**
     * Under an opaque restriction, drops the listed legal moves after which the opponent can win at once. With gravity,
     * for example, a stone makes the cell above it legal. A move that wins is kept.
     */
    public void keepSafe(int start) {
        if (legality.isOpaque() && board.count(board.side() ^ 1, Kind.WIN) > 0) {
            moves.keepIf(start, isSafe);
        }
    }

    /**
     * Removes the illegal moves from the index {@code start} on. Once the budget is spent, it may also remove legal
     * moves that would be slow to judge, but it always keeps one.
     */
    public void keepLegal(int start) {
        if (legality.isRestricted(board.side())) {
            int kept = start;
            for (int i = start; i < moves.size(); i++) {
                boolean skipped = kept > start && legality.isTooLateFor(board.side(), moves.cell(i));
                if (!skipped && legality.isLegal(board.side(), moves.cell(i))) {
                    moves.copy(i, kept++);
                }
            }
            moves.truncate(kept);
        }
    }

    /**
     * Keeps only those cells from the index {@code start} on that stop one win. They are the winning cell itself and,
     * under a rule such as Caro, an end of the run.
     *
     * @param first whether this is the first win. The list is then empty, and all the stopping cells are added to it
     */
    void keepStoppers(int start, boolean first, int side, int cell, int step) {
        int middle = moves.size();
        moves.add(cell, 0);
        RunTable runs = board.patterns.runs(side);
        if (runs.endsMatter) {
            int head = pastRun(side, cell, -step);
            int tail = pastRun(side, cell, step);
            int length = (tail - head) / step - 1;
            int blocked = (side ^ 1) + 1;
            if (marks[head] == PatternBoard.EMPTY && !runs.wins(length, blocked, marks[tail])) {
                moves.add(head, 0);
            }
            if (marks[tail] == PatternBoard.EMPTY && !runs.wins(length, marks[head], blocked)) {
                moves.add(tail, 0);
            }
        }
        if (!first) {
            moves.intersect(start, middle);
        }
    }

    /**
     * Returns whether the side to move has a legal move after which the opponent cannot win at once. The side to move
     * must have a legal move, and no winning cell.
     */
    public boolean hasSafeMove() {
        int start = moves.size();
        if (winningCell(board.side() ^ 1) >= 0) {
            listDirectBlocks();
            if (moves.size() == start) {
                listIndirectBlocks(start);
            }
            boolean canBlock = moves.size() > start;
            moves.truncate(start);
            return canBlock;
        }
        if (!legality.isOpaque() || board.count(board.side() ^ 1, Kind.WIN) == 0) {
            return true;
        }
        int cell = board.nextEmpty(0);
        while (cell >= 0 && !(legality.isLegal(board.side(), cell) && isSafe(cell))) {
            cell = board.nextEmpty(cell + 1);
        }
        return cell >= 0;
    }

    /**
     * Returns whether the opponent has no winning cell after this legal move. A winning move is safe, and is not
     * played, because the mirror board cannot go on from a finished game.
     */
    private boolean isSafe(int cell) {
        if (isWinning(board.side(), cell)) {
            return true;
        }
        board.play(cell);
        boolean blocks = winningCell(board.side()) < 0;
        board.undo();
        return blocks;
    }

    /**
     * Returns a cell on which the side may make a four that no reply stops, or -1. Neither side may have a winning
     * cell. Under an opaque restriction any reply might stop a four, so the answer is always -1.
     */
    public int unstoppableFour(int side) {
        return board.count(side, Kind.TWO_WAY_FOUR) == 0 || legality.isOpaque() ? -1 : nextUnstoppableFour(side, 0);
    }

    private int nextUnstoppableFour(int side, int from) {
        int cell = board.nextFour(side, from);
        while (cell >= 0 && !(board.kind(side, cell) == Kind.TWO_WAY_FOUR && isUnstoppable(side, cell))) {
            cell = board.nextFour(side, cell + 1);
        }
        return cell;
    }

    private boolean isUnstoppable(int side, int cell) {
        if (!board.patterns.isExact(side)) {
            int start = moves.size();
            boolean threatens = false;
            marks[cell] = (byte) (side + 1);
            for (int direction = 0; direction < 4; direction++) {
                if (Shape.inDirection(board.shapes(side, cell), direction) >= Shape.FOUR) {
                    threatens = keepStoppersOfLine(start, threatens, side, cell, steps[direction]);
                }
            }
            marks[cell] = PatternBoard.EMPTY;
            boolean stoppable = !threatens || moves.size() > start;
            moves.truncate(start);
            if (stoppable) {
                return false;
            }
        }
        return legality.isLegal(side, cell) && !mayRunOutOfMoves(side ^ 1);
    }

    /**
     * Applies {@link #keepStoppers} for each win that extends the run through a stone. Returns whether any win has been
     * found, here or before.
     */
    boolean keepStoppersOfLine(int start, boolean anyBefore, int side, int stone, int step) {
        boolean any = anyBefore;
        for (int way = -step; way <= step; way += 2 * step) {
            int gap = pastRun(side, stone, way);
            if (marks[gap] == PatternBoard.EMPTY && winsAlong(side, gap, step)) {
                keepStoppers(start, !any, side, gap, step);
                any = true;
            }
        }
        return any;
    }

    /**
     * Returns whether the side could soon have only forbidden cells left. It would then draw a game that looks lost.
     */
    public boolean mayRunOutOfMoves(int side) {
        return legality.isRestricted(side) && board.empties() < 40;
    }

    /**
     * Returns whether a defender's stone anywhere might turn this move into a foul. A three is false if the move that
     * would open it is a foul, and a distant stone can change that.
     */
    public boolean mayBecomeFoul(int side, int cell) {
        return legality.isRestricted(side) && Shape.hasTwoThrees(board.shapes(side, cell));
    }

    /**
     * Returns whether the waiting side has a three, so that it threatens a four that no reply stops. If it does, this
     * method lists every move that might defend, legal or not. Those are the cells that all such fours need, and the
     * fours of the side to move.
     */
    public boolean listAnswersToThree() {
        int mover = board.side();
        int start = moves.size();
        boolean threatened = false;
        for (int cell = unstoppableFour(mover ^ 1); cell >= 0; cell = nextUnstoppableFour(mover ^ 1, cell + 1)) {
            if (!mayBecomeFoul(mover ^ 1, cell)) {
                int middle = moves.size();
                listCellsNeededByFour(mover ^ 1, cell);
                if (threatened) {
                    moves.intersect(start, middle);
                }
                threatened = true;
            }
        }
        if (threatened) {
            int end = moves.size();
            for (int cell = board.nextFour(mover, 0); cell >= 0; cell = board.nextFour(mover, cell + 1)) {
                if (!moves.contains(start, end, cell)) {
                    moves.add(cell, 0);
                }
            }
        }
        return threatened;
    }

    /**
     * Lists the cells that a four depends on: the empty cell that makes it, the cells on which it then wins, and the
     * ends of those runs if the rule looks at ends.
     */
    public void listCellsNeededByFour(int side, int cell) {
        moves.add(cell, 0);
        marks[cell] = (byte) (side + 1);
        int start = moves.size();
        for (int direction = 0; direction < 4; direction++) {
            if (Shape.inDirection(board.shapes(side, cell), direction) < Shape.FOUR) {
                continue;
            }
            for (int way = -steps[direction]; way <= steps[direction]; way += 2 * steps[direction]) {
                int gap = pastRun(side, cell, way);
                if (marks[gap] == PatternBoard.EMPTY && winsAlong(side, gap, steps[direction])) {
                    addOnce(start, gap);
                    if (board.patterns.runs(side).endsMatter) {
                        addOnce(start, pastRun(side, gap, way));
                        addOnce(start, pastRun(side, gap, -way));
                    }
                }
            }
        }
        marks[cell] = PatternBoard.EMPTY;
    }

    private void addOnce(int start, int cell) {
        if (marks[cell] == PatternBoard.EMPTY && !moves.contains(start, moves.size(), cell)) {
            moves.add(cell, 0);
        }
    }
}
