package io.github.caro4j.examples.cli.options;

import io.github.caro4j.examples.files.SafeFiles;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code -o} and {@code --force} flags. */
public final class OutputOption {
    private static final Pattern PICTURE = Pattern.compile("(?i).*\\.(svg|png)");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write. Default: standard output.")
    private @Nullable Path file;

    @Option(names = "--force", description = "Replace the file if it exists. A picture is replaced without this.")
    private boolean force;

    /** Empty for standard output. It throws now, before any work is done, if the file may not be written. */
    public Optional<Path> file() throws IOException {
        return checked(file);
    }

    public Optional<Path> checked(@Nullable Path output) throws IOException {
        if (output == null || output.toString().equals("-")) {
            return Optional.empty();
        }
        Path target = SafeFiles.checkWritable(output);
        if (!force
                && Files.exists(target)
                && Files.size(target) > 0
                && !PICTURE.matcher(target.toString()).matches()) {
            throw new FileSystemException(
                    output.toString(), null, "the file exists: name another, or replace it with --force");
        }
        return Optional.of(output);
    }
}
