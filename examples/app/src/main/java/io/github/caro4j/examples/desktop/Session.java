package io.github.caro4j.examples.desktop;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.Limits;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Executor;

/** All the state of one window, which needs no window. Whatever changes in it, the model announces. */
final class Session {
    private static final Limits FOR_REVIEW = Limits.ofTime(Duration.ofMillis(300));

    final Settings settings;
    final GameModel model;
    final Opponent opponent;
    final Analyst analyst;
    final Editor editor;
    private Messages messages;

    Session(Document first, Settings settings, Executor eventThread) {
        this.settings = settings;
        model = new GameModel(first);
        opponent = new Opponent(model, eventThread);
        analyst = new Analyst(model, eventThread, FOR_REVIEW);
        editor = new Editor(model);
        messages = new Messages(settings.get("language", Locale::forLanguageTag).orElse(Locale.getDefault()));
    }

    Messages messages() {
        return messages;
    }

    String text(String key, Object... values) {
        return messages.get(key, values);
    }

    void speak(Locale language) {
        messages = new Messages(language);
        settings.set("language", language.toLanguageTag());
        model.announce(GameModel.Change.OTHER);
    }

    void toggle(Settings.View view) {
        settings.toggle(view);
        model.announce(GameModel.Change.OTHER);
    }

    boolean isEditing() {
        return editor.board().isPresent();
    }

    /** The one that is shown. */
    Board board() {
        return editor.board().orElse(model.game().board());
    }

    void click(Cell cell) {
        if (isEditing()) {
            editor.put(cell);
        } else if (!opponent.isThinking()) {
            model.play(cell);
        }
    }

    void stop() {
        opponent.stop();
        analyst.stop();
    }

    boolean rowsFromBottom() {
        return model.document().record().rowsFromBottom() || settings.shows(Settings.View.FROM_BOTTOM);
    }
}
