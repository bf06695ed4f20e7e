package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireTextLength;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.control.internal.popup.Popup;
import dev.gesso.event.Listeners;
import dev.gesso.event.PointerClickHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.SubmitHandler;
import dev.gesso.event.Subscription;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.StyledText;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A choice among options, which opens as a list over everything else. Only the options in view have rows, so thousands open at once.
 *
 * <pre>{@code
 * Dropdown.create(settings, "Quality", List.of("Low", "Medium", "High")).onValueChanged(renderer::setQuality);
 * }</pre>
 */
public class Dropdown extends Selectable implements PointerClickHandler, SubmitHandler {
    private final Listeners<IntConsumer> changed = new Listeners<>();
    private List<CharSequence> options = List.of();
    private DropdownTemplate template = ThemedDropdown.TEMPLATE;
    private @Nullable Text caption;
    private @Nullable DropdownPopup popup;
    private int value = -1;

    /** Makes a dropdown with no options and no looks but its list's. See {@link #setCaption}. */
    public Dropdown() {}

    /** Adds a themed dropdown, with the first option chosen. */
    public static Dropdown create(Node parent, String name, List<? extends CharSequence> options) {
        requireShowable(options);
        Dropdown dropdown = ThemedDropdown.dropdown(parent, name);
        dropdown.setOptions(options);
        return dropdown;
    }

    /** Returns the options, in a list that cannot be changed. */
    public final List<CharSequence> options() {
        return options;
    }

    /**
     * Replaces the options with a copy of some, and closes the list. A {@link StyledText} keeps its styles and sprites. The value
     * stays as near as it can, and the listeners hear if that is another.
     */
    public final void setOptions(List<? extends CharSequence> newOptions) {
        try (var held = Parts.holdUi(this)) {
            requireShowable(newOptions);
            options = newOptions.stream()
                    .<CharSequence>map(option -> option instanceof StyledText ? option : option.toString())
                    .toList();
            hide();
            assign(Math.min(Math.max(value, 0), options.size() - 1), true);
        }
    }

    /** Returns the index of the chosen option, or -1 if there are none. */
    public final int value() {
        return value;
    }

    /** Chooses an option, and tells the listeners if it is another. */
    public final void setValue(int index) {
        assign(requireOption(index), true);
    }

    /** Does as {@link #setValue}, but tells no listener. */
    public final void setValueWithoutNotify(int index) {
        assign(requireOption(index), false);
    }

    /** Adds a listener, which gets the chosen option's index. */
    public final Subscription onValueChanged(IntConsumer listener) {
        return changed.add(listener);
    }

    /** Returns the text that shows the chosen option. */
    public final @Nullable Text caption() {
        return caption == null || caption.isDestroyed() ? null : caption;
    }

    /** Sets the text that shows the chosen option, or with null none. */
    public final void setCaption(@Nullable Text text) {
        caption = text;
        assign(value, false);
    }

    /** Returns how the list looks. */
    public final DropdownTemplate template() {
        return template;
    }

    /** Sets how the list looks from the next time it opens; at first as the theme says. */
    public final void setTemplate(DropdownTemplate newTemplate) {
        template = Objects.requireNonNull(newTemplate, "template");
    }

    /** Returns whether the list is open. One that is fading out is not. */
    public final boolean isOpen() {
        return popup != null && popup.isOpen();
    }

    /** Opens the list, if the dropdown is usable, is under a canvas and has options. */
    public final void show() {
        if (!isOpen() && isUsable() && !options.isEmpty() && node().canvas() != null) {
            popup = Popup.open(node(), "Dropdown list", layer -> new DropdownPopup(this, layer));
        }
    }

    /** Closes the list without choosing. If that had the selection, the dropdown gets it back. */
    public final void hide() {
        if (popup != null) {
            popup.close();
        }
    }

    @Override
    public void onPointerClick(PointerEvent event) {
        if (takes(event)) {
            show();
        }
    }

    @Override
    public void onSubmit() {
        show();
    }

    @Override
    protected void onStateChanged(State state) {
        if (state == State.DISABLED) {
            hide();
        }
    }

    @Override
    protected void onDisable() {
        super.onDisable();
        if (popup != null) {
            popup.node().destroy();
        }
    }

    private int requireOption(int index) {
        if (index < 0 || index >= options.size()) {
            throw new IndexOutOfBoundsException(this + " has " + options.size() + " options, so none at " + index);
        }
        return index;
    }

    private void assign(int index, boolean notify) {
        boolean differs = index != value;
        value = index;
        Text shown = caption();
        if (shown != null) {
            shown.setText(index < 0 ? "" : options.get(index));
        }
        if (popup != null && popup.isOpen()) {
            popup.refresh();
        }
        if (differs && notify) {
            changed.emit(this, (listener, dropdown) -> listener.accept(dropdown.value()));
        }
    }

    private static void requireShowable(List<? extends CharSequence> options) {
        options.forEach(option -> requireTextLength(option.length()));
    }
}
