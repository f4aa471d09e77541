package io.github.caro4j.examples.cli;

import io.github.caro4j.examples.cli.options.Console;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.ParentCommand;

/** The base class of the commands. It gives a command the console, and works out the exit code. */
abstract class Subcommand implements Callable<Integer> {
    @SuppressWarnings("NullAway.Init") // Picocli sets this field before the command runs.
    @ParentCommand
    private Caro parent;

    /** Does the command's work. The command has failed if it throws, or if it reports an error on the console. */
    abstract void run(Console console) throws IOException, InterruptedException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        try {
            run(parent.console);
        } finally {
            parent.console.warnings.printTotals();
        }
        return parent.console.errorCount() > 0 ? Caro.FAILED : 0;
    }
}
