package dev.gesso.event;

import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectTransform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * The state of one button of one pointer. Positions are in pixels from the screen's lower-left corner. The object is reused, so
 * copy what you need after the handler returns.
 */
public final class PointerEvent {
    /** The mouse's {@link #pointerId()}. */
    public static final int MOUSE = -1;

    final Pointer pointer;

    /** Whether the button is down, on the UI or off it. */
    boolean down;

    /** Whether it went down on the UI. */
    boolean captured;

    /** See {@link #isOwner()}. */
    boolean owner;

    /** Whether it is an owner that can still click the node that it pressed. */
    boolean holding;

    /** Whether it has begun a drag or left its node, after which it starts no more pinches. */
    boolean travelling;

    /** How many scopes had opened when it went down. */
    int scopesOpened;

    /** The handlers on the dragged node that accepted the drag. */
    final List<DragHandler> dragHandlers = new ArrayList<>();

    /** What the drag has put in its own way, which does not end it. */
    Hindrance ownDoing = Hindrance.NONE;

    boolean dragging;
    boolean useDragThreshold;
    float pressX;
    float pressY;
    int clickCount;
    double pressTime;

    @Nullable Node pressed;

    @Nullable Node lastPressed;

    @Nullable Node clicked;

    @Nullable Node dragged;

    private final MouseButton button;

    PointerEvent(Pointer pointer, MouseButton button) {
        this.pointer = pointer;
        this.button = button;
        owner = button == MouseButton.LEFT;
    }

    /** Returns {@link #MOUSE}, or the host's number for a finger. */
    public int pointerId() {
        return pointer.id;
    }

    /** Returns whether the pointer is a finger. */
    public boolean isTouch() {
        return pointer.id != MOUSE;
    }

    /** Returns the button, which for a finger is the left. */
    public MouseButton button() {
        return button;
    }

    /** Returns whether this is the left button or a finger. */
    public boolean isPrimary() {
        return button == MouseButton.LEFT;
    }

    /**
     * Returns whether this is a press for a {@link Control} to obey: it is {@linkplain #isPrimary() primary}, no other pointer was
     * holding its node, and none has dragged what it rests on. A press that is no owner never becomes one. Between presses,
     * hover and the wheel count as an owner's.
     */
    public boolean isOwner() {
        return owner;
    }

    /** Returns the {@link KeyEvent} modifiers that were held at the latest press. */
    public int modifiers() {
        return pointer.modifiers;
    }

    /** Returns the pointer's pixels from the screen's left edge. */
    public float x() {
        return pointer.x;
    }

    /** Returns the pointer's pixels from the screen's bottom edge. */
    public float y() {
        return pointer.y;
    }

    /** Returns how many pixels to the right the pointer went in its latest move. */
    public float deltaX() {
        return pointer.deltaX;
    }

    /** Returns how many pixels up the pointer went in its latest move. */
    public float deltaY() {
        return pointer.deltaY;
    }

    /** Returns the {@link #x()} at which the button went down. */
    public float pressX() {
        return pressX;
    }

    /** Returns the {@link #y()} at which the button went down. */
    public float pressY() {
        return pressY;
    }

    /** Returns the wheel's notches, which may be fractions. Positive shows what is to the left. */
    public float scrollX() {
        return pointer.scrollX;
    }

    /** Returns the wheel's notches, which may be fractions; 60 units of a trackpad count as one. Positive shows what is above. */
    public float scrollY() {
        return pointer.scrollY;
    }

    /** Returns {@link #scrollX()} as a distance, as {@link #scrollY(RectTransform, float)} does. */
    public float scrollX(RectTransform view, float unitsPerNotch) {
        return scrollDistance(view, unitsPerNotch).x;
    }

    /** Returns how far to scroll a view, in its own units: so many for a wheel's notch, or as far as the fingers went on a trackpad. */
    public float scrollY(RectTransform view, float unitsPerNotch) {
        return scrollDistance(view, unitsPerNotch).y;
    }

    /** Returns 1 for a single press, 2 for the second of a double click, and so on. */
    public int clickCount() {
        return clickCount;
    }

    /** Returns the topmost graphic under the pointer. */
    public @Nullable Graphic hit() {
        return pointer.hit;
    }

    /** Returns the node that took the press, until it is released or another node's drag takes over. */
    public @Nullable Node pressed() {
        return pressed;
    }

    /** Returns the node that takes the drag. */
    public @Nullable Node dragged() {
        return dragged;
    }

    /** Returns whether the press has become a drag. */
    public boolean isDragging() {
        return dragging;
    }

    /** Returns whether this press must travel {@link EventSystem#dragThreshold()} to become a drag. */
    public boolean useDragThreshold() {
        return useDragThreshold;
    }

    /** Sets whether this press must travel {@link EventSystem#dragThreshold()} to become a drag. */
    public void setUseDragThreshold(boolean use) {
        useDragThreshold = use;
    }

    /** Finds the pointer in a rect's own space. Returns false if it does not meet the rect's plane. */
    public boolean localPoint(RectTransform rect, Vector2f dest) {
        return rect.screenToLocal(x(), y(), dest);
    }

    /** Returns whether the pointer is within a rect, whatever covers it. */
    public boolean isInside(RectTransform rect) {
        Vector2f point = pointer.scratch;
        return localPoint(rect, point) && rect.rect().contains(point.x, point.y);
    }

    void cancelClick() {
        clicked = null;
        if (holding) {
            holding = false;
            Message.PRESS_CANCELLED.send(pressed, this);
        }
    }

    private Vector2f scrollDistance(RectTransform view, float unitsPerNotch) {
        Vector2f point = pointer.scratch;
        float pixels = pointer.pixelsPerNotch;
        if (pixels > 0 && localPoint(view, point)) {
            float fromX = point.x;
            float fromY = point.y;
            // To show what is above, the content moves down.
            if (view.screenToLocal(x() + scrollX() * pixels, y() - scrollY() * pixels, point)) {
                return point.set(point.x - fromX, fromY - point.y);
            }
        }
        return point.set(scrollX(), scrollY()).mul(unitsPerNotch);
    }
}
