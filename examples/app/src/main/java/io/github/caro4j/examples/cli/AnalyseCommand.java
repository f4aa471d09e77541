package io.github.caro4j.examples.cli;

import io.github.caro4j.Board;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.CtrlC;
import io.github.caro4j.examples.cli.options.PositionOptions;
import io.github.caro4j.examples.cli.options.Positive;
import io.github.caro4j.examples.cli.options.ThreadsOption;
import io.github.caro4j.examples.skill.Skill;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "analyse", description = "Print the engine's best lines as it deepens, with their winning chances.")
final class AnalyseCommand implements Callable<Integer> {
    @Mixin
    private final PositionOptions position = new PositionOptions();

    @Option(
            names = "--time",
            converter = Positive.class,
            paramLabel = "MS",
            description = "Milliseconds to think. Default: ${DEFAULT-VALUE}.")
    private int millis = 5000;

    @Option(
            names = "--lines",
            converter = Positive.class,
            paramLabel = "N",
            description = "How many of the best moves to show. Default: ${DEFAULT-VALUE}.")
    private int lines = 1;

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    private final Console console;

    AnalyseCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Limits limits = Limits.ofTime(Duration.ofMillis(millis));
        PositionOptions.Place place = position.toSearch(console);
        Board board = place.board();
        console.print(place.picture().toText());
        try (CtrlC ctrlC = CtrlC.interrupting()) {
            List<Analysis> best = threads.engine(Skill.MASTER).rank(board, lines, limits, step -> {
                step.forEach(this::print);
                ctrlC.stopIf(console.out.checkError());
            });
            console.print("best move: " + best.get(0).bestMove());
        }
        return 0;
    }

    private void print(Analysis line) {
        console.print(String.format(
                Locale.ROOT,
                "depth %2d %14s %4.0f%% %,12d nodes  %s",
                line.depth(),
                line.score(),
                100 * line.score().winChance(),
                line.nodes(),
                Console.moves(line.line())));
    }
}
