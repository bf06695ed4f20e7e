package dev.gesso.scene;

import dev.gesso.internal.clip.Clip;
import dev.gesso.internal.clip.Clips;
import dev.gesso.internal.util.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Turns {@link RectMask2D}s and {@link Mask}s into clips. A clip belongs to its node's space, so the shader finds it on the
 * way up from any element below, and nothing below is touched when it changes or moves.
 */
final class Clipping {
    private final Ui ui;
    private final Clips clips;
    private final List<Mask> staleMasks = new ArrayList<>();
    private final List<Node> rescaled = new ArrayList<>();
    private final Bounds rect = new Bounds();
    private @Nullable MaskSight sight;
    private @Nullable Clip[] bySpace = new Clip[16];

    Clipping(Ui ui, Clips clips) {
        this.ui = ui;
        this.clips = clips;
    }

    void setRect(RectMask2D mask) {
        Node node = mask.node();
        clips.setRect(clipOf(node), mask.area, mask.softnessX(), mask.softnessY(), mask.cornerRadius());
        ui.culling.spaceChanged(node);
        if ((node.flags & Node.HAS_RECT_MASK) == 0) {
            node.flags |= Node.HAS_RECT_MASK;
            ui.hierarchy.clipChanged(node);
        }
    }

    void clearRect(Node node) {
        if ((node.flags & Node.HAS_RECT_MASK) != 0) {
            clips.clearRect(clipOf(node));
            release(node, Node.HAS_RECT_MASK);
            ui.culling.spaceChanged(node);
            ui.hierarchy.clipChanged(node);
        }
    }

    void addMask(Node node) {
        clipOf(node);
        node.flags |= Node.HAS_MASK | Node.HAS_MASK_WITHIN;
        ui.hierarchy.clipChanged(node);
        rescaled(node);
    }

    void removeMask(Node node) {
        clips.clearMask(clipOf(node));
        release(node, Node.HAS_MASK);
        ui.hierarchy.clipChanged(node);
        if (node.graphic != null) {
            node.graphic.setMasking(false, false);
        }
    }

    /** Follows a change to what a node's graphic draws. */
    void drawingChanged(Node node) {
        Mask mask = (node.flags & Node.HAS_MASK) == 0 ? null : node.component(Mask.class);
        if (mask != null) {
            mask.changed();
        }
    }

    void invalidate(Mask mask) {
        if (!mask.stale) {
            try (var held = ui.threads.hold()) {
                mask.stale = true;
                staleMasks.add(mask);
            }
        }
    }

    /** Follows a change to a node's scale on the screen, or to its ancestors. */
    void rescaled(Node node) {
        if ((node.flags & Node.HAS_MASK_WITHIN) == 0) {
            return;
        }
        for (Node above = node.parent; (above.flags & Node.HAS_MASK_WITHIN) == 0; above = above.parent) {
            above.flags |= Node.HAS_MASK_WITHIN;
        }
        if (rescaled.isEmpty() || rescaled.get(rescaled.size() - 1) != node) {
            try (var held = ui.threads.hold()) {
                rescaled.add(node);
            }
        }
    }

    boolean hasWork() {
        return !staleMasks.isEmpty() || !rescaled.isEmpty();
    }

    /** Brings the masks up to date with their graphics. */
    void flush() {
        for (int i = 0; i < rescaled.size(); i++) {
            checkScales(rescaled.get(i));
        }
        rescaled.clear();
        for (int i = 0; i < staleMasks.size(); i++) {
            Mask mask = staleMasks.get(i);
            mask.stale = false;
            if (mask.isAttached()) {
                refresh(mask);
            }
        }
        staleMasks.clear();
    }

    private void checkScales(Node top) {
        for (Node node = top; node != null; node = node.nextWithin(top, (node.flags & Node.HAS_MASK_WITHIN) != 0)) {
            Mask mask = (node.flags & Node.HAS_MASK) == 0 ? null : node.component(Mask.class);
            if (mask != null && !mask.stale && !clips.suitsScale(clipOf(node), pixelsPerUnit(node))) {
                invalidate(mask);
            }
        }
    }

    private void refresh(Mask mask) {
        Node node = mask.node();
        Graphic graphic = node.graphic;
        if (graphic == null || !graphic.isActiveAndEnabled() || !mask.isActiveAndEnabled()) {
            clips.clearMask(clipOf(node));
            if (graphic != null) {
                graphic.setMasking(false, false);
            }
            return;
        }
        graphic.setMasking(true, !mask.showMaskGraphic());
        // A culled graphic is stale, but also out of sight, so an empty mask does what it would.
        float scale = (graphic.flags & Graphic.CULLED) != 0 ? 0 : pixelsPerUnit(node);
        rect.set(node.xMin(), node.yMin(), node.xMax(), node.yMax());
        clips.setMask(clipOf(node), graphic.element, !mask.isSoft(), mask.isInverted(), scale, rect);
    }

    private float pixelsPerUnit(Node node) {
        Canvas canvas = node.canvas;
        Matrix4x3f toPixels = ui.transforms.result;
        if (canvas != null && canvas.isWorldSized()) {
            ui.transforms.localToTop(node, toPixels);
            toPixels.scale(canvas.pixelsPerUnit());
        } else {
            node.localToWorld(toPixels);
        }
        return Math.max(
                Vector3f.length(toPixels.m00(), toPixels.m01(), toPixels.m02()),
                Vector3f.length(toPixels.m10(), toPixels.m11(), toPixels.m12()));
    }

    /** Cuts a box of a node's plane down to what the node's own clip, if it has one, can let pass. */
    void confine(Node node, Bounds box) {
        if ((node.flags & (Node.HAS_RECT_MASK | Node.HAS_MASK)) != 0) {
            clips.confine(clipOf(node), box);
        }
    }

    private MaskSight sight() {
        if (sight == null) {
            sight = new MaskSight(ui);
        }
        return sight;
    }

    private Clip clipOf(Node node) {
        if (node.space == Node.NONE) {
            ui.transforms.giveSpace(node);
        }
        if (node.space >= bySpace.length) {
            bySpace = Arrays.copyOf(bySpace, 2 * node.space);
        }
        Clip clip = bySpace[node.space];
        if (clip == null) {
            clip = clips.create(node.space, box -> sight().reaches(node, box));
            bySpace[node.space] = clip;
        }
        return clip;
    }

    private void release(Node node, int use) {
        node.flags &= ~use;
        if ((node.flags & (Node.HAS_RECT_MASK | Node.HAS_MASK)) == 0) {
            clips.destroy(clipOf(node));
            bySpace[node.space] = null;
        }
    }
}
