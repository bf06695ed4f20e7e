package dev.gesso.inspector;

import dev.gesso.event.CursorProvider;
import dev.gesso.event.CursorShape;
import dev.gesso.event.EventSystem;
import dev.gesso.event.EventTrigger;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.PointerMoveHandler;
import dev.gesso.event.ScrollHandler;
import dev.gesso.scene.Node;
import dev.gesso.scene.NodePicker;
import dev.gesso.scene.UIBehaviour;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** While picking, covers the application and takes its pointer. The wheel goes through the nodes that lie under one another. */
final class Picker extends UIBehaviour implements PointerMoveHandler, ScrollHandler, CursorProvider {
    private final Choices choices;
    private final NodePicker finder;
    private final List<Node> candidates = new ArrayList<>();
    private final Vector2f pointer = new Vector2f();
    private boolean present;
    private boolean moved;

    /** The node that the wheel has gone to, which stays the choice for as long as it is under the pointer. */
    private @Nullable Node preferred;

    private float wheel;

    private Picker(Node cover, Choices choices) {
        this.choices = choices;
        finder = new NodePicker(cover.ui());
        EventTrigger.onEnter(cover, this::onPointerMove);
        EventTrigger.onExit(cover, event -> leave());
        EventTrigger.onClick(cover, this::pick);
        EventTrigger.onKey(cover, this::endOnEscape);
    }

    static Picker create(Node canvas, Choices choices) {
        Node cover = Looks.hitArea(Looks.fill(canvas, "Picker", 0, 0).setActive(false));
        return cover.add(new Picker(cover, choices));
    }

    /** Adds to the name of the node that is pointed at which of those under the pointer it is, if there are several. */
    StringBuilder appendHint(StringBuilder name) {
        int place = Math.max(0, candidates.indexOf(preferred)) + 1;
        return present && candidates.size() > 1
                ? name.append("   wheel: ").append(place).append(" of ").append(candidates.size())
                : name;
    }

    /**
     * Follows the pointer, however often it has moved since the last update.
     *
     * @param anyway whether to look again even if it has not, as things move under it
     */
    void refresh(boolean anyway) {
        boolean wasOn = node().isActiveSelf();
        node().setActive(choices.picking.isOn());
        EventSystem events = EventSystem.of(ui());
        if (choices.picking.isOn() && (!wasOn || events.selected() == null)) {
            // For Escape. A click on the panel clears the selection.
            events.select(node());
        }
        if (present && (moved || anyway)) {
            choices.pointAt(search());
        }
    }

    @Override
    public void onPointerMove(PointerEvent event) {
        pointer.set(event.x(), event.y());
        present = true;
        moved = true;
    }

    @Override
    public boolean onScroll(PointerEvent event) {
        wheel -= event.scrollY();
        int steps = (int) wheel;
        wheel -= steps;
        Node current = search();
        if (current != null && steps != 0) {
            long index = candidates.indexOf(current) + (long) steps;
            preferred = candidates.get((int) Math.max(0, Math.min(candidates.size() - 1, index)));
            moved = true;
        }
        return true;
    }

    @Override
    public CursorShape cursorShape() {
        return CursorShape.HAND;
    }

    @Override
    protected void onDisable() {
        leave();
    }

    private void pick(PointerEvent event) {
        if (!event.isOwner()) {
            return;
        }
        pointer.set(event.x(), event.y());
        Node picked = search();
        if (picked != null) {
            choices.select(picked);
            choices.showsFrame.set(false);
        }
        choices.picking.set(false);
    }

    private boolean endOnEscape(KeyEvent event) {
        if (event.key() == Key.ESCAPE) {
            choices.picking.set(false);
        }
        return event.key() == Key.ESCAPE;
    }

    private void leave() {
        if (present) {
            choices.pointAt(null);
        }
        present = false;
        preferred = null;
        candidates.clear();
    }

    private @Nullable Node search() {
        moved = false;
        finder.nodesAt(pointer.x, pointer.y, candidates).removeIf(found -> found.canvas() == node().canvas());
        preferred = candidates.contains(preferred) ? preferred : null;
        return preferred != null || candidates.isEmpty() ? preferred : candidates.get(0);
    }
}
