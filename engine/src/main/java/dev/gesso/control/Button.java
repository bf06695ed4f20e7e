package dev.gesso.control;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.event.Listeners;
import dev.gesso.event.PointerClickHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.SubmitHandler;
import dev.gesso.event.Subscription;
import dev.gesso.graphic.Box;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A control that fires on a click or a submit.
 *
 * <pre>{@code
 * Button.create(menu, "Play").onClick(game::start);
 * }</pre>
 */
public class Button extends Selectable implements PointerClickHandler, SubmitHandler {
    private final Listeners<Runnable> clicked = new Listeners<>();
    private @Nullable Text label;

    /** Makes a button with no looks. Its node needs a graphic, to take the clicks. */
    public Button() {}

    /** Adds a themed button, named for its text and as wide as that needs. Its children stand in a row, so an icon can join. */
    public static Button create(Node parent, CharSequence text) {
        return create(parent, text, Theme::control, Theme::text);
    }

    /** Adds a themed button in the accent colour, for a screen's main action. */
    public static Button createPrimary(Node parent, CharSequence text) {
        return create(parent, text, Theme::accent, Theme::onAccent);
    }

    /**
     * Returns the text of a themed button.
     *
     * @throws IllegalStateException if no {@code create} method made this one
     */
    public final Text label() {
        return Parts.require(this, label, "label");
    }

    /** Adds a listener for a click, a submit or {@link #click()}. */
    public final Subscription onClick(Runnable listener) {
        return clicked.add(listener);
    }

    /** Fires, if the button is enabled and interactable. */
    public void click() {
        if (isUsable()) {
            clicked.emit(this, (listener, button) -> listener.run());
        }
    }

    @Override
    public void onPointerClick(PointerEvent event) {
        if (takes(event)) {
            click();
        }
    }

    @Override
    public void onSubmit() {
        click();
        flashPressed();
    }

    private static Button create(Node parent, CharSequence text, ToIntFunction<Theme> fill, ToIntFunction<Theme> ink) {
        try (var held = Themed.building(parent)) {
            Node node = parent.createChild(Widgets.nameFor(text));
            Box box = node.add(new Box());
            Button button = new Button();
            button.label = Widgets.centredCaption(node, text, ink, 1.3f);
            ThemedTransition.raise(button, box, fill);
            return node.add(button);
        }
    }
}
