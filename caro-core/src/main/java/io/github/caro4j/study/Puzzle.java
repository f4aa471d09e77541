package io.github.caro4j.study;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.engine.Solver;
import io.github.caro4j.engine.Threats;
import io.github.caro4j.internal.text.Text;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A position in which the side to move wins by unbroken fours. It accepts every right answer, and not just its own
 * solution. An immutable value: puzzles are equal when their rules and all that {@link #toString()} holds are.
 *
 * @since 2.0
 */
@SuppressWarnings("serial") // The stored text is serialised in place of the fields.
public final class Puzzle implements Serializable {
    private static final int HARDEST = 10;
    private static final int LONGEST_TEXT = 1 << 18;
    private static final String SOLUTION = " solution=";
    private static final Pattern TAIL = Pattern.compile(SOLUTION + "(\\S++)\\s++difficulty=(10|[1-9])\\s*+");

    /** A four that shows no win within these counts as wrong for the difficulty, which need not be exact. */
    private static final Limits QUICK_LOOK = Limits.ofNodes(500);

    private final Board board;
    private final List<Cell> solution;
    private final int difficulty;

    private Puzzle(Board board, List<Cell> solution, int difficulty) {
        this.board = board;
        this.solution = solution;
        this.difficulty = difficulty;
    }

    /**
     * {@return the puzzle in a position; empty if there is none, or none was found within the limits}
     *
     * @param board any position
     * @param limits for the search
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static Optional<Puzzle> of(Board board, Limits limits) {
        requireNonNull(limits, "limits is null");
        if (requireNonNull(board, "board is null").isOver()) {
            return Optional.empty();
        }
        Solution shortest = Solver.shortestByFours(board, limits);
        return shortest.status() == Solution.Status.WIN ? Optional.of(graded(board, shortest)) : Optional.empty();
    }

    private static Puzzle graded(Board board, Solution shortest) {
        long wrongFours = Threats.of(board).fours(board.sideToMove()).stream()
                .filter(four -> Solver.byFours(board, four, QUICK_LOOK).status() != Solution.Status.WIN)
                .count();
        double doublings =
                (StrictMath.log(1.0 + shortest.nodes()) + StrictMath.log(1.0 + wrongFours)) / StrictMath.log(2);
        return new Puzzle(board, shortest.line(), Math.min(HARDEST, 1 + (int) (doublings / 1.8)));
    }

    /**
     * {@return the puzzles in a game's positions, oldest first} A combination counts once, from its start, whether the
     * player found it or not. A bare five is left out. An interrupt ends the search with those found so far.
     *
     * @param game finished or not
     * @param limits for each position
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static List<Puzzle> findIn(Game game, Limits limits) {
        List<Puzzle> puzzles = new ArrayList<>();
        Map<Side, Integer> lastLength = new EnumMap<>(Side.class);
        for (int ply = 0;
                ply <= requireNonNull(game, "game is null").ply()
                        && !Thread.currentThread().isInterrupted();
                ply++) {
            Board board = game.goTo(ply).board();
            Solution shortest = board.isOver() ? null : Solver.shortestByFours(board, limits);
            int length = shortest == null ? 0 : shortest.line().size();
            // A win that has not grown longer is the same combination, a step further or put off.
            if (shortest != null && length > Math.max(1, lastLength.getOrDefault(board.sideToMove(), 0))) {
                puzzles.add(graded(board, shortest));
            }
            lastLength.put(board.sideToMove(), length);
        }
        return List.copyOf(puzzles);
    }

    /**
     * {@return the puzzle that {@link #toString()} wrote}
     *
     * @param text such as {@code caro 9x9 x=a1,b1,c1,d1 solution=e1 difficulty=1}
     * @throws IllegalArgumentException if it is no such text, its solution is no win by fours, or {@link RuleSet#named}
     *     does not know the rules
     */
    @JsonCreator
    @SuppressWarnings("exports")
    public static Puzzle parse(String text) {
        return parse(text, RuleSet::named);
    }

    /**
     * {@return the puzzle that {@link #toString()} wrote, perhaps under rules of your own}
     *
     * @param text as for {@link #parse(String)}
     * @param rules finds the rule set for the whole name, in lower case; it may throw or return null for an unknown one
     * @throws IllegalArgumentException if it is no such text, its solution is no win by fours, or the rules are unknown
     */
    @SuppressWarnings("exports")
    public static Puzzle parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        int split = requireNonNull(text, "text is null").length() > LONGEST_TEXT ? -1 : text.lastIndexOf(SOLUTION);
        Matcher tail = TAIL.matcher(text.substring(Math.max(0, split)));
        if (split < 0 || !tail.matches()) {
            throw new IllegalArgumentException(Text.quote(text) + " is not a puzzle: expected a game of at most "
                    + LONGEST_TEXT + " characters, solution= and difficulty=");
        }
        Board board = Game.parse(text.substring(0, split), rules).board();
        List<Cell> solution = Cell.parseAll(tail.group(1));
        if (!winsByFours(board, solution)) {
            throw new IllegalArgumentException("the solution " + Text.quote(tail.group(1)) + " is no win by fours");
        }
        return new Puzzle(board, solution, Integer.parseInt(tail.group(2)));
    }

    /** It checks this line alone. Other defences are checked when a move is attempted. */
    private static boolean winsByFours(Board start, List<Cell> line) {
        Board board = start;
        Side attacker = start.sideToMove();
        for (Cell cell : line) {
            if (board.sideToMove() != attacker
                    && !board.isOver()
                    && Threats.of(board).winningCells(attacker).isEmpty()) {
                return false;
            }
            board = board.play(cell);
        }
        return !line.isEmpty() && board.winner().equals(Optional.of(attacker));
    }

    /** {@return the position, with the attacker to move} */
    public Board board() {
        return board;
    }

    /**
     * {@return a shortest win against the most stubborn defence: moves of both sides in turn, ending with the winning
     * one}
     */
    public List<Cell> solution() {
        return solution;
    }

    /**
     * {@return 1 to 10} It rises with the nodes that the search needed, and with the number of fours that lead nowhere.
     */
    public int difficulty() {
        return difficulty;
    }

    /**
     * {@return what a first move comes to}
     *
     * @param move the attacker's
     * @param limits for each of a few searches
     * @throws IllegalMoveException if the move is not legal
     * @throws IllegalStateException if a search ran out before the verdict was proved
     */
    public Attempt attempt(Cell move, Limits limits) {
        Board after = board.play(move);
        if (after.winner().isPresent()) {
            return new Attempt(Attempt.Verdict.SOLVED, null, null);
        }
        Solution win = decided(Solver.byFours(board, move, limits), move);
        if (win.status() == Solution.Status.NONE) {
            return new Attempt(Attempt.Verdict.WRONG, null, null);
        }
        List<Cell> blocks = Threats.of(after).blocks();
        // Where nothing blocks, every reply loses at once, and the solver's is the one that a person would try.
        List<Cell> replies = blocks.isEmpty() ? List.of(win.line().get(1)) : blocks;
        List<Solution> rests = replies.stream()
                .map(reply -> decided(Solver.shortestByFours(after.play(reply), limits), move))
                .collect(Collectors.toList());
        Solution rest = Collections.max(
                rests, Comparator.comparingInt(some -> some.line().size()));
        Cell reply = replies.get(rests.indexOf(rest));
        return new Attempt(
                2 + rest.line().size() <= solution.size() ? Attempt.Verdict.RIGHT : Attempt.Verdict.SLOWER,
                reply,
                graded(after.play(reply), rest));
    }

    private static Solution decided(Solution solution, Cell move) {
        if (solution.status() == Solution.Status.UNKNOWN) {
            throw new IllegalStateException(
                    "the search ran out before " + move + " was proved right or wrong: raise the limits");
        }
        return solution;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Puzzle that
                && board.equals(that.board)
                && solution.equals(that.solution)
                && difficulty == that.difficulty;
    }

    @Override
    public int hashCode() {
        return Objects.hash(board, solution, difficulty);
    }

    /** {@return the puzzle as one ASCII line} {@link #parse} reads it in this and every later release. */
    @Override
    @JsonValue
    @SuppressWarnings("exports")
    public String toString() {
        return Game.from(board) + SOLUTION
                + solution.stream().map(Cell::toString).collect(Collectors.joining(",")) + " difficulty=" + difficulty;
    }

    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return parse(text);
        }
    }

    private Object writeReplace() {
        return new Stored(toString());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a Puzzle is read from its stored text alone");
    }
}
