package io.github.caro4j.engine;

import static io.github.caro4j.internal.bits.Marks.EMPTY;

import io.github.caro4j.Cell;
import io.github.caro4j.Side;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Finds one side's threats. {@link SideRuns#windows} proposes a few cells, and each of them is then tested exactly,
 * with the restrictions. A <i>gain</i> is a cell on which the side carries out a threat. A parameter that is named
 * {@code line} holds a cell and a direction, as {@code 4 * cell + direction}.
 *
 * <p>Nobody may have won the game. A finder stays valid while stones of the opponent are tried on its board.
 */
final class ThreatFinder {
    /** How many stones each kind of line lacks. A two is a line that one more stone turns into a three. */
    static final int FOUR = 1;

    static final int THREE = 2;
    static final int TWO = 3;

    private final TrialBoard board;
    private final Side side;
    private final byte own;
    private final byte[] marks;
    private final SideRuns runs;
    private final BitSet[] candidates;

    /** Prepares to find lines up to the given kind: {@link #THREE}, or {@link #TWO} if {@link #threes} is needed. */
    ThreatFinder(TrialBoard board, Side side, int weakest) {
        this.board = board;
        this.side = side;
        own = TrialBoard.markOf(side);
        marks = board.marks;
        runs = new SideRuns(board, side);
        candidates = runs.windows(weakest);
    }

    List<Cell> winningCells() {
        return cellsWhere(FOUR, this::isWin);
    }

    List<Cell> fours() {
        return cellsWhere(THREE, this::makesFour);
    }

    List<Cell> threes() {
        return cellsWhere(TWO, this::makesThree);
    }

    private List<Cell> cellsWhere(int missing, BiPredicate<Integer, Integer> test) {
        BitSet lines = candidates[missing];
        if (missing >= runs.shortest) {
            // The winning run is so short that a window needs no stone at all, so every cell is a candidate.
            lines = new BitSet();
            lines.set(0, 4 * marks.length);
        }
        List<Cell> cells = new ArrayList<>();
        for (int line = lines.nextSetBit(0); line >= 0; line = lines.nextSetBit(line + 1)) {
            if (marks[line / 4] == EMPTY && test.test(line / 4, stepOf(line))) {
                cells.add(board.cellAt(line / 4));
                line |= 3; // The cell's other directions are skipped.
            }
        }
        return Collections.unmodifiableList(cells);
    }

    private int stepOf(int line) {
        return board.step(TrialBoard.DIRECTIONS[line % 4]);
    }

    private boolean isWin(int cell, int step) {
        return marks[cell] == EMPTY && runs.winsAlong(cell, step) && board.mayWin(side, cell);
    }

    /**
     * Returns whether a stone on the empty cell makes a winning run in any line, legal or not. A run that needs a trial
     * stone is not seen, and {@link #isInFour} is the test for that.
     */
    private boolean hasWinningRun(int cell) {
        for (int line = 4 * cell; line < 4 * cell + 4; line++) {
            if ((runs.shortest == 1 || candidates[FOUR].get(line)) && runs.winsAlong(cell, stepOf(line))) {
                return true;
            }
        }
        return false;
    }

    private boolean isInFour(int stone, int step) {
        return isWin(board.past(own, stone, -step), step) || isWin(board.past(own, stone, step), step);
    }

    private boolean makesFour(int cell, int step) {
        for (int way = -step; way <= step; way += 2 * step) {
            int gain = board.past(own, cell, way);
            if (marks[gain] == EMPTY
                    && board.withLastStone(side, cell, () -> isWin(gain, step))
                    && !hasWinningRun(cell)
                    && !(hasWinningRun(gain) && board.mayWin(side, gain))) {
                return true;
            }
        }
        return false;
    }

