package io.github.caro4j.examples.web.page;

import io.github.caro4j.Cell;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import io.github.caro4j.study.Review;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * The functions that the page's scripts call. A game is passed as its stored text, so a script can save it or send it
 * to a worker.
 */
public final class Library {
    private static final Limits HINT = Limits.ofNodes(100_000).withTime(Duration.ofSeconds(2));
    private static final Limits REVIEW = Limits.ofNodes(20_000);

    /**
     * One engine for each strength. An engine is kept from move to move, so that a weak engine keeps overlooking the
     * same lines, as a person would.
     */
    private static final Map<Integer, Engine> OPPONENTS = new HashMap<>();

    /** A script's callback, which receives the review's judgement of each move. */
    @JSFunctor
    public interface Judged extends JSObject {
        void accept(int ply, String grade, boolean missedWin, String better, double chanceOfX);
    }

    private Library() {}

    @JSExport
    public static String start(String rules, int size) {
        return SeatedGame.start(OpeningRule.NONE, RuleSet.named(rules), size).toString();
    }

    @JSExport
    public static GameView game(String game) {
        return new GameView(SeatedGame.parse(game));
    }

    @JSExport
    public static RoomView room(String room) {
        return new RoomView(Room.parse(room));
    }

    @JSExport
    public static String choose(String game, int strength) {
        return OPPONENTS
                .computeIfAbsent(strength, Engine::ofStrength)
                .choose(SeatedGame.parse(game).game().board())
                .toString();
    }

    @JSExport
    public static String hint(String game) {
        return Engine.of(Level.MASTER)
                .choose(SeatedGame.parse(game).game().board(), HINT)
                .toString();
    }

    /** Reviews a game, and returns the accuracy of X followed by the accuracy of O. */
    @JSExport
    public static double[] review(String game, Judged progress) {
        Review review = Review.of(
                SeatedGame.parse(game),
                Engine.of(Level.MASTER),
                REVIEW,
                judged -> progress.accept(
                        judged.ply(),
                        judged.grade().name(),
                        judged.missedWin(),
                        judged.betterLine().stream()
                                .findFirst()
                                .map(Cell::toString)
                                .orElse(""),
                        judged.move().side() == Side.X ? judged.after() : 1 - judged.after()));
        return new double[] {review.accuracy(Side.X), review.accuracy(Side.O)};
    }
}
