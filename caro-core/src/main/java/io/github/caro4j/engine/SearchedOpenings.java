package io.github.caro4j.engine;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.Dice;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.player.Player;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.Task;
import io.github.caro4j.opening.Duty;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Chooses one action of an opening for an {@link Engine}, by running many short searches. The value of a move is always
 * for the side that plays it.
 */
record SearchedOpenings(Player player, Task task, SharedLimits limits, Dice dice) {
    /** The number of moves that are searched, out of those that look best or most even without a search. */
    private static final int SHORT_LIST = 16;

    private static final int MOST_CANDIDATES = 225;

    /**
     * A stone that may go anywhere is placed at random, on one of this many cells that are nearest to the other stones.
     */
    private static final int NEAR_A_STONE = 20;

    /** The first stone is placed at random, on one of this many cells that are nearest to the centre. */
    private static final int NEAR_THE_CENTRE = 121;

    /** Values are compared in steps of this many points, and ties are broken at random, so that the proposals vary. */
    private static final int EVEN_ENOUGH = 20;

    /**
     * A search of an opening usually finds about this much more for the side to move than the static evaluation does.
     */
    private static final int TEMPO = 50;

    /** A cell, and its value for the side that plays it. */
    private record Rated(Cell cell, int value) {}

    SeatAction act(OpeningOptions options) {
        if (options.has(SeatAction.Take.class)) {
            return takeOrOffer(options);
        } else if (options.has(SeatAction.Declare.class)) {
            return declare(options);
        } else if (options.game.duty() == Duty.PICK) {
            // The picked stone has the opponent's colour, so the offer with the lowest value is the best pick.
            List<Rated> offers = rate(options.board, options.cells(), 1);
            return options.on(Collections.min(offers, Comparator.comparingInt(Rated::value))
                    .cell());
        } else if (options.has(SeatAction.Offer.class)) {
            return options.on(bestOffers(options, 1).get(0).cell());
        }
        return options.on(stone(options));
    }

    /**
     * Chooses where to place a stone. The right place depends on the next step. If nobody can swap colours next, the
     * best move is right. If this seat places the next stone too, this stone is free. Otherwise the position should be
     * even.
     */
    private Cell stone(OpeningOptions options) {
        List<Cell> cells = nearestFirst(options);
        Optional<OpeningOptions> next = options.after(options.on(cells.get(0)));
        if (!next.isPresent() || next.get().mustOffer()) {
            Cell best = analyse(options.board, 1).line().get(0);
            return cells.contains(best) ? best : cells.get(0);
        }
        if (options.game.stonesDue() > 1) {
            int choices = options.board.stoneCount() == 0 ? NEAR_THE_CENTRE : NEAR_A_STONE;
            return cells.get(dice.roll(Math.min(cells.size(), choices)));
        }
        return mostEven(options.board, cells);
    }

    /**
     * The opponent will take the better colour, so the best stone leaves the position even. Each round of searches
     * drops the less even half of the candidates.
     */
    private Cell mostEven(Board board, List<Cell> cells) {
        List<Cell> shuffled = new ArrayList<>(cells);
        dice.shuffle(shuffled);
        Comparator<Rated> byEvenness = Comparator.comparingInt(rated -> Math.abs(rated.value()) / EVEN_ENOUGH);
        List<Rated> left = staticValues(board, shuffled);
        for (int size = SHORT_LIST; size > 1; size /= 2) {
            List<Rated> earlier = left.stream().sorted(byEvenness).collect(Collectors.toList());
            left = rate(board, first(size, earlier, byEvenness), Integer.numberOfTrailingZeros(size));
            // The value of a short search is noisy, so a quarter of each new value comes from the round before.
            for (int i = 0; i < left.size(); i++) {
                int value = (earlier.get(i).value() + 3 * left.get(i).value()) / 4;
                left.set(i, new Rated(left.get(i).cell(), value));
            }
        }
        return first(1, left, byEvenness).get(0);
    }

    /**
     * Chooses a colour, or makes the first offer where the seat may do either. If fifth moves will be offered, the
     * position is worth only as much to X as the worst offer, because O picks that offer.
     */
    private SeatAction takeOrOffer(OpeningOptions options) {
        if (options.has(SeatAction.Offer.class)) {
            // If the seat does not offer, the opponent may swap after stone 5, which leads to an even game. So offering
            // pays only if even the worst offer is better than even.
            List<Rated> offers = bestOffers(options, offersToCome(options));
            return worst(offers) > 0
                    ? options.on(offers.get(0).cell())
                    : options.take(offers.get(0).value());
        }
        Optional<OpeningOptions> offering = options.after(options.take(0)).flatMap(this::offering);
        if (!offering.isPresent()) {
            return options.take(analyse(options.board, 1).value());
        }
        int ofX = worst(bestOffers(offering.get(), offersToCome(offering.get())));
        return new SeatAction.Take(ofX >= 0 ? Side.X : Side.O);
    }

