package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CANNOT_HOLD;
import static io.github.caro4j.format.Problem.Kind.RESULT_CONFLICT;
import static io.github.caro4j.format.Problem.Kind.RESULT_UNKNOWN;
import static io.github.caro4j.format.Problem.Kind.RULES_GUESSED;
import static io.github.caro4j.format.Problem.Kind.RULES_UNKNOWN;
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
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Line;
import io.github.caro4j.format.internal.tree.Opening;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.format.internal.tree.RowNumbering;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.StoredText;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One game as a file stores it: a header with the size, rules, tags and result, and a tree of moves. The moves need not
 * be legal. {@link #replay()} checks them and returns a {@link Game}.
 *
 * <p>A record is an immutable value, and is safe to share between threads. Two records are equal when their sizes,
 * rules, openings, results, tags and trees are equal.
 *
 * <p>Use {@link #read(Path)} for a file, {@link #parse} for a string, and {@link #stream(InputStream, Consumer)} or
 * {@link #readEach} for an input with many games. All of them find the format from the content. They read this
 * library's text, move lists, diagrams, SGF, PSQ, PlayOK, RenjuNet's database, Yixin's {@code .sav}, Piskvork's
 * {@code .rec}, the Chinese contest notation and position links. Those that take bytes also read the binary RenLib and
 * {@code .pos}.
 *
 * <p>Bytes are decoded in the charset that the file declares, or else in UTF-8, and invalid bytes are a
 * {@link Problem.Kind#CHARSET} error. If you name the charset, invalid bytes become U+FFFD instead, and
 * {@link #problems()} says where they were.
 *
 * <p>A record may take 16 MiB and hold a million nodes, where a comment, a label or another value counts as four.
 * Outside SGF, a line may have 1,048,576 characters. Reading past one of these limits is an error.
 */
@SuppressWarnings("serial") // The stored text is serialised in place of the fields.
public final class GameRecord implements Serializable {
    /** The tag for the name of the player of X. */
    public static final String PLAYER_X = "PB";

    /** The tag for the name of the player of O. */
    public static final String PLAYER_O = "PW";

    /** The tag for the date, as the file gives it. */
    public static final String DATE = "DT";

    /** The tag for the tournament or occasion. */
    public static final String EVENT = "EV";

    /**
     * Gson refuses a field of this type and asks for a type adapter. Without it, Gson would write what it cannot read.
     */
    @SuppressWarnings("UnusedVariable")
    private final Class<?> needsTypeAdapter = GameRecord.class;

    /** The record's header and tree. If {@link #edited} is not null, this tree is out of date. */
    private final Contents base;
    /**
     * A node of the tree that was given to {@link #withTree}, or null. Putting that tree into the contents takes time,
     * so {@link #contents()} does it when they are first needed. An editor can then call withTree after every change.
     */
    private final @Nullable GameNode edited;

    /** The problems that the reader found. */
    private final List<Problem> found;

    private volatile @Nullable Contents contents;
    private volatile @Nullable List<Move> moves;

    GameRecord(Contents base, @Nullable GameNode edited, List<Problem> found) {
        this.base = base;
        this.edited = edited;
        this.found = found;
    }

    private Contents contents() {
        Contents known = contents;
        if (known == null) {
            known = edited == null ? base : base.withTree(edited.root().node);
            contents = known;
        }
        return known;
    }

    /** Returns a changed record, without the problems of the kinds that the change has solved. */
    private GameRecord with(Contents changed, Problem.Kind... solved) {
        List<Problem> left = new ArrayList<>(found);
        left.removeIf(problem -> List.of(solved).contains(problem.kind()));
        return new GameRecord(changed, null, left);
    }

    /**
     * {@return all records of a file} There is at least one.
     *
     * @param file a file in any of the formats
     * @throws IOException if the file cannot be read
     * @throws RecordException if there is no record, if a record is damaged, or if the records together would fill the
     *     heap
     */
    public static List<GameRecord> read(Path file) throws IOException {
        return readFile(file, null);
    }

    /**
     * {@return all records of a file whose charset is known} There is at least one.
     *
     * @param file a file in any of the formats
     * @param charset the charset of its text, which overrides what the file declares
     * @throws IOException if the file cannot be read
     * @throws RecordException if there is no record, if a record is damaged, or if the records together would fill the
     *     heap
     * @since 1.1
     */
    public static List<GameRecord> read(Path file, Charset charset) throws IOException {
        return readFile(file, requireNonNull(charset, "charset is null"));
    }

    private static List<GameRecord> readFile(Path file, @Nullable Charset charset) throws IOException {
        try (InputStream in = Files.newInputStream(requireNonNull(file, "file is null"))) {
            return new Records(in, charset, Records::fail)
                    .toList(Runtime.getRuntime().maxMemory());
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /**
     * Reads an input of any length, one record at a time. Unlike {@link #stream(InputStream, Consumer)}, it takes a
     * charset and throws a checked exception. The caller closes the input.
     *
     * @param in the input
     * @param charset the charset of its text, or null for the one that it declares, or else UTF-8
     * @param records receives each record, and returns whether to go on
     * @param skipped receives each damaged record, after which reading goes on; it may throw to stop
     * @throws IOException if the input cannot be read
     * @since 2.0
     */
    public static void readEach(
            InputStream in, @Nullable Charset charset, Predicate<GameRecord> records, Consumer<RecordException> skipped)
            throws IOException {
        requireNonNull(records, "records is null");
        Records source = new Records(in, charset, skipped);
        try {
            for (boolean wanted = true; wanted && source.hasNext(); ) {
                wanted = records.test(source.next());
            }
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /**
     * {@return all records of a text} There is at least one.
     *
     * @param text in any of the formats, or a pasted move list such as {@code 1. h8 i9 2. j10}
     * @throws RecordException if there is no record, if a record is damaged, or if the records together would take 192
     *     MiB
     */
    public static List<GameRecord> parse(String text) {
        // A browser cannot say how large its heap is, so a heap of 256 MiB is assumed.
        return new Records(new StringReader(requireNonNull(text, "text is null")), Records::fail).toList(256 << 20);
    }

    /**
     * {@return the records of an input of any length, read one at a time as the stream is consumed} Each record arrives
     * as soon as its end is certain. If the input cannot be read, the stream throws an {@link UncheckedIOException}.
     * The caller closes the input.
     *
     * @param in the input
     * @param skipped receives each damaged record, after which reading goes on; it may throw to stop
     */
    public static Stream<GameRecord> stream(InputStream in, Consumer<RecordException> skipped) {
        return new Records(in, null, skipped).stream();
    }

    /**
     * {@return the records of a text of any length} It works like {@link #stream(InputStream, Consumer)}, but cannot
     * read the binary formats.
     *
     * @param in the input
     * @param skipped receives each damaged record, after which reading goes on; it may throw to stop
     * @since 1.1
     */
    public static Stream<GameRecord> stream(Reader in, Consumer<RecordException> skipped) {
        return new Records(requireNonNull(in, "in is null"), skipped).stream();
    }

    /**
     * {@return the record of a game, with no tags} It keeps the moves that were undone, and so do TEXT and SGF.
     *
     * @param game any game
     */
    public static GameRecord of(Game game) {
        return of(requireNonNull(game, "game is null"), null);
    }

    /**
     * {@return the record of a seated game, with no tags} It keeps the actions of the opening, which SGF stores and
     * {@link #replaySeated} plays again.
     *
     * @param game any game, even one in the middle of its opening
     * @since 1.1
     */
    public static GameRecord of(SeatedGame game) {
        return of(requireNonNull(game, "game is null").game(), Opening.of(game));
    }

    /**
     * {@return the record of a room's game, with its clocks} Each move has its {@linkplain GameNode#timeSpent() time}
     * and the player's {@linkplain GameNode#timeLeft time left}. The last node has the time left of both sides, as it
     * was at the room's last event. The {@link #timeControl()} is in the tag {@code OT}, and its bank in seconds is in
     * {@code TM}.
     *
     * @param room any room
     * @since 2.0
     */
    public static GameRecord of(Room room) {
        return RoomRecords.of(requireNonNull(room, "room is null"));
    }

    private static GameRecord of(Game game, @Nullable Opening opening) {
        Draft draft = new Draft();
        draft.rules = Rules.of(game.board().rules().toString(), game.board().rules());
        draft.opening = opening;
        draft.addGame(game);
        return new GameRecord(draft.finish(), null, List.of());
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
        return with(contents().withHeader(base.rules(), tags));
    }

    /**
     * {@return this record without a tag} It is not an error if the record has no such tag.
     *
     * @param key the key of the tag
     * @since 2.0
     */
    public GameRecord withoutTag(String key) {
        Map<String, String> tags = new LinkedHashMap<>(base.tags());
        tags.remove(requireNonNull(key, "key is null"));
        return with(contents().withHeader(base.rules(), tags));
    }

    /**
     * {@return this record under other rules} The moves are not checked.
     *
     * @param rules the rules to play under
     * @since 2.0
     */
    public GameRecord withRules(RuleSet rules) {
        Rules named = Rules.of(requireNonNull(rules, "rules is null").toString(), rules);
        return with(contents().withHeader(named, base.tags()), RULES_GUESSED);
    }

    /**
     * {@return this record with another result} As in {@link Game#end}, the moves that were undone are dropped.
     *
     * @param result any outcome; if it contradicts the board, {@link #problems()} says so
     * @since 2.0
     */
    public GameRecord withResult(Outcome result) {
        Result changed = Result.of(requireNonNull(result, "result is null"));
        return with(contents().withResult(changed), RESULT_UNKNOWN, RESULT_CONFLICT);
    }

    /**
     * {@return this record with no result and no undone moves}
     *
     * @since 2.0
     */
    public GameRecord withoutResult() {
        return with(contents().withResult(Result.NONE), RESULT_UNKNOWN, RESULT_CONFLICT);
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
     * {@return the moves of the main line, without set-up stones and passes} A move may be off the board, on an
     * occupied cell or out of turn.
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
     * {@return the root of the variations, with their comments and labels} A record with no variations has a tree too.
     *
     * @since 1.1
     */
    public GameNode tree() {
        return new GameNode(contents().tree(), null, 0, new Cell(width() - 1, height() - 1));
    }

    /**
     * {@return this record with another tree} The time that this takes does not depend on the size of the tree. The
     * result and the undone moves are kept if the main line is the same as before. The opening is kept if the main line
     * still starts with its stones. Several calls in a row may count as one change, so a call that restores the main
     * line may restore them too.
     *
     * @param node any node of the new tree
     * @throws IllegalArgumentException if its main line sets up stones off this record's board
     * @since 1.1
     */
    public GameRecord withTree(GameNode node) {
        // The corner is the bottom right cell of the board that the tree was made for. A tree from a larger board may
        // set up stones outside this board. It is put in at once, so that this call throws and not a later one.
        Cell corner = requireNonNull(node, "node is null").corner;
        return corner.x() < width() && corner.y() < height()
                ? new GameRecord(base, node, found)
                : with(base.withTree(node.root().node));
    }

    /**
     * {@return whether the program that wrote the record counts rows from the bottom}
     *
     * @since 2.0
     */
    public boolean rowsFromBottom() {
        return base.rows() != RowNumbering.TOP;
    }

    /**
     * {@return this record with the cell names of the program that wrote it} Then "h9" in a comment is h9 on the board.
     * This mirrors RenLib's files and SGF from other programs, and calling it again changes nothing. Draw the result
     * with row 1 at the bottom if {@link #rowsFromBottom()} is true. {@link #format} still writes the original points.
     *
     * @since 2.0
     */
    public GameRecord asInSource() {
        return base.rows() == RowNumbering.BOTTOM ? with(contents().mirrored(RowNumbering.MIRRORED)) : this;
    }

    /**
     * {@return this record with its rows numbered from the chosen edge} The picture stays the same as in
     * {@link #asInSource()}, so the names of the cells change if the numbering does. Use it to correct a file whose
     * numbering was guessed wrongly.
     *
     * @param fromBottom whether row 1 is at the bottom
     * @since 2.0
     */
    public GameRecord withRowsFromBottom(boolean fromBottom) {
        RowNumbering rows = fromBottom ? RowNumbering.MIRRORED : RowNumbering.TOP;
        return fromBottom == rowsFromBottom()
                ? asInSource()
                : with(asInSource().contents().mirrored(rows));
    }

    /** {@return the players, date, event and the like, in the file's order} */
    public Map<String, String> tags() {
        return Collections.unmodifiableMap(base.tags());
    }

    /**
     * {@return the time control that the tags {@code OT} and {@code TM} give} If {@code OT} is missing, the bank is
     * that of {@code TM}. The result is empty if a tag cannot be read, or gives another kind of clock such as byo-yomi.
     *
     * @since 3.0
     */
    public Optional<TimeControl> timeControl() {
        return RoomRecords.timeControl(base.tags());
    }

    /**
     * {@return the rules that the record names, or that a Gomocup league implies} A house rule is stored with its
     * definition, so it comes back equal. The result is empty if the record names no rules, a restriction of your own,
     * or a house rule with no definition, as releases before 3.0 wrote it. Then look up {@link #rulesName()}, and pass
     * your rules to {@link #withRules}.
     */
    public Optional<RuleSet> rules() {
        return Optional.ofNullable(base.rules().known());
    }

    /**
     * {@return the rules as the file spells them, even if the library does not know them} It is empty if the file names
     * none. A house rule's definition is left out, as in {@link RuleSet#name()}.
     *
     * @since 2.0
     */
    public Optional<String> rulesName() {
        return Optional.of(base.rules().shortSpelling()).filter(name -> !name.isEmpty());
    }

    /**
     * {@return the result that the record gives} If the record gives a winner but no reason, the moves are played under
     * {@link #rules()}. The result has the board's reason if the board agrees, and otherwise {@code ADJUDICATION}. A
     * PSQ file gives only draws, because it does not say which colour won.
     */
    public Optional<Outcome> result() {
        return contents().outcome();
    }

    /**
     * {@return the problems of this record} They are what the reader left out, repaired or guessed, unknown rules, and
     * a result that contradicts the board.
     *
     * @since 2.0
     */
    public List<Problem> problems() {
        List<Problem> problems = new ArrayList<>(found);
        if (base.rules().areUnknown()) {
            problems.add(RULES_UNKNOWN.verbatim(
                    base.rules().whyUnknown(), base.rules().spelling()));
        }
        Result result = contents().result();
        String conflict = "the result, " + result.outcome() + ", contradicts the board: ";
        Optional<Outcome> onBoard = contents().conflict();
        onBoard.ifPresent(end -> problems.add(RESULT_CONFLICT.problem(conflict + end, result.spelling())));
        return Collections.unmodifiableList(problems);
    }

    /**
     * {@return the game under the record's own rules} See {@link #replay(RuleSet)} for the details. Rules are never
     * assumed. A record that names none is played only if every preset gives the same verdict, and its game then has
     * the freestyle rules.
     *
     * @throws IllegalStateException if the rules are unknown, if none are named and the presets disagree, or if a Renju
     *     foul is too complex to decide; the message says which
     * @throws IllegalArgumentException as {@link #replay(RuleSet)} does
     * @since 2.0
     */
    public Game replay() {
        return contents().replay();
    }

    /**
     * {@return the game up to its first illegal move or pass} If all are legal, it is the same as
     * {@link #replay(RuleSet)}.
     *
     * @param rules the rules to play under
     * @throws IllegalArgumentException if both sides have won in the set-up position
     * @throws IllegalStateException if a Renju foul is too complex to decide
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
     * {@return the game of the main line under these rules} If the game is not over on the board and the record says
     * why it ended, such as by resignation, then the game has that ending. A result with no reason does not end the
     * game, and is only in {@link #result()}.
     *
     * <p>A node that sets up stones starts a new game from the position at that node.
     *
     * @param rules the rules to play under
     * @throws IllegalMoveException if a move is illegal; the message gives its number
     * @throws IllegalArgumentException if a pass is refused, a ply is out of turn, or both sides have won in the set-up
     *     position
     * @throws IllegalStateException if a Renju foul is too complex to decide
     */
    public Game replay(RuleSet rules) {
        return contents().replay(requireNonNull(rules, "rules is null"));
    }

    /**
     * {@return the game up to a node, as {@link #replay(RuleSet)} plays it} It has the record's ending and undone moves
     * only if the node is at the end of the main line.
     *
     * @param rules the rules to play under
     * @param node a node of this record's tree, or of one that was made from it
     * @throws IllegalMoveException if a move is illegal; the message gives its number
     * @throws IllegalArgumentException if a pass is refused, a ply is out of turn, or both sides have won in the set-up
     *     position
     * @throws IllegalStateException if a Renju foul is too complex to decide
     * @since 1.1
     */
    public Game replay(RuleSet rules, GameNode node) {
        requireNonNull(rules, "rules is null");
        Line line =
                Line.of(width(), height(), requireNonNull(node, "node is null").fromRoot(place -> place.node));
        return line.equals(contents().mainLine()) ? replay(rules) : line.replay(rules);
    }

    /**
     * {@return the game with its opening and its seats} It is empty unless the record has the opening, as PlayOK's
     * files, a seated game's text and the SGF of {@link #of(SeatedGame)} do. A result with no reason is only in
     * {@link #result()}. {@link SeatedGame#seatOf} gives the seat of its winner.
     *
     * @param rules the rules to play under
     * @throws IllegalArgumentException if an action or a move is illegal under these rules, or out of turn
     * @throws IllegalStateException if a Renju foul is too complex to decide
     * @since 1.1
     */
    public Optional<SeatedGame> replaySeated(RuleSet rules) {
        requireNonNull(rules, "rules is null");
        return Optional.ofNullable(contents().opening()).map(opening -> opening.replay(replay(rules)));
    }

    /**
     * {@return the record as text, to be saved as UTF-8} What the format has no place for is left out, and
     * {@link #problems(Format)} lists it. {@code TEXT} has no line end. If the record names no rules, that text starts
     * with the size, which this class can read but {@link Game#parse} cannot.
     *
     * @param format how to write it
     * @throws IllegalArgumentException if the format cannot hold the position or a move, or the text would be past a
     *     reader's limits
     */
    public String format(Format format) {
        try {
            return write(format);
        } catch (RecordException refused) {
            // To callers, a RecordException means that reading has failed, and it always has a line.
            throw new IllegalArgumentException(refused.getMessage());
        }
    }

    private String write(Format format) {
        Contents written = base.rows() == RowNumbering.MIRRORED ? contents().mirrored(RowNumbering.BOTTOM) : contents();
        String text = switch (requireNonNull(format, "format is null")) {
            case TEXT -> TextFormat.write(written);
            case PSQ -> PsqFormat.write(written);
            case SGF -> new SgfWriter(written, "").write();
        };
        if (3L * text.length() > Input.MOST_BYTES && text.getBytes(UTF_8).length > Input.MOST_BYTES) {
            throw CANNOT_HOLD.error(format + " cannot hold a record that is larger than 16 MiB", "");
        }
        return text;
    }

    /**
     * {@return what {@link #format} would leave out} The list is empty if the format holds everything. If that method
     * would throw, the list has one problem of the kind {@link Problem.Kind#CANNOT_HOLD}.
     *
     * @param format how it would be written
     * @since 2.0
     */
    public List<Problem> problems(Format format) {
        try {
            write(format);
        } catch (RecordException refused) {
            return List.of(refused.problem());
        }
        return Losses.of(contents(), format);
    }

    @Override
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
        Contents all = contents();
        List<Ply> undone = all.result().undone();
        return Arrays.asList(all.rules().toString(), all.mainLine(), all.opening(), undone, result(), tags());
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

    /** The stored form is SGF. Its property XP says whether the rules have a restriction that is the user's code. */
    @JsonValue
    private String stored() {
        RuleSet known = base.rules().known();
        boolean readable =
                known == null || known.equals(Rules.named(base.rules().name()).known());
        return new SgfWriter(contents(), readable ? "stored" : "own-rules").write();
    }

    @JsonCreator
    private static GameRecord ofStored(String text) {
        List<GameRecord> records = parse(text);
        if (records.size() > 1) {
            throw new IllegalArgumentException("the text holds " + records.size() + " records, and one is wanted");
        }
        GameRecord record = records.get(0);
        // RuleSet.named throws for rules that a text cannot define, as it does when any other stored value has them.
        boolean ownRules = text.startsWith("(;FF[4]GM[4]CA[UTF-8]XP[own-rules");
        return ownRules ? record.withRules(RuleSet.named(record.base.rules().spelling())) : record;
    }

    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return ofStored(text);
        }
    }

    private Object writeReplace() throws NotSerializableException {
        return new Stored(StoredText.readable(stored(), GameRecord::ofStored));
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a GameRecord is read from its stored text alone");
    }
}
