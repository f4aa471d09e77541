package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** The canonical hash and the canonical move, against their definitions. */
@StatisticsReport(onFailureOnly = true)
class CanonicalProperties {
    private static final List<Integer> SIDES = List.of(3, 4, 15, 32, 33, 70, 128);

    /** The formula of the Javadoc. SplittableRandom is the JDK's SplitMix64. */
    private static long plainHash(Board board) {
        int shorter = Math.min(board.width(), board.height());
        long least = Arrays.stream(Symmetry.values())
                .map(board::transform)
                .filter(image -> image.width() == shorter)
                .mapToLong(Board::hash)
                .min()
                .orElseThrow();
        long n = least ^ (Math.max(board.width(), board.height()) << 8 | shorter);
        return new SplittableRandom((n - 1) * 0x9E3779B97F4A7C15L).nextLong();
    }

    @Property(tries = 100, seed = "1")
    void bothBoardsFollowTheFormulaThroughMovesPassesAndUndos(@ForAll Random random) {
        Board start = Samples.start(RuleSet.CARO, Samples.pick(random, SIDES), Samples.pick(random, SIDES), random);
        MutableBoard mutable = start.toMutable();
        int depth = 0;
        for (int step = 0; step < 40; step++) {
            if (depth > 0 && (mutable.isOver() || random.nextInt(3) == 0)) {
                mutable.undo();
                depth--;
            } else if (random.nextInt(8) == 0) {
                mutable.pass();
                depth++;
            } else {
                mutable.play(mutable.randomMove(random));
                depth++;
            }
            if (random.nextInt(5) == 0) {
                Board board = mutable.toBoard();
                Board image = board.transform(Samples.pick(random, List.of(Symmetry.values())));
                assertThat(List.of(mutable.canonicalHash(), board.canonicalHash(), image.canonicalHash()))
                        .containsOnly(plainHash(board));
            }
        }
    }

    /** The small boards have many symmetric positions, and many that differ only in their size. */
    @Property(tries = 20, seed = "2")
    void onlyImagesOfEachOtherShareAHash(@ForAll Random random) {
        Map<Long, Board> seen = new HashMap<>();
        for (int i = 0; i < 2000; i++) {
            Board start = Samples.start(RuleSet.CARO, 3 + random.nextInt(3), 3 + random.nextInt(3), random);
            Board board =
                    Samples.play(Game.from(start), random.nextInt(4), random).board();
            Board canonical = board.transform(board.canonicalSymmetry());
            assertThat(seen.computeIfAbsent(board.canonicalHash(), hash -> canonical))
                    .isEqualTo(canonical);
        }
    }

    @Property(tries = 400, seed = "3")
    void aMoveIsNamedByItsFirstCellOnTheCanonicalImage(@ForAll Random random) {
        int width = 3 + random.nextInt(3);
        int height = 3 + random.nextInt(3);
        Board board = Samples.play(Game.start(RuleSet.CARO, width, height), random.nextInt(4), random)
                .board();
        Board canonical = board.transform(board.canonicalSymmetry());
        Cell move = Samples.pick(random, board.legalMoves());
        List<Cell> names = Arrays.stream(Symmetry.values())
                .filter(symmetry -> board.transform(symmetry).equals(canonical))
                .map(symmetry -> symmetry.apply(move, width, height))
                .sorted(Comparator.comparingInt(cell -> cell.y() * canonical.width() + cell.x()))
                .toList();
        Coverage.atLeast(50, "a symmetric position with stones", names.size() > 1 && board.stoneCount() > 0);
        for (Symmetry symmetry : Symmetry.values()) {
            assertThat(board.transform(symmetry).canonical(symmetry.apply(move, width, height)))
                    .isEqualTo(names.get(0));
        }
    }
}
