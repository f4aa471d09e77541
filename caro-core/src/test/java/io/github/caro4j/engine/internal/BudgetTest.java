package io.github.caro4j.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BudgetTest {
    private final Budget budget = new Budget(Long.MAX_VALUE, 10);

    private long spendAll() {
        while (!budget.isSpent()) {
            budget.allowsNode();
        }
        return budget.nodes();
    }

    @Test
    void aPauseHoldsNodesBackAndAddsNone() {
        budget.pauseAfter(4);
        assertThat(spendAll()).isEqualTo(4);
        assertThat(budget.resume()).isTrue();
        budget.pauseAfter(100);
        assertThat(spendAll()).isEqualTo(10);
        assertThat(budget.resume()).isFalse();
    }

    @Test
    void aSearchThatHasGivenUpDoesNotResume() {
        budget.pauseAfter(4);
        budget.giveUp();
        assertThat(budget.resume()).isFalse();
    }
}
