package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.Board;
import io.github.caro4j.Mark;
import io.github.caro4j.Position;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.internal.text.Resources;

/** Makes one engine's evaluators. The network plays only where it has beaten the linear evaluation at equal time. */
public final class Evaluators {
    private static final Board WON_BY_THE_NETWORK = Board.empty(RuleSet.FREESTYLE, 15);

    /** Loaded with the engine, while no clock is running. */
    private final LinearWeights linear = LinearWeights.FITTED;

    private final boolean withNetwork;

    public Evaluators(boolean withNetwork) {
        this.withNetwork = withNetwork;
    }

    /** A class of its own, so that other games never load the network. */
    private static final class Trained {
        static final RuleNetwork NETWORK =
                new RuleNetwork(Network.read(Resources.bytes("network.bin")), Network.ruleOf(WON_BY_THE_NETWORK));
    }

    /** The state must be that of the position, and at its start. */
    public Evaluator of(Position position, PatternBoard state) {
        boolean won = withNetwork
                && position.cells(Mark.WALL).isEmpty()
                && Board.empty(position.rules(), position.width(), position.height())
                        .equals(WON_BY_THE_NETWORK);
        return won ? new NetworkEvaluator(state, linear, Trained.NETWORK) : new LinearEvaluator(state, linear);
    }
}
