package io.github.caro4j.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets a rule's table keep what the engine derives from it. That then lives exactly as long as the rule does, with no
 * global cache that could leak.
 */
public abstract class Memo {
    /** What can be kept. */
    public interface Derived {}

    private volatile @Nullable Derived derived;

    public final Derived derive(Supplier<? extends Derived> builder) {
        Derived known = derived;
        return known != null ? known : deriveOnce(builder);
    }

    private synchronized Derived deriveOnce(Supplier<? extends Derived> builder) {
        Derived known = derived;
        if (known == null) {
            known = builder.get();
            derived = known;
        }
        return known;
    }
}
