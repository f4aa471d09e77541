package io.github.caro4j.examples.web.page;

import io.github.caro4j.Cell;
import io.github.caro4j.Refusal;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import io.github.caro4j.study.Review;
import io.github.caro4j.text.Phrases;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.function.JSConsumer;

/**
 * The functions that the page's scripts call. A game or a room is passed as its stored text, so a script can save it or
 * send it to a worker. The results are plain JavaScript objects, which {@link Views} fills in.
 */
public final class Library {
    private static final Limits HINT = Limits.ofNodes(100_000).withTime(Duration.ofSeconds(2));
    private static final Limits REVIEW = Limits.ofNodes(20_000);

    /**
     * One engine for each strength. An engine is kept from move to move, so that a weak engine keeps overlooking the
     * same lines, as a person would.
     */
    private static final Map<Integer, Engine> OPPONENTS = new HashMap<>();

    private static Views views = new Views(Phrases.in(Locale.ENGLISH));

    private Library() {}

    @JSExport
    public static void setLanguage(String language) {
        views = new Views(Phrases.in(new Locale(language)));
    }

    @JSExport
    public static JSObject start(String rules, int size, int walls) {
        return Js.of(views.of(NewGame.start(rules, size, walls, OpeningRule.NONE)));
    }

    /** Returns the view of a game after its last actions have been undone. */
    @JSExport
    public static JSObject game(String text, int undone) {
        SeatedGame game = SeatedGame.parse(text);
        for (int i = 0; i < undone; i++) {
            game = game.undo();
        }
        return Js.of(views.of(game));
    }

    @JSExport
    public static JSObject apply(String game, String action) {
        return Js.of(views.of(SeatedGame.parse(game).apply(SeatAction.parse(action))));
    }

    @JSExport
    public static JSObject room(String room, double now) {
        return Js.of(views.of(Room.parse(room), Instant.ofEpochMilli((long) now)));
    }

    /** Returns the sentence that says why an action is refused, or an empty string if the action is legal. */
    @JSExport
    public static String refusal(String game, String action) {
        return SeatedGame.parse(game)
                .refusal(SeatAction.parse(action))
                .map(views.phrases()::of)
                .orElse("");
    }

    /** Returns the sentence for a {@link Refusal} that the server has sent by its name. */
    @JSExport
    public static String refusalNamed(String name) {
        return views.phrases().of(Refusal.valueOf(name));
    }

    @JSExport
    public static JSObject explain(String game, String cell) {
        return Js.of(views.of(Explanation.of(SeatedGame.parse(game).game().board(), Cell.parse(cell))));
    }

    /** Returns the SGF of a game, or of a room with its clocks. */
    @JSExport
    public static String sgf(String text, boolean isRoom, String x, String o) {
        GameRecord record = isRoom ? GameRecord.of(Room.parse(text)) : GameRecord.of(SeatedGame.parse(text));
        return record.withTag(GameRecord.PLAYER_X, x)
                .withTag(GameRecord.PLAYER_O, o)
                .format(Format.SGF);
    }

    @JSExport
    public static String choose(String game, int strength) {
        Engine opponent = OPPONENTS.computeIfAbsent(strength, Engine::ofStrength);
        return opponent.choose(SeatedGame.parse(game).game().board()).toString();
    }

    @JSExport
    public static String hint(String game) {
        Engine master = Engine.of(Level.MASTER);
        return master.choose(SeatedGame.parse(game).game().board(), HINT).toString();
    }

    /** Reviews a game, and returns the accuracy of each side. The callback gets the judgement of each move. */
    @JSExport
    public static JSObject review(String text, JSConsumer<JSObject> progress) {
        SeatedGame game = SeatedGame.parse(text);
        Review review =
                Review.of(game, Engine.of(Level.MASTER), REVIEW, move -> progress.accept(Js.of(views.of(move))));
        return Js.of(Map.of(Side.X, review.accuracy(Side.X), Side.O, review.accuracy(Side.O)));
    }
}
