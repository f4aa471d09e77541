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
 * The rule that decides how a game starts and which player gets which colour. The stones always alternate X, O, X and
 * so on, whoever places them. A swap exchanges the players' colours and moves no stone. Later releases may add
 * constants.
 *
 * <p>{@link #RIF}, {@link #YAMAGUCHI}, {@link #SOOSYRV_8} and {@link #TARAGUCHI_10} come from Renju. Under these rules,
 * stone 1 goes on the centre, which is (width / 2, height / 2). Stone 2 must be within the 3x3 square around the
 * centre, and stone 3 within the 5x5 square.
 *
 * <p>These four rules also let X <i>offer</i> fifth moves. X names several legal cells, and no two of them may be
 * symmetric with respect to the four stones on the board. O picks the cell that becomes stone 5, and then places stone
 * 6.
 *
 * @since 1.1
 */
@SuppressWarnings("ImmutableEnumChecker") // The steps are an unmodifiable list of records.
public enum OpeningRule {
    /** The first seat plays X throughout. */
    NONE(),
    /** The first seat places three stones, and the second takes a colour. */
    SWAP(STONE, ANOTHER_STONE, ANOTHER_STONE, MAY_SWAP),
    /** The first seat places one stone, and the second takes a colour. */
    SWAP_FIRST(STONE, MAY_SWAP),
    /**
     * Like {@link #SWAP}, but the second seat may place two more stones instead of taking a colour. The first seat then
     * takes a colour.
     */
    SWAP2(STONE, ANOTHER_STONE, ANOTHER_STONE, MAY_SWAP.or(STONE, ANOTHER_STONE, MAY_SWAP)),
    /**
     * The first seat places three stones, the second takes a colour, O places stone 4, and X offers two fifth moves.
     */
    RIF(STONE.within(1), ANOTHER_STONE.within(3), ANOTHER_STONE.within(5), MAY_SWAP, STONE, offer(2), PICK),
    /** Like {@link #RIF}, but after its three stones the first seat declares the number of offers, from 1 to 20. */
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
     * Like {@link #RIF}, but after stone 4 O declares the number of offers, from 1 to 8. The other player may then swap
     * colours again.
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
     * The players place five stones in turn, within central squares of 1, 3, 5, 7 and 9 cells a side. After each stone,
     * the other player may swap colours. After stone 4, X may instead keep its colour and offer ten fifth moves, and
     * then there is no further swap.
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

    /** The name of this rule in stored texts, such as {@code swap-first}. */
    final String token;

    /** The width of the largest central square in which a stone must be placed, or 0 if the rule has no such square. */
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
