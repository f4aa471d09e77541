package io.github.caro4j.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.internal.text.Resources;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Enters any {@link Bot} in Gomocup tournaments, and in the programs that speak their protocol. */
public final class Brain {
    private static final Set<String> COMMANDS =
            Set.of("START", "RECTSTART", "RESTART", "BEGIN", "TURN", "BOARD", "SWAP2BOARD", "TAKEBACK", "ABOUT");
    private static final Set<String> OF_YIXIN =
            Set.of("YXSHOWINFO", "YXBOARD", "YXSTOP", "YXSHOWFORBID", "YXNBEST", "YXHASHCLEAR");

    private final String name;
    private final Thinker thinker;
    private final Settings settings;
    private final Inbox in;
    private final OutputStream out;

    /** The protocol knows own stones and the opponent's, not colours: true is own. */
    private Map<Cell, Boolean> stones = new HashMap<>();

    private @Nullable Board empty;
    private boolean ended;
    private boolean afterUnknown;
    private @Nullable String putBack;

    private Brain(String name, Bot bot, Reader in, OutputStream out) {
        this.name = name;
        this.in = new Inbox(in);
        this.out = out;
        thinker = new Thinker(bot);
        settings = new Settings(thinker);
    }

    /**
     * Answers commands until {@code END} or the end of the input, on the calling thread. It closes neither stream.
     *
     * <p>The bot's time limit is the turn's time or a twentieth of what is left of the match, less a safety margin. If
     * the manager limits neither the turn, the nodes nor the depth, a turn takes five seconds. {@code SWAP2BOARD} is
     * answered by {@link Bot#act}. The tables of the engine's package are built at {@code START}, when no move's clock
     * is running.
     *
     * <p>An {@link io.github.caro4j.engine.Engine} takes that twentieth as its {@linkplain Limits#withTargetTime target},
     * and up to twice as much for a hard move. {@code INFO thread_num} and {@code hash_size} replace it by a copy with those
     * settings.
     *
     * <p>Yixin-Board's commands are served too. From the first of them on, a thread of the brain's own reads the input until
     * {@code END}, and {@code yxstop} interrupts the bot.
     *
     * <p>Bad input, a rule code other than 0, 1, 4, 8 and 9, and a bot that throws an exception or chooses an illegal
     * move get an {@code ERROR} or {@code UNKNOWN} line and change nothing; the next command is served.
     *
     * @param name the name for {@code ABOUT}
     * @param bot chooses the moves
     * @param in the manager's commands, usually {@code System.in}
     * @param out receives the replies, each flushed; the bot must not print to it
     * @throws IOException if a stream fails
     */
    public static void run(String name, Bot bot, InputStream in, OutputStream out) throws IOException {
        Reader commands = new BufferedReader(new InputStreamReader(requireNonNull(in, "in is null"), UTF_8));
        Brain brain = new Brain(
                requireNonNull(name, "name is null"),
                requireNonNull(bot, "bot is null"),
                commands,
                requireNonNull(out, "out is null"));
        while (!brain.ended) {
            brain.say(brain.serveNext());
        }
        brain.in.stopListening();
    }

    private void say(String line) throws IOException {
        if (!line.isEmpty()) {
            out.write((Text.oneLine(line) + "\n").getBytes(UTF_8));
            out.flush();
        }
    }

    /** Returns the reply, or nothing. */
    private String serveNext() throws IOException {
        String line = nextLine();
        // An unknown command may have a block of numbers, up to DONE, and gets one reply for them all.
        if (afterUnknown && (Wire.isNumbers(line) || line.equalsIgnoreCase("DONE"))) {
            afterUnknown = Wire.isNumbers(line);
            return "";
        }
        afterUnknown = false;
        try {
            return ended ? "" : serve(Wire.split(line).get(0), Wire.split(line).get(1));
        } catch (RuntimeException e) {
            return ended ? "" : "ERROR " + explained(e);
        }
    }

