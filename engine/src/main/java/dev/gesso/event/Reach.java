package dev.gesso.event;

import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.GraphicRaycaster;
import dev.gesso.scene.Mask;
import dev.gesso.scene.MaskableGraphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Decides whether the player can get at a node. It keeps no state and allocates nothing, so it is asked whenever input comes. */
final class Reach {
    /** Where a node stands as seen from the player's side, whatever its alpha. */
    enum Sight {
        /** Some of it shows. */
        SEEN,
        /** It does not show, but a view that does can scroll to it. */
        SCROLLED_AWAY,
        /** It is clipped, off the screen or scaled to nothing, and nothing scrolls to it. */
        OUT_OF_VIEW,
        /** It is not shown, or all of it is covered. */
        HIDDEN
    }

    /**
     * The points that are tested for cover, as pairs of fractions of the rect: its middle, its edges, and its corners far enough in
     * for a rounded panel of the same size to cover them.
     */
    private static final float[] SAMPLES = {
        0.5f, 0.5f, 0, 0.5f, 1, 0.5f, 0.5f, 0, 0.5f, 1, 0.15f, 0.15f, 0.85f, 0.15f, 0.15f, 0.85f, 0.85f, 0.85f
    };

    private final Ui ui;
    private final GraphicRaycaster raycaster;
    private final Matrix4f toScreen = new Matrix4f();
    private final Vector4f corner = new Vector4f();
    private final Vector2f point = new Vector2f();

    // Boxes in pixels, as xMin, yMin, xMax and yMax.
    private final Vector4f visible = new Vector4f();
    private final Vector4f box = new Vector4f();

    Reach(Ui ui) {
        this.ui = ui;
        raycaster = GraphicRaycaster.of(ui);
    }

    /** A node that is empty or under no canvas has no picture to hide, and can still be selected to hear keys. */
    boolean canReach(Node node) {
        if (node.canvas() == null) {
            return node.isActiveInHierarchy();
        }
        if (node.graphic() == null && node.childCount() == 0 && Message.handlerOn(node, Control.class) == null) {
            return node.isShown() && CanvasGroup.interactableAt(node);
        }
        Sight sight = CanvasGroup.interactableAt(node) && !isFadedOut(node) ? sightOf(node) : Sight.HIDDEN;
        return sight == Sight.SEEN || sight == Sight.SCROLLED_AWAY;
    }

    boolean canSee(Node node) {
        return !isFadedOut(node) && sightOf(node) == Sight.SEEN;
    }

    /** Returns whether a node is faded out, clipped or off the screen, which takes no raycast. */
    boolean isAway(Node node) {
        return node.isShown() && (isFadedOut(node) || clipThatHides(node) != null);
    }

    /** Until their first layout, the children of a group all lie on top of each other. */
    Reach afterLayout() {
        if (!ui.isClosed()) {
            LayoutRebuilder.forceRebuildLayoutImmediate(ui);
        }
        return this;
    }

    /** Returns whether a pointer may go on working a control. Neither alpha nor scrolling stops that. */
    boolean canHold(Node node, Pointer pointer) {
        if (pointer.isOver(node)) {
            return true;
        }
        Sight sight = sightOf(node);
        // What follows the pointer out of the window comes back with it.
        boolean outside =
                pointer.x < 0 || pointer.y < 0 || pointer.x >= ui.screenWidth() || pointer.y >= ui.screenHeight();
        return sight != Sight.HIDDEN && (sight != Sight.OUT_OF_VIEW || outside);
    }

    Sight sightOf(Node node) {
        if (!node.isShown()) {
            return Sight.HIDDEN;
        }
        if (ui.screenWidth() == 0 || ui.screenHeight() == 0) {
            return Sight.SEEN;
        }
        // What a view can scroll to is as reachable as the view itself.
        Node subject = node;
        while (true) {
            Node clip = clipThatHides(subject);
            if (clip == null && !isCovered(subject)) {
                return subject == node ? Sight.SEEN : Sight.SCROLLED_AWAY;
            }
            subject = viewThatReveals(subject, clip);
            if (subject == null) {
                return clip == null ? Sight.HIDDEN : Sight.OUT_OF_VIEW;
            }
        }
    }

    private static boolean isFadedOut(Node node) {
        return CanvasGroup.alphaAt(node) == 0;
    }

