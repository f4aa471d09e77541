package io.github.caro4j.gomocup.internal.brain;

import static io.github.caro4j.gomocup.internal.wire.Swap2.TAKE_O;
import static io.github.caro4j.gomocup.internal.wire.Swap2.TAKE_X;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.gomocup.internal.wire.Swap2;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Answers the steps of Yixin-Board's two openings, Swap2 and Soosyrv-8. Each command comes with all the stones so far,
 * so the game is rebuilt from them at every step.
 *
 * @param begun when the command arrived, as a value of {@link System#nanoTime}
 */
record YixinOpenings(Bot bot, Limits limits, Board empty, long begun) {
    private static final int MAX_OFFERS = 8;

    List<String> swap2(int step, List<Cell> stones) {
        SeatedGame game = placed(OpeningRule.SWAP2, stones, step == 1 ? 0 : 2 * step - 1);
        if (step == 1) {
            return moves(Swap2.turnOf(bot, game, limits), 0);
        }
        SeatedGame chosen = act(game, step == 2 ? 2 : 1);
        if (chosen.game().ply() == game.game().ply()) {
            return List.of("SWAP" + (step - 1) + answer(game, chosen));
        }
        return moves(act(chosen, 1), 3);
    }

    /** Answers a step of Soosyrv-8. In steps 4 and 5, the count is the number of fifth moves that was declared. */
    List<String> soosyrv(int step, int count, List<Cell> stones) {
        if (step == 1) {
            return moves(Swap2.turnOf(bot, placed(OpeningRule.SOOSYRV_8, stones, 0), limits), 0);
        }
        if (stones.size() < (step < 4 ? 3 : step < 6 ? 4 : 5)) {
            throw new IllegalArgumentException("step " + step + " cannot follow " + stones.size() + " stones");
        }
        SeatedGame three = placed(OpeningRule.SOOSYRV_8, stones.subList(0, 3), 3);
        if (step == 2) {
            return List.of("SWAP1" + answer(three, act(three, 1)));
        }
        if (step == 3) {
            SeatedGame four = act(three.apply(TAKE_O), 2);
            return List.of(
                    moves(four, 3).get(0) + " " + act(four, 1).apply(TAKE_X).offersDue());
        }
        SeatedGame four = three.apply(TAKE_O).apply(new SeatAction.Place(stones.get(3)));
        if (step == 6) {
            return List.of(pick(four, stones.subList(4, stones.size())));
        }
        SeatedGame declared = four.apply(new SeatAction.Declare(count));
        return step == 4 ? List.of("SWAP2" + answer(declared, act(declared, 1))) : offers(declared.apply(TAKE_X));
    }

    private List<String> offers(SeatedGame start) {
        SeatedGame game = start;
        while (game.offersDue() > 0) {
            game = act(game, game.offersDue());
        }
        List<String> lines = new ArrayList<>(List.of("MOVE5 REFRESH"));
        game.offers().forEach(cell -> lines.add("MOVE5 " + text(cell)));
        lines.add("MOVE5 DONE");
        return lines;
    }

    /**
     * Picks one of the offered fifth moves. Yixin-Board lets a person offer moves that are symmetric to each other,
     * which the rule forbids, so only the first of such moves is considered.
     */
    private String pick(SeatedGame four, List<Cell> cells) {
        List<Cell> distinct = offered(four, MAX_OFFERS, cells).offers();
        SeatedGame picked = act(offered(four, distinct.size(), distinct), 1);
        return "MOVE5C " + text(picked.game().history().last().get().cell());
    }

    private static SeatedGame offered(SeatedGame four, int count, List<Cell> cells) {
        SeatedGame game = four.apply(new SeatAction.Declare(count)).apply(TAKE_X);
        for (Cell cell : cells) {
            SeatAction offer = new SeatAction.Offer(cell);
            game = game.refusal(offer).isPresent() ? game : game.apply(offer);
        }
        return game;
    }

    private SeatedGame placed(OpeningRule rule, List<Cell> stones, int expected) {
        if (stones.size() != expected) {
            throw new IllegalArgumentException("this step takes " + expected + " stones, not " + stones.size());
        }
        return Swap2.place(SeatedGame.start(rule, empty), stones);
    }

    private SeatedGame act(SeatedGame game, int parts) {
        return Swap2.act(bot, game, limits, begun, parts);
    }

    /** Returns YES or NO. In Soosyrv-8, YES means that the players swap colours. In Swap2, it means "I take X". */
    private static String answer(SeatedGame before, SeatedGame after) {
        boolean yes = before.openingRule() == OpeningRule.SWAP2
                ? after.seatOf(Side.X) == before.seatToAct()
                : after.seatOf(Side.X) != before.seatOf(Side.X);
        return yes ? " YES" : " NO";
    }

    private static List<String> moves(SeatedGame game, int from) {
        List<Move> moves = game.game().history().moves();
        return IntStream.range(from, moves.size())
                .mapToObj(i -> "MOVE" + (i + 1) + " " + text(moves.get(i).cell()))
                .collect(Collectors.toList());
    }

    private static String text(Cell cell) {
        return cell.x() + " " + cell.y();
    }
}
