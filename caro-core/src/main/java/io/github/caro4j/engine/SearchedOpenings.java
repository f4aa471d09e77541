package io.github.caro4j.engine;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.Dice;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Plays one action of an opening as a strong player would, with many short searches. Values are for the side that
 * moves.
 */
final class SearchedOpenings {
    /** How many moves get a search, of those that look best or most even. Each round halves them. */
    private static final int SHORT_LIST = 16;

    private static final int MOST_LOOKED_AT = 225;

    /** A stone that nothing ties down goes on one of so many cells near the others, or near the centre. */
    private static final int NEAR_A_STONE = 20;

    private static final int NEAR_THE_CENTRE = 121;

    /** Proposals are chosen at random among those that are this close to the most even one. */
    private static final int AS_EVEN = 20;

    /** What a search of an opening tends to find for the side to move, beyond the static value. */
    private static final int INITIATIVE = 50;

    /** Cells, and the value of each for the side that plays it. */
    private record Rated(Cell cell, int value) {}

    private final BiFunction<Board, Limits, Analysis> search;
    private final Evaluators evaluators;
    private final SharedLimits limits;
    private final Dice dice;

    SearchedOpenings(
            BiFunction<Board, Limits, Analysis> search, Evaluators evaluators, SharedLimits limits, Dice dice) {
        this.evaluators = evaluators;
        this.search = search;
        this.limits = limits;
        this.dice = dice;
    }

    SeatAction act(OpeningOptions options) {
        if (options.has(SeatAction.Take.class)) {
            return takeOrOffer(options);
        } else if (options.has(SeatAction.Declare.class)) {
            return declare(options);
        } else if (options.isPick()) {
            return options.on(
                    Collections.min(rate(options.board, options.cells(), 1), Comparator.comparingInt(Rated::value))
                            .cell());
        } else if (options.has(SeatAction.Offer.class)) {
            return options.on(bestOffers(options, 1).get(0).cell());
        }
        return options.on(stone(options));
    }

    /** What a stone is for shows in what follows it. */
    private Cell stone(OpeningOptions options) {
        List<Cell> cells = nearestFirst(options);
        Optional<OpeningOptions> next = options.after(options.on(cells.get(0)));
        if (!next.isPresent()
                || (next.get().has(SeatAction.Offer.class) && !next.get().has(SeatAction.Take.class))) {
            Cell best = analyse(options.board, 1).bestMove();
            return cells.contains(best) ? best : cells.get(0);
        }
        if (next.get().game.seatToAct() == options.game.seatToAct()
                && next.get().has(SeatAction.Place.class)) {
            return cells.get(dice.roll(
                    Math.min(cells.size(), options.board.stoneCount() == 0 ? NEAR_THE_CENTRE : NEAR_A_STONE)));
        }
        return mostEven(options.board, cells);
    }

    /** The opponent will take the better colour, so the best stone leaves neither better. */
    private Cell mostEven(Board board, List<Cell> cells) {
        List<Cell> shuffled = new ArrayList<>(cells);
        dice.shuffle(shuffled);
        Comparator<Rated> byEvenness = Comparator.comparingInt(rated -> Math.abs(rated.value()) / AS_EVEN);
        List<Rated> left = staticValues(board, shuffled);
        for (int size = SHORT_LIST; size > 1; size /= 2) {
            left = rate(board, first(size, left, byEvenness), Integer.numberOfTrailingZeros(size));
        }
        return first(1, left, byEvenness).get(0);
    }

