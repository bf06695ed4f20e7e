package dev.gesso.control.internal.field;

import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Job;
import dev.gesso.scene.MaskableGraphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.UpdatePhase;
import org.joml.Vector2f;
import org.joml.Vector4f;

/** A field's blinking bar. It moves as a node and blinks by its tint, so neither rebuilds a mesh. */
final class FieldCaret extends MaskableGraphic {
    /** How long it is lit, and then dark, at 0.85 blinks a second. */
    private static final double FLIP_SECONDS = 0.5 / 0.85;

    /** After so many blinks with no input it stays lit, which lets a host sleep. */
    private static final int BLINKS = 10;

    private static final float WIDTH = 1;

    private final Vector2f low = new Vector2f();
    private final Vector2f high = new Vector2f();
    private final Job timer = new Job(this, UpdatePhase.TIMERS, this::blink).setIgnoreTimeScale(true);
    private double litAt;

    static FieldCaret create(Node area) {
        Node node = area.createChild("Caret").snapTo(AnchorPreset.TOP_LEFT).setPivot(0.5f, 0.5f);
        FieldCaret caret = node.add(new FieldCaret());
        caret.setRaycastTarget(false);
        caret.restart(false);
        return caret;
    }

    /** Centres it on a point. Its width is rounded to whole pixels, so that it looks the same wherever it is. */
    void place(float x, float y, float height, float pixelsPerUnit) {
        float width = Math.max(1, Math.round(WIDTH * pixelsPerUnit)) / pixelsPerUnit;
        node().setSize(width, Math.round(height)).setAnchoredPosition(x, y);
    }

    /** Lights it and starts a blink afresh, or hides it. */
    void restart(boolean show) {
        if (show) {
            litAt = ui().time();
            blink();
        } else {
            timer.cancel();
            canvasRenderer().setAlpha(0);
        }
    }

    /** Writes the box round it in pixels, which is empty if it is behind the camera. */
    Vector4f screenRect(Vector4f dest) {
        Node node = node();
        if (!node.localToScreen(node.xMin(), node.yMin(), low) || !node.localToScreen(node.xMax(), node.yMax(), high)) {
            return dest.zero();
        }
        return dest.set(
                Math.min(low.x, high.x), Math.min(low.y, high.y), Math.max(low.x, high.x), Math.max(low.y, high.y));
    }

    private void blink() {
        double elapsed = ui().time() - litAt;
        int flips = (int) Math.min(elapsed / FLIP_SECONDS, 2 * BLINKS);
        canvasRenderer().setAlpha(flips % 2 == 0 ? 1 : 0);
        if (flips < 2 * BLINKS) {
            timer.scheduleAfter((float) (FLIP_SECONDS - elapsed % FLIP_SECONDS));
        }
    }
}
