package io.github.caro4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.format.GameRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the jar that users run: its manifest, its resources and its exit codes. */
@Timeout(120)
class PackagedJarIT {
    private static final Path JAR = Path.of("../target/caro.jar");
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path folder;

    private Process start(String heap, Object... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(JAVA, "-Xmx" + heap, "-jar", JAR.toString()));
        Arrays.stream(args).forEach(arg -> command.add(arg.toString()));
        return new ProcessBuilder(command)
                .redirectError(folder.resolve("errors").toFile())
                .start();
    }

    private Invocation finish(Process process) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Invocation(process.waitFor(), out, Files.readString(folder.resolve("errors")));
    }

    private Invocation run(String input, Object... args) throws IOException, InterruptedException {
        Process process = start("256m", args);
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        return finish(process);
    }

    @Test
    void itKnowsItsVersion() throws IOException, InterruptedException {
        String version = System.getProperty("caro.version");
        assertThat(run("", "--version").out().strip()).isEqualTo("caro4j " + version);
        assertThat(run("ABOUT\n", "brain").out()).contains("version=\"" + version + "\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            replay -                       | 0 | unfinished
            convert --to sgf -             | 0 | ;B[hh];W[aa]
            solve -                        | 0 | WIN: X wins by fours
            analyse -                      | 0 | X wins in 3
            match easy beginner --games 2  | 0 | easy against beginner
            solve --lang vi -              | 0 | THẮNG
            draw -                         | 0 | </svg>
            review --time 20 -             | 0 | average loss
            puzzles --min-plies 3 -        | 0 | X to play and win
            play --help                    | 0 | desktop game
            replay missing.sgf             | 1 | no such file
            dance                          | 2 | dance
            """)
    void everyCommandRuns(String arguments, int code, String expected) throws IOException, InterruptedException {
        Path game = Files.writeString(folder.resolve("game.txt"), "caro 15x15 h8 a1 i8 a3 j8 a5");
        Invocation run = run(
                "",
                Arrays.stream(arguments.split(" "))
                        .map(word -> word.equals("-") ? game : word)
                        .toArray());
        assertThat(run.code()).isEqualTo(code);
        assertThat(code == 0 ? run.out() : run.err()).contains(expected);
    }

    @Test
    void theBrainPlaysAProgramOfItsOwnKind() throws IOException, InterruptedException {
        String brain = '"' + JAVA + "\" -jar " + JAR + " brain --level easy";
        assertThat(run("", "match", brain, "beginner", "--games", 1, "--rules", "renju")
                        .out())
                .containsPattern("wins with|is a draw");
    }

    @Test
    void aMatchStopsWhenItsOutputIsClosed() throws IOException, InterruptedException {
        Process match = start("256m", "match", "easy", "easy", "--games", 999_999_999);
        match.getInputStream().close();
        assertThat(match.waitFor()).isEqualTo(1);
    }

    @Test
    void aMatchExplainsThatItsEnginesDoNotFit() throws IOException, InterruptedException {
        Invocation run = finish(start("48m", "match", "master", "master"));
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("--concurrency", "-Xmx").hasLineCount(1);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aStoppedMatchRecordsNoGameInProgress() throws IOException, InterruptedException {
        Path thinking = folder.resolve("thinking");
        Path sgf = folder.resolve("games.sgf");
        String program = "sh -c 'read start; echo OK; read info; touch " + thinking + "; sleep 60'";
        Process match = start("256m", "match", program, "easy", "--time", 60_000, "--games", 1, "--sgf", sgf);
        while (!Files.exists(thinking)) {
            Thread.sleep(20);
        }
        // As a terminal does on Ctrl+C, the signal goes to the programs too.
        match.descendants().forEach(ProcessHandle::destroy);
        match.toHandle().destroy();
        assertThat(finish(match).out()).isEmpty();
        assertThat(sgf).isEmptyFile();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aStoppedReviewSavesWhatItHas() throws IOException, InterruptedException {
        Path sgf = folder.resolve("review.sgf");
        Process review = start("256m", "review", "--time", 60_000, "-o", sgf, "caro 15x15 h8 i9 f9");
        BufferedReader out = review.inputReader(UTF_8);
        assertThat(out.readLine()).contains("3 moves");
        review.toHandle().destroy();
        assertThat(out.lines()).contains("stopped after 0 of 3 moves");
        review.waitFor();
        assertThat(GameRecord.read(sgf).get(0).moves()).hasSize(3);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFailedWriteLeavesNoHalfGame() throws IOException, InterruptedException {
        Path sgf = folder.resolve("games.sgf");
        Process match = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -f 4; exec \"$@\" 2>&1",
                        "sh",
                        JAVA,
                        "-XX:-UsePerfData",
                        "-jar",
                        JAR.toString(),
                        "match",
                        "easy",
                        "easy",
                        "--games",
                        "99",
                        "--sgf",
                        sgf.toString())
                .start();
        String output = new String(match.getInputStream().readAllBytes(), UTF_8);
        assertThat(match.waitFor()).isEqualTo(1);
        assertThat(output).contains("caro: " + sgf);
        assertThat(GameRecord.read(sgf)).hasSize((int) output.lines().count() - 1);
    }

    @Test
    void itCarriesItsLicence() throws IOException {
        try (ZipFile jar = new ZipFile(JAR.toFile())) {
            assertThat(jar.getInputStream(jar.getEntry("META-INF/LICENSE")))
                    .asString(UTF_8)
                    .contains(Files.readString(Path.of("../../LICENSE")));
        }
    }
}
