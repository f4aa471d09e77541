package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Judgement;
import io.github.caro4j.study.Review;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reviews one line of the document in the background. The judgements arrive move by move. */
public final class Reviewer {
    static final Limits PER_MOVE = Limits.ofNodes(100_000);

    private final Session session;
    private final GameModel model;
    private final Background background;
    private final Map<List<Integer>, Judgement> judgements = new LinkedHashMap<>();

    /** The better moves are hidden at first, so that the player can try to find them. */
    private boolean showsAnswers;

    private @Nullable Review finished;
    private int plies;

    Reviewer(Session session) {
        this.session = session;
        model = session.model;
        background = new Background(session);
    }

    public boolean isShown() {
        return plies > 0;
    }

    /** Returns the length of the reviewed line. */
    public int plies() {
        return plies;
    }

    /** Returns the judgements so far in the order of play, each under the path of its move. */
    public Map<List<Integer>, Judgement> judgements() {
        return Collections.unmodifiableMap(judgements);
    }

    public Optional<Review> finished() {
        return Optional.ofNullable(finished);
    }

    public Optional<Judgement> judgementAt(GameNode node) {
        return Optional.ofNullable(judgements.get(node.path()));
    }

    /** Returns the judgement of the node's move, unless the move is good or has not been judged. */
    public Optional<Judgement> mistakeAt(GameNode node) {
        return judgementAt(node).filter(judged -> judged.grade() != Grade.GOOD);
    }

    /** Tells whether the judgement would give away a better move that the player has not asked for. */
    public boolean hides(Judgement judgement) {
        return !showsAnswers && judgement.grade() != Grade.GOOD;
    }

    public void toggleAnswers() {
        showsAnswers = !showsAnswers;
        session.changed();
    }

    /**
     * Goes to the next mistake for 1, and to the previous one for -1. From a variation, it counts from the move where
     * that variation leaves the reviewed line.
     */
    public void goToMistake(int direction) {
        List<Integer> shown = model.node().path();
        judgements.keySet().stream()
                .filter(path -> mistakeAt(model.node().at(path)).isPresent())
                .filter(path -> direction * (path.size() - branchPoint(shown, path)) > 0)
                .min(Comparator.comparingInt(path -> direction * path.size()))
                .ifPresent(model::goTo);
    }

    /** Returns the depth at which the shown path leaves the other one, or its whole length if it does not leave it. */
    private static int branchPoint(List<Integer> shown, List<Integer> other) {
        int mismatch = Arrays.mismatch(shown.toArray(), other.toArray());
        return mismatch < 0 ? shown.size() : Math.min(shown.size(), mismatch + 1);
    }

    /** Closes the review, or starts a review of the shown line as far as its moves are legal. */
    public void toggle() {
        if (isShown()) {
            stop();
        } else {
            start();
        }
        session.changed();
    }

    private void start() {
        Replay replay = Replay.of(model.document(), model.line());
        // A review of a seated game knows which stones belong to the opening.
        Optional<SeatedGame> seated = model.document().seatedUpTo(model.line().get(replay.index()));
        List<GameNode> nodes = model.line().subList(0, replay.index() + 1).stream()
                .filter(node -> node.ply().isPresent())
                .toList();
        plies = replay.game().ply();
        // A node that sets up stones starts the game anew, so the game's plies are the last ones of the line.
        List<GameNode> played = nodes.subList(nodes.size() - plies, nodes.size());
        background.start(answers -> {
            Consumer<Judgement> progress = judged -> answers.execute(
                    () -> judgements.put(played.get(judged.ply() - 1).path(), judged));
            Engine engine = Engine.of(Level.MASTER);
            Review review = seated.map(game -> Review.of(game, engine, PER_MOVE, progress))
                    .orElseGet(() -> Review.of(replay.game(), engine, PER_MOVE, progress));
            answers.execute(() -> finished = review);
        });
    }

    /** Judgements are stored by path, so the review must also close when the paths come to name other nodes. */
    void stop() {
        background.cancel();
        judgements.clear();
        showsAnswers = false;
        finished = null;
        plies = 0;
    }
}
