package io.github.caro4j.examples.cli.match;

import io.github.caro4j.engine.Bot;
import io.github.caro4j.gomocup.ExternalEngine;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** A named bot in a match. Each game gets a fresh one, so that no game is helped or harmed by the one before. */
public record Entrant(String name, Factory bots) {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    /** A bot that is a program is closed when its game ends. */
    public interface Factory {
        Bot forGame(long seed) throws IOException;
    }

    /** The command is a file's name, or words that may be in quotes. */
    public static Entrant ofProgram(String command) {
        List<String> words = new File(command).isFile()
                ? List.of(new File(command).getAbsolutePath())
                : WORD.matcher(command)
                        .results()
                        .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3))
                        .toList();
        return new Entrant(command, seed -> {
            try {
                return ExternalEngine.launch(words);
            } catch (IOException e) {
                throw new IOException(command + " is neither a level nor a program that starts: " + e.getMessage(), e);
            }
        });
    }
}
