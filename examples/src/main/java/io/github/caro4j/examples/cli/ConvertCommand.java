package io.github.caro4j.examples.cli;

import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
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

    @Parameters(paramLabel = "FILE", description = "Records in text, PSQ or SGF; - for standard input.")
    private Path input;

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
            Files.copy(spool, console.rawOut);
        } finally {
            Files.delete(spool);
        }
        return 0;
    }

    private void convert(Writer out) throws IOException {
        long number = 0;
        try (InputStream in = console.open(input)) {
            Iterator<GameRecord> records = GameRecord.stream(in, damage -> {
                        throw damage;
                    })
                    .iterator();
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
        record.warnings().forEach(warning -> console.error("warning: " + label + warning));
        GameRecord written = GameRecord.parse(text).get(0);
        Set<String> lost = new LinkedHashSet<>(record.tags().keySet());
        lost.removeAll(written.tags().keySet());
        if (!lost.isEmpty()) {
            console.error("warning: " + label + format + " has no place for the tags " + lost);
        }
        if (format != Format.TEXT && hasUndoneMoves(record)) {
            console.error("warning: " + label + format + " has no place for undone moves");
        }
        if (record.result().isPresent()
                && written.result()
                        .filter(kept ->
                                kept.winner().equals(record.result().get().winner()))
                        .isEmpty()) {
            console.error("warning: " + label + format + " has no place for the result, "
                    + record.result().get());
        }
        return text.endsWith("\n") ? text : text + "\n";
    }

    private static boolean hasUndoneMoves(GameRecord record) {
        try {
            return record.format(Format.TEXT).contains(" undone");
        } catch (IllegalArgumentException neverText) {
            return false;
        }
    }
}
