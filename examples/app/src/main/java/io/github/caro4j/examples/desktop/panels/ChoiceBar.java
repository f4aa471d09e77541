package io.github.caro4j.examples.desktop.panels;

import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.Mark;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.dialogs.FileDialogs;
import io.github.caro4j.examples.desktop.model.Editor;
import io.github.caro4j.examples.desktop.model.Quiz;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.opening.SeatAction;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.util.ArrayList;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JPanel;

/**
 * The buttons above the board that only some moments have. It keeps its height when it is empty, so the board stays
 * still.
 */
@SuppressWarnings("serial") // Components are never serialised here.
public final class ChoiceBar extends JPanel {
    /** Yamaguchi has no limit, but a position has hardly this many playable fifth moves. */
    private static final int MOST_OFFERS = 16;

    private final Session session;
    private final FileDialogs files;

    /** What the buttons were made for. */
    private List<Object> shown = List.of();

    private record Choice(String text, boolean stressed, Runnable action) {}

    public ChoiceBar(Session session, FileDialogs files) {
        super(new FlowLayout(FlowLayout.LEADING, 4, 0));
        this.session = session;
        this.files = files;
        setBorder(BorderFactory.createEmptyBorder(6, 24, 0, 0));
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, UIScale.scale(36));
    }

    public void refresh() {
        List<Choice> now = choices();
        List<Object> look = List.of(
                now.stream()
                        .map(choice -> List.of(choice.text, choice.stressed))
                        .toList(),
                session.model.opening(),
                session.model.node().path());
        if (!look.equals(shown)) {
            shown = look;
            removeAll();
            now.forEach(this::addButton);
            revalidate();
            repaint();
        }
    }

    private List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        if (session.isEditing()) {
            addTools(choices);
        } else if (!session.showsDocument()) {
            addQuiz(choices);
        } else if (session.model.opening().isPresent()) {
            if (!session.opponent.isThinking()) {
                addOpening(choices, session.model.opening().get().legalActions());
            }
        } else if (!session.analyst.win().isEmpty()) {
            choices.add(choice("win.step", true, () -> session.step(1)));
            choices.add(choice("win.keep", false, session.analyst::keepWin));
        } else {
            addEnding(choices);
            session.reviewer
                    .mistakeAt(session.model.node())
                    .ifPresent(mistake ->
                            choices.add(choice("tryAgain", choices.isEmpty(), () -> session.quiz.tryAgain(mistake))));
            if (session.reviewer.isShown()) {
                choices.add(choice(
                        "mistake.next",
                        false,
                        () -> session.model.goToNext(
                                1, node -> session.reviewer.mistakeAt(node).isPresent())));
            }
        }
        return choices;
    }

    private Choice choice(String key, boolean stressed, Runnable action) {
        return new Choice(session.text(key), stressed, action);
    }

    private void addEnding(List<Choice> choices) {
        if (!session.model.game().isOver()) {
            return;
        }
        choices.add(choice("playAgain", true, () -> files.playAgain(Setup.in(session.settings))));
        if (!session.reviewer.isShown()) {
            choices.add(choice("review", false, () -> {
                session.reviewer.toggle();
                session.model.goTo(0);
            }));
        }
        session.streak.suggestion().ifPresent(skill -> {
            boolean harder = skill.step()
                    > session.model.document().computer().orElseThrow().skill().step();
            choices.add(new Choice(
                    session.text(harder ? "suggest.up" : "suggest.down", skill),
                    false,
                    () -> files.playAgain(Setup.in(session.settings).against(skill))));
        });
    }

    private void addQuiz(List<Choice> choices) {
        Quiz quiz = session.quiz;
        if (quiz.number() > 0 && quiz.state() != Quiz.State.NO_MORE && quiz.state() != Quiz.State.SEARCHING) {
            choices.add(choice("quiz.next", !quiz.awaitsAMove(), quiz::next));
        }
        if (quiz.awaitsAMove()) {
            choices.add(choice("quiz.reveal", false, quiz::reveal));
        }
        choices.add(choice("quiz.close", false, quiz::close));
    }

    private void addTools(List<Choice> choices) {
        Editor editor = session.editor;
        for (Mark tool : List.of(Mark.X, Mark.O, Mark.WALL)) {
            choices.add(choice("edit." + tool, tool == editor.tool(), () -> editor.choose(tool)));
        }
        Side side = session.board().sideToMove();
        choices.add(new Choice(session.text("turn", side), false, () -> editor.giveTurnTo(side.opponent())));
        choices.add(choice("edit.clear", false, editor::clear));
        choices.add(choice("edit.done", false, () -> {
            if (files.mayDiscardGame()) {
                session.open(editor.document(), null, true);
            }
        }));
        choices.add(choice("cancel", false, editor::close));
    }

    private void addOpening(List<Choice> choices, List<SeatAction> actions) {
        for (SeatAction action : actions) {
            if (action instanceof SeatAction.Take take) {
                choices.add(new Choice(session.text("take", take.side()), false, () -> session.model.act(take)));
            } else if (action instanceof SeatAction.Declare declare && declare.offers() <= MOST_OFFERS) {
                choices.add(new Choice(String.valueOf(declare.offers()), false, () -> session.model.act(declare)));
            }
        }
    }

    private void addButton(Choice choice) {
        JButton button = new JButton(choice.text);
        button.putClientProperty(
                "FlatLaf.style",
                "minimumWidth: 0"
                        + (choice.stressed
                                ? "; background: #0072B2; foreground: #FFF; hoverBackground: #0085D0; pressedBackground: #005F94"
                                : ""));
        button.addActionListener(event -> choice.action.run());
        button.setRequestFocusEnabled(false);
        add(button);
    }
}
