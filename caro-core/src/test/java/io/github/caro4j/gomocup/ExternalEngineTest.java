package io.github.caro4j.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Jvm;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatedGame;
import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every engine here is a real child process, which runs this class's main method. Where a test must wait for a child,
 * the child connects to the test's socket. That connection ends when the child dies.
 */
@Timeout(60)
class ExternalEngineTest {
    private static final Limits QUICK = Limits.ofTime(Duration.ofMillis(500));
    private static final Board BOARD = Game.parse("freestyle 15x15 h8").board();

    private static List<String> command(String behaviour, ServerSocket signals) {
        List<String> command = command(behaviour);
        command.add(String.valueOf(signals.getLocalPort()));
        return command;
    }

    private static ServerSocket listen() throws IOException {
        ServerSocket signals = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        signals.setSoTimeout(50_000);
        return signals;
    }

    private static Socket signal(String port) throws IOException {
        return new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(port));
    }

    private static void assertDies(Socket child) throws IOException {
        child.setSoTimeout(30_000);
        try {
            assertThat(child.getInputStream().read()).isEqualTo(-1);
        } catch (SocketException reset) {
            // Windows resets the connections of a killed process.
            assertThat(reset).hasMessageContaining("reset");
        }
    }

    private static List<String> command(String behaviour) {
        List<String> command = Jvm.command(ExternalEngineTest.class, "-XX:TieredStopAtLevel=1");
        command.add(behaviour);
        return command;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        switch (args[0]) {
            case "honest" -> {
                System.out.println("MESSAGE hello\nWelcome!");
                Brain.run("honest", Engine.of(Level.EASY), System.in, System.out);
            }
            case "logged" -> {
                try (OutputStream log = Files.newOutputStream(Path.of(args[1]))) {
                    InputStream in = new FilterInputStream(System.in) {
                        @Override
                        public int read(byte[] into, int offset, int length) throws IOException {
                            int count = super.read(into, offset, length);
                            log.write(into, offset, Math.max(0, count));
                            return count;
                        }
                    };
                    Brain.run("logged", (board, limits) -> board.legalMoves().get(0), in, System.out);
                }
            }
            case "launcher" -> {
                List<String> worker = command("worker");
                worker.add(args[1]);
                new ProcessBuilder(worker).start();
                misbehave(args[2]);
            }
            case "worker" -> {
                try (Socket test = signal(args[1])) {
                    test.getInputStream().read();
                }
            }
            case "spare" -> answerTwice(args[1]);
            default -> misbehave(args[0]);
        }
    }

    private static void answerTwice(String port) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (line.startsWith("START")) {
                System.out.println("OK");
            } else if (line.startsWith("TURN")) {
                System.out.println("2,2");
            } else if (line.equals("DONE")) {
                // This is more than a pipe holds. So when it has been written, the spare line has been read.
                System.out.print("0,0\n1,1\n" + ("DEBUG " + "x".repeat(1000) + "\n").repeat(1000));
                signal(port).close();
            }
        }
    }

    private static void misbehave(String how) throws IOException, InterruptedException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        boolean inBoard = false;
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (how.equals("plain")) {
                // It knows the least that a program must, and passes over RESTART.
                if (line.startsWith("START") || line.equals("DONE") || !line.matches("INFO.*|RESTART|BOARD|.*,.*,.*")) {
                    System.out.println(
                            line.startsWith("START")
                                    ? "OK"
                                    : line.equals("DONE") && inBoard ? "0,0" : "UNKNOWN " + line);
                }
                inBoard = line.equals("BOARD") || (inBoard && !line.equals("DONE"));
            } else if (line.contains("START")) {
                System.out.println("OK");
            } else if (line.startsWith("PLAY ")) {
                System.out.println(line.substring(5));
            } else if (line.equals("DONE") || line.startsWith("TURN")) {
                answer(how);
            }
        }
    }

    private static void answer(String how) throws InterruptedException {
        switch (how) {
            case "crash" -> {
                System.err.println("out of luck");
                System.exit(3);
            }
            case "cut-short" -> {
                System.out.print("0,1");
                System.out.flush();
                System.exit(4);
            }
            case "hang" -> new CountDownLatch(1).await();
            default -> System.out.println(how.replace("/", "\n"));
        }
    }

    @AfterEach
    void noProcessIsLeft() {
        assertThat(ProcessHandle.current().descendants().filter(ProcessHandle::isAlive))
                .isEmpty();
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("caro4j"));
    }

    @Test
    void itPlaysWholeGamesUnderSeveralRulesAndSizes() throws IOException {
        try (ExternalEngine engine = ExternalEngine.launch(command("honest"))) {
            for (Game start : List.of(Game.start(RuleSet.RENJU, 9), Game.start(RuleSet.CARO_EXACT, 11, 6))) {
                Game game = start;
                while (game.outcome().isEmpty()) {
                    game = game.play(engine.choose(game.board(), QUICK));
                }
                assertThat(game.ply()).isGreaterThan(8);
            }
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> engine.choose(Board.empty(RuleSet.CARO, 15), QUICK))
                    .withMessageContaining("caro");
            assertThatIllegalArgumentException()
                    .isThrownBy(
                            () -> engine.choose(Game.parse("renju 9x9 walls=a1").board(), QUICK));
            assertThatIllegalArgumentException()
                    .isThrownBy(
                            () -> engine.choose(Game.parse("renju 9x9 first=o").board(), QUICK));
            assertThat(engine.choose(
                            Game.parse("standard 9x9 a1 a2 b1 b2 c1 c2 d1").board(), QUICK))
                    .isEqualTo(Cell.parse("e1"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            crash          | exited with code 3 after "out of luck"
            7,7            | illegal move "7,7"
            1,2,3          | illegal move "1,2,3"
            cut-short      | exited with code 4
            h9             | did not answer in time after "h9"
            ERROR no brain | said: ERROR no brain
            """)
    void aFailureIsAClearExceptionAndClosesTheEngine(String behaviour, String cause) throws IOException {
        ExternalEngine engine = ExternalEngine.launch(command(behaviour));
        assertThatThrownBy(() -> engine.choose(BOARD, QUICK))
                .isInstanceOfSatisfying(
                        ExternalEngineException.class,
                        failure -> assertThat(failure.kind())
                                .hasToString(
                                        cause.contains("illegal")
                                                ? "ILLEGAL_MOVE"
                                                : cause.contains("in time")
                                                        ? "TIMED_OUT"
                                                        : cause.startsWith("said") ? "REFUSED" : "CRASHED"))
                .hasMessageContaining(cause)
                .hasCauseExactlyInstanceOf(IOException.class)
                .cause()
                .hasNoCause();
        assertThatIllegalStateException().isThrownBy(() -> engine.choose(BOARD, QUICK));
    }

    @Test
    void aSpareLineIsNotTakenForTheNextAnswer() throws IOException {
        try (ServerSocket signals = listen();
                ExternalEngine engine = ExternalEngine.launch(command("spare", signals))) {
            assertThat(engine.choose(BOARD, QUICK)).isEqualTo(new Cell(0, 0));
            signals.accept().close();
            assertThat(engine.choose(BOARD.play(0, 0).play(6, 6), QUICK)).isEqualTo(new Cell(2, 2));
        }
    }

    @ParameterizedTest
    @CsvSource({"hang, did not answer in time", "crash, exited with code 3"})
    void aProcessThatTheProgramStartedIsKilledWithIt(String behaviour, String cause) throws Exception {
        try (ServerSocket signals = listen()) {
            List<String> command = command("launcher", signals);
            command.add(behaviour);
            try (ExternalEngine engine = ExternalEngine.launch(command);
                    Socket worker = signals.accept()) {
                awaitKnownDescendant(engine);
                assertThatThrownBy(() -> engine.choose(BOARD, QUICK)).hasMessageContaining(cause);
                assertDies(worker);
            }
        }
    }

    /**
     * An orphan can be killed only if it was noticed before its parent crashed. No public method tells when that is.
     */
    private static void awaitKnownDescendant(ExternalEngine engine) throws Exception {
        Object descendants = field(field(field(engine, "manager"), "child"), "descendants");
        for (boolean known = false; !known; Thread.onSpinWait()) {
            assertThat(Thread.interrupted()).as("timed out").isFalse();
            synchronized (descendants) {
                known = !((Map<?, ?>) field(descendants, "killers")).isEmpty();
            }
        }
    }

    private static Object field(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }

    @Test
    void anInterruptStopsTheProgram() throws IOException {
        ExternalEngine engine = ExternalEngine.launch(command("hang"));
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> engine.choose(BOARD, QUICK)).hasMessageContaining("interrupt");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aProgramThatIsNotThereFailsToLaunch() {
        assertThatThrownBy(() -> ExternalEngine.launch(List.of("./no-such-engine")))
                .isInstanceOf(IOException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"depth 3 nodes 100/12 moves/3,4", "SUGGEST 3,4", "OK/DEBUG 1,1/3 , 4"})
    void strayLinesAndSuggestionsAreNoFault(String lines) throws IOException {
        try (ExternalEngine engine = ExternalEngine.launch(command(lines))) {
            assertThat(engine.choose(BOARD, QUICK)).isEqualTo(new Cell(3, 4));
        }
    }

    private static List<String> conversation(Path folder, Consumer<ExternalEngine> game) throws IOException {
        List<String> command = command("logged");
        command.add(folder.resolve("log").toString());
        try (ExternalEngine engine = ExternalEngine.launch(command)) {
            game.accept(engine);
        }
        return Files.readAllLines(folder.resolve("log")).stream()
                .filter(line -> !line.startsWith("INFO time"))
                .toList();
    }

    @Test
    void aGameGoesOnByTurnsAndAnotherStartsInPlayingOrder(@TempDir Path folder) throws IOException {
        assertThat(conversation(folder, engine -> {
                    SeatedGame game = SeatedGame.parse("renju 15x15 opening=none h8 i9 c3");
                    game = game.apply(engine.act(game, QUICK));
                    Board board = game.game().board().play(5, 5);
                    engine.choose(board, QUICK);
                    engine.choose(board, QUICK);
                }))
                .containsExactly(
                        "START 15",
                        "INFO rule 4",
                        "BOARD",
                        "7,7,2",
                        "8,8,1",
                        "2,2,2",
                        "DONE",
                        "TURN 5,5",
                        "RESTART",
                        "INFO rule 4",
                        "BOARD",
                        "7,7,2",
                        "8,8,1",
                        "2,2,2",
                        "0,0,1",
                        "5,5,2",
                        "DONE",
                        "END");
    }

    @Test
    void swap2IsAskedOnceForAWholeTurn(@TempDir Path folder) throws IOException {
        assertThat(conversation(folder, engine -> {
                    SeatedGame game = SeatedGame.start(OpeningRule.SWAP2, RuleSet.STANDARD, 15);
                    for (int i = 0; i < 4; i++) {
                        game = game.apply(engine.act(game, QUICK));
                    }
                    assertThat(game.toString()).contains("a1 b1 c1 take=");
                }))
                .containsExactly(
                        "START 15",
                        "INFO rule 1",
                        "SWAP2BOARD",
                        "DONE",
                        "RESTART",
                        "INFO rule 1",
                        "SWAP2BOARD",
                        "0,0",
                        "1,0",
                        "2,0",
                        "DONE",
                        "END");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8 i7 k8        | SWAP      | take=x
            h8 i7 k8        | 6,8       | take=o g9
            h8 i7 k8        | 6,8 9,9   | g9 j10
            h8 i7 k8 g9 j10 | swap      | take=x
            h8 i7 k8 g9 j10 | 5,9       | take=o f10
            h8 a1 i8        | UNKNOWN x | take=x
            h8 a1 i8        | DEBUG x   | take=x
            a15 h8 o15      | plain     | take=o a1
            """)
    void everyReplyToSwap2BecomesItsActions(String stones, String reply, String actions) throws IOException {
        SeatedGame game = SeatedGame.parse("standard 15x15 opening=swap2 " + stones);
        try (ExternalEngine engine = ExternalEngine.launch(command(reply))) {
            for (Seat seat = game.seatToAct(); game.seatToAct() == seat; ) {
                game = game.apply(engine.act(game, QUICK));
            }
        }
        assertThat(game.toString()).endsWith(stones + " " + actions);
    }
}
