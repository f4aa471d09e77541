package io.github.caro4j.examples.cli.options;

import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.examples.desktop.model.Messages;
import io.github.caro4j.examples.desktop.text.Causes;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.Problem;
import io.github.caro4j.format.RecordException;
import io.github.caro4j.text.Phrases;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.ResourceBundle;

/** The languages of the {@code --lang} flag. */
public enum Language {
    EN,
    VI;

    private final Locale locale = Locale.forLanguageTag(name());

    public Phrases phrases() {
        return Phrases.in(locale);
    }

    /** Fills the values into a text of {@code messages.properties}. The machine's own language is never used. */
    public String text(String key, Object... values) {
        var noFallback = ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);
        ResourceBundle texts = ResourceBundle.getBundle("io.github.caro4j.examples.cli.messages", locale, noFallback);
        return String.format(locale, texts.getString(key), values);
    }

    /** The library describes problems in English. The desktop game has their translations. */
    String describe(Problem problem) {
        return this == EN ? problem.toString() : new Causes(new Messages(locale, false)).of(problem);
    }

    /** Returns the message for an error. One that has no translation keeps its English message. */
    public String describe(Throwable failure) {
        if (failure instanceof FileAlreadyExistsException exists) {
            return text("file.exists", exists.getFile());
        } else if (this == EN) {
            return SafeFiles.describe(failure);
        } else if (failure instanceof IllegalMoveException move) {
            return text("refused", move.cell(), phrases().of(move.refusal()));
        } else if (failure instanceof NoSuchFileException || failure instanceof AccessDeniedException) {
            return text(
                    failure instanceof NoSuchFileException ? "file.missing" : "file.denied",
                    String.valueOf(failure.getMessage()));
        }
        Throwable cause = failure instanceof RecordException ? failure : failure.getCause();
        return cause instanceof RecordException damaged ? describe(damaged.problem()) : SafeFiles.describe(failure);
    }
}
