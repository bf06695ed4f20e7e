package dev.gesso.inspector;

import dev.gesso.event.KeyEvent;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Reads and writes a node's {@link RectValue}s as uGUI's inspector does. */
final class RectAccess {
    private final Choices choices;
    private final Vector2f first = new Vector2f();
    private final Vector2f second = new Vector2f();
    private final Vector3f triple = new Vector3f();

    RectAccess(Choices choices) {
        this.choices = choices;
    }

    private boolean isStretched(Node node, Axis axis) {
        return along(axis, node.anchorMin(first)) != along(axis, node.anchorMax(second));
    }

    /** Returns the short name that stands in a value's field. */
    String label(Node node, RectValue value, Axis axis) {
        boolean across = axis == Axis.HORIZONTAL;
        return switch (value) {
            case START -> isStretched(node, axis) ? (across ? "Left" : "Top") : (across ? "Pos X" : "Pos Y");
            case END -> isStretched(node, axis) ? (across ? "Right" : "Bottom") : (across ? "Width" : "Height");
            case ROTATION -> "Angle";
            case Z -> "Pos Z";
            default -> across ? "X" : "Y";
        };
    }

    float get(Node node, RectValue value, Axis axis) {
        return switch (value) {
            case START, END -> {
                if (isStretched(node, axis)) {
                    yield isLowEdge(value, axis)
                            ? along(axis, node.offsetMin(first))
                            : -along(axis, node.offsetMax(first));
                }
                yield along(axis, value == RectValue.START ? node.anchoredPosition(first) : node.sizeDelta(first));
            }
            case ANCHOR_MIN -> along(axis, node.anchorMin(first));
            case ANCHOR_MAX -> along(axis, node.anchorMax(first));
            case PIVOT -> along(axis, node.pivot(first));
            case SCALE -> axis.pick(node.localScale(triple).x, triple.y);
            case ROTATION -> (float) Math.toDegrees(node.rotationZ());
            case Z -> node.localPosition(triple).z;
        };
    }

    void set(Node node, RectValue value, Axis axis, float number) {
        switch (value) {
            case START, END -> setPlace(node, value, axis, number);
            // One anchor pushes the other along, unless the numbers are to be taken as they are.
            case ANCHOR_MIN -> {
                float max = along(axis, node.anchorMax(first));
                setAnchors(node, axis, number, choices.raw.isOn() ? max : Math.max(max, number));
            }
            case ANCHOR_MAX -> {
                float min = along(axis, node.anchorMin(first));
                setAnchors(node, axis, choices.raw.isOn() ? min : Math.min(min, number), number);
            }
            case PIVOT -> setPivot(node, axis, number);
            case SCALE -> {
                node.localScale(triple);
                node.setLocalScale(axis.pick(number, triple.x), axis.pick(triple.y, number));
            }
            case ROTATION -> turn(node, (float) Math.toRadians(number));
            case Z -> node.setLocalPosition(node.localPosition(triple).x, triple.y, number);
        }
    }

    /**
     * Gives one axis a preset's anchors. With Shift the pivot goes to the same side; with Alt the rect goes flush against it, or
     * fills the parent.
     */
    void applyPreset(Node node, Axis axis, float min, float max, int modifiers) {
        float size = axis.sizeOf(node);
        setAnchors(node, axis, min, max);
        if ((modifiers & KeyEvent.SHIFT) != 0) {
            setPivot(node, axis, (min + max) / 2);
        }
        if ((modifiers & KeyEvent.ALT) != 0) {
            float extra = min == max ? size : 0;
            node.setSizeDelta(with(node.sizeDelta(first), axis, extra));
            float position = extra * (along(axis, node.pivot(first)) - min);
            node.setAnchoredPosition(with(node.anchoredPosition(first), axis, position));
        }
    }

    private void setPlace(Node node, RectValue value, Axis axis, float number) {
        if (!isStretched(node, axis) && value == RectValue.START) {
            node.setAnchoredPosition(with(node.anchoredPosition(first), axis, number));
        } else if (!isStretched(node, axis)) {
            node.setSizeDelta(with(node.sizeDelta(first), axis, number));
        } else if (isLowEdge(value, axis)) {
            node.setOffsetMin(with(node.offsetMin(first), axis, number));
        } else {
            node.setOffsetMax(with(node.offsetMax(first), axis, -number));
        }
    }

    private void setAnchors(Node node, Axis axis, float min, float max) {
        with(node.anchorMin(first), axis, min);
        with(node.anchorMax(second), axis, max);
        if (choices.raw.isOn()) {
            node.setAnchors(first.x, first.y, second.x, second.y);
        } else {
            node.setAnchorsKeepingRect(first.x, first.y, second.x, second.y);
        }
    }

    private void setPivot(Node node, Axis axis, float number) {
        float shift = (number - along(axis, node.pivot(first))) * along(axis, node.sizeDelta(second));
        with(first, axis, number);
        if (choices.raw.isOn()) {
            node.setPivot(first);
        } else if (choices.unrotated.isOn()) {
            node.setPivot(first).anchoredPosition(first);
            node.setAnchoredPosition(with(first, axis, along(axis, first) + shift));
        } else {
            node.setPivotKeepingRect(first.x, first.y);
        }
    }

    /** A node that is tilted out of its parent's plane keeps the tilt. */
    private static void turn(Node node, float radians) {
        Quaternionf rotation = node.localRotation(new Quaternionf());
        if (rotation.x == 0 && rotation.y == 0) {
            node.setRotationZ(radians);
        } else {
            node.setLocalRotation(rotation.rotateLocalZ(radians - node.rotationZ()));
        }
    }

    /** Margins read from the left and from the top, but y points up. */
    private static boolean isLowEdge(RectValue value, Axis axis) {
        return (value == RectValue.START) == (axis == Axis.HORIZONTAL);
    }

    private static float along(Axis axis, Vector2f pair) {
        return axis.pick(pair.x, pair.y);
    }

    private static Vector2f with(Vector2f pair, Axis axis, float number) {
        return pair.set(axis.pick(number, pair.x), axis.pick(pair.y, number));
    }
}
