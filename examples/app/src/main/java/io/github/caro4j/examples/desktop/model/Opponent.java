package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plays the computer's side, if the document gives it one. */
public final class Opponent {
    private static final Duration MASTERS_TIME = Duration.ofSeconds(1);

    private final Session session;
    private final Background background;

    /**
     * Holds the engine of the present strength, so that it keeps its hash table. Only the background thread uses it.
     */
    private final Map<Skill, Engine> engines = new HashMap<>();

    /**
     * Everything that the latest search depends on. A search starts only when this changes, so a failed one does not
     * repeat.
     */
    private List<Object> searched = List.of();

    Opponent(Session session) {
        this.session = session;
        background = new Background(session);
    }

    public boolean isThinking() {
        return background.isBusy();
    }

    void update() {
        GameModel model = session.model;
        boolean mustAct = model.isComputersTurn() && model.isInPlay() && session.showsDocument();
        List<Object> now = List.of(mustAct, model.game(), model.node().path(), model.opening(), model.computer());
        if (!now.equals(searched)) {
            searched = now;
            background.cancel();
            if (mustAct) {
                think(model, model.computer().orElseThrow().skill());
            }
        }
    }

    private void think(GameModel model, Skill skill) {
        SeatedGame game = model.turn();
        // Every strength below the master has a node limit of its own. The clock matters only when it is running low.
        Limits limits = session.clocks
                .limits()
                .filter(clock -> clock.time().orElseThrow().compareTo(MASTERS_TIME.multipliedBy(2)) < 0)
                .orElse(skill.equals(Skill.MASTER) ? Limits.ofTime(MASTERS_TIME) : Limits.ofNodes(Long.MAX_VALUE));
        background.compute(() -> engineOf(skill).act(game, limits), session::act);
    }

    private Engine engineOf(Skill skill) {
        engines.keySet().retainAll(Set.of(skill));
        return engines.computeIfAbsent(skill, any -> skill.builder().build());
    }
}
