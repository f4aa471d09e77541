package io.github.caro4j.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.gomocup.internal.brain.Session;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;

/**
 * Makes any {@link Bot} speak the Gomocup protocol, so that it can play in tournaments and in Gomoku user interfaces.
 */
public final class Brain {
    private Brain() {}

    /**
     * Answers the manager's commands on the calling thread, until {@code END} or the end of the input. It closes
     * neither stream.
     *
     * <p>The bot's time limit for a move is the turn time or a twentieth of the match time that is left, whichever is
     * less, minus a safety margin. If the manager sets no limit on the turn time, the nodes or the depth, a move takes
     * five seconds. Some managers count the start of the JVM as part of the first move, so that move gets less time if
     * the JVM has only just started. The engine's lookup tables are built at {@code START}, when no clock is running.
     * {@code SWAP2BOARD} is answered by {@link Bot#act}.
     *
     * <p>If the bot is an {@link io.github.caro4j.engine.Engine}, the twentieth of the match time is only its
     * {@linkplain Limits#withTargetTime target}, and it may take twice as long for a hard move. {@code INFO thread_num}
     * and {@code INFO hash_size} replace the engine with a copy that has those settings.
     *
     * <p>The commands of the user interface Yixin-Board are understood too. After the first of them, a background
     * thread reads the input, so that {@code yxstop} can interrupt the bot. From then on, a request for a move that
     * cannot be met is answered with {@code -1,-1}.
     *
     * <p>The reply is an {@code ERROR} or {@code UNKNOWN} line if the input is bad, if the rule code is not 0, 1, 4, 8
     * or 9, or if the bot throws an exception or chooses an illegal move. The game is then unchanged, and the next
     * command is served as usual.
     *
     * @param name the name that the reply to {@code ABOUT} gives
     * @param bot the bot that chooses the moves
     * @param in the manager's commands, usually {@code System.in}
     * @param out the stream for the replies, which is flushed after each one. The bot must not print to it.
     * @throws IOException if a stream fails
     */
    public static void run(String name, Bot bot, InputStream in, OutputStream out) throws IOException {
        Reader commands = new BufferedReader(new InputStreamReader(requireNonNull(in, "in is null"), UTF_8));
        requireNonNull(out, "out is null");
        new Session(requireNonNull(name, "name is null"), requireNonNull(bot, "bot is null"), commands, out).run();
    }
}
