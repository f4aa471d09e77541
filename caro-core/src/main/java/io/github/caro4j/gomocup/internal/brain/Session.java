package io.github.caro4j.gomocup.internal.brain;

import static io.github.caro4j.gomocup.internal.brain.CommandLines.END;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Move;
import io.github.caro4j.RefusedException;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.gomocup.internal.wire.CodedRules;
import io.github.caro4j.gomocup.internal.wire.Swap2;
import io.github.caro4j.gomocup.internal.wire.Wire;
import io.github.caro4j.internal.text.Resources;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatedGame;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A brain's conversation with one manager. It reads each command, keeps the position up to date, and writes the reply.
 */
public final class Session {
    /** If one of these commands comes inside a list of stones, the manager has forgotten to send DONE. */
    private static final Set<String> COMMANDS =
            Set.of("START", "RECTSTART", "RESTART", "BEGIN", "TURN", "BOARD", "SWAP2BOARD", "TAKEBACK", "ABOUT");

    /** After these commands, Yixin-Board waits until it gets a move. An ERROR line does not end its wait. */
    private static final Pattern AWAITS_MOVE =
            Pattern.compile("BEGIN|TURN|BOARD|YX(?:NBEST|SEARCHDEFEND|BALANCE.*|.*STEP\\d)");

    /** These commands show that the manager is Yixin-Board. */
    private static final Pattern YIXIN_ONLY =
            Pattern.compile("YX(?:SHOWINFO|BOARD|STOP|SHOWFORBID|NBEST|HASHCLEAR|SEARCHDEFEND|BALANCE.*|.*STEP\\d)");

    private final String name;
    private final HostedBot host;
    private final Info info;
    private final Inbox in;
    private final OutputStream out;

    /**
     * The current position. Between commands, the opponent is to move. Yixin-Board's yxboard gives a position with the
     * brain to move, so that position is stored with the stones exchanged.
     */
    private Stones stones = new Stones();

    /** An empty board of the size that START gave, or null before the first START. Its rules are not used. */
    private @Nullable Board empty;

    /** Whether the last command was unknown, so that a list of stones that belongs to it may still follow. */
    private boolean afterUnknown;

    /** A command that was read too early, and must be served next. */
    private @Nullable String putBack;

    public Session(String name, Bot bot, Reader in, OutputStream out) {
        this.name = name;
        this.in = new Inbox(in);
        this.out = out;
        host = new HostedBot(bot);
        info = new Info(host, Info::jvmAgeMillis);
    }

    public void run() throws IOException {
        for (String line = nextLine(); !line.equals(END); line = nextLine()) {
            handle(line);
        }
        in.stopListening();
    }

    private void say(String line) throws IOException {
        out.write((Text.oneLine(line) + "\n").getBytes(UTF_8));
        out.flush();
    }

    /** Serves one line from the manager. If that fails, the reply is an ERROR line. */
    private void handle(String line) throws IOException {
        // Lines of numbers and a DONE may follow an unknown command. They belong to it, and get no replies of their
        // own.
        if (afterUnknown && (Wire.isNumbers(line) || line.equalsIgnoreCase("DONE"))) {
            afterUnknown = Wire.isNumbers(line);
            return;
        }
        afterUnknown = false;
        try {
            serve(Wire.firstWord(line), Wire.argument(line));
        } catch (RuntimeException e) {
            // Nothing may be written after END, even if it cut a list of stones short.
            if (!END.equals(putBack)) {
                say("ERROR " + explained(e));
                if (info.yixin && AWAITS_MOVE.matcher(Wire.firstWord(line)).matches()) {
                    say("-1,-1");
                }
            }
        }
    }

    /**
     * Returns the text of an ERROR line. For bad input, the exception's message is enough. Any other exception is a bug
     * in the bot, so the text also says where it was thrown.
     */
    private String explained(RuntimeException e) {
        if (info.yixin && e instanceof RefusedException refused) {
            // The exception's own message would name the wrong cell, because Yixin-Board's board is transposed.
            String what = e instanceof IllegalMoveException move && started().isLegal(move.cell())
                    ? name(move.cell())
                    : "the move";
            return what + " is refused: " + Text.lower(refused.refusal().name()).replace('_', ' ');
        }
        boolean refusal = e instanceof IllegalArgumentException || e instanceof IllegalStateException;
        StackTraceElement[] stack = e.getStackTrace();
        return refusal && e.getMessage() != null ? e.getMessage() : e + (stack.length > 0 ? " at " + stack[0] : "");
    }

    private String nextLine() throws IOException {
        String line = putBack != null ? putBack : in.next();
        putBack = null;
        return line;
    }

