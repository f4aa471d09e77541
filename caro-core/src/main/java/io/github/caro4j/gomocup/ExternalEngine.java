package io.github.caro4j.gomocup;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.internal.text.RuleCodes;
import io.github.caro4j.internal.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A Gomocup program as a {@link Bot}. It plays the rules that the protocol has a code for (freestyle, standard, Renju,
 * {@code caro-exact} and {@code caro-overline}) on boards without walls.
 *
 * <p>It serves one move at a time, and {@link #close()} may come from any thread. When the program fails, it is killed
 * and this engine is closed.
 */
public final class ExternalEngine implements Bot, AutoCloseable {
    private static final Duration TO_START = Duration.ofSeconds(10);
    private static final Duration GRACE = Duration.ofSeconds(2);
    private static final Duration WITHOUT_TIME_LIMIT = Duration.ofSeconds(30);
    private static final Duration LONGEST_TURN = Duration.ofMillis(Integer.MAX_VALUE);

    private final String name;
    private final Child child;
    private final AtomicBoolean closed = new AtomicBoolean();
    private List<String> lastStart = List.of();
    private int lastStones;
    private boolean limitedNodes;
    private boolean limitedDepth;

    private ExternalEngine(List<String> command) throws IOException {
        name = String.join(" ", command);
        child = new Child(
                command,
                line -> !List.of("MESSAGE", "DEBUG").contains(Wire.split(line).get(0)));
    }

    /**
     * {@return a running program, to be closed}
     *
     * @param command the executable and its arguments; no shell reads them
     * @throws IOException if the program cannot be started
     * @throws IllegalArgumentException if the command is empty
     */
    public static ExternalEngine launch(List<String> command) throws IOException {
        if (requireNonNull(command, "command is null").isEmpty()) {
            throw new IllegalArgumentException("the command is empty");
        }
        return new ExternalEngine(List.copyOf(command));
    }

    /**
     * {@return the program's move, which is legal}
     *
     * @param board the position
     * @param limits the time, or else 30 seconds, is the program's turn time, and it counts as hung two seconds later;
     *     nodes and depth are sent as {@code max_node} and {@code max_depth}, which not every program knows
     * @throws IllegalArgumentException if the game is over, or the protocol cannot express the rules or the position
     * @throws IllegalStateException if this engine is closed
     * @throws UncheckedIOException if the program crashes, hangs, reports an error or answers with no legal move, or if
     *     the thread is interrupted, in which case its flag stays set
     */
    @Override
    public synchronized Cell choose(Board board, Limits limits) {
        Duration time = requireNonNull(limits, "limits is null").time().orElse(WITHOUT_TIME_LIMIT);
        Duration turn = Collections.min(List.of(time, LONGEST_TURN));
        List<String> start = startOf(requireNonNull(board, "board is null"));
        List<String> position = positionOf(board);
        if (closed.get()) {
            throw new IllegalStateException("the engine " + name + " is closed");
        }
        try {
            // What was said since the last move cannot be the answer to this position.
            for (String stale : child.unasked()) {
                checkNoError(stale);
            }
            if (!start.equals(lastStart) || board.stoneCount() <= lastStones) {
                start(start);
            }
            lastStones = board.stoneCount();
            List<String> request = infoOf(turn, limits);
            request.addAll(position);
            child.send(request);
            return legalMove(board, reply(System.nanoTime() + turn.plus(GRACE).toNanos()));
        } catch (IOException e) {
            throw fail(String.valueOf(e.getMessage()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw fail("was stopped by an interrupt", e);
        }
    }

    private UncheckedIOException fail(String what, Exception cause) {
        closed.set(true);
        child.stop(List.of());
        String message = "the engine " + name + " " + what;
        return new UncheckedIOException(message, new IOException(message, cause));
    }

    private static List<String> startOf(Board board) {
        int code = RuleCodes.ALL.stream()
                .filter(known -> {
                    RuleSet coded =
                            RuleSet.named(RuleCodes.name(known.toString()).get());
                    return coded.winRule().equals(board.rules().winRule())
                            && coded.restrictions().equals(board.rules().restrictions());
                })
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "the Gomocup protocol has no code for the rules " + board.rules()));
        boolean square = board.width() == board.height();
        return List.of(
                square ? "START " + board.width() : "RECTSTART " + board.width() + "," + board.height(),
                "INFO rule " + code);
    }

    /** The stones alternate and end with the opponent's, since programs tell the colours from the order. */
    private static List<String> positionOf(Board board) {
        if (board.isOver()) {
            throw new IllegalArgumentException("there is no move to choose: the game is over ("
                    + board.outcome().get() + ")");
        }

        List<Cell> own = board.cells(board.sideToMove().mark());
        List<Cell> other = board.cells(board.sideToMove().opponent().mark());
        if (!board.cells(Mark.WALL).isEmpty()) {
            throw new IllegalArgumentException("the Gomocup protocol has no walls");
        }
        if (!board.rules().restrictions().isEmpty()
                && other.size() - own.size() != (board.sideToMove() == Side.X ? 0 : 1)) {
            throw new IllegalArgumentException("the Gomocup protocol cannot say that " + board.sideToMove()
                    + " is to move with " + own.size() + " stones against " + other.size());
        }
        if (board.stoneCount() == 0) {
            return List.of("BEGIN");
        }
        List<String> lines = new ArrayList<>(List.of("BOARD"));
        for (int i = Math.max(own.size(), other.size()) - 1; i >= 0; i--) {
            if (i < own.size()) {
                lines.add(Wire.text(own.get(i)) + ",1");
            }
            if (i < other.size()) {
                lines.add(Wire.text(other.get(i)) + ",2");
            }
        }
        lines.add("DONE");
        return lines;
    }

    /** A program may greet before it says OK. */
    private void start(List<String> start) throws IOException, InterruptedException {
        child.send(start.subList(0, 1));
        long deadline = System.nanoTime() + TO_START.toNanos();
        String line;
        do {
            line = reply(deadline);
        } while (!line.equalsIgnoreCase("OK"));
        child.watchDescendants();
        lastStart = start;
    }

    private List<String> infoOf(Duration turn, Limits limits) {
        List<String> lines = new ArrayList<>(List.of(
                lastStart.get(1),
                "INFO timeout_turn " + turn.toMillis(),
                "INFO timeout_match 0",
                "INFO time_left " + Integer.MAX_VALUE));
        if (limitedNodes || limits.nodes().isPresent()) {
            lines.add("INFO max_node " + limits.nodes().orElse(0));
            limitedNodes = true;
        }
        if (limitedDepth || limits.depth().isPresent()) {
            lines.add("INFO max_depth " + limits.depth().orElse(99));
            limitedDepth = true;
        }
        return lines;
    }

    private String reply(long deadline) throws IOException, InterruptedException {
        return checkNoError(child.reply(deadline));
    }

    private static String checkNoError(String line) throws IOException {
        if (List.of("ERROR", "UNKNOWN").contains(Wire.split(line).get(0))) {
            throw new IOException("said: " + Text.oneLine(line));
        }
        return line;
    }

    private static Cell legalMove(Board board, String reply) throws IOException {
        try {
            Cell cell = Wire.cell(reply);
            board.play(cell);
            return cell;
        } catch (IllegalArgumentException e) {
            throw new IOException("made the illegal move " + Text.quote(reply) + ": " + e.getMessage(), e);
        }
    }

    /** Asks the program to end, and a second later kills it and any process that it started. Closing twice does nothing. */
    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            child.stop(List.of("END"));
        }
    }
}
