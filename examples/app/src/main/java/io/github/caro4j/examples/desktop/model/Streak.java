package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.examples.skill.Skill;
import java.util.Optional;

/** Counts the person's wins or losses in a row against one strength, in order to suggest a better fitting strength. */
public final class Streak {
    private static final String KEY = "streak";
    private static final int LONG_ENOUGH = 3;

    private final Session session;

    /**
     * A game counts only if it was started in this window, and only once even if its end is undone. An aborted game
     * does not count.
     */
    private boolean counting;

    Streak(Session session) {
        this.session = session;
    }

    void countNextResult(boolean counts) {
        counting = counts;
    }

    void update() {
        Computer computer = session.model.computer().orElse(null);
        Outcome outcome = session.model.game().outcome().orElse(null);
        if (counting && computer != null && outcome != null && outcome.reason() != Outcome.Reason.ABORTED) {
            counting = false;
            Side winner = outcome.winner().orElse(null);
            int result = winner == null ? 0 : winner == computer.side() ? -1 : 1;
            int before = against(computer.skill());
            int length = Integer.signum(before) == result ? before + result : result;
            session.settings.set(KEY, computer.skill().step() + " " + length);
        }
    }

    /**
     * Returns the length of the streak, which is negative for losses. The setting holds the strength and the length.
     */
    private int against(Skill skill) {
        String prefix = skill.step() + " ";
        return session.settings
                .get(KEY, text -> text.startsWith(prefix) ? Integer.parseInt(text.substring(prefix.length())) : 0)
                .orElse(0);
    }

    /** Returns the next strength up after a winning streak, and the next one down after a losing streak. */
    public Optional<Skill> suggestion() {
        int length = session.model.computer().isPresent() ? against(session.skill()) : 0;
        int step = session.skill().step() + Integer.signum(length);
        boolean suggests = Math.abs(length) >= LONG_ENOUGH && step >= 1 && step <= Skill.MASTER.step();
        return suggests ? Optional.of(new Skill(step)) : Optional.empty();
    }
}
