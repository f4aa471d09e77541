package io.github.caro4j.engine.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Game;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.LinearOrdering;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.Tactics;
import org.junit.jupiter.api.Test;

class FourSearchTest {
    /** O's four on i7 forces X to play h7. Then h8 is a double three for X, so X cannot block O's four on i9. */
    @Test
    void aFourWhoseBlockIsAFoulNeedsNoDetour() {
        assertThat(pliesToWin("renju")).isEqualTo(5);
        assertThat(pliesToWin("standard")).isZero();
    }

    private static int pliesToWin(String rules) {
        PatternBoard board =
                new PatternBoard(Game.parse(rules + " 15x15 x=f8,g8,h6,m13,m7,i3 o=j10,k11,l12,j7,k7,l7,i4,i5 first=o")
                        .board());
        LinearOrdering ordering = new LinearOrdering(board, LinearWeights.FITTED);
        return new FourSearch(new Tactics(board), ordering, new Budget(Long.MAX_VALUE, 1_000), null)
                .searchWithoutDetours(20);
    }
}
