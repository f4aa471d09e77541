package io.github.caro4j.gomocup.internal.brain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InfoTest {
    @Test
    void underAMatchClockAnEngineAimsAtItsShareAndAnotherBotIsHeldToIt() {
        Info ofEngine = new Info(new HostedBot(Engine.of(Level.EASY)), () -> 0);
        Info ofOther =
                new Info(new HostedBot((board, given) -> board.legalMoves().get(0)), () -> 0);
        for (Info info : List.of(ofEngine, ofOther)) {
            info.set("TIMEOUT_TURN", "30000");
            assertThat(info.limits()).isEqualTo(Limits.ofTime(Duration.ofMillis(28_480)));
            info.set("TIME_LEFT", "20000");
        }
        assertThat(ofOther.limits()).isEqualTo(Limits.ofTime(Duration.ofMillis(930)));
        assertThat(ofEngine.limits())
                .isEqualTo(Limits.ofTime(Duration.ofMillis(1_880)).withTargetTime(Duration.ofMillis(930)));
    }

    @Test
    void anEngineIsReplacedOnlyWhenItsSettingsChange() {
        HostedBot bot = new HostedBot(Engine.of(Level.EASY));
        Info info = new Info(bot, () -> 0);
        Bot first = bot.bot;
        info.set("THREAD_NUM", "1000");
        Bot second = bot.bot;
        info.set("THREAD_NUM", "1000");
        info.set("HASH_SIZE", "0");
        assertThat(bot.bot).isSameAs(second).isNotSameAs(first);
        info.set("THREAD_NUM", "-1");
        assertThat(info.limits().time()).isPresent();
    }

    @ParameterizedTest
    @CsvSource({"5000, 1000, 3780", "1000, 1400, 75", "1000, 60000, 930"})
    void theFirstMoveAllowsForTheStartOfTheJvm(String turn, long age, long millis) {
        Info info = new Info(new HostedBot(Engine.of(Level.EASY)), () -> age);
        info.set("TIMEOUT_TURN", turn);
        assertThat(info.limits().time()).contains(Duration.ofMillis(millis));
        info.spend(1);
        assertThat(info.limits().time().orElseThrow().toMillis()).isEqualTo(Long.parseLong(turn) * 95 / 100 - 20);
    }
}
