package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.engine.Solver;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The engine's advice about the shown position: a hint, a forced win, and the live analysis of the best moves. */
public final class Analyst {
    public static final int LINES = 4;
    private static final Limits LIVE = Limits.ofTime(Duration.ofMinutes(5));
    private static final Limits SOLVING = Limits.ofTime(Duration.ofSeconds(5));

    /** An engine runs one search at a time, so each background thread has its own. */
    private static final ThreadLocal<Engine> ENGINE = ThreadLocal.withInitial(() -> Engine.of(Level.MASTER));

    private final Session session;
    private final Background question;
    private final Background live;

    /** The game that all the advice is about. */
    private Game game;

    private @Nullable Explanation hint;
    private @Nullable Solution solution;
    private int steps;
    private boolean isLive;
    private List<Analysis> ranking = List.of();

    Analyst(Session session) {
        this.session = session;
        question = new Background(session);
        live = new Background(session);
        game = session.model.game();
    }

    void update() {
        if (!session.model.game().equals(game)) {
            game = session.model.game();
            forgetAnswers();
            restartAnalysis();
        }
    }

    void forgetAnswers() {
        question.cancel();
        hint = null;
        solution = null;
        steps = 0;
    }

    /** Tells whether the player can ask for a hint or a forced win now. */
    public boolean canAsk() {
        return session.showsDocument()
                && !game.isOver()
                && session.model.opening().isEmpty()
                && !isThinking();
    }

    /** Tells whether the search for a hint or a forced win is running. */
    public boolean isThinking() {
        return question.isBusy();
    }

    /** Returns the suggested move with its reason. */
    public Optional<Explanation> hint() {
        return Optional.ofNullable(hint);
    }

    public void askForHint() {
        ask(board -> Explanation.of(board, ENGINE.get().choose(board)), move -> hint = move);
    }

    public Optional<Solution> solution() {
        return Optional.ofNullable(solution);
    }

    /** Looks for a win by fours first, because that is the easiest kind for a person to follow. */
    public void findWin() {
        ask(Analyst::solve, found -> solution = found);
    }

    private static Solution solve(Board board) {
        Solution byFours = Solver.shortestByFours(board, Limits.ofTime(Duration.ofSeconds(1)));
        return byFours.status() == Solution.Status.WIN ? byFours : Solver.prove(board, SOLVING);
    }

    private <T> void ask(Function<Board, T> search, Consumer<T> onAnswer) {
        Board board = game.board();
        forgetAnswers();
        question.compute(() -> search.apply(board), onAnswer);
        session.changed();
    }

    /** Returns the moves of the forced win that is shown, or an empty list. */
    public List<Cell> win() {
        return solution().map(Solution::line).orElse(List.of());
    }

    /** Returns how many moves of the forced win the player has stepped through. */
    public int steps() {
        return steps;
    }

    /** Returns the game after the given number of moves of the forced win. */
    Game gameAfter(int moves) {
        Game after = game;
        for (Cell cell : win().subList(0, moves)) {
            after = after.play(cell);
        }
        return after;
    }

    /** Steps through the forced win. Returns false if no win is shown, or if the step leads to before its start. */
    boolean step(int direction) {
        if (win().isEmpty() || steps + direction < 0) {
            return false;
        }
        steps = Math.min(win().size(), steps + direction);
        session.changed();
        return true;
    }

    /** Adds the forced win to the tree as a variation. The board keeps showing the same position. */
    public void keepWin() {
        Game whole = gameAfter(win().size());
        int shown = steps;
        forgetAnswers();
        session.model.addVariation(whole, shown);
    }

    public boolean isLive() {
        return isLive;
    }

    public void toggleLive() {
        isLive = !isLive;
        restartAnalysis();
        session.changed();
    }

    /** Returns the best moves that the live analysis has found so far, the best one first. */
    public List<Analysis> ranking() {
        return ranking;
    }

    private void restartAnalysis() {
        Board board = game.board();
        live.cancel();
        ranking = List.of();
        if (isLive && !board.isOver()) {
            live.start(answers ->
                    ENGINE.get().rank(board, LINES, LIVE, found -> answers.execute(() -> ranking = found)));
        }
    }
}
