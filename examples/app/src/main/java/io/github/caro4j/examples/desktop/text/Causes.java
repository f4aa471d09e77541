package io.github.caro4j.examples.desktop.text;

import io.github.caro4j.examples.desktop.model.Messages;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.Problem;
import io.github.caro4j.format.RecordException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.OptionalInt;

/** Describes the library's problems and the system's failures in the window's language. */
public record Causes(Messages messages) {
    /** The library's own sentence is English. Only the Vietnamese messages have a sentence for each kind of problem. */
    public String of(Problem problem) {
        OptionalInt line = problem.line();
        String place = line.isEmpty() ? "" : messages.get("cause.line", String.valueOf(line.getAsInt())) + " ";
        String detail = problem.detail().isEmpty() ? "" : " (" + problem.detail() + ")";
        String key = "cause." + problem.kind();
        return place + (messages.has(key) ? messages.get(key) + detail : problem.toString());
    }

    /** The system's own words are always included, because they name the file. */
    public String of(Throwable failure) {
        if (failure instanceof RecordException damage) {
            return of(damage.problem());
        }
        String kind = failure instanceof AccessDeniedException ? "DENIED" : "OTHER";
        String key = "cause." + (failure instanceof NoSuchFileException ? "NO_FILE" : kind);
        return (messages.has(key) ? messages.get(key) + " " : "") + SafeFiles.describe(failure);
    }
}
