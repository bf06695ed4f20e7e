package dev.gesso.event;

import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Handles an event with a lambda instead of a component class.
 *
 * <pre>{@code
 * EventTrigger.onEnter(icon, event -> tooltip.setActive(true));
 * }</pre>
 *
 * <p>Each method adds a component that takes that one event, so the others still reach the nodes above. It is also the
 * {@link Subscription}, and cancelling destroys it.
 */
public abstract class EventTrigger extends UIBehaviour implements Subscription {
    private EventTrigger() {}

    @Override
    public final void cancel() {
        destroy();
    }

    @Override
    protected final boolean affectsLayout() {
        return false;
    }

    /** Listens as a {@link PointerEnterHandler} on the node would. */
    public static EventTrigger onEnter(Node node, Consumer<PointerEvent> action) {
        final class Enter extends EventTrigger implements PointerEnterHandler {
            @Override
            public void onPointerEnter(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Enter());
    }

    /** Listens as a {@link PointerExitHandler} on the node would. */
    public static EventTrigger onExit(Node node, Consumer<PointerEvent> action) {
        final class Exit extends EventTrigger implements PointerExitHandler {
            @Override
            public void onPointerExit(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Exit());
    }

    /** Takes the presses of any button. */
    public static EventTrigger onDown(Node node, Consumer<PointerEvent> action) {
        final class Down extends EventTrigger implements PointerDownHandler {
            @Override
            public void onPointerDown(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Down());
    }

    /** Hears of the end of a press that the node took, by a control, {@link #onDown} or {@link #onClick}. */
    public static EventTrigger onUp(Node node, Consumer<PointerEvent> action) {
        final class Up extends EventTrigger implements PointerUpHandler {
            @Override
            public void onPointerUp(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Up());
    }

    /** Hears of clicks by any button. */
    public static EventTrigger onClick(Node node, Consumer<PointerEvent> action) {
        final class Click extends EventTrigger implements PointerClickHandler {
            @Override
            public void onPointerClick(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Click());
    }

    /** Listens as a {@link DragHandler} on the node would. */
    public static EventTrigger onDrag(Node node, Consumer<PointerEvent> action) {
        final class Drag extends EventTrigger implements DragHandler {
            @Override
            public void onDrag(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Drag());
    }

    /** Listens as a {@link DropHandler} on the node would. */
    public static EventTrigger onDrop(Node node, Consumer<PointerEvent> action) {
        final class Drop extends EventTrigger implements DropHandler {
            @Override
            public void onDrop(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Drop());
    }

    /** Listens as a {@link SelectHandler} on the node would. */
    public static EventTrigger onSelect(Node node, Runnable action) {
        final class Select extends EventTrigger implements SelectHandler {
            @Override
            public void onSelect() {
                action.run();
            }
        }
        return node.add(new Select());
    }

    /** Hears of keys while the node or anything below it is selected. The action returns whether it used the key. */
    public static EventTrigger onKey(Node node, Predicate<KeyEvent> action) {
        final class Keys extends EventTrigger implements KeyHandler {
            @Override
            public boolean onKey(KeyEvent event) {
                return action.test(event);
            }
        }
        return node.add(new Keys());
    }
}
