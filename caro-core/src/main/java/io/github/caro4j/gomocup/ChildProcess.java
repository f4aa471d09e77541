package io.github.caro4j.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.gomocup.ExternalEngineException.Kind;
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

/** The process of an external program, with which lines of text are exchanged. Every wait here has a deadline. */
final class ChildProcess {
    private static final long POLL_MILLIS = 20;
    private static final long MILLIS_TO_EXIT = 1000;

    /** How messages name the program. */
    final String name;

    private final Process process;
    private final Descendants descendants;
    private final BlockingQueue<String> replies = new ArrayBlockingQueue<>(256);
    private final Thread reader;
    private final Thread errorReader;
    private final Thread watcher;
    private volatile @Nullable Thread writer;

    /** The last line from the program that was not a reply. It often explains a crash, so error messages quote it. */
    private volatile String lastOtherLine = "";

    ChildProcess(List<String> command, Predicate<String> isReply) throws IOException {
        name = "the engine " + String.join(" ", command);
        process = new ProcessBuilder(command).start();
        descendants = new Descendants(process);
        watcher = inBackground(descendants::watch);
        reader = inBackground(() -> readLines(process.getInputStream(), true, line -> {
            boolean isLogLine = List.of("MESSAGE", "DEBUG").contains(Wire.firstWord(line));
            if (isReply.test(line) && !replies.offer(line)) {
                lastOtherLine = "it floods its output";
            } else if (!isReply.test(line) && !isLogLine) {
                lastOtherLine = line;
            }
        }));
        errorReader = inBackground(() -> readLines(process.getErrorStream(), false, line -> lastOtherLine = line));
    }

    private static Thread inBackground(Runnable task) {
        Thread thread = new Thread(task, "caro4j-external-engine");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private static void readLines(InputStream stream, boolean needsLineEnd, Consumer<String> lines) {
        try (Reader in = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
            for (String line = Wire.readLine(in, needsLineEnd); line != null; line = Wire.readLine(in, needsLineEnd)) {
                lines.accept(line);
            }
        } catch (IOException closed) {
            // The process has ended. The thread that waits for a reply will notice that, and report it.
        }
    }

    /** Writes on another thread, because a program that does not read its input would block the caller for ever. */
    void send(List<String> lines) {
        byte[] bytes = (String.join(System.lineSeparator(), lines) + System.lineSeparator()).getBytes(UTF_8);
        writer = inBackground(() -> {
            try {
                process.getOutputStream().write(bytes);
                process.getOutputStream().flush();
            } catch (IOException closed) {
                // The process has ended. The thread that waits for a reply will notice that, and report it.
            }
        });
    }

    /** Waits for the next reply, and throws if none comes. The deadline is a value of {@link System#nanoTime}. */
    String reply(long deadline) throws InterruptedException {
        while (true) {
            boolean gone = !reader.isAlive() || !process.isAlive();
            String line = replies.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (System.nanoTime() - deadline > 0 && !gone) {
                throw noReply(Kind.TIMED_OUT, "did not answer in time");
            }
            if (line != null) {
                return line;
            }
            if (gone) {
                errorReader.join(100);
                boolean exited = process.waitFor(100, TimeUnit.MILLISECONDS);
                throw noReply(Kind.CRASHED, exited ? "exited with code " + process.exitValue() : "closed its output");
            }
        }
    }

    Optional<String> replyWithin(Duration timeout) throws InterruptedException {
        return Optional.ofNullable(replies.poll(timeout.toMillis(), TimeUnit.MILLISECONDS));
    }

    private ExternalEngineException noReply(Kind kind, String what) {
        return failure(kind, what + (lastOtherLine.isEmpty() ? "" : " after " + Text.quote(lastOtherLine)));
    }

    /** Makes the exception for something that the program did, such as "closed its output". */
    ExternalEngineException failure(Kind kind, String what) {
        return new ExternalEngineException(kind, name + " " + what);
    }

    /** Removes and returns the replies that are waiting although nothing was asked. */
    List<String> drainReplies() {
        List<String> lines = new ArrayList<>();
        replies.drainTo(lines);
        return lines;
    }

    /**
     * Kills the process and all the processes that it started, and waits for this object's threads to end.
     *
     * @param askFirst whether to send {@code END} first, and give the program a second to exit by itself
     */
    void stop(boolean askFirst) {
        // The flag is cleared until the end, so that an interrupted caller still waits for the process to go.
        boolean interrupted = Thread.interrupted();
        descendants.remember();
        try {
            if (askFirst) {
                send(List.of("END"));
                process.waitFor(MILLIS_TO_EXIT, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        watcher.interrupt();
        descendants.kill();
        process.destroyForcibly();
        try {
            long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(MILLIS_TO_EXIT);
            process.waitFor(MILLIS_TO_EXIT, TimeUnit.MILLISECONDS);
            for (Thread thread : List.of(watcher, reader, errorReader, Objects.requireNonNullElse(writer, watcher))) {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
