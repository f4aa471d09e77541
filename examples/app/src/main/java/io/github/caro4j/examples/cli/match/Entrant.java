package io.github.caro4j.examples.cli.match;

import io.github.caro4j.engine.Bot;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.gomocup.ExternalEngine;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** A player in a match. It gets a new bot for each game, so that no game is helped or harmed by an earlier one. */
public record Entrant(String name, Factory bots) {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    /** Makes the bot for one game. If the bot is an external program, the match closes it when the game ends. */
    interface Factory {
        Bot forGame(long seed) throws IOException;
    }

    /**
     * Reads a level, a strength, or the command of a Gomocup program. A command is the name of a file, or a list of
     * words. A word that contains spaces is written in quotes.
     */
    public static Entrant parse(String command, int threads) {
        if (Skill.isMeantBy(command)) {
            Skill skill = Skill.parse(command);
            return new Entrant(
                    command, seed -> skill.builder().threads(threads).seed(seed).build());
        }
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
