package io.github.caro4j.examples.desktop.model;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one job at a time off the event thread, and delivers its answers only while they are wanted. A job starts when the one
 * before has wound down, so they can share an engine.
 */
final class Thinker {
    private final Executor eventThread;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "caro-thinker");
        thread.setDaemon(true);
        return thread;
    });
    private @Nullable Future<?> current;
    private long jobs;

    Thinker(Executor eventThread) {
        this.eventThread = eventThread;
    }

    /**
     * @param job gets the executor for its answers
     * @param done runs on the event thread, unless the job was cancelled
     */
    void start(Consumer<Executor> job, Runnable done) {
        cancel();
        long number = jobs;
        Executor answers = answer -> eventThread.execute(() -> {
            if (number == jobs) {
                answer.run();
            }
        });
        current = worker.submit(() -> {
            try {
                job.accept(answers);
            } finally {
                answers.execute(() -> {
                    current = null;
                    done.run();
                });
            }
        });
    }

    boolean isThinking() {
        return current != null;
    }

    void cancel() {
        jobs++;
        if (current != null) {
            current.cancel(true);
            current = null;
        }
    }
}
