package io.github.caro4j.gomocup;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.gomocup.ExternalEngineException.Kind;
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
 * Runs another program that speaks the Gomocup protocol, and lets you use it as a {@link Bot}. It can play the rules
 * that the protocol has a code for: freestyle, standard, Renju, {@code caro-exact} and {@code caro-overline}. The board
 * must have no walls.
 *
 * <p>If a position is the program's last position plus one stone, it is sent as {@code TURN}. Any other position is
 * sent as a new game, with the stones in playing order as far as that order is known. A {@code SUGGEST} from the
 * program is accepted. Lines that are not part of the protocol are ignored.
 *
 * <p>The engine works on one move at a time. Any thread may call {@link #close()}. When the program fails, it is killed
 * and this engine is closed.
 */
public final class ExternalEngine implements Bot, AutoCloseable {
    private final Manager manager;
    private final AtomicBoolean closed = new AtomicBoolean();

    /** The stones of the last position, in playing order. A Board does not know that order. */
    private List<Move> order = List.of();

    /**
     * The game after the program's last Swap2 turn. One turn can be several actions, and act returns them one by one.
     */
    private @Nullable SeatedGame planned;

    private boolean knowsSwap2 = true;

    private ExternalEngine(List<String> command) throws IOException {
        manager = new Manager(command);
    }

    /**
     * Starts a program.
     *
     * @param command the executable and its arguments, which are not passed through a shell
     * @return the engine, which the caller must close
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
     * @param limits the limits for this move. The program is given their time, or 30 seconds if they have none, and it
     *     counts as hung two seconds after that. Limits on nodes and depth are sent as {@code max_node} and
     *     {@code max_depth}, which not every program knows.
     * @throws IllegalArgumentException if the game is over, or the protocol cannot express the rules or the position
     * @throws IllegalStateException if this engine is closed
     * @throws ExternalEngineException if the program crashes, hangs, reports an error or does not answer with a legal
     *     move, or if the thread is interrupted, in which case its interrupt flag stays set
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
     * {@return a legal action for the seat to act} Under Swap2, the program is asked with {@code SWAP2BOARD}. It plans
     * its whole turn of up to three actions at once, within the limits of the first call. For other openings, and for a
     * program that rejects or ignores {@code SWAP2BOARD}, this method works like {@link Bot#act}.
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
        // If the game is on the way to the planned one, the next action of the plan is the answer.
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
            throw new IllegalStateException(manager.child.name + " is closed");
        }
    }

    /**
     * Orders the stones so that the sides alternate and the opponent's stone is last. Some programs work out the
     * colours from the order.
     */
    private List<Move> inOrder(Board board) {
        Deque<Move> own = inOrder(board, board.sideToMove());
        Deque<Move> other = inOrder(board, board.sideToMove().opponent());
        List<Move> stones = new ArrayList<>();
        while (!own.isEmpty() || !other.isEmpty()) {
            stones.add(own.size() >= other.size() ? own.remove() : other.remove());
        }
        return stones;
    }

    /** Returns one side's stones. Those whose playing order is known come first. */
    private Deque<Move> inOrder(Board board, Side side) {
        Set<Move> stones = new LinkedHashSet<>();
        board.cells(side.mark()).forEach(cell -> stones.add(new Move(side, cell)));
        Deque<Move> ordered = order.stream().filter(stones::remove).collect(Collectors.toCollection(ArrayDeque::new));
        ordered.addAll(stones);
        return ordered;
    }

    private interface Exchange<T> {
        T run() throws InterruptedException;
    }

    /** Runs one exchange with the program. If the exchange fails, the program is killed. */
    private <T> T talk(Exchange<T> exchange) {
        ExternalEngineException failure;
        try {
            return exchange.run();
        } catch (ExternalEngineException e) {
            failure = e;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            failure = manager.child.failure(Kind.INTERRUPTED, "was stopped by an interrupt");
        }
        closed.set(true);
        manager.child.stop(false);
        throw failure;
    }

    /**
     * Asks the program to end. If it is still running a second later, it is killed. The processes that it started are
     * killed too, although one that was started less than a quarter of a second before a crash may be missed. Closing
     * an engine twice does nothing.
     */
    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            manager.child.stop(true);
        }
    }
}
