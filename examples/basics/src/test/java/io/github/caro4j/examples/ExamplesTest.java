package io.github.caro4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.SearchBoard;
import io.github.caro4j.opening.Seat;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each example as a user would: in a JVM of its own. */
@Timeout(60)
class ExamplesTest {
    private static String run(String main, String input) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), main)
                .redirectErrorStream(true)
                .start();
        try (OutputStream in = child.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(child.getInputStream().readAllBytes(), UTF_8);
        assertThat(child.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void demo() throws IOException, InterruptedException {
        assertThat(run(Demo.class.getName(), ""))
                .containsSubsequence(
                        "Result: none yet", "takes it back", "O wins with g2-c6", "Two bots", "Result: X wins");
    }

    @Test
    void gameRooms() throws IOException, InterruptedException {
        assertThat(run(GameRooms.class.getName(), ""))
                .containsSubsequence("NOT_YOUR_TURN", "a1 j7 clock", "a1 clock", "end=o:time");
    }

    @Test
    void ofManyRequestsAtOnceOneGetsTheTurn() {
        GameRooms rooms = new GameRooms(new ConcurrentHashMap<>());
        rooms.open("a", Instant.EPOCH);
        assertThat(IntStream.rangeClosed(1, 15)
                        .parallel()
                        .mapToObj(row -> rooms.handle("a", Seat.FIRST, "h" + row, Instant.EPOCH)))
                .filteredOn("NOT_YOUR_TURN"::equals)
                .hasSize(12);
    }

    @Test
    void playoutBot() throws IOException, InterruptedException {
        String script = "START 7\nBOARD\n0,0,1\n0,6,2\n1,0,1\n1,6,2\n2,0,1\n2,6,2\n3,0,1\n3,6,2\nDONE\nEND\n";
        assertThat(run(PlayoutBot.class.getName(), script).lines()).containsExactly("OK", "4,0");
    }

    @Test
    void theAlphaBetaBotBeatsAnEasyEngine() {
        Game game = Game.parse("caro 15x15 h8 h7");
        Bot easy = Engine.builder().level(Level.EASY).seed(1).build();
        Limits limits = Limits.ofDepth(5).withTime(Duration.ofMinutes(1));
        while (game.outcome().isEmpty()) {
            game = game.play((game.ply() % 2 == 0 ? new AlphaBetaBot() : easy).choose(game.board(), limits));
        }
        assertThat(game.board().winner()).contains(Side.X);
    }

    @Test
    void theAlphaBetaBotKeepsToANodeLimit() {
        Board board = Game.parse("caro 15x15 h8 i9 h9").board();
        int[] moves = new int[15 * 15];
        SearchBoard.of(board).moves(moves);
        assertThat(new AlphaBetaBot().choose(board, Limits.ofNodes(1)))
                .isEqualTo(new Cell(moves[0] % 15, moves[0] / 15));
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "README.vi.md"})
    void theReadmesNameTheVersionThatIsBuilt(String readme) throws IOException {
        assertThat(Files.readString(Path.of("../..", readme)))
                .containsPattern("[>:]" + Pattern.quote(System.getProperty("caro.version")) + "[<`]");
    }

    static List<Path> pagesWithCode() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(Path.of("../../README.md"), Path.of("../../README.vi.md")));
        try (Stream<Path> files = Files.walk(Path.of("../../docs"))) {
            for (Path page : files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                if (Files.readString(page).contains("```java")) {
                    pages.add(page);
                }
            }
        }
        return pages;
    }

    /** A line that prints ends in a comment with what it prints. */
    @ParameterizedTest
    @MethodSource("pagesWithCode")
    void theManualsCodeRunsAndPrintsWhatItSays(Path page, @TempDir Path folder)
            throws IOException, InterruptedException {
        String code = Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
        Map<Boolean, String> parts = code.lines()
                .collect(Collectors.partitioningBy(line -> line.startsWith("import"), Collectors.joining("\n")));
        Path source = Files.writeString(
                folder.resolve("Readme.java"),
                parts.get(true) + "\nclass Readme { public static void main(String[] args) throws Exception {\n"
                        + "System.setProperty(\"java.awt.headless\", \"true\");\n"
                        + parts.get(false).replaceAll("//.*", "") + "\n} }");
        List<String> promised = code.lines()
                .filter(line -> line.contains("println"))
                .map(line -> line.replaceAll(".*// ", ""))
                .toList();
        assertThat(run(source.toString(), "").lines()).isNotEmpty().containsExactlyElementsOf(promised);
    }
}
