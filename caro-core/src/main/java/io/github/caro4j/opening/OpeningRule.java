package io.github.caro4j.opening;

import static io.github.caro4j.opening.Step.ANOTHER_STONE;
import static io.github.caro4j.opening.Step.AS_DECLARED;
import static io.github.caro4j.opening.Step.MAY_SWAP;
import static io.github.caro4j.opening.Step.PICK;
import static io.github.caro4j.opening.Step.STONE;
import static io.github.caro4j.opening.Step.declareUpTo;
import static io.github.caro4j.opening.Step.offer;

import io.github.caro4j.internal.text.Text;
import java.util.List;

/**
 * How a game starts, and how the players come by their colours. Stones always alternate from X, and a swap exchanges
 * the players' colours and moves no stone. Later releases may add constants.
 *
 * <p>In the four Renju rules, stone 1 goes on (width / 2, height / 2), and stones 2 and 3 within the 3x3 and 5x5
 * squares around it. To <i>offer</i> fifth moves, X names that many legal cells, no two of which the symmetry of the
 * four stones makes alike. O picks the one that becomes stone 5, and then places stone 6.
 *
 * @since 1.1
 */
@SuppressWarnings("ImmutableEnumChecker") // The table is an unmodifiable list of records.
public enum OpeningRule {
    /** The first seat plays X throughout. */
    NONE(),
    /** The first seat places three stones, and the second takes a colour. */
    SWAP(STONE, ANOTHER_STONE, ANOTHER_STONE, MAY_SWAP),
    /** The first seat places one stone, and the second takes a colour. */
    SWAP_FIRST(STONE, MAY_SWAP),
    /** As {@link #SWAP}, but the second seat may instead place two more stones and leave the choice to the first. */
    SWAP2(STONE, ANOTHER_STONE, ANOTHER_STONE, MAY_SWAP.or(STONE, ANOTHER_STONE, MAY_SWAP)),
    /**
     * The first seat places three stones, the second takes a colour, O places stone 4, and X offers two fifth moves.
     */
    RIF(STONE.within(1), ANOTHER_STONE.within(3), ANOTHER_STONE.within(5), MAY_SWAP, STONE, offer(2), PICK),
    /** As {@link #RIF}, but with its three stones the first seat declares the number of offers, 1 to 20. */
    YAMAGUCHI(
            STONE.within(1),
            ANOTHER_STONE.within(3),
            ANOTHER_STONE.within(5),
            declareUpTo(20),
            MAY_SWAP,
            STONE,
            offer(AS_DECLARED),
            PICK),
    /**
     * As {@link #RIF}, but with stone 4 O declares the number of offers, 1 to 8, and the other player may swap again.
     */
    SOOSYRV_8(
            STONE.within(1),
            ANOTHER_STONE.within(3),
            ANOTHER_STONE.within(5),
            MAY_SWAP,
            STONE,
            declareUpTo(8),
            MAY_SWAP,
            offer(AS_DECLARED),
            PICK),
    /**
     * The colours place five stones in turn, within squares of side 1, 3, 5, 7 and 9, and after each the other player
     * may swap. After stone 4, X may instead keep its colour and offer ten fifth moves, with no swap to follow.
     */
    TARAGUCHI_10(
            STONE.within(1),
            MAY_SWAP,
            STONE.within(3),
            MAY_SWAP,
            STONE.within(5),
            MAY_SWAP,
            STONE.within(7),
            MAY_SWAP.or(offer(10), PICK),
            STONE.within(9),
            MAY_SWAP);

    final List<Step> steps;

    /** The name in stored texts. */
    final String token;

    /** The side of the largest square that a stone is tied to, or 0. */
    final int square;

    OpeningRule(Step... steps) {
        this.steps = List.of(steps);
        token = Text.lower(name()).replace('_', '-');
        square = this.steps.stream()
                .filter(Step::isTiedToCentre)
                .mapToInt(Step::square)
                .max()
                .orElse(0);
    }
}
