package io.github.caro4j.gomocup.internal.brain;

import static io.github.caro4j.gomocup.internal.brain.CommandLines.END;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Reader;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The commands that come from the manager. At first, each one is read when it is needed. After {@link #listen}, a
 * background thread reads them, so that {@code yxstop} can interrupt a search.
 */
final class Inbox {
    private static final int MAX_WAITING = 1 << 16;

    /** How long a search may go on once the input has ended. A program must exit within a second of {@code END}. */
    private static final int GRACE_MILLIS = 600;

    private final CommandLines in;

    /** The lines that the background thread has read. The last one is always END. */
    private final BlockingQueue<String> waiting = new LinkedBlockingQueue<>(MAX_WAITING);

    private @Nullable Thread listener;
    private volatile @Nullable IOException failure;

    /**
     * How many yxstop commands are in the queue. While there is one, every search that starts was requested before it,
     * and must be interrupted.
     */
    private int stops;

    private @Nullable Thread searching;

    Inbox(Reader in) {
        this.in = new CommandLines(in);
    }

    /** Returns the next line, which is END at the end of the input. */
    String next() throws IOException {
        if (listener == null) {
            return in.next();
        }
        try {
            String line = waiting.take();
            if (line.equals(END) && failure != null) {
                throw failure;
            }
            countStops(isStop(line) ? -1 : 0);
            return line;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for a command");
        }
    }

    void listen() {
        if (listener == null) {
            listener = new Thread(this::readAll, "caro4j brain");
            listener.setDaemon(true);
            listener.start();
        }
    }

    /** Waits for the background thread to end. This is called after the end of the input. */
    void stopListening() {
        try {
            if (listener != null) {
                listener.interrupt();
                listener.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void readAll() {
        try {
            for (String line = ""; !line.equals(END); ) {
                line = read();
                countStops(isStop(line) ? 1 : 0);
                waiting.put(line);
            }
            Thread.sleep(GRACE_MILLIS);
            countStops(1);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private String read() {
        try {
            return in.next();
        } catch (IOException e) {
            failure = e;
            return END;
        }
    }

    private static boolean isStop(String line) {
        return line.equalsIgnoreCase("YXSTOP");
    }

    private synchronized void countStops(int more) {
        stops += more;
        if (stops > 0 && searching != null) {
            searching.interrupt();
        }
    }

    /**
     * Runs code that writes output during a search, and holds back any interrupt until it is done. Some streams close
     * when the thread that writes to them is interrupted.
     */
    synchronized void uninterruptibly(Runnable writing) {
        boolean interrupted = Thread.interrupted();
        try {
            writing.run();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Runs a search that yxstop can interrupt. That interrupt is cleared before this method returns. */
    <T> T interruptibly(Supplier<T> search) {
        synchronized (this) {
            searching = Thread.currentThread();
            countStops(0);
        }
        try {
            return search.get();
        } finally {
            synchronized (this) {
                searching = null;
                boolean unused = stops > 0 && Thread.interrupted();
            }
        }
    }
}