    private void serve(String command, String argument) throws IOException {
        if (YIXIN_ONLY.matcher(command).matches()) {
            info.yixin = true;
            in.listen();
        }
        switch (command) {
            case "START" -> start(argument);
            case "RECTSTART" ->
                start(Wire.numbers(argument, "width,height")[0], Wire.numbers(argument, "width,height")[1]);
            case "RESTART" -> start(started().width(), started().height());
            case "BEGIN" -> begin();
            case "TURN" -> move(with(stones.copy(), Wire.cell(argument), false), 0);
            case "BOARD" -> move(stonesIn(block(command)), 0);
            case "SWAP2BOARD" -> swap2(block(command));
            case "TAKEBACK" -> takeBack(Wire.cell(argument));
            case "INFO" -> info.set(Wire.firstWord(argument), Wire.argument(argument));
            case "ABOUT" ->
                say("name=\"" + name.replace('"', '\'') + "\", version=\"" + Resources.text("version.txt") + "\"");
            case "YXSHOWINFO" -> {
                say("MESSAGE INFO MAX_THREAD_NUM " + HostedBot.maxThreads());
                say("MESSAGE INFO MAX_HASH_SIZE " + Long.numberOfTrailingZeros(HostedBot.maxKilobytes()));
            }
            case "YXBOARD" -> stones = stonesIn(block(command)).exchanged();
            case "YXNBEST" -> move(stones.exchanged(), Math.max(1, Wire.numbers(argument, "count")[0]));
            case "YXSEARCHDEFEND" -> move(stones.exchanged(), Integer.MAX_VALUE);
            case "YXBALANCEONE", "YXBALANCETWO" ->
                say(balance(command.endsWith("TWO"), Wire.numbers(argument, "score")[0]));
            case "YXSHOWFORBID" -> say(Yixin.forbidden(stones.exchanged().on(emptyBoard())));
            case "YXHASHCLEAR" -> host.clearTable();
            case "YXSTOP" -> {} // The inbox has already interrupted the search.
            default -> {
                if (command.matches("YXSWAP2STEP[1-3]|YXSOOSORVSTEP[1-6]")) {
                    openingStep(command, argument);
                } else if (!CommandLines.isSkipped(command)) {
                    afterUnknown = true;
                    say("UNKNOWN command " + Text.quote(command));
                }
            }
        }
    }

    /**
     * Serves START. Yixin-Board gives a width and a height, but later gives each cell's row first. The game is
     * therefore played on the transposed board.
     */
    private void start(String size) throws IOException {
        if (info.yixin && size.matches("\\S+\\s+\\S+")) {
            int[] sides = Wire.numbers(size.replaceFirst("\\s+", ","), "width,height");
            start(/* width= */ sides[1], /* height= */ sides[0]);
        } else {
            start(Wire.numbers(size, "size")[0], Wire.numbers(size, "size")[0]);
        }
    }

    private void start(int width, int height) throws IOException {
        empty = Board.empty(RuleSet.FREESTYLE, width, height);
        stones = new Stones();
        info.newGame();
        CodedRules.prepare();
        say("OK");
    }

    private Board started() {
        if (empty == null) {
            throw new IllegalStateException("no game has been started: send START first");
        }
        return empty;
    }

    private void begin() throws IOException {
        if (!stones.isOwn.isEmpty()) {
            throw new IllegalStateException("BEGIN needs an empty board: send RESTART first");
        }
        move(new Stones(), 0);
    }

