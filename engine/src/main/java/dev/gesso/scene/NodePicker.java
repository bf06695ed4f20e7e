package dev.gesso.scene;

import dev.gesso.mesh.VertexHelper;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector4f;

/**
 * Finds the nodes at a point of the screen for a tool, whether or not they take hits or have a graphic. Unlike a
 * {@link GraphicRaycaster} it keeps no index, and visits every node that is shown.
 */
public final class NodePicker {
    /** The least alpha that counts as painted. */
    private static final float FAINTEST = 0.02f;

    private final Ui ui;
    private final LocalPoints points = new LocalPoints();
    private final VertexHelper mesh = new VertexHelper();
    private final Vector4f ink = new Vector4f();
    private final List<Node> backToFront = new ArrayList<>();

    /** Makes a picker for a UI. Keep it, since it reuses its memory. */
    public NodePicker(Ui ui) {
        this.ui = ui;
    }

    /**
     * Replaces a list's contents by the shown nodes whose rects hold a pixel and are not masked there, and returns it. Those that
     * paint the pixel come first, and each kind goes from front to back.
     */
    public List<Node> nodesAt(float x, float y, List<Node> dest) {
        dest.clear();
        points.aimAt(x, y);
        List<Canvas> layers = ui.canvases.layers();
        for (int i = 0; i < layers.size(); i++) {
            Node top = layers.get(i).node();
            for (Node node = top.isShown() ? top : null; node != null; node = node.nextInLayer(top, true)) {
                if (holds(node, points.find(node))) {
                    backToFront.add(node);
                }
            }
        }
        int painted = 0;
        // A graphic's alphaAt may edit the tree, so none runs until the walk is over.
        while (!backToFront.isEmpty()) {
            Node node = backToFront.remove(backToFront.size() - 1);
            try {
                if (node.isShown() && !isMasked(node)) {
                    dest.add(paints(node) ? painted++ : dest.size(), node);
                }
            } catch (Throwable failure) {
                ui.problems.error(node, "Picking failed", failure);
            }
        }
        return dest;
    }

    private static boolean holds(Node node, Vector2f point) {
        return point.x >= node.xMin() && point.x < node.xMax() && point.y >= node.yMin() && point.y < node.yMax();
    }

    private boolean isMasked(Node node) {
        if (node.graphic != null && !node.graphic.obeysMasks()) {
            return false;
        }
        for (Node below = node; !below.endsClips(); below = below.parent) {
            Vector2f point = points.find(below.parent);
            for (UIBehaviour component = below.parent.firstComponent; component != null; component = component.next) {
                if (component.isActiveAndEnabled() && HitRules.masks(component, point.x, point.y)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean paints(Node node) {
        Graphic graphic = node.graphic;
        if (graphic == null || !graphic.isActiveAndEnabled() || graphic.isCulledByUser() || graphic.isHiddenByMask()) {
            return false;
        }
        CanvasRenderer renderer = graphic.canvasRenderer();
        Vector2f point = points.find(node);
        float shape = graphic instanceof GlyphGraphic ? inkAt(renderer, point) : graphic.alphaAt(point.x, point.y);
        return (graphic.color() & 0xFF) != 0 && shape * renderer.alpha() * renderer.inheritedAlpha() >= FAINTEST;
    }

    /** Text counts as painting the box round its glyphs, since their strokes are too thin to aim at. */
    private float inkAt(CanvasRenderer renderer, Vector2f point) {
        if (renderer.getMesh(mesh).currentVertCount() == 0) {
            return 0;
        }
        mesh.bounds(ink);
        return point.x >= ink.x && point.y >= ink.y && point.x <= ink.z && point.y <= ink.w ? 1 : 0;
    }
}
