package dev.gesso.control;

import dev.gesso.event.EventSystem;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.RenderMode;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what the player is working with in view. It runs the {@link Keeper}s once layout and scrolling have settled, and has the
 * geometry that they share. Boxes are xMin, yMin, xMax and yMax.
 */
final class InView {
    /** Puts one thing back in view, such as a window, a tooltip or the selection. */
    interface Keeper {
        /** Returns whether to run in the next update too. That alone asks for no frame. */
        boolean keepInView();
    }

    private final List<UIBehaviour> keepers = new ArrayList<>();
    private final Set<UIBehaviour> listed = new HashSet<>();
    private final Matrix4x3f matrix = new Matrix4x3f();
    private final Matrix4x3f step = new Matrix4x3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f first = new Vector3f();
    private final Vector3f second = new Vector3f();

    private InView(Ui ui) {
        // Observers run in the order that they came, and these two move things.
        ScrollQueue.of(ui);
        EventSystem.of(ui);
        ui.addObserver(this::run);
    }

    static InView of(Ui ui) {
        return ui.service(InView.class, InView::new);
    }

    /** Runs a keeper in the next update, or in this one if layout is under way. Repeating this is harmless. */
    <K extends UIBehaviour & Keeper> void start(K keeper) {
        if (listed.add(keeper)) {
            keepers.add(keeper);
        }
    }

    /** Returns the least move that puts a stretch inside another, or over all of it if it is the longer. */
    static float slide(float min, float max, float least, float most) {
        float toLeast = least - min;
        float toMost = most - max;
        return Math.max(Math.min(toLeast, toMost), Math.min(Math.max(toLeast, toMost), 0));
    }

    /** Returns whether something that goes beside a node should take the other side, where it has more of the room that it lacks. */
    static boolean flips(float size, float roomOnUsualSide, float roomOnOtherSide) {
        return roomOnUsualSide < size && roomOnOtherSide > roomOnUsualSide;
    }

    /** Returns the node of a node's root canvas, if it has one. */
    static @Nullable Node rootOf(Node node) {
        Canvas canvas = node.canvas();
        return canvas == null ? null : canvas.rootCanvas().node();
    }

    /** Returns the node whose rect is the screen that a node is on, or null in the world, which has no edges. */
    static @Nullable Node screenOf(Node node) {
        Canvas canvas = node.canvas();
        return canvas == null || canvas.renderMode() instanceof RenderMode.WorldSpace ? null : rootOf(node);
    }

    /** Finds the box round a node in an ancestor's space. */
    Vector4f boxIn(Node ancestor, Node node, Vector4f dest) {
        return box(toAncestor(node, ancestor, matrix), node, dest);
    }

    /** Finds the box round an ancestor in a node's space. Returns false if the node is scaled to nothing. */
    boolean boxOfAncestor(Node ancestor, Node node, Vector4f dest) {
        return box(toAncestor(node, ancestor, matrix).invert(), ancestor, dest).isFinite();
    }

    /** Goes by local transforms, which stay exact far from a world's origin and under an ancestor that is scaled to nothing. */
    Matrix4x3f toAncestor(Node node, Node ancestor, Matrix4x3f dest) {
        dest.identity();
        for (Node at = node; at != ancestor; at = Objects.requireNonNull(at.parent())) {
            step.translationRotateScale(at.localPosition(first), at.localRotation(rotation), at.localScale(second))
                    .mul(dest, dest);
        }
        return dest;
    }

    private Vector4f box(Matrix4x3f toSpace, Node node, Vector4f dest) {
        toSpace.transformAab(node.xMin(), node.yMin(), 0, node.xMax(), node.yMax(), 0, first, second);
        return dest.set(first.x, first.y, second.x, second.y);
    }

    private void run() {
        int kept = 0;
        for (int i = 0; i < keepers.size(); i++) {
            UIBehaviour keeper = keepers.get(i);
            if (goesOn(keeper)) {
                keepers.set(kept++, keeper);
            } else {
                listed.remove(keeper);
            }
        }
        while (keepers.size() > kept) {
            keepers.remove(keepers.size() - 1);
        }
    }

    /** The sizes in a minimised window mean nothing, so keepers wait it out. */
    private static boolean goesOn(UIBehaviour keeper) {
        if (!keeper.isActiveAndEnabled()) {
            return false;
        }
        Ui ui = keeper.ui();
        try {
            return ui.screenWidth() == 0 || ui.screenHeight() == 0 || ((Keeper) keeper).keepInView();
        } catch (Throwable failure) {
            ui.reportProblem(keeper, "failed to stay in view", failure);
            return false;
        }
    }
}