    /** A refusal speaks for itself. Anything else is a fault of the bot, whose author needs to know where. */
    private static String explained(RuntimeException e) {
        boolean refusal = e instanceof IllegalArgumentException || e instanceof IllegalStateException;
        StackTraceElement[] stack = e.getStackTrace();
        return refusal && e.getMessage() != null ? e.getMessage() : e + (stack.length > 0 ? " at " + stack[0] : "");
    }

    private String nextLine() throws IOException {
        String line = putBack != null ? putBack : in.next();
        putBack = null;
        ended = line == null || line.equalsIgnoreCase("END");
        return line == null ? "" : line;
    }

    private String serve(String command, String argument) throws IOException {
        if (OF_YIXIN.contains(command)) {
            settings.meetYixin();
            in.listen();
        }
        return switch (command) {
            case "START" -> start(argument);
            case "RECTSTART" ->
                start(Wire.numbers(argument, "width,height")[0], Wire.numbers(argument, "width,height")[1]);
            case "RESTART" -> start(started().width(), started().height());
            case "BEGIN" -> begin();
            case "TURN" -> move(with(new HashMap<>(stones), Wire.cell(argument), false), 0);
            case "BOARD" -> move(stonesIn(block(command)), 0);
            case "SWAP2BOARD" -> swap2(block(command));
            case "TAKEBACK" -> takeBack(Wire.cell(argument));
            case "INFO" -> {
                settings.set(Wire.split(argument).get(0), Wire.split(argument).get(1));
                yield "";
            }
            case "ABOUT" ->
                "name=\"" + name.replace('"', '\'') + "\", version=\"" + Resources.text("version.txt") + "\"";
            case "YXSHOWINFO" -> {
                say("MESSAGE INFO MAX_THREAD_NUM " + Thinker.mostThreads());
                yield "MESSAGE INFO MAX_HASH_SIZE " + Long.numberOfTrailingZeros(Thinker.mostKilobytes());
            }
            case "YXBOARD" -> {
                stones = exchanged(stonesIn(block(command)));
                yield "";
            }
            case "YXNBEST" -> move(exchanged(stones), Math.max(1, Wire.numbers(argument, "count")[0]));
            case "YXSHOWFORBID" -> Yixin.forbidden(boardOf(exchanged(stones)));
            case "YXHASHCLEAR" -> {
                thinker.forget();
                yield "";
            }
            case "YXSTOP" -> "";
            default -> {
                afterUnknown = true;
                yield "UNKNOWN command " + Text.quote(command);
            }
        };
    }

    /** Yixin-Board gives a width and a height, and then each cell's row first: the board is played transposed. */
    private String start(String size) {
        if (settings.isYixin() && size.matches("\\S+\\s+\\S+")) {
            int[] sides = Wire.numbers(size.replaceFirst("\\s+", ","), "width,height");
            return start(/* width= */ sides[1], /* height= */ sides[0]);
        }
        return start(Wire.numbers(size, "size")[0], Wire.numbers(size, "size")[0]);
    }

    private String start(int width, int height) {
        empty = Board.empty(RuleSet.FREESTYLE, width, height);
        stones = new HashMap<>();
        settings.newGame();
        CodedRules.prepare();
        return "OK";
    }

    private Board started() {
        if (empty == null) {
            throw new IllegalStateException("no game has been started: send START first");
        }
        return empty;
    }

    private String begin() {
        if (!stones.isEmpty()) {
            throw new IllegalStateException("BEGIN needs an empty board: send RESTART first");
        }
        return move(new HashMap<>(), 0);
    }

