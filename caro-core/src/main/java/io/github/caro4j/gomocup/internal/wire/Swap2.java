package io.github.caro4j.gomocup.internal.wire;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Converts between the replies to {@code SWAP2BOARD} and the actions of a seated game. In a reply, {@code SWAP} always
 * means "I take X".
 */
public final class Swap2 {
    private static final String SWAP = "SWAP";
    public static final SeatAction TAKE_X = new SeatAction.Take(Side.X);
    public static final SeatAction TAKE_O = new SeatAction.Take(Side.O);

    private Swap2() {}

    /** Returns whether SWAP2BOARD can be sent in this position, which is after zero, three or five stones. */
    public static boolean isAsked(SeatedGame game) {
        int stones = game.game().ply();
        return game.openingRule() == OpeningRule.SWAP2 && game.isOpening() && isAskedAfter(stones);
    }

    public static boolean isAskedAfter(int stones) {
        return stones == 0 || stones == 3 || stones == 5;
    }

    /** Lets the bot play its whole turn, and returns the game after it. The turn's actions share the time limit. */
    public static SeatedGame turnOf(Bot bot, SeatedGame start, Limits limits) {
        long begun = System.nanoTime();
        SeatedGame game = start;
        for (int left = start.canUndo() ? 2 : 3; game.seatToAct() == start.seatToAct() && !game.isOver(); left--) {
            game = act(bot, game, limits, begun, left);
        }
        return game;
    }

    public static String reply(SeatedGame before, SeatedGame after) {
        List<Move> moves = after.game().history().moves();
        List<Move> placed = moves.subList(before.game().ply(), moves.size());
        String cells = placed.stream().map(move -> Wire.text(move.cell())).collect(Collectors.joining(" "));
        return placed.isEmpty() ? SWAP : cells;
    }

    /** Applies the turn that a reply describes. It throws an IllegalArgumentException if that turn is not legal. */
    public static SeatedGame afterReply(SeatedGame before, String reply) {
        if (reply.equalsIgnoreCase(SWAP)) {
            return before.apply(TAKE_X);
        }
        List<Cell> cells = Wire.cells(reply);
        int stones = before.game().ply();
        if (stones == 0 ? cells.size() != 3 : cells.size() > (stones == 3 ? 2 : 1)) {
            throw new IllegalArgumentException(cells.size() + " stones cannot follow " + stones + " in Swap2");
        }
        return place(cells.size() == 1 ? before.apply(TAKE_O) : before, cells);
    }

    /** Places the stones one after the other. */
    public static SeatedGame place(SeatedGame start, List<Cell> cells) {
        SeatedGame game = start;
        for (Cell cell : cells) {
            game = game.apply(new SeatAction.Place(cell));
        }
        return game;
    }

    /**
     * Lets the bot take one action.
     *
     * @param begun when the turn began, as a value of {@link System#nanoTime}
     * @param parts how many actions share the time that is left of the turn
     */
    public static SeatedGame act(Bot bot, SeatedGame game, Limits limits, long begun, int parts) {
        Limits part = limits.time()
                .map(time -> time.minusNanos(System.nanoTime() - begun).dividedBy(parts))
                .map(time -> limits.withTime(time.isNegative() ? Duration.ZERO : time))
                .orElse(limits);
        return game.apply(requireNonNull(bot.act(game, part), "the bot chose null"));
    }
}
