package dev.gesso.scene;

import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import org.joml.Matrix4f;

/** Tells whether a {@link Mask} can make a difference to the picture. In doubt, it can. */
final class MaskSight {
    private final Ui ui;
    private final Bounds box = new Bounds();
    private final Matrix4f toScreen = new Matrix4f();

    MaskSight(Ui ui) {
        this.ui = ui;
    }

    /** Returns false only if nothing that a node masks can show within a box of its plane. */
    boolean reaches(Node node, Bounds shape) {
        if (!node.isShown()) {
            return false;
        }
        box.set(shape);
        Node top = passClips(node);
        return !box.isEmpty()
                && box.isInView(ui.transforms.screen.localToScreen(top, toScreen), ui.screenWidth(), ui.screenHeight())
                && !isFadedOut(node);
    }

    /** Takes the box up through the clips that apply, and returns the node in whose plane it then lies. */
    private Node passClips(Node node) {
        Spaces spaces = ui.drawData.spaces;
        Node at = node;
        ui.clipping.confine(at, box);
        while (!at.isTop() && !at.endsClips() && spaces.isInParentPlane(at.space)) {
            spaces.toParent(at.space, box);
            do {
                at = at.parent;
            } while (at.space == Node.NONE);
            ui.clipping.confine(at, box);
        }
        return at;
    }

    private static boolean isFadedOut(Node top) {
        if (CanvasGroup.alphaAt(top) > 0) {
            return false;
        }
        for (Node node = top; node != null; node = node.nextWithin(top, true)) {
            CanvasGroup group = node.space == Node.NONE ? null : node.component(CanvasGroup.class);
            if (group != null && group.isEnabled() && group.ignoreParentGroups() && group.alpha() > 0) {
                return false;
            }
        }
        return true;
    }
}
