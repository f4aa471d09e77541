package io.github.caro4j.gomocup;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.gomocup.ExternalEngineException.Kind;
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
 * The manager's side of the Gomocup protocol. It sends the same commands as the managers Piskvork and c-gomoku-cli. It
 * remembers what the program has been told, so that it sends only what has changed.
 */
final class Manager {
    private static final Duration TO_START = Duration.ofSeconds(10);

    /** A program counts as hung when its answer is later than its time limit by this much. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private static final Duration WITHOUT_TIME_LIMIT = Duration.ofSeconds(30);
    private static final Duration LONGEST_TURN = Duration.ofMillis(Integer.MAX_VALUE);

    /** The pause after a reply. Some programs lose a command that arrives right after they have replied. */
    private static final Duration AFTER_A_REPLY = Duration.ofMillis(25);

    /** How long to wait for a reply that a program may or may not send. */
    private static final Duration QUIET = Duration.ofMillis(300);

    private static final Set<String> COMPLAINTS = Set.of("ERROR", "UNKNOWN");
    private static final Set<String> REPLY_WORDS = Set.of("OK", "SUGGEST", "SWAP");

    final ChildProcess child;

    /** The last START or RECTSTART command that was sent. */
    private String lastStart = "";

    private int rule;

    /** The position that the program has, with its opponent to move. It is null if that position is not known. */
    private @Nullable Board board;

    /** The INFO values that the program has been sent in this game. */
    private final Map<String, Long> info = new HashMap<>();

    /**
     * The INFO values that the program should have. A limit stays in here, because lifting it must be announced too.
     */
    private final Map<String, Long> wanted = new LinkedHashMap<>();

    private long lastReply = System.nanoTime() - AFTER_A_REPLY.toNanos();

    Manager(List<String> command) throws IOException {
        child = new ChildProcess(command, Manager::isReply);
    }

    private static boolean isReply(String line) {
        return (Wire.isNumbers(line) && line.contains(","))
                || isComplaint(line)
                || REPLY_WORDS.contains(Wire.firstWord(line));
    }

    private static boolean isComplaint(String line) {
        return COMPLAINTS.contains(Wire.firstWord(line));
    }

    /**
     * Asks for a move. If the position is the program's own game plus one stone, it sends TURN. Otherwise it starts a
     * new game, and sends all the stones.
     *
     * @param stones the stones of the position, in playing order
     */
    Cell move(Board position, List<Move> stones, Limits limits) throws InterruptedException {
        child.drainReplies().forEach(this::checkNoComplaint);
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

    /** Returns the game after the program's Swap2 turn, or nothing if the program does not know SWAP2BOARD. */
    Optional<SeatedGame> swap2(SeatedGame game, Limits limits) throws InterruptedException {
        List<Move> stones = game.game().history().moves();
        Board position = game.game().board();
        newGame(position);
        String reply;
        try {
            reply = askBlock(block("SWAP2BOARD", stones, null), limits);
        } catch (ExternalEngineException noAnswer) {
            // Some programs silently ignore a command that they do not know. Such a program still answers RESTART.
            if (!restart(GRACE)) {
                throw noAnswer;
            }
            return Optional.empty();
        }
        if (Wire.firstWord(reply).equals("ERROR") && !stones.isEmpty()) {
            // The program Rapfi rejects a stone that does not say who owns it, so the block is sent again with owners.
            newGame(position);
            reply = askBlock(block("SWAP2BOARD", stones, position.sideToMove()), limits);
        }
        try {
            return isComplaint(reply) ? Optional.empty() : Optional.of(Swap2.afterReply(game, reply));
        } catch (IllegalArgumentException e) {
            throw illegal(reply, e);
        }
    }

    /**
     * Sends a command of several lines. A program that does not know it may complain about each line, so the complaints
     * after the first one are read and dropped.
     */
    private String askBlock(List<String> block, Limits limits) throws InterruptedException {
        String reply = ask(block, limits);
        int more = isComplaint(reply) ? block.size() : 0;
        while (more > 0 && child.replyWithin(QUIET).isPresent()) {
            more--;
        }
        return reply;
    }

    private ExternalEngineException illegal(String reply, IllegalArgumentException cause) {
        return child.failure(
                Kind.ILLEGAL_MOVE, "made the illegal move " + Text.quote(reply) + ": " + cause.getMessage());
    }

    private static List<String> block(String command, List<Move> stones, @Nullable Side own) {
        List<String> lines = new ArrayList<>(List.of(command));
        stones.forEach(
                stone -> lines.add(Wire.text(stone.cell()) + (own == null ? "" : stone.side() == own ? ",1" : ",2")));
        lines.add("DONE");
        return lines;
    }

    private void newGame(Board position) throws InterruptedException {
        String start = position.width() == position.height()
                ? "START " + position.width()
                : "RECTSTART " + position.width() + "," + position.height();
        if (!start.equals(lastStart) || !restart(QUIET)) {
            send(List.of(start));
            long deadline = System.nanoTime() + TO_START.toNanos();
            while (!checkNoComplaint(child.reply(deadline)).equalsIgnoreCase("OK")) {
                // Any reply that comes before OK belongs to the previous game.
            }
        }
        lastStart = start;
        rule = CodedRules.codeOf(position.rules());
        board = null;
        info.clear();
    }

    /**
     * Sends RESTART, and returns whether the program said OK in time. Not every program knows the command. One version
     * of Embryo even answers it with a move.
     */
    private boolean restart(Duration timeout) throws InterruptedException {
        send(List.of("RESTART"));
        return child.replyWithin(timeout).filter("OK"::equalsIgnoreCase).isPresent();
    }

    /** Sends a request, and returns the program's answer or its complaint. A SUGGEST is always accepted. */
    private String ask(List<String> request, Limits limits) throws InterruptedException {
        Duration turn = Collections.min(List.of(limits.time().orElse(WITHOUT_TIME_LIMIT), LONGEST_TURN));
        List<String> lines = newInfo(turn, limits);
        lines.addAll(request);
        send(lines);
        long deadline = System.nanoTime() + turn.plus(GRACE).toNanos();
        while (true) {
            String line = child.reply(deadline);
            if (Wire.firstWord(line).equals("SUGGEST")) {
                send(List.of("PLAY " + Wire.argument(line)));
            } else if (!Wire.firstWord(line).equals("OK")) {
                lastReply = System.nanoTime();
                return line;
            }
        }
    }

    /** Returns the INFO lines for the settings that have changed. Programs also expect time_left before every move. */
    private List<String> newInfo(Duration turn, Limits limits) {
        wanted.put("timeout_turn", turn.toMillis());
        // The protocol says that 0 means no limit, but some programs hang when they are sent 0.
        wanted.put("timeout_match", (long) Integer.MAX_VALUE);
        wanted.put("rule", (long) rule);
        if (limits.nodes().isPresent() || wanted.containsKey("max_node")) {
            wanted.put("max_node", limits.nodes().orElse(0));
        }
        if (limits.depth().isPresent() || wanted.containsKey("max_depth")) {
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

    /** Sends a command. Replies that are still waiting are dropped first, because they cannot be its answer. */
    private void send(List<String> lines) throws InterruptedException {
        TimeUnit.NANOSECONDS.sleep(lastReply + AFTER_A_REPLY.toNanos() - System.nanoTime());
        child.drainReplies();
        child.send(lines);
    }

    private String checkNoComplaint(String line) {
        if (isComplaint(line)) {
            throw child.failure(Kind.REFUSED, "said: " + Text.oneLine(line));
        }
        return line;
    }
}
