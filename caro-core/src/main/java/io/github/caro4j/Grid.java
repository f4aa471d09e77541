package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The stones of a position and the questions that both kinds of board answer alike. Its public methods implement, and
 * are documented in, {@link Position}, so Javadoc is told to leave them out here.
 */
@SuppressWarnings({"InvalidBlockTag", "MissingSummary"}) // Error Prone does not know the tag for that.
abstract class Grid {
    private static final Optional<Side> X_WON = Optional.of(Side.X);
    private static final Optional<Side> O_WON = Optional.of(Side.O);

    final Layout layout;
    final long[] xs;
    final long[] os;

    Grid(Layout layout, long[] xs, long[] os) {
        this.layout = layout;
        this.xs = xs;
        this.os = os;
    }

    /** @hidden */
    public abstract Side sideToMove();

    /** @hidden */
    public abstract int stoneCount();

    abstract @Nullable Side winningSide();

    /** Runs a user's test on this position, with {@link #ignoresRestrictions} true for as long as it runs. */
    abstract boolean ask(Restriction.Test test, Side side, int x, int y);

    abstract boolean ignoresRestrictions();

    /** X's bitboard, for a caller that tries stones out in it and takes them back. */
    abstract long[] scratchXs();

    /** @hidden */
    public RuleSet rules() {
        return layout.rules;
    }

    /** @hidden */
    public int width() {
        return layout.width;
    }

    /** @hidden */
    public int height() {
        return layout.height;
    }

    /** @hidden */
    public Mark at(int x, int y) {
        Layout.checkOnBoard(x, y, layout.width, layout.height);
        if (isEmpty(x, y)) {
            return Mark.EMPTY;
        }
        return layout.has(xs, x, y) ? Mark.X : layout.has(os, x, y) ? Mark.O : Mark.WALL;
    }

    /** @hidden */
    public boolean isLegal(int x, int y) {
        return winningSide() == null && isEmpty(x, y) && restriction(sideToMove(), x, y) == null;
    }

    /** @hidden */
    public Optional<Refusal> refusal(Side side, int x, int y) {
        requireNonNull(side, "side is null");
        if (side == sideToMove() && isLegal(x, y)) {
            return Optional.empty();
        }
        if (isOver()) {
            return Optional.of(Refusal.GAME_OVER);
        }
        if (!isEmpty(x, y)) {
            return Optional.of(layout.contains(x, y) ? Refusal.OCCUPIED : Refusal.OFF_BOARD);
        }
        return Optional.ofNullable(restriction(side, x, y));
    }

    /** @hidden */
    public List<Cell> legalMoves() {
        List<Cell> moves = new ArrayList<>();
        for (int y = 0; y < layout.height; y++) {
            for (int x = 0; x < layout.width; x++) {
                if (isLegal(x, y)) {
                    moves.add(new Cell(x, y));
                }
            }
        }
        return Collections.unmodifiableList(moves);
    }

    /** @hidden */
    public boolean wouldWin(Side side, int x, int y) {
        requireNonNull(side, "side is null");
        return isEmpty(x, y) && makesWinningRun(side, x, y) && restriction(side, x, y) == null && !isOver();
    }

    /** @hidden */
    public boolean isOver() {
        return winningSide() != null || stoneCount() == layout.playableCells || (layout.restricted && !hasLegalMove());
    }

    /** @hidden */
    public Optional<Side> winner() {
        Side winner = winningSide();
        return winner == null ? Optional.empty() : winner == Side.X ? X_WON : O_WON;
    }

    /** @hidden */
    public Optional<Outcome> outcome() {
        Side winner = winningSide();
        if (winner != null) {
            return Optional.of(new Outcome(winner, Outcome.Reason.LINE, winningLine(winner)));
        }
        return isOver() ? Optional.of(Outcome.draw(Outcome.Reason.NO_MOVES)) : Optional.empty();
    }

    final long[] stones(Side side) {
        return side == Side.X ? xs : os;
    }

    /** False off the board. */
    final boolean isEmpty(int x, int y) {
        int bit = layout.bit(x, y);
        int word = bit >>> 6;
        return layout.contains(x, y) && ((xs[word] | os[word] | layout.walls[word]) & (1L << bit)) == 0;
    }