    /** Reads up to DONE before it judges a line, so that a bad one gets one reply and not one for each line after it. */
    private List<String> block(String command) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line = nextLine(); !line.equalsIgnoreCase("DONE"); line = nextLine()) {
            if (ended) {
                throw new IllegalArgumentException(command + " was not closed by DONE");
            }
            if (COMMANDS.contains(Wire.split(line).get(0))) {
                putBack = line;
                throw new IllegalArgumentException(command + " was not closed by DONE before " + Text.quote(line));
            }
            if (lines.size() <= 128 * 128) {
                lines.add(line);
            }
        }
        return lines;
    }

    private Map<Cell, Boolean> stonesIn(List<String> lines) {
        Map<Cell, Boolean> position = new HashMap<>();
        for (String line : lines) {
            int[] numbers = Wire.numbers(line, "x,y,who");
            if (numbers[2] != 1 && numbers[2] != 2) {
                throw new IllegalArgumentException("who must be 1 or 2 in " + Text.quote(line));
            }
            with(position, new Cell(numbers[0], numbers[1]), numbers[2] == 1);
        }
        return position;
    }

    /** Between commands the opponent is to move. A position that Yixin-Board sets has the own side to move. */
    private static Map<Cell, Boolean> exchanged(Map<Cell, Boolean> position) {
        Map<Cell, Boolean> exchanged = new HashMap<>(position);
        exchanged.replaceAll((cell, own) -> !own);
        return exchanged;
    }

    /** Some managers add whose stone it is, as in BOARD. The order says it all. */
    private String swap2(List<String> lines) {
        long start = System.nanoTime();
        if (started().width() != started().height()) {
            throw new IllegalArgumentException("SWAP2BOARD needs a square board");
        }
        if (!Swap2.isAskedAfter(lines.size())) {
            throw new IllegalArgumentException("SWAP2BOARD takes 0, 3 or 5 stones, not " + lines.size());
        }
        SeatedGame before =
                SeatedGame.start(OpeningRule.SWAP2, settings.rules(), started().width());
        Map<Cell, Boolean> checked = new HashMap<>();
        for (String line : lines) {
            int[] numbers = Wire.numbers(line, line.split(",", -1).length == 3 ? "x,y,who" : "x,y");
            Cell cell = new Cell(numbers[0], numbers[1]);
            with(checked, cell, false);
            before = before.apply(new SeatAction.Place(cell));
        }
        SeatedGame after = Swap2.turnOf(thinker.bot(), before, settings.limits());
        // Should a TURN follow, it is the opponent who holds the colour to move.
        stones = new HashMap<>();
        after.game()
                .history()
                .moves()
                .forEach(move -> stones.put(
                        move.cell(), move.side() != after.game().board().sideToMove()));
        settings.spend(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        return Swap2.reply(before, after);
    }

    private Map<Cell, Boolean> with(Map<Cell, Boolean> position, Cell cell, boolean own) {
        if (!started().isLegal(cell)) {
            throw new IllegalArgumentException(Wire.text(cell) + " is off the "
                    + started().width() + "x" + started().height() + " board");
        }
        if (position.put(cell, own) != null) {
            throw new IllegalArgumentException(Wire.text(cell) + " is occupied");
        }
        return position;
    }

    private String takeBack(Cell cell) {
        if (stones.remove(cell) == null) {
            throw new IllegalArgumentException("there is no stone on " + Wire.text(cell));
        }
        return "OK";
    }

    /** With the own side to move. */
    private Board boardOf(Map<Cell, Boolean> position) {
        Side side = 2 * Collections.frequency(position.values(), true) < position.size() ? Side.O : Side.X;
        Board.Builder builder =
                Board.builder(settings.rules(), started().width(), started().height());
        position.forEach((cell, own) -> builder.put(cell, (own ? side : side.opponent()).mark()));
        return builder.sideToMove(side).build();
    }

    /** The position becomes the game only once there is a move to answer it. Lines are those of yxnbest, or 0. */
    private String move(Map<Cell, Boolean> position, int lines) {
        long start = System.nanoTime();
        Board board = boardOf(position);
        if (board.isOver()) {
            throw new IllegalStateException(
                    "the game is over (" + board.outcome().get() + ")");
        }
        Limits limits = settings.limits();
        Cell choice = in.stoppably(() -> settings.isYixin() && (lines > 0 || settings.detail() > 0)
                ? thinker.show(board, lines, limits, found -> in.undisturbed(() -> report(board, found)))
                : thinker.bot().choose(board, limits));
        board.play(requireNonNull(choice, "the bot chose null"));
        stones = with(position, choice, true);
        settings.spend(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        return Wire.text(choice);
    }

    private void report(Board board, List<Analysis> ranked) {
        try {
            for (String line : Yixin.report(board, ranked, settings.detail())) {
                say(line);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
