package dev.gesso.control;

import dev.gesso.scene.Job;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.UpdatePhase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one of some {@link Toggle}s on. A group with none on turns its first on in the next update, which leaves time to choose
 * another.
 *
 * <pre>{@code
 * ToggleGroup difficulty = panel.add(new ToggleGroup());
 * Toggle.createRadio(panel, "Story", difficulty);
 * Toggle.createRadio(panel, "Veteran", difficulty).setOn(true);
 * }</pre>
 */
public final class ToggleGroup extends UIBehaviour {
    private final List<Toggle> toggles = new ArrayList<>();
    private final Job check = new Job(this, UpdatePhase.TIMERS, this::keepOneOn);
    private boolean allowSwitchOff;

    /** Makes an empty group. Add it to any node; its toggles can be anywhere. */
    public ToggleGroup() {}

    /** Returns whether all may be off; at first false. */
    public boolean allowSwitchOff() {
        return allowSwitchOff;
    }

    /** Sets whether all may be off. */
    public void setAllowSwitchOff(boolean allow) {
        allowSwitchOff = allow;
        checkSoon();
    }

    /** Returns the members, shown or not, in the order they joined. */
    public List<Toggle> toggles() {
        return Collections.unmodifiableList(toggles);
    }

    /** Returns the toggle that is on, or null. */
    public @Nullable Toggle activeToggle() {
        return toggles.stream().filter(Toggle::isOn).findFirst().orElse(null);
    }

    @Override
    protected void onEnable() {
        checkSoon();
    }

    void join(Toggle toggle) {
        toggles.add(toggle);
        if (toggle.isOn() && isEnabled()) {
            turnOffAllBut(toggle, true);
        }
        checkSoon();
    }

    void leave(Toggle toggle) {
        toggles.remove(toggle);
        checkSoon();
    }

    boolean needsOneOn() {
        return !allowSwitchOff && activeToggle() == null;
    }

    /** A listener may change the members, or turn another on, which then has the last word. */
    void turnOffAllBut(Toggle chosen, boolean notify) {
        for (Toggle other : List.copyOf(toggles)) {
            if (other != chosen && chosen.isOn()) {
                other.set(false, notify);
            }
        }
    }

    private void keepOneOn() {
        Toggle active = activeToggle();
        if (active != null) {
            turnOffAllBut(active, true);
        } else if (!allowSwitchOff && !toggles.isEmpty()) {
            toggles.get(0).setOn(true);
        }
    }

    private void checkSoon() {
        if (isActiveAndEnabled()) {
            check.schedule();
        }
    }
}
