package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.room.TimeControl;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** All the state of one window, which needs no window. Whatever changes in it, the model announces. */
public final class Session {

    public final Settings settings;
    public final GameModel model;
    public final Opponent opponent;
    public final Analyst analyst;
    public final Reviewer reviewer;
    public final Editor editor;
    public final Quiz quiz;
    public final Clocks clocks;
    public final Streak streak;
    private Messages messages;

    /** It starts with a new game of the kind that was last chosen. */
    public Session(Settings settings, EventThread events) {
        this.settings = settings;
        Setup setup = Setup.in(settings);
        model = new GameModel(setup.newGame(new Random()));
        clocks = new Clocks(model);
        streak = new Streak(model, settings);
        opponent = new Opponent(model, clocks, events);
        analyst = new Analyst(model, events);
        reviewer = new Reviewer(model, events);
        editor = new Editor(model);
        quiz = new Quiz(model, events);
        messages = new Messages(
                settings.get("language", Locale::forLanguageTag).orElse(Locale.getDefault()),
                settings.shows(Settings.View.STONES));
        clocks.start(setup.clock());
        streak.countNextResult(true);
    }

    public void newGame(Setup setup) {
        setup.keepIn(settings);
        open(setup.newGame(new Random()), null, false);
        clocks.start(setup.clock());
        streak.countNextResult(true);
        model.announce(GameModel.Change.OTHER);
    }

    /** Ends whatever belonged to the document before. */
    public void open(Document document, @Nullable Path file, boolean unsaved) {
        clocks.start(TimeControl.none());
        streak.countNextResult(false);
        editor.close();
        quiz.close();
        model.open(document, file, unsaved);
    }

    /** From now on, and in the next game. */
    public void setSkill(Skill skill) {
        Setup.in(settings).against(skill).keepIn(settings);
        model.document()
                .computer()
                .ifPresent(computer ->
                        model.tag(Map.of(Computer.TAG, new Computer(skill, computer.side()).toString())));
    }

    public void tick(Duration elapsed) {
        if (showsDocument()) {
            clocks.tick(elapsed);
        }
    }

    public Messages messages() {
        return messages;
    }

    public String text(String key, Object... values) {
        return messages.get(key, values);
    }

    public void speak(Locale language) {
        messages = new Messages(language, settings.shows(Settings.View.STONES));
        settings.set("language", language.toLanguageTag());
        model.announce(GameModel.Change.OTHER);
    }

    public void toggle(Settings.View view) {
        settings.toggle(view);
        messages = new Messages(messages.locale, settings.shows(Settings.View.STONES));
        model.announce(GameModel.Change.OTHER);
    }

    public boolean isEditing() {
        return editor.board().isPresent();
    }

    /** Whether the board is the document's, and neither the editor's nor a quiz's. */
    public boolean showsDocument() {
        return !isEditing() && quiz.game().isEmpty();
    }

    /** The one that is shown, unless a position is being set up. */
    public Game game() {
        return quiz.game().orElseGet(() -> analyst.along(analyst.steps()));
    }

    /** The one that is shown. */
    public Board board() {
        return editor.board().orElseGet(() -> game().board());
    }

    /** Forwards with 1 and back with -1, through a forced win if one is shown. */
    public void step(int way) {
        if (showsDocument() && !analyst.step(way)) {
            model.goTo(model.index() + way);
        }
    }

    public void click(Cell cell) {
        if (isEditing()) {
            editor.put(cell);
        } else if (quiz.game().isPresent()) {
            quiz.play(cell);
        } else if (!opponent.isThinking()) {
            if (analyst.steps() > 0) {
                analyst.keepWin();
            }
            model.play(cell);
        }
    }

    public void stop() {
        opponent.stop();
        analyst.stop();
        reviewer.stop();
        quiz.close();
    }

    public boolean rowsFromBottom() {
        return model.document().record().rowsFromBottom() || settings.shows(Settings.View.FROM_BOTTOM);
    }
}
