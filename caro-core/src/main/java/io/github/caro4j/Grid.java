package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.bits.CellSet;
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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The queries that {@link Board} and {@link MutableBoard} share. They are written once here, on top of a few abstract
 * methods that each kind of board implements for its own storage.
 *
 * <p>The public methods implement {@link Position} and are documented there. They carry the tag {@code hidden} so that
 * the Javadoc of {@code Board} shows that documentation, and does not mention this class.
 */
@SuppressWarnings({"InvalidBlockTag", "MissingSummary"}) // Error Prone does not know the tag "hidden".
abstract class Grid {
    // These are kept so that winner() allocates nothing.
    private static final Optional<Side> X_WON = Optional.of(Side.X);
    private static final Optional<Side> O_WON = Optional.of(Side.O);

    /** The constants of {@link Mark}, indexed by their numbers in {@link Marks}. */
    static final Mark[] MARKS = Mark.values();

    final Setting setting;

    Grid(Setting setting) {
        this.setting = setting;
    }

    abstract Marks marks();

    /** Returns the cells that hold a mark. The caller must not modify the set. */
    abstract CellSet cellsWith(Mark mark);

    /** Returns a set with unknown contents, which the caller may modify and use until the next query. */
    abstract CellSet scratchSet();

    /** Returns whether the cell is on the board and empty. */
    abstract boolean isEmpty(int x, int y);

    /** Returns the set of {@link Direction}s in which a stone on the cell may be in a run long enough to win. */
    abstract int longRunDirections(Side side, int x, int y);

    /** Returns whether a stone on the empty cell may be a foul. Every foul gives true, and so do some legal moves. */
    abstract boolean mayBeFoul(Side side, int x, int y);

    /** Returns the exact foul test for this position. Only the calling thread may use it. */
    abstract Fouls fouls();

    /** @hidden */
    public abstract Side sideToMove();

    /** @hidden */
    public abstract int stoneCount();

    abstract @Nullable Side winningSide();

    /** Calls a user's test with this position, in which the restrictions are switched off while the test runs. */
    abstract boolean runUserTest(Restriction.Test test, Side side, int x, int y);

