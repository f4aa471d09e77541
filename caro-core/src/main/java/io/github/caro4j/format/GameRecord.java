package io.github.caro4j.format;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.format.internal.Contents;
import io.github.caro4j.format.internal.Draft;
import io.github.caro4j.format.internal.Line;
import io.github.caro4j.format.internal.Opening;
import io.github.caro4j.format.internal.RecordFormat;
import io.github.caro4j.format.internal.Tokens;
import io.github.caro4j.format.internal.TreeBuilder;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.opening.SeatedGame;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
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
 * <p>An immutable value, safe to share. Records are equal when their start positions, main lines, rule names, openings,
 * results and tags are; comments, variations and warnings do not count.
 *
 * <p>The readers tell the format from the content. They read text and move lists, SGF, PSQ, PlayOK, RenLib, Yixin's
 * {@code .sav} and {@code .pos}, Piskvork's {@code .rec}, the Chinese contest notation, position links and diagrams, with
 * any line ends. Bytes are taken in the charset that the caller gives or the file declares, or else as UTF-8; where they
 * do not fit, the charset is guessed and a warning names it.
 *
 * <p>A record may take 16 MiB and hold a million nodes, where a comment, a label or another value counts as four. Outside
 * SGF, a line may have 1,048,576 characters.
 */
public final class GameRecord {
    /** The tag for the name of the player of X. */
    public static final String PLAYER_X = Contents.PLAYER_X;

    /** The tag for the name of the player of O. */
    public static final String PLAYER_O = Contents.PLAYER_O;

    /** The tag for the date, as the file gives it. */
    public static final String DATE = Contents.DATE;

    /** The tag for the tournament or occasion. */
    public static final String EVENT = Contents.EVENT;

    /** No shorter text can come near a reader's limits. */
    private static final int SURELY_READABLE = 100_000;

    private final Contents contents;
    private final List<String> warnings;

    /** Worked out when first asked for. */
    private volatile @Nullable List<Move> moves;

    GameRecord(Contents contents, List<String> warnings) {
        this.contents = contents;
        this.warnings = warnings;
    }

    /**
     * {@return all records of a file, at least one}
     *
     * @param file a file in any of the formats
     * @throws IOException if the file cannot be read
     * @throws RecordException if it holds no record, any is damaged, or together they would fill the heap
     */
    public static List<GameRecord> read(Path file) throws IOException {
        return readFile(file, null);
    }

    /**
     * {@return all records of a file whose charset is known, at least one}
     *
     * @param file a file in any of the formats
     * @param charset that of its text, whatever the file declares
     * @throws IOException if the file cannot be read
     * @throws RecordException if it holds no record, any is damaged, or together they would fill the heap
     * @since 1.1
     */
    public static List<GameRecord> read(Path file, Charset charset) throws IOException {
        return readFile(file, requireNonNull(charset, "charset is null"));
    }

    private static List<GameRecord> readFile(Path file, @Nullable Charset charset) throws IOException {
        try (InputStream in = Files.newInputStream(requireNonNull(file, "file is null"))) {
            return new RecordReader(in, charset).readAll();
        } catch (UncheckedIOException e) {
            throw new IOException(file + ": " + requireNonNull(e.getCause()).getMessage(), e);
        }
    }

    /**
     * {@return all records of a text, at least one}
     *
     * @param text in any of the formats, or a pasted move list such as {@code 1. h8 i9 2. j10}
     * @throws RecordException if it holds no record, any is damaged, or together they would fill the heap
     */
    public static List<GameRecord> parse(String text) {
        return new RecordReader(new StringReader(requireNonNull(text, "text is null"))).readAll();
    }

    /**
     * {@return the records of an input of any length, read one at a time as the stream is consumed} Each comes as soon
     * as its end is certain. A failure to read surfaces as an {@link UncheckedIOException}. Closing the input is left to
     * the caller.
     *
     * @param in the input
     * @param skipped is told of each damaged record, and reading goes on with the next; it may throw to stop
     */
    public static Stream<GameRecord> stream(InputStream in, Consumer<RecordException> skipped) {
        return new RecordReader(requireNonNull(in, "in is null"), null).stream(skipped);
    }

