package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.Dice;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.stream.IntStream;

/**
 * Plays as a person does who does not look ahead: it deals with the most urgent thing that it notices, and otherwise
 * goes by the look of the board. It overlooks most what is far from the last move, and on a diagonal.
 */
public final class Novice {
    public static final int NO_CHOICE = -1;

    /** How much likelier each direction is to be overlooked, in percent. */
    private static final int[] BY_DIRECTION = {70, 80, 125, 125};

    private static final int IN_LINE_WITH_THE_LAST_MOVE = 70;
    private static final int ELSEWHERE = 150;

    /**
     * How one sees the board.
     *
     * @param slips the percentage of fives, fours and open fours that go unnoticed
     * @param blindness the same for the opponent's threes and lesser lines
     * @param whim the most by which a move may look better than it is, in ordering score
     */
    public record Eye(int slips, int blindness, int whim) {}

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

    /** A four that nothing stops, unless a five must be made or blocked first. */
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
        int move = moves.size() == 0 ? NO_CHOICE : moves.cell(0);
        moves.truncate(0);
        return move;
    }

    private boolean winsNextMove(int move) {
        board.play(move);
        boolean wins =
                board.legality.hasLegalMove(side ^ 1) && tactics.winningCell(side ^ 1) < 0 && !tactics.hasSafeMove();
        board.undo();
        return wins;
    }

    /**
     * It leaves to the search a five that it notices, its own or the opponent's, and an empty board. The last move may
     * be unknown.
     */
    public int choose(Eye eye, int lastMove, long salt) {
        Dice dice = new Dice(board.key() ^ salt);
        boolean alert = !dice.comesUp(eye.slips);
        if (alert && (isFourOnTheBoard() || openFour() >= 0)) {
            return openFour();
        }
        long ofLines = dice.roll(Integer.MAX_VALUE);
        moves.truncate(0);
        if (!isFourOnTheBoard() && noticesAThree(eye, lastMove, ofLines) && tactics.listAnswersToThree()) {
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
                int seen = asSeen(moves.cell(i), eye, lastMove, ofLines);
                moves.setScore(i, moves.score(i) - ordering.ofShapes(made, taken) + ordering.ofShapes(made, seen));
            }
        }
        for (int i = 0; i < moves.size(); i++) {
            moves.setScore(i, moves.score(i) + dice.roll(eye.whim + 1) - strangeness(moves.cell(i)));
        }
        return moves.size() == 0 ? NO_CHOICE : moves.pickBest(0, moves.size());
    }

    /** People play next to stones, and seldom leave a gap of more than one. */
    private int strangeness(int cell) {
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

    private boolean noticesAThree(Eye eye, int lastMove, long ofLines) {
        for (int cell = board.nextFour(side ^ 1, 0); cell >= 0; cell = board.nextFour(side ^ 1, cell + 1)) {
            int seen = asSeen(cell, eye, lastMove, ofLines);
            if (Shape.countAtLeast(seen, Shape.OPEN_FOUR) > 0 || Shape.countAtLeast(seen, Shape.FOUR) > 1) {
                return true;
            }
        }
        return false;
    }

    /** The opponent's shapes on a cell. A line that is overlooked seems empty, to all its cells alike. */
    private int asSeen(int cell, Eye eye, int lastMove, long ofLines) {
        int shapes = board.shapes(side ^ 1, cell);
        int x = board.geometry.x(cell);
        int y = board.geometry.y(cell);
        int[] lines = {y, x, x - y, x + y};
        int watched = lastMove == PatternBoard.NO_CELL ? 0 : board.geometry.linesBetween(cell, lastMove);
        for (int direction = 0; direction < 4; direction++) {
            int nearness = lastMove == PatternBoard.NO_CELL
                    ? 100
                    : (watched >> direction & 1) == 1 ? IN_LINE_WITH_THE_LAST_MOVE : ELSEWHERE;
            if (new Dice(ofLines + 4L * lines[direction] + direction).roll(1_000_000)
                    < eye.blindness * BY_DIRECTION[direction] * nearness) {
                shapes = (shapes & ~(15 << (4 * direction))) | (Shape.OPEN_ONE << (4 * direction));
            }
        }
        return shapes;
    }

    /**
     * In a lost position the search rates all moves alike. This blocks the three anyway, since any other move but a
     * four looks like a bug.
     */
    public int insteadOfGivingUp(int searched) {
        boolean idle =
                board.kind(side, searched) < Kind.BARE_FOUR && board.kind(side ^ 1, searched) < Kind.TWO_WAY_FOUR;
        int block = idle && !isFourOnTheBoard() && losesToAnOpenFour(searched) ? blockWhatCanBeBlocked() : NO_CHOICE;
        return block == NO_CHOICE || openFoursAfter(block) >= openFoursAfter(searched) ? searched : block;
    }

    /** Under Caro a four can also be stopped from beyond its end, which a novice does not think of. */
    public int plainBlock(int searched) {
        int threat = tactics.winningCell(side ^ 1);
        if (threat < 0 || tactics.winningCell(side) >= 0) {
            return searched;
        }
        moves.truncate(0);
        tactics.listBlocks();
        return IntStream.range(0, moves.size()).anyMatch(i -> moves.cell(i) == threat) ? threat : searched;
    }

    /** The legal move that leaves the opponent the fewest open fours to make. */
    private int blockWhatCanBeBlocked() {
        moves.truncate(0);
        picker.listCandidates();
        picker.score(0);
        tactics.keepLegal(0);
        moves.sort(0);
        int best = NO_CHOICE;
        int fewest = Integer.MAX_VALUE;
        for (int i = 0; i < moves.size(); i++) {
            int left = openFoursAfter(moves.cell(i));
            if (left < fewest) {
                best = moves.cell(i);
                fewest = left;
            }
        }
        return best;
    }

    private int openFoursAfter(int move) {
        board.play(move);
        int count = board.count(side ^ 1, Kind.TWO_WAY_FOUR);
        board.undo();
        return count;
    }

    /** The count of open fours will not do here, since it includes fouls, and those that a far stone stops. */
    private boolean losesToAnOpenFour(int move) {
        board.play(move);
        boolean loses = tactics.unstoppableFour(side ^ 1) >= 0;
        board.undo();
        return loses;
    }
}
