package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.engine.Solver;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the engine has to say about the position: a hint, a forced win and the best moves. */
public final class Analyst {

    private static final int LINES = 4;
    private static final Limits LIVE = Limits.ofTime(Duration.ofMinutes(5));
    private static final Limits SOLVING = Limits.ofTime(Duration.ofSeconds(5));

    private final GameModel model;
    private final Background asked;
    private final Background live;

    /** An engine for each background thread, made when first needed. */
    private static final ThreadLocal<Engine> ENGINE = ThreadLocal.withInitial(() -> Engine.of(Level.MASTER));

    /** What the hint, the solution and the ranking are about. */
    private Game about;

    private @Nullable Cell hint;
    private @Nullable Solution solution;
    private boolean isLive;
    private List<Analysis> ranking = List.of();

    /** How many stones of the forced win have been stepped through. */
    private int steps;

    /** Make it before any view listens to the model, so that the views see nothing stale. */
    Analyst(GameModel model, EventThread events) {
        this.model = model;
        asked = new Background(model, events);
        live = new Background(model, events);
        about = model.game();
        model.onChange(change -> follow());
    }

    private void follow() {
        if (!model.game().equals(about)) {
            about = model.game();
            forget();
            rank();
        }
    }

    private void forget() {
        asked.cancel();
        hint = null;
        solution = null;
        steps = 0;
    }

    private void announce() {
        model.announce(GameModel.Change.OTHER);
    }

    public boolean canAsk() {
        return about.outcome().isEmpty() && model.opening().isEmpty() && !isAsked();
    }

    public boolean isAsked() {
        return asked.isBusy();
    }

    public Optional<Cell> hint() {
        return Optional.ofNullable(hint);
    }

    public void askForHint() {
        Board board = about.board();
        forget();
        asked.start(answers -> {
            Cell move = ENGINE.get().choose(board);
            answers.execute(() -> hint = move);
        });
        announce();
    }

    public Optional<Solution> solution() {
        return Optional.ofNullable(solution);
    }

    public void findWin() {
        Board board = about.board();
        forget();
        asked.start(answers -> {
            Solution byFours = Solver.shortestByFours(board, Limits.ofTime(Duration.ofSeconds(1)));
            Solution found = byFours.status() == Solution.Status.WIN ? byFours : Solver.prove(board, SOLVING);
            answers.execute(() -> solution = found);
        });
        announce();
    }

    /** The stones of the forced win that is shown, if any. */
    public List<Cell> win() {
        return solution().map(Solution::line).orElse(List.of());
    }

    public int steps() {
        return steps;
    }

    /** The game with so many stones of the forced win. */
    Game along(int stones) {
        Game game = about;
        for (Cell cell : win().subList(0, stones)) {
            game = game.play(cell);
        }
        return game;
    }

    /** Tells whether the step was one within the forced win. */
    boolean step(int way) {
        if (win().isEmpty() || steps + way < 0) {
            return false;
        }
        steps = Math.min(win().size(), steps + way);
        announce();
        return true;
    }

    /** Makes the forced win a variation, and stays at its stone that is shown. */
    public void keepWin() {
        List<Cell> line = win();
        int shown = steps;
        forget();
        model.addLine(line, shown);
    }

    public boolean isLive() {
        return isLive;
    }

    public void setLive(boolean on) {
        isLive = on;
        rank();
        announce();
    }

    /** The best first. */
    public List<Analysis> ranking() {
        return ranking;
    }

    private void rank() {
        Board board = about.board();
        live.cancel();
        ranking = List.of();
        if (isLive && !board.isOver()) {
            live.start(answers ->
                    ENGINE.get().rank(board, LINES, LIVE, found -> answers.execute(() -> ranking = found)));
        }
    }

    void stop() {
        asked.cancel();
        live.cancel();
    }
}
