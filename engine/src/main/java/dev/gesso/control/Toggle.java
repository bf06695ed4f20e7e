package dev.gesso.control;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.event.Listeners;
import dev.gesso.event.PointerClickHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.SubmitHandler;
import dev.gesso.event.Subscription;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A control that is on or off, and flips on a click or a submit.
 *
 * <pre>{@code
 * Toggle.create(settings, "Subtitles", true).onValueChanged(game::showSubtitles);
 * }</pre>
 */
public class Toggle extends Selectable implements PointerClickHandler, SubmitHandler {
    static final float FADE_SECONDS = 0.1f;

    @Nullable Text label;

    private final Listeners<Consumer<Boolean>> changed = new Listeners<>();
    private List<Graphic> marks = List.of();
    private @Nullable ToggleGroup group;
    private boolean on;

    /** Makes a toggle that is off, with no looks. See {@link #setMarks}. */
    public Toggle() {}

    /** Adds a themed check box, named for its text. */
    public static Toggle create(Node parent, CharSequence text, boolean on) {
        try (var held = Themed.building(parent)) {
            return ThemedToggle.checkBox(parent, text, on);
        }
    }

    /** Adds a themed switch, named for its text, which stands on the left. */
    public static Toggle createSwitch(Node parent, CharSequence text, boolean on) {
        try (var held = Themed.building(parent)) {
            return ThemedToggle.slidingSwitch(parent, text, on);
        }
    }

    /** Adds a themed radio button, named for its text, to a group. */
    public static Toggle createRadio(Node parent, CharSequence text, ToggleGroup group) {
        try (var held = Themed.building(parent)) {
            return ThemedToggle.radio(parent, text, group);
        }
    }

    /** Adds a themed tab, named for its text, to a group. Its page is active while it is on. */
    public static Toggle createTab(Node parent, CharSequence text, ToggleGroup group, Node page) {
        try (var held = Themed.building(parent)) {
            return ThemedToggle.tab(parent, text, group, page);
        }
    }

    /**
     * Returns the text of a themed toggle.
     *
     * @throws IllegalStateException if no {@code create} method made this one
     */
    public final Text label() {
        return Parts.require(this, label, "label");
    }

    /** Returns whether the toggle is on. */
    public final boolean isOn() {
        return on;
    }

    /**
     * Sets the value, and tells the listeners if it differs. In a group the others turn off first, and one that the group must
     * keep on stays on, yet still tells its listeners.
     */
    public final void setOn(boolean newOn) {
        set(newOn, true);
    }

    /** Does as {@link #setOn}, but tells no listener, not even those of the toggles that it turns off. */
    public final void setOnWithoutNotify(boolean newOn) {
        set(newOn, false);
    }

    /** Adds a listener, which gets whether the toggle is on. */
    public final Subscription onValueChanged(Consumer<Boolean> listener) {
        return changed.add(listener);
    }

    /** Returns the graphics that fade in when the toggle is on, in a list that cannot be changed. */
    public final List<Graphic> marks() {
        return marks;
    }

    /** Sets the graphics that fade in when the toggle is on. */
    public final void setMarks(Graphic... graphics) {
        marks = List.of(graphics);
        showValue(true);
    }

    /** Returns the group that the toggle is in, or null. */
    public final @Nullable ToggleGroup group() {
        return group == null || group.isDestroyed() ? null : group;
    }

    /** Joins a group, or with null leaves it. Joining while on turns the others off. */
    public final void setGroup(@Nullable ToggleGroup newGroup) {
        ToggleGroup old = group;
        group = newGroup;
        if (old != null) {
            old.leave(this);
        }
        if (newGroup != null) {
            newGroup.join(this);
        }
    }

    @Override
    public void onPointerClick(PointerEvent event) {
        if (takes(event)) {
            setOn(!on);
        }
    }

    @Override
    public void onSubmit() {
        if (isUsable()) {
            setOn(!on);
        }
    }

    /** Fades the marks to match {@link #isOn()}. Override it to animate more. */
    protected void showValue(boolean instant) {
        for (Graphic mark : marks) {
            if (!mark.isDestroyed()) {
                mark.crossFadeAlpha(on ? 1 : 0, instant ? 0 : FADE_SECONDS, true);
            }
        }
    }

    @Override
    protected void onDestroy() {
        setGroup(null);
    }

    /** Does as {@link #setMarks} for graphics that have just been made, and so have no fade to end. */
    final void takeNewMarks(Graphic... graphics) {
        marks = List.of(graphics);
        for (int i = 0; i < graphics.length && !on; i++) {
            graphics[i].canvasRenderer().setAlpha(0);
        }
    }

    final void set(boolean wanted, boolean notify) {
        if (wanted == on) {
            return;
        }
        on = wanted;
        ToggleGroup owner = group();
        if (owner != null && owner.isEnabled()) {
            on |= owner.needsOneOn();
            if (on) {
                owner.turnOffAllBut(this, notify);
            }
        }
        if (!isDestroyed()) {
            showValue(isUnseen());
        }
        if (notify) {
            changed.emit(this, (listener, toggle) -> listener.accept(toggle.isOn()));
        }
    }
}
