package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Bot} on an executor, so that a user interface or a server does not have to wait for it. Any thread may
 * call an {@code AsyncBot}, and no call waits for a search. Nothing else may use the bot in the meantime.
 *
 * <p>An {@code AsyncBot} serves one request at a time. A new request cancels the request before it, and its search
 * starts when the old search has ended. Cancelling a future, or completing it in any other way, interrupts its search.
 *
 * <p>If the bot throws an exception, the future completes with that exception. If the executor rejects a request, or is
 * an {@link ExecutorService} that terminates without running the request, the future completes with a
 * {@link RejectedExecutionException}. A search that {@code shutdownNow()} interrupts gives its best move so far.
 *
 * @since 2.0
 */
public final class AsyncBot implements AutoCloseable {
    /** Watches for requests that an executor has dropped. Its thread exists only while a request waits to start. */
    private static final ScheduledExecutorService WATCHDOG = new ScheduledThreadPoolExecutor(0, task -> {
        Thread thread = new Thread(task, "caro4j watchdog");
        thread.setDaemon(true);
        return thread;
    });

    private final Bot bot;
    private final Executor executor;

    /** A search holds this lock while it uses the bot. */
    private final Lock botInUse = new ReentrantLock();

    private final AtomicReference<@Nullable Request<?>> latest = new AtomicReference<>();
    private volatile boolean closed;

    /** One search and its answer. {@code FutureTask} makes sure that a cancellation interrupts only this search. */
    private static final class Request<T> extends FutureTask<T> {
        final CompletableFuture<T> answer = new CompletableFuture<>();
        volatile boolean started;

        Request(Callable<T> search) {
            super(search);
        }

        @Override
        public void run() {
            started = true;
            super.run();
            if (isCancelled()) {
                // The cancellation's interrupt must not reach the executor's next task.
                Thread.interrupted();
            }
        }

        @Override
        protected void done() {
            try {
                answer.complete(get());
            } catch (CancellationException | InterruptedException e) {
                answer.cancel(false);
            } catch (ExecutionException e) {
                answer.completeExceptionally(e.getCause());
            }
        }
    }

    private AsyncBot(Bot bot, Executor executor) {
        this.bot = bot;
        this.executor = executor;
    }

    /**
     * {@return an {@code AsyncBot} that runs the bot on the executor}
     *
     * @param bot any bot that returns soon after its thread is interrupted
     * @param executor runs the searches, and the callbacks that wait for their results
     */
    public static AsyncBot of(Bot bot, Executor executor) {
        return new AsyncBot(requireNonNull(bot, "bot is null"), requireNonNull(executor, "executor is null"));
    }

    /**
     * {@return a future for the move that {@link Bot#choose} gives}
     *
     * @param board the position of a game that is not over
     * @param limits how long to think; the time counts from the start of the search
     * @throws IllegalStateException if this {@code AsyncBot} is closed
     */
    public CompletableFuture<Cell> choose(Board board, Limits limits) {
        requireNonNull(board, "board is null");
        requireNonNull(limits, "limits is null");
        return submit(() -> bot.choose(board, limits));
    }

    /**
     * {@return a future for the action that {@link Bot#act} gives}
     *
     * @param game a game that is not over
     * @param limits how long to think; the time counts from the start of the search
     * @throws IllegalStateException if this {@code AsyncBot} is closed
     */
    public CompletableFuture<SeatAction> act(SeatedGame game, Limits limits) {
        requireNonNull(game, "game is null");
        requireNonNull(limits, "limits is null");
        return submit(() -> bot.act(game, limits));
    }

    private <T> CompletableFuture<T> submit(Supplier<T> search) {
        Request<T> request = new Request<>(() -> {
            botInUse.lockInterruptibly();
            try {
                return search.get();
            } finally {
                botInUse.unlock();
            }
        });
        Future<T> unused = request.answer.whenComplete((answer, failure) -> request.cancel(true));
        replaceLatest(request);
        // This check comes after the replacement, so that a close() on another thread cannot miss the request.
        if (closed) {
            throw new IllegalStateException("this AsyncBot is closed");
        }
        try {
            executor.execute(request);
            watch(request);
        } catch (RuntimeException rejected) {
            request.answer.completeExceptionally(rejected);
        }
        return request.answer;
    }

    /** {@code shutdownNow()} drops the queued tasks and does not tell them, so polling is the only way to find out. */
    private void watch(Request<?> request) {
        if (!request.started && !request.isDone() && executor instanceof ExecutorService service) {
            Runnable check = () -> {
                if (service.isTerminated()) {
                    request.answer.completeExceptionally(new RejectedExecutionException("the executor has shut down"));
                }
                watch(request);
            };
            Future<?> unused = WATCHDOG.schedule(check, 50, TimeUnit.MILLISECONDS);
        }
    }

    private void replaceLatest(@Nullable Request<?> request) {
        Request<?> old = latest.getAndSet(request);
        if (old != null) {
            old.cancel(true);
            // The search may have just ended. Its answer is out of date, so it must not be delivered any more.
            old.answer.cancel(false);
        }
    }

    /** Cancels the request in progress, if there is one. */
    public void cancel() {
        replaceLatest(null);
    }

    /** Cancels the request in progress, and refuses all later requests. The executor and the bot stay open. */
    @Override
    public void close() {
        closed = true;
        cancel();
    }
}
