package dev.gesso.event.internal.reach;

import dev.gesso.internal.util.Bounds;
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
import java.util.function.Predicate;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Decides whether the player can get at a node. It keeps no state and allocates nothing, so it is asked whenever input comes. */
public final class Reach {
    /** Says whether a component, such as a scroll view, can bring a node into view from behind a clip or, with null, a cover. */
    public interface Revealer {
        boolean canReveal(UIBehaviour component, Node node, @Nullable Node clip);
    }

    /** Whether a node shows, leaving aside its alpha. */
    private enum Sight {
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
    private final Predicate<Node> isControl;
    private final Revealer revealer;
    private final Matrix4f toScreen = new Matrix4f();
    private final Vector4f corner = new Vector4f();
    private final Vector2f point = new Vector2f();
    private final Bounds box = new Bounds();

    /** The part of a node that its clips leave, in pixels. */
    private final Bounds visible = new Bounds();

    public Reach(Ui ui, Predicate<Node> isControl, Revealer revealer) {
        this.ui = ui;
        this.isControl = isControl;
        this.revealer = revealer;
        raycaster = GraphicRaycaster.of(ui);
    }

    /** Returns whether a node is interactable, and shows or can be scrolled to. */
    public boolean canReach(Node node) {
        // A node that is empty or under no canvas has no picture to hide, and can still be selected to hear keys.
        if (node.canvas() == null) {
            return node.isActiveInHierarchy() && node.isVisibleInHierarchy();
        }
        if (node.graphic() == null && node.childCount() == 0 && !isControl.test(node)) {
            return node.isShown() && CanvasGroup.interactableAt(node);
        }
        Sight sight = CanvasGroup.interactableAt(node) && !isFadedOut(node) ? sightOf(node) : Sight.HIDDEN;
        return sight == Sight.SEEN || sight == Sight.SCROLLED_AWAY;
    }

    public boolean isScrolledAway(Node node) {
        return sightOf(node) == Sight.SCROLLED_AWAY;
    }

    public boolean canSee(Node node) {
        return !isFadedOut(node) && sightOf(node) == Sight.SEEN;
    }

    /** Returns whether a node is faded out, clipped or off the screen, which takes no raycast. */
    public boolean isAway(Node node) {
        return node.isShown() && (isFadedOut(node) || clipThatHides(node) != null);
    }

    /** Settles any pending layout, since until their first the children of a group all cover each other. */
    public Reach afterLayout() {
        if (!ui.isClosed()) {
            LayoutRebuilder.forceRebuildLayoutImmediate(ui);
        }
        return this;
    }

    /** Returns whether a pointer at a pixel may go on working a control that it is not over. Neither alpha nor scrolling stops that. */
    public boolean canHold(Node node, float x, float y) {
        Sight sight = sightOf(node);
        // What follows the pointer out of the window comes back with it.
        boolean outside = x < 0 || y < 0 || x >= ui.screenWidth() || y >= ui.screenHeight();
        return sight != Sight.HIDDEN && (sight != Sight.OUT_OF_VIEW || outside);
    }

    private Sight sightOf(Node node) {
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
            visible.set(box.xMin - 0.5f, box.yMin - 0.5f, box.xMax + 0.5f, box.yMax + 0.5f);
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

    /** Sets the {@link #box} round a node's clip or mask, and returns false if it has none. */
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
        box.setEmpty();
        int seen = 0;
        for (int i = 0; i < 4; i++) {
            corner.set(i < 2 ? left : Math.max(left, right), i % 2 == 0 ? bottom : Math.max(bottom, top), 0, 1)
                    .mul(toScreen);
            if (corner.w > 0 && corner.z >= 0 && corner.z <= corner.w) {
                seen++;
                corner.div(corner.w);
                box.include(corner.x, corner.y);
            }
        }
        if (seen > 0 && seen < 4) {
            box.set(0, 0, ui.screenWidth(), ui.screenHeight());
        }
    }

    /** Cuts the {@link #visible} part down to the {@link #box}, and returns whether anything is left. */
    private boolean narrowToBox() {
        visible.intersect(box);
        return !visible.isEmpty();
    }

    private @Nullable Node viewThatReveals(Node node, @Nullable Node clip) {
        for (Node at = node.parent(); at != null; at = at.parent()) {
            for (UIBehaviour part = at.firstComponent(); part != null; part = part.nextComponent()) {
                if (part.isActiveAndEnabled() && revealer.canReveal(part, node, clip)) {
                    return at;
                }
            }
        }
        return null;
    }

    private boolean isCovered(Node node) {
        float width = visible.xMax - visible.xMin;
        float height = visible.yMax - visible.yMin;
        float insetX = Math.min(1, width / 2);
        float insetY = Math.min(1, height / 2);
        for (int i = 0; i < SAMPLES.length; i += 2) {
            float x = visible.xMin + insetX + SAMPLES[i] * (width - 2 * insetX);
            float y = visible.yMin + insetY + SAMPLES[i + 1] * (height - 2 * insetY);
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
