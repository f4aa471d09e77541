package io.github.caro4j.gomocup.internal.manager;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.gomocup.internal.wire.Wire;
import io.github.caro4j.internal.text.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Another program's process, as lines of text. Nothing here waits without a deadline. */
public final class Child {
    private static final long POLL_MILLIS = 20;
    private static final long MILLIS_TO_EXIT = 1000;

    private final Process process;
    private final Descendants descendants;
    private final BlockingQueue<String> replies = new ArrayBlockingQueue<>(256);
    private final Thread reader;
    private final Thread errorReader;
    private final Thread watcher;
    private volatile @Nullable Thread writer;

    /** The last thing that it said which was no reply. */
    private volatile String lastWords = "";

    Child(List<String> command, Predicate<String> isReply) throws IOException {
        process = new ProcessBuilder(command).start();
        descendants = new Descendants(process);
        watcher = inBackground(descendants::watch);
        reader = inBackground(() -> pump(process.getInputStream(), true, line -> {
            if (!isReply.test(line)) {
                lastWords =
                        List.of("MESSAGE", "DEBUG").contains(Wire.split(line).get(0)) ? lastWords : line;
            } else if (!replies.offer(line)) {
                lastWords = "it floods its output";
            }
        }));
        errorReader = inBackground(() -> pump(process.getErrorStream(), false, line -> lastWords = line));
    }

    private static Thread inBackground(Runnable task) {
        Thread thread = new Thread(task, "caro4j-external-engine");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private static void pump(InputStream stream, boolean onlyWhole, Consumer<String> lines) {
        try (Reader in = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
            for (String line = Wire.readLine(in, onlyWhole); line != null; line = Wire.readLine(in, onlyWhole)) {
                lines.accept(line);
            }
        } catch (IOException closed) {
            // The process has gone, and whoever waits for a reply will say so.
        }
    }

    /** In the background, since a program that does not read would block the writer for ever. */
    void send(List<String> lines) {
        byte[] bytes = (String.join(System.lineSeparator(), lines) + System.lineSeparator()).getBytes(UTF_8);
        writer = inBackground(() -> {
            try {
                process.getOutputStream().write(bytes);
                process.getOutputStream().flush();
            } catch (IOException closed) {
                // As in pump.
            }
        });
    }

    /** The deadline is on the clock of {@link System#nanoTime}. */
    String reply(long deadline) throws Fault, InterruptedException {
        while (true) {
            boolean gone = !reader.isAlive() || !process.isAlive();
            String line = replies.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (System.nanoTime() - deadline > 0 && !gone) {
                throw failure(Fault.Kind.TIMED_OUT, "did not answer in time");
            }
            if (line != null) {
                return line;
            }
            if (gone) {
                errorReader.join(100);
                throw failure(
                        Fault.Kind.CRASHED,
                        process.waitFor(100, TimeUnit.MILLISECONDS)
                                ? "exited with code " + process.exitValue()
                                : "closed its output");
            }
        }
    }

    Optional<String> replyWithin(Duration patience) throws InterruptedException {
        return Optional.ofNullable(replies.poll(patience.toMillis(), TimeUnit.MILLISECONDS));
    }

    private Fault failure(Fault.Kind kind, String what) {
        return new Fault(kind, what + (lastWords.isEmpty() ? "" : " after " + Text.quote(lastWords)));
    }

    /** Takes the lines that nobody has asked for. */
    List<String> unasked() {
        List<String> lines = new ArrayList<>();
        replies.drainTo(lines);
        return lines;
    }

    /**
     * Kills the process and all that it started, after a second's grace if there is a farewell for it. Our threads end
     * with it.
     */
    public void stop(List<String> farewell) {
        boolean interrupted = Thread.interrupted();
        descendants.note();
        if (!farewell.isEmpty()) {
            send(farewell);
            interrupted |= await(() -> process.waitFor(MILLIS_TO_EXIT, TimeUnit.MILLISECONDS));
        }
        watcher.interrupt();
        descendants.kill();
        process.destroyForcibly();
        interrupted |= await(() -> {
            long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(MILLIS_TO_EXIT);
            process.waitFor(MILLIS_TO_EXIT, TimeUnit.MILLISECONDS);
            for (Thread thread : List.of(watcher, reader, errorReader, Objects.requireNonNullElse(writer, watcher))) {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            }
        });
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private interface Wait {
        void run() throws InterruptedException;
    }

    /** Returns whether the wait was interrupted. */
    private static boolean await(Wait wait) {
        try {
            wait.run();
            return false;
        } catch (InterruptedException e) {
            return true;
        }
    }
}
