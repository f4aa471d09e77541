package io.github.caro4j.examples.desktop.dialogs;

import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.model.Computer;
import io.github.caro4j.examples.desktop.model.Messages;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.desktop.widgets.ChoiceBox;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.room.TimeControl;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFormattedTextField;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;
import net.miginfocom.swing.MigLayout;

/** Asks for the rules, the opening, the opponent, the clocks, the size and the walls of a new game. */
final class NewGameDialog {
    private static final List<String> CLOCKS = List.of("none", "60+1", "180+2", "300+5", "600+5", "1800+10");

    private final Dialogs dialogs;
    private final Messages messages;
    private final JPanel form = new JPanel(new MigLayout("insets 0, wrap 2", "[][fill]"));

    NewGameDialog(Dialogs dialogs) {
        this.dialogs = dialogs;
        messages = dialogs.session().messages();
    }

    /** Starts with the choices of the last game. Returns empty if the player cancels. */
    Optional<Setup> ask(Setup last) {
        var rules = explainedChoice("rules", RuleSet.presets(), last.rules());
        var opening = explainedChoice("opening", List.of(OpeningRule.values()), last.opening());
        Optional<Side> lastSide = Optional.ofNullable(last.computer()).map(Computer::side);
        var side = field(
                "opponent", new ChoiceBox<>(Computer.SIDES, lastSide, some -> messages.get(Computer.keyOf(some))));
        var skill = field("strength", new ChoiceBox<>(Computer.SKILLS, last.skill(), messages::nameOf));
        List<TimeControl> controls = CLOCKS.stream().map(TimeControl::parse).toList();
        var clock = field("clock", new ChoiceBox<>(controls, last.clock(), this::nameOf));
        JSpinner columns = spinner("columns", last.columns(), Setup.SHORTEST_SIDE, Setup.LONGEST_SIDE);
        JSpinner rows = spinner("rows", last.rows(), Setup.SHORTEST_SIDE, Setup.LONGEST_SIDE);
        JSpinner walls = spinner("walls", last.walls(), 0, Setup.mostWalls(last.columns(), last.rows()));
        side.watch(some -> skill.setEnabled(some.isPresent()));
        opening.watch(rule -> List.of(rows, walls).forEach(field -> field.setEnabled(rule == OpeningRule.NONE)));
        List.of(columns, rows).forEach(size -> size.addChangeListener(event -> limitWalls(walls, columns, rows)));
        while (dialogs.confirm(form, "start")) {
            Computer computer =
                    side.value().map(some -> new Computer(skill.value(), some)).orElse(null);
            int width = (int) columns.getValue();
            int height = rows.isEnabled() ? (int) rows.getValue() : width;
            int wallCount = walls.isEnabled() ? (int) walls.getValue() : 0;
            try {
                return Optional.of(
                        new Setup(rules.value(), opening.value(), width, height, wallCount, computer, clock.value()));
            } catch (IllegalArgumentException tooSmall) {
                dialogs.ask(messages.get("opening.tooSmall"), "ok");
            }
        }
        return Optional.empty();
    }

    private static void limitWalls(JSpinner walls, JSpinner columns, JSpinner rows) {
        int most = Setup.mostWalls((int) columns.getValue(), (int) rows.getValue());
        ((SpinnerNumberModel) walls.getModel()).setMaximum(most);
        walls.setValue(Math.min(most, (int) walls.getValue()));
    }

    private String nameOf(TimeControl control) {
        long minutes = control.bank().orElse(Duration.ZERO).toMinutes();
        return messages.get(
                minutes == 0 ? "clock.none" : "clock.of",
                minutes,
                control.increment().toSeconds());
    }

    private <C extends JComponent> C field(String key, C field) {
        return Widgets.addField(form, key, messages.get(key), field);
    }

    /** Adds a choice, with a sentence below it that explains the selected option. */
    private <T> ChoiceBox<T> explainedChoice(String key, List<T> options, T selected) {
        var choice = field(key, new ChoiceBox<>(options, selected, option -> messages.get(key + "." + option)));
        JTextArea help = Widgets.paragraph("", 2, 30);
        form.add(help, "skip");
        choice.watch(option -> {
            help.setText(messages.get(key + "." + option + ".help"));
            choice.getAccessibleContext().setAccessibleDescription(help.getText());
        });
        return choice;
    }

    private JSpinner spinner(String key, int value, int least, int most) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel(value, least, most, 1));
        // A typed number then counts at once, without Enter.
        JFormattedTextField text = ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField();
        ((DefaultFormatter) text.getFormatter()).setCommitsOnValidEdit(true);
        return field(key, spinner);
    }
}
