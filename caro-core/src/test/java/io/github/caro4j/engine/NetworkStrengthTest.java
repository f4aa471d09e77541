package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.eval.Windows;
import io.github.caro4j.engine.internal.player.Player;
import io.github.caro4j.engine.internal.player.Strength;
import io.github.caro4j.engine.internal.search.SearchParams;
import io.github.caro4j.internal.text.Resources;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays the shipped network against the linear evaluation. The games are seeded and limited by nodes. */
class NetworkStrengthTest {
    private static final int PAIRS = 30;
    private static final int NODES = 100;
    private static final int MOST_STONES = 80;
    private static final double PASS_MARK = 0.5;

    static List<RuleSet> presets() {
        return RuleSet.presets();
    }

    @ParameterizedTest
    @MethodSource("presets")
    void theNetworkBeatsTheLinearEvaluationAndAScrambledNetworkDoesNot(RuleSet rules) {
        Evaluators scrambled = new Evaluators(LinearWeights.FITTED, NetworkStrengthTest::withShiftedEmbeddings);
        assertThat(score(rules, Evaluators.shipped(true))).isGreaterThan(PASS_MARK);
        assertThat(score(rules, scrambled)).isLessThan(PASS_MARK);
    }

    /** Gives each window the embedding of the next window, as an off-by-one error in the trainer would. */
    private static byte[] withShiftedEmbeddings() {
        byte[] file = Resources.bytes("network.bin");
        int first = Network.header().length;
        System.arraycopy(file, first + Network.CHANNELS, file, first, (Windows.COUNT - 1) * Network.CHANNELS);
        // The shapes alone would still play well, so their embeddings are shifted too.
        first += Windows.COUNT * Network.CHANNELS + 2 * Network.SHAPE_WEIGHTS;
        System.arraycopy(file, first + 2, file, first, 2 * Windows.SHAPES * Network.CHANNELS);
        return file;
    }

    private static double score(RuleSet rules, Evaluators tested) {
        return IntStream.range(0, 2 * PAIRS)
                .mapToDouble(
                        game -> play(opening(rules, new Random(game / 2)), tested, game % 2 == 0 ? Side.X : Side.O))
                .average()
                .orElseThrow();
    }

    private static Board opening(RuleSet rules, Random random) {
        Board board = Board.empty(rules, 15);
        while (board.stoneCount() < 4) {
            Cell cell = new Cell(3 + random.nextInt(9), 3 + random.nextInt(9));
            board = board.isLegal(cell) ? board.play(cell) : board;
        }
        return board;
    }

    private static double play(Board opening, Evaluators tested, Side side) {
        Player network = new Player(Strength.FULL, tested, SearchParams.fitted(), 1 << 14, 1, 1);
        Player linear = new Player(Strength.FULL, Evaluators.shipped(false), SearchParams.fitted(), 1 << 14, 1, 2);
        Board board = opening;
        while (!board.isOver() && board.stoneCount() < MOST_STONES) {
            Player mover = board.sideToMove() == side ? network : linear;
            board = board.play(mover.choose(board, new Budget(Long.MAX_VALUE, NODES), Integer.MAX_VALUE)
                    .line()
                    .get(0));
        }
        return board.winner().map(winner -> winner == side ? 1.0 : 0.0).orElse(0.5);
    }
}
