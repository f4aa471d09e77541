package io.github.caro4j.examples.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Cell;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Two people give random commands, under every opening rule and with clocks. */
class RandomUseTest extends SessionCase {
    @ParameterizedTest
    @EnumSource(OpeningRule.class)
    void whatIsShownAlwaysComesBackFromTheSavedFile(OpeningRule rule) {
        Random random = new Random(rule.name().hashCode());
        session.newGame(twoPeople(RuleSet.RENJU, rule, "60+1"));
        for (int step = 0; step < 300; step++) {
            command(random);
            assertThat(commentary.headline() + commentary.remark() + commentary.details())
                    .doesNotContain("{");
            GameRecord reread =
                    GameRecord.parse(model.record().format(Format.SGF)).get(0);
            GameNode node = reread.tree().at(model.node().path());
            assertThat(reread.replay(RuleSet.RENJU, node).withoutUndone()).isEqualTo(model.game());
            assertThat(node.timeLeft(Side.X)).isEqualTo(model.node().timeLeft(Side.X));
        }
    }

    /** A command is given only where its menu item is enabled. */
    private void command(Random random) {
        boolean inTree = model.opening().isEmpty();
        switch (random.nextInt(16)) {
            case 0, 1 -> ifEnabled(model.canUndo(), model::undo);
            case 2 -> model.goTo(random.nextInt(model.line().size() + 3));
            case 3 -> model.goToVariation(random.nextBoolean() ? 1 : -1);
            case 4 -> ifEnabled(inTree && !model.isOnMainLine(), model::promote);
            case 5 -> ifEnabled(inTree && model.index() > 6, model::delete);
            case 6 -> ifEnabled(model.isInPlay(), () -> session.end(Outcome.win(Side.O, Outcome.Reason.RESIGNATION)));
            case 7 -> waitFor(random.nextInt(45));
            case 8 ->
                ifEnabled(
                        inTree && model.game().canPass() && model.board().stoneCount() > 2,
                        () -> session.act(new SeatAction.Pass()));
            default -> {
                List<SeatAction> steps =
                        model.opening().map(SeatedGame::legalActions).orElse(List.of());
                if (steps.isEmpty()) {
                    session.click(new Cell(5 + random.nextInt(5), 5 + random.nextInt(5)));
                } else {
                    session.act(steps.get(random.nextInt(Math.min(4, steps.size()))));
                }
            }
        }
    }

    private static void ifEnabled(boolean enabled, Runnable command) {
        if (enabled) {
            command.run();
        }
    }
}
