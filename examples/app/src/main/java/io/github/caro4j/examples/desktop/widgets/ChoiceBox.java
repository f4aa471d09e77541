package io.github.caro4j.examples.desktop.widgets;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;

/** A drop-down list that shows each of its values by a name. */
@SuppressWarnings("serial") // The game never serializes a component.
public final class ChoiceBox<T> extends JComboBox<T> {
    /** @param nameOf is called whenever a value is drawn, so the names follow the window's language */
    public ChoiceBox(List<T> options, T selected, Function<T, String> nameOf) {
        options.forEach(this::addItem);
        setSelectedItem(selected);
        setMaximumRowCount(options.size());
        DefaultListCellRenderer label = new DefaultListCellRenderer();
        setRenderer((list, value, index, isSelected, hasFocus) ->
                label.getListCellRendererComponent(list, nameOf.apply(value), index, isSelected, hasFocus));
    }

    public T value() {
        return getItemAt(getSelectedIndex());
    }

    /** Calls the listener with the present value, and again whenever a value is selected. */
    public void watch(Consumer<T> listener) {
        addActionListener(event -> listener.accept(value()));
        listener.accept(value());
    }
}
