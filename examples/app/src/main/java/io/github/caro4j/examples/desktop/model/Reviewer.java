package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Judgement;
import io.github.caro4j.study.Review;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The review of a line of the document, as it comes in. */
public final class Reviewer {
    static final Limits FOR_A_MOVE = Limits.ofNodes(100_000);

    /** A judged move, and where it is in the tree. */
    public record Point(Judgement judgement, List<Integer> path) {}

    private final GameModel model;
    private final Background background;
    private final Map<List<Integer>, Point> points = new LinkedHashMap<>();

    private @Nullable Review finished;
    private int plies;

    Reviewer(GameModel model, EventThread events) {
        this.model = model;
        background = new Background(model, events);
        model.onChange(change -> {
            if (change == GameModel.Change.REPLACED) {
                stop();
            }
        });
    }

    public boolean isShown() {
        return plies > 0;
    }

    /** Of the line that is reviewed. */
    public int plies() {
        return plies;
    }

    /** So far, oldest first. */
    public List<Point> points() {
        return List.copyOf(points.values());
    }

    public Optional<Review> finished() {
        return Optional.ofNullable(finished);
    }

    public Optional<Judgement> judgementOf(List<Integer> path) {
        return Optional.ofNullable(points.get(path)).map(Point::judgement);
    }

    /** Empty for a good move. */
    public Optional<Judgement> mistakeAt(GameNode node) {
        return judgementOf(node.path()).filter(judgement -> judgement.grade() != Grade.GOOD);
    }

    /** Closes the review, or starts one of the whole line that is shown, as far as it is legal. */
    public void toggle() {
        if (isShown()) {
            stop();
        } else {
            start();
        }
        model.announce(GameModel.Change.OTHER);
    }

    private void start() {
        Replay replay = Replay.of(model.document().record(), model.document().rules(), model.line());
        SeatedGame game = model.document().seatedAlong(replay.game());
        List<GameNode> nodes = model.line().subList(0, replay.index() + 1).stream()
                .filter(node -> node.ply().isPresent())
                .toList();
        plies = replay.game().ply();
        // The plies that come before a set-up are no part of the game.
        int skipped = nodes.size() - plies;
        background.start(answers -> {
            Review review = Review.of(
                    game,
                    Engine.of(Level.MASTER),
                    FOR_A_MOVE,
                    judgement -> answers.execute(() -> {
                        List<Integer> path =
                                nodes.get(skipped + judgement.ply() - 1).path();
                        points.put(path, new Point(judgement, path));
                    }));
            answers.execute(() -> finished = review);
        });
    }

    void stop() {
        background.cancel();
        points.clear();
        finished = null;
        plies = 0;
    }
}
