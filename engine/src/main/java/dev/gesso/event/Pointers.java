package dev.gesso.event;

import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The mouse and the fingers. A lifted finger's pointer serves the next, so a double tap counts whatever the host's numbers are. */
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
        for (int i = 1; i < all.size(); i++) {
            if (all.get(i).present) {
                return true;
            }
        }
        return false;
    }

    boolean isOnUi() {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).isOnUi()) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    Node dragged() {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).primary().dragging) {
                return all.get(i).primary().dragged;
            }
        }
        return null;
    }

    boolean any(BiPredicate<Pointer, Node> test, Node node) {
        for (int i = 0; i < all.size(); i++) {
            if (test.test(all.get(i), node)) {
                return true;
            }
        }
        return false;
    }

    boolean refreshHover() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).forgetDestroyed();
            all.get(i).refreshHover();
        }
        return isOnUi();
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

    private @Nullable Pointer finger(int id) {
        for (int i = 1; i < all.size(); i++) {
            if (all.get(i).present && all.get(i).id == id) {
                return all.get(i);
            }
        }
        return null;
    }

    private Pointer freeFinger() {
        for (int i = 1; i < all.size(); i++) {
            if (!all.get(i).present) {
                return all.get(i);
            }
        }
        if (all.size() > MAX_TOUCHES) {
            throw new IllegalStateException(
                    MAX_TOUCHES + " fingers are down already; each touchDown needs a touchUp or a touchCancel");
        }
        all.add(new Pointer(events, ownership, 0));
        return all.get(all.size() - 1);
    }
}
