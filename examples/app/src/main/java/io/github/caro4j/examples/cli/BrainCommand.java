package io.github.caro4j.examples.cli;

import io.github.caro4j.Game;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.ThreadsOption;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.gomocup.Brain;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "brain", description = "Speak the Gomocup and Yixin-Board protocols on standard input and output.")
final class BrainCommand extends Subcommand {
    private static final int WARM_UP_NODES = 3_000;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "A strength from 1 to 20, or beginner, easy, medium, hard or master (the default).")
    private Skill level = Skill.MASTER;

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    @Option(names = "--force-utf8", hidden = true, description = "Yixin-Board passes this. The output is always UTF-8.")
    @SuppressWarnings("UnusedVariable")
    private boolean forceUtf8;

    @Override
    void run(Console console) throws IOException {
        Engine engine = threads.engine(level);
        // A short search makes the JVM load and compile the engine's classes now, while no clock is running.
        Engine small = Engine.builder().memory(1 << 16).build();
        small.choose(Game.parse("freestyle 15x15 h8 i9 f9").board(), Limits.ofNodes(WARM_UP_NODES));
        Brain.run("caro4j", engine, console.in, console.rawOut);
    }
}
