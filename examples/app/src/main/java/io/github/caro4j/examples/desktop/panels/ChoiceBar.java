package io.github.caro4j.examples.desktop.panels;

import io.github.caro4j.Mark;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.dialogs.FileDialogs;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.desktop.model.Editor;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Quiz;
import io.github.caro4j.examples.desktop.model.Reviewer;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.study.Judgement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The buttons above the board for the choices of the moment, such as a colour in an opening or the next puzzle. */
@SuppressWarnings("serial") // The game never serializes a component.
public final class ChoiceBar extends JPanel {
    /** The bar needs the most buttons under the Yamaguchi opening, where a player declares from 1 to 20 fifth moves. */
    private static final int MOST_BUTTONS = 20;

    /** This FlatLaf style is for a button with a number or a single letter, so that twenty of them fit in the bar. */
    private static final String NARROW = "minimumWidth: 0; margin: 2,2,2,2;";

    /** This FlatLaf style makes a button blue. It marks the suggested next step, and the editor's selected tool. */
    private static final String HIGHLIGHTED =
            "background: #0072B2; foreground: #FFF; hoverBackground: #0085D0; pressedBackground: #005F94";

    private final Session session;
    private final GameModel model;
    private final FileDialogs files;

    /** The action of each visible button. The buttons are reused, so that a refresh does not interrupt a click. */
    private final List<Runnable> actions = new ArrayList<>();

    public ChoiceBar(Session session, FileDialogs files) {
        super(new MigLayout("insets 0, gap 4, hidemode 3"));
        this.session = session;
        this.files = files;
        model = session.model;
        IntStream.range(0, MOST_BUTTONS)
                .forEach(index -> add(Widgets.button(() -> actions.get(index).run())));
        session.watch(this::refresh);
    }

    private void refresh() {
        actions.clear();
        if (session.editor.isOpen()) {
            offerTools(session.editor);
        } else if (session.quiz.isOpen()) {
            offerQuiz(session.quiz);
        } else if (model.opening().isPresent() && session.awaitsAMove()) {
            model.opening().get().legalActions().forEach(this::offerOpeningStep);
        } else if (!session.analyst.win().isEmpty()) {
            offer(session.text("win.step"), true, () -> session.step(1));
            offer(session.text("win.keep"), false, session.analyst::keepWin);
        } else {
            offerReview(session.reviewer);
            offerNextGame();
        }
        IntStream.range(0, MOST_BUTTONS).forEach(index -> getComponent(index).setVisible(index < actions.size()));
    }

    /** Shows the next unused button with this text and action. */
    private void offer(String text, boolean highlighted, Runnable action) {
        JButton button = (JButton) getComponent(actions.size());
        button.setText(text);
        button.putClientProperty(
                "FlatLaf.style", (text.length() <= 2 ? NARROW : "") + (highlighted ? HIGHLIGHTED : ""));
        actions.add(action);
    }

    private void offerReview(Reviewer reviewer) {
        Optional<Judgement> mistake = reviewer.mistakeAt(model.node());
        mistake.filter(reviewer::hides)
                .ifPresent(hidden -> offer(session.text("tryAgain"), true, () -> session.quiz.tryAgain(hidden)));
        mistake.map(shown -> reviewer.hides(shown) ? "answers.show" : "answers.hide")
                .ifPresent(key -> offer(session.text(key), false, reviewer::toggleAnswers));
        if (reviewer.isShown()) {
            offer(session.text("mistake.next"), false, () -> reviewer.goToMistake(1));
        }
    }

    private void offerNextGame() {
        if (!model.game().isOver()) {
            return;
        }
        Setup setup = Setup.in(session.settings);
        offer(session.text("playAgain"), true, () -> files.playAgain(setup));
        if (!session.reviewer.isShown()) {
            offer(session.text("review"), false, () -> {
                session.reviewer.toggle();
                model.goTo(0);
            });
        }
        session.streak.suggestion().ifPresent(skill -> {
            String key = skill.step() > session.skill().step() ? "suggest.up" : "suggest.down";
            offer(session.text(key, skill), false, () -> files.playAgain(setup.against(skill)));
        });
    }

    private void offerQuiz(Quiz quiz) {
        boolean solved = quiz.isSolved();
        offer(session.text("quiz.close"), solved && quiz.number() == quiz.count(), quiz::close);
        if (quiz.count() > 1) {
            offer(session.text("quiz.previous"), false, () -> quiz.step(-1));
            offer(session.text("quiz.next"), solved && quiz.number() < quiz.count(), () -> quiz.step(1));
        }
        if (!solved && quiz.state() != Quiz.State.SEARCHING) {
            offer(session.text("quiz.reveal"), false, quiz::reveal);
        }
    }

    private void offerTools(Editor editor) {
        for (Mark tool : List.of(Mark.X, Mark.O, Mark.WALL)) {
            offer(session.text("edit." + tool), tool == editor.tool(), () -> editor.choose(tool));
        }
        Side side = session.board().sideToMove();
        offer(session.text("turn", side), false, () -> editor.giveTurnTo(side.opponent()));
        offer(session.text("edit.clear"), false, editor::clear);
        offer(session.text("edit.done"), false, () -> {
            if (files.mayDiscardGame()) {
                session.open(Document.of(session.game()), null, true);
            }
        });
        offer(session.text("cancel"), false, editor::close);
    }

    /** Choosing a side and declaring a number need buttons. The other steps of an opening are clicks on the board. */
    private void offerOpeningStep(SeatAction step) {
        if (step instanceof SeatAction.Take take) {
            offer(session.text("take", take.side()), false, () -> session.act(step));
        } else if (step instanceof SeatAction.Declare declare) {
            offer(String.valueOf(declare.offers()), false, () -> session.act(step));
        }
    }
}
