package io.github.caro4j.examples.cli.match;

import io.github.caro4j.engine.Bot;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.gomocup.ExternalEngine;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The players of a match. Each game gets new bots, so that no game is helped or harmed by an earlier one.
 *
 * @param names for each player a level, a strength, or the command of a Gomocup program. A command is the name of a
 *     file, or a list of words. A word that contains spaces is written in quotes.
 * @param threads the threads of each built-in engine
 */
public record Bots(List<String> names, int threads) {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    /** Makes a player's bot for one game. If the bot is an external program, the caller must close it. */
    Bot create(int player, long seed) throws IOException {
        String name = names.get(player);
        if (Skill.isMeantBy(name)) {
            return Skill.parse(name).builder().threads(threads).seed(seed).build();
        }
        List<String> words = WORD.matcher(name)
                .results()
                .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3))
                .toList();
        try {
            return ExternalEngine.launch(new File(name).isFile() ? List.of(new File(name).getAbsolutePath()) : words);
        } catch (IOException e) {
            throw new IOException(name + " is neither a level nor a program that starts: " + e.getMessage(), e);
        }
    }
}
