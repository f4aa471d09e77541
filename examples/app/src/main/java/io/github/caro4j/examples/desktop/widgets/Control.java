package io.github.caro4j.examples.desktop.widgets;

import java.awt.event.ActionEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractAction;

/** One thing that the player can do. Its menu item, its button and its keyboard shortcut all share this action. */
@SuppressWarnings("serial") // The game never serializes an action.
public final class Control extends AbstractAction {
    private final Runnable action;
    private final List<BooleanSupplier> conditions = new ArrayList<>();

    public Control(Runnable action) {
        this.action = action;
    }

    /** Adds a condition. The control is enabled only while all its conditions hold. */
    public Control when(BooleanSupplier condition) {
        conditions.add(condition);
        return this;
    }

    public void refresh(String name) {
        putValue(NAME, name);
        setEnabled(conditions.stream().allMatch(BooleanSupplier::getAsBoolean));
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        if (isEnabled()) {
            action.run();
        }
    }
}
