package io.github.caro4j.examples.cli.options;

import io.github.caro4j.examples.files.IoConsumer;
import io.github.caro4j.examples.files.SafeFiles;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code -o} and {@code --force} flags. */
public final class OutputOption {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write. Default: standard output.")
    public @Nullable Path path;

    @Option(names = "--force", description = "Replace the file if it exists.")
    private boolean force;

    /**
     * Returns the file to write, or nothing for standard output. It throws if the file may not be written, so a command
     * calls it before it does any work.
     */
    public Optional<Path> file() throws IOException {
        if (path == null || path.toString().equals("-")) {
            return Optional.empty();
        }
        SafeFiles.checkWritable(path, mode());
        return Optional.of(path);
    }

    public SafeFiles.Mode mode() {
        return force ? SafeFiles.Mode.REPLACE : SafeFiles.Mode.CREATE;
    }

    /** Writes the text to the file or to standard output. If the source throws, nothing is written. */
    public void write(Console console, IoConsumer<Writer> source) throws IOException {
        Optional<Path> file = file();
        if (file.isPresent()) {
            SafeFiles.writeText(file.get(), mode(), source);
        } else {
            console.printWhole(source);
        }
    }
}
