package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.opening.SeatAction;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of one window. It uses no Swing component, so tests can play without a screen.
 *
 * <p>The board shows one of three things: a position in the {@link Editor}, a position of the {@link Quiz}, or else the
 * open document. Every part calls {@link #changed} after it has changed, and the views then read the new state.
 */
public final class Session {
    /** Each background runner adds itself here, so this list must be made before the parts that own one. */
    final List<Background> backgrounds = new ArrayList<>();

    public final GameModel model = new GameModel(this);
    public final Clocks clocks = new Clocks(this);
    public final Streak streak = new Streak(this);
    public final Opponent opponent = new Opponent(this);
    public final Analyst analyst = new Analyst(this);
    public final Reviewer reviewer = new Reviewer(this);
    public final Editor editor = new Editor(this);
    public final Quiz quiz = new Quiz(this);
    public final Settings settings;
    final InstantSource time;
    final Executor eventThread;
    final Consumer<Throwable> onFailure;

    private final List<Runnable> listeners = new ArrayList<>();

    /** The key of a message for the player, under the board that it is about. The map holds at most one entry. */
    private Map<Board, String> notice = Map.of();

    /**
     * Starts a new game of the kind that the player chose last.
     *
     * @param time drives the clocks
     * @param eventThread runs the answers of background searches
     * @param onFailure is called on the event thread when a search has thrown
     */
    public Session(Settings settings, InstantSource time, Executor eventThread, Consumer<Throwable> onFailure) {
        this.settings = settings;
        this.time = time;
        this.eventThread = eventThread;
        this.onFailure = onFailure;
        newGame(Setup.in(settings));
    }

    /** Calls the listener now, and again after every change. */
    public void watch(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /** The parts are updated before the views, so that no view shows advice about an earlier position. */
    void changed() {
        clocks.update();
        streak.update();
        opponent.update();
        analyst.update();
        notice = notice.containsKey(board()) ? notice : Map.of();
        listeners.forEach(Runnable::run);
    }

    public void newGame(Setup setup) {
        setup.keepIn(settings);
        open(setup.newGame(new Random()), null, false);
        streak.countNextResult(true);
    }

    /**
     * Replaces the document, and closes the editor and the quiz.
     *
     * @param file where Save writes without asking, or null if Save must ask for a name
     */
    public void open(Document document, @Nullable Path file, boolean unsaved) {
        streak.countNextResult(false);
        editor.close();
        quiz.stop();
        clocks.stop();
        model.open(document, file, unsaved);
    }

    /** Returns the computer's strength in this game, or else the strength that the player chose last. */
    public Skill skill() {
        return model.computer()
                .map(Computer::skill)
                .orElseGet(() -> Setup.in(settings).skill());
    }

    /** Changes the computer's strength in this game and in the next one. */
    public void setSkill(Skill skill) {
        if (!skill.equals(skill())) {
            Setup.in(settings).against(skill).keepIn(settings);
            model.computerSide()
                    .ifPresent(side -> model.tag(Map.of(Computer.TAG, new Computer(skill, side).toString())));
        }
    }

    /** Gives a side to the computer from the shown position on. If there is none, two people play. */
    public void setOpponent(Optional<Side> side) {
        model.setComputer(side.map(some -> new Computer(skill(), some)).orElse(null));
    }

    public Messages messages() {
        Locale locale = settings.get("language", Locale::forLanguageTag).orElse(Locale.getDefault());
        return new Messages(locale, settings.shows(Settings.View.STONES));
    }

    public String text(String key, Object... values) {
        return messages().get(key, values);
    }

    public void setLanguage(Locale language) {
        settings.set("language", language.toLanguageTag());
        changed();
    }

    public void toggle(Settings.View view) {
        settings.set(view.name(), !settings.shows(view));
        changed();
    }

    /** Shows the message with this key until the position changes. */
    public void showNotice(String key) {
        notice = Map.of(board(), key);
        changed();
    }

    public Optional<String> notice() {
        return Optional.ofNullable(notice.get(board())).map(this::text);
    }

    /** Tells whether the board shows the document, and not a position of the editor or the quiz. */
    public boolean showsDocument() {
        return !editor.isOpen() && !quiz.isOpen();
    }

    /** Returns the game that the board shows. A position in the editor is a game without moves. */
    public Game game() {
        return editor.board().map(Game::from).or(quiz::game).orElseGet(() -> analyst.gameAfter(analyst.steps()));
    }

    public Board board() {
        return game().board();
    }

    /** Tells whether row 1 is drawn at the bottom. A puzzle follows its own file, and not the open document. */
    public boolean rowsFromBottom() {
        Optional<Boolean> ofPuzzle = quiz.puzzle().map(PuzzleFinder.Found::rowsFromBottom);
        return settings.shows(Settings.View.FROM_BOTTOM)
                || ofPuzzle.orElse(model.record().rowsFromBottom());
    }

    /** Goes forward for 1 and back for -1. While a forced win is shown, the step is taken within that win. */
    public void step(int direction) {
        if (showsDocument() && !analyst.step(direction)) {
            model.goTo(model.index() + direction);
        }
    }

    /** Tells whether a click on an empty cell would play a stone now. */
    public boolean awaitsAMove() {
        return showsDocument() ? !opponent.isThinking() : !editor.isOpen() && quiz.awaitsAMove();
    }

    public void click(Cell cell) {
        if (editor.isOpen()) {
            editor.put(cell);
        } else if (quiz.isOpen()) {
            quiz.play(cell);
        } else if (!opponent.isThinking()) {
            if (analyst.steps() > 0) {
                analyst.keepWin();
            }
            // If the click is refused, the reason must be shown in place of an earlier hint.
            analyst.forgetAnswers();
            SeatAction offer = new SeatAction.Offer(cell);
            boolean offers =
                    model.opening().isPresent() && model.turn().refusal(offer).isEmpty();
            act(offers ? offer : new SeatAction.Place(cell));
        }
    }

    /** Makes a step of the opening, a move or a pass in the document. */
    public void act(SeatAction action) {
        clocks.act(action);
    }

    /** Ends the game at the shown node, and stops its clocks. */
    public void end(Outcome outcome) {
        clocks.storeTimes();
        clocks.stop();
        model.end(outcome);
    }

    /** Cancels every background search. */
    public void stop() {
        backgrounds.forEach(Background::cancel);
    }
}
