package io.github.caro4j.examples.cli;

import io.github.caro4j.Board;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "analyse", description = "Print the engine's best line as it deepens.")
final class AnalyseCommand implements Callable<Integer> {
    @Mixin
    private final PositionOptions position = new PositionOptions();

    @Option(
            names = "--time",
            converter = Positive.class,
            paramLabel = "MS",
            description = "Milliseconds to think. Default: ${DEFAULT-VALUE}.")
    private int millis = 5000;

    private final Console console;

    AnalyseCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Limits limits = Limits.ofTime(Duration.ofMillis(millis));
        Board board = position.board(console);
        console.print(Drawing.of(board));
        Analysis best = Engine.of(Level.MASTER)
                .analyse(
                        board,
                        limits,
                        step -> console.print(String.format(
                                Locale.ROOT,
                                "depth %2d %14s %,12d nodes  %s",
                                step.depth(),
                                step.score(),
                                step.nodes(),
                                Drawing.moves(step.line()))));
        console.print("best move: " + best.bestMove());
        return 0;
    }
}
