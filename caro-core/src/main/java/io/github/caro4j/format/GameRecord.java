package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.internal.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a file says about one game, legal or not. {@link #replay} turns it into a {@link Game}.
 *
 * <p>An immutable value, safe to share. Records are equal when their start positions, moves, rule names, results and tags
 * are; warnings do not count.
 *
 * <p>The readers tell the {@link Format} from the content, and accept UTF-8, UTF-16 and legacy character sets with any
 * line ends. They refuse a record of more than 16 MiB.
 */
public final class GameRecord {
    /** The tag for the name of the player of X. */
    public static final String PLAYER_X = "PB";

    /** The tag for the name of the player of O. */
    public static final String PLAYER_O = "PW";

    /** The tag for the date, as the file gives it. */
    public static final String DATE = "DT";

    /** The tag for the tournament or occasion. */
    public static final String EVENT = "EV";

    private final Contents contents;
    private final @Nullable RuleSet rules;
    private final List<String> warnings;

    GameRecord(Contents contents, @Nullable RuleSet rules, List<String> warnings) {
        this.contents = contents;
        this.rules = rules;
        this.warnings = List.copyOf(warnings);
    }

    /**
     * {@return all records of a file, at least one}
     *
     * @param file a file in any of the formats
     * @throws IOException if the file cannot be read
     * @throws RecordException if it holds no record, or any is damaged
     */
    public static List<GameRecord> read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(requireNonNull(file, "file is null"))) {
            return new RecordReader(in).readAll();
        } catch (UncheckedIOException e) {
            throw new IOException(file + ": " + requireNonNull(e.getCause()).getMessage(), e);
        }
    }

    /**
     * {@return all records of a text, at least one}
     *
     * @param text in any of the formats, or a pasted move list such as {@code 1. h8 i9 2. j10}
     * @throws RecordException if it holds no record, or any is damaged
     */
    public static List<GameRecord> parse(String text) {
        byte[] bytes = requireNonNull(text, "text is null").getBytes(UTF_8);
        return new RecordReader(new ByteArrayInputStream(bytes)).readAll();
    }

    /**
     * {@return the records of an input of any length, read one at a time as the stream is consumed} A failure to read
     * surfaces as an {@link UncheckedIOException}. Closing the input is left to the caller.
     *
     * @param in the input
     * @param skipped is told of each damaged record, and reading goes on with the next; it may throw to stop
     */
    public static Stream<GameRecord> stream(InputStream in, Consumer<RecordException> skipped) {
        requireNonNull(skipped, "skipped is null");
        return new RecordReader(requireNonNull(in, "in is null")).stream(skipped);
    }

    /**
     * {@return the record of a game, with no tags} Undone moves are kept for {@link #replay} and for the text format.
     *
     * @param game any game
     */
    public static GameRecord of(Game game) {
        GameLine line = GameLine.of(requireNonNull(game, "game is null"));
        return new GameRecord(
                Contents.of(line, game.board().outcome().orElse(null)),
                game.board().rules(),
                List.of());
    }

    /**
     * {@return this record with a tag added or replaced}
     *
     * @param key one of this class's constants, another SGF game-information property such as {@code RO}, or any text
     * @param value any text
     * @throws IllegalArgumentException if the key is blank
     */
    public GameRecord withTag(String key, String value) {
        if (Text.strip(requireNonNull(key, "key is null")).isEmpty()) {
            throw new IllegalArgumentException("a tag's key cannot be blank: " + Text.quote(key));
        }
        Map<String, String> tags = new LinkedHashMap<>(contents.tags());
        tags.put(key, requireNonNull(value, "value is null"));
        return new GameRecord(contents.withTags(tags), rules, warnings);
    }

    /** {@return the number of columns, 3 to 128} */
    public int width() {
        return contents.start().width();
    }

    /** {@return the number of rows, 3 to 128} */
    public int height() {
        return contents.start().height();
    }

    /** {@return the main line, without set-up stones} A move may be off the board, on a taken cell or out of turn. */
    public List<Move> moves() {
        return Collections.unmodifiableList(contents.moves());
    }

    /** {@return the players, date, event and the like, in the file's order} */
    public Map<String, String> tags() {
        return Collections.unmodifiableMap(contents.tags());
    }

    /** {@return the rules that the record names, or that a Gomocup league implies; empty if none that is known} */
    public Optional<RuleSet> rules() {
        return Optional.ofNullable(rules);
    }

    /**
     * {@return the result that the record gives} Where it gives no reason, the reason is the board's if the moves bear the
     * result out under {@link #rules()}, and otherwise {@code ADJUDICATION}. A PSQ file gives only draws, since it does
     * not say which colour won.
     */
    public Optional<Outcome> result() {
        Outcome claim = contents.claim();
        if (claim == null) {
            return Optional.ofNullable(contents.endingInForce());
        }
        return Optional.of(outcomeOnBoard(contents, rules)
                .filter(outcome -> outcome.winner().equals(claim.winner()))
                .orElse(claim));
    }

    /** Empty too if the rules are unknown or a move is illegal. */
    static Optional<Outcome> outcomeOnBoard(Contents contents, @Nullable RuleSet rules) {
        try {
            return rules == null
                    ? Optional.empty()
                    : playMainLine(contents, rules).outcome();
        } catch (IllegalArgumentException illegal) {
            return Optional.empty();
        }
    }

    /** {@return what the reader left out or guessed, a sentence each} The wording may change. */
    public List<String> warnings() {
        return warnings;
    }

    /**
     * {@return the game, played through under these rules} If the board leaves it open and the record states why it
     * ended, such as by resignation, the game has that ending. A result with no reason stays in {@link #result()} alone.
     *
     * @param rules usually {@code record.rules().orElse(yourDefault)}
     * @throws IllegalMoveException if a move is illegal; the message gives its number
     * @throws IllegalArgumentException if a move is out of turn, or both sides have won in the set-up position
     */
    public Game replay(RuleSet rules) {
        if (contents.undone() != null) {
            return contents.toLine(contents.ending()).replay(rules);
        }
        Game game = playMainLine(contents, rules);
        Outcome ending = contents.ending();
        return ending == null || game.board().isOver() ? game : game.end(ending);
    }

    private static Game playMainLine(Contents contents, RuleSet rules) {
        Game game = Game.from(contents.start().build(rules));
        for (Move move : contents.moves()) {
            contents.checkTurn(game.ply());
            game = game.play(move.cell());
        }
        return game;
    }

    /**
     * {@return the record as text, to be saved as UTF-8} Tags, results and undone moves are left out where the format has
     * no place for them. {@code TEXT} has no line end; without rules it starts at the size, which the readers here accept
     * and {@link Game#parse} does not.
     *
     * @param format how to write it
     * @throws IllegalArgumentException if the format cannot hold the position or a move
     */
    public String format(Format format) {
        return switch (requireNonNull(format, "format is null")) {
            case TEXT -> TextFormat.write(contents, rules);
            case PSQ -> PsqFormat.write(contents, result().orElse(null));
            case SGF -> SgfWriter.write(contents, result().orElse(null));
        };
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof GameRecord that && identity().equals(that.identity());
    }

    @Override
    public int hashCode() {
        return identity().hashCode();
    }

    private List<Object> identity() {
        return Arrays.asList(
                contents.ruleName(), contents.start(), contents.moves(), contents.undone(), result(), tags());
    }

    /** {@return a summary for people} The wording may change. */
    @Override
    public String toString() {
        return contents.toLine(result().orElse(null)) + (tags().isEmpty() ? "" : " " + tags());
    }
}
