package io.github.caro4j.opening;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Outcome;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class SeatedGameProperties {
    /** Kinds are equally likely, and stones keep near the centre, so that every branch and many symmetries arise. */
    private static SeatAction anyOf(List<SeatAction> actions, Random random) {
        List<SeatAction> kind = Samples.pick(
                random,
                List.copyOf(actions.stream()
                        .collect(Collectors.groupingBy(Object::getClass, LinkedHashMap::new, Collectors.toList()))
                        .values()));
        List<SeatAction> near = kind.stream()
                .filter(action -> action.toString().matches("(offer=)?[g-i][7-9]"))
                .toList();
        return Samples.pick(random, near.isEmpty() || random.nextInt(4) == 0 ? kind : near);
    }

    @Property(tries = 250, seed = "1")
    void theTablesAgreeWithTheRulesAsWorded(@ForAll Random random) {
        OpeningRule rule = Samples.pick(random, List.of(OpeningRule.values()));
        RuleSet rules = Samples.pick(random, List.of(RuleSet.RENJU, RuleSet.CARO, RuleSet.OMOK));
        SeatedGame game = SeatedGame.start(rule, rules, 15);
        while (game.game().ply() < 9) {
            PlainOpening plain = new PlainOpening(rule, rules, 15, game.actions());
            List<SeatAction> legal = game.legalActions();
            assertThat(List.of(game.seatToAct(), game.seatOf(Side.X), game.isOpening(), game.offers(), legal))
                    .as("%s", game)
                    .isEqualTo(List.of(plain.toAct, plain.seatOfX, plain.opening, plain.offers, plain.legal));
            Coverage.atLeast(
                    20,
                    "symmetric offers",
                    legal.size() + game.offers().size() < 221
                            && legal.stream().anyMatch(SeatAction.Offer.class::isInstance));
            if (legal.isEmpty()) {
                return;
            }
            game = game.apply(anyOf(legal, random));
        }
    }

    @Property(tries = 300, seed = "2")
    void aRandomWalkMeetsNoDeadEndAndRoundTripsAtEveryStep(@ForAll Random random) {
        Restriction sparse = Restriction.of(
                "sparse",
                (position, side, x, y) -> position.stoneCount() > 1 && (x + 2 * y + position.stoneCount()) % 3 > 0);
        RuleSet base = Samples.pick(random, Samples.allRules());
        RuleSet rules =
                Samples.pick(random, List.of(base, base, base.with(sparse), base.with(Restriction.secondStoneAway(2))));
        OpeningRule rule = Samples.pick(random, List.of(OpeningRule.values()));
        int size = rule == OpeningRule.TARAGUCHI_10 ? 9 : 5 + random.nextInt(3);
        SeatedGame game = SeatedGame.start(rule, rules, size);
        while (game.game().outcome().isEmpty() && game.game().ply() < 9) {
            List<SeatAction> legal = game.legalActions();
            assertThat(legal).as("%s", game).isNotEmpty().doesNotHaveDuplicates();
            Coverage.atLeast(
                    5,
                    "a declaration that is cut short",
                    legal.get(0) instanceof SeatAction.Declare && legal.size() != 8 && legal.size() != 20);
            assertOnlyTheLegalAreAccepted(game, legal, random);
            assertRoundTrips(game, game.end(Outcome.win(Side.O, Outcome.Reason.TIME)));
            SeatedGame next = game.apply(anyOf(legal, random));
            assertRoundTrips(game, next);
            game = next;
        }
        Coverage.atLeast(3, "an end inside the opening", game.game().ply() < 6);
        assertThat(game.legalActions().isEmpty())
                .isEqualTo(game.game().outcome().isPresent());
    }

    private static void assertOnlyTheLegalAreAccepted(SeatedGame game, List<SeatAction> legal, Random random) {
        Cell cell = new Cell(random.nextInt(8), random.nextInt(8));
        for (SeatAction action : List.of(
                new SeatAction.Place(cell),
                new SeatAction.Offer(cell),
                new SeatAction.Take(Side.X),
                new SeatAction.Declare(random.nextInt(22)),
                new SeatAction.Pass())) {
            Throwable failure = catchThrowable(() -> game.apply(action));
            assertThat(failure == null).as("%s %s", game, action).isEqualTo(legal.contains(action));
            if (failure instanceof IllegalMoveException) {
                assertThat(game.game().refusal(cell)).isPresent();
            } else if (failure != null) {
                assertThat(failure)
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageContaining(game.seatToAct() + " must ");
            }
            assertThat(SeatAction.parse(action.toString())).isEqualTo(action);
        }
    }

    private static void assertRoundTrips(SeatedGame before, SeatedGame after) {
        assertThat(after.canUndo()).isTrue();
        assertThat(after.undo()).isEqualTo(before).isNotEqualTo(after).hasToString(before.toString());
        assertThat(after.undo().seatToAct()).isEqualTo(before.seatToAct());
        assertThat(after.toString()).matches("[a-z0-9=:+ -]+");
        assertThat(SeatedGame.parse(
                        " " + after.toString().toUpperCase(Locale.ROOT),
                        name -> after.game().board().rules()))
                .isEqualTo(after)
                .hasSameHashCodeAs(after);
    }

    @Property(tries = 1000, seed = "3")
    void damagedTextIsRefusedOrReadsBack(@ForAll Random random) {
        String text = Samples.damage(
                "renju 15x15 opening=soosyrv-8 h8 h7 h6 take=o h9 declare=2 take=x offer=g9 offer=a1 g9 b2 pass end=x:time",
                "axo019=: -\n",
                random);
        Throwable failure = catchThrowable(() -> SeatedGame.parse(text));
        if (Coverage.atLeast(20, "readable", failure == null)) {
            assertThat(SeatedGame.parse(SeatedGame.parse(text).toString())).isEqualTo(SeatedGame.parse(text));
        } else {
            assertThat(failure).isInstanceOf(IllegalArgumentException.class);
        }
    }
}
