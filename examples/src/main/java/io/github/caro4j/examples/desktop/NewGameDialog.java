package io.github.caro4j.examples.desktop;

import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Level;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.Box;
import javax.swing.ButtonGroup;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import org.jspecify.annotations.Nullable;

/** Asks for the rules, the opponent, the size and the walls. */
final class NewGameDialog {
    private static final int SHORTEST_SIDE = 5;
    private static final int LONGEST_SIDE = 128;
    private static final List<Level> LEVELS = List.of(Level.values());

    private final Messages messages;
    private final JPanel panel = new JPanel(new GridBagLayout());
    private final SpinnerNumberModel columns;
    private final SpinnerNumberModel rows;
    private final SpinnerNumberModel walls = new SpinnerNumberModel(0, 0, 0, 1);
    private final List<JSpinner> spinners = new ArrayList<>();
    private final JComboBox<String> opponent = new JComboBox<>();
    private final JComboBox<Side> personsSide = new JComboBox<>(Side.values());
    private RuleSet rules;
    private int nextRow;

    NewGameDialog(Messages messages, Setup last) {
        this.messages = messages;
        rules = RuleSet.presets().contains(last.rules()) ? last.rules() : Setup.USUAL.rules();
        columns = new SpinnerNumberModel(Math.max(SHORTEST_SIDE, last.columns()), SHORTEST_SIDE, LONGEST_SIDE, 1);
        rows = new SpinnerNumberModel(Math.max(SHORTEST_SIDE, last.rows()), SHORTEST_SIDE, LONGEST_SIDE, 1);
        walls.setValue(last.walls());
        limitWalls();
        columns.addChangeListener(event -> limitWalls());
        rows.addChangeListener(event -> limitWalls());

        ButtonGroup group = new ButtonGroup();
        RuleSet.presets().forEach(preset -> addPreset(preset, group));
        addRow(Box.createVerticalStrut(6), Box.createGlue());
        addOpponent(last.computer());
        addSpinner("columns", columns);
        addSpinner("rows", rows);
        addSpinner("walls", walls);
    }

    Optional<Setup> ask(Component parent) {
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
        Side computersSide =
                personsSide.getItemAt(personsSide.getSelectedIndex()).opponent();
        int level = opponent.getSelectedIndex() - 1;
        Computer computer = level < 0 ? null : new Computer(LEVELS.get(level), computersSide);
        return Optional.of(new Setup(rules, valueOf(columns), valueOf(rows), valueOf(walls), computer));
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

    private void addPreset(RuleSet preset, ButtonGroup group) {
        JRadioButton button = new JRadioButton(messages.nameOf(preset), preset.equals(rules));
        String explanation = messages.get("rules." + preset + ".help");
        button.getAccessibleContext().setAccessibleDescription(explanation);
        button.addItemListener(event -> rules = button.isSelected() ? preset : rules);
        group.add(button);
        addRow(button, new JLabel(explanation));
    }

    private void addOpponent(@Nullable Computer last) {
        opponent.addItem(messages.get("opponent.person"));
        LEVELS.forEach(level -> opponent.addItem(messages.get("level." + level)));
        opponent.addActionListener(event -> personsSide.setEnabled(opponent.getSelectedIndex() > 0));
        opponent.setSelectedIndex(last == null ? 0 : LEVELS.indexOf(last.level()) + 1);
        personsSide.setSelectedItem(last == null ? Side.X : last.side().opponent());
        addField("opponent", opponent);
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
