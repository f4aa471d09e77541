package io.github.caro4j.examples.desktop.model;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one job at a time on a thread of its own, so that the window stays responsive.
 *
 * <p>A job never touches the session directly. It hands each answer to an executor, which runs the answer on the event
 * thread. The answers of a cancelled job are dropped. A job starts only after the one before it has ended, so jobs can
 * share an engine.
 */
final class Background {
    private final Session session;
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private @Nullable Future<?> current;

    /** Only the job with this number may deliver answers. */
    private long wantedJob;

    Background(Session session) {
        this.session = session;
        session.backgrounds.add(this);
    }

    /** Cancels the running job and starts this one. The session announces a change after each answer. */
    void start(Consumer<Executor> job) {
        cancel();
        long number = wantedJob;
        Executor answers = answer -> session.eventThread.execute(() -> {
            if (number == wantedJob) {
                answer.run();
                session.changed();
            }
        });
        current = worker.submit(() -> {
            try {
                job.accept(answers);
            } catch (RuntimeException | Error failure) {
                answers.execute(() -> session.onFailure.accept(failure));
            }
            answers.execute(() -> current = null);
        });
    }

    /** Starts a job that has only one answer. */
    <T> void compute(Supplier<T> search, Consumer<T> onAnswer) {
        start(answers -> {
            T answer = search.get();
            answers.execute(() -> onAnswer.accept(answer));
        });
    }

    boolean isBusy() {
        return current != null;
    }

    void cancel() {
        wantedJob++;
        if (current != null) {
            current.cancel(true);
            current = null;
        }
    }
}
