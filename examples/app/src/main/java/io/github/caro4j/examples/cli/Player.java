package io.github.caro4j.examples.cli;

import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.gomocup.ExternalEngine;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** A bot as the command line names it: a level, or the command of a Gomocup program. */
record Player(Bot bot) implements AutoCloseable {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    static Player of(String name, int threads) throws IOException {
        for (Level level : Level.values()) {
            if (level.name().equalsIgnoreCase(name)) {
                return new Player(Engine.builder().level(level).threads(threads).build());
            }
        }
        List<String> command = new File(name).isFile()
                ? List.of(new File(name).getAbsolutePath())
                : WORD.matcher(name)
                        .results()
                        .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3))
                        .toList();
        try {
            return new Player(ExternalEngine.launch(command));
        } catch (IOException e) {
            throw new IOException(name + " is neither a level nor a program that starts: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        if (bot instanceof ExternalEngine program) {
            program.close();
        }
    }
}
