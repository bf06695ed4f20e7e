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
 * <p>Each method adds a component that takes that one event, so the others still reach the nodes above. Destroy it to stop.
 */
public final class EventTrigger {
    private EventTrigger() {}

    /** Listens as a {@link PointerEnterHandler} on the node would. */
    public static UIBehaviour onEnter(Node node, Consumer<PointerEvent> action) {
        final class Enter extends UIBehaviour implements PointerEnterHandler {
            @Override
            public void onPointerEnter(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Enter());
    }

    /** Listens as a {@link PointerExitHandler} on the node would. */
    public static UIBehaviour onExit(Node node, Consumer<PointerEvent> action) {
        final class Exit extends UIBehaviour implements PointerExitHandler {
            @Override
            public void onPointerExit(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Exit());
    }

    /** Takes the presses of any button. */
    public static UIBehaviour onDown(Node node, Consumer<PointerEvent> action) {
        final class Down extends UIBehaviour implements PointerDownHandler {
            @Override
            public void onPointerDown(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Down());
    }

    /** Hears of the end of a press that the node took, by a control, {@link #onDown} or {@link #onClick}. */
    public static UIBehaviour onUp(Node node, Consumer<PointerEvent> action) {
        final class Up extends UIBehaviour implements PointerUpHandler {
            @Override
            public void onPointerUp(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Up());
    }

    /** Hears of clicks by any button. */
    public static UIBehaviour onClick(Node node, Consumer<PointerEvent> action) {
        final class Click extends UIBehaviour implements PointerClickHandler {
            @Override
            public void onPointerClick(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Click());
    }

    /** Listens as a {@link DragHandler} on the node would. */
    public static UIBehaviour onDrag(Node node, Consumer<PointerEvent> action) {
        final class Drag extends UIBehaviour implements DragHandler {
            @Override
            public void onDrag(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Drag());
    }

    /** Listens as a {@link DropHandler} on the node would. */
    public static UIBehaviour onDrop(Node node, Consumer<PointerEvent> action) {
        final class Drop extends UIBehaviour implements DropHandler {
            @Override
            public void onDrop(PointerEvent event) {
                action.accept(event);
            }
        }
        return node.add(new Drop());
    }

    /** Listens as a {@link SelectHandler} on the node would. */
    public static UIBehaviour onSelect(Node node, Runnable action) {
        final class Select extends UIBehaviour implements SelectHandler {
            @Override
            public void onSelect() {
                action.run();
            }
        }
        return node.add(new Select());
    }

    /** Hears of keys while the node or anything below it is selected. The action returns whether it used the key. */
    public static UIBehaviour onKey(Node node, Predicate<KeyEvent> action) {
        final class Keys extends UIBehaviour implements KeyHandler {
            @Override
            public boolean onKey(KeyEvent event) {
                return action.test(event);
            }
        }
        return node.add(new Keys());
    }
}
