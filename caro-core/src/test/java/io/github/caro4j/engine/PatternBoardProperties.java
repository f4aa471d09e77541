package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.Game;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Features;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearOrdering;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Patterns;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class PatternBoardProperties {
    @Property(tries = 300, seed = "1")
    void theIncrementalStateEqualsAFreshOne(@ForAll Random random) {
        Board start = Samples.start(
                Samples.pick(random, Positions.RULES),
                3 + random.nextInt(random.nextBoolean() ? 8 : 70),
                3 + random.nextInt(12),
                random);
        MutableBoard real = start.toMutable();
        PatternBoard state = new PatternBoard(start);
        Evaluator evaluator = evaluatorOf(state);
        for (int step = 0; step < 80 && !real.isOver(); step++) {
            Cell cell = Samples.pick(random, real.legalMoves());
            if (state.ply() > 0 && random.nextInt(4) == 0) {
                real.undo();
                state.undo();
            } else if (random.nextInt(10) == 0) {
                real.pass();
                state.pass();
            } else if (!real.wouldWin(real.sideToMove(), cell)) {
                real.play(cell.x(), cell.y());
                state.play(state.indexOf(cell));
            }
            if (Coverage.atLeast(1000, "a comparison", step % 10 == 9)) {
                PatternBoard fresh = new PatternBoard(real);
                assertThat(contents(state)).isEqualTo(contents(fresh));
                assertThat(evaluator.value()).isEqualTo(evaluatorOf(fresh).value());
                assertThat(cells(state)
                                .filter(at -> state.legality.isLegal(state.side(), at))
                                .mapToObj(state::cellAt))
                        .containsExactlyElementsOf(real.legalMoves());
            }
        }
    }

    private static Evaluator evaluatorOf(PatternBoard state) {
        return new LinearEvaluator(state, LinearWeights.FITTED);
    }

    private static IntStream cells(PatternBoard state) {
        return IntStream.iterate(state.nextEmpty(0), cell -> cell >= 0, cell -> state.nextEmpty(cell + 1));
    }

    private static List<Object> contents(PatternBoard state) {
        List<Object> contents = new ArrayList<>(List.of(state.key(), state.side(), state.empties()));
        for (int side : new int[] {0, 1}) {
            contents.add(
                    cells(state).map(cell -> state.shapes(side, cell)).boxed().toList());
            contents.add(IntStream.range(Kind.DOUBLE_THREE, Kind.COUNT)
                    .map(kind -> state.count(side, kind))
                    .boxed()
                    .toList());
            contents.add(IntStream.iterate(
                            state.nextFour(side, 0), cell -> cell >= 0, cell -> state.nextFour(side, cell + 1))
                    .boxed()
                    .toList());
        }
        Tactics tactics = new Tactics(state);
        new MovePicker(tactics, new LinearOrdering(state, LinearWeights.FITTED)).listCandidates();
        contents.add(IntStream.range(0, tactics.moves.size())
                .map(tactics.moves::cell)
                .boxed()
                .toList());
        return contents;
    }

    @Property(tries = 100, seed = "2")
    void theTablesAddUpTheWeightsThatTheTunerFits(@ForAll Random random) {
        RuleSet rules = RuleSet.named(Samples.pick(random, List.of("caro", "open-four:4-open-open:5up", "four:4up")));
        Game game = Samples.play(Game.start(rules, 11), 2 + random.nextInt(30), random);
        PatternBoard state = new PatternBoard((game.isOver() ? game.undo() : game).board());
        LinearWeights weights = LinearWeights.FITTED.suitedTo(state.patterns);
        int[] counts = Features.ofPosition(state);
        assertThat(evaluatorOf(state).value())
                .isEqualTo(IntStream.range(0, counts.length)
                                .map(i -> counts[i] * weights.weight(i))
                                .sum()
                        / Features.VALUE_PRECISION);
        Tactics tactics = new Tactics(state);
        MovePicker picker = new MovePicker(tactics, new LinearOrdering(state, LinearWeights.FITTED));
        picker.listCandidates();
        picker.score(0);
        for (int i = 0; i < tactics.moves.size(); i++) {
            assertThat(tactics.moves.score(i))
                    .isEqualTo(Arrays.stream(Features.ofMove(state, tactics.moves.cell(i)))
                            .map(weights::weight)
                            .sum());
        }
    }

    @Property(tries = 7, seed = "3")
    void aRulesPatternsAreBuiltOnce(@ForAll Random random) {
        RuleSet rules = Samples.pick(random, RuleSet.presets());
        assertThat(Patterns.of(rules.with(Restriction.pro()))).isSameAs(Patterns.of(rules));
    }
}
