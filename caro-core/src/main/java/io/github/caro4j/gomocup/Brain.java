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

/** Enters any {@link Bot} in Gomocup tournaments, and in the programs that speak their protocol. */
public final class Brain {
    private Brain() {}

    /**
     * Answers commands until {@code END} or the end of the input, on the calling thread. It closes neither stream.
     *
     * <p>The bot's time limit is the turn's time or a twentieth of what is left of the match, less a safety margin. If
     * the manager limits neither the turn, the nodes nor the depth, a turn takes five seconds. A first move that comes
     * soon after the JVM's start is shortened by that start. {@code SWAP2BOARD} is answered by {@link Bot#act}. The
     * tables of the engine's package are built at {@code START}, when no move's clock is running.
     *
     * <p>An {@link io.github.caro4j.engine.Engine} takes that twentieth as its {@linkplain Limits#withTargetTime
     * target}, and up to twice as much for a hard move. {@code INFO thread_num} and {@code hash_size} replace it by a
     * copy with those settings.
     *
     * <p>Yixin-Board's commands are served too. From the first of them on, a thread of the brain's own reads the input
     * until {@code END}, and {@code yxstop} interrupts the bot. A request for a move that cannot be met is then
     * answered by {@code -1,-1}.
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
        new Session(
                        requireNonNull(name, "name is null"),
                        requireNonNull(bot, "bot is null"),
                        commands,
                        requireNonNull(out, "out is null"))
                .run();
    }
}
