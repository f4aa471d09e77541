package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.format.internal.io.Damage;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.Neighbours;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.piskvork.PsqFormat;
import io.github.caro4j.format.internal.sgf.SgfFormat;
import io.github.caro4j.format.internal.text.TextFormat;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Line;
import io.github.caro4j.format.internal.tree.Opening;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.format.internal.tree.Rows;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Reader;
import java.io.Serializable;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a file says about one game, legal or not: a header and a tree. {@link #replay()} turns it into a {@link Game}.
 *
 * <p>An immutable value, safe to share. Records are equal when their sizes, rules, openings, results, tags and trees
 * are.
 *
 * <p>The readers tell the format from the content. They read text and move lists, SGF, PSQ, PlayOK, RenLib, Yixin's
 * {@code .sav} and {@code .pos}, Piskvork's {@code .rec}, the Chinese contest notation, position links and diagrams,
 * with any line ends. Bytes are taken in the charset that the caller gives, or else the one that the file declares, or
 * else UTF-8. Bytes that do not fit are a {@link Problem.Kind#CHARSET} error.
 *
 * <p>A record may take 16 MiB and hold a million nodes, where a comment, a label or another value counts as four.
 * Outside SGF, a line may have 1,048,576 characters. Past a limit, reading is an error.
 */
@SuppressWarnings("serial") // The stored text is serialised in place of the fields.
public final class GameRecord implements Serializable {
    /** The tag for the name of the player of X. */
    public static final String PLAYER_X = Contents.PLAYER_X;

    /** The tag for the name of the player of O. */
    public static final String PLAYER_O = Contents.PLAYER_O;

    /** The tag for the date, as the file gives it. */
    public static final String DATE = Contents.DATE;

    /** The tag for the tournament or occasion. */
    public static final String EVENT = Contents.EVENT;

    /** Gson refuses to write a class, and asks for a type adapter. Without this it would write what it cannot read. */
    @SuppressWarnings("UnusedVariable")
    private final Class<?> needsTypeAdapter = GameRecord.class;

    /** About as many nodes as take the same memory. */
    final long weight;

    /** The record before {@link #withTree}, which takes no time because it leaves its work until that is needed. */
    private final Contents base;

    private final @Nullable GameNode edited;
    private final List<Problem> findings;
    private volatile @Nullable Contents contents;
    private volatile @Nullable List<Move> moves;

    GameRecord(Contents contents, Draft draft) {
        this(contents, null, draft.warnings.stream().map(Problem::new).collect(Collectors.toList()), draft.weight());
    }

    private GameRecord(Contents base, @Nullable GameNode edited, List<Problem> findings, long weight) {
        this.base = base;
        this.edited = edited;
        this.findings = findings;
        this.weight = weight;
    }

    private Contents contents() {
        Contents known = contents;
        if (known == null) {
            known = edited == null ? base : base.withTree(edited.root().node);
            contents = known;
        }
        return known;
    }

    /** The change settles the problems of the given kinds. */
    private GameRecord with(Contents changed, Problem.Kind... settled) {
        List<Problem> left = new ArrayList<>(findings);
        left.removeIf(problem -> List.of(settled).contains(problem.kind()));
        return new GameRecord(changed, null, left, weight);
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
        Records.All all = new Records.All(Runtime.getRuntime().maxMemory());
        try (InputStream in = Files.newInputStream(requireNonNull(file, "file is null"))) {
            readEach(in, charset, all, all);
        }
        return all.atLeastOne();
    }

    /**
     * Reads an input of any length and in any format, RenjuNet's database included, a record at a time. Closing the
     * input is left to the caller.
     *
     * @param in the input
     * @param charset that of its text; null for the one that it declares, or else UTF-8
     * @param records takes each record, and answers whether to go on
     * @param skipped is told of each damaged record, and reading goes on with the next; it may throw to stop
     * @throws IOException if the input cannot be read
     * @since 2.0
     */
    @SuppressWarnings("exports")
    public static void readEach(
            InputStream in, @Nullable Charset charset, Predicate<GameRecord> records, Consumer<RecordException> skipped)
            throws IOException {
        Records source = Records.of(requireNonNull(in, "in is null"), charset, true);
        try {
            source.each(requireNonNull(records, "records is null"), requireNonNull(skipped, "skipped is null"));
            if (source.xml != null) {
                RenjuNet.read(source.xml, records, skipped);
            }
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /**
     * {@return all records of a text, at least one}
     *
     * @param text in any of the formats, or a pasted move list such as {@code 1. h8 i9 2. j10}
     * @throws RecordException if it holds no record, any is damaged, or together they would take 192 MiB
     */
    public static List<GameRecord> parse(String text) {
        // A browser cannot say how large its heap is.
        Records.All all = new Records.All(256 << 20);
        Records.of(new StringReader(requireNonNull(text, "text is null"))).each(all, all);
        return all.atLeastOne();
    }

    /**
     * {@return the records of an input of any length, read one at a time as the stream is consumed} Each comes as soon
     * as its end is certain. A failure to read surfaces as an {@link UncheckedIOException}. Closing the input is left
     * to the caller.
     *
     * @param in the input
     * @param skipped is told of each damaged record, and reading goes on with the next; it may throw to stop
     */
    public static Stream<GameRecord> stream(InputStream in, Consumer<RecordException> skipped) {
        return Records.of(requireNonNull(in, "in is null"), null, false).stream(skipped);
    }

    /**
     * {@return the records of a text of any length} It works as {@link #stream(InputStream, Consumer)} does, for all
     * but the binary formats.
     *
     * @param in the input
     * @param skipped is told of each damaged record, and reading goes on with the next; it may throw to stop
     * @since 1.1
     */
    public static Stream<GameRecord> stream(Reader in, Consumer<RecordException> skipped) {
        return Records.of(requireNonNull(in, "in is null")).stream(skipped);
    }

    /**
     * {@return the record of a game, with no tags} Undone moves are kept for {@link #replay} and for text and SGF.
     *
     * @param game any game
     */
    public static GameRecord of(Game game) {
        return of(requireNonNull(game, "game is null"), null);
    }

    /**
     * {@return the record of a seated game, with no tags} The opening's actions are kept for {@link #replaySeated} and
     * for SGF.
     *
     * @param game any game, even one in the middle of its opening
     * @since 1.1
     */
    public static GameRecord of(SeatedGame game) {
        return of(requireNonNull(game, "game is null").game(), Opening.of(game));
    }

    /**
     * {@return the record of a room's seated game, with the time of each move} The time control is the tag {@code OT},
     * and its bank in seconds {@code TM}.
     *
     * @param room any room
     * @since 2.0
     */
    public static GameRecord of(Room room) {
        return RoomRecords.of(requireNonNull(room, "room is null"));
    }

    private static GameRecord of(Game game, @Nullable Opening opening) {
        Draft draft = new Draft();
        draft.rules = Rules.of(game.board().rules().name(), game.board().rules());
        draft.opening = opening;
        return new GameRecord(draft.finish(game), draft);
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
        Map<String, String> tags = new LinkedHashMap<>(base.tags());
        tags.put(key, requireNonNull(value, "value is null"));
        return with(contents().withHeader(base.rules(), tags, contents().result()));
    }

    /**
     * {@return this record without a tag, whether it had that or not}
     *
     * @param key the tag's
     * @since 2.0
     */
    public GameRecord withoutTag(String key) {
        Map<String, String> tags = new LinkedHashMap<>(base.tags());
        tags.remove(requireNonNull(key, "key is null"));
        return with(contents().withHeader(base.rules(), tags, contents().result()));
    }

    /**
     * {@return this record under other rules} The moves are not checked.
     *
     * @param rules what is played
     * @since 2.0
     */
    public GameRecord withRules(RuleSet rules) {
        Rules named = Rules.of(requireNonNull(rules, "rules is null").name(), rules);
        return with(contents().withHeader(named, base.tags(), contents().result()), Problem.Kind.RULES_GUESSED);
    }

    /**
     * {@return this record with another result} As with {@link Game#end}, what was undone is dropped.
     *
     * @param result any outcome; one that contradicts the board is among the {@link #problems()}
     * @since 2.0
     */
    public GameRecord withResult(Outcome result) {
        return with(
                contents().withHeader(base.rules(), base.tags(), Result.of(requireNonNull(result, "result is null"))),
                Problem.Kind.RESULT_UNKNOWN);
    }

    /**
     * {@return this record with no result, and nothing undone}
     *
     * @since 2.0
     */
    public GameRecord withoutResult() {
        return with(contents().withHeader(base.rules(), base.tags(), Result.NONE), Problem.Kind.RESULT_UNKNOWN);
    }

    /** {@return the number of columns, 3 to 128} */
    public int width() {
        return base.width();
    }

    /** {@return the number of rows, 3 to 128} */
    public int height() {
        return base.height();
    }

    /**
     * {@return the main line, without set-up stones and passes} A move may be off the board, on a taken cell or out of
     * turn.
     */
    public List<Move> moves() {
        List<Move> known = moves;
        if (known == null) {
            known = contents().mainLine().moves();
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
        return contents().mainLine().plies();
    }

    /**
     * {@return the root of the variations, with their comments and labels} A record of one line has a tree too.
     *
     * @since 1.1
     */
    public GameNode tree() {
        return new GameNode(contents().tree(), null, 0, new Cell(width() - 1, height() - 1));
    }

    /**
     * {@return this record with another tree} It costs the same however large the tree is. The result and the undone
     * moves are there while the main line is the one that they came with, and the opening while the main line starts
     * with it.
     *
     * @param node any node of the new tree
     * @throws IllegalArgumentException if its main line sets up stones off this record's board
     * @since 1.1
     */
    public GameRecord withTree(GameNode node) {
        Cell corner = requireNonNull(node, "node is null").corner;
        return corner.x() < width() && corner.y() < height()
                ? new GameRecord(base, node, findings, weight)
                : with(base.withTree(node.root().node));
    }

    /**
     * {@return whether the record's own program counts rows from the bottom}
     *
     * @since 2.0
     */
    public boolean rowsFromBottom() {
        return base.rows() != Rows.TOP;
    }

    /**
     * {@return this record with its cells named as its own program names them, and as its comments do} That mirrors
     * RenLib's files and other people's SGF, and changes nothing the second time. Draw it with row 1 at the bottom if
     * {@link #rowsFromBottom()}. {@link #format} still writes the file's own points.
     *
     * @since 2.0
     */
    public GameRecord asInSource() {
        return base.rows() == Rows.BOTTOM ? with(contents().mirrored(Rows.MIRRORED)) : this;
    }

    /**
     * {@return this record {@linkplain #asInSource() as in a source} that shows the same picture and counts rows this
     * way}
     *
     * @param fromBottom whether row 1 is at the bottom
     * @since 2.0
     */
    public GameRecord withRowsFromBottom(boolean fromBottom) {
        return fromBottom == rowsFromBottom()
                ? asInSource()
                : with(asInSource().contents().mirrored(fromBottom ? Rows.MIRRORED : Rows.TOP));
    }

    /** {@return the players, date, event and the like, in the file's order} */
    public Map<String, String> tags() {
        return Collections.unmodifiableMap(base.tags());
    }

    /** {@return the rules that the record names, or that a Gomocup league implies; empty if none that is known} */
    public Optional<RuleSet> rules() {
        return Optional.ofNullable(base.rules().known());
    }

    /**
     * {@return the rules as the file spells them, known to the library or not; empty if it names none}
     *
     * @since 2.0
     */
    public Optional<String> rulesName() {
        return Optional.of(base.rules().spelling()).filter(name -> !name.isEmpty());
    }

    /**
     * {@return the result that the record gives} Where it gives no reason, the reason is the board's if the moves bear
     * the result out under {@link #rules()}, and otherwise {@code ADJUDICATION}. A PSQ file gives only draws, since it
     * does not say which colour won.
     */
    public Optional<Outcome> result() {
        return contents().outcome();
    }

    /**
     * {@return what the reader left out or doubted, rules that are unknown, and a result that contradicts the board}
     *
     * @since 2.0
     */
    public List<Problem> problems() {
        List<Problem> problems = new ArrayList<>(findings);
        if (base.rules().areUnknown()) {
            problems.add(new Problem(Flaw.RULES_UNKNOWN.found(
                    0, "the rules %q are unknown", base.rules().spelling())));
        }
        contents()
                .conflict()
                .ifPresent(board -> problems.add(new Problem(Flaw.RESULT_CONFLICT.found(
                        0,
                        "the result, " + contents().result().outcome() + ", contradicts the board: " + board,
                        contents().result().spelling()))));
        return Collections.unmodifiableList(problems);
    }

    /** {@return the sentences of {@link #problems()}} The wording may change. */
    public List<String> warnings() {
        return sentences(problems());
    }

    private static List<String> sentences(List<Problem> problems) {
        return List.copyOf(problems.stream().map(Problem::toString).collect(Collectors.toList()));
    }

    /**
     * {@return the game under the record's own rules, as by {@link #replay(RuleSet)}} Rules are never assumed: a record
     * that names none is played only if every preset gives the same verdict, and its game then has the freestyle rules.
     *
     * @throws IllegalStateException if the rules are unknown, or none are named and the presets disagree; the message
     *     says how
     * @throws IllegalArgumentException as {@link #replay(RuleSet)} does
     * @since 2.0
     */
    public Game replay() {
        return contents().replay();
    }

    /**
     * {@return the game up to its first illegal move or pass, or all of it as by {@link #replay(RuleSet)}}
     *
     * @param rules what is played
     * @throws IllegalArgumentException if both sides have won in the set-up position
     * @since 2.0
     */
    public Game replayLegal(RuleSet rules) {
        try {
            return replay(rules);
        } catch (IllegalArgumentException illegal) {
            Line line = contents().mainLine();
            return Line.play(line.start(rules), line.sinceSetUp(), true);
        }
    }

    /**
     * {@return the game, played through under these rules} If the board leaves it open and the record states why it
     * ended, such as by resignation, the game has that ending. A result with no reason stays in {@link #result()}
     * alone.
     *
     * <p>A node that sets up stones starts the game anew, from the position there.
     *
     * @param rules what is played
     * @throws IllegalMoveException if a move is illegal; the message gives its number
     * @throws IllegalArgumentException if a pass is refused, a ply is out of turn, or both sides have won in the set-up
     *     position
     */
    public Game replay(RuleSet rules) {
        return contents().replay(requireNonNull(rules, "rules is null"));
    }

    /**
     * {@return the game up to a node, played through as by {@link #replay(RuleSet)}} It has the record's ending and
     * undone moves only where the main line ends.
     *
     * @param rules what is played
     * @param node a node of this record's tree, or of one that was made from it
     * @throws IllegalMoveException if a move is illegal; the message gives its number
     * @throws IllegalArgumentException if a pass is refused, a ply is out of turn, or both sides have won in the set-up
     *     position
     * @since 1.1
     */
    public Game replay(RuleSet rules, GameNode node) {
        requireNonNull(rules, "rules is null");
        Line line =
                Line.of(width(), height(), requireNonNull(node, "node is null").nodesFromRoot());
        return line.equals(contents().mainLine()) ? replay(rules) : line.replay(rules);
    }

    /**
     * {@return the game with its opening and its seats; empty if the record does not tell the opening} PlayOK's files
     * tell it, and so do a seated game's text and the SGF of {@link #of(SeatedGame)}. A result with no reason, as in
     * PlayOK's files, stays in {@link #result()} alone; {@link SeatedGame#seatOf} gives its winner's seat.
     *
     * @param rules what is played
     * @throws IllegalArgumentException if an action or a move is illegal under these rules, or out of turn
     * @since 1.1
     */
    public Optional<SeatedGame> replaySeated(RuleSet rules) {
        requireNonNull(rules, "rules is null");
        return Optional.ofNullable(contents().opening()).map(opening -> opening.replay(replay(rules)));
    }

    /**
     * {@return the record as text, to be saved as UTF-8} What the format has no place for is left out, and
     * {@link #losses} says what that is. {@code TEXT} has no line end; without rules it starts at the size, which the
     * readers here accept and {@link Game#parse} does not.
     *
     * @param format how to write it
     * @throws IllegalArgumentException if the format cannot hold the position or a move, or the text would be past a
     *     reader's limits
     */
    public String format(Format format) {
        String text =
                writer(format).write(base.rows() == Rows.MIRRORED ? contents().mirrored(Rows.BOTTOM) : contents());
        if (3L * text.length() > Input.MOST_BYTES && text.getBytes(UTF_8).length > Input.MOST_BYTES) {
            throw Flaw.CANNOT_HOLD.damage(format + " cannot hold a record that is larger than 16 MiB", "");
        }
        return text;
    }

    private static RecordFormat.Writable writer(Format format) {
        return switch (requireNonNull(format, "format is null")) {
            case TEXT -> new TextFormat(new Neighbours());
            case PSQ -> new PsqFormat();
            case SGF -> new SgfFormat();
        };
    }

    /**
     * {@return what {@link #format} would leave out; nothing if the format holds it all} Where it would refuse, the one
     * problem is {@link Problem.Kind#CANNOT_HOLD}.
     *
     * @param format how it would be written
     * @since 2.0
     */
    public List<Problem> problems(Format format) {
        try {
            format(format);
        } catch (Damage refused) {
            return List.of(new Problem(refused.finding));
        }
        return Losses.of(contents(), format, writer(format));
    }

    /**
     * {@return the sentences of {@link #problems(Format)}} The wording may change.
     *
     * @param format how it would be written
     * @since 1.1
     */
    public List<String> losses(Format format) {
        return sentences(problems(format));
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof GameRecord that
                && identity().equals(that.identity())
                && contents().tree().isSameTreeAs(that.contents().tree());
    }

    @Override
    public int hashCode() {
        return identity().hashCode();
    }

    private List<Object> identity() {
        return Arrays.asList(
                base.rules().toString(),
                contents().mainLine(),
                contents().opening(),
                contents().result().undone(),
                result(),
                tags());
    }

    /** {@return a summary for people} The wording may change. */
    @Override
    public String toString() {
        Line line = contents().mainLine();
        return Text.oneLine((base.rules() + " ").replaceAll("^ ", "")
                + Tokens.of(line.start())
                + Tokens.of(line.plies(), null)
                + result().map(result -> ": " + result).orElse("")
                + (tags().isEmpty() ? "" : " " + tags()));
    }

    @JsonValue
    private String stored() {
        return SgfFormat.stored(contents());
    }

    @JsonCreator
    private static GameRecord ofStored(String text) {
        List<GameRecord> records = parse(text);
        if (records.size() > 1) {
            throw new IllegalArgumentException("the text holds " + records.size() + " records, and one is wanted");
        }
        // Under a user's own rules this throws, as reading any other value does.
        return SgfFormat.hasOwnRules(text)
                ? records.get(0)
                        .withRules(RuleSet.named(records.get(0).rulesName().orElse("")))
                : records.get(0);
    }

    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return ofStored(text);
        }
    }

    private Object writeReplace() {
        return new Stored(stored());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a GameRecord is read from its stored text alone");
    }
}
