package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class AsyncBotTest {
    private static final Board BOARD = Game.parse("caro 15x15 h8 i9 h9").board();
    private static final Limits LONG = Limits.ofTime(Duration.ofHours(1));
    private static final Limits SHORT = Limits.ofNodes(20);

    private final ExecutorService pool = Executors.newCachedThreadPool();

    @AfterEach
    void stop() {
        pool.shutdownNow();
    }

    @Test
    void thousandsOfRequestsFromFourThreadsAreAnsweredOrCancelled() throws Exception {
        List<CompletableFuture<Cell>> asked = Collections.synchronizedList(new ArrayList<>());
        try (AsyncBot bot = AsyncBot.of(Engine.builder().memory(1 << 16).build(), pool)) {
            CompletableFuture.allOf(IntStream.range(0, 4)
                            .mapToObj(seed ->
                                    CompletableFuture.runAsync(() -> pester(bot, new Random(seed), asked), pool))
                            .toArray(CompletableFuture<?>[]::new))
                    .get();
            assertThat(bot.choose(BOARD, SHORT).get()).isIn(BOARD.legalMoves());
        }
        assertThat(asked)
                .hasSize(4_000)
                .allMatch(answer -> answer.isCancelled() || BOARD.legalMoves().contains(answer.join()));
    }

    private static void pester(AsyncBot bot, Random random, List<CompletableFuture<Cell>> asked) {
        for (int i = 0; i < 1_000; i++) {
            CompletableFuture<Cell> answer = bot.choose(BOARD, random.nextBoolean() ? LONG : SHORT);
            asked.add(answer);
            switch (random.nextInt(4)) {
                case 0 -> answer.cancel(false);
                case 1 -> bot.cancel();
                default -> LockSupport.parkNanos(random.nextInt(2_000_000));
            }
        }
    }

    @Test
    void cancellingTheFutureStopsTheSearch() throws InterruptedException {
        CountDownLatch entered = new CountDownLatch(1);
        CountDownLatch left = new CountDownLatch(1);
        Bot slow = (board, limits) -> {
            entered.countDown();
            Cell move = Engine.of(Level.MASTER).choose(board, limits);
            left.countDown();
            return move;
        };
        CompletableFuture<Cell> answer = AsyncBot.of(slow, pool).choose(BOARD, LONG);
        entered.await();
        assertThat(answer.cancel(false)).isTrue();
        assertThat(left.await(50, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void whatTheBotOrTheExecutorThrowsCompletesTheFuture() throws Exception {
        AsyncBot bot = AsyncBot.of(Engine.ofStrength(5), pool);
        Board over = Game.parse("caro 9x9 a1 a2 b1 b2 c1 c2 d1 d2 e1").board();
        assertThatThrownBy(bot.choose(over, SHORT)::get).hasCauseInstanceOf(IllegalArgumentException.class);
        assertThat(bot.act(SeatedGame.start(OpeningRule.SWAP2, RuleSet.CARO, 15), SHORT)
                        .get())
                .isInstanceOf(SeatAction.Place.class);
        pool.shutdown();
        assertThatThrownBy(bot.choose(BOARD, SHORT)::get).hasCauseInstanceOf(RejectedExecutionException.class);
    }

    /** Returns an executor whose only thread is busy until it is interrupted, so that any request is queued. */
    private static ExecutorService busy(ExecutorService executor) throws InterruptedException {
        CountDownLatch entered = new CountDownLatch(1);
        executor.execute(() -> {
            entered.countDown();
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
        });
        entered.await();
        return executor;
    }

    @Test
    void aQueuedRequestThatShutdownNowDropsIsCompleted() throws InterruptedException {
        for (ExecutorService executor : List.of(Executors.newSingleThreadExecutor(), new ForkJoinPool(1))) {
            AsyncBot bot = AsyncBot.of(Engine.ofStrength(5), busy(executor));
            CompletableFuture<Cell> dropped = bot.choose(BOARD, SHORT);
            executor.shutdownNow();
            assertThatThrownBy(dropped::get).hasCauseInstanceOf(RejectedExecutionException.class);
            assertThatThrownBy(bot.choose(BOARD, SHORT)::get).hasCauseInstanceOf(RejectedExecutionException.class);
        }
    }

    @Test
    void aRequestThatIsDiscardedSilentlyAfterAShutdownIsCompleted() {
        ThreadPoolExecutor executor = (ThreadPoolExecutor) Executors.newFixedThreadPool(1);
        executor.setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
        executor.shutdownNow();
        assertThatThrownBy(AsyncBot.of(Engine.ofStrength(5), executor).choose(BOARD, SHORT)::get)
                .hasCauseInstanceOf(RejectedExecutionException.class);
    }

    @Test
    void shutdownNowEndsASearchAndTheOneThatWaitsForIt() throws Exception {
        AsyncBot bot = AsyncBot.of(Engine.builder().memory(1 << 16).build(), pool);
        List<CompletableFuture<Cell>> asked = List.of(bot.choose(BOARD, LONG), bot.choose(BOARD, LONG));
        pool.shutdownNow();
        assertThat(pool.awaitTermination(50, TimeUnit.SECONDS)).isTrue();
        assertThat(asked.get(0)).isCancelled();
        assertThat(asked.get(1).handle((move, failure) -> true).get()).isTrue();
    }

    @Test
    void closingCancelsAQueuedRequest() throws InterruptedException {
        ExecutorService executor = busy(Executors.newSingleThreadExecutor());
        AsyncBot bot = AsyncBot.of(Engine.ofStrength(5), executor);
        CompletableFuture<Cell> queued = bot.choose(BOARD, SHORT);
        bot.close();
        assertThat(queued).isCancelled();
        executor.shutdownNow();
    }

    @Test
    void closingCancelsAndLeavesTheExecutorAlone() {
        AsyncBot bot = AsyncBot.of(Engine.of(Level.MASTER), pool);
        CompletableFuture<Cell> answer = bot.choose(BOARD, LONG);
        bot.close();
        assertThat(answer).isCancelled();
        assertThat(pool.isShutdown()).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> bot.choose(BOARD, SHORT));
    }
}
