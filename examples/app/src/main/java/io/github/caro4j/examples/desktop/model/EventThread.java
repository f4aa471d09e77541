package io.github.caro4j.examples.desktop.model;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Where the results of work in the background arrive, and who is told there if the work failed. */
public record EventThread(Executor executor, Consumer<Throwable> onFailure) {
    /** A thread that does not keep the program alive. */
    static ExecutorService newWorker() {
        return Executors.newSingleThreadExecutor(task -> {
            Thread thread = new Thread(task, "caro-worker");
            thread.setDaemon(true);
            return thread;
        });
    }
}
