package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.Dice;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;

/**
 * Chooses a move without a search, as a beginner does. It deals with the most urgent threat that it notices, and
 * otherwise plays the move that looks best. Like a person, it most often overlooks diagonals, and lines that do not
 * pass through the last move.
 */
public final class Novice {

    /** Means that the novice leaves the choice to the search. */
    public static final int NO_CHOICE = -1;

    /**
     * The chance of overlooking a line is multiplied by these percentages: first by one for its direction, and then by
     * one for whether it holds the last move.
     */
    private static final int[] BY_DIRECTION = {70, 80, 125, 125};

    private static final int IN_LINE_WITH_THE_LAST_MOVE = 70;
    private static final int ELSEWHERE = 150;

    /**
     * The errors that a novice makes.
     *
     * @param missedFours the percentage of moves on which it notices no five to make, no four to block and no open four
     *     to make
     * @param missedLines the percentage of the opponent's threes and weaker lines that it does not notice
     * @param noise the largest random bonus that is added to a move's ordering score
     */
    public record Errors(int missedFours, int missedLines, int noise) {}

    private final PatternBoard board;
    private final Tactics tactics;
    private final MoveStack moves;
    private final MovePicker picker;
    private final MoveOrdering ordering;
    private final int side;

    public Novice(PatternBoard board, MoveOrdering ordering) {
        this.board = board;
        this.ordering = ordering;
        tactics = new Tactics(board);
        moves = tactics.moves;
        picker = new MovePicker(tactics, ordering);
        side = board.side();
    }

    private boolean isFourOnTheBoard() {
        return tactics.winningCell(side) >= 0 || tactics.winningCell(side ^ 1) >= 0;
    }

    /**
     * Returns a move that makes a four which no reply stops. The result is {@link #NO_CHOICE} if there is none, or if a
     * five must be made or blocked first.
     */
    public int openFour() {
        if (isFourOnTheBoard()) {
            return NO_CHOICE;
        }
        if (!board.legality.isOpaque()) {
            return tactics.unstoppableFour(side);
        }
        // The shapes cannot tell what an opaque restriction allows, so each move that might force is played.
        moves.truncate(0);
        picker.listCandidates();
        moves.keepIf(0, cell -> board.kind(side, cell) >= Kind.BARE_FOUR || board.count(side, Kind.WIN) > 0);
        tactics.keepLegal(0);
        moves.keepIf(0, this::winsNextMove);
        return moves.size() == 0 ? NO_CHOICE : moves.cell(0);
    }

    private boolean winsNextMove(int move) {
        board.play(move);
        boolean wins =
                board.legality.hasLegalMove(side ^ 1) && tactics.winningCell(side ^ 1) < 0 && !tactics.hasSafeMove();
        board.undo();
        return wins;
    }

    /**
     * Returns the novice's move. The result is {@link #NO_CHOICE} if the novice notices that either side can make five,
     * and on an empty board.
     *
     * @param lastMove the opponent's last move, or {@code NO_CELL} if it is not known
     * @param salt seeds the errors
     */
    public int choose(Errors errors, int lastMove, long salt) {
        Dice dice = new Dice(board.key() ^ salt);
        boolean alert = !dice.comesUp(errors.missedFours);
        if (alert && (isFourOnTheBoard() || openFour() >= 0)) {
            return openFour();
        }
        long lineSeed = dice.roll(Integer.MAX_VALUE);
        moves.truncate(0);
        if (!isFourOnTheBoard() && noticesAThree(errors, lastMove, lineSeed) && tactics.listAnswersToThree()) {
            tactics.keepLegal(0);
            picker.score(0);
            if (moves.size() == 0) {
                return blockWhatCanBeBlocked();
            }
        } else {
            picker.listCandidates();
            picker.score(0);
            tactics.keepLegal(0);
            if (alert) {
                tactics.keepSafe(0);
            }
            for (int i = 0; i < moves.size(); i++) {
                int made = board.shapes(side, moves.cell(i));
                int taken = board.shapes(side ^ 1, moves.cell(i));
                int seen = asSeen(moves.cell(i), errors, lastMove, lineSeed);
                moves.setScore(i, moves.score(i) - ordering.ofShapes(made, taken) + ordering.ofShapes(made, seen));
            }
        }
        for (int i = 0; i < moves.size(); i++) {
            moves.setScore(i, moves.score(i) + dice.roll(errors.noise + 1) - distancePenalty(moves.cell(i)));
        }
        return moves.size() == 0 ? NO_CHOICE : moves.pickBest(0, moves.size());
    }

