package io.github.caro4j.format;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.format.internal.io.Damage;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.renjunet.Database;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Reads RenjuNet's database, the {@code .rif} file, a game at a time. This and the readers of {@link GameRecord} that
 * take a path or a charset are all that needs {@code java.xml}.
 *
 * @since 2.0
 */
public final class RenjuNet {
    private RenjuNet() {}

    /**
     * Reads every game. A DTD is refused, so the input can name no other file. Closing the input is left to the caller.
     *
     * @param in the database, of any length
     * @param games takes each game; it may throw to stop
     * @param skipped is told of each damaged game, and of damage to the XML, after which nothing more is read
     * @throws IOException if the input cannot be read
     */
    public static void read(InputStream in, Consumer<GameRecord> games, Consumer<RecordException> skipped)
            throws IOException {
        requireNonNull(games, "games is null");
        GameRecord.readEach(
                in,
                null,
                game -> {
                    games.accept(game);
                    return true;
                },
                skipped);
    }

    static void read(Input in, Predicate<GameRecord> games, Consumer<RecordException> skipped) {
        boolean[] found = {false};
        try {
            Database.read(in, (line, reader) -> {
                found[0] = true;
                GameRecord game;
                try {
                    game = RecordReader.build(line, new Draft(), reader);
                } catch (RecordException e) {
                    skipped.accept(e);
                    return true;
                }
                return games.test(game);
            });
            if (!found[0]) {
                throw Flaw.NO_RECORD.damage("the XML holds no game of RenjuNet's database", "");
            }
        } catch (Damage e) {
            skipped.accept(new RecordException(e.finding, 1));
        }
    }
}
