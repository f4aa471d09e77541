package io.github.caro4j.examples.cli;

import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.OutputOption;
import io.github.caro4j.examples.cli.options.RecordFiles;
import io.github.caro4j.examples.cli.options.Warnings;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Write records in another format. If one fails, nothing is written.")
final class ConvertCommand implements Callable<Integer> {
    @Option(names = "--to", required = true, paramLabel = "text|psq|sgf", description = "The format to write.")
    private Format format;

    @Mixin
    private final OutputOption output = new OutputOption();

    @Parameters(paramLabel = "FILE", description = "Records in " + RecordFiles.FORMATS + "; - for standard input.")
    private Path input;

    @Mixin
    private final RecordFiles files = new RecordFiles();

    private final Console console;
    private long games;

    ConvertCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Optional<Path> file = output.file();
        if (file.isPresent()) {
            SafeFiles.replace(file.get(), this::convert);
            return 0;
        }
        Path spool = Files.createTempFile("caro", ".tmp");
        try {
            try (Writer out = Files.newBufferedWriter(spool)) {
                convert(out);
            }
            console.copy(spool);
        } finally {
            Files.delete(spool);
        }
        return 0;
    }

    private void convert(Writer out) throws IOException {
        try (Warnings warnings = new Warnings(console)) {
            files.each(console, input, record -> write(record, out, warnings), damage -> {
                throw damage;
            });
        } catch (IllegalArgumentException e) {
            throw new IOException(input + ": " + e.getMessage(), e);
        }
        if (games == 0) {
            throw new IOException(input + ": there is no game record: the input is empty");
        }
    }

    private boolean write(GameRecord record, Writer out, Warnings warnings) {
        String label = "game " + ++games;
        if (games > 1 && format == Format.PSQ) {
            throw new IllegalArgumentException("there are several games, and a PSQ file holds one");
        }
        try {
            String text = record.format(format);
            out.write(text.endsWith("\n") ? text : text + "\n");
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(label + ": " + e.getMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        warnings.add(label, record.problems());
        warnings.add(label, record.problems(format));
        return true;
    }
}