    /** Finds the {@link #visible} part of a node. If there is none, returns the clip that is to blame, or the root for the screen. */
    private @Nullable Node clipThatHides(Node node) {
        project(node, node.xMin(), node.yMin(), node.xMax(), node.yMax());
        visible.set(box);
        // A node with no size of its own, such as a holder of others, counts as a pixel.
        if (node.width() <= 0 || node.height() <= 0) {
            visible.add(-0.5f, -0.5f, 0.5f, 0.5f);
        }
        boolean maskable = !(node.graphic() instanceof MaskableGraphic graphic) || graphic.isMaskable();
        for (Node at = clipParentOf(node); maskable && at != null; at = clipParentOf(at)) {
            if (projectClip(at) && !narrowToBox()) {
                return at;
            }
        }
        box.set(0, 0, ui.screenWidth(), ui.screenHeight());
        return narrowToBox() ? null : ui.root();
    }

    private static @Nullable Node clipParentOf(Node node) {
        Canvas canvas = node.canvas();
        boolean endsClips = canvas == null || (canvas.node() == node && canvas.overrideSorting());
        return endsClips ? null : node.parent();
    }

    private boolean projectClip(Node node) {
        RectMask2D clip = node.component(RectMask2D.class);
        if (clip != null && clip.isEnabled()) {
            project(
                    node,
                    node.xMin() + clip.paddingLeft(),
                    node.yMin() + clip.paddingBottom(),
                    node.xMax() - clip.paddingRight(),
                    node.yMax() - clip.paddingTop());
            return true;
        }
        Mask mask = node.graphic() != null && node.graphic().isEnabled() ? node.component(Mask.class) : null;
        if (mask != null && mask.isEnabled() && !mask.isInverted()) {
            project(node, node.xMin(), node.yMin(), node.xMax(), node.yMax());
            return true;
        }
        return false;
    }

    /** Sets the {@link #box} round a rect. One that the camera's planes cut has no such box, and gets the whole screen. */
    private void project(Node node, float left, float bottom, float right, float top) {
        node.localToScreen(toScreen);
        box.set(Float.MAX_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE);
        int seen = 0;
        for (int i = 0; i < 4; i++) {
            corner.set(i < 2 ? left : Math.max(left, right), i % 2 == 0 ? bottom : Math.max(bottom, top), 0, 1)
                    .mul(toScreen);
            if (corner.w > 0 && corner.z >= 0 && corner.z <= corner.w) {
                seen++;
                corner.div(corner.w);
                box.set(
                        Math.min(box.x, corner.x),
                        Math.min(box.y, corner.y),
                        Math.max(box.z, corner.x),
                        Math.max(box.w, corner.y));
            }
        }
        if (seen > 0 && seen < 4) {
            box.set(0, 0, ui.screenWidth(), ui.screenHeight());
        }
    }

    /** Returns whether anything is left. */
    private boolean narrowToBox() {
        visible.set(
                Math.max(visible.x, box.x),
                Math.max(visible.y, box.y),
                Math.min(visible.z, box.z),
                Math.min(visible.w, box.w));
        return visible.x < visible.z && visible.y < visible.w;
    }

    private static @Nullable Node viewThatReveals(Node node, @Nullable Node clip) {
        for (Node at = node.parent(); at != null; at = at.parent()) {
            for (UIBehaviour part = at.firstComponent(); part != null; part = part.nextComponent()) {
                if (part instanceof RevealHandler view && part.isActiveAndEnabled() && view.canReveal(node, clip)) {
                    return at;
                }
            }
        }
        return null;
    }

    private boolean isCovered(Node node) {
        float width = visible.z - visible.x;
        float height = visible.w - visible.y;
        float insetX = Math.min(1, width / 2);
        float insetY = Math.min(1, height / 2);
        for (int i = 0; i < SAMPLES.length; i += 2) {
            float x = visible.x + insetX + SAMPLES[i] * (width - 2 * insetX);
            float y = visible.y + insetY + SAMPLES[i + 1] * (height - 2 * insetY);
            // The box round a turned rect has points that are not on it.
            if ((i == 0 || isOn(node, x, y)) && !raycaster.isCovered(node, x, y)) {
                return false;
            }
        }
        return true;
    }

    private boolean isOn(Node node, float x, float y) {
        return node.screenToLocal(x, y, point)
                && point.x >= node.xMin()
                && point.x <= node.xMax()
                && point.y >= node.yMin()
                && point.y <= node.yMax();
    }
}