    private boolean hasLegalMove() {
        for (int y = 0; y < layout.height; y++) {
            for (int x = 0; x < layout.width; x++) {
                if (isLegal(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    private @Nullable Refusal restriction(Side side, int x, int y) {
        return layout.restricted && !ignoresRestrictions() ? firstRefusal(side, x, y) : null;
    }

    private @Nullable Refusal firstRefusal(Side side, int x, int y) {
        List<Restriction> restrictions = layout.rules.restrictions();
        Refusal first = null;
        // An index, since an iterator would be an allocation per move.
        for (int i = 0; i < restrictions.size(); i++) {
            Refusal refusal = restrictions.get(i).judge.refusal(this, side, x, y);
            if (refusal != null && (first == null || refusal.compareTo(first) < 0)) {
                first = refusal;
            }
        }
        return first;
    }

    /** The win detector. The stone on (x, y) need not be there yet. */
    final boolean makesWinningRun(Side side, int x, int y) {
        return winningDirection(side, x, y) != null;
    }

    private @Nullable Direction winningDirection(Side side, int x, int y) {
        long runs = layout.table.longRuns(Star.around(layout, stones(side), x, y));
        return runs == 0 ? null : measure(runs, side, x, y);
    }

    private @Nullable Direction measure(long longRuns, Side side, int x, int y) {
        for (long runs = longRuns; runs != 0; runs &= runs - 1) {
            Direction line = Star.directionAt(Long.numberOfTrailingZeros(runs));
            int before = layout.stonesBeyond(stones(side), x, y, -line.dx, -line.dy) + 1;
            int after = layout.stonesBeyond(stones(side), x, y, line.dx, line.dy) + 1;
            End head = end(side, x - before * line.dx, y - before * line.dy);
            End tail = end(side, x + after * line.dx, y + after * line.dy);
            if (layout.table.wins(side, before + after - 1, head, tail)) {
                return line;
            }
        }
        return null;
    }

    private End end(Side side, int x, int y) {
        return isEmpty(x, y) ? End.OPEN : layout.has(stones(side.opponent()), x, y) ? End.OPPONENT : End.EDGE;
    }

    /** The side's winning run that starts first in reading order, or nothing. */
    final List<Cell> winningLine(Side side) {
        List<Cell> line = new ArrayList<>();
        for (Cell start : layout.cells(stones(side))) {
            Direction way = winningDirection(side, start.x(), start.y());
            if (way != null) {
                for (int i = 0; i <= layout.stonesBeyond(stones(side), start.x(), start.y(), way.dx, way.dy); i++) {
                    line.add(new Cell(start.x() + i * way.dx, start.y() + i * way.dy));
                }
                break;
            }
        }
        return line;
    }

    /** Explains why the side to move may not play the cell. */
    final IllegalMoveException illegalMove(String prefix, int x, int y) {
        Side side = sideToMove();
        Refusal refusal = refusal(side, x, y)
                .orElseThrow(() -> new IllegalStateException("a restriction of " + rules() + " is not pure"));
        String cause = switch (refusal) {
            case GAME_OVER -> "the game is over (" + outcome().get() + ")";
            case OFF_BOARD -> "it is off the " + width() + "x" + height() + " board";
            case OCCUPIED -> "it is occupied by " + (at(x, y) == Mark.WALL ? "a wall" : at(x, y));
            case OVERLINE -> Names.RENJU_FOULS + " forbids an overline";
            case DOUBLE_FOUR -> Names.RENJU_FOULS + " forbids a double four";
            case DOUBLE_THREE -> Names.RENJU_FOULS + " forbids a double three";
            case RESTRICTED -> "the restriction " + restrictionAgainst(side, x, y) + " forbids it";
        };
        Cell cell = new Cell(x, y);
        return new IllegalMoveException(prefix + side + " cannot play " + cell + ": " + cause, cell, refusal);
    }

    private String restrictionAgainst(Side side, int x, int y) {
        return rules().restrictions().stream()
                .filter(restriction -> restriction.judge.refusal(this, side, x, y) != null)
                .map(Restriction::name)
                .collect(Collectors.joining(" and "));
    }
}
