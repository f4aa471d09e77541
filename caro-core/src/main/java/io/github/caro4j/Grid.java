package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.bits.Direction;
import io.github.caro4j.internal.bits.Fouls;
import io.github.caro4j.internal.bits.Runs;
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

    final Setting setting;
    final long[] xs;
    final long[] os;

    Grid(Setting setting, long[] xs, long[] os) {
        this.setting = setting;
        this.xs = xs;
        this.os = os;
    }

    /** @hidden */
    public abstract Side sideToMove();

    /** @hidden */
    public abstract int stoneCount();

    abstract @Nullable Side winningSide();

    /** Runs a user's test on this position, with its restrictions lifted for as long as it runs. */
    abstract boolean ask(Restriction.Test test, Side side, int x, int y);

    boolean isRestricted() {
        return setting.restricted;
    }

    /** A judge of the side's fouls in this position, for the calling thread. */
    abstract Fouls fouls(Side side);

    /** @hidden */
    public RuleSet rules() {
        return setting.rules;
    }

    /** @hidden */
    public int width() {
        return setting.width;
    }

    /** @hidden */
    public int height() {
        return setting.height;
    }

    /** @hidden */
    public Mark at(int x, int y) {
        Setting.checkOnBoard(x, y, setting.width, setting.height);
        if (isEmpty(x, y)) {
            return Mark.EMPTY;
        }
        return setting.has(xs, x, y) ? Mark.X : setting.has(os, x, y) ? Mark.O : Mark.WALL;
    }

    /** @hidden */
    public List<Cell> cells(Mark mark) {
        return switch (requireNonNull(mark, "mark is null")) {
            case X -> setting.cells(xs);
            case O -> setting.cells(os);
            case WALL -> setting.cells(setting.walls);
            case EMPTY -> emptyCells(false);
        };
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
            return Optional.of(setting.contains(x, y) ? Refusal.OCCUPIED : Refusal.OFF_BOARD);
        }
        return Optional.ofNullable(restriction(side, x, y));
    }

    /** @hidden */
    public List<Cell> legalMoves() {
        return emptyCells(true);
    }

    private List<Cell> emptyCells(boolean onlyLegal) {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < setting.height; y++) {
            for (int x = 0; x < setting.width; x++) {
                if (onlyLegal ? isLegal(x, y) : isEmpty(x, y)) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return Collections.unmodifiableList(cells);
    }

    /** @hidden */
    public boolean wouldWin(Side side, int x, int y) {
        requireNonNull(side, "side is null");
        return isEmpty(x, y) && makesWinningRun(side, x, y) && restriction(side, x, y) == null && !isOver();
    }

    /** @hidden */
    public boolean isOver() {
        return winningSide() != null
                || stoneCount() == setting.playableCells
                || (setting.restricted && !hasLegalMove());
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
        return setting.isEmpty(xs, os, x, y);
    }

    private boolean hasLegalMove() {
        for (int y = 0; y < setting.height; y++) {
            for (int x = 0; x < setting.width; x++) {
                if (isLegal(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    private @Nullable Refusal restriction(Side side, int x, int y) {
        return isRestricted() ? setting.rules.restrictions.refusal(this, side, x, y) : null;
    }

    /** The stone on (x, y) need not be there yet. */
    final boolean makesWinningRun(Side side, int x, int y) {
        return winningDirection(side, x, y) != null;
    }

    private @Nullable Direction winningDirection(Side side, int x, int y) {
        return Runs.winningLine(setting, stones(side), stones(side.opponent()), side.index(), x, y);
    }

    /** The side's winning run that starts first in reading order, or nothing. */
    final List<Cell> winningLine(Side side) {
        List<Cell> line = new ArrayList<>();
        for (Cell start : setting.cells(stones(side))) {
            Direction way = winningDirection(side, start.x(), start.y());
            if (way != null) {
                for (int i = 0; i < Runs.stepsPast(setting, stones(side), start.x(), start.y(), way.dx, way.dy); i++) {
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
