package io.github.caro4j.study;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.engine.Solver;
import io.github.caro4j.engine.Threats;
import io.github.caro4j.internal.text.StoredText;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.TextKind;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A position in which the side to move wins by unbroken fours: each of its moves threatens to win at once, so each
 * reply is forced. A puzzle accepts every right answer, and not only the moves of its own solution.
 *
 * <p>This is an immutable value. Two puzzles are equal when their boards, solutions and difficulties are equal.
 *
 * @since 2.0
 */
@SuppressWarnings("serial") // The puzzle's text is serialized in place of its fields.
public final class Puzzle implements Serializable {
    private static final int HARDEST = 10;
    private static final int LONGEST_TEXT = 1 << 18;
    private static final String SOLUTION = " solution=";
    private static final Pattern TAIL = Pattern.compile(SOLUTION + "(\\S++)\\s++difficulty=(10|[1-9])\\s*+");

    // The difficulty need not be exact. So only a sample of the fours is tried, each with a short search, and a four
    // counts as wrong unless that search shows a win.
    private static final int MOST_FOURS_TRIED = 32;
    private static final int NODES_PER_FOUR = 500;

    /** The limits of the search that {@link #parse} runs for each defence that a solution does not show. */
    private static final Limits OTHER_DEFENCE = Limits.ofNodes(10_000);

    private final Board board;
    private final List<Cell> solution;
    private final int difficulty;

    private Puzzle(Board board, List<Cell> solution, int difficulty) {
        this.board = board;
        this.solution = solution;
        this.difficulty = difficulty;
    }

    /**
     * {@return the puzzle in a position} The result is empty if the side to move has no win by fours, or if no win was
     * found within the limits.
     *
     * @param board any position
     * @param limits when to stop; a time limit covers the whole call, and the other limits apply to each search
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static Optional<Puzzle> of(Board board, Limits limits) {
        Supplier<Limits> left = countDown(limits);
        if (requireNonNull(board, "board is null").isOver()) {
            return Optional.empty();
        }
        Solution shortest = Solver.shortestByFours(board, limits);
        return shortest.status() == Solution.Status.WIN ? Optional.of(graded(board, shortest, left)) : Optional.empty();
    }

    /**
     * {@return the puzzles in the positions of a game, oldest first} A combination gives one puzzle, at its start,
     * whether or not the player found it. A win in one move gives no puzzle. An interrupt ends the call with the
     * puzzles that were found so far.
     *
     * @param game any game, finished or not
     * @param limits the limits for each position, as for {@link #of}
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static List<Puzzle> findIn(Game game, Limits limits) {
        int plies = requireNonNull(game, "game is null").ply();
        List<Puzzle> puzzles = new ArrayList<>();
        Map<Side, Integer> lastLength = new EnumMap<>(Side.class);
        for (int ply = 0; ply <= plies && !Thread.currentThread().isInterrupted(); ply++) {
            Board board = game.goTo(ply).board();
            Supplier<Limits> left = countDown(limits);
            Solution shortest = board.isOver() ? null : Solver.shortestByFours(board, limits);
            int length = shortest == null ? 0 : shortest.line().size();
            // A win that is no longer than this side's last win is the same combination, continued or delayed.
            if (shortest != null && length > Math.max(1, lastLength.getOrDefault(board.sideToMove(), 0))) {
                puzzles.add(graded(board, shortest, left));
            }
            lastLength.put(board.sideToMove(), length);
        }
        return List.copyOf(puzzles);
    }

    /** Starts a clock. The supplier gives the limits with only the time that is left. */
    private static Supplier<Limits> countDown(Limits limits) {
        long start = System.nanoTime();
        Optional<Duration> time = requireNonNull(limits, "limits is null").time();
        return () -> time.map(all -> all.minusNanos(System.nanoTime() - start))
                .map(left -> limits.withTime(left.isNegative() ? Duration.ZERO : left))
                .orElse(limits);
    }

    private static Puzzle graded(Board board, Solution shortest, Supplier<Limits> left) {
        List<Cell> fours = Threats.of(board).fours(board.sideToMove());
        long nodes = Math.min(NODES_PER_FOUR, left.get().nodes().orElse(NODES_PER_FOUR));
        double wrongShare = fours.stream()
                .limit(MOST_FOURS_TRIED)
                .filter(four -> !left.get().time().equals(Optional.of(Duration.ZERO)))
                .map(four ->
                        Solver.byFours(board, four, left.get().withNodes(nodes).withDepth(Integer.MAX_VALUE)))
                .mapToInt(win -> win.status() == Solution.Status.WIN ? 0 : 1)
                .average()
                .orElse(0);
        double effort = StrictMath.log(1.0 + shortest.nodes()) + StrictMath.log(1 + wrongShare * fours.size());
        // Each step of difficulty stands for 1.8 doublings of the effort.
        return new Puzzle(board, shortest.line(), Math.min(HARDEST, 1 + (int) (effort / StrictMath.log(2) / 1.8)));
    }

    /**
     * {@return the puzzle that {@link #toString()} wrote} The solution must be a win by fours in which the defender
     * blocks whenever it can. Where the defender has a choice of blocks, a short search checks each other block, and
     * the text is refused if the search proves that the block holds.
     *
     * @param text such as {@code caro 9x9 x=a1,b1,c1,d1 solution=e1 difficulty=1}
     * @throws IllegalArgumentException if the text is not a puzzle, its solution is no win by fours, or
     *     {@link RuleSet#named} does not know the rules
     * @throws IllegalStateException if the position is so involved that a {@linkplain Restriction#renjuFouls() foul}
     *     cannot be decided
     */
    @JsonCreator
    public static Puzzle parse(String text) {
        return parse(text, RuleSet::named);
    }