    /**
     * {@return the records of a text of any length} It works as {@link #stream(InputStream, Consumer)} does, for all but the
     * binary formats.
     *
     * @param in the input
     * @param skipped is told of each damaged record, and reading goes on with the next; it may throw to stop
     * @since 1.1
     */
    public static Stream<GameRecord> stream(Reader in, Consumer<RecordException> skipped) {
        return new RecordReader(requireNonNull(in, "in is null")).stream(skipped);
    }

    /**
     * {@return the record of a game, with no tags} Undone moves are kept for {@link #replay} and for text and SGF.
     *
     * @param game any game
     */
    public static GameRecord of(Game game) {
        return new GameRecord(Draft.contentsOf(requireNonNull(game, "game is null"), null), List.of());
    }

    /**
     * {@return the record of a seated game, with no tags} The opening's actions are kept for {@link #replaySeated} and
     * for SGF.
     *
     * @param game any game, even one in the middle of its opening
     * @since 1.1
     */
    public static GameRecord of(SeatedGame game) {
        return new GameRecord(
                Draft.contentsOf(requireNonNull(game, "game is null").game(), Opening.of(game)), List.of());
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
        return new GameRecord(contents.withTags(tags), warnings);
    }

    /** {@return the number of columns, 3 to 128} */
    public int width() {
        return contents.width();
    }

    /** {@return the number of rows, 3 to 128} */
    public int height() {
        return contents.height();
    }

    /**
     * {@return the main line, without set-up stones and passes} A move may be off the board, on a taken cell or out of
     * turn.
     */
    public List<Move> moves() {
        List<Move> known = moves;
        if (known == null) {
            known = contents.mainLine().moves();
            moves = known;
        }
        return known;
    }

    /**
     * {@return the main line's moves and passes, legal or not} The list is built on each call.
     *
     * @since 1.1
     */
    public List<Ply> plies() {
        return contents.mainLine().plies();
    }

    /**
     * {@return the root of the variations, with their comments and labels} A record of one line has a tree too.
     *
     * @since 1.1
     */
    public GameNode tree() {
        return new GameNode(contents.tree(), null, 0);
    }

    /**
     * {@return this record with another tree} The result and the undone moves are kept if the main line is the same as
     * before, and the opening if the main line still starts with it.
     *
     * @param node any node of the new tree
     * @throws IllegalArgumentException if its main line sets up stones off this record's board
     * @since 1.1
     */
    public GameRecord withTree(GameNode node) {
        return new GameRecord(
                contents.withTree(requireNonNull(node, "node is null").root().node), warnings);
    }

    /** {@return the players, date, event and the like, in the file's order} */
    public Map<String, String> tags() {
        return Collections.unmodifiableMap(contents.tags());
    }

    /** {@return the rules that the record names, or that a Gomocup league implies; empty if none that is known} */
    public Optional<RuleSet> rules() {
        return Optional.ofNullable(contents.rules());
    }

    /**
     * {@return the result that the record gives} Where it gives no reason, the reason is the board's if the moves bear the
     * result out under {@link #rules()}, and otherwise {@code ADJUDICATION}. A PSQ file gives only draws, since it does
     * not say which colour won.
     */
    public Optional<Outcome> result() {
        return contents.outcome();
    }

    /** {@return what the reader left out or guessed, a sentence each} The wording may change. */
    public List<String> warnings() {
        return warnings;
    }

    /**
     * {@return the game, played through under these rules} If the board leaves it open and the record states why it
     * ended, such as by resignation, the game has that ending. A result with no reason stays in {@link #result()} alone.
     *
     * <p>Passes are left out if {@link Game} would refuse them, or if they would end a game that the record carries on. A
     * node that sets up stones starts the game anew, from the position there.
     *
     * @param rules usually {@code record.rules().orElse(yourDefault)}
     * @throws IllegalMoveException if a move is illegal; the message gives its number
     * @throws IllegalArgumentException if a move is out of turn, or both sides have won in the set-up position
     */
    public Game replay(RuleSet rules) {
        return contents.replay(requireNonNull(rules, "rules is null"));
    }

