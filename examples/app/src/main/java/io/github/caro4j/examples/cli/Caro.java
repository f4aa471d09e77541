package io.github.caro4j.examples.cli;

import io.github.caro4j.RuleSet;
import io.github.caro4j.examples.cli.match.Sprt;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.desktop.Desktop;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.opening.OpeningRule;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.TypeConversionException;

/** The main class of {@code caro.jar}. It parses the arguments, and runs one of the commands. */
@Command(
        name = "caro",
        description = "Caro, Gomoku and Renju.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {"0:Success", "1:Bad input, an illegal move or another failure", "2:Wrong usage"})
public record Caro(Console console) {
    static final int FAILED = 1;

    // On JDK 22 to 24 there is a System.console() even without a terminal. The only harm is a needless progress line.
    @SuppressWarnings("SystemConsoleNull")
    public static void main(String[] args) {
        // System.out is not used, because it hides write errors such as a full disk or a closed pipe.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        Console console = new Console(System.in, out, System.err, System.console() != null);
        try {
            // A double click on the jar starts it with no arguments, and should open the desktop game.
            System.exit(args.length == 0 && Desktop.hasDisplay() ? run(console, "play") : run(console, args));
        } catch (OutOfMemoryError e) {
            console.error("out of memory: Java may use " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MiB, so raise java's -Xmx. A match can also lower --concurrency, as each master takes 32 MiB.");
            System.exit(FAILED);
        }
    }

    static int run(Console console, String... args) {
        String version = Objects.requireNonNullElse(Caro.class.getPackage().getImplementationVersion(), "(unpackaged)");
        int code = new CommandLine(
                        CommandSpec.forAnnotatedObject(new Caro(console)).version("caro4j " + version))
                .addSubcommand(new PlayCommand())
                .addSubcommand(new ReplayCommand())
                .addSubcommand(new ConvertCommand())
                .addSubcommand(new SolveCommand())
                .addSubcommand(new AnalyseCommand())
                .addSubcommand(new ReviewCommand())
                .addSubcommand(new PuzzlesCommand())
                .addSubcommand(new DrawCommand())
                .addSubcommand(new MatchCommand())
                .addSubcommand(new BrainCommand())
                // A flag of type int or Duration must be positive, so an int that is 0 means that the flag was not
                // given.
                .registerConverter(int.class, Caro::positive)
                .registerConverter(Duration.class, millis -> Duration.ofMillis(positive(millis)))
                .registerConverter(RuleSet.class, Caro::rules)
                .registerConverter(OpeningRule.class, Caro::opening)
                .registerConverter(Sprt.class, Sprt::parse)
                .registerConverter(Skill.class, Skill::parse)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(console.out)
                .setErr(console.err)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    console.error(console.language.describe(failure));
                    return FAILED;
                })
                .execute(args);
        if (console.out.checkError()) {
            console.error("the output could not be written");
            return FAILED;
        }
        return code;
    }

    private static int positive(String text) {
        if (!text.matches("[1-9][0-9]{0,8}")) {
            throw new TypeConversionException("'" + text + "' is not a whole number from 1 to 999999999");
        }
        return Integer.parseInt(text);
    }

    private static RuleSet rules(String name) {
        try {
            return RuleSet.named(name);
        } catch (IllegalArgumentException e) {
            // The end of the message tells a programmer which method to call, which is no help in a shell.
            throw new TypeConversionException(String.valueOf(e.getMessage()).replaceFirst("; to look up names.*", ""));
        }
    }

    private static OpeningRule opening(String name) {
        for (OpeningRule rule : OpeningRule.values()) {
            if (rule.name().replace("_", "").equalsIgnoreCase(name.replaceAll("[-_ ]", ""))) {
                return rule;
            }
        }
        throw new TypeConversionException(
                "unknown opening \"" + name + "\": the openings are " + MatchCommand.OPENINGS);
    }
}
