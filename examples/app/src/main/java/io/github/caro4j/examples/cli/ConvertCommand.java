package io.github.caro4j.examples.cli;

import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.OutputOption;
import io.github.caro4j.examples.cli.options.RecordFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Write records in another format. If one fails, nothing is written.")
final class ConvertCommand extends Subcommand {
    @Option(names = "--to", required = true, paramLabel = "text|psq|sgf", description = "The format to write.")
    private Format format;

    @Mixin
    private final OutputOption output = new OutputOption();

    @Parameters(paramLabel = "FILE", description = "Records in " + RecordFiles.FORMATS + "; - for standard input.")
    private Path input;

    @Mixin
    private final RecordFiles files = new RecordFiles();

    private long games;

    @Override
    void run(Console console) throws IOException {
        output.write(console, out -> {
            files.read(console.open(input), input, record -> write(record, out, console));
            if (games == 0) {
                throw new IOException(input + ": there is no game record: the input is empty");
            }
        });
    }

    private boolean write(GameRecord record, Writer out, Console console) {
        String label = "game " + ++games;
        if (games > 1 && format == Format.PSQ) {
            throw new IllegalArgumentException(input + ": there are several games, and a PSQ file holds one");
        }
        try {
            String text = record.format(format);
            out.write(text.endsWith("\n") ? text : text + "\n");
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(input + ": " + label + ": " + e.getMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        console.warnings.add(label, record.problems());
        console.warnings.add(label, record.problems(format));
        return true;
    }
}