    /**
     * Returns a penalty for a cell that is far from all stones. People play next to stones, and seldom leave a gap of
     * more than one cell.
     */
    private int distancePenalty(int cell) {
        int nearest = 3;
        for (int step : board.geometry.steps) {
            for (int way = -2; way <= 2; way++) {
                int mark = board.marks[cell + way * step];
                nearest = mark == PatternBoard.EMPTY || mark == PatternBoard.WALL
                        ? nearest
                        : Math.min(nearest, Math.abs(way));
            }
        }
        return (nearest - 1) * (nearest - 1) * MoveOrdering.SCALE;
    }

    private boolean noticesAThree(Errors errors, int lastMove, long lineSeed) {
        for (int cell = board.nextFour(side ^ 1, 0); cell >= 0; cell = board.nextFour(side ^ 1, cell + 1)) {
            int seen = asSeen(cell, errors, lastMove, lineSeed);
            if (Shape.countAtLeast(seen, Shape.OPEN_FOUR) > 0 || Shape.countAtLeast(seen, Shape.FOUR) > 1) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns the opponent's shapes on a cell as the novice sees them. A line that is overlooked seems empty from every
     * cell in it, because the random choice is seeded by the line.
     */
    private int asSeen(int cell, Errors errors, int lastMove, long lineSeed) {
        int shapes = board.shapes(side ^ 1, cell);
        int x = board.geometry.x(cell);
        int y = board.geometry.y(cell);
        int[] lines = {y, x, x - y, x + y};
        int watched = lastMove == PatternBoard.NO_CELL ? 0 : board.geometry.linesBetween(cell, lastMove);
        for (int direction = 0; direction < 4; direction++) {
            int nearness = lastMove == PatternBoard.NO_CELL
                    ? 100
                    : (watched >> direction & 1) == 1 ? IN_LINE_WITH_THE_LAST_MOVE : ELSEWHERE;
            if (new Dice(lineSeed + 4L * lines[direction] + direction).roll(1_000_000)
                    < errors.missedLines * BY_DIRECTION[direction] * nearness) {
                shapes = (shapes & ~(15 << (4 * direction))) | (Shape.OPEN_ONE << (4 * direction));
            }
        }
        return shapes;
    }

    /**
     * Returns the searched move, or a block of the opponent's three if that move gives up. In a lost position the
     * search finds all moves equally bad, but a player takes any move other than a block or a four for a bug.
     */
    public int insteadOfGivingUp(int searched) {
        boolean idle =
                board.kind(side, searched) < Kind.BARE_FOUR && board.kind(side ^ 1, searched) < Kind.TWO_WAY_FOUR;
        int block = idle && !isFourOnTheBoard() && losesToAnOpenFour(searched) ? blockWhatCanBeBlocked() : NO_CHOICE;
        return block == NO_CHOICE || openFoursAfter(block) >= openFoursAfter(searched) ? searched : block;
    }

    /**
     * Returns the block on the opponent's winning cell if that block works, and otherwise the searched move. Under Caro
     * a four can also be stopped from beyond its end, but a novice would not think of that.
     */
    public int plainBlock(int searched) {
        int threat = tactics.winningCell(side ^ 1);
        if (threat < 0 || tactics.winningCell(side) >= 0) {
            return searched;
        }
        moves.truncate(0);
        tactics.listBlocks();
        return moves.contains(0, moves.size(), threat) ? threat : searched;
    }

    /** Returns the legal move that leaves the opponent the fewest cells on which to make an open four. */
    private int blockWhatCanBeBlocked() {
        moves.truncate(0);
        picker.listCandidates();
        picker.score(0);
        tactics.keepLegal(0);
        return moves.size() == 0 ? NO_CHOICE : moves.bestBy(0, move -> -openFoursAfter(move));
    }

    private int openFoursAfter(int move) {
        board.play(move);
        int count = board.count(side ^ 1, Kind.TWO_WAY_FOUR);
        board.undo();
        return count;
    }

    /**
     * Returns whether the opponent can really make an open four after the move. {@link #openFoursAfter} cannot tell,
     * because it also counts fouls, and fours that a stone beyond the tables' reach spoils.
     */
    private boolean losesToAnOpenFour(int move) {
        board.play(move);
        boolean loses = tactics.unstoppableFour(side ^ 1) >= 0;
        board.undo();
        return loses;
    }
}