    /** The new stone and the gain share a winning run, so the gain is one of the two nearest empty cells either way. */
    private boolean makesThree(int cell, int step) {
        for (int way = -step; way <= step; way += 2 * step) {
            int near = board.past(own, cell, way);
            if (marks[near] == EMPTY
                    && (prepares(cell, near, step) || prepares(cell, board.past(own, near, way), step))) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a legal stone on the cell makes a three that has this gain. */
    private boolean prepares(int cell, int gain, int step) {
        return marks[gain] == EMPTY
                && runs.needs(gain, step, cell)
                && !hasWinningRun(cell)
                && board.withStone(side, cell, () -> !isInFour(cell, step) && opensFour(gain, step));
    }

    /** Returns whether the side may play the cell, does not win by it, and then has two legal wins in an open four. */
    private boolean opensFour(int gain, int step) {
        return marks[gain] == EMPTY
                && runs.opensFour(gain, step)
                && !hasWinningRun(gain)
                && board.withLastStone(side, gain, () -> mayWinAtEnd(gain, -step) && mayWinAtEnd(gain, step));
    }

    private boolean mayWinAtEnd(int stone, int step) {
        return board.mayWin(side, board.past(own, stone, step));
    }

    /** Returns the stones of the four or three that has this gain. The list is empty if there is no such threat. */
    private List<Integer> stonesOf(int kind, int line) {
        int gain = line / 4;
        int step = stepOf(line);
        if (!(kind == FOUR ? isWin(gain, step) : opensFour(gain, step))) {
            return List.of();
        }
        List<Integer> stones = new ArrayList<>();
        int last = reach(kind, gain, step);
        for (int cell = reach(kind, gain, -step) + step; cell < last; cell += step) {
            if (marks[cell] == own && (kind == FOUR || runs.needs(gain, step, cell))) {
                stones.add(cell);
            }
        }
        boolean mayBeFour = kind == THREE && !candidates[FOUR].isEmpty();
        return mayBeFour && stones.stream().anyMatch(stone -> isInFour(stone, step)) ? List.of() : stones;
    }

    /** Returns the cell just beyond the winning runs of a threat, in the direction of the step. */
    private int reach(int kind, int gain, int step) {
        int end = board.past(own, gain, step);
        return kind == FOUR ? end : board.past(own, end, step);
    }

    /** Returns the first candidate that is the gain of a threat of this kind, or -1. */
    private int firstGain(int kind) {
        int line = candidates[kind].nextSetBit(0);
        while (line >= 0 && stonesOf(kind, line).isEmpty()) {
            line = candidates[kind].nextSetBit(line + 1);
        }
        return line;
    }

    /** The cells of one threat, while they are being collected. */
    private record Group(int kind, int step, Set<Integer> stones, Set<Integer> gains) {}

    /** Returns a new list of the threats that are on the board, the most urgent first. */
    List<Threat> standing() {
        List<Group> groups = groups(FOUR);
        groups.addAll(groups(THREE));
        List<Threat> threats = new ArrayList<>();
        for (Group group : groups) {
            threats.add(new Threat(
                    side, kindOf(group), group.step, board.cellsAt(group.stones), board.cellsAt(group.gains)));
        }
        threats.sort((one, other) -> other.kind().compareTo(one.kind()));
        return threats;
    }

    /**
     * Gains of one line that share a stone belong to the same threat. The gains come in order along the line, so a gain
     * shares a stone with an earlier one only if it shares its first stone.
     */
    private List<Group> groups(int kind) {
        List<Group> groups = new ArrayList<>();
        Map<Integer, Group> byStone = new HashMap<>();
        for (int line = candidates[kind].nextSetBit(0); line >= 0; line = candidates[kind].nextSetBit(line + 1)) {
            List<Integer> stones = stonesOf(kind, line);
            if (stones.isEmpty()) {
                continue;
            }
            Group group = byStone.get(4 * stones.get(0) + line % 4);
            if (group == null) {
                group = new Group(kind, stepOf(line), new TreeSet<>(), new TreeSet<>());
                groups.add(group);
            }
            group.gains.add(line / 4);
            group.stones.addAll(stones);
            for (int stone : stones) {
                byStone.put(4 * stone + line % 4, group);
            }
        }
        return groups;
    }

    /** A reply that stops all gains of a four is itself on one of the gains, so no other reply has to be tried. */
    private Threat.Kind kindOf(Group group) {
        if (group.kind == THREE) {
            return Threat.Kind.THREE;
        }
        BooleanSupplier stopped = () -> group.gains.stream().noneMatch(gain -> isWin(gain, group.step));
        boolean stoppable = group.gains.stream().anyMatch(reply -> board.withMark(side.opponent(), reply, stopped));
        return stoppable ? Threat.Kind.FOUR : Threat.Kind.OPEN_FOUR;
    }

    /**
     * Returns the opponent's moves that leave this side no threat as urgent as the given one, which must be its most
     * urgent. A move that wins the game may be missing, and a move may come twice. The stream is lazy, and starts with
     * the likeliest moves.
     */
    IntStream answers(Threat mostUrgent) {
        int kind = mostUrgent.isFour() ? FOUR : THREE;
        // Every answer must take away this one gain, which only a stone in its line or a restriction can do.
        int line = firstGain(kind);
        int step = stepOf(line);
        int first = reach(kind, line / 4, -step);
        int steps = (reach(kind, line / 4, step) - first) / step;
        IntStream anywhere = IntStream.range(0, mayBecomeForbidden(line / 4) ? marks.length : 0);
        BooleanSupplier answered = () -> stonesOf(kind, line).isEmpty() && firstGain(kind) < 0;
        return IntStream.concat(IntStream.rangeClosed(0, steps).map(n -> first + n * step), anywhere)
                .filter(cell -> marks[cell] == EMPTY && board.withStone(side.opponent(), cell, answered));
    }

    /**
     * Returns whether a stone in another line might make the restrictions forbid a threat's gain. Under a ban on double
     * threes, a stone of the opponent can turn a false three into a real one, and so make a foul of the gain.
     */
    private boolean mayBecomeForbidden(int gain) {
        Cell cell = board.cellAt(gain);
        return !board.winsAreLegal
                || (!board.start.rules().restrictions().isEmpty()
                        && board.fouls().dependsOnOtherMoves(own - 1, cell.x(), cell.y()));
    }
}