    boolean isRestricted() {
        return setting.restricted;
    }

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
        return MARKS[marks().markAt(x, y)];
    }

    /** @hidden */
    public List<Cell> cells(Mark mark) {
        return new CellList(setting, cellsWith(requireNonNull(mark, "mark is null")));
    }

    /** @hidden */
    public List<PlacedRun> runsThrough(Cell cell) {
        requireNonNull(cell, "cell is null");
        List<PlacedRun> runs = new ArrayList<>();
        for (Side side : Side.values()) {
            if (MARKS[marks().markAt(cell.x(), cell.y())] == side.mark()) {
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
        return TabledRule.ENDS.get(Runs.end(marks().markAt(past.x(), past.y())));
    }

    /** @hidden */
    public Optional<Restriction> forbiddenBy(Side side, Cell cell) {
        requireNonNull(side, "side is null");
        if (isEmpty(requireNonNull(cell, "cell is null").x(), cell.y()) && isRestricted()) {
            for (Restriction restriction : setting.restrictions) {
                if (restriction.judge.refusal(this, side, cell.x(), cell.y()) != null) {
                    return Optional.of(restriction);
                }
            }
        }
        return Optional.empty();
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
        return new CellList(setting, legalCells());
    }

    /** Returns the legal moves. The set is valid until the next query, and the caller must not modify it. */
    final CellSet legalCells() {
        return winningSide() == null && !isRestricted()
                ? cellsWith(Mark.EMPTY)
                : keepLegal(scratchSet().fill());
    }

    /** Removes from the set every cell that the side to move may not play, and returns the set. */
    final CellSet keepLegal(CellSet cells) {
        if (winningSide() != null) {
            return cells.clear();
        }
        cells.retainAll(cellsWith(Mark.EMPTY));
        return isRestricted() ? removeForbidden(cells) : cells;
    }

    private CellSet removeForbidden(CellSet cells) {
        Side side = sideToMove();
        CellSet ownStones = forbidsOnlyFouls() ? cellsWith(side.mark()) : null;
        for (int first = cells.lowerBound(); first < cells.upperBound(); first += Long.SIZE) {
            long toJudge = cells.bitsFrom(first);
            if (ownStones != null && toJudge != 0) {
                toJudge &= Fouls.possibleFouls(ownStones, width(), first);
            }
            for (; toJudge != 0; toJudge &= toJudge - 1) {
                int index = first + Long.numberOfTrailingZeros(toJudge);
                if (restriction(side, setting.column(index), setting.row(index)) != null) {
                    cells.flip(index);
                }
            }
        }
        return cells;
    }

    /** Returns whether every move that is forbidden now is a foul. Opening restrictions end with the third stone. */
    private boolean forbidsOnlyFouls() {
        for (Restriction each : setting.restrictions) {
            if (!(each.judge instanceof FoulRestriction
                    || (each.judge instanceof ProRestriction && stoneCount() > 2))) {
                return false;
            }
        }
        return true;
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
        int own = requireNonNull(side, "side is null").index();
        return Runs.firstPossibleRun(setting.table, marks(), width(), height(), 0, Integer.MAX_VALUE, own) >= 0;
    }

    /**
     * Tries the cells in a scattered order. In reading order, a game that fills a large board from the top would scan
     * all its stones after every move.
     */
    private boolean hasLegalMove() {
        int area = width() * height();
        // The step is a prime greater than any side of a board, so the loop visits each cell exactly once.
        for (int i = 0; i < area; i++) {
            int index = i * 10_007 % area;
            if (isLegal(setting.column(index), setting.row(index))) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns why a restriction forbids the empty cell to the side, or null if none does. If several do, the reason
     * that {@link Refusal} declares first is given, so the order of the restrictions does not matter.
     */
    final @Nullable Refusal restriction(Side side, int x, int y) {
        Refusal first = null;
        if (isRestricted()) {
            for (Restriction restriction : setting.restrictions) {
                Refusal refusal = restriction.judge.refusal(this, side, x, y);
                if (refusal != null && (first == null || refusal.compareTo(first) < 0)) {
                    first = refusal;
                }
            }
        }
        return first;
    }

    /** A player may not pass in order to avoid an opening restriction. */
    final boolean allowsPass() {
        return !isRestricted()
                || Arrays.stream(setting.restrictions)
                        .noneMatch(each -> each.judge instanceof ProRestriction pro && pro.appliesToNextStone(this));
    }

    /** Returns whether the side's stone on (x, y) is part of a winning run. The stone need not be played yet. */
    final boolean makesWinningRun(Side side, int x, int y) {
        return winningDirection(side, x, y) != null;
    }

    private @Nullable Direction winningDirection(Side side, int x, int y) {
        int directions = longRunDirections(side, x, y);
        return directions == 0 ? null : Runs.winningDirection(setting.table, marks(), side.index(), x, y, directions);
    }

    /** Returns the side's winning run that starts first in reading order. The list is empty if the side has none. */
    final List<Cell> winningLine(Side side) {
        for (Cell start : cells(side.mark())) {
            Direction line = winningDirection(side, start.x(), start.y());
            if (line != null) {
                return runThrough(side, start, line).cells();
            }
        }
        return List.of();
    }

    /** Returns an exception that says why the side to move may not play the cell. The prefix starts its message. */
    final IllegalMoveException illegalMove(String prefix, int x, int y) {
        Side side = sideToMove();
        Refusal refusal = refusal(side, x, y)
                .orElseThrow(() -> new IllegalStateException("a restriction of " + rules().name() + " is not pure"));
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

    /** Returns the names of the restrictions that refuse the move for this reason. */
    private String namesBehind(Refusal refusal, int x, int y) {
        return rules().restrictions().stream()
                .filter(restriction -> restriction.judge.refusal(this, sideToMove(), x, y) == refusal)
                .map(Restriction::name)
                .collect(Collectors.joining(" and "));
    }
}
