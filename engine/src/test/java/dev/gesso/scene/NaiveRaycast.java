package dev.gesso.scene;

import dev.gesso.internal.util.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Raycasts by brute force, with whole matrices and nothing kept from one point to the next. */
final class NaiveRaycast {
    private NaiveRaycast() {}

    /** Returns every graphic under a canvas, front to back. */
    static List<Graphic> frontToBack(Ui ui) {
        List<Graphic> graphics = new ArrayList<>();
        ui.canvases.layers().forEach(canvas -> list(canvas.node(), graphics));
        return graphics;
    }

    static boolean isHit(Graphic graphic, float x, float y) {
        Node node = graphic.node();
        Vector2f local = new Vector2f();
        Vector4f padding = graphic.raycastPadding(new Vector4f());
        return x >= 0
                && y >= 0
                && x < node.ui().screenWidth()
                && y < node.ui().screenHeight()
                && graphic.isActiveAndEnabled()
                && Stream.iterate(node, Objects::nonNull, Node::parent).allMatch(Node::isVisibleSelf)
                && graphic.isRaycastTarget()
                && !graphic.isCulledByUser()
                && node.width() >= 0
                && node.height() >= 0
                && node.screenToLocal(x, y, local)
                && isWithin(node, padding, 0, local.x, local.y)
                && graphic.acceptsHit(local.x, local.y)
                && isShownFromTheFront(node)
                && CanvasGroup.blocksRaycastsAt(node)
                && passesAncestors(graphic, new Vector3f(local, 0));
    }

    private static void list(Node node, List<Graphic> graphics) {
        if (node.graphic() != null) {
            graphics.add(0, node.graphic());
        }
        for (Node child = node.firstChild(); child != null; child = child.nextSibling()) {
            if (!sortsAlone(child)) {
                list(child, graphics);
            }
        }
    }

    private static boolean sortsAlone(Node node) {
        Canvas canvas = node.component(Canvas.class);
        return canvas != null && (canvas.isRootCanvas() || canvas.overrideSorting());
    }

    private static boolean isShownFromTheFront(Node node) {
        float facing = node.localToScreen(new Matrix4f()).determinant();
        for (Node at = node; at.canvas() != null; at = at.parent()) {
            Vector3f scale = at.localScale(new Vector3f());
            facing *= at.parent().canvas() == null ? 1 : Math.signum(scale.x * scale.y);
            if (!at.canvas().isEnabled()) {
                return false;
            }
        }
        return facing > 0 || !GraphicRaycaster.of(node.ui()).ignoreReversedGraphics();
    }

    private static boolean passesAncestors(Graphic graphic, Vector3f point) {
        boolean maskable = !(graphic instanceof MaskableGraphic switchable) || switchable.isMaskable();
        for (Node at = graphic.node(); ; at = at.parent()) {
            for (UIBehaviour component : at.components(UIBehaviour.class)) {
                if (component.isEnabled() && !passes(component, maskable && at != graphic.node(), point)) {
                    return false;
                }
            }
            if (sortsAlone(at)) {
                return true;
            }
            at.localMatrix(new Matrix4x3f()).transformPosition(point);
        }
    }

    private static boolean passes(UIBehaviour component, boolean masked, Vector3f point) {
        if (component instanceof RectMask2D clip && masked) {
            Vector4f padding =
                    new Vector4f(clip.paddingLeft(), clip.paddingBottom(), clip.paddingRight(), clip.paddingTop());
            return isWithin(clip.node(), padding, clip.cornerRadius(), point.x, point.y);
        }
        if (component instanceof Mask mask && masked) {
            return mask.letsHitsThrough(point.x, point.y);
        }
        return !(component instanceof CanvasRaycastFilter filter) || filter.isRaycastLocationValid(point.x, point.y);
    }

    private static boolean isWithin(Node node, Vector4f padding, float radius, float x, float y) {
        return Bounds.holdsRounded(
                node.xMin() + padding.x,
                node.yMin() + padding.y,
                node.xMax() - padding.z,
                node.yMax() - padding.w,
                radius,
                x,
                y);
    }
}
