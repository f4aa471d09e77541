package io.github.caro4j.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.caro4j.Game;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatedGame;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HouseRuleRecordsTest {
    private static final RuleSet HOUSE = RuleSet.of("house", run -> run.length() >= 3);

    private static GameRecord one(String text) {
        return GameRecord.parse(text).get(0);
    }

    @ParameterizedTest
    @EnumSource
    void everyFormatKeepsTheDefinition(Format format) {
        RuleSet longText = RuleSet.of("odd", run -> run.length() % 2 == 1 && run.length() > 2);
        for (RuleSet rules : List.of(HOUSE, HOUSE.with(Restriction.noDoubleThree()), longText)) {
            Game game = Game.start(rules, 9).playAll("a1 a2 b1 b2 c1");
            GameRecord read = one(GameRecord.of(game).format(format));
            assertThat(read.replay()).isEqualTo(game);
            assertThat(read.rulesName()).contains(rules.name());
            assertThat(read.problems()).isEmpty();
            assertThat(one(one("9x9 a1").withRules(rules).format(format)).rules())
                    .contains(rules);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRestrictionOfYourOwnStillNeedsAResolver(Format format) {
        RuleSet rules = HOUSE.with(Restriction.of("no-corner", (position, side, x, y) -> x + y == 0));
        Game game = Game.start(rules, 9).playAll("e5");
        GameRecord read = one(GameRecord.of(game).format(format));
        assertThat(read.rules()).isEmpty();
        assertThat(read.rulesName()).contains("house+no-corner");
        assertThat(Game.parse(read.format(Format.TEXT), Map.of(rules.name(), rules)::get))
                .isEqualTo(game);
        SeatedGame seated = SeatedGame.start(OpeningRule.SWAP2, rules, 9);
        assertThat(one(seated.toString()).replaySeated(rules)).contains(seated);
    }

    @Test
    void thePsqFormOfAHouseRuleIsPinned() {
        String psq = GameRecord.of(Game.start(HOUSE, 9).playAll("e5")).format(Format.PSQ);
        assertThat(psq).contains("\n-1,rules=house:3up");
        assertThat(one(psq).rules()).contains(HOUSE);
    }

    @Test
    void anOlderRecordHasOnlyTheName() {
        GameRecord old = one("(;FF[4]GM[4]CA[UTF-8]XP[own-rules]SZ[9]XN[top]RU[house+pro];B[ee])");
        assertThat(old.rules()).isEmpty();
        Game game = Game.parse(old.format(Format.TEXT), Map.of("house", HOUSE)::get);
        assertThat(game).hasToString("house:3up+pro 9x9 e5");
        assertThat(old.withRules(game.board().rules())).isEqualTo(GameRecord.of(game));
    }

    @Test
    void aDefinitionStartsATextOrAList() {
        for (String text :
                List.of("House:3up 9x9 a1 b2", "house:3up 9x9 1. a1, b2", "house:3up 9x9 opening=none a1 b2")) {
            assertThat(one(text).replay()).hasToString("house:3up 9x9 a1 b2");
        }
    }

    @Test
    void aBadDefinitionIsExplained() {
        GameRecord record = one("(;SZ[9]RU[house:3sideways];B[aa])");
        assertThat(record.problems()).singleElement().asString().contains("are unknown: ", "3sideways");
        assertThatIllegalStateException().isThrownBy(record::replay).withMessageContaining("are unknown: ");
    }
}
