package io.github.caro4j.gomocup.internal.manager;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.gomocup.internal.wire.CodedRules;
import io.github.caro4j.gomocup.internal.wire.Swap2;
import io.github.caro4j.gomocup.internal.wire.Wire;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.opening.SeatedGame;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The manager's end of the protocol, spoken as Piskvork and c-gomoku-cli speak it. It knows what the program has been
 * told.
 */
public final class Manager {
    private static final Duration TO_START = Duration.ofSeconds(10);
    private static final Duration GRACE = Duration.ofSeconds(2);
    private static final Duration WITHOUT_TIME_LIMIT = Duration.ofSeconds(30);
    private static final Duration LONGEST_TURN = Duration.ofMillis(Integer.MAX_VALUE);

    /** Some programs drop a command that comes while they are still tidying up after their reply. */
    private static final Duration AFTER_A_REPLY = Duration.ofMillis(25);

    /** A program that says nothing for so long has nothing to say. */
    private static final Duration QUIET = Duration.ofMillis(300);

    private static final Set<String> COMPLAINTS = Set.of("ERROR", "UNKNOWN");
    private static final Set<String> WORDS = Set.of("OK", "SUGGEST", "SWAP");

    public final Child child;

    private String size = "";
    private int rule;

    /** The position as the program has it, with the opponent to move; null if that is not known. */
    private @Nullable Board board;

    private final Map<String, Long> info = new HashMap<>();
    private boolean limitedNodes;
    private boolean limitedDepth;
    private long lastReply = System.nanoTime() - AFTER_A_REPLY.toNanos();

    public Manager(List<String> command) throws IOException {
        child = new Child(
                command,
                line -> isMove(line)
                        || isComplaint(line)
                        || WORDS.contains(Wire.split(line).get(0)));
    }

    private static boolean isMove(String line) {
        return Wire.isNumbers(line) && line.contains(",");
    }

    private static boolean isComplaint(String line) {
        return COMPLAINTS.contains(Wire.split(line).get(0));
    }

    /**
     * Asks for a move, with TURN if the program's game has gone on by one stone. The stones are those of the position,
     * in order.
     */
    public Cell move(Board position, List<Move> stones, Limits limits) throws Fault, InterruptedException {
        for (String stale : child.unasked()) {
            checkNoComplaint(stale);
        }
        Cell last = stones.isEmpty() ? null : stones.get(stones.size() - 1).cell();
        List<String> request = new ArrayList<>();
        if (board != null
                && last != null
                && board.isLegal(last)
                && board.play(last).equals(position)) {
            request.add("TURN " + Wire.text(last));
        } else {
            newGame(position);
            request.addAll(stones.isEmpty() ? List.of("BEGIN") : block("BOARD", stones, position.sideToMove()));
        }
        String reply = checkNoComplaint(ask(request, limits));
        try {
            Cell cell = Wire.cell(reply);
            board = position.play(cell);
            return cell;
        } catch (IllegalArgumentException e) {
            throw illegal(reply, e);
        }
    }

    /** The game after the program's turn; empty if it does not know Swap2. */
    public Optional<SeatedGame> swap2(SeatedGame game, Limits limits) throws Fault, InterruptedException {
        List<Move> stones = game.game().history().moves();
        Board position = game.game().board();
        newGame(position);
        String reply;
        try {
            reply = askBlock(block("SWAP2BOARD", stones, null), limits);
        } catch (Fault noAnswer) {
            // A program that passes over unknown commands in silence still answers the next one.
            if (!restart(GRACE)) {
                throw noAnswer;
            }
            return Optional.empty();
        }
        if (Wire.split(reply).get(0).equals("ERROR") && !stones.isEmpty()) {
            // Rapfi wants to be told whose stone each is.
            newGame(position);
            reply = askBlock(block("SWAP2BOARD", stones, position.sideToMove()), limits);
        }
        try {
            return isComplaint(reply) ? Optional.empty() : Optional.of(Swap2.afterReply(game, reply));
        } catch (IllegalArgumentException e) {
            throw illegal(reply, e);
        }
    }

