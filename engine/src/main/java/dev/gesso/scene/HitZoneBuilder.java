package dev.gesso.scene;

import dev.gesso.internal.util.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2f;

/** Fills a {@link HitZone} from the tree, and decides which spaces get zones of their own. Those that have one keep it as it is. */
final class HitZoneBuilder {
    /** A search takes a few stack frames for each zone that it enters, so deeper ones are merged. */
    private static final int MAX_NESTING = 64;

    private final HitIndex index;
    private final Bounds box = new Bounds();

    /** By depth, the matrices from the nodes on the way down to their zones. They are NaN once the plane is left. */
    private final List<Matrix3x2f> toZone = new ArrayList<>();

    private long builds;

    HitZoneBuilder(HitIndex index) {
        this.index = index;
    }

    void rebuild(HitZone zone) {
        int nesting = 0;
        for (HitZone above = zone.parent; above != null; above = above.parent) {
            nesting++;
        }
        build(zone, nesting);
    }

    private void build(HitZone zone, int nesting) {
        zone.startBuild(++builds);
        Node anchor = zone.anchor;
        index.changes.setOwner(anchor);
        matrixAt(anchor.depth).identity();
        if (anchor.endsClips()) {
            listGraphic(anchor, zone);
        }
        listChildren(anchor, zone, nesting);
        zone.finishBuild();
    }

    /** Walks with no recursion, for which a tree can be too deep. */
    private void listChildren(Node anchor, HitZone zone, int nesting) {
        Node node = anchor.firstChild();
        while (node != null) {
            if (node.isShown() && !node.endsClips()) {
                if (enter(node, zone, nesting) && node.childCount() > 0) {
                    node = node.firstChild();
                    continue;
                }
                leave(node, zone);
            }
            while (node.nextSibling == null && node.parent != anchor) {
                node = node.parent;
                leave(node, zone);
            }
            node = node.nextSibling;
        }
    }

    /** Lists a node's graphic, and its zone if it gets one. Returns whether its children belong in the given zone. */
    private boolean enter(Node node, HitZone zone, int nesting) {
        int firstSlot = zone.items.size();
        zone.escapes |= !node.pose.staysInPlane();
        descendTo(node);
        listGraphic(node, zone);
        if (node.space == Node.NONE) {
            return true;
        }
        index.changes.setOwner(node);
        HitSpace space = index.space(node.space);
        space.firstSlot = firstSlot;
        HitZone inner = index.zoneAt(node);
        boolean needed = needsZone(node);
        boolean wanted = needed || space.restlessUntil > index.raycasts || (inner != null && !zone.crowded);
        if (wanted && nesting < MAX_NESTING && node.childCount() > 0) {
            listZone(node, zone, nesting, !needed);
            return false;
        }
        if (inner != null) {
            index.drop(inner);
        }
        return true;
    }

    private void leave(Node node, HitZone zone) {
        if (node.space != Node.NONE) {
            HitSpace space = index.space(node.space);
            space.holderSpace = zone.space;
            space.holderBuild = zone.build;
            space.endSlot = zone.items.size();
        }
    }

    /** A clip hides most of what is in it, its only child is likely to scroll, and a plane of its own needs its own grid. */
    private static boolean needsZone(Node node) {
        return node.hasRectMask()
                || (node.parent.hasRectMask() && node.parent.childCount() == 1)
                || !node.pose.staysInPlane();
    }

    private void listZone(Node anchor, HitZone zone, int nesting, boolean optional) {
        HitZone inner = index.zoneAt(anchor);
        if (inner == null) {
            inner = index.createZone(anchor);
            build(inner, nesting + 1);
            descendTo(anchor);
        }
        if (inner.liveCount == 0) {
            index.drop(inner);
            return;
        }
        inner.parent = zone;
        inner.slotInParent = zone.add(~anchor.space);
        inner.optional = optional;
        zone.mergeableCount += optional ? inner.liveCount : 0;
        zone.escapes |= inner.escapes;
        addBox(inner.bounds(box), anchor, zone, inner.slotInParent);
    }

    private void listGraphic(Node node, HitZone zone) {
        Graphic graphic = node.graphic;
        if (graphic != null && graphic.isShownTarget()) {
            zone.escapes |= !graphic.obeysMasks();
            int slot = index.file(graphic, zone);
            addBox(HitRules.areaOf(graphic, box), node, zone, slot);
        }
    }

    private void addBox(Bounds local, Node node, HitZone zone, int slot) {
        local.transform(matrixAt(node.depth));
        if (!zone.boxes.fix(slot, local)) {
            zone.loosen(slot);
        }
    }

    private void descendTo(Node node) {
        Pose pose = node.pose;
        Matrix3x2f matrix = matrixAt(node.depth)
                .set(
                        pose.m00,
                        pose.m01,
                        pose.m10,
                        pose.m11,
                        pose.staysInPlane() ? node.localX() : Float.NaN,
                        node.localY());
        matrixAt(node.depth - 1).mul(matrix, matrix);
    }

    private Matrix3x2f matrixAt(int depth) {
        while (toZone.size() <= depth) {
            toZone.add(new Matrix3x2f());
        }
        return toZone.get(depth);
    }
}
