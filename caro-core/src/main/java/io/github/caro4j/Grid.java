package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.bits.Bitboards;
import io.github.caro4j.internal.bits.Direction;
import io.github.caro4j.internal.bits.Fouls;
import io.github.caro4j.internal.bits.Marks;
import io.github.caro4j.internal.bits.Runs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The questions that both kinds of board answer alike. Its public methods implement, and are documented in,
 * {@link Position}, so Javadoc is told to leave them out here.
 */
@SuppressWarnings({"InvalidBlockTag", "MissingSummary"}) // Error Prone does not know the tag for that.
abstract class Grid {
    private static final Optional<Side> X_WON = Optional.of(Side.X);
    private static final Optional<Side> O_WON = Optional.of(Side.O);

    /** By their numbers in {@link Marks}. */
    private static final Mark[] MARKS = Mark.values();

    final Setting setting;

    Grid(Setting setting) {
        this.setting = setting;
    }

    abstract Marks marks();

    /** The marks in a form that does not change, and that lists them without a look at every cell. */
    abstract Bitboards bitboards();

    /** One of the stones, which are in no stated order, as a {@link Marks#marked} cell. */
    abstract int stone(int index);

    /** False off the board. */
    abstract boolean isEmpty(int x, int y);

    /** A bit for each {@link Direction} in which a stone on the cell may be in a run that is long enough to win. */
    abstract int longLines(Side side, int x, int y);

    /** False only if a stone on the empty cell is sure to be no foul. */
    abstract boolean mayBeFoul(Side side, int x, int y);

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
        return MARKS[marks().at(x, y)];
    }

    /** @hidden */
    public List<Cell> cells(Mark mark) {
        if (requireNonNull(mark, "mark is null") == Mark.EMPTY) {
            return emptyCells(false);
        }
        List<Cell> cells = new ArrayList<>();
        bitboards().marked().forEach(marked -> {
            if (MARKS[Marks.mark(marked)] == mark) {
                cells.add(new Cell(Marks.x(marked), Marks.y(marked)));
            }
        });
        return Collections.unmodifiableList(cells);
    }

    /** @hidden */
    public List<PlacedRun> runsThrough(Cell cell) {
        requireNonNull(cell, "cell is null");
        List<PlacedRun> runs = new ArrayList<>();
        for (Side side : Side.values()) {
            if (MARKS[marks().at(cell.x(), cell.y())] == side.mark()) {
                Arrays.stream(Direction.values()).forEach(line -> runs.add(runThrough(side, cell, line)));
            }
        }
        return Collections.unmodifiableList(runs);
    }

    private PlacedRun runThrough(Side side, Cell cell, Direction line) {
        int before = -Runs.stepsPast(marks(), side.index(), cell.x(), cell.y(), -line.dx, -line.dy);
        int after = Runs.stepsPast(marks(), side.index(), cell.x(), cell.y(), line.dx, line.dy);
        IntFunction<Cell> along = steps -> new Cell(cell.x() + steps * line.dx, cell.y() + steps * line.dy);
        List<Cell> cells = IntStream.range(before + 1, after).mapToObj(along).collect(Collectors.toList());
        return new PlacedRun(cells, Run.of(side, cells.size(), end(along.apply(before)), end(along.apply(after))));
    }

    private End end(Cell past) {
        return TabledRule.ENDS.get(Runs.end(marks().at(past.x(), past.y())));
    }

    /** @hidden */
    public Optional<Restriction> forbiddenBy(Side side, Cell cell) {
        requireNonNull(side, "side is null");
        return isEmpty(requireNonNull(cell, "cell is null").x(), cell.y()) && isRestricted()
                ? restrictionsAgainst(side, cell.x(), cell.y(), refusal -> true).findFirst()
                : Optional.empty();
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

    /** @hidden */
    public boolean canStillWin(Side side) {
        return Runs.hasRoomToWin(
                setting, marks(), requireNonNull(side, "side is null").index());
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

    /** The cell must be empty. */
    final @Nullable Refusal restriction(Side side, int x, int y) {
        return isRestricted() ? setting.rules.restrictions.refusal(this, side, x, y) : null;
    }

    /** The stone on (x, y) need not be there yet. */
    final boolean makesWinningRun(Side side, int x, int y) {
        return winningDirection(side, x, y) != null;
    }

    private @Nullable Direction winningDirection(Side side, int x, int y) {
        int lines = longLines(side, x, y);
        return lines == 0 ? null : Runs.winningLine(setting.table, marks(), side.index(), x, y, lines);
    }

    /** The side's winning run that starts first in reading order, or nothing. */
    final List<Cell> winningLine(Side side) {
        for (Cell start : cells(side.mark())) {
            Direction line = winningDirection(side, start.x(), start.y());
            if (line != null) {
                return runThrough(side, start, line).cells();
            }
        }
        return List.of();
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
            case OVERLINE -> namesBehind(refusal, x, y) + " forbids an overline";
            case DOUBLE_FOUR -> namesBehind(refusal, x, y) + " forbids a double four";
            case DOUBLE_THREE -> namesBehind(refusal, x, y) + " forbids a double three";
            default -> "the restriction " + namesBehind(refusal, x, y) + " forbids it";
        };
        Cell cell = new Cell(x, y);
        return new IllegalMoveException(prefix + side + " cannot play " + cell + ": " + cause, cell, refusal);
    }

    private String namesBehind(Refusal refusal, int x, int y) {
        return restrictionsAgainst(sideToMove(), x, y, refusal::equals)
                .map(Restriction::name)
                .collect(Collectors.joining(" and "));
    }

    private Stream<Restriction> restrictionsAgainst(Side side, int x, int y, Predicate<Refusal> wanted) {
        return rules().restrictions().stream()
                .filter(restriction -> Optional.ofNullable(restriction.judge.refusal(this, side, x, y))
                        .filter(wanted)
                        .isPresent());
    }
}
