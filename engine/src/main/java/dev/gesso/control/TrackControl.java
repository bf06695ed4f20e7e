package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireFinite;

import dev.gesso.animation.FloatSetter;
import dev.gesso.control.internal.part.Parts;
import dev.gesso.control.internal.scroll.ScrollGestures;
import dev.gesso.control.internal.track.TrackPart;
import dev.gesso.event.DragHandler;
import dev.gesso.event.Listeners;
import dev.gesso.event.MoveDirection;
import dev.gesso.event.PointerClickHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.Subscription;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * A value that a handle sets by moving along a track: what {@link Slider} and {@link Scrollbar} share. Pressing the track jumps
 * there, the handle keeps the offset at which it was grabbed, and moves along the axis step the value. In a scroll view, a finger
 * must tap it or drag along it, so that a swipe across it scrolls.
 */
public abstract class TrackControl extends Selectable implements DragHandler, PointerClickHandler {
    // The range of the value, which only a slider changes.
    float min;
    float max = 1;

    private final Listeners<FloatSetter> changed = new Listeners<>();
    private final Vector2f scratch = new Vector2f();
    private Direction direction = Direction.LEFT_TO_RIGHT;
    private @Nullable TrackPart handlePart;
    private float value;
    private float grabOffset;
    private boolean grabbed;

    TrackControl() {}

    /** Returns the value, at first 0. */
    public final float value() {
        return value;
    }

    /** Sets the value, and tells the listeners if that changed it. */
    public final void setValue(float newValue) {
        float old = value;
        setValueWithoutNotify(newValue);
        if (value != old) {
            changed.emit(this, (listener, control) -> listener.set(control.value()));
        }
    }

    /** Does as {@link #setValue}, but tells no listener. */
    public final void setValueWithoutNotify(float newValue) {
        value = constrain(requireFinite(this, "value", newValue));
        show();
    }

    /** Adds a listener, which gets the new value, whether the player or {@link #setValue} changed it. */
    public final Subscription onValueChanged(FloatSetter listener) {
        return changed.add(listener);
    }

    /** Returns which way the value rises, at first from left to right. */
    public final Direction direction() {
        return direction;
    }

    /** Sets which way the value rises. It does not turn the parts, so give {@code create} the axis that you want. */
    public final void setDirection(Direction newDirection) {
        direction = Objects.requireNonNull(newDirection, "direction");
        show();
        // The same value now stands for another position, so a view that drives a scrollbar must set it again.
        if (hasNode()) {
            node().markLayoutDirty();
        }
    }

    /** Returns the node that moves along the track, if there is one. */
    public final @Nullable Node handle() {
        return TrackPart.nodeOf(handlePart);
    }

    /** Sets the node that moves. Its parent's rect is the track. */
    public void setHandle(@Nullable Node newHandle) {
        if (newHandle != handle()) {
            handlePart = TrackPart.replace(handlePart, newHandle, newHandlePart());
        }
        show();
    }

    @Override
    public void onPointerDown(PointerEvent event) {
        super.onPointerDown(event);
        Node grip = handle();
        if (takes(event)) {
            grabbed = grip != null && event.isInside(grip);
            grabOffset = grabbed ? shareAt(event) - direction.orient(share()) : 0;
            if (!grabbed && !mayMeanToScroll(event)) {
                onDrag(event);
            }
        }
    }

    @Override
    public void onPointerClick(PointerEvent event) {
        if (!grabbed && !event.isDragging() && mayMeanToScroll(event)) {
            onDrag(event);
        }
    }

    @Override
    public void onInitializePotentialDrag(PointerEvent event) {
        if (takes(event) && !mayMeanToScroll(event)) {
            event.setUseDragThreshold(false);
        }
    }

    @Override
    public boolean acceptsDrag(PointerEvent event) {
        return takes(event)
                && (!mayMeanToScroll(event) || ScrollGestures.dragAxis(event, node(), scratch) == direction.axis());
    }

    @Override
    public void onDrag(PointerEvent event) {
        float share = takes(event) ? shareAt(event) - grabOffset : Float.NaN;
        if (Float.isFinite(share)) {
            setValue(valueAt(direction.orient(Parts.clamp01(share))));
        }
    }

    @Override
    public void onMove(MoveDirection move) {
        if (direction.signOf(move) != 0 && adjustsOn(move)) {
            events().revealSelection();
            setValue(stepped(direction.signOf(move)));
        } else {
            super.onMove(move);
        }
    }

    @Override
    protected void onDestroy() {
        Parts.destroy(handlePart);
    }

    /** Returns the nearest value that is allowed. */
    abstract float constrain(float wanted);

    /** Returns how far through its range the value is, from 0 to 1. */
    final float share() {
        return max > min ? Parts.clamp01((value - min) / (max - min)) : 0;
    }

    final float valueAt(double share) {
        return (float) (min + ((double) max - min) * share);
    }

    /** Returns the value one step up, for 1, or down, for -1. */
    abstract float stepped(int sign);

    /** Returns how much of the track's length the handle's middle cannot reach. */
    float deadLength() {
        return 0;
    }

    /** Returns a new component to move the handle with. */
    TrackPart newHandlePart() {
        return new TrackPart();
    }

    /** Moves the parts to match the value. */
    void show() {
        if (handlePart != null && !handlePart.isDestroyed()) {
            handlePart.showAt(direction.axis(), direction.orient(share()), deadLength());
        }
    }

    Node track() {
        Node grip = handle();
        return grip == null ? node() : Objects.requireNonNull(grip.parent());
    }

    private boolean mayMeanToScroll(PointerEvent event) {
        return event.isTouch() && ScrollGestures.isInSwipeArea(node());
    }

    /** Returns the pointer's share of the handle's travel from the left or the bottom, or NaN if there is no travel or no hit. */
    private float shareAt(PointerEvent event) {
        Node track = track();
        Axis axis = direction.axis();
        float travel = axis.sizeOf(track) - deadLength();
        if (travel <= 0 || !event.localPoint(track, scratch)) {
            return Float.NaN;
        }
        return (axis.pick(scratch.x - track.xMin(), scratch.y - track.yMin()) - deadLength() / 2) / travel;
    }
}
