package dev.gesso.scene;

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
 * <p>Each delivery holds the UI's thread guard, apart from {@link #run} and the list of resized nodes, whose callers do.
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
    private final Observers observers;
    private final List<UIBehaviour> recipients = new ArrayList<>();
    private final List<Node> resizedNodes = new ArrayList<>();
    private int running;

    Events(UiGuard threads, Problems problems, Observers observers) {
        this.threads = threads;
        this.problems = problems;
        this.observers = observers;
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
            truncate(recipients, start);
        }
    }

    /** Starts a list of resized nodes, and returns what to give to {@link #sendResizedSince}. */
    int markResized() {
        return resizedNodes.size();
    }

    void addResized(Node node) {
        if (node.firstComponent != null || node.parentHearsLayout()) {
            resizedNodes.add(node);
        }
    }

    void sendResizedSince(int start) {
        int end = resizedNodes.size();
        for (int i = start; i < end; i++) {
            sendResized(resizedNodes.get(i));
        }
        truncate(resizedNodes, start);
    }

    void sendResized(Node node) {
        node.dirtyGraphicForResize();
        if (node.hearsResize()) {
            send(node, RESIZED);
        }
        tellParent(node, UIBehaviour::onChildLayoutDirty);
    }

    void sendLayoutDirty(Node node) {
        if (node.hearsLayout()) {
            send(node, LAYOUT_DIRTY);
        }
        tellParent(node, UIBehaviour::onChildLayoutDirty);
    }

    void sendChildrenChanged(Node parent) {
        observers.childrenChanged(parent);
        if (parent.hearsLayout()) {
            send(parent, CHILDREN);
        }
    }

    void sendScaleChanged(Node node) {
        tellParent(node, UIBehaviour::onChildScaleChanged);
    }

    private void tellParent(Node child, BiConsumer<UIBehaviour, Node> event) {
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

    static Consumer<UIBehaviour> whileLive(Consumer<UIBehaviour> event) {
        BiConsumer<UIBehaviour, UIBehaviour> call = (component, subject) -> event.accept(component);
        return component -> {
            if (component.isActiveAndEnabled()) {
                component.callBack(call);
            }
        };
    }

    static void truncate(List<?> list, int size) {
        for (int last = list.size() - 1; last >= size; last--) {
            list.remove(last);
        }
    }
}
