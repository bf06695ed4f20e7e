package dev.gesso.event;

import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;

/**
 * A component that the player works, such as a slider or a scroll view. The event system gives it drags and the wheel only while
 * it is interactable, and ends its drag once something other than that drag covers it or takes it out of view. To obey one pointer, it acts only on events that are
 * {@linkplain PointerEvent#isOwner() the owner's}.
 */
public interface Control {
    /** Returns the node that it is on. */
    Node node();

    /** Returns whether it works, which by default is up to the {@link CanvasGroup}s above. */
    default boolean isInteractable() {
        return CanvasGroup.interactableAt(node());
    }

    /** Runs when its press can no longer become a click, as in a pinch. The up still follows. */
    default void onPressCancelled() {}
}
