package io.github.caro4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Cell;
import io.javalin.Javalin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measurements that no build runs. They are tests only so as to share the browser and the server of the others. */
class WebBenchmark {
    private static final int ROOMS = 1_000;
    private static final int SECONDS = 60;
    private static final int WARM_UP = 20;

    @TempDir
    Path folder;

    @Test
    void search() {
        Javalin host = Browser.staticHost("/probe", "/");
        try (Browser browser = Browser.of(Browser.Kind.CHROMIUM)) {
            browser.driver.get("http://127.0.0.1:" + host.port() + "/classes.wasm-runtime.js");
            String game = "caro 15x15 h8 i9 h9 h7 j10 g8 f9 i6";
            long jvm = Long.MAX_VALUE;
            long wasm = Long.MAX_VALUE;
            for (int round = 0; round < 8; round++) {
                long start = System.nanoTime();
                String nodes = Probe.answer("search", game);
                long middle = System.nanoTime();
                assertThat(browser.probe("search", game)).isEqualTo(nodes);
                wasm = Math.min(wasm, System.nanoTime() - middle);
                jvm = Math.min(jvm, middle - start);
            }
            System.out.printf(
                    "The JVM takes %d ms and the browser %d ms: a speed of %.2f%n",
                    jvm / 1_000_000, wasm / 1_000_000, (double) jvm / wasm);
        } finally {
            host.stop();
        }
    }

    /** A reply's time counts from when its move was due, so a server that falls behind cannot hide it. */
    @Test
    void load() throws Exception {
        try (ServerProcess server = new ServerProcess(folder, "--rooms-a-minute=" + ROOMS)) {
            List<List<Client>> rooms = new ArrayList<>();
            while (rooms.size() < ROOMS) {
                rooms.add(server.game("600+5"));
            }
            List<Long> replies = Collections.synchronizedList(new ArrayList<>());
            long start = System.nanoTime();
            List<CompletableFuture<Void>> answered =
                    new ArrayList<>(Collections.nCopies(ROOMS, CompletableFuture.completedFuture(null)));
            for (int move = 0; move < ROOMS * SECONDS; move++) {
                int ply = move / ROOMS;
                long due = start + move * (1_000_000_000L / ROOMS);
                java.util.concurrent.locks.LockSupport.parkNanos(due - System.nanoTime());
                answered.get(move % ROOMS).get(30, TimeUnit.SECONDS);
                CompletableFuture<Void> answer = new CompletableFuture<>();
                answered.set(move % ROOMS, answer);
                Client mover = rooms.get(move % ROOMS).get(ply % 2);
                // Four rows of alternating stones hold no five.
                Cell cell = new Cell(ply % 15, ply / 15);
                mover.receiver = reply -> {
                    if (reply.contains(" " + cell + " ") && answer.complete(null) && ply >= WARM_UP) {
                        replies.add(System.nanoTime() - due);
                    }
                };
                mover.send(cell.toString(), ply);
            }
            answered.forEach(answer -> answer.orTimeout(30, TimeUnit.SECONDS).join());
            server.close();
            server.start();
            for (List<Client> room : rooms) {
                assertThat(room.get(0).reload(server).seated().actions()).hasSize(SECONDS);
            }
            Collections.sort(replies);
            System.out.printf(
                    "No move was lost. Of %d replies the median took %.1f ms, and the 99th percentile %.1f ms%n",
                    replies.size(),
                    replies.get(replies.size() / 2) / 1e6,
                    replies.get(replies.size() * 99 / 100) / 1e6);
        }
    }
}
