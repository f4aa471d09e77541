package io.github.caro4j.examples.cli;

import io.github.caro4j.examples.cli.options.Console;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The base class of the commands. It gives a command the console, and works out the exit code. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    /** Does the command's work. The command has failed if it throws, or if it reports an error on the console. */
    abstract void run(Console console) throws IOException, InterruptedException;

    /** Makes the exception for flags that cannot go together. Picocli then prints the help, and exits with code 2. */
    final ParameterException usageError(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    @Override
    public final Integer call() throws IOException, InterruptedException {
        Console console = ((Caro) spec.root().userObject()).console();
        try {
            run(console);
        } finally {
            console.warnings.printTotals();
        }
        return console.errorCount() > 0 ? Caro.FAILED : 0;
    }
}