    /**
     * {@return the puzzle that {@link #toString()} wrote, which may have rules of your own}
     *
     * @param text as for {@link #parse(String)}
     * @param rules finds a rule set by its name, as for {@link Game#parse(String, Function)}
     * @throws IllegalArgumentException if the text is not a puzzle, its solution is no win by fours, or the rules are
     *     unknown
     * @throws IllegalStateException if the position is so involved that a {@linkplain Restriction#renjuFouls() foul}
     *     cannot be decided
     */
    public static Puzzle parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        int split = requireNonNull(text, "text is null").length() > LONGEST_TEXT ? -1 : text.lastIndexOf(SOLUTION);
        Matcher tail = TAIL.matcher(text.substring(Math.max(0, split)));
        if (split < 0 || !tail.matches()) {
            throw new IllegalArgumentException(Text.quote(text) + " is not a puzzle: expected a game of at most "
                    + LONGEST_TEXT + " characters, solution= and difficulty=" + TextKind.advice(text, TextKind.PUZZLE));
        }
        Board board = Game.parse(text.substring(0, split), rules).board();
        List<Cell> solution = Cell.parseAll(tail.group(1));
        if (!winsByFours(board, solution)) {
            throw new IllegalArgumentException("the solution " + Text.quote(tail.group(1)) + " is no win by fours");
        }
        return new Puzzle(board, solution, Integer.parseInt(tail.group(2)));
    }

    private static boolean winsByFours(Board start, List<Cell> line) {
        Board board = start;
        Side attacker = start.sideToMove();
        for (Cell cell : line) {
            Board next = board.play(cell);
            if (board.sideToMove() != attacker && !isForced(board, cell)) {
                return false;
            }
            board = next;
        }
        return !line.isEmpty() && board.winner().equals(Optional.of(attacker));
    }

    /** Tells whether the defender faces a four, and has no better answer to it than this reply. */
    private static boolean isForced(Board board, Cell reply) {
        Threats threats = Threats.of(board);
        // A move with which the defender wins at once is among the blocks.
        return !threats.winningCells(board.sideToMove().opponent()).isEmpty()
                && (threats.blocks().isEmpty() || threats.blocks().contains(reply))
                && threats.blocks().stream()
                        .filter(block -> !block.equals(reply))
                        .map(board::play)
                        .noneMatch(other -> other.isOver()
                                || Solver.byFours(other, OTHER_DEFENCE).status() == Solution.Status.NONE);
    }

    /** {@return the position, with the attacker to move} */
    public Board board() {
        return board;
    }

    /**
     * {@return a shortest win against the most stubborn defence} The list holds the moves of both sides in turn, and
     * ends with the winning move.
     */
    public List<Cell> solution() {
        return solution;
    }

    /**
     * {@return how hard the puzzle is, from 1 to 10} The difficulty rises with the number of nodes that the search
     * needed, and with the number of fours that do not win.
     */
    public int difficulty() {
        return difficulty;
    }

    /**
     * {@return the verdict on a player's first move} If the move does not win by fours, the rest of the limits is used
     * to look for {@linkplain Attempt.Verdict#OTHER_WIN another kind of win}. The move is {@code WRONG} if that search
     * finds none.
     *
     * @param move the attacker's move
     * @param limits when to stop; a time limit covers the whole call, and the other limits apply to each search
     * @throws IllegalMoveException if the move is not legal
     * @throws IllegalStateException if the limits ran out before it was proved whether the move wins by fours
     */
    public Attempt attempt(Cell move, Limits limits) {
        Supplier<Limits> left = countDown(limits);
        Board after = board.play(move);
        if (after.winner().isPresent()) {
            return new Attempt(Attempt.Verdict.SOLVED, null, null);
        }
        Solution win = decided(Solver.byFours(board, move, limits), move);
        if (win.status() == Solution.Status.NONE) {
            Solution other = Solver.prove(board, move, left.get().withDepth(solution.size()));
            boolean wins = other.status() == Solution.Status.WIN;
            return new Attempt(wins ? Attempt.Verdict.OTHER_WIN : Attempt.Verdict.WRONG, null, null);
        }
        List<Cell> blocks = Threats.of(after).blocks();
        // If nothing blocks, every reply loses at once. The solver's reply is then the one that a person would try.
        List<Cell> replies = blocks.isEmpty() ? List.of(win.line().get(1)) : blocks;
        Map.Entry<Cell, Solution> longest = replies.stream()
                .map(reply -> Map.entry(reply, decided(Solver.shortestByFours(after.play(reply), left.get()), move)))
                .max(Comparator.comparingInt(
                        defence -> defence.getValue().line().size()))
                .get();
        Puzzle next = graded(after.play(longest.getKey()), longest.getValue(), left);
        boolean asFast = 2 + next.solution.size() <= solution.size();
        return new Attempt(asFast ? Attempt.Verdict.RIGHT : Attempt.Verdict.SLOWER, longest.getKey(), next);
    }

    private static Solution decided(Solution solution, Cell move) {
        if (solution.status() == Solution.Status.UNKNOWN) {
            throw new IllegalStateException(
                    "the search ran out before " + move + " was proved right or wrong: raise the limits");
        }
        return solution;
    }

    @Override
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

    /**
     * {@return the puzzle as one line of ASCII text} {@link #parse} reads this text in this and every later release.
     */
    @Override
    @JsonValue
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

    private Object writeReplace() throws NotSerializableException {
        return new Stored(StoredText.readable(toString(), Puzzle::parse));
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a Puzzle is read from its stored text alone");
    }
}
