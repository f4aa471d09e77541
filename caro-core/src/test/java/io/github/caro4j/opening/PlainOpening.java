package io.github.caro4j.opening;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.Symmetry;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The opening rules as they are worded, each as a script that asks for one action after another: the plain twin of the
 * tables.
 */
final class PlainOpening {
    /** Thrown where the actions run out. */
    @SuppressWarnings("serial")
    private static final class Waiting extends RuntimeException {}

    private final Iterator<SeatAction> actions;
    private Game game;
    Seat seatOfX = Seat.FIRST;
    Seat toAct;
    List<SeatAction> legal = List.of();
    final List<Cell> offers = new ArrayList<>();
    boolean opening = true;

    PlainOpening(OpeningRule rule, RuleSet rules, int size, List<SeatAction> played) {
        actions = played.iterator();
        game = Game.start(rules, size);
        try {
            script(rule);
            opening = false;
            while (true) {
                List<SeatAction> options = new ArrayList<>(places(size * 2));
                if (game.board().stoneCount() >= 3
                        && game.board().rules().restrictions().contains(Restriction.renjuFouls())
                        && game.outcome().isEmpty()) {
                    options.add(new SeatAction.Pass());
                }
                SeatAction action = ask(holder(), options);
                game = action instanceof SeatAction.Place place ? game.play(place.cell()) : game.pass();
            }
        } catch (Waiting expected) {
            // The fields now say who may do what.
        }
    }

    private void script(OpeningRule rule) {
        int anywhere = 1000;
        switch (rule) {
            case NONE -> {}
            case SWAP_FIRST -> {
                stones(Seat.FIRST, anywhere);
                swap(Seat.SECOND, List.of());
            }
            case SWAP, SWAP2 -> {
                stones(Seat.FIRST, anywhere, anywhere, anywhere);
                if (swap(Seat.SECOND, rule == OpeningRule.SWAP ? List.of() : places(anywhere))
                        instanceof SeatAction.Place fourth) {
                    game = game.play(fourth.cell());
                    stones(Seat.SECOND, anywhere);
                    swap(Seat.FIRST, List.of());
                }
            }
            case RIF, YAMAGUCHI, SOOSYRV_8 -> {
                stones(Seat.FIRST, 1, 3, 5);
                int count = rule == OpeningRule.YAMAGUCHI ? declare(Seat.FIRST, 20) : 2;
                swap(Seat.SECOND, List.of());
                stones(holder(), anywhere);
                if (rule == OpeningRule.SOOSYRV_8) {
                    count = declare(seatOfX.other(), 8);
                    swap(seatOfX, List.of());
                }
                offer(count);
            }
            case TARAGUCHI_10 -> {
                for (int square = 1; square <= 9; square += 2) {
                    Seat placer = holder();
                    stones(placer, square);
                    if (swap(placer.other(), square == 7 ? offerable() : List.of()) instanceof SeatAction.Offer first) {
                        offers.add(first.cell());
                        offer(10);
                        return;
                    }
                }
            }
        }
    }

    private SeatAction ask(Seat seat, List<SeatAction> options) {
        toAct = seat;
        legal = game.outcome().isPresent() ? List.of() : options;
        if (!actions.hasNext()) {
            throw new Waiting();
        }
        return actions.next();
    }

    private Seat holder() {
        return game.board().sideToMove() == Side.X ? seatOfX : seatOfX.other();
    }

    private List<SeatAction> places(int square) {
        int centre = game.board().width() / 2;
        return game.board().legalMoves().stream()
                .filter(cell -> 2 * Math.abs(cell.x() - centre) < square && 2 * Math.abs(cell.y() - centre) < square)
                .<SeatAction>map(SeatAction.Place::new)
                .toList();
    }

    private void stones(Seat seat, int... squares) {
        for (int square : squares) {
            game = game.play(((SeatAction.Place) ask(seat, places(square))).cell());
        }
    }

    private SeatAction swap(Seat seat, List<SeatAction> others) {
        SeatAction action = ask(
                seat,
                Stream.concat(Stream.of(Side.values()).map(SeatAction.Take::new), others.stream())
                        .toList());
        if (action instanceof SeatAction.Take take) {
            seatOfX = take.side() == Side.X ? seat : seat.other();
        }
        return action;
    }

    private int declare(Seat seat, int most) {
        return ((SeatAction.Declare) ask(
                        seat,
                        IntStream.rangeClosed(1, most)
                                .<SeatAction>mapToObj(SeatAction.Declare::new)
                                .toList()))
                .offers();
    }

    private void offer(int count) {
        while (offers.size() < count) {
            offers.add(((SeatAction.Offer) ask(seatOfX, actions.hasNext() ? List.of() : offerable())).cell());
        }
        SeatAction pick = ask(
                seatOfX.other(),
                offers.stream().<SeatAction>map(SeatAction.Place::new).toList());
        game = game.play(((SeatAction.Place) pick).cell());
        offers.clear();
    }

    private List<SeatAction> offerable() {
        List<Set<String>> offered = offers.stream().map(this::shapes).toList();
        return game.board().legalMoves().stream()
                .filter(cell -> !offered.contains(shapes(cell)))
                .<SeatAction>map(SeatAction.Offer::new)
                .toList();
    }

    /** The four stones as they look from the offer, in all eight orientations. Two offers are alike if these are. */
    private Set<String> shapes(Cell offer) {
        return Stream.of(Symmetry.values())
                .map(symmetry -> game.history().moves().stream()
                        .map(move -> move.side() + " "
                                + symmetry.apply(
                                        new Cell(
                                                move.cell().x() - offer.x() + 30,
                                                move.cell().y() - offer.y() + 30),
                                        61,
                                        61))
                        .sorted()
                        .toList()
                        .toString())
                .collect(Collectors.toSet());
    }
}
