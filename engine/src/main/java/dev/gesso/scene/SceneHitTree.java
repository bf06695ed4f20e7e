package dev.gesso.scene;

import dev.gesso.internal.util.Bounds;
import dev.gesso.scene.internal.raycast.HitTree;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** Answers the raycast index's questions about elements and spaces from their graphics and nodes. */
record SceneHitTree(GraphicRegistry graphics, Transforms transforms, HitRules rules) implements HitTree {
    @Override
    public void walk(int space, Visitor visitor) {
        Node top = transforms.owners.require(space);
        Node node = top.endsClips() ? top : top.nextInLayer(top, true);
        while (node != null) {
            if (isTarget(node)) {
                visitor.visitTarget(node.element);
            }
            boolean descend = node == top
                    || !node.hasSpace()
                    || node.childCount() == 0
                    || visitor.visitSpace(node.space, node.section() != null || isLikelyToScroll(node));
            node = node.nextInLayer(top, descend);
        }
    }

    @Override
    public boolean isTarget(int element) {
        Graphic graphic = graphics.ofElement(element);
        return graphic != null && isTarget(graphic.node());
    }

    @Override
    public boolean isHidden(int space) {
        Node node = transforms.owners.get(space);
        return node != null && !node.isVisibleSelf();
    }

    /** What lies in a hidden section stays in the index, so that showing it costs nothing. */
    private static boolean isTarget(Node node) {
        return node.draws() && !node.isBlanked() && node.graphic != null && node.graphic.takesHits();
    }

    /** Returns whether a node is the only child of a clip, as a scroll view's content is. */
    private static boolean isLikelyToScroll(Node node) {
        return node.parent.hasRectMask() && node.parent.childCount() == 1;
    }

    @Override
    public Bounds watchArea(int element, Bounds dest) {
        Graphic graphic = graphics.ofElement(element);
        if (graphic == null) {
            dest.setEmpty();
            return dest;
        }
        graphic.watchHitArea();
        return HitRules.areaOf(graphic, dest);
    }

    @Override
    public @Nullable Bounds clipOf(int space) {
        Node node = transforms.owners.get(space);
        RectMask2D clip = node != null && node.hasRectMask() ? node.component(RectMask2D.class) : null;
        return clip == null ? null : clip.area;
    }

    @Override
    public int compareOrder(int element, int other) {
        Graphic first = graphics.ofElement(element);
        Graphic second = graphics.ofElement(other);
        return first == null || second == null
                ? Boolean.compare(first != null, second != null)
                : DrawnTree.compare(first.node(), second.node());
    }

    @Override
    public Vector2fc pointIn(int space) {
        Node node = transforms.owners.get(space);
        return node == null ? rules.points.point.set(Float.NaN) : rules.points.find(node);
    }

    @Override
    public boolean isHit(int element) {
        Graphic graphic = graphics.ofElement(element);
        return graphic != null && rules.isHit(graphic);
    }
}
