package io.github.caro4j.examples.desktop.dialogs;

import io.github.caro4j.Board;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Evaluation;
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
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFormattedTextField;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;
import net.miginfocom.swing.MigLayout;

/** Asks for the rules, the opening, the opponent, the clocks, the size and the walls of a new game. */
final class NewGameDialog {
    private static final List<String> CLOCKS = List.of("none", "60+1", "180+2", "300+5", "600+5", "1800+10");

    private static final int SHORTEST_SIDE = 3;
    private static final int LONGEST_SIDE = 128;

    private final Dialogs dialogs;
    private final Messages messages;
    private final JPanel form = new JPanel(new MigLayout("insets 0, wrap 2", "[][fill]"));

    NewGameDialog(Dialogs dialogs) {
        this.dialogs = dialogs;
        messages = dialogs.session().messages();
    }

    /** Starts with the choices of the last game. Returns empty if the player cancels. */
    Optional<Setup> ask(Setup last) {
        var preset = choice("rules", RuleSet.presets(), last.rules(), messages::nameOf);
        JTextField house = field("rules.house", new JTextField(1));
        house.setText(preset.value().equals(last.rules()) ? "" : last.rules().toString());
        house.putClientProperty("JTextField.placeholderText", messages.get("rules.house.example"));
        Supplier<RuleSet> rules = () -> house.getText().isBlank() ? preset.value() : RuleSet.named(house.getText());
        JTextArea rulesHelp = help(preset, 3);
        preset.watch(any -> describe(rules, rulesHelp));
        house.addCaretListener(event -> describe(rules, rulesHelp));
        preset.addActionListener(event -> house.setText(""));
        var opening = choice(
                "opening", List.of(OpeningRule.values()), last.opening(), rule -> messages.get("opening." + rule));
        JTextArea openingHelp = help(opening, 2);
        opening.watch(rule -> openingHelp.setText(messages.get("opening." + rule + ".help")));
        Optional<Side> lastSide = Optional.ofNullable(last.computer()).map(Computer::side);
        var side = choice("opponent", Computer.SIDES, lastSide, some -> messages.get(Computer.keyOf(some)));
        var skill = choice("strength", Computer.SKILLS, last.skill(), messages::nameOf);
        var clock = choice("clock", CLOCKS.stream().map(TimeControl::parse).toList(), last.clock(), this::nameOf);
        JSpinner columns = spinner("columns", last.columns(), SHORTEST_SIDE, LONGEST_SIDE);
        JSpinner rows = spinner("rows", last.rows(), SHORTEST_SIDE, LONGEST_SIDE);
        JSpinner walls = spinner("walls", last.walls(), 0, LONGEST_SIDE * LONGEST_SIDE);
        side.watch(some -> skill.setEnabled(some.isPresent()));
        opening.watch(rule -> List.of(rows, walls).forEach(field -> field.setEnabled(rule == OpeningRule.NONE)));
        while (dialogs.confirm(form, "start")) {
            Computer computer =
                    side.value().map(some -> new Computer(skill.value(), some)).orElse(null);
            int width = (int) columns.getValue();
            int height = rows.isEnabled() ? (int) rows.getValue() : width;
            int wallCount = walls.isEnabled() ? (int) walls.getValue() : 0;
            try {
                Setup setup =
                        new Setup(rules.get(), opening.value(), width, height, wallCount, computer, clock.value());
                if (computer != null) {
                    // This call throws if the engine cannot play the house rule, so the player learns that before the
                    // game starts.
                    Evaluation.of(Board.empty(setup.rules(), width, height));
                }
                return Optional.of(setup);
            } catch (IllegalArgumentException impossible) {
                dialogs.complain(messages.get("new.failed"), impossible);
            }
        }
        return Optional.empty();
    }

    private String nameOf(TimeControl control) {
        long minutes = control.bank().orElse(Duration.ZERO).toMinutes();
        long seconds = control.increment().toSeconds();
        return messages.get(minutes == 0 ? "clock.none" : "clock.of", minutes, seconds);
    }

    private <T> ChoiceBox<T> choice(String key, List<T> options, T selected, Function<T, String> nameOf) {
        return field(key, new ChoiceBox<>(options, selected, nameOf));
    }

    private <C extends JComponent> C field(String key, C field) {
        return Widgets.addField(form, key, messages.get(key), field);
    }

    /** Adds room for the sentences that explain the field above it. A screen reader reads them with that field. */
    private JTextArea help(JComponent field, int rows) {
        JTextArea help = Widgets.paragraph("", rows, 36);
        help.addCaretListener(event -> field.getAccessibleContext().setAccessibleDescription(help.getText()));
        form.add(help, "skip");
        return help;
    }

    /** A house rule is described while it is typed, so the player can see whether it means what was intended. */
    private void describe(Supplier<RuleSet> rules, JTextArea help) {
        try {
            help.setText(messages.phrases().of(rules.get()));
        } catch (IllegalArgumentException unfinished) {
            help.setText(messages.get("rules.house.help"));
        }
    }

    private JSpinner spinner(String key, int value, int least, int most) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel(value, least, most, 1));
        // A typed number then counts at once, without Enter.
        JFormattedTextField text = ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField();
        ((DefaultFormatter) text.getFormatter()).setCommitsOnValidEdit(true);
        return field(key, spinner);
    }
}
