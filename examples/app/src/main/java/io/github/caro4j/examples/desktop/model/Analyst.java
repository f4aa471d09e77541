package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.engine.Solver;
import io.github.caro4j.examples.study.Judgement;
import io.github.caro4j.examples.study.Review;
import io.github.caro4j.format.GameNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** What the engine has to say about the document: a hint, a forced win, the best moves, and a review. */
public final class Analyst {
    private static final int LINES = 4;
    private static final Limits LIVE = Limits.ofTime(Duration.ofMinutes(5));
    private static final Limits SOLVING = Limits.ofTime(Duration.ofSeconds(5));

    /** A judged move, and where it is in the tree. */
    public record Point(Judgement judgement, List<Integer> path) {}

    private final GameModel model;
    private final Limits forReview;
    private final Thinker asked;
    private final Thinker live;
    private final Thinker reviewer;

    /** Made when first needed, and used by the live thinker alone. */
    private @Nullable Engine liveEngine;

    /** What the hint, the solution and the ranking are about. */
    private Game about;

    private @Nullable Cell hint;
    private @Nullable Solution solution;
    private boolean isLive;
    private List<Analysis> ranking = List.of();
    private List<Point> review = List.of();
    private int movesToReview;

    /** Make it before any view listens to the model, so that the views see nothing stale. */
    Analyst(GameModel model, Executor eventThread, Limits forReview) {
        this.model = model;
        this.forReview = forReview;
        asked = new Thinker(eventThread);
        live = new Thinker(eventThread);
        reviewer = new Thinker(eventThread);
        about = model.game();
        model.onChange(this::follow);
    }

    private void follow(GameModel.Change change) {
        if (change == GameModel.Change.REPLACED) {
            clearReview();
        }
        if (!model.game().equals(about)) {
            about = model.game();
            asked.cancel();
            hint = null;
            solution = null;
            rank();
        }
    }

    private void announce() {
        model.announce(GameModel.Change.OTHER);
    }

    public boolean canAsk() {
        return about.outcome().isEmpty() && model.opening().isEmpty() && !isAsked();
    }

    public boolean isAsked() {
        return asked.isThinking();
    }

    public Optional<Cell> hint() {
        return Optional.ofNullable(hint);
    }

    public void askForHint() {
        Board board = about.board();
        solution = null;
        asked.start(
                answers -> {
                    Cell move = Engine.of(Level.MASTER).choose(board);
                    answers.execute(() -> hint = move);
                },
                this::announce);
        announce();
    }

    public Optional<Solution> solution() {
        return Optional.ofNullable(solution);
    }

    public void findWin() {
        Board board = about.board();
        hint = null;
        asked.start(
                answers -> {
                    Solution byFours = Solver.shortestByFours(board, Limits.ofTime(Duration.ofSeconds(1)));
                    Solution found = byFours.status() == Solution.Status.WIN ? byFours : Solver.prove(board, SOLVING);
                    answers.execute(() -> solution = found);
                },
                this::announce);
        announce();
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
            live.start(
                    answers -> {
                        liveEngine = liveEngine == null ? Engine.of(Level.MASTER) : liveEngine;
                        liveEngine.rank(
                                board,
                                LINES,
                                LIVE,
                                found -> answers.execute(() -> {
                                    ranking = found;
                                    announce();
                                }));
                    },
                    () -> {});
        }
    }

    /** So far. */
    public List<Point> review() {
        return review;
    }

    /** 0 unless a review is shown. */
    public int movesToReview() {
        return movesToReview;
    }

    /** Of the whole line that is shown, as far as it is legal. */
    public void startReview() {
        int shown = model.index();
        model.goTo(Integer.MAX_VALUE);
        Game game = model.game();
        List<GameNode> stones = model.line().subList(0, model.index() + 1).stream()
                .filter(node -> node.ply().filter(Move.class::isInstance).isPresent())
                .toList();
        review = List.of();
        movesToReview = game.history().moves().size();
        int openingStones =
                Review.openingStones(model.document().record(), model.document().rules());
        reviewer.start(
                answers -> Review.run(
                        game,
                        openingStones,
                        Engine.of(Level.MASTER),
                        forReview,
                        judgement -> answers.execute(() -> {
                            List<Point> longer = new ArrayList<>(review);
                            longer.add(new Point(
                                    judgement,
                                    stones.get(stones.size() - movesToReview + review.size())
                                            .path()));
                            review = List.copyOf(longer);
                            announce();
                        })),
                () -> {});
        model.goTo(shown);
        announce();
    }

    public void closeReview() {
        clearReview();
        announce();
    }

    private void clearReview() {
        reviewer.cancel();
        review = List.of();
        movesToReview = 0;
    }

    /** Of the move that is shown. */
    public Optional<Judgement> judgement() {
        List<Integer> path = model.node().path();
        return review.stream()
                .filter(point -> point.path.equals(path))
                .map(Point::judgement)
                .findAny();
    }

    void stop() {
        List.of(asked, live, reviewer).forEach(Thinker::cancel);
    }
}
