package dev.gesso.scene;

import static dev.gesso.scene.UIBehaviour.HEARS_CHILDREN;
import static dev.gesso.scene.UIBehaviour.HEARS_LAYOUT;
import static dev.gesso.scene.UIBehaviour.HEARS_RESIZE;
import static dev.gesso.scene.UIBehaviour.LIVE;

import dev.gesso.guard.internal.LoopGuard;
import dev.gesso.internal.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Delivers lifecycle events to components.
 *
 * <p>A callback may change the tree, so the tree is never walked while one runs. The recipients are listed first, on a
 * stack that nested deliveries share, and each event checks on arrival that it still applies.
 *
 * <p>Each delivery holds the UI's thread guard, apart from {@link #run}, whose callers do.
 */
final class Events {
    /**
     * What can happen to a component.
     *
     * @param needs the flags that a component must have to get it. One that needs it to be live is a callback, which the loop guard
     *     may skip; the others are the engine's own, and guard their callbacks themselves
     */
    record Event(int needs, Consumer<UIBehaviour> action) {}

    static final Event LIVENESS = new Event(0, UIBehaviour::syncLiveness);
    static final Event DESTROY = new Event(0, UIBehaviour::syncDestruction);
    static final Event DETACH = new Event(0, UIBehaviour::detach);
    static final Event SURROUNDINGS = new Event(0, component -> {
        if (!component.isDestroyed()) {
            component.surroundingsChanged();
            component.syncLiveness();
        }
    });
    static final Event INVALIDATE = new Event(LIVE, UIBehaviour::invalidate);
    static final Event BEFORE_PARENT = new Event(LIVE, component -> {
        if (component instanceof Graphic graphic) {
            graphic.setLayoutDirty();
        }
        component.onBeforeTransformParentChanged();
    });
    static final Event PARENT = new Event(LIVE, component -> {
        component.invalidate();
        component.onTransformParentChanged();
    });
    static final Event ANIMATED = new Event(LIVE, component -> {
        component.invalidate();
        component.onDidApplyAnimationProperties();
    });
    static final Event RESIZED = new Event(LIVE | HEARS_RESIZE, UIBehaviour::onRectTransformDimensionsChange);
    static final Event CHILDREN = new Event(LIVE | HEARS_CHILDREN, UIBehaviour::onTransformChildrenChanged);
    static final Event LAYOUT_DIRTY = new Event(LIVE | HEARS_LAYOUT, UIBehaviour::onLayoutDirty);
    static final Event CANVAS_HIERARCHY = new Event(LIVE, UIBehaviour::onCanvasHierarchyChanged);
    static final Event CANVAS_GROUP = new Event(LIVE, UIBehaviour::onCanvasGroupChanged);
    static final Event VISIBILITY =
            new Event(LIVE, component -> ((VisibilityListener) component).onVisibilityChanged());
    static final Event CULLING = new Event(
            LIVE, component -> ((MaskableGraphic) component).onCullingChanged(((Graphic) component).isCulled()));

    final ComponentLists lists = new ComponentLists();

    private final UiGuard threads;
    private final Problems problems;
    private final List<UIBehaviour> recipients = new ArrayList<>();
    private int running;

    Events(UiGuard threads, Problems problems) {
        this.threads = threads;
        this.problems = problems;
    }

    /** Returns whether a callback is running, when the tree may be halfway through a change. */
    boolean isDelivering() {
        return running > 0;
    }

    void run(UIBehaviour component, Event event) {
        if (!component.hasAll(event.needs)) {
            return;
        }
        running++;
        try {
            if (event.needs == 0) {
                event.action.accept(component);
            } else {
                callBack(component, event);
            }
        } catch (Throwable failure) {
            problems.error(component, "failed in a callback", failure);
        } finally {
            running--;
        }
    }

    /** Delivers an event to one node's components. */
    void send(Node node, Event event) {
        UIBehaviour first = node.firstComponent;
        while (first != null && !first.hasAll(event.needs)) {
            first = first.next;
        }
        if (first != null) {
            try (var held = threads.hold()) {
                runFrom(first, event);
            }
        }
    }

    /** Delivers an event to a subtree's components. */
    void broadcast(Node top, Event event) {
        try (var held = threads.hold()) {
            if (top.childCount() == 0) {
                runFrom(top.firstComponent, event);
                return;
            }
            if (top.isDying()) {
                // Its nodes refuse every change, so they need not be listed.
                for (Node node = top; node != null; node = node.nextWithin(top, true)) {
                    runFrom(node.firstComponent, event);
                }
                return;
            }
            int start = recipients.size();
            for (Node node = top; node != null; node = node.nextWithin(top, true)) {
                for (UIBehaviour component = node.firstComponent; component != null; component = component.next) {
                    recipients.add(component);
                }
            }
            int end = recipients.size();
            for (int i = start; i < end; i++) {
                run(recipients.get(i), event);
            }
            Lists.truncate(recipients, start);
        }
    }

    void sendResized(Node node) {
        node.dirtyGraphicForResize();
        if (node.hearsResize()) {
            send(node, RESIZED);
        }
        tellParent(node, UIBehaviour::onChildLayoutDirty);
    }

    /** Delivers an event about a child to the components of its parent. */
    void tellParent(Node child, BiConsumer<UIBehaviour, Node> event) {
        if (!child.parent.hearsLayout() || child.isDying() || child.isRoot()) {
            return;
        }
        try (var held = threads.hold()) {
            for (UIBehaviour component = child.parent.firstComponent; component != null; component = component.next) {
                if (!component.hasAll(LIVE | HEARS_CHILDREN)) {
                    continue;
                }
                running++;
                try {
                    problems.loops.call(component, child, event);
                } catch (Throwable failure) {
                    problems.error(component, "failed in a callback", failure);
                } finally {
                    running--;
                }
            }
        }
    }

    private void runFrom(@Nullable UIBehaviour first, Event event) {
        for (UIBehaviour component = first; component != null; component = component.next) {
            run(component, event);
        }
    }

    private void callBack(UIBehaviour component, Event event) {
        int outer = problems.loops.enter(component, component);
        if (outer != LoopGuard.REFUSED) {
            try {
                event.action.accept(component);
            } finally {
                problems.loops.exit(outer);
            }
        }
    }
}
