package io.github.caro4j.examples.cli;

import io.github.caro4j.examples.study.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Write records in another format. If one fails, nothing is written.")
final class ConvertCommand implements Callable<Integer> {
    @Option(names = "--to", required = true, paramLabel = "text|psq|sgf", description = "The format to write.")
    private Format format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write. Default: standard output.")
    private @Nullable Path output;

    @Parameters(paramLabel = "FILE", description = "Records in " + RecordFiles.FORMATS + "; - for standard input.")
    private Path input;

    @Mixin
    private final RecordFiles files = new RecordFiles();

    private final Console console;

    ConvertCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (output != null && !output.toString().equals("-")) {
            SafeFiles.replace(output, this::convert);
            return 0;
        }
        Path spool = Files.createTempFile("caro", ".tmp");
        try {
            SafeFiles.replace(spool, this::convert);
            console.copy(spool);
        } finally {
            Files.delete(spool);
        }
        return 0;
    }

    private void convert(Writer out) throws IOException {
        long number = 0;
        try (Stream<GameRecord> all = files.open(console, input, damage -> {
            throw damage;
        })) {
            Iterator<GameRecord> records = all.iterator();
            while (records.hasNext()) {
                if (++number > 1 && format == Format.PSQ) {
                    throw new IllegalArgumentException("there are several games, and a PSQ file holds one");
                }
                out.write(convert(records.next(), "game " + number + ": "));
            }
        } catch (IllegalArgumentException e) {
            throw new IOException(input + ": " + e.getMessage(), e);
        }
        if (number == 0) {
            throw new IOException(input + ": there is no game record: the input is empty");
        }
    }

    private String convert(GameRecord record, String label) {
        String text;
        try {
            text = record.format(format);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(label + e.getMessage(), e);
        }
        Stream.concat(record.warnings().stream(), record.losses(format).stream())
                .forEach(warning -> console.warn(label + warning));
        return text.endsWith("\n") ? text : text + "\n";
    }
}
