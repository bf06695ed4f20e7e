package dev.gesso.scene;

import dev.gesso.internal.clip.Clips;
import dev.gesso.internal.util.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Keeps the picture of each {@link Mask} equal to its graphic, and as sharp as the screen. */
final class Masks {
    private final Ui ui;
    private final Clips clips;
    private final List<Mask> stale = new ArrayList<>();
    private final List<Node> rescaled = new ArrayList<>();
    private final Bounds box = new Bounds();
    private final Matrix4f toScreen = new Matrix4f();

    Masks(Ui ui, Clips clips) {
        this.ui = ui;
        this.clips = clips;
    }

    /** Follows a change to a node's mask, if it has one, or to what its graphic draws. */
    void changed(Node node) {
        Mask mask = maskOn(node);
        if (mask != null && !mask.stale && mask.isAttached()) {
            try (var held = ui.threads.hold()) {
                mask.stale = true;
                stale.add(mask);
            }
        }
    }

    /** Follows a change to a node's scale on the screen, or to its ancestors. */
    void rescaled(Node node) {
        if (node.hasMaskWithin()) {
            node.parent.noteMaskWithin();
            if (rescaled.isEmpty() || rescaled.get(rescaled.size() - 1) != node) {
                try (var held = ui.threads.hold()) {
                    rescaled.add(node);
                }
            }
        }
    }

    boolean hasWork() {
        return !stale.isEmpty() || !rescaled.isEmpty();
    }

    void flush() {
        for (int i = 0; i < rescaled.size(); i++) {
            checkScales(rescaled.get(i));
        }
        rescaled.clear();
        for (int i = 0; i < stale.size(); i++) {
            Mask mask = stale.get(i);
            mask.stale = false;
            if (mask.isAttached()) {
                redraw(mask);
            }
        }
        stale.clear();
    }

    /** Has a node's mask let everything pass. */
    void clear(Node node) {
        clips.clearMask(node.space);
        if (node.graphic != null) {
            node.graphic.setMasking(false, false);
        }
    }

    /** Returns false only if nothing that a node masks can show within a box of its plane. */
    boolean canShow(Node node, Bounds shape) {
        if (!node.isShown()) {
            return false;
        }
        box.set(shape);
        Node top = ui.transforms.owners.require(clips.passUp(node.space, box));
        return !box.isEmpty()
                && box.isInView(top.localToScreen(toScreen), ui.screenWidth(), ui.screenHeight())
                && !CanvasGroup.hidesAll(node);
    }

    private void checkScales(Node top) {
        for (Node node = top; node != null; node = node.nextWithin(top, node.hasMaskWithin())) {
            Mask mask = maskOn(node);
            if (mask != null && !mask.stale && !clips.suitsScale(node.space, pixelsPerUnit(node))) {
                changed(node);
            }
        }
    }

    private void redraw(Mask mask) {
        Node node = mask.node();
        Graphic graphic = node.graphic;
        if (graphic == null || !graphic.isActiveAndEnabled() || !mask.isActiveAndEnabled()) {
            clear(node);
            return;
        }
        graphic.setMasking(true, !mask.showMaskGraphic());
        // A culled graphic's mesh may be out of date, but it is also out of sight, so an empty mask will do.
        float scale = graphic.isCulled() ? 0 : pixelsPerUnit(node);
        box.set(node.xMin(), node.yMin(), node.xMax(), node.yMax());
        clips.setMask(node.space, graphic.element, !mask.isSoft(), mask.isInverted(), scale, box, mask.sight);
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

    private static @Nullable Mask maskOn(Node node) {
        return node.hasMask() ? node.component(Mask.class) : null;
    }
}
