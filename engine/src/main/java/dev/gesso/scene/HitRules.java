package dev.gesso.scene;

import dev.gesso.color.Colors;
import dev.gesso.internal.util.Bounds;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4fc;

/** Decides whether one graphic takes a hit, from the tree as it is now. The raycast index only chooses which to ask about. */
final class HitRules {
    final LocalPoints points = new LocalPoints();
    final Walls walls = new Walls();

    boolean ignoresReversed = true;

    private final Bounds area = new Bounds();
    private final Vector3f point = new Vector3f();
    private final Matrix4x3f step = new Matrix4x3f();
    private final Matrix4f toScreen = new Matrix4f();

    /** Returns a graphic's padded rect, which is empty if the rect's size is negative. */
    static Bounds areaOf(Graphic graphic, Bounds dest) {
        Node rect = graphic.node();
        Vector4fc padding = graphic.extras.raycastPadding;
        if (!graphic.hasValidSize()) {
            dest.setEmpty();
        } else if (padding == null) {
            dest.set(rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax());
        } else {
            dest.setEverything();
            dest.intersect(
                    rect.xMin() + padding.x(),
                    rect.yMin() + padding.y(),
                    rect.xMax() - padding.z(),
                    rect.yMax() - padding.w());
        }
        return dest;
    }

    /** Returns whether a component is a clip or a mask that hides a point of its node's plane. */
    static boolean masks(UIBehaviour component, float x, float y) {
        return component instanceof RectMask2D clip
                ? !clip.shows(x, y)
                : component instanceof Mask mask && !mask.letsHitsThrough(x, y);
    }

    /** Tests the point that the {@link LocalPoints} are aimed at. */
    boolean isHit(Graphic graphic) {
        // Culling by a clip dates from the last update, so the clips themselves are asked instead.
        if (!graphic.isShownTarget() || graphic.isCulledByUser()) {
            return false;
        }
        Node node = graphic.node();
        Vector2f local = points.find(node);
        point.set(local.x, local.y, 0);
        return areaOf(graphic, area).holds(point.x, point.y)
                && (!ignoresReversed || facesViewer(node))
                && CanvasGroup.blocksRaycastsAt(node)
                && !walls.hide(node, point.x, point.y)
                && passesComponents(graphic);
    }

    /** Returns whether a node has its back to the viewer, or the host's world hides the point of it. */
    boolean isShutOff(Node node) {
        Vector2f local = points.find(node);
        return (ignoresReversed && !facesViewer(node)) || walls.hide(node, local.x, local.y);
    }

    /** Returns whether a graphic draws anything at the point. */
    boolean paints(Graphic graphic) {
        Node node = graphic.node();
        if (Colors.alpha(graphic.color()) * graphic.canvasRenderer().alpha() * CanvasGroup.alphaAt(node) == 0) {
            return false;
        }
        try {
            Vector2f local = points.find(node);
            return graphic.alphaAt(local.x, local.y) > 0;
        } catch (Throwable failure) {
            node.ui.problems.error(graphic, "failed in a raycast", failure);
            return false;
        }
    }

    /** Returns whether a node's front shows. A negative scale below the root canvas only mirrors a node, and does not count. */
    private boolean facesViewer(Node node) {
        boolean mirrored = false;
        boolean inPlane = true;
        Node at = node;
        for (; !at.isTop(); at = at.parent) {
            Pose pose = at.pose;
            if (pose != Pose.IDENTITY) {
                mirrored ^= (pose.scaleX < 0) != (pose.scaleY < 0);
                inPlane &= pose.staysInPlane();
            }
        }
        return (inPlane && at.isOverlayTop()) || (node.localToScreen(toScreen).determinant() < 0) == mirrored;
    }

    /** Carries the point up through the ancestors, as the shader does for clips, and lets their components refuse it. */
    private boolean passesComponents(Graphic graphic) {
        Node node = graphic.node();
        boolean maskable = graphic.obeysMasks();
        UIBehaviour asked = graphic;
        try {
            if (!graphic.acceptsHit(point.x, point.y)) {
                return false;
            }
            for (Node at = node; !at.isRoot(); at = at.parent) {
                for (UIBehaviour component = at.firstComponent; component != null; component = component.next) {
                    asked = component;
                    if (component.isActiveAndEnabled() && refuses(component, maskable && at != node)) {
                        return false;
                    }
                }
                if (at.endsClips()) {
                    break;
                }
                toParent(at);
            }
            return true;
        } catch (Throwable failure) {
            node.ui.problems.error(asked, "failed in a raycast", failure);
            return false;
        }
    }

    private boolean refuses(UIBehaviour component, boolean masksApply) {
        return (masksApply && masks(component, point.x, point.y))
                || (component instanceof CanvasRaycastFilter filter
                        && !filter.isRaycastLocationValid(point.x, point.y));
    }

    private void toParent(Node node) {
        if (node.pose == Pose.IDENTITY) {
            point.add(node.localX(), node.localY(), 0);
        } else {
            node.localMatrix(step).transformPosition(point);
        }
    }
}
