package io.github.caro4j.examples.desktop;

import io.github.caro4j.examples.desktop.model.Messages;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractAction;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** One thing that the player can do, behind its menu item, button and shortcut. */
@SuppressWarnings("serial") // Never serialised.
final class Control extends AbstractAction {
    final String key;
    private final Runnable action;
    private BooleanSupplier possible = () -> true;
    private @Nullable BooleanSupplier on;

    /** @param key names it among the messages */
    Control(String key, Runnable action) {
        this.key = key;
        this.action = action;
    }

    /** With Ctrl, or what the system has in its place. */
    Control shortcut(int letter, int modifiers) {
        return key(letter, modifiers | Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx());
    }

    Control key(int code, int modifiers) {
        putValue(ACCELERATOR_KEY, KeyStroke.getKeyStroke(code, modifiers));
        return this;
    }

    Control when(BooleanSupplier condition) {
        BooleanSupplier earlier = possible;
        possible = () -> earlier.getAsBoolean() && condition.getAsBoolean();
        return this;
    }

    Control ticked(BooleanSupplier condition) {
        on = condition;
        return this;
    }

    JMenuItem menuItem() {
        return on == null ? new JMenuItem(this) : new JCheckBoxMenuItem(this);
    }

    void refresh(Messages messages) {
        putValue(NAME, messages.get(key));
        putValue(SELECTED_KEY, on != null && on.getAsBoolean());
        setEnabled(possible.getAsBoolean());
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        if (isEnabled()) {
            action.run();
        }
    }
}
