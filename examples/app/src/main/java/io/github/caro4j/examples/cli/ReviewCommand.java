package io.github.caro4j.examples.cli;

import io.github.caro4j.Game;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.CtrlC;
import io.github.caro4j.examples.cli.options.GameOptions;
import io.github.caro4j.examples.cli.options.OutputOption;
import io.github.caro4j.examples.cli.options.Positive;
import io.github.caro4j.examples.cli.options.ThreadsOption;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.examples.study.Judgement;
import io.github.caro4j.examples.study.Review;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "review",
        description = "Judge every move of a game. -o also writes it as SGF, with comments and better lines."
                + " Ctrl+C keeps what has been judged.")
final class ReviewCommand implements Callable<Integer> {
    @Mixin
    private final GameOptions source = new GameOptions();

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    @Option(
            names = "--time",
            converter = Positive.class,
            paramLabel = "MS",
            description = "Milliseconds for each search, of which a move takes one or two. Default: ${DEFAULT-VALUE}.")
    private int millis = 500;

    @Mixin
    private final OutputOption output = new OutputOption();

    @Option(names = "--sgf", paramLabel = "FILE", description = "The same as -o.")
    private @Nullable Path sgf;

    private final Console console;

    ReviewCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        GameRecord record = source.record(console);
        Game game = record.replay(source.rules.of(record));
        int moves = game.history().moves().size();
        int opening = Review.openingStones(record, game.board().rules());
        Optional<Path> file = sgf == null ? output.file() : output.checked(sgf);
        if (file.isPresent()) {
            // A record that SGF cannot hold fails now, and not after the work.
            record.format(Format.SGF);
        }
        List<Judgement> judged = new ArrayList<>();
        try (CtrlC ctrlC = CtrlC.interrupting()) {
            console.print(
                    source.rules.describe(record) + ", " + moves + " moves; chances are those of the side that moves");
            console.progress("judging move 1 of " + moves);
            Review.run(
                    game,
                    opening,
                    threads.engine(Level.MASTER),
                    Limits.ofTime(Duration.ofMillis(millis)),
                    judgement -> {
                        judged.add(judgement);
                        console.print(String.format(
                                Locale.ROOT,
                                "%3d. %s %-4s %s",
                                judgement.number(),
                                judgement.move().side(),
                                judgement.move().cell(),
                                Annotations.remark(judgement)
                                        + (judgement.number() <= opening ? "; of the opening, and not judged" : "")));
                        console.progress("judging move " + Math.min(moves, judged.size() + 1) + " of " + moves);
                        ctrlC.stopIf(console.out.checkError());
                    });
            ctrlC.endWork();
            console.print(judged.size() < moves ? "stopped after " + judged.size() + " of " + moves + " moves" : "");
            List<Judgement> counted = judged.subList(Math.min(opening, judged.size()), judged.size());
            console.print(summary(Side.X, record.tags().get(GameRecord.PLAYER_X), counted));
            console.print(summary(Side.O, record.tags().get(GameRecord.PLAYER_O), counted));
            if (file.isPresent()) {
                String text = Annotations.added(record, moves, judged).format(Format.SGF);
                SafeFiles.replace(file.get(), out -> out.write(text));
            }
        }
        return 0;
    }

    private static String summary(Side side, @Nullable String player, List<Judgement> judged) {
        List<Judgement> own = judged.stream()
                .filter(judgement -> judgement.move().side() == side)
                .toList();
        return Console.printable(String.format(
                Locale.ROOT,
                "%s%s: average loss %.1f%%; inaccuracies %d, mistakes %d, blunders %d, missed wins %d",
                side,
                player == null ? "" : " (" + player + ")",
                100 * own.stream().mapToDouble(Judgement::loss).average().orElse(0),
                count(own, judgement -> judgement.grade() == Judgement.Grade.INACCURACY),
                count(own, judgement -> judgement.grade() == Judgement.Grade.MISTAKE),
                count(own, judgement -> judgement.grade() == Judgement.Grade.BLUNDER),
                count(own, Judgement::missedWin)));
    }

    private static long count(List<Judgement> judgements, Predicate<Judgement> test) {
        return judgements.stream().filter(test).count();
    }
}
