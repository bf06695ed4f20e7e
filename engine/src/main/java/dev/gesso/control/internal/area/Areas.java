package dev.gesso.control.internal.area;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.RenderMode;
import dev.gesso.scene.Ui;
import java.util.Objects;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a node lies in the areas that it must stay in: an ancestor, a clip or the screen. A box is a {@link Vector4f} of xMin,
 * yMin, xMax and yMax. Each UI has one instance, for its scratch space.
 */
public final class Areas {
    /** How far the focus ring reaches outside its control. A view that reveals a control leaves at least this much room. */
    public static final float FOCUS_RING_REACH = 3.5f;

    private final Matrix4x3f matrix = new Matrix4x3f();
    private final Matrix4x3f step = new Matrix4x3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f first = new Vector3f();
    private final Vector3f second = new Vector3f();

    private Areas() {}

    public static Areas of(Ui ui) {
        return ui.service(Areas.class, owner -> new Areas());
    }

    /**
     * Returns the least move that puts the range from min to max inside the one from least to most, or makes it cover that if it is
     * the longer. For example, 8 to 12 moves by -2 to lie within 0 to 10.
     */
    public static float slide(float min, float max, float least, float most) {
        float toLeast = least - min;
        float toMost = most - max;
        return Math.max(Math.min(toLeast, toMost), Math.min(Math.max(toLeast, toMost), 0));
    }

    /** Returns whether a popup should open on the other side: it does not fit on the usual one, and the other has more room. */
    public static boolean flips(float size, float roomOnUsualSide, float roomOnOtherSide) {
        return roomOnUsualSide < size && roomOnOtherSide > roomOnUsualSide;
    }

    /** Returns the node of a node's root canvas, if it has one. */
    public static @Nullable Node rootOf(Node node) {
        Canvas canvas = node.canvas();
        return canvas == null ? null : canvas.rootCanvas().node();
    }

    /** Returns the node whose rect is the screen that a node is on, or null in the world, which has no edges. */
    public static @Nullable Node screenOf(Node node) {
        Canvas canvas = node.canvas();
        return canvas == null || canvas.renderMode() instanceof RenderMode.WorldSpace ? null : rootOf(node);
    }

    /** Returns the nearest ancestor whose {@link RectMask2D} clips a node. */
    public static @Nullable Node clipAbove(Node node) {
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
    public static Node layerOver(Node node, String name, int sortingOrder) {
        Canvas below = node.canvas();
        if (below == null) {
            throw new IllegalArgumentException(node + " is not under a canvas");
        }
        Node layer = Parts.cover(below.rootCanvas().node(), name);
        Canvas canvas = layer.add(new Canvas());
        canvas.setOverrideSorting(true);
        canvas.setSortingOrder(sortingOrder);
        return layer;
    }

    /** Returns the screen's pixels per UI unit at a node, or 0 where that is not fixed, as on a canvas in the world. */
    public static float pixelsPerUnit(Node node) {
        Canvas canvas = node.canvas();
        return canvas == null || canvas.renderMode() instanceof RenderMode.WorldSpace ? 0 : canvas.scaleFactor();
    }

    /** Finds the box round a node in an ancestor's space. */
    public Vector4f boxIn(Node ancestor, Node node, Vector4f dest) {
        return box(toAncestor(node, ancestor, matrix), node, dest);
    }

    /** Finds the box round an ancestor in a node's space. Returns false if the node is scaled to nothing. */
    public boolean boxOfAncestor(Node ancestor, Node node, Vector4f dest) {
        return box(toAncestor(node, ancestor, matrix).invert(), ancestor, dest).isFinite();
    }

    /**
     * Finds the matrix from a node's space to an ancestor's. It multiplies local transforms, which stay exact far from a world's origin
     * and under an ancestor that is scaled to nothing.
     */
    public Matrix4x3f toAncestor(Node node, Node ancestor, Matrix4x3f dest) {
        dest.identity();
        for (Node at = node; at != ancestor; at = Objects.requireNonNull(at.parent())) {
            step.translationRotateScale(at.localPosition(first), at.localRotation(rotation), at.localScale(second))
                    .mul(dest, dest);
        }
        return dest;
    }

    private Vector4f box(Matrix4x3f toSpace, Node node, Vector4f dest) {
        toSpace.transformAab(node.xMin(), node.yMin(), 0, node.xMax(), node.yMax(), 0, first, second);
        return dest.set(first.x, first.y, second.x, second.y);
    }
}
