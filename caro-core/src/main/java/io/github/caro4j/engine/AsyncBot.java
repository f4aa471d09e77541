package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Bot} that thinks on an executor, for a user interface or a server. Any thread may call it. It serves one
 * request at a time: a new one cancels the one before, and starts once that has left the bot, so it never finds the bot
 * busy. No call waits for a search.
 *
 * <p>Cancelling a future, or completing it in any other way, interrupts its search. What the bot throws completes the
 * future. Nothing else may use the bot meanwhile.
 *
 * @since 2.0
 */
public final class AsyncBot implements AutoCloseable {
    private final Bot bot;
    private final Executor executor;
    private final Object lock = new Object();

    private @Nullable Job<?> running;
    private @Nullable Job<?> waiting;

    /** Whether a task on the executor is yet to look for a waiting job. */
    private boolean served;

    private boolean closed;

    private final class Job<T> {
        final CompletableFuture<T> future = new CompletableFuture<>();
        final Supplier<T> search;

        @Nullable
        Thread thread;

        boolean stopped;

        Job(Supplier<T> search) {
            this.search = search;
        }

        /** The lock keeps the interrupt from reaching a thread that has gone on to other work. */
        void interrupt() {
            synchronized (lock) {
                if (thread != null && !stopped) {
                    thread.interrupt();
                }
                stopped = true;
            }
        }

        /**
         * Returns what completes the future. That runs the caller's callbacks, which may ask again, so it comes last.
         */
        Runnable run() {
            try {
                T answer = search.get();
                return () -> future.complete(answer);
            } catch (Throwable failure) {
                return () -> future.completeExceptionally(failure);
            }
        }
    }

    private AsyncBot(Bot bot, Executor executor) {
        this.bot = bot;
        this.executor = executor;
    }

    /**
     * {@return a wrapper for the bot}
     *
     * @param bot any bot that returns soon after an interrupt
     * @param executor runs the searches, and the callbacks that wait for them
     */
    public static AsyncBot of(Bot bot, Executor executor) {
        return new AsyncBot(requireNonNull(bot, "bot is null"), requireNonNull(executor, "executor is null"));
    }

    /**
     * {@return the move that {@link Bot#choose} will give}
     *
     * @param board a game that is not over
     * @param limits how long to think, from when the search starts
     * @throws IllegalStateException if this is closed
     */
    public CompletableFuture<Cell> choose(Board board, Limits limits) {
        requireNonNull(board, "board is null");
        requireNonNull(limits, "limits is null");
        return submit(() -> bot.choose(board, limits));
    }

    /**
     * {@return the action that {@link Bot#act} will give}
     *
     * @param game a game that is not over
     * @param limits how long to think, from when the search starts
     * @throws IllegalStateException if this is closed
     */
    public CompletableFuture<SeatAction> act(SeatedGame game, Limits limits) {
        requireNonNull(game, "game is null");
        requireNonNull(limits, "limits is null");
        return submit(() -> bot.act(game, limits));
    }

    private <T> CompletableFuture<T> submit(Supplier<T> search) {
        Job<T> job = new Job<>(search);
        CompletableFuture<T> unused = job.future.whenComplete((answer, failure) -> job.interrupt());
        List<Job<?>> replaced;
        boolean needsTask;
        synchronized (lock) {
            if (closed) {
                throw new IllegalStateException("this AsyncBot is closed");
            }
            replaced = stopAll();
            waiting = job;
            needsTask = !served;
            served = true;
        }
        replaced.forEach(old -> old.future.cancel(false));
        if (needsTask) {
            startTask();
        }
        return job.future;
    }

    private void startTask() {
        try {
            executor.execute(this::serve);
        } catch (RuntimeException rejected) {
            Job<?> job;
            synchronized (lock) {
                job = waiting;
                waiting = null;
                served = false;
            }
            if (job != null) {
                job.future.completeExceptionally(rejected);
            }
        }
    }

    private void serve() {
        while (true) {
            Job<?> job;
            synchronized (lock) {
                job = waiting;
                waiting = null;
                served = job != null;
                if (job == null) {
                    return;
                } else if (job.stopped) {
                    continue;
                }
                running = job;
                job.thread = Thread.currentThread();
            }
            Runnable complete = job.run();
            synchronized (lock) {
                running = null;
                job.thread = null;
                if (job.stopped) {
                    // The interrupt was ours, and whoever sent it completes the future.
                    Thread.interrupted();
                    continue;
                }
                served = false;
            }
            complete.run();
            return;
        }
    }

    /** The caller holds the lock, and cancels the futures once it has let go. */
    private List<Job<?>> stopAll() {
        List<Job<?>> jobs = new ArrayList<>(Arrays.asList(running, waiting));
        jobs.removeIf(Objects::isNull);
        jobs.forEach(Job::interrupt);
        waiting = null;
        return jobs;
    }

    /** Cancels the request in progress, if there is one. */
    public void cancel() {
        List<Job<?>> jobs;
        synchronized (lock) {
            jobs = stopAll();
        }
        jobs.forEach(job -> job.future.cancel(false));
    }

    /** Cancels the request in progress, and refuses any more. It leaves the executor and the bot open. */
    @Override
    public void close() {
        synchronized (lock) {
            closed = true;
        }
        cancel();
    }
}
