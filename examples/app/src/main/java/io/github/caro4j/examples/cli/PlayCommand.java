package io.github.caro4j.examples.cli;

import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.RecordFiles;
import io.github.caro4j.examples.desktop.Desktop;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Open the desktop game.")
final class PlayCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A record to open, in " + RecordFiles.FORMATS + ".")
    private @Nullable Path file;

    @Override
    void run(Console console) throws InterruptedException {
        Desktop.play(file);
    }
}
