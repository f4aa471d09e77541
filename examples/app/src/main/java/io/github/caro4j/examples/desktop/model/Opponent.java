package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Plays the computer's side of the document, if it has one. */
public final class Opponent {
    private static final Limits FOR_AN_ACTION = Limits.ofTime(Duration.ofSeconds(1));

    private final GameModel model;
    private final Thinker thinker;

    /** What the search in progress is about. */
    private List<Object> task = List.of();

    private boolean undoing;

    /** Make it before any view listens to the model, so that the views see it thinking. */
    Opponent(GameModel model, Executor eventThread) {
        this.model = model;
        thinker = new Thinker(eventThread);
        model.onChange(change -> follow(change == GameModel.Change.PLAYED));
        follow(false);
    }

    public boolean isThinking() {
        return thinker.isThinking();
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
        thinker.cancel();
    }

    /** Within a line that is only being looked through, it waits. */
    private void follow(boolean mustAnswer) {
        List<Object> now = List.of(
                model.game(),
                model.node().path(),
                model.opening(),
                model.document().computer());
        if (!now.equals(task)) {
            thinker.cancel();
        }
        task = now;
        if (isToAct()
                && !isThinking()
                && !undoing
                && (mustAnswer || model.index() == model.line().size() - 1)) {
            think(model.document().computer().orElseThrow().level(), model.game(), model.opening());
        }
    }

    private void think(Level level, Game game, Optional<SeatedGame> opening) {
        Board board = game.board();
        thinker.start(
                answers -> {
                    Engine engine = Engine.of(level);
                    if (opening.isPresent()) {
                        SeatAction action = engine.act(opening.get(), FOR_AN_ACTION);
                        answers.execute(() -> model.act(action));
                    } else {
                        Cell move = engine.choose(board);
                        answers.execute(() -> model.play(move));
                    }
                },
                () -> {});
    }
}
