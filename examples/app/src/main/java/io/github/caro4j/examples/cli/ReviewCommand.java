package io.github.caro4j.examples.cli;

import static java.util.stream.Collectors.averagingDouble;

import io.github.caro4j.Game;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.CtrlC;
import io.github.caro4j.examples.cli.options.GameOptions;
import io.github.caro4j.examples.cli.options.OutputOption;
import io.github.caro4j.examples.cli.options.ThreadsOption;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Judgement;
import io.github.caro4j.study.Review;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "review",
        description = "Judge every move of a game. -o also writes it as SGF, with comments and better lines."
                + " Ctrl+C keeps what has been judged.")
final class ReviewCommand extends Subcommand {
    @Mixin
    private final GameOptions source = new GameOptions();

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    @Option(
            names = "--time",
            paramLabel = "MS",
            description = "Milliseconds for each search, in place of --nodes. Only then does --threads count.")
    private @Nullable Duration time;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description =
                    "Nodes for each search, of which a move takes one or two. The review then repeats exactly. Default: ${DEFAULT-VALUE}.")
    private int nodes = 200_000;

    @Mixin
    private final OutputOption output = new OutputOption();

    @Option(names = "--sgf", paramLabel = "FILE", description = "The same as -o.")
    private @Nullable Path sgf;

    @Override
    void run(Console console) throws IOException {
        if (sgf != null && output.path != null) {
            throw usageError("--sgf is another name for -o, so give only one of them");
        }
        output.path = sgf == null ? output.path : sgf;
        if (output.path != null && source.isChosenFrom(output.path)) {
            throw usageError("the review of one game would replace all the games in " + output.path);
        }
        GameRecord record = source.record(console);
        Game game = record.replay(source.rules.of(record, console));
        int moves = game.history().moves().size();
        // If the rules do not allow the record's opening, all moves are reviewed as usual.
        Optional<SeatedGame> seated = new Document(record, game.board().rules()).seated();
        int opening = seated.map(SeatedGame::openingPlies).orElse(0);
        if (output.file().isPresent()) {
            // If SGF cannot hold the record, the command should fail now, and not after the review.
            record.format(Format.SGF);
        }

        try (CtrlC ctrlC = new CtrlC(console)) {
            console.print(console.text("review.heading", source.rules.describe(record, console), moves));
            if (game.ply() < record.plies().size()) {
                console.print(console.text("review.beforeSetUp", record.plies().size() - game.ply()));
            }
            if (opening > 0) {
                console.print(console.text("review.opening", opening));
            }
            console.progress(console.text("review.progress", opening + 1, game.ply()));
            Consumer<Judgement> print = judgement -> {
                console.print(
                        Annotations.row(judgement.ply(), judgement.move(), Annotations.remark(judgement, console)));
                console.progress(
                        console.text("review.progress", Math.min(game.ply(), judgement.ply() + 1), game.ply()));
                ctrlC.poll();
            };
            Engine engine = threads.engine(Skill.MASTER);
            Limits limits = time == null ? Limits.ofNodes(nodes) : Limits.ofTime(time);
            Review review = ctrlC.interruptibly(() -> seated.isPresent()
                    ? Review.of(seated.get(), engine, limits, print)
                    : Review.of(game, engine, limits, print));
            int reached = opening + review.judgements().size();
            console.print(reached < moves ? console.text("review.stopped", reached, moves) : "");
            game.outcome().map(console.language.phrases()::of).ifPresent(console::print);
            console.print(summary(Side.X, record, review, console));
            console.print(summary(Side.O, record, review, console));
            if (output.path != null) {
                GameRecord annotated = Annotations.added(record, game.ply(), review.judgements(), console);
                output.write(console, out -> out.write(annotated.format(Format.SGF)));
            }
        }
    }

    private static String summary(Side side, GameRecord record, Review review, Console console) {
        String player = Annotations.player(record, side);
        List<Judgement> own = review.judgements().stream()
                .filter(judgement -> judgement.move().side() == side)
                .toList();
        List<Grade> grades = own.stream().map(Judgement::grade).toList();
        return console.text(
                "review.summary",
                player.isEmpty() ? side : side + " (" + player + ")",
                review.accuracy(side),
                100 * own.stream().collect(averagingDouble(move -> move.before() - move.after())),
                Collections.frequency(grades, Grade.INACCURACY),
                Collections.frequency(grades, Grade.MISTAKE),
                Collections.frequency(grades, Grade.BLUNDER),
                own.stream().filter(Judgement::missedWin).count());
    }
}
