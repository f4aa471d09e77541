package io.github.caro4j.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.internal.text.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Another program's process, as lines of text. Nothing here waits without a deadline. */
final class Child {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final long MILLIS_TO_EXIT = 1000;

    private final Process process;
    private final Descendants descendants;
    private final BlockingQueue<String> replies = new ArrayBlockingQueue<>(256);
    private final Thread reader;
    private final Thread errorReader;
    private volatile String lastError = "";

    Child(List<String> command, Predicate<String> isReply) throws IOException {
        process = new ProcessBuilder(command).start();
        descendants = new Descendants(process);
        reader = inBackground(() -> pump(process.getInputStream(), line -> {
            if (isReply.test(line) && !replies.offer(line)) {
                lastError = "it floods its output";
            }
        }));
        errorReader = inBackground(() -> pump(process.getErrorStream(), line -> lastError = line));
    }

    private static Thread inBackground(Runnable task) {
        Thread thread = new Thread(task, "caro4j-external-engine");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private static void pump(InputStream stream, Consumer<String> lines) {
        try (Reader in = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
            for (String line = Wire.readLine(in); line != null; line = Wire.readLine(in)) {
                lines.accept(line);
            }
        } catch (IOException closed) {
            // The process has gone, and whoever waits for a reply will say so.
        }
    }

    /** In the background, since a program that does not read would block the writer for ever. */
    void send(List<String> lines) {
        byte[] bytes = (String.join(System.lineSeparator(), lines) + System.lineSeparator()).getBytes(UTF_8);
        inBackground(() -> {
            try {
                process.getOutputStream().write(bytes);
                process.getOutputStream().flush();
            } catch (IOException closed) {
                // As in pump.
            }
        });
    }

    /** The deadline is on the clock of {@link System#nanoTime}. */
    String reply(long deadline) throws IOException, InterruptedException {
        while (true) {
            boolean gone = !reader.isAlive() || !process.isAlive();
            String line = replies.poll(POLL_NANOS, TimeUnit.NANOSECONDS);
            if (System.nanoTime() - deadline > 0 && !gone) {
                throw new IOException("did not answer in time");
            }
            if (line != null) {
                return line;
            }
            if (gone) {
                errorReader.join(100);
                String how = process.waitFor(100, TimeUnit.MILLISECONDS)
                        ? "exited with code " + process.exitValue()
                        : "closed its output";
                throw new IOException(how + (lastError.isEmpty() ? "" : " after " + Text.quote(lastError)));
            }
        }
    }

    /** Takes the lines that nobody has asked for. */
    List<String> unasked() {
        List<String> lines = new ArrayList<>();
        replies.drainTo(lines);
        return lines;
    }

    /** Notes the processes that this one has started, which cannot be found once it has died. */
    void watchDescendants() {
        descendants.note();
    }

    /** Kills the process and all that it started, after a second's grace if there are last words for it. */
    void stop(List<String> lastWords) {
        boolean interrupted = Thread.interrupted();
        descendants.note();
        if (!lastWords.isEmpty()) {
            send(lastWords);
            interrupted |= awaitExit();
        }
        descendants.kill();
        process.destroyForcibly();
        if (awaitExit() || interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns whether the wait was interrupted. */
    private boolean awaitExit() {
        try {
            process.waitFor(MILLIS_TO_EXIT, TimeUnit.MILLISECONDS);
            return false;
        } catch (InterruptedException e) {
            return true;
        }
    }
}
