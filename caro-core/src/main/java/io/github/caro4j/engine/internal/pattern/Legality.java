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
 * Tells a search which moves are legal. It asks the real rules, on a {@link MutableBoard} that mirrors the
 * {@link PatternBoard}. Most moves need no question, so the mirror replays the search's moves only when there is one to
 * ask.
 *
 * <p>The engine understands Renju's fouls and the ban on double threes. It calls any other restriction <em>opaque</em>.
 */
public final class Legality {

    /** An opening restriction forbids nothing once the board has more stones than this. */
    private static final int STONES_IN_OPENING = 2;

    private final PatternBoard board;

    /** The mirror is null if the rules have no restriction. */
    private final @Nullable MutableBoard mirror;

    /** Whether X has Renju's fouls, under a win rule for which the shape tables show every foul. */
    public final boolean renju;
    /** Whether both sides are forbidden double threes, under a win rule for which the shape tables show them. */
    public final boolean bansThrees;
    /**
     * The rules are opaque while the board has at least this many empty cells. The number is 0 if they are always
     * opaque, and larger than any board if they never are. An opening restriction is opaque only for the first stones.
     */
    private final int opaqueFromEmpties;

    private Budget budget = new Budget(Long.MAX_VALUE, Long.MAX_VALUE);
    private boolean searching;
    private boolean undecided;

    /** The number of plies that have been played on the mirror. */
    private int mirrorPlies;

    /** The {@link PatternBoard#stamp} of each position that the mirror has gone through. */
    private final long[] stamps = new long[PatternBoard.MAX_PLY + 1];

    /** The board must already hold the marks of the position. */
    Legality(PatternBoard board, Position position) {
        this.board = board;
        RuleSet rules = position.rules();
        boolean foulsOfX = Dependency.FOUL_SHAPES_OF_X.appliesTo(rules);
        boolean threes = Dependency.THREES.appliesTo(rules);
        // Fouls are defined in terms of exact fives. Under another win rule the shape tables might not show every foul.
        renju = foulsOfX
                && board.patterns.runs(0).shortest == 5
                && board.patterns.runs(0).winsAtShortestOnly();
        bansThrees = threes
                && IntStream.of(0, 1)
                        .allMatch(side -> board.patterns.runs(side).shortest == 5 && board.patterns.isExact(side));
        boolean alwaysOpaque = Dependency.ANYTHING.appliesTo(rules) || foulsOfX != renju || threes != bansThrees;
        boolean hasOpening = Dependency.FIRST_STONES.appliesTo(rules);
        int emptiesInOpening = board.empties() + position.stoneCount() - STONES_IN_OPENING;
        opaqueFromEmpties = alwaysOpaque ? 0 : hasOpening ? emptiesInOpening : Integer.MAX_VALUE;
        mirror = rules.restrictions().isEmpty()
                ? null
                : (position instanceof Board start ? start : ((MutableBoard) position).toBoard()).toMutable();
    }

    /**
     * Makes slow questions check this budget's deadline, because one question can take longer than many nodes. Returns
     * the budget that was used before.
     */
    public Budget spendFrom(Budget next) {
        Budget before = budget;
        budget = next;
        searching = true;
        if (isOpaque()) {
            budget.checkClockAtEveryNode();
        }
        return before;
    }

    /**
     * Returns whether the budget is spent and the cell would need the recursive test for double threes, which can be
     * slow.
     */
    public boolean isTooLateFor(int side, int cell) {
        return budget.isSpent() && Shape.hasTwoThrees(board.shapes(side, cell));
    }

    /** Returns whether a search has met a move whose foul test gave up without an answer. */
    public boolean metUndecidedMove() {
        return undecided;
    }

    /**
     * Returns whether the engine knows nothing about a restriction that is in force. Any stone may then allow or forbid
     * any move.
     */
    public boolean isOpaque() {
        return board.empties() >= opaqueFromEmpties;
    }

    /** Returns whether any empty cell could be forbidden to the side. */
    public boolean isRestricted(int side) {
        return hasFouls(side) || isOpaque();
    }

    private boolean hasFouls(int side) {
        return bansThrees || (renju && side == 0);
    }

    /** Returns whether the side may play the cell, which must be empty. */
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

    /** Takes back the mirror's moves that the search has left, and plays those that the search has made since. */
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
            budget.checkClock();
        }
        int x = board.geometry.x(cell);
        int y = board.geometry.y(cell);
        try {
            return PatternBoard.sideOf(side) == real.sideToMove()
                    ? real.isLegal(x, y)
                    : !real.refusal(PatternBoard.sideOf(side), x, y).isPresent();
        } catch (IllegalStateException e) {
            if (!searching || !Fouls.isUndecided(e)) {
                throw e;
            }
            // The search must end here. An engine can still play a move that is known to be legal, but a solver has no
            // proof.
            undecided = true;
            budget.giveUp();
            return false;
        }
    }
}