    /** Where fifth moves will be offered, X gets only the worst of them. */
    private SeatAction takeOrOffer(OpeningOptions options) {
        if (options.has(SeatAction.Offer.class)) {
            // The other way leads to an even game, since the opponent may swap after stone 5.
            List<Rated> offers = bestOffers(options, offersToCome(options));
            return worst(offers) > 0
                    ? options.on(offers.get(0).cell())
                    : options.take(offers.get(0).value());
        }
        Optional<OpeningOptions> offering = options.after(options.take(0)).flatMap(this::offering);
        if (!offering.isPresent()) {
            return options.take(analyse(options.board, 1).score().points());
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
     * Goes on with the best stone 4 to where offers are due, unless somebody may first change their number or avoid
     * them.
     */
    private Optional<OpeningOptions> offering(OpeningOptions options) {
        if (options.has(SeatAction.Take.class)) {
            return options.after(options.take(0)).flatMap(this::offering);
        } else if (options.has(SeatAction.Offer.class)) {
            return Optional.of(options);
        } else if (options.has(SeatAction.Place.class)) {
            Predicate<OpeningOptions> offersAreDue =
                    next -> next.has(SeatAction.Offer.class) && !next.has(SeatAction.Take.class);
            if (options.after(options.on(options.cells().get(0)))
                    .filter(offersAreDue)
                    .isPresent()) {
                Cell best = analyse(options.board, 3).bestMove();
                return options.cells().contains(best) ? options.after(options.on(best)) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static int offersToCome(OpeningOptions options) {
        return 1 + options.game.apply(options.on(options.cells().get(0))).offersDue();
    }

    /** The game as it was, if the cell mirrors an offer or there are enough. */
    private static SeatedGame offered(SeatedGame game, Cell cell) {
        SeatAction offer = new SeatAction.Offer(cell);
        return game.refusal(offer).isPresent() ? game : game.apply(offer);
    }

    /** At most so many offers that can be made together, the best first. */
    private List<Rated> bestOffers(OpeningOptions options, int count) {
        Comparator<Rated> bestFirst = Comparator.comparingInt(rated -> -rated.value());
        List<Rated> looks = staticValues(options.board, nearestFirst(options));
        List<Rated> rated = rate(options.board, first(SHORT_LIST + 2 * count, looks, bestFirst), 1);
        rated.sort(bestFirst);
        List<Rated> offers = new ArrayList<>();
        SeatedGame game = options.game;
        for (int i = 0; i < rated.size() && offers.size() < count; i++) {
            SeatedGame next = offered(game, rated.get(i).cell());
            if (next.offers().size() > game.offers().size()) {
                offers.add(rated.get(i));
            }
            game = next;
        }
        return offers;
    }

    private static int worst(List<Rated> offers) {
        return offers.get(offers.size() - 1).value();
    }

    /** By distance from the middle of the stones. */
    private static List<Cell> nearestFirst(OpeningOptions options) {
        List<Move> moves = options.game.game().history().moves();
        Cell middle = new Cell(
                (int) Math.round(moves.stream()
                        .mapToInt(move -> move.cell().x())
                        .average()
                        .orElse(options.board.width() >> 1)),
                (int) Math.round(moves.stream()
                        .mapToInt(move -> move.cell().y())
                        .average()
                        .orElse(options.board.height() >> 1)));
        return options.cells().stream()
                .sorted(Comparator.comparingInt(cell -> OpeningOptions.squaredDistance(cell, middle)))
                .limit(MOST_LOOKED_AT)
                .collect(Collectors.toList());
    }

    private static List<Cell> first(int count, List<Rated> moves, Comparator<Rated> order) {
        return moves.stream().sorted(order).limit(count).map(Rated::cell).collect(Collectors.toList());
    }

    /** Values with no search. */
    private List<Rated> staticValues(Board board, List<Cell> cells) {
        PatternBoard state = new PatternBoard(board);
        Evaluator evaluator = evaluators.of(board, state);
        List<Rated> rated = new ArrayList<>();
        for (Cell cell : cells) {
            state.play(state.indexOf(cell));
            rated.add(new Rated(cell, -evaluator.value() - INITIATIVE));
            state.undo();
        }
        return rated;
    }

    /**
     * The moves share one of so many parts of the limits that are left. Past its time they get only their static
     * values.
     */
    private List<Rated> rate(Board board, List<Cell> cells, int parts) {
        List<Rated> rated = new ArrayList<>();
        for (Cell cell : cells) {
            if (limits.isOverdue()) {
                rated.addAll(staticValues(board, cells.subList(rated.size(), cells.size())));
                break;
            }
            Board next = board.play(cell);
            rated.add(new Rated(
                    cell,
                    -(next.isOver()
                            ? Evaluation.of(next)
                            : analyse(next, cells.size() * parts - rated.size())
                                    .score()
                                    .points())));
        }
        return rated;
    }

    private Analysis analyse(Board board, int parts) {
        Analysis analysis = search.apply(board, limits.part(parts));
        limits.spend(analysis.nodes());
        return analysis;
    }
}
