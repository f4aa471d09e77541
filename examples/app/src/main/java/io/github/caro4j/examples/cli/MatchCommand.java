package io.github.caro4j.examples.cli;

import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.cli.match.Entrant;
import io.github.caro4j.examples.cli.match.Match;
import io.github.caro4j.examples.cli.match.Referee;
import io.github.caro4j.examples.cli.match.Sprt;
import io.github.caro4j.examples.cli.match.Standings;
import io.github.caro4j.examples.cli.match.Tally;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.CtrlC;
import io.github.caro4j.examples.cli.options.OpeningBook;
import io.github.caro4j.examples.cli.options.Positive;
import io.github.caro4j.examples.cli.options.RecordFiles;
import io.github.caro4j.examples.cli.options.ThreadsOption;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.examples.skill.Skill;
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
import java.util.Random;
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
                    "A strength from 1 to 20, a level (beginner, easy, medium, hard, master) or, in quotes, the command of a Gomocup program.")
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
            description = "Milliseconds a move. Default: " + USUAL_MILLIS
                    + ", or no limit with --nodes or among bots below master.")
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

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Repeats the games of built-in bots that time does not limit. Default: a random one.")
    private long seed = new Random().nextLong();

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
        Match match = new Match(
                bots.stream().map(this::entrant).toList(),
                number -> openings.get((int) (number % openings.size())),
                new Referee(limits(), Integer.MAX_VALUE),
                games != null ? games : 2 * openings.size(),
                atATime,
                seed);
        // The match closes first, so that its programs have ended before Ctrl+C may end this one.
        try (CtrlC ctrlC = new CtrlC(match::stop);
                match) {
            boolean goesOn = true;
            while (goesOn) {
                Optional<Match.Result> result = match.next();
                if (result.isPresent()) {
                    record(result.get(), match.games(), standings);
                }
                ctrlC.stopIf(console.out.checkError());
                goesOn = result.isPresent()
                        && (sprt == null || sprt.verdict(standings.of(0)).isEmpty());
            }
            report(standings);
        }
        return 0;
    }

    private Limits limits() {
        if (nodes == null) {
            // A strength has a node limit of its own, and a default time would make it depend on the machine.
            boolean onTheDial = bots.stream()
                    .allMatch(bot -> Skill.isMeantBy(bot) && !Skill.parse(bot).equals(Skill.MASTER));
            return millis == null && onTheDial
                    ? Limits.ofNodes(Long.MAX_VALUE)
                    : Limits.ofTime(Duration.ofMillis(Objects.requireNonNullElse(millis, USUAL_MILLIS)));
        }
        return millis == null ? Limits.ofNodes(nodes) : Limits.ofNodes(nodes).withTime(Duration.ofMillis(millis));
    }

    private Entrant entrant(String name) {
        if (!Skill.isMeantBy(name)) {
            return Entrant.ofProgram(name);
        }
        Skill skill = Skill.parse(name);
        return new Entrant(
                name,
                ofGame -> skill.builder().threads(threads.count()).seed(ofGame).build());
    }

    private void record(Match.Result result, long total, Standings standings) throws IOException {
        standings.add(result);
        if (sgf != null) {
            SafeFiles.append(sgf, result.toRecord().format(Format.SGF));
        }
        console.print(Console.printable("game " + result.number() + " of " + total + ": " + result.summary()
                + (bots.size() == 2 ? "; " + standings.of(0).score() : "")));
    }

    private void report(Standings standings) {
        Tally tally = standings.of(0);
        if (tally.games() > 0 && limits().time().isPresent()) {
            console.print(Console.printable(standings.meanTimes()));
        }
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
