package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test runs on its own thread, so that the timeout fails it even if a search ignores the interrupt. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ThreadsTest {
    private static final Board OPENING = Game.parse("caro 15x15 h8 i9 f9").board();
    private static final Limits FOR_EVER = Limits.ofTime(Duration.ofDays(1));

    private final Engine engine = Engine.builder().threads(3).memory(1 << 20).build();

    private static long helpers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("caro4j search"))
                .count();
    }

    @AfterEach
    void noThreadOutlivesACall() {
        assertThat(helpers()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 100, 20_000})
    void theyShareANodeLimitAndReportOnTheCallersThread(int nodes) {
        Set<Thread> reporters = new HashSet<>();
        Analysis analysis =
                engine.analyse(OPENING, Limits.ofNodes(nodes), step -> reporters.add(Thread.currentThread()));
        assertThat(analysis.nodes()).isEqualTo(nodes);
        assertThat(reporters).containsExactly(Thread.currentThread());
        Positions.playOut(OPENING, analysis.line());
    }

    @Test
    void anInterruptEndsThemAll() {
        engine.toBuilder().build().analyse(OPENING, FOR_EVER, step -> {
            if (!Thread.currentThread().isInterrupted()) {
                assertThat(helpers()).isEqualTo(2);
                Thread.currentThread().interrupt();
            }
        });
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aDeadlineATargetOrAListenersExceptionEndsThemAll() {
        assertThat(engine.choose(OPENING, Limits.ofTime(Duration.ofMillis(20)))).matches(OPENING::isLegal);
        assertThat(engine.analyse(OPENING, FOR_EVER.withTargetTime(Duration.ofMillis(20)))
                        .depth())
                .isPositive();
        assertThatIllegalStateException()
                .isThrownBy(() -> engine.analyse(OPENING, FOR_EVER, step -> {
                    throw new IllegalStateException("enough");
                }))
                .withMessage("enough");
    }

    @Test
    void whatARestrictionThrowsOnAnotherThreadReachesTheCaller() {
        Thread caller = Thread.currentThread();
        CompletableFuture<Boolean> thrown = new CompletableFuture<>();
        RuleSet rules = RuleSet.CARO.with(Restriction.of("fussy", (position, side, x, y) -> {
            if (!Thread.currentThread().equals(caller)) {
                thrown.complete(true);
                throw new IllegalStateException("wrong thread");
            }
            return false;
        }));
        Board board = Game.start(rules, 9).playAll("e5").board();
        assertThatIllegalStateException()
                .isThrownBy(() -> engine.analyse(board, Limits.ofDepth(2), step -> {
                    assertThat(thrown).succeedsWithin(Duration.ofSeconds(30));
                }))
                .withMessage("wrong thread");
    }

    @Test
    void anImpossibleCountIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Engine.builder().threads(0))
                .withMessageContaining("not 0");
    }
}
