package io.github.caro4j.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrainTest {
    private final List<Board> boards = new ArrayList<>();
    private final List<Limits> limits = new ArrayList<>();

    private List<String> talk(String script) throws IOException {
        return talk(script, (board, given) -> {
            boards.add(board);
            limits.add(given);
            return board.legalMoves().get(0);
        });
    }

    private static List<String> talk(String script, Bot bot) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Brain.run(
                "my \"bot\"\n",
                bot,
                new ByteArrayInputStream(script.replace("/", "\r\n").getBytes(UTF_8)),
                out);
        return out.toString(UTF_8).lines().toList();
    }

    @Test
    void theWholeCommandTable() throws IOException {
        assertThat(talk(
                        "INFO rule 9/INFO folder x/ABOUT/START 15/BEGIN//turn 1, 0/TAKEBACK 2,0/TAKEBACK 1,0/TURN 5,5/RESTART/TURN 0,0"
                                + "/RECTSTART 9,5/BOARD/0,0,2/8,4,1/1,0,2/DONE/END/ABOUT"))
                .containsExactly(
                        "name=\"my 'bot' \", version=\"" + System.getProperty("caro.version") + "\"",
                        "OK",
                        "0,0",
                        "2,0",
                        "OK",
                        "OK",
                        "1,0",
                        "OK",
                        "1,0",
                        "OK",
                        "2,0");
        assertThat(boards.get(4))
                .isEqualTo(Game.parse("caro-exact 9x5 a1 i5 b1").board());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HELLO                      | UNKNOWN command "HELLO"
            START 2                    | 2x2
            START big                  | "big"
            BEGIN                      | empty board
            TURN 0,0                   | 0,0 is occupied
            TURN 15,0                  | 15,0 is off
            TURN 1                     | expected x,y
            TAKEBACK 3,3               | no stone
            BOARD/1,1,3/2,2,1/DONE     | who must be
            BOARD/1,1,1                | not closed by DONE
            BOARD/1,1,1/1,1,2/DONE     | occupied
            INFO timeout_turn soon/TURN 4,4 | "soon"
            INFO max_memory 100/TURN 4,4    | "100"
            INFO rule 2/TURN 4,4/INFO rule 0 | rule "2"
            """)
    void badInputGetsOneLineAndChangesNothing(String bad, String cause) throws IOException {
        List<String> replies = talk("START 15/BEGIN/" + bad + "/TURN 7,7");
        assertThat(replies).hasSize(4).endsWith("1,0");
        assertThat(replies.get(2)).matches("(ERROR|UNKNOWN) .*").contains(cause);
        assertThat(boards.get(1)).isEqualTo(Game.parse("freestyle 15x15 a1 h8").board());
    }

    @Test
    void aMoveNeedsAGameAndABotThatWorks() throws IOException {
        assertThat(talk("BEGIN/RESTART")).hasSize(2).allMatch(line -> line.startsWith("ERROR no game"));
        assertThat(talk("START 9/TURN 0,0/ABOUT", (board, given) -> new Cell(0, 0)))
                .hasSize(3)
                .element(1)
                .asString()
                .contains("ERROR O cannot play a1");
        assertThat(talk("START 9/BEGIN", (board, given) -> new Cell(0, 1 / board.stoneCount())))
                .last()
                .asString()
                .contains("ERROR java.lang.ArithmeticException", "BrainTest.java:");
    }

    @ParameterizedTest
    @CsvSource({
        "INFO timeout_turn 1000, 930",
        "INFO timeout_turn 0, 0",
        "INFO timeout_match 20000, 930",
        "INFO timeout_match 20000/INFO time_left 2000, 75",
        "INFO time_left 2000/INFO timeout_match 20000, 75",
        "INFO time_left 2000/INFO timeout_match 20000/START 15, 75",
        "INFO time_left -5, 0",
        "INFO timeout_match 0/INFO time_left 2147483647, 4730"
    })
    void theClockKeepsAMargin(String info, long millis) throws IOException {
        talk("START 15/BEGIN/RESTART/" + info + "/BEGIN");
        assertThat(limits).endsWith(Limits.ofTime(Duration.ofMillis(millis)));
    }

    @Test
    void aLimitOnNodesOrDepthHasNoHiddenClock() throws IOException {
        talk(
                "START 15/INFO max_node 5000000000/BEGIN/INFO max_node 0/INFO max_depth 4/TURN 5,5/INFO timeout_turn 1000/TURN 6,6");
        assertThat(limits)
                .containsExactly(
                        Limits.ofNodes(5_000_000_000L),
                        Limits.ofDepth(4),
                        Limits.ofDepth(4).withTime(Duration.ofMillis(930)));
    }

    @Test
    void aNewGameForgetsTheLastOnesClock() throws IOException {
        talk("START 15/INFO timeout_match 20000/INFO time_left 2000/BEGIN/RESTART/BEGIN");
        assertThat(limits)
                .extracting(limit -> limit.time().orElseThrow().toMillis())
                .containsExactly(75L, 930L);
    }

    @Test
    void anUnknownBlockGetsOneReply() throws IOException {
        assertThat(talk("START 15/hello/1,1/2,2,1/done/DONE/HELLO/BEGIN"))
                .containsExactly(
                        "OK",
                        "UNKNOWN command \"HELLO\"",
                        "UNKNOWN command \"DONE\"",
                        "UNKNOWN command \"HELLO\"",
                        "0,0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                  | h8 i7 k8  | 7,7 8,6 10,7
            7,7/8,6/10,7          | take=x    | SWAP
            7,7,2/8,6,1/10,7,2    | take=o g9 | 6,8
            7,7/8,6/10,7          | g9 j10    | 6,8 9,9
            7,7/8,6/10,7/6,8/9,9  | take=x    | SWAP
            7,7/8,6/10,7/6,8/9,9  | take=o f10 | 5,9
            7,7/8,6               | h1        | ERROR SWAP2BOARD takes 0, 3 or 5 stones, not 2
            7,7/8,6/7,7           | h1        | ERROR 7,7 is occupied
            7,7/8,6/10,7          | take=o h8 | ERROR move 4: O cannot play h8: it is occupied by X
            """)
    void swap2IsAnsweredByTheBotsActions(String stones, String actions, String reply) throws IOException {
        Iterator<String> script = List.of(actions.split(" ")).iterator();
        Bot bot = new Bot() {
            @Override
            public Cell choose(Board board, Limits given) {
                boards.add(board);
                return new Cell(0, 0);
            }

            @Override
            public SeatAction act(SeatedGame game, Limits given) {
                return SeatAction.parse(script.next());
            }
        };
        assertThat(talk("START 15/SWAP2BOARD/" + Objects.toString(stones, "") + "/DONE/TURN 14,14", bot))
                .containsExactly("OK", reply, "0,0");
        Board next = boards.get(0);
        assertThat(next.at(14, 14)).isEqualTo(next.sideToMove().opponent().mark());
        assertThat(next.at(7, 7)).isEqualTo(reply.startsWith("ERROR") ? Mark.EMPTY : Mark.X);
    }
}
