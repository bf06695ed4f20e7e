package dev.gesso.scene;

import dev.gesso.internal.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Delivers lifecycle events to components.
 *
 * <p>A callback may change the tree, so the tree is never walked while one runs. The recipients are listed first, on a
 * stack that nested deliveries share, and each event checks on arrival that it still applies.
 *
 * <p>Each delivery holds the UI's thread guard, apart from {@link #run}, whose callers do.
 */
final class Events {
    static final Consumer<UIBehaviour> LIVENESS = UIBehaviour::syncLiveness;
    static final Consumer<UIBehaviour> DESTROY = UIBehaviour::syncDestruction;
    static final Consumer<UIBehaviour> DETACH = UIBehaviour::detach;
    static final Consumer<UIBehaviour> INVALIDATE = whileLive(UIBehaviour::invalidate);
    static final Consumer<UIBehaviour> BEFORE_PARENT = whileLive(component -> {
        if (component instanceof Graphic graphic) {
            graphic.setLayoutDirty();
        }
        component.onBeforeTransformParentChanged();
    });
    static final Consumer<UIBehaviour> PARENT = whileLive(component -> {
        component.invalidate();
        component.onTransformParentChanged();
    });
    static final Consumer<UIBehaviour> ANIMATED = whileLive(component -> {
        component.invalidate();
        component.onDidApplyAnimationProperties();
    });
    static final Consumer<UIBehaviour> RESIZED = whileLive(UIBehaviour::onRectTransformDimensionsChange);
    static final Consumer<UIBehaviour> CHILDREN = whileLive(UIBehaviour::onTransformChildrenChanged);
    static final Consumer<UIBehaviour> LAYOUT_DIRTY = whileLive(UIBehaviour::onLayoutDirty);
    static final Consumer<UIBehaviour> CANVAS_HIERARCHY = whileLive(UIBehaviour::onCanvasHierarchyChanged);
    static final Consumer<UIBehaviour> CANVAS_GROUP = whileLive(UIBehaviour::onCanvasGroupChanged);
    static final Consumer<UIBehaviour> CULLING =
            whileLive(component -> ((MaskableGraphic) component).onCullingChanged(((Graphic) component).isCulled()));
    static final Consumer<UIBehaviour> SURROUNDINGS = component -> {
        if (!component.isDestroyed()) {
            component.surroundingsChanged();
            component.syncLiveness();
        }
    };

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

    void run(UIBehaviour component, Consumer<UIBehaviour> event) {
        running++;
        try {
            event.accept(component);
        } catch (Throwable failure) {
            problems.error(component, "failed in a callback", failure);
        } finally {
            running--;
        }
    }

    /** Delivers an event to one node's components. */
    void send(Node node, Consumer<UIBehaviour> event) {
        try (var held = threads.hold()) {
            for (UIBehaviour component = node.firstComponent; component != null; component = component.next) {
                run(component, event);
            }
        }
    }

    /** Delivers an event to a subtree's components. */
    void broadcast(Node top, Consumer<UIBehaviour> event) {
        try (var held = threads.hold()) {
            if (top.childCount() == 0) {
                send(top, event);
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
                running++;
                try {
                    if (component.isActiveAndEnabled()) {
                        problems.loops.call(component, child, event);
                    }
                } catch (Throwable failure) {
                    problems.error(component, "failed in a callback", failure);
                } finally {
                    running--;
                }
            }
        }
    }

    private static Consumer<UIBehaviour> whileLive(Consumer<UIBehaviour> event) {
        BiConsumer<UIBehaviour, UIBehaviour> call = (component, subject) -> event.accept(component);
        return component -> {
            if (component.isActiveAndEnabled()) {
                component.callBack(call);
            }
        };
    }
}
