package io.github.caro4j.examples.desktop.dialogs;

import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.model.Computer;
import io.github.caro4j.examples.desktop.model.Messages;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.room.TimeControl;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;
import org.jspecify.annotations.Nullable;

/** Asks for the rules, the opening, the opponent, the clocks, the size and the walls. */
public final class NewGameDialog {
    private static final List<OpeningRule> OPENINGS = List.of(OpeningRule.values());
    private static final List<TimeControl> CLOCKS = Stream.of("none", "60+1", "180+2", "300+5", "600+5", "1800+10")
            .map(TimeControl::parse)
            .toList();

    private final Messages messages;
    private final JPanel panel = new JPanel(new GridBagLayout());
    private final SpinnerNumberModel columns;
    private final SpinnerNumberModel rows;
    private final SpinnerNumberModel walls = new SpinnerNumberModel(0, 0, 0, 1);
    private final List<JSpinner> spinners = new ArrayList<>();
    private final JComboBox<String> opponent = new JComboBox<>();
    private final JComboBox<String> personsSide = new JComboBox<>();
    private final JComboBox<String> clock = new JComboBox<>();
    private final SkillSlider skill;
    private final JComboBox<String> rules = new JComboBox<>();
    private final JComboBox<String> opening = new JComboBox<>();
    private int nextRow;

    public NewGameDialog(Messages messages, Setup last) {
        this.messages = messages;
        columns = new SpinnerNumberModel(last.columns(), Setup.SHORTEST_SIDE, Setup.LONGEST_SIDE, 1);
        rows = new SpinnerNumberModel(last.rows(), Setup.SHORTEST_SIDE, Setup.LONGEST_SIDE, 1);
        walls.setValue(last.walls());
        limitWalls();
        columns.addChangeListener(event -> limitWalls());
        rows.addChangeListener(event -> limitWalls());

        Setup.RULES.forEach(some -> rules.addItem(messages.nameOf(some)));
        addExplained("rules", rules, index -> "rules." + Setup.RULES.get(index) + ".help");
        OPENINGS.forEach(some -> opening.addItem(messages.get("opening." + some)));
        addExplained("opening", opening, index -> "opening." + OPENINGS.get(index) + ".help");
        skill = new SkillSlider(chosen -> {});
        addOpponent(last.computer());
        CLOCKS.forEach(some -> clock.addItem(some.bank()
                .map(bank -> messages.get(
                        "clock.of", bank.toMinutes(), some.increment().toSeconds()))
                .orElse(messages.get("clock.none"))));
        clock.setSelectedIndex(Math.max(0, CLOCKS.indexOf(last.clock())));
        addField("clock", clock);
        addSpinner("columns", columns);
        addSpinner("rows", rows);
        addSpinner("walls", walls);
        opening.addActionListener(
                event -> spinners.subList(1, 3).forEach(spinner -> spinner.setEnabled(!hasOpening())));
        rules.setSelectedIndex(Setup.RULES.indexOf(last.rules()));
        opening.setSelectedIndex(OPENINGS.indexOf(last.opening()));
    }

    private boolean hasOpening() {
        return opening.getSelectedIndex() > 0;
    }

    public Optional<Setup> ask(Component parent) {
        Object[] options = {messages.get("start"), messages.get("cancel")};
        int answer = JOptionPane.showOptionDialog(
                parent,
                panel,
                messages.get("new"),
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                options,
                options[0]);
        if (answer != 0) {
            return Optional.empty();
        }
        spinners.forEach(NewGameDialog::takeTypedValue);
        Computer computer = opponent.getSelectedIndex() == 0
                ? null
                : new Computer(skill.skill(), personsSide.getSelectedIndex() == 0 ? Side.O : Side.X);
        try {
            return Optional.of(new Setup(
                    Setup.RULES.get(rules.getSelectedIndex()),
                    OPENINGS.get(opening.getSelectedIndex()),
                    valueOf(columns),
                    valueOf(hasOpening() ? columns : rows),
                    hasOpening() ? 0 : valueOf(walls),
                    computer,
                    CLOCKS.get(clock.getSelectedIndex())));
        } catch (IllegalArgumentException tooSmall) {
            JOptionPane.showMessageDialog(
                    parent, messages.get("opening.tooSmall"), messages.get("new"), JOptionPane.ERROR_MESSAGE);
            return ask(parent);
        }
    }

    private static void takeTypedValue(JSpinner spinner) {
        try {
            spinner.commitEdit();
        } catch (ParseException outOfRange) {
            spinner.setValue(spinner.getValue());
        }
    }

    private static int valueOf(SpinnerNumberModel spinner) {
        return spinner.getNumber().intValue();
    }

    private void limitWalls() {
        int most = Setup.mostWalls(valueOf(columns), valueOf(rows));
        walls.setMaximum(most);
        walls.setValue(Math.min(most, valueOf(walls)));
    }

    private void addExplained(String key, JComboBox<String> box, IntFunction<String> helpKeys) {
        JTextArea help = Dialogs.textArea("", 2, 30);
        box.setMaximumRowCount(box.getItemCount());
        box.addActionListener(event -> {
            help.setText(messages.get(helpKeys.apply(box.getSelectedIndex())));
            box.getAccessibleContext().setAccessibleDescription(help.getText());
        });
        addField(key, box);
        addRow(Box.createGlue(), help);
    }

    private void addOpponent(@Nullable Computer last) {
        opponent.addItem(messages.get("opponent.person"));
        opponent.addItem(messages.get("opponent.computer"));
        personsSide.addItem(messages.nameOf(Side.X));
        personsSide.addItem(messages.nameOf(Side.O));
        opponent.addActionListener(event ->
                List.of(personsSide, skill).forEach(field -> field.setEnabled(opponent.getSelectedIndex() > 0)));
        opponent.setSelectedIndex(last == null ? 0 : 1);
        personsSide.setSelectedIndex(last != null && last.side() == Side.X ? 1 : 0);
        skill.show(messages, last == null ? Setup.GENTLE : last.skill());
        addField("opponent", opponent);
        addField("strength", skill);
        addField("side", personsSide);
    }

    private void addSpinner(String key, SpinnerNumberModel model) {
        JSpinner spinner = new JSpinner(model);
        ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField().setColumns(4);
        spinners.add(spinner);
        addField(key, spinner);
    }

    private void addField(String key, JComponent field) {
        JLabel label = new JLabel(messages.get(key));
        label.setLabelFor(field);
        field.setName(key);
        addRow(label, field);
    }

    private void addRow(Component left, Component right) {
        GridBagConstraints place = new GridBagConstraints();
        place.gridy = nextRow++;
        place.anchor = GridBagConstraints.LINE_START;
        place.insets = new Insets(3, 0, 3, 14);
        panel.add(left, place);
        panel.add(right, place);
    }
}