    /**
     * Reads the lines up to DONE. They are checked only afterwards. A bad line then gets a single ERROR, and the lines
     * after it are not mistaken for commands.
     */
    private List<String> block(String command) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line = nextLine(); !line.equalsIgnoreCase("DONE"); line = nextLine()) {
            if (line.equals(END) || COMMANDS.contains(Wire.firstWord(line))) {
                putBack = line;
                throw new IllegalArgumentException(command + " was not closed by DONE before " + Text.quote(line));
            }
            // No board has more cells than this, so a longer list is wrong anyway and need not fill the memory.
            if (lines.size() <= 128 * 128) {
                lines.add(line);
            }
        }
        return lines;
    }

    private Stones stonesIn(List<String> lines) {
        Stones position = new Stones();
        for (String line : lines) {
            int[] numbers = Wire.numbers(line, "x,y,who");
            if (numbers[2] != 1 && numbers[2] != 2) {
                throw new IllegalArgumentException("who must be 1 or 2 in " + Text.quote(line));
            }
            with(position, new Cell(numbers[0], numbers[1]), numbers[2] == 1);
        }
        return position;
    }

    /**
     * Serves SWAP2BOARD. Some managers add each stone's owner, as in BOARD. It is ignored, because the order tells it.
     */
    private void swap2(List<String> lines) throws IOException {
        long start = System.nanoTime();
        if (started().width() != started().height()) {
            throw new IllegalArgumentException("SWAP2BOARD needs a square board");
        }
        if (!Swap2.isAskedAfter(lines.size())) {
            throw new IllegalArgumentException("SWAP2BOARD takes 0, 3 or 5 stones, not " + lines.size());
        }
        Stones given = new Stones();
        for (String line : lines) {
            int[] numbers = Wire.numbers(line, line.split(",", -1).length == 3 ? "x,y,who" : "x,y");
            with(given, new Cell(numbers[0], numbers[1]), false);
        }
        SeatedGame before = Swap2.place(SeatedGame.start(OpeningRule.SWAP2, emptyBoard()), given.cells());
        SeatedGame after = Swap2.turnOf(host.bot, before, info.limits());
        // If a TURN comes next, the opponent has the colour that is to move, so the other colour is the brain's.
        stones = new Stones();
        for (Move move : after.game().history().moves()) {
            stones.isOwn.put(move.cell(), move.side() != after.game().board().sideToMove());
        }
        info.spend(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        say(Swap2.reply(before, after));
    }

    /** Adds a stone to the position, and returns that same position. */
    private Stones with(Stones position, Cell cell, boolean own) {
        if (!started().isLegal(cell)) {
            throw new IllegalArgumentException(Wire.text(cell) + " is off the "
                    + started().width() + "x" + started().height() + " board");
        }
        if (position.isOwn.putIfAbsent(cell, own) != null) {
            throw new IllegalArgumentException(name(cell) + " is occupied");
        }
        return position;
    }

    private void takeBack(Cell cell) throws IOException {
        if (stones.isOwn.remove(cell) == null) {
            throw new IllegalArgumentException("there is no stone on " + name(cell));
        }
        say("OK");
    }

    private String name(Cell cell) {
        return info.yixin && started().isLegal(cell) ? Yixin.name(started(), cell) : Wire.text(cell);
    }

    private Board emptyBoard() {
        return Board.empty(info.rules(), started().width(), started().height());
    }

    private Board toPlay(Stones position) {
        Board board = position.on(emptyBoard());
        if (board.isOver()) {
            throw new IllegalStateException("the game is over: "
                    + board.winner().map(side -> side + " has won").orElse("no move is left"));
        }
        return board;
    }

    /**
     * Asks the bot for a move, and sends it. The position is stored only when the bot has answered, so an error changes
     * nothing.
     *
     * @param lines how many of the best lines to report, or 0 for an ordinary move
     */
    private void move(Stones position, int lines) throws IOException {
        long start = System.nanoTime();
        Board board = toPlay(position);
        Limits limits = info.limits();
        Cell choice = in.interruptibly(() -> info.yixin && (lines > 0 || info.detail > 0)
                ? host.chooseOrAnalyse(board, lines, limits, found -> in.uninterruptibly(() -> report(board, found)))
                : host.bot.choose(board, limits));
        // This throws if the move is illegal.
        board.play(requireNonNull(choice, "the bot chose null"));
        stones = with(position, choice, true);
        info.spend(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        say(Wire.text(choice));
    }

    private void report(Board board, List<Analysis> ranked) {
        try {
            for (String line : Yixin.report(board, ranked, info.detail)) {
                say(line);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Finds one or two moves that bring the score near the target. The second move is the opponent's. */
    private String balance(boolean two, int target) {
        Stones position = stones.exchanged();
        Board board = toPlay(position);
        Limits limits = two ? HostedBot.bounded(info.limits()) : info.limits();
        Limits each = limits.time()
                .map(time -> two ? limits.withTime(time.dividedBy(2)) : limits)
                .orElse(limits);
        Cell first = in.interruptibly(() -> host.balance(board, target, each));
        stones = with(position, first, true);
        if (!two || board.play(first).isOver()) {
            return Wire.text(first);
        }
        Cell second = in.interruptibly(() -> host.balance(board.play(first), -target, each));
        stones = with(stones, second, false).exchanged();
        return Wire.text(first) + " " + Wire.text(second);
    }

    /**
     * Serves a step of an opening. The stones of Swap2 came earlier with yxboard. Those of Soosyrv follow the command.
     */
    private void openingStep(String command, String argument) throws IOException {
        int step = command.charAt(command.length() - 1) - '0';
        boolean swap2 = command.startsWith("YXSWAP2");
        List<Cell> cells = swap2 && step > 1 ? stones.cells() : new ArrayList<>();
        if (!swap2 && step > 1) {
            block(command).forEach(line -> cells.add(Wire.cell(line)));
        }
        int count = !swap2 && (step == 4 || step == 5) ? Wire.numbers(argument, "count")[0] : 0;
        var openings = new YixinOpenings(host.bot, HostedBot.bounded(info.limits()), emptyBoard(), System.nanoTime());
        for (String line :
                in.interruptibly(() -> swap2 ? openings.swap2(step, cells) : openings.soosyrv(step, count, cells))) {
            say((swap2 ? "MESSAGE SWAP2 " : "MESSAGE SOOSORV ") + line);
        }
    }
}
