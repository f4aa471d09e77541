package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Outcome;
import io.github.caro4j.examples.skill.Skill;
import java.util.Optional;

/** Counts the person's wins or losses in a row against one strength, to suggest another. */
public final class Streak {
    private static final String KEY = "streak";
    static final int LONG_ENOUGH = 3;

    private final GameModel model;
    private final Settings settings;

    /** A game counts once, and only if it was started here. */
    private boolean counting;

    Streak(GameModel model, Settings settings) {
        this.model = model;
        this.settings = settings;
        model.onChange(change -> follow());
    }

    void countNextResult(boolean counts) {
        counting = counts;
    }

    private void follow() {
        Optional<Computer> computer = model.document().computer();
        Optional<Outcome> outcome = model.game().outcome();
        if (counting && computer.isPresent() && outcome.isPresent()) {
            counting = false;
            Skill skill = computer.get().skill();
            int result = outcome.get()
                    .winner()
                    .map(side -> side == computer.get().side() ? -1 : 1)
                    .orElse(0);
            int before = against(skill);
            settings.set(KEY, skill.step() + " " + (Integer.signum(before) == result ? before + result : result));
        }
    }

    /** Negative for losses. */
    private int against(Skill skill) {
        return settings.get(KEY, text -> text.split(" ", 2))
                .filter(words -> words.length == 2
                        && words[0].equals(String.valueOf(skill.step()))
                        && words[1].matches("-?[0-9]{1,9}"))
                .map(words -> Integer.parseInt(words[1]))
                .orElse(0);
    }

    public Optional<Skill> suggestion() {
        return model.document()
                .computer()
                .map(Computer::skill)
                .filter(skill -> Math.abs(against(skill)) >= LONG_ENOUGH)
                .map(skill -> skill.step() + Integer.signum(against(skill)))
                .filter(step -> step >= 1 && step <= Skill.MASTER.step())
                .map(Skill::new);
    }
}
