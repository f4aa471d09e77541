package io.github.caro4j.examples.cli.options;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Catches Ctrl+C. While an instance is open, Ctrl+C asks the work to stop, and the JVM waits until the instance is
 * closed. The command can therefore still print and save what it has. A closed output also stops the work, because
 * nobody would see the rest.
 */
public final class CtrlC implements AutoCloseable {
    private static final long SECONDS_TO_REPORT = 10;

    private final Console console;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private volatile boolean stopped;

    /** The thread that a stop interrupts. It is null when no work is running that may be interrupted. */
    private @Nullable Thread worker;

    public CtrlC(Console console) {
        this.console = console;
        Runtime.getRuntime().addShutdownHook(new Thread(this::stopAndWait));
    }

    /** Returns whether the work should stop. Work that runs in {@link #interruptibly} is then interrupted too. */
    public boolean poll() {
        if (console.out.checkError()) {
            stop();
        }
        return stopped;
    }

    /**
     * Runs a search that a stop interrupts. The interrupt never outlasts this call, because it would close any file
     * that the command writes afterwards.
     */
    public <T> T interruptibly(Supplier<T> search) {
        setWorker(Thread.currentThread());
        try {
            return search.get();
        } finally {
            setWorker(null);
            boolean unused = stopped && Thread.interrupted();
        }
    }

    private synchronized void setWorker(@Nullable Thread thread) {
        worker = thread;
        if (stopped) {
            stop();
        }
    }

    private synchronized void stop() {
        stopped = true;
        if (worker != null) {
            worker.interrupt();
        }
    }

    private void stopAndWait() {
        stop();
        closed.completeOnTimeout(false, SECONDS_TO_REPORT, TimeUnit.SECONDS).join();
    }

    /** Lets the JVM exit. The hook stays registered, but from now on it returns at once. */
    @Override
    public void close() {
        closed.complete(true);
    }
}
