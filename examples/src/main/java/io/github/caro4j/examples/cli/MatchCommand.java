package io.github.caro4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "match", description = "Play two bots against each other, each opening with both colours.")
final class MatchCommand implements Callable<Integer> {
    @Parameters(
            arity = "2",
            paramLabel = "BOT",
            description =
                    "A level (beginner, easy, medium, hard, master) or, in quotes, the command of a Gomocup program.")
    private List<String> bots;

    @Option(
            names = "--rules",
            paramLabel = "NAME",
            description = "A preset, perhaps with restrictions. Default: ${DEFAULT-VALUE}.")
    private RuleSet rules = RuleSet.FREESTYLE;

    @Option(names = "--size", paramLabel = "N", description = "The side of the board. Default: ${DEFAULT-VALUE}.")
    private int size = 15;

    @Option(
            names = "--openings",
            paramLabel = "FILE",
            description = "Openings to take in turn, one list of moves a line. Default: the empty board.")
    private @Nullable Path openingsFile;

    @Option(
            names = "--games",
            converter = Positive.class,
            paramLabel = "N",
            description = "The most games to play. Default: two for each opening.")
    private @Nullable Integer games;

    @Option(
            names = "--time",
            converter = Positive.class,
            paramLabel = "MS",
            description = "Milliseconds a move. Default: ${DEFAULT-VALUE}.")
    private int millis = 200;

    @Option(
            names = "--concurrency",
            converter = Positive.class,
            paramLabel = "N",
            description = "Games at a time. Default: the number of processors.")
    private int concurrency = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--sprt",
            paramLabel = "ELO0,ELO1",
            description =
                    "Stop once the first bot's lead is shown to be ELO1 and not ELO0, or the reverse, with 5%% risk each way.")
    private @Nullable Sprt sprt;

    @Option(names = "--sgf", paramLabel = "FILE", description = "Add each game to this file as it finishes.")
    private @Nullable Path sgf;

    private final Console console;

    MatchCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Game> openings = openings();
        int total = games != null ? games : 2 * openings.size();

        Optional<Sprt> test = Optional.ofNullable(sprt);
        if (sgf != null) {
            // Fails now, and not after the first game, if the board is too big or the file cannot be written.
            GameRecord.of(openings.get(0)).format(Format.SGF);
            save(sgf, "");
        }
        Tally tally = new Tally();
        try (Match match = new Match(bots, openings, Limits.ofTime(Duration.ofMillis(millis)), total, concurrency)) {
            while (tally.games() < total
                    && test.flatMap(running -> running.verdict(tally)).isEmpty()) {
                Match.Result result = match.next();
                tally.add(result.pointsOfFirst());
                if (sgf != null) {
                    save(sgf, result.record().format(Format.SGF));
                }
                console.print(Console.printable(
                        "game " + result.number() + " of " + total + ": " + result.summary() + "; " + tally.score()));
            }
        }
        console.print(Console.printable(
                bots.get(0) + " against " + bots.get(1) + ", " + rules + ": " + tally.score() + ", " + tally.elo()));
        test.ifPresent(finished -> console.print(finished.report(tally)));
        return 0;
    }

    private static void save(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private List<Game> openings() throws IOException {
        Game empty = Game.start(rules, size);
        if (openingsFile == null) {
            return List.of(empty);
        }
        List<Game> openings = new ArrayList<>();
        List<String> lines;
        try (InputStream in = console.open(openingsFile)) {
            byte[] bytes = in.readAllBytes();
            boolean utf16 = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE;
            lines = new String(bytes, utf16 ? StandardCharsets.UTF_16 : UTF_8)
                    .lines()
                    .toList();
        }
        for (int i = 0; i < lines.size(); i++) {
            try {
                Game opening = empty.playAll(lines.get(i));
                if (opening.outcome().isPresent()) {
                    throw new IllegalArgumentException("the opening is a finished game");
                }
                if (opening.ply() > 0) {
                    openings.add(opening);
                }
            } catch (IllegalArgumentException e) {
                throw new IOException(openingsFile + ": line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        if (openings.isEmpty()) {
            throw new IOException(openingsFile + " holds no opening");
        }
        return openings;
    }
}
