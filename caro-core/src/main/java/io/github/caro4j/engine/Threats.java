package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Cell;
import io.github.caro4j.Position;
import io.github.caro4j.Side;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The threats in a position: the lines that are on the board now, the moves that answer them, and the cells that would
 * make new threats. {@link Threat.Kind} defines a three, a four and an open four.
 *
 * <p>This is an immutable snapshot, and is safe to share between threads. It is exact under every rule set, and no
 * search is involved. Every list of cells is ordered row by row, and holds only cells that the side may play. All lists
 * are empty once the game is over.
 */
public final class Threats {
    private record OfSide(List<Threat> standing, List<Cell> winningCells, List<Cell> fours, List<Cell> threes) {
        OfSide(ThreatFinder finder) {
            this(List.copyOf(finder.standing()), finder.winningCells(), finder.fours(), finder.threes());
        }
    }

    private static final OfSide NONE = new OfSide(List.of(), List.of(), List.of(), List.of());

    private final Side sideToMove;
    private final OfSide mover;
    private final OfSide opponent;
    private final List<Cell> defences;

    private Threats(Position position) {
        sideToMove = position.sideToMove();
        if (position.isOver()) {
            mover = NONE;
            opponent = NONE;
            defences = List.of();
            return;
        }
        TrialBoard board = new TrialBoard(position);
        ThreatFinder attacker = new ThreatFinder(board, sideToMove.opponent(), ThreatFinder.TWO);
        mover = new OfSide(new ThreatFinder(board, sideToMove, ThreatFinder.TWO));
        opponent = new OfSide(attacker);
        Set<Integer> answers = new TreeSet<>();
        if (!opponent.standing.isEmpty()) {
            attacker.answers(opponent.standing.get(0)).forEach(answers::add);
            mover.winningCells.forEach(win -> answers.add(board.indexOf(win)));
        }
        defences = board.cellsAt(answers);
    }

    /**
     * {@return the threats of both sides}
     *
     * @param position any position
     */
    public static Threats of(Position position) {
        return new Threats(requireNonNull(position, "position is null"));
    }

    /**
     * {@return the side's threes and fours that are on the board now} Open fours come first, then other fours, and then
     * threes.
     *
     * @param side either side, whoever is to move
     * @since 3.0
     */
    public List<Threat> standing(Side side) {
        return forSide(side).standing;
    }

    /**
     * {@return the legal moves that answer the opponent's most urgent threat} If the opponent has a four, these moves
     * leave it no four. If it has only threes, they leave it no three. A move that wins at once is among them. A move
     * that only makes a four of the mover's own is not, because it delays the threat and does not remove it.
     *
     * <p>The list is empty when the opponent has no threat, and also when no move helps. Ask {@link #standing} to tell
     * these cases apart.
     *
     * @since 3.0
     */
    public List<Cell> defences() {
        return defences;
    }

    /**
     * {@return the {@link #defences()} if the opponent has a four, and otherwise an empty list} Under Caro, a block
     * need not be on the winning cell: a stone at the far end of the line also stops it.
     */
    public List<Cell> blocks() {
        return opponent.standing.stream().anyMatch(Threat::isFour) ? defences : List.of();
    }

    /**
     * {@return the cells on which the side wins at once}
     *
     * @param side either side, whoever is to move
     */
    public List<Cell> winningCells(Side side) {
        return forSide(side).winningCells;
    }

    /**
     * {@return the cells on which the side would make a four} A stone on such a cell gives the side a new winning cell
     * in one of the lines through the stone. A cell that wins at once is left out.
     *
     * @param side either side, whoever is to move
     */
    public List<Cell> fours(Side side) {
        return forSide(side).fours;
    }

    /**
     * {@return the cells on which the side would make a three} Each line is judged separately, so a cell can make a
     * four in one line and a three in another. A cell that wins at once is left out.
     *
     * @param side either side, whoever is to move
     */
    public List<Cell> threes(Side side) {
        return forSide(side).threes;
    }

    private OfSide forSide(Side side) {
        return requireNonNull(side, "side is null") == sideToMove ? mover : opponent;
    }

    /** {@return a description for programmers} The wording may change. */
    @Override
    public String toString() {
        return "X " + standing(Side.X) + ", O " + standing(Side.O) + ", defences " + defences;
    }
}
