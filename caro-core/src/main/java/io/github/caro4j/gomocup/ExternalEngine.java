package io.github.caro4j.gomocup;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.gomocup.internal.manager.Fault;
import io.github.caro4j.gomocup.internal.manager.Manager;
import io.github.caro4j.gomocup.internal.wire.CodedRules;
import io.github.caro4j.gomocup.internal.wire.Swap2;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A Gomocup program as a {@link Bot}. It plays the rules that the protocol has a code for (freestyle, standard, Renju,
 * {@code caro-exact} and {@code caro-overline}) on boards without walls.
 *
 * <p>A position that follows the program's last move by one stone is sent as {@code TURN}, and any other as a new game,
 * with the stones in playing order as far as that is known. A {@code SUGGEST} is accepted, and lines that are no part
 * of the protocol are passed over.
 *
 * <p>It serves one move at a time, and {@link #close()} may come from any thread. When the program fails, it is killed
 * and this engine is closed.
 */
public final class ExternalEngine implements Bot, AutoCloseable {
    private final String name;
    private final Manager manager;
    private final AtomicBoolean closed = new AtomicBoolean();

    /** The stones that were seen last, in playing order. */
    private List<Move> order = List.of();

    /** The game after the program's last Swap2 turn, which may hold several actions. */
    private @Nullable SeatedGame planned;

    private boolean knowsSwap2 = true;

    private ExternalEngine(List<String> command) throws IOException {
        name = String.join(" ", command);
        manager = new Manager(command);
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
     * @throws ExternalEngineException if the program crashes, hangs, reports an error or answers with no legal move, or
     *     if the thread is interrupted, in which case its flag stays set
     */
    @Override
    public synchronized Cell choose(Board board, Limits limits) {
        requireNonNull(limits, "limits is null");
        checkExpressible(requireNonNull(board, "board is null"));
        List<Move> stones = inOrder(board);
        Cell cell = talk(() -> manager.move(board, stones, limits));
        stones.add(new Move(board.sideToMove(), cell));
        order = stones;
        return cell;
    }

    /**
     * {@return a legal action for the seat to act} Under Swap2 the program is asked with {@code SWAP2BOARD}, and its
     * whole turn, of up to three actions, has the limits of the first. Other openings, and Swap2 if the program rejects
     * or ignores that command, are played as by {@link Bot#act}.
     *
     * @param game the game
     * @param limits as for {@link #choose}
     * @throws IllegalArgumentException if the game is over, or the protocol cannot express the rules or the position
     * @throws IllegalStateException if this engine is closed
     * @throws ExternalEngineException as for {@link #choose}
     * @since 1.1
     */
    @Override
    public synchronized SeatAction act(SeatedGame game, Limits limits) {
        requireNonNull(limits, "limits is null");
        checkExpressible(requireNonNull(game, "game is null").game().board());
        order = game.game().history().moves();
        if (knowsSwap2 && Swap2.isAsked(game)) {
            planned = talk(() -> manager.swap2(game, limits)).orElse(null);
            knowsSwap2 = planned != null;
        }
        for (SeatedGame later = planned; later != null && later.canUndo(); later = later.undo()) {
            if (later.undo().equals(game)) {
                return later.actions().get(game.actions().size());
            }
        }
        planned = null;
        return Bot.super.act(game, limits);
    }

    private void checkExpressible(Board board) {
        CodedRules.codeOf(board.rules());
        board.outcome().ifPresent(outcome -> {
            throw new IllegalArgumentException("there is no move to choose: the game is over (" + outcome + ")");
        });
        if (!board.cells(Mark.WALL).isEmpty()) {
            throw new IllegalArgumentException("the Gomocup protocol has no walls");
        }
        int own = board.cells(board.sideToMove().mark()).size();
        int other = board.stoneCount() - own;
        if (!board.rules().restrictions().isEmpty() && other - own != (board.sideToMove() == Side.X ? 0 : 1)) {
            throw new IllegalArgumentException("the Gomocup protocol cannot say that " + board.sideToMove()
                    + " is to move with " + own + " stones against " + other);
        }
        if (closed.get()) {
            throw new IllegalStateException("the engine " + name + " is closed");
        }
    }

    /** The stones alternate and end with the opponent's, since programs tell the colours from the order. */
    private List<Move> inOrder(Board board) {
        Deque<Move> own = inOrder(board, board.sideToMove());
        Deque<Move> other = inOrder(board, board.sideToMove().opponent());
        List<Move> stones = new ArrayList<>();
        while (!own.isEmpty() || !other.isEmpty()) {
            stones.add(own.size() >= other.size() ? own.remove() : other.remove());
        }
        return stones;
    }

    /** Those whose order is known come first. */
    private Deque<Move> inOrder(Board board, Side side) {
        Set<Move> stones = new LinkedHashSet<>();
        board.cells(side.mark()).forEach(cell -> stones.add(new Move(side, cell)));
        Deque<Move> ordered = order.stream().filter(stones::remove).collect(Collectors.toCollection(ArrayDeque::new));
        ordered.addAll(stones);
        return ordered;
    }

    private interface Exchange<T> {
        T run() throws Fault, InterruptedException;
    }

    private <T> T talk(Exchange<T> exchange) {
        try {
            return exchange.run();
        } catch (Fault e) {
            throw fail(ExternalEngineException.Kind.valueOf(e.kind.name()), String.valueOf(e.getMessage()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw fail(ExternalEngineException.Kind.INTERRUPTED, "was stopped by an interrupt", e);
        }
    }

    private ExternalEngineException fail(ExternalEngineException.Kind kind, String what, Exception cause) {
        closed.set(true);
        manager.child.stop(List.of());
        return new ExternalEngineException(kind, "the engine " + name + " " + what, cause);
    }

    /**
     * Asks the program to end, and a second later kills it and the processes that it started. One that it started in
     * the last quarter of a second before a crash may be missed. Closing twice does nothing.
     */
    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            manager.child.stop(List.of("END"));
        }
    }
}
