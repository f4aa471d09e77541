package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Position;
import io.github.caro4j.Refusal;
import io.github.caro4j.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one move does on the board: the threats that it makes, stops and ignores, or the lines that make it a foul. Use
 * {@code Phrases} to turn an explanation into a sentence.
 *
 * <p>An explanation is exact under every rule set. It does not search, so it does not say whether the move is the best.
 * It is an immutable value, and two explanations are equal when their boards and cells are.
 *
 * @since 3.0
 */
public final class Explanation {
    private final Board board;
    private final Cell cell;
    private final Motive motive;
    private final List<Cell> run;

    // Only the constructor adds to these lists.
    private final List<Threat> made = new ArrayList<>();
    private final List<Threat> stopped = new ArrayList<>();
    private final List<Threat> ignored = new ArrayList<>();

    private Explanation(TrialBoard trial, Cell cell) {
        board = trial.start;
        this.cell = cell;
        if (board.forbiddenBy(side(), cell).isPresent() && !board.isOver()) {
            Refusal refusal = board.refusal(cell).get();
            made.addAll(FoulLines.of(trial, cell, refusal));
            run = refusal == Refusal.OVERLINE ? longRun(trial, 6) : List.of();
            motive = Motive.FORBIDDEN;
            return;
        }
        Board played = board.play(cell); // This call throws for every other refusal.
        if (played.winner().isPresent()) {
            run = played.outcome().get().line();
            motive = Motive.WIN;
        } else {
            compareThreats(trial, new TrialBoard(played));
            run = longRun(trial, Math.max(5, new SideRuns(trial, side()).shortest));
            motive = run.isEmpty() ? motiveOfThreats() : Motive.DEAD_FIVE;
        }
    }

    /**
     * {@return what a move by the side to move would do} The move is not played. It may be on a cell that the rules
     * forbid, and then the explanation says why.
     *
     * @param position the position before the move
     * @param cell any empty cell
     * @throws IllegalMoveException if the cell is taken or off the board, or the game is over on the board, because
     *     then there is no move to explain
     */
    public static Explanation of(Position position, Cell cell) {
        return new Explanation(
                new TrialBoard(requireNonNull(position, "position is null")), requireNonNull(cell, "cell is null"));
    }

    /** Fills the three lists from the boards before and after a legal move that does not win. */
    private void compareThreats(TrialBoard trial, TrialBoard next) {
        ThreatFinder opponent = new ThreatFinder(trial, side().opponent(), ThreatFinder.THREE);
        List<Threat> before = opponent.standing();
        made.addAll(new ThreatFinder(next, side(), ThreatFinder.THREE).standing());
        made.removeIf(threat -> !threat.stones().contains(cell));
        if (before.isEmpty()) {
            return;
        }
        List<Threat> after = new ThreatFinder(next, side().opponent(), ThreatFinder.THREE).standing();
        stopped.addAll(before);
        stopped.removeIf(threat -> after.stream().anyMatch(threat::survivesAs));

        boolean facesFour = fours(before) > 0;
        after.removeIf(threat -> threat.isFour() != facesFour);
        if (!after.isEmpty() && (facesFour || fours(made) == 0)) {
            boolean hadDefence = opponent.answers(before.get(0)).findFirst().isPresent()
                    || !new ThreatFinder(trial, side(), ThreatFinder.FOUR)
                            .winningCells()
                            .isEmpty();
            ignored.addAll(hadDefence ? after : List.of());
        }
    }

    private static long fours(List<Threat> threats) {
        return threats.stream().filter(Threat::isFour).count();
    }

    private Motive motiveOfThreats() {
        long fours = fours(made);
        long threes = made.size() - fours;
        if (fours > 0 && made.get(0).kind() == Threat.Kind.OPEN_FOUR) {
            return Motive.OPEN_FOUR;
        } else if (fours > 0 && made.size() > 1) {
            return fours > 1 ? Motive.DOUBLE_FOUR : Motive.FOUR_THREE;
        } else if (fours(stopped) > 0) {
            return Motive.BLOCKS_FOUR;
        } else if (fours > 0 || threes > 1) {
            return fours > 0 ? Motive.FOUR : Motive.DOUBLE_THREE;
        }
        return !stopped.isEmpty() ? Motive.BLOCKS_THREE : threes > 0 ? Motive.THREE : Motive.QUIET;
    }

    /** Returns the first run through the new stone that has at least this length, or an empty list. */
    private List<Cell> longRun(TrialBoard trial, int length) {
        return Stream.of(TrialBoard.DIRECTIONS)
                .map(line -> List.copyOf(trial.run(side(), trial.indexOf(cell), trial.indexOf(cell), trial.step(line))))
                .filter(cells -> cells.size() >= length)
                .findFirst()
                .orElse(List.of());
    }

    /** {@return the position before the move} */
    public Board board() {
        return board;
    }

    /** {@return where the move is} */
    public Cell cell() {
        return cell;
    }

    /** {@return the side that moves} */
    public Side side() {
        return board.sideToMove();
    }

    /** {@return the most important thing that the move does} */
    public Motive motive() {
        return motive;
    }

    /**
     * {@return the mover's threats that contain the new stone, as they stand after the move} The list is empty for a
     * move that wins.
     *
     * <p>For a double four or double three that the rules forbid, the list holds exactly the fours or the threes that
     * make the foul. They are judged by the same test as the foul itself, so a false three is left out, and {@code X .
     * X X X . X} counts as two fours. The list is empty for an overline and for any other restriction.
     */
    public List<Threat> made() {
        return Collections.unmodifiableList(made);
    }

    /**
     * {@return the opponent's threats that the move removes, as they stood before the move} An open four is never among
     * them, since a stone at one end still leaves a four. The list is empty for a move that wins or is forbidden.
     */
    public List<Threat> stopped() {
        return Collections.unmodifiableList(stopped);
    }

    /**
     * {@return the opponent's most urgent threats that the move leaves standing, although another move would have
     * answered them} They are the opponent's fours if it had a four, and otherwise its threes, as they stand after the
     * move.
     *
     * <p>The list is empty if the move is among the {@link Threats#defences()}, if there was no defence, or if the move
     * is forbidden. A move that makes a four does not ignore a three, since the opponent has to answer the four first.
     */
    public List<Threat> ignored() {
        return Collections.unmodifiableList(ignored);
    }

    /**
     * {@return the winning run, the dead five, or the overline that Renju forbids; otherwise an empty list} The run
     * includes the new stone. It is in order from the top end, or from the left end of a row.
     */
    public List<Cell> run() {
        return run;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Explanation that && cell.equals(that.cell) && board.equals(that.board);
    }

    @Override
    public int hashCode() {
        return 31 * board.hashCode() + cell.hashCode();
    }

    /** {@return a description for programmers} The wording may change. */
    @Override
    public String toString() {
        return side() + " " + cell + ": " + motive + ", made " + made + ", stopped " + stopped + ", ignored " + ignored;
    }
}
