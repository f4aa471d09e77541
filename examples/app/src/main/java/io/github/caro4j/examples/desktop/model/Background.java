package io.github.caro4j.examples.desktop.model;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one job at a time off the event thread, and delivers its answers only while they are wanted. A job starts when
 * the one before has ended, so they can share an engine.
 */
final class Background {
    private final GameModel model;
    private final EventThread events;
    private final ExecutorService worker = EventThread.newWorker();

    private @Nullable Future<?> current;
    private long jobs;

    Background(GameModel model, EventThread events) {
        this.model = model;
        this.events = events;
    }

    /** The job gets an executor for its answers, each of which the model then announces. */
    void start(Consumer<Executor> job) {
        cancel();
        long number = jobs;
        Executor answers = answer -> events.executor().execute(() -> {
            if (number == jobs) {
                answer.run();
                model.announce(GameModel.Change.OTHER);
            }
        });
        current = worker.submit(() -> {
            try {
                job.accept(answers);
            } catch (RuntimeException | Error failure) {
                answers.execute(() -> events.onFailure().accept(failure));
            }
            answers.execute(() -> current = null);
        });
    }

    boolean isBusy() {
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
