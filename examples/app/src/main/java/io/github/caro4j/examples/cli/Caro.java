package io.github.caro4j.examples.cli;

import io.github.caro4j.RuleSet;
import io.github.caro4j.examples.cli.match.Sprt;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.desktop.Desktop;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.opening.OpeningRule;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.TypeConversionException;

/** The entry point. */
@Command(
        name = "caro",
        description = "Caro, Gomoku and Renju.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Caro.Version.class,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {"0:Success", "1:Bad input, an illegal move or another failure", "2:Wrong usage"})
public final class Caro {
    static final int FAILED = 1;

    private Caro() {}

    public static void main(String[] args) {
        // Not System.out, which hides a full disk or a closed pipe.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        Console console = new Console(System.in, out, System.err, Console.isTerminal());
        try {
            // A double click gives no arguments.
            System.exit(args.length == 0 && Desktop.hasDisplay() ? run(console, "play") : run(console, args));
        } catch (OutOfMemoryError e) {
            console.error("out of memory: Java may use " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MiB, so raise java's -Xmx");
            System.exit(FAILED);
        }
    }

    static int run(Console console, String... args) {
        int code = new CommandLine(new Caro())
                .addSubcommand(new PlayCommand())
                .addSubcommand(new ReplayCommand(console))
                .addSubcommand(new ConvertCommand(console))
                .addSubcommand(new SolveCommand(console))
                .addSubcommand(new AnalyseCommand(console))
                .addSubcommand(new ReviewCommand(console))
                .addSubcommand(new PuzzlesCommand(console))
                .addSubcommand(new DrawCommand(console))
                .addSubcommand(new MatchCommand(console))
                .addSubcommand(new BrainCommand(console))
                .registerConverter(RuleSet.class, Caro::rules)
                .registerConverter(OpeningRule.class, Caro::opening)
                .registerConverter(Sprt.class, Sprt::parse)
                .registerConverter(Skill.class, Skill::parse)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(console.out)
                .setErr(console.err)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    console.error(SafeFiles.describe(failure));
                    return FAILED;
                })
                .execute(args);
        if (console.out.checkError()) {
            console.error("the output could not be written");
            return FAILED;
        }
        return code;
    }

    private static RuleSet rules(String name) {
        try {
            return RuleSet.named(name);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(
                    String.valueOf(e.getMessage()).replaceFirst("; for rules of your own.*", ""));
        }
    }

    private static OpeningRule opening(String name) {
        Function<String, String> bare = text -> text.replaceAll("[-_ ]", "").toLowerCase(Locale.ROOT);
        return Stream.of(OpeningRule.values())
                .filter(rule -> bare.apply(rule.name()).equals(bare.apply(name)))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException("unknown opening \"" + name + "\": the openings are "
                        + Arrays.toString(OpeningRule.values())
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '-')));
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Caro.class.getPackage().getImplementationVersion();
            return new String[] {"caro4j " + Objects.requireNonNullElse(version, "(unpackaged)")};
        }
    }
}
