package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.Limits;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Executor;

/** All the state of one window, which needs no window. Whatever changes in it, the model announces. */
public final class Session {
    private static final Limits FOR_REVIEW = Limits.ofTime(Duration.ofMillis(300));

    public final Settings settings;
    public final GameModel model;
    public final Opponent opponent;
    public final Analyst analyst;
    public final Editor editor;
    private Messages messages;

    public Session(Document first, Settings settings, Executor eventThread) {
        this.settings = settings;
        model = new GameModel(first);
        opponent = new Opponent(model, eventThread);
        analyst = new Analyst(model, eventThread, FOR_REVIEW);
        editor = new Editor(model);
        messages = new Messages(settings.get("language", Locale::forLanguageTag).orElse(Locale.getDefault()));
    }

    public Messages messages() {
        return messages;
    }

    public String text(String key, Object... values) {
        return messages.get(key, values);
    }

    public void speak(Locale language) {
        messages = new Messages(language);
        settings.set("language", language.toLanguageTag());
        model.announce(GameModel.Change.OTHER);
    }

    public void toggle(Settings.View view) {
        settings.toggle(view);
        model.announce(GameModel.Change.OTHER);
    }

    public boolean isEditing() {
        return editor.board().isPresent();
    }

    /** The one that is shown. */
    public Board board() {
        return editor.board().orElse(model.game().board());
    }

    public void click(Cell cell) {
        if (isEditing()) {
            editor.put(cell);
        } else if (!opponent.isThinking()) {
            model.play(cell);
        }
    }

    public void stop() {
        opponent.stop();
        analyst.stop();
    }

    public boolean rowsFromBottom() {
        return model.document().record().rowsFromBottom() || settings.shows(Settings.View.FROM_BOTTOM);
    }
}