    /** A program that does not know a block may complain of each of its lines, and only the first counts. */
    private String askBlock(List<String> block, Limits limits) throws Fault, InterruptedException {
        String reply = ask(block, limits);
        int more = isComplaint(reply) ? block.size() : 0;
        while (more > 0 && child.replyWithin(QUIET).isPresent()) {
            more--;
        }
        return reply;
    }

    private static Fault illegal(String reply, IllegalArgumentException cause) {
        return new Fault(
                Fault.Kind.ILLEGAL_MOVE, "made the illegal move " + Text.quote(reply) + ": " + cause.getMessage());
    }

    private static List<String> block(String command, List<Move> stones, @Nullable Side own) {
        List<String> lines = new ArrayList<>(List.of(command));
        stones.forEach(
                stone -> lines.add(Wire.text(stone.cell()) + (own == null ? "" : stone.side() == own ? ",1" : ",2")));
        lines.add("DONE");
        return lines;
    }

    private void newGame(Board position) throws Fault, InterruptedException {
        String start = position.width() == position.height()
                ? "START " + position.width()
                : "RECTSTART " + position.width() + "," + position.height();
        if (!start.equals(size) || !restart(QUIET)) {
            send(List.of(start));
            long deadline = System.nanoTime() + TO_START.toNanos();
            while (!checkNoComplaint(child.reply(deadline)).equalsIgnoreCase("OK")) {
                // Whatever comes before OK belongs to the last game.
            }
        }
        size = start;
        rule = CodedRules.codeOf(position.rules());
        board = null;
        info.clear();
    }

    /** False if the program does not know the command, or is slow. One version of Embryo answers it with a move. */
    private boolean restart(Duration patience) throws InterruptedException {
        send(List.of("RESTART"));
        return child.replyWithin(patience).filter("OK"::equalsIgnoreCase).isPresent();
    }

    /** Gives the answer or a complaint. A suggestion is always accepted. */
    private String ask(List<String> request, Limits limits) throws Fault, InterruptedException {
        Duration turn = Collections.min(List.of(limits.time().orElse(WITHOUT_TIME_LIMIT), LONGEST_TURN));
        List<String> lines = newInfo(turn, limits);
        lines.addAll(request);
        send(lines);
        long deadline = System.nanoTime() + turn.plus(GRACE).toNanos();
        while (true) {
            String line = child.reply(deadline);
            List<String> words = Wire.split(line);
            if (words.get(0).equals("SUGGEST")) {
                send(List.of("PLAY " + words.get(1)));
            } else if (!words.get(0).equals("OK")) {
                lastReply = System.nanoTime();
                return line;
            }
        }
    }

    /** The settings that the program does not have yet, and the clock, which managers send before every move. */
    private List<String> newInfo(Duration turn, Limits limits) {
        Map<String, Long> wanted = new LinkedHashMap<>();
        wanted.put("timeout_turn", turn.toMillis());
        // The protocol says that 0 is no limit, but some programs hang on it.
        wanted.put("timeout_match", (long) Integer.MAX_VALUE);
        wanted.put("rule", (long) rule);
        limitedNodes |= limits.nodes().isPresent();
        limitedDepth |= limits.depth().isPresent();
        if (limitedNodes) {
            wanted.put("max_node", limits.nodes().orElse(0));
        }
        if (limitedDepth) {
            wanted.put("max_depth", (long) limits.depth().orElse(99));
        }
        List<String> lines = new ArrayList<>();
        wanted.forEach((key, value) -> {
            if (!value.equals(info.put(key, value))) {
                lines.add("INFO " + key + " " + value);
            }
        });
        lines.add("INFO time_left " + Integer.MAX_VALUE);
        return lines;
    }

    /** What was said before a command cannot be its answer. */
    private void send(List<String> lines) throws InterruptedException {
        TimeUnit.NANOSECONDS.sleep(lastReply + AFTER_A_REPLY.toNanos() - System.nanoTime());
        child.unasked();
        child.send(lines);
    }

    private static String checkNoComplaint(String line) throws Fault {
        if (isComplaint(line)) {
            throw new Fault(Fault.Kind.REFUSED, "said: " + Text.oneLine(line));
        }
        return line;
    }
}
