package io.github.caro4j.engine.internal.pattern;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Position;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.internal.bits.Fouls;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts the questions about restrictions to the real rules, on a {@link MutableBoard} that catches up with the pattern
 * state only when there is one to ask.
 */
public final class Legality {
    static final int STONES_IN_OPENING = 2;

    private final PatternBoard board;
    private final @Nullable MutableBoard mirror;
    private final boolean renju;
    private final boolean bansThrees;
    private final boolean alwaysOpaque;

    private final boolean hasOpening;

    private final int stonesAtStart;
    private Budget budget = new Budget(Long.MAX_VALUE, Long.MAX_VALUE);
    private boolean searching;
    private boolean undecided;
    private int mirrorPlies;
    private final long[] stamps = new long[PatternBoard.MAX_PLY + 1];

    Legality(PatternBoard board, Position position) {
        this.board = board;
        RuleSet rules = position.rules();
        boolean foulsOfX = Dependency.FOUL_SHAPES_OF_X.appliesTo(rules);
        boolean threes = Dependency.THREES.appliesTo(rules);
        // Fouls are defined by exact fives, so only the tables of such a rule are sure to show every one.
        renju = foulsOfX
                && board.patterns.runs(0).shortest == 5
                && board.patterns.runs(0).winsAtShortestOnly();
        bansThrees = threes
                && IntStream.of(0, 1)
                        .allMatch(side -> board.patterns.runs(side).shortest == 5 && board.patterns.isExact(side));
        alwaysOpaque = Dependency.ANYTHING.appliesTo(rules) || foulsOfX != renju || threes != bansThrees;
        hasOpening = Dependency.FIRST_STONES.appliesTo(rules);
        stonesAtStart = position.stoneCount();
        mirror = rules.restrictions().isEmpty()
                ? null
                : (position instanceof Board start ? start : ((MutableBoard) position).toBoard()).toMutable();
    }

    /**
     * Keeps this budget's clock, since here a single question can take longer than many nodes. Returns the one before.
     */
    public Budget spendFrom(Budget next) {
        Budget before = budget;
        budget = next;
        searching = true;
        if (isOpaque()) {
            budget.lookAtEveryNode();
        }
        return before;
    }

    /** Whether the search is over, and this cell is one that the recursive test for threes may take long to judge. */
    public boolean isTooLateFor(int side, int cell) {
        return budget.isSpent() && Shape.hasTwoThrees(board.shapes(side, cell));
    }

    public boolean isRenju() {
        return renju;
    }

    /** Whether a search has met a move whose legality could not be decided. */
    public boolean metUndecidedMove() {
        return undecided;
    }

    public boolean bansThrees() {
        return bansThrees;
    }

    /** Whether nothing is known about the restrictions in force: any stone may then allow or forbid any move. */
    public boolean isOpaque() {
        return alwaysOpaque || (hasOpening && stonesAtStart + board.stonesPlayed() <= STONES_IN_OPENING);
    }

    public boolean isRestricted(int side) {
        return hasFouls(side) || isOpaque();
    }

    private boolean hasFouls(int side) {
        return bansThrees || (renju && side == 0);
    }

    /** The cell must be empty. */
    public boolean isLegal(int side, int cell) {
        return mirror == null
                || !(isOpaque() || (hasFouls(side) && Combination.isFoulShaped(board.combination(side, cell))))
                || ask(catchUp(mirror), side, cell);
    }

    public boolean hasLegalMove(int side) {
        if (!isRestricted(side)) {
            return board.empties() > 0;
        }
        int cell = board.nextEmpty(0);
        while (cell >= 0 && !isLegal(side, cell)) {
            cell = board.nextEmpty(cell + 1);
        }
        return cell >= 0;
    }

    /**
     * Returns whether the side could play the cell if the side to move played the legal move first. This is much faster
     * than playing the move on the pattern board. The rules must have a restriction.
     */
    public boolean isLegalAfter(int move, int side, int cell) {
        MutableBoard real = requireNonNull(mirror);
        catchUp(real);
        real.play(board.geometry.x(move), board.geometry.y(move));
        // No position of the pattern board has this stamp, so the next question takes the move back.
        stamps[++mirrorPlies] = -1;
        return ask(real, side, cell);
    }

    private MutableBoard catchUp(MutableBoard real) {
        for (; mirrorPlies > board.ply() || stamps[mirrorPlies] != board.stamp(mirrorPlies); mirrorPlies--) {
            real.undo();
        }
        for (; mirrorPlies < board.ply(); mirrorPlies++) {
            stamps[mirrorPlies + 1] = board.stamp(mirrorPlies + 1);
            int move = board.moveAgo(board.ply() - mirrorPlies);
            if (move != PatternBoard.NO_CELL) {
                real.play(board.geometry.x(move), board.geometry.y(move));
            } else {
                real.pass();
            }
        }
        return real;
    }

    private boolean ask(MutableBoard real, int side, int cell) {
        if (Shape.hasTwoThrees(board.shapes(side, cell))) {
            budget.lookAtClock();
        }
        int x = board.geometry.x(cell);
        int y = board.geometry.y(cell);
        try {
            return PatternBoard.sideOf(side) == real.sideToMove()
                    ? real.isLegal(x, y)
                    : !real.refusal(PatternBoard.sideOf(side), x, y).isPresent();
        } catch (Fouls.Undecided e) {
            if (!searching) {
                throw e;
            }
            // An engine can still play a move that is known to be legal, but a solver has lost its proof.
            undecided = true;
            budget.giveUp();
            return false;
        }
    }
}
