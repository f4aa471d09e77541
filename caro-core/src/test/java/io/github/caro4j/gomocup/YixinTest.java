package io.github.caro4j.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.engine.Engine;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Talks to a brain as Yixin-Board does, a line at a time. */
@Timeout(60)
class YixinTest {
    private static final String MOVE = "\\d+,\\d+";

    private OutputStream commands;
    private BufferedReader replies;
    private CompletableFuture<Void> brain;

    @BeforeEach
    void start() throws IOException {
        Pipe in = Pipe.open();
        Pipe out = Pipe.open();
        commands = Channels.newOutputStream(in.sink());
        replies = new BufferedReader(new InputStreamReader(Channels.newInputStream(out.source()), UTF_8));
        brain = CompletableFuture.runAsync(
                () -> {
                    try {
                        Brain.run(
                                "test",
                                Engine.builder().seed(1).memory(1 << 18).build(),
                                Channels.newInputStream(in.source()),
                                Channels.newOutputStream(out.sink()));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                task -> new Thread(task).start());
        assertThat(say("info show_detail 1/yxshowinfo/START 15 15", "OK"))
                .hasSize(3)
                .first()
                .asString()
                .startsWith("MESSAGE INFO MAX_THREAD_NUM");
        send("INFO timeout_turn 2000000/INFO timeout_match 100000000/INFO max_node 3000/INFO max_depth 225"
                + "/INFO thread_num 1/INFO hash_size 1024/INFO pondering 0/INFO rule 2");
    }

    @AfterEach
    void end() throws IOException {
        send("end");
        brain.join();
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("caro4j"));
    }

    private void send(String lines) throws IOException {
        commands.write((lines.replace("/", "\r\n") + "\r\n").getBytes(UTF_8));
    }

    /** The replies up to one that matches. */
    private List<String> say(String lines, String last) throws IOException {
        send(lines);
        List<String> heard = new ArrayList<>(List.of(replies.readLine()));
        while (!heard.get(heard.size() - 1).matches(last)) {
            assertThat(heard.get(heard.size() - 1)).matches("OK|MESSAGE .*|INFO .*");
            heard.add(replies.readLine());
        }
        return heard;
    }

    @Test
    void itPlaysAGameAndSaysWhatItThinksWhenAsked() throws IOException {
        assertThat(say("yxhashclear/start 15 15/board/done", MOVE)).containsExactly("OK", "7,7");
        assertThat(say("turn 0,0", MOVE)).hasSize(1);
        assertThat(say("yxboard/done/yxnbest 1", MOVE))
                .contains("MESSAGE REALTIME BEST 7,7")
                .anyMatch(line -> line.matches("MESSAGE \\(1\\) \\S+ \\| 1 \\| H8.*"))
                .noneMatch(line -> line.startsWith("INFO"));
    }

    @Test
    void itRanksMovesByTheWindowsNamesOnABoardOfAnyShape() throws IOException {
        List<String> heard = say(
                "info show_detail 3/start 20 9/yxboard/1,15,1/8,0,2/1,16,1/8,2,2/1,17,1/8,4,2/done/yxnbest 2", MOVE);
        assertThat(heard)
                .contains("INFO NUMPV 2", "INFO PV 1", "INFO EVAL +M3", "INFO WINRATE 1.000")
                .endsWith("1,14");
        assertThat(heard).anyMatch(line -> line.startsWith("MESSAGE (1) +M3") && line.contains("| O8 "));
    }

    @Test
    void itShowsForbiddenPointsAndPlaysOnFromThere() throws IOException {
        String stones = "yxboard/3,5,1/0,0,2/3,6,1/14,0,2/4,7,1/0,14,2/5,7,1/14,14,2/done";
        assertThat(say(stones + "/yxshowforbid", "FORBID.*")).containsExactly("FORBID 0307.");
        assertThat(say("INFO rule 0/yxshowforbid", "FORBID.*")).containsExactly("FORBID .");
        assertThat(say("turn 3,4", MOVE)).last().isIn("3,3", "3,7");
    }

    @Test
    void aStopEndsAnEndlessSearchOnceAndOtherwiseDoesNothing() throws IOException {
        say("INFO max_node -1/yxstop/board/7,7,2/done", "MESSAGE \\(1\\) \\S+ \\| 3 .*");
        say("yxstop/yxstop", MOVE);
        say("yxboard/7,7,2/done/yxnbest 3/yxstop", MOVE);
        assertThat(say("ABOUT", "name.*")).hasSize(1);
        send("board/7,7,2/done");
    }
}
