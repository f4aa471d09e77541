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

    @Test
    void everyRequestForAMoveGetsOneLine() throws IOException {
        String stones = "yxboard/7,7,1/7,8,2/done/";
        assertThat(say(stones + "yxsearchdefend", MOVE)).anyMatch(line -> line.startsWith("MESSAGE (9) "));
        assertThat(say(stones + "yxbalanceone -50", MOVE)).hasSize(1);
        assertThat(say(stones + "yxbalancetwo 0/yxstop", MOVE + " " + MOVE)).hasSize(1);
        String won = "yxboard/0,0,2/5,5,1/0,1,2/5,7,1/0,2,2/9,9,1/0,3,2/9,2,1/0,4,2/done/";
        for (String request :
                List.of("yxnbest 2", "yxsearchdefend", "yxbalanceone 0", "yxbalancetwo 0", "yxswap2step2")) {
            say(won + request, "ERROR .*");
            assertThat(replies.readLine()).isEqualTo("-1,-1");
        }
        assertThat(say("board/0,1,1/0,1,2/done", "ERROR .*")).containsExactly("ERROR B15 is occupied");
    }

    @Test
    void swap2IsPlayedStepByStep() throws IOException {
        assertThat(say("yxswap2step1", "MESSAGE SWAP2 MOVE3 \\d+ \\d+")).hasSize(3);
        say("yxboard/7,7,2/0,0,1/7,8,2/done/yxswap2step2", "MESSAGE SWAP2 SWAP1 YES");
        say("yxboard/0,0,2/7,7,1/14,14,2/done/yxswap2step2", "MESSAGE SWAP2 SWAP1 NO");
        say("yxboard/7,7,2/0,0,1/7,8,2/0,14,1/8,8,2/done/yxswap2step3", "MESSAGE SWAP2 SWAP2 YES");
        say("yxboard/0,0,2/7,7,1/14,14,2/7,8,1/0,14,2/done/yxswap2step3", "MESSAGE SWAP2 SWAP2 NO");
    }

    @Test
    void soosyrvIsPlayedStepByStep() throws IOException {
        String three = "/7,7/6,7/6,8/";
        assertThat(say("yxsoosorvstep1", "MESSAGE SOOSORV MOVE3 \\d+ \\d+")).startsWith("MESSAGE SOOSORV MOVE1 7 7");
        say("yxsoosorvstep2" + three + "done", "MESSAGE SOOSORV SWAP1 (YES|NO)");
        say("yxsoosorvstep3" + three + "done", "MESSAGE SOOSORV MOVE4 \\d+ \\d+ [1-8]");
        say("yxsoosorvstep4 1" + three + "0,0/done", "MESSAGE SOOSORV SWAP2 NO");
        assertThat(say("yxsoosorvstep5 3" + three + "0,0/done", "MESSAGE SOOSORV MOVE5 DONE"))
                .hasSize(5)
                .doesNotHaveDuplicates()
                .startsWith("MESSAGE SOOSORV MOVE5 REFRESH");
        say("yxsoosorvstep6" + three + "0,0/7,8/14,14/done", "MESSAGE SOOSORV MOVE5C 14 14");
    }

    @Test
    void whatDatabaseCommandsCarryIsSkipped() throws IOException {
        assertThat(say(
                        "yxsetdatabase/end/yxquerydatabaseallt/7,7/done/yxedittextdatabase \"a \\\"/end/b\\\\\"7,7/8,8/done/yxedittextdatabase \"\"done/ABOUT",
                        "name.*"))
                .hasSize(1);
    }
}
