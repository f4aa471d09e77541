package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Side;
import io.github.caro4j.engine.AsyncBot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Plays the computer's side of the document, if it has one. */
public final class Opponent {
    private static final Duration OF_THE_MASTER = Duration.ofSeconds(1);

    private final GameModel model;
    private final Clocks clocks;
    private final EventThread events;
    private final Executor worker = EventThread.newWorker();

    /** The engine lasts until the strength changes. */
    private final Map<Skill, AsyncBot> bots = new HashMap<>();

    private @Nullable CompletableFuture<SeatAction> answer;

    /** What the latest search is about. */
    private List<Object> task = List.of();

    /** A search that has failed is not tried again until the position changes. */
    private boolean failed;

    private boolean undoing;

    /** Make it before any view listens to the model, so that the views see it thinking. */
    Opponent(GameModel model, Clocks clocks, EventThread events) {
        this.model = model;
        this.clocks = clocks;
        this.events = events;
        model.onChange(change -> follow(change == GameModel.Change.PLAYED));
        follow(false);
    }

    public boolean isThinking() {
        return answer != null;
    }

    /** The colour whose holder must act. */
    public Side sideToAct() {
        return model.opening()
                .map(opening -> opening.seatOf(Side.X) == opening.seatToAct() ? Side.X : Side.O)
                .orElse(model.game().board().sideToMove());
    }

    public boolean isToAct() {
        return model.game().outcome().isEmpty()
                && model.document()
                        .computer()
                        .filter(computer -> computer.side() == sideToAct())
                        .isPresent();
    }

    /** From this position on. With null, two people play. */
    public void take(@Nullable Computer computer) {
        model.tag(Map.of(Computer.TAG, computer == null ? "" : computer.toString()));
        follow(true);
        model.announce(GameModel.Change.OTHER);
    }

    /** The computer's first move cannot be taken back: it would only play again. */
    public boolean canUndo() {
        boolean onlyItsOwn = model.document().computer().isPresent()
                && !isToAct()
                && model.game().outcome().isEmpty()
                && model.opening()
                        .map(Opponent::isOneTurnOld)
                        .orElse(model.game().ply() == 1);
        return model.canUndo() && !onlyItsOwn;
    }

    private static boolean isOneTurnOld(SeatedGame opening) {
        SeatedGame earlier = opening;
        while (earlier.canUndo() && earlier.undo().seatToAct() != opening.seatToAct()) {
            earlier = earlier.undo();
        }
        return !earlier.canUndo();
    }

    /** Goes back to the person's turn. */
    public void undo() {
        undoing = true;
        do {
            model.undo();
        } while (isToAct() && model.canUndo());
        undoing = false;
        follow(isToAct());
        model.announce(GameModel.Change.OTHER);
    }

    void stop() {
        if (answer != null) {
            answer.cancel(false);
            answer = null;
        }
    }

    /** Within a line that is only being looked through, it waits. */
    private void follow(boolean mustAnswer) {
        List<Object> now = List.of(
                model.game(),
                model.node().path(),
                model.opening(),
                model.document().computer());
        if (!now.equals(task)) {
            stop();
            failed = false;
        }
        task = now;
        if (isToAct()
                && !isThinking()
                && !undoing
                && !failed
                && (mustAnswer || model.index() == model.line().size() - 1)) {
            think(model.document().computer().orElseThrow().skill());
        }
    }

    @SuppressWarnings("ReferenceEquality") // Only the very request that is awaited may move.
    private void think(Skill skill) {
        bots.keySet().retainAll(Set.of(skill));
        AsyncBot bot =
                bots.computeIfAbsent(skill, any -> AsyncBot.of(skill.builder().build(), worker));
        SeatedGame game = model.opening()
                .orElseGet(() -> SeatedGame.start(OpeningRule.NONE, model.game().board()));
        CompletableFuture<SeatAction> asked = bot.act(game, limits(skill));
        answer = asked;
        var unused = asked.whenCompleteAsync(
                (action, failure) -> {
                    if (asked == answer) {
                        answer = null;
                        failed = failure != null;
                        if (failure == null) {
                            model.act(action);
                        } else {
                            model.announce(GameModel.Change.OTHER);
                            events.onFailure().accept(failure);
                        }
                    }
                },
                events.executor());
    }

    /** Every strength has a node limit of its own. */
    private Limits limits(Skill skill) {
        Limits unhurried = skill.equals(Skill.MASTER) ? Limits.ofTime(OF_THE_MASTER) : Limits.ofNodes(Long.MAX_VALUE);
        return clocks.limits()
                .filter(limits -> limits.time().orElseThrow().compareTo(OF_THE_MASTER.multipliedBy(2)) < 0)
                .orElse(unhurried);
    }
}