    /**
     * {@return the game up to a node, played through as by {@link #replay(RuleSet)}} It has the record's ending and undone
     * moves only where the main line ends.
     *
     * @param rules what is played
     * @param node a node of this record's tree, or of one that was made from it
     * @throws IllegalMoveException if a move is illegal; the message gives its number
     * @throws IllegalArgumentException if a move is out of turn, or both sides have won in the set-up position
     * @since 1.1
     */
    public Game replay(RuleSet rules, GameNode node) {
        requireNonNull(rules, "rules is null");
        Line line =
                Line.of(width(), height(), requireNonNull(node, "node is null").nodesFromRoot());
        boolean carriesOn = node.node.mainLine().stream().skip(1).anyMatch(later -> later.ply instanceof Move);
        return !carriesOn && line.equals(contents.mainLine()) ? replay(rules) : line.replay(rules, carriesOn);
    }

    /**
     * {@return the game with its opening and its seats; empty if the record does not tell the opening} PlayOK's files tell
     * it, and so do a seated game's text and the SGF of {@link #of(SeatedGame)}. A result with no reason, as in PlayOK's
     * files, stays in {@link #result()} alone; {@link SeatedGame#seatOf} gives its winner's seat.
     *
     * @param rules what is played
     * @throws IllegalArgumentException if an action or a move is illegal under these rules, or out of turn
     * @since 1.1
     */
    public Optional<SeatedGame> replaySeated(RuleSet rules) {
        requireNonNull(rules, "rules is null");
        return Optional.ofNullable(contents.opening()).map(opening -> opening.replay(replay(rules)));
    }

    /**
     * {@return the record as text, to be saved as UTF-8} What the format has no place for is left out, and {@link
     * #losses} says what that is. {@code TEXT} has no line end; without rules it starts at the size, which the readers
     * here accept and {@link Game#parse} does not.
     *
     * @param format how to write it
     * @throws IllegalArgumentException if the format cannot hold the position or a move, or the text would be past a
     *     reader's limits
     */
    public String format(Format format) {
        String text = Formats.of(requireNonNull(format, "format is null")).write(contents);
        if (text.length() > SURELY_READABLE) {
            readBack(text, format);
        }
        return text;
    }

    private Contents readBack(String text, Format format) {
        try {
            GameRecord read = parse(text).get(0);
            if (read.warnings.stream().anyMatch(warning -> warning.endsWith(TreeBuilder.TOO_HEAVY))) {
                throw RecordFormat.Writable.cannotHold(format.name(), TreeBuilder.TOO_HEAVY);
            }
            return read.contents;
        } catch (RecordException e) {
            throw RecordFormat.Writable.cannotHold(
                    format.name(), "this record, which could not be read back: " + e.getMessage());
        }
    }

    /**
     * {@return what {@link #format} would leave out, a sentence each; none if the format holds it all} Where {@code format}
     * would refuse, the one sentence says why. The wording may change.
     *
     * @param format how it would be written
     * @since 1.1
     */
    public List<String> losses(Format format) {
        try {
            return Losses.between(
                    contents,
                    readBack(
                            Formats.of(requireNonNull(format, "format is null")).write(contents), format),
                    format);
        } catch (IllegalArgumentException refused) {
            return List.of(String.valueOf(refused.getMessage()));
        }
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
                contents.ruleName(),
                contents.mainLine(),
                contents.opening(),
                contents.result().undone(),
                result(),
                tags());
    }

    /** {@return a summary for people} The wording may change. */
    @Override
    public String toString() {
        Line line = contents.mainLine();
        return Text.oneLine((contents.ruleName() == null ? "" : contents.ruleName() + " ")
                + Tokens.of(line.start())
                + Tokens.of(line.plies(), null)
                + result().map(result -> ": " + result).orElse("")
                + (tags().isEmpty() ? "" : " " + tags()));
    }
}
