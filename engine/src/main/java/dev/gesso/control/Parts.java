package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.event.PointerEvent;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Stroke;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.UIBehaviour;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** What the controls share in making and handling their parts. */
final class Parts {
    static final BoxStyle PILL = BoxStyle.PLAIN.withCornerRadius(1e4f);
    static final BoxStyle KNOB = PILL.withShadow(0, -1, 4, 0x00000068);

    private static final float STROKE = 2;

    private Parts() {}

    /** Returns a part that only a themed control is sure to have. */
    static <T> T require(UIBehaviour control, @Nullable T part, String name) {
        if (part == null) {
            throw new IllegalStateException(control + " has no " + name + ", as no create method made it");
        }
        return part;
    }

    /** Returns a part unless it has been destroyed. */
    static @Nullable Node alive(@Nullable Node part) {
        return part == null || part.isDestroyed() ? null : part;
    }

    static float clamp01(float value) {
        return Math.max(0, Math.min(1, value));
    }

    /** Returns the axis of a rect along which a pointer has gone further since its press, or null if it misses the rect's plane. */
    static @Nullable Axis dragAxis(PointerEvent event, Node rect, Vector2f scratch) {
        boolean pressed = rect.screenToLocal(event.pressX(), event.pressY(), scratch);
        float pressX = scratch.x;
        float pressY = scratch.y;
        if (!pressed || !event.localPoint(rect, scratch)) {
            return null;
        }
        return Math.abs(scratch.x - pressX) > Math.abs(scratch.y - pressY) ? Axis.HORIZONTAL : Axis.VERTICAL;
    }

    /** Returns the nearest ancestor whose {@link RectMask2D} reaches a node. */
    static @Nullable Node clipAbove(Node node) {
        for (Node at = node; at != null; at = at.parent()) {
            RectMask2D clip = at == node ? null : at.component(RectMask2D.class);
            if (clip != null && clip.isEnabled()) {
                return at;
            }
            Canvas canvas = at.canvas();
            if (canvas == null || (canvas.node() == at && canvas.overrideSorting())) {
                break;
            }
        }
        return null;
    }

    /** Adds a node that covers another's root canvas, and is drawn at a sorting order of its own. */
    static Node layerOver(Node node, String name, int sortingOrder) {
        Canvas below = node.canvas();
        if (below == null) {
            throw new IllegalArgumentException(node + " is not under a canvas");
        }
        Node layer = below.rootCanvas().node().createChild(name);
        layer.add(new LayoutElement().setIgnoreLayout(true));
        Canvas canvas = layer.snapTo(AnchorPreset.STRETCH).add(new Canvas());
        canvas.setOverrideSorting(true);
        canvas.setSortingOrder(sortingOrder);
        return layer;
    }

    /** Adds a line with round ends between two points about the parent's centre. Ticks and arrows so need no font or texture. */
    static Box stroke(Node parent, float fromX, float fromY, float toX, float toY) {
        Stroke stroke = Stroke.create(parent, STROKE, Colors.WHITE).place(fromX, fromY, toX, toY);
        stroke.setStyle(PILL);
        return stroke;
    }

    static List<Box> tick(Node parent) {
        return List.of(stroke(parent, -4.5f, -0.25f, -1.5f, -3.25f), stroke(parent, -1.5f, -3.25f, 4.5f, 3.25f));
    }
}
