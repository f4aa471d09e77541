package io.github.caro4j.examples.cli;

import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatedGame;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "match",
        description = "Play bots against each other, each opening from both seats. More than two play a round robin.")
final class MatchCommand implements Callable<Integer> {
    private static final int USUAL_MILLIS = 200;

    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "2..*",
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
            names = "--opening",
            paramLabel = "RULE",
            description =
                    "How the bots come by their colours: none (the default), swap, swap-first, swap2, rif, yamaguchi, soosyrv-8 or taraguchi-10.")
    private OpeningRule opening = OpeningRule.NONE;

    @Option(
            names = "--openings",
            paramLabel = "FILE",
            description =
                    "Openings to take in turn, a list of moves or of Gomocup offsets a line, or records in any format. Default: the empty board.")
    private @Nullable Path openingsFile;

    @Option(
            names = "--games",
            converter = Positive.class,
            paramLabel = "N",
            description = "The most games for each pair of bots. Default: two for each opening.")
    private @Nullable Integer games;

    @Option(
            names = "--time",
            converter = Positive.class,
            paramLabel = "MS",
            description = "Milliseconds a move. Default: " + USUAL_MILLIS + ", or no limit with --nodes.")
    private @Nullable Integer millis;

    @Option(
            names = "--nodes",
            converter = Positive.class,
            paramLabel = "N",
            description = "Nodes a move, for a match that does not depend on the machine.")
    private @Nullable Integer nodes;

    @Option(
            names = "--concurrency",
            converter = Positive.class,
            paramLabel = "N",
            description = "Games at a time. Default: the number of processors, divided by the threads.")
    private @Nullable Integer concurrency;

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    @Option(
            names = "--sprt",
            paramLabel = "ELO0,ELO1",
            description =
                    "Stop once the first bot's lead is shown to be ELO1 and not ELO0, or the reverse, with 5%% risk each way.")
    private @Nullable Sprt sprt;

    @Option(names = "--sgf", paramLabel = "FILE", description = "Add each game to this file as it finishes.")
    private @Nullable Path sgf;

    @Mixin
    private final RecordFiles files = new RecordFiles();

    private final Console console;

    MatchCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (sprt != null && bots.size() > 2) {
            throw new ParameterException(spec.commandLine(), "--sprt compares two bots, not " + bots.size());
        }
        if (openingsFile != null && opening != OpeningRule.NONE) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--opening lets the bots place the first stones, so it cannot go with --openings");
        }
        SeatedGame empty = SeatedGame.start(opening, rules, size);
        List<SeatedGame> openings =
                openingsFile == null ? List.of(empty) : OpeningBook.read(openingsFile, files, empty, console);
        if (sgf != null) {
            // Fails now, and not after the first game, if the board is too big or the file cannot be written.
            GameRecord.of(openings.get(0).game()).format(Format.SGF);
            SafeFiles.append(sgf, "");
        }
        Standings standings = new Standings(bots);
        int atATime = concurrency != null
                ? concurrency
                : Math.max(1, Runtime.getRuntime().availableProcessors() / threads.count());
        try (Match match = new Match(
                bots, openings, limits(), games != null ? games : 2 * openings.size(), atATime, threads.count())) {
            boolean goesOn = true;
            while (goesOn) {
                Optional<Match.Result> result = match.next();
                if (result.isPresent()) {
                    record(result.get(), match.games(), standings);
                }
                goesOn = result.isPresent()
                        && !console.out.checkError()
                        && (sprt == null || sprt.verdict(standings.of(0)).isEmpty());
            }
            report(standings);
        }
        return 0;
    }

    private Limits limits() {
        if (nodes == null) {
            return Limits.ofTime(Duration.ofMillis(Objects.requireNonNullElse(millis, USUAL_MILLIS)));
        }
        return millis == null ? Limits.ofNodes(nodes) : Limits.ofNodes(nodes).withTime(Duration.ofMillis(millis));
    }

    private void record(Match.Result result, long total, Standings standings) throws IOException {
        standings.add(result.pairing(), result.pointsOfFirst());
        if (sgf != null) {
            SafeFiles.append(sgf, result.record().format(Format.SGF));
        }
        console.print(Console.printable("game " + result.number() + " of " + total + ": " + result.summary()
                + (bots.size() == 2 ? "; " + standings.of(0).score() : "")));
    }

    private void report(Standings standings) {
        Tally tally = standings.of(0);
        if (bots.size() > 2) {
            standings.table().forEach(row -> console.print(Console.printable(row)));
        } else if (tally.games() > 0) {
            console.print(Console.printable(bots.get(0) + " against " + bots.get(1) + ", " + rules + ": "
                    + tally.score() + ", " + tally.elo()));
        }
        if (sprt != null) {
            console.print(sprt.report(tally));
        }
    }
}
