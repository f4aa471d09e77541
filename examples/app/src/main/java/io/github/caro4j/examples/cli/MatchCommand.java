package io.github.caro4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.cli.match.Bots;
import io.github.caro4j.examples.cli.match.Match;
import io.github.caro4j.examples.cli.match.Sprt;
import io.github.caro4j.examples.cli.match.Standings;
import io.github.caro4j.examples.cli.match.Tally;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.CtrlC;
import io.github.caro4j.examples.cli.options.OpeningBook;
import io.github.caro4j.examples.cli.options.RecordFiles;
import io.github.caro4j.examples.cli.options.ThreadsOption;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatedGame;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Scanner;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "match",
        description = "Play bots against each other, each opening from both seats. More than two play a round robin.")
final class MatchCommand extends Subcommand {
    static final String OPENINGS = "none, swap, swap-first, swap2, rif, yamaguchi, soosyrv-8, taraguchi-10";
    private static final int DEFAULT_MILLIS = 200;

    @Parameters(
            arity = "2..*",
            paramLabel = "BOT",
            description =
                    "A strength from 1 to 20, a level (beginner, easy, medium, hard, master) or, in quotes, the command of a Gomocup program.")
    private List<String> bots;

    @Option(
            names = "--rules",
            paramLabel = "RULES",
            description = "A preset or a house rule's text, perhaps with restrictions. Default: ${DEFAULT-VALUE}.")
    private RuleSet rules = RuleSet.FREESTYLE;

    @Option(names = "--size", paramLabel = "N", description = "The side of the board. Default: ${DEFAULT-VALUE}.")
    private int size = 15;

    @Option(
            names = "--opening",
            paramLabel = "RULE",
            description = "The opening rule: " + OPENINGS + ". Default: none.")
    private OpeningRule opening = OpeningRule.NONE;

    @Option(
            names = "--openings",
            paramLabel = "FILE",
            description =
                    "Openings to take in turn, a list of moves or of Gomocup offsets a line, or records in any format. Default: the empty board.")
    private @Nullable Path openingsFile;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "The most games for each pair of bots. Default: two for each opening.")
    private int games;

    @Option(
            names = "--time",
            paramLabel = "MS",
            description = "Milliseconds a move. Default: " + DEFAULT_MILLIS
                    + ", or no limit with --nodes or among bots below master.")
    private @Nullable Duration time;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description = "Nodes a move, for a match that does not depend on the machine.")
    private int nodes;

    @Option(
            names = "--concurrency",
            paramLabel = "N",
            description = "Games at a time. Default: the number of processors, divided by the threads.")
    private int concurrency;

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

    @Override
    void run(Console console) throws IOException, InterruptedException {
        if (sprt != null && bots.size() > 2) {
            throw usageError("--sprt compares two bots, not " + bots.size());
        }
        if (openingsFile != null && opening != OpeningRule.NONE) {
            throw usageError("--opening lets the bots place the first stones, so it cannot go with --openings");
        }
        SeatedGame empty = SeatedGame.start(opening, rules, size);
        List<SeatedGame> openings =
                openingsFile == null ? List.of(empty) : OpeningBook.read(openingsFile, files, empty, console);
        if (sgf != null) {
            // These checks make the command fail now, and not after the first game.
            GameRecord sample = GameRecord.of(openings.get(0).game()).withTag(GameRecord.PLAYER_X, bots.toString());
            checkCanAppend(sgf, sample.format(Format.SGF));
            SafeFiles.append(sgf, "");
        }
        Standings standings = new Standings(bots);
        Bots players = new Bots(bots, threads.count);
        Match match = new Match(players, openings, limits(), games > 0 ? games : 2 * openings.size(), seed);
        int atATime =
                concurrency > 0 ? concurrency : Math.max(1, Runtime.getRuntime().availableProcessors() / threads.count);
        try (CtrlC ctrlC = new CtrlC(console)) {
            BooleanSupplier shouldStop = () -> ctrlC.poll()
                    || (sprt != null
                            && sprt.verdict(standings.ofDistinctGames()).isPresent());
            match.play(atATime, shouldStop, result -> {
                standings.add(result);
                if (sgf != null) {
                    SafeFiles.append(sgf, result.toRecord().format(Format.SGF));
                }
                console.print("game " + result.number() + " of " + match.games() + ": " + result.summary()
                        + (bots.size() == 2 ? " " + standings.of(0).score() : ""));
            });
            report(standings, console);
        }
    }

    /**
     * Throws unless the file is SGF, and could still be read with the sample game after it. It could not if its last
     * game is cut off, or if the names of the bots do not fit its charset.
     */
    private static void checkCanAppend(Path file, String sample) throws IOException {
        if (!Files.isRegularFile(file)) {
            return;
        }
        String refusal = file + ": games can be added only to a file of SGF games";
        try (Scanner start = new Scanner(file, UTF_8);
                InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > 0 && start.findWithinHorizon("\\A[\\s\\uFEFF]*+(\\(\\s*+;|\\z)", 1024) == null) {
                throw new IOException(refusal);
            }
            InputStream joined = new SequenceInputStream(in, new ByteArrayInputStream(sample.getBytes(UTF_8)));
            GameRecord.readEach(joined, null, record -> true, damaged -> {
                throw new IllegalArgumentException(refusal + ": " + damaged.getMessage(), damaged);
            });
        }
    }

    private Limits limits() {
        // Each strength has a node limit of its own. A default time would make its play depend on the machine.
        List<Skill> skills =
                bots.stream().filter(Skill::isMeantBy).map(Skill::parse).toList();
        boolean needsTime = nodes == 0 && (skills.size() < bots.size() || skills.contains(Skill.MASTER));
        if (time == null && !needsTime) {
            return Limits.ofNodes(nodes > 0 ? nodes : Long.MAX_VALUE);
        }
        Limits timed = Limits.ofTime(Objects.requireNonNullElse(time, Duration.ofMillis(DEFAULT_MILLIS)));
        return nodes > 0 ? timed.withNodes(nodes) : timed;
    }

    private void report(Standings standings, Console console) {
        Tally tally = standings.of(0);
        Tally distinct = standings.ofDistinctGames();
        if (tally.games() > 0 && limits().time().isPresent()) {
            console.print(standings.meanTimes());
        }
        if (bots.size() > 2) {
            standings.table().forEach(console::print);
        } else if (tally.games() > 0) {
            console.print(bots.get(0) + " against " + bots.get(1) + ", " + rules.name() + ": " + tally.score() + ", "
                    + distinct.elo()
                    + (distinct.games() < tally.games() ? " in " + distinct.games() + " distinct games" : ""));
        }
        if (sprt != null) {
            console.print(sprt.report(distinct));
        }
    }
}