    private SeatAction declare(OpeningOptions options) {
        Optional<OpeningOptions> offering =
                options.after(new SeatAction.Declare(options.mostToDeclare())).flatMap(this::offering);
        long good = offering.map(fifth -> bestOffers(fifth, options.mostToDeclare()).stream()
                        .filter(offer -> offer.value() >= 0)
                        .count())
                .orElse(0L);
        return new SeatAction.Declare((int) Math.max(1, good));
    }

    /**
     * Plays on, with the best fourth stone, to the step at which offers are due. The result is empty if no offers
     * follow, or if a seat can still change their number or avoid them.
     */
    private Optional<OpeningOptions> offering(OpeningOptions options) {
        if (options.has(SeatAction.Take.class)) {
            return options.after(options.take(0)).flatMap(this::offering);
        } else if (options.has(SeatAction.Offer.class)) {
            return Optional.of(options);
        } else if (options.has(SeatAction.Place.class)
                && options.after(options.on(options.cells().get(0)))
                        .filter(OpeningOptions::mustOffer)
                        .isPresent()) {
            Cell best = analyse(options.board, 3).line().get(0);
            return options.cells().contains(best) ? options.after(options.on(best)) : Optional.empty();
        }
        return Optional.empty();
    }

    /** Returns the number of offers that the seat still has to make, including the next offer. */
    private static int offersToCome(OpeningOptions options) {
        return 1 + options.game.apply(options.on(options.cells().get(0))).offersDue();
    }

    /** Returns up to {@code count} offers that may be made together, the best first. */
    private List<Rated> bestOffers(OpeningOptions options, int count) {
        Comparator<Rated> bestFirst = Comparator.comparingInt(rated -> -rated.value());
        List<Rated> unsearched = staticValues(options.board, nearestFirst(options));
        List<Rated> rated = rate(options.board, first(SHORT_LIST + 2 * count, unsearched, bestFirst), 1);
        rated.sort(bestFirst);
        List<Rated> offers = new ArrayList<>();
        SeatedGame game = options.game;
        for (int i = 0; i < rated.size() && offers.size() < count; i++) {
            SeatAction offer = new SeatAction.Offer(rated.get(i).cell());
            // An offer is refused if it mirrors an earlier offer, or if there are enough offers already.
            if (!game.refusal(offer).isPresent()) {
                offers.add(rated.get(i));
                game = game.apply(offer);
            }
        }
        return offers;
    }

    private static int worst(List<Rated> offers) {
        return offers.get(offers.size() - 1).value();
    }

    /** Returns the allowed cells, ordered by their distance from the centre of the stones. */
    private static List<Cell> nearestFirst(OpeningOptions options) {
        List<Move> moves = options.game.game().history().moves();
        double x = moves.stream().mapToInt(move -> move.cell().x()).average().orElse(options.board.width() >> 1);
        double y = moves.stream().mapToInt(move -> move.cell().y()).average().orElse(options.board.height() >> 1);
        Cell middle = new Cell((int) Math.round(x), (int) Math.round(y));
        return options.cells().stream()
                .sorted(OpeningOptions.nearestTo(middle))
                .limit(MOST_CANDIDATES)
                .collect(Collectors.toList());
    }

    private static List<Cell> first(int count, List<Rated> moves, Comparator<Rated> order) {
        return moves.stream().sorted(order).limit(count).map(Rated::cell).collect(Collectors.toList());
    }

    /** Rates the moves by the static evaluation, with no search. */
    private List<Rated> staticValues(Board board, List<Cell> cells) {
        PatternBoard state = new PatternBoard(board);
        Evaluator evaluator = player.evaluators.of(board, state);
        List<Rated> rated = new ArrayList<>();
        for (Cell cell : cells) {
            state.play(state.indexOf(cell));
            rated.add(new Rated(cell, -evaluator.value() - TEMPO));
            state.undo();
        }
        return rated;
    }

    /**
     * Rates the moves by searching them. The limits that are left are divided into {@code parts}, and the moves share
     * one part. Once the time is up, the remaining moves get only their static values.
     */
    private List<Rated> rate(Board board, List<Cell> cells, int parts) {
        List<Rated> rated = new ArrayList<>();
        for (Cell cell : cells) {
            if (limits.isOverdue()) {
                rated.addAll(staticValues(board, cells.subList(rated.size(), cells.size())));
                break;
            }
            Board next = board.play(cell);
            int shares = cells.size() * parts - rated.size();
            int valueOfOpponent =
                    next.isOver() ? Evaluation.of(next) : analyse(next, shares).value();
            rated.add(new Rated(cell, -valueOfOpponent));
        }
        return rated;
    }

    private SearchResult analyse(Board board, int parts) {
        SearchResult analysis = player.best(board, limits.part(parts), task, 0);
        limits.spend(analysis.nodes());
        return analysis;
    }
}
