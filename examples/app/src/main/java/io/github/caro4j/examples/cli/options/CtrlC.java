package io.github.caro4j.examples.cli.options;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While this is open, Ctrl+C stops the work, and the program lives on until it is closed: long enough to report. */
public final class CtrlC implements AutoCloseable {
    private static final long SECONDS_TO_REPORT = 10;

    private final Runnable stop;
    private final Thread hook = new Thread(this::stopAndWait);
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean pressed;
    private boolean done;

    public CtrlC(Runnable stop) {
        this.stop = stop;
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Interrupts the calling thread. */
    public static CtrlC interrupting() {
        return new CtrlC(Thread.currentThread()::interrupt);
    }

    public boolean wasPressed() {
        return pressed;
    }

    /** For other reasons to stop, such as a closed output. */
    public synchronized void stopIf(boolean reason) {
        if (reason && !done) {
            pressed = true;
            stop.run();
        }
    }

    /** No interrupt is pending or to come after this. One would close any file that is being written. */
    public synchronized void endWork() {
        done = true;
        boolean unused = pressed && Thread.interrupted();
    }

    private void stopAndWait() {
        stopIf(true);
        try {
            closed.await(SECONDS_TO_REPORT, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        endWork();
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook has run, or is running.
        }
    }
}
