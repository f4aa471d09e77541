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
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every engine here is a real child process: this class's own main method. */
@Timeout(60)
class ExternalEngineTest {
    private static final Limits QUICK = Limits.ofTime(Duration.ofMillis(500));
    private static final Board BOARD = Game.parse("freestyle 15x15 h8").board();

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
            case "launcher" ->
                new ProcessBuilder(command("hang")).inheritIO().start().waitFor();
            default -> misbehave(args[0]);
        }
    }

    private static void misbehave(String how) throws IOException, InterruptedException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (line.startsWith("START")) {
                System.out.println("OK");
            } else if (line.equals("DONE") && how.equals("crash")) {
                System.err.println("out of luck");
                System.exit(3);
            } else if (line.equals("DONE") && how.equals("hang")) {
                Thread.sleep(60_000);
            } else if (line.equals("DONE") && how.equals("second-thoughts")) {
                System.out.print("0,0\n1,1\n");
            } else if (line.equals("DONE")) {
                System.out.println(how);
            }
        }
    }

    @AfterEach
    void noProcessIsLeft() {
        assertThat(ProcessHandle.current().descendants().filter(ProcessHandle::isAlive))
                .isEmpty();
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
            h9             | illegal move "h9"
            ERROR no brain | said: ERROR no brain
            """)
    void aFailureIsAClearExceptionAndClosesTheEngine(String behaviour, String cause) throws IOException {
        ExternalEngine engine = ExternalEngine.launch(command(behaviour));
        assertThatThrownBy(() -> engine.choose(BOARD, QUICK))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining(cause);
        assertThatIllegalStateException().isThrownBy(() -> engine.choose(BOARD, QUICK));
    }

    @Test
    void aSpareLineIsNotTakenForTheNextAnswer() throws IOException, InterruptedException {
        try (ExternalEngine engine = ExternalEngine.launch(command("second-thoughts"))) {
            assertThat(engine.choose(BOARD, QUICK)).isEqualTo(new Cell(0, 0));
            Thread.sleep(300);
            assertThat(engine.choose(BOARD.play(5, 5).play(6, 6), QUICK)).isEqualTo(new Cell(0, 0));
        }
    }

    @Test
    void aHungEngineIsKilledBehindItsLauncher() throws IOException, InterruptedException {
        ExternalEngine engine = ExternalEngine.launch(command("launcher"));
        while (ProcessHandle.current().descendants().count() < 2) {
            Thread.sleep(20);
        }
        List<ProcessHandle> family = ProcessHandle.current().descendants().toList();
        assertThatThrownBy(() -> engine.choose(BOARD, Limits.ofTime(Duration.ZERO)))
                .hasMessageContaining("did not answer in time");
        // A killed orphan may linger as a zombie, which no longer has a command.
        while (family.stream()
                .anyMatch(
                        process -> process.isAlive() && process.info().command().isPresent())) {
            Thread.sleep(20);
        }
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
}
