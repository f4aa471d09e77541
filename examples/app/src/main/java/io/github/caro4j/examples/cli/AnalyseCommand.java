package io.github.caro4j.examples.cli;

import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Score;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.CtrlC;
import io.github.caro4j.examples.cli.options.PositionOptions;
import io.github.caro4j.examples.cli.options.ThreadsOption;
import io.github.caro4j.examples.skill.Skill;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "analyse", description = "Print the engine's best lines as it deepens, with their winning chances.")
final class AnalyseCommand extends Subcommand {
    @Mixin
    private final PositionOptions position = new PositionOptions();

    @Option(names = "--time", paramLabel = "MS", description = "Milliseconds to think. Default: 5000.")
    private Duration time = Duration.ofSeconds(5);

    @Option(names = "--lines", paramLabel = "N", description = "How many of the best moves to show. Default: 1.")
    private int lines = 1;

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    @Override
    void run(Console console) throws IOException {
        PositionOptions.Place place = position.toSearch(console);
        console.printBoard(place.picture());
        try (CtrlC ctrlC = new CtrlC(console)) {
            Engine engine = threads.engine(Skill.MASTER);
            List<Analysis> best =
                    ctrlC.interruptibly(() -> engine.rank(place.board(), lines, Limits.ofTime(time), step -> {
                        step.forEach(line -> console.print(row(line, console)));
                        ctrlC.poll();
                    }));
            console.print(console.text("analyse.best", best.get(0).bestMove()));
            for (int i = 0; i < best.size(); i++) {
                console.print(
                        Annotations.reason(i + 1, place.board(), best.get(i).bestMove(), console));
            }
        }
    }

    private static String row(Analysis line, Console console) {
        Score score = line.score();
        String value = score.forcedWinner()
                .map(side -> console.text("analyse.forced", side, score.plies().orElseThrow()))
                .orElse(score.toString());
        return console.text(
                "analyse.row", line.depth(), value, 100 * score.winChance(), line.nodes(), Console.moves(line.line()));
    }
}
