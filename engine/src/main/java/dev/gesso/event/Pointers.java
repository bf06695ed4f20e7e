package dev.gesso.event;

import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The mouse and the fingers. A lifted finger's pointer is reused for the next, so that a double tap counts even if the host numbers the two apart. */
final class Pointers {
    static final int MAX_TOUCHES = 32;

    final Pointer mouse;

    private final EventSystem events;
    private final List<Pointer> all = new ArrayList<>();
    private final Ownership ownership = new Ownership(all);

    Pointers(EventSystem events) {
        this.events = events;
        mouse = new Pointer(events, ownership, PointerEvent.MOUSE);
        all.add(mouse);
    }

    boolean isTouching() {
        return first(pointer -> pointer.present && pointer.primary().isTouch()) != null;
    }

    boolean isOnUi() {
        return first(Pointer::isOnUi) != null;
    }

    @Nullable Node dragged() {
        Pointer dragging = first(pointer -> pointer.primary().dragging);
        return dragging == null ? null : dragging.primary().dragged;
    }

    boolean any(BiPredicate<Pointer, Node> test, Node node) {
        for (int i = 0; i < all.size(); i++) {
            if (test.test(all.get(i), node)) {
                return true;
            }
        }
        return false;
    }

    void refreshHover() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).refreshHover();
        }
    }

    boolean touchDown(int id, float x, float y) {
        endTouch(id, false);
        Pointer finger = freeFinger();
        mouse.leave();
        finger.id = id;
        finger.moveTo(x, y);
        return finger.press(MouseButton.LEFT, 0);
    }

    boolean touchMove(int id, float x, float y) {
        Pointer finger = finger(id);
        return finger != null && finger.moveTo(x, y);
    }

    boolean endTouch(int id, boolean completed) {
        Pointer finger = finger(id);
        if (finger == null) {
            return false;
        }
        boolean consumed = finger.isOnUi();
        if (completed) {
            finger.release(MouseButton.LEFT);
        }
        lift(finger);
        return consumed;
    }

    void cancel() {
        all.forEach(Pointers::lift);
    }

    private static void lift(Pointer pointer) {
        pointer.cancel();
        pointer.leave();
    }

    private @Nullable Pointer first(Predicate<Pointer> test) {
        for (int i = 0; i < all.size(); i++) {
            if (test.test(all.get(i))) {
                return all.get(i);
            }
        }
        return null;
    }

    private @Nullable Pointer finger(int id) {
        for (int i = 1; i < all.size(); i++) {
            if (all.get(i).present && all.get(i).id == id) {
                return all.get(i);
            }
        }
        return null;
    }

    private Pointer freeFinger() {
        Pointer lifted = first(pointer -> !pointer.present && pointer.primary().isTouch());
        if (lifted != null) {
            return lifted;
        }
        if (all.size() > MAX_TOUCHES) {
            throw new IllegalStateException(
                    MAX_TOUCHES + " fingers are down already; each touchDown needs a touchUp or a touchCancel");
        }
        all.add(new Pointer(events, ownership, 0));
        return all.get(all.size() - 1);
    }
}
