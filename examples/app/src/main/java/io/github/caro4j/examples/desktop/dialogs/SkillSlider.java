package io.github.caro4j.examples.desktop.dialogs;

import io.github.caro4j.examples.desktop.model.Messages;
import io.github.caro4j.examples.skill.Skill;
import java.awt.BorderLayout;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import org.jspecify.annotations.Nullable;

/** The dial of strengths with the master at its end, under the name of the one that is chosen. */
@SuppressWarnings("serial") // Components are never serialised here.
public final class SkillSlider extends JPanel {
    private final JSlider slider = new JSlider(1, Skill.MASTER.step());
    private final JLabel caption = new JLabel();
    private @Nullable Messages messages;
    private boolean showing;

    /** The listener is told when the player has let go of the knob. */
    public SkillSlider(Consumer<Skill> onChoice) {
        super(new BorderLayout());
        add(caption, BorderLayout.NORTH);
        add(slider, BorderLayout.CENTER);
        caption.setLabelFor(slider);
        slider.setRequestFocusEnabled(false);
        slider.addChangeListener(event -> {
            caption.setText(messages == null ? "" : messages.nameOf(skill()));
            if (!showing && !slider.getValueIsAdjusting()) {
                onChoice.accept(skill());
            }
        });
    }

    Skill skill() {
        return new Skill(slider.getValue());
    }

    public void show(Messages language, Skill skill) {
        messages = language;
        if (!slider.getValueIsAdjusting()) {
            showing = true;
            slider.setValue(skill.step());
            showing = false;
            caption.setText(language.nameOf(skill));
        }
    }

    @Override
    public void setEnabled(boolean enabled) {
        slider.setEnabled(enabled);
        caption.setEnabled(enabled);
    }
}
