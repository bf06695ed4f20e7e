package dev.gesso.scene;

import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import dev.gesso.scene.internal.cull.Culling;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The graphics under {@link RectMask2D}s, as {@link Culling} sees them. */
final class ClippedGraphics implements Culling.Graphics {
    private final Ui ui;

    /** Those that have been culled or let back, and have yet to hear of it. */
    private final List<MaskableGraphic> flipped = new ArrayList<>();

    ClippedGraphics(Ui ui) {
        this.ui = ui;
    }

    boolean hasWork() {
        return ui.culling.hasWork() || !flipped.isEmpty();
    }

    void cull() {
        ui.culling.update();
        for (int i = 0; i < flipped.size(); i++) {
            ui.events.run(flipped.get(i), Events.CULLING);
        }
        flipped.clear();
    }

    @Override
    public int findBox(int element, Bounds box) {
        Graphic graphic = graphicOf(element);
        float overhang = overhangOf(graphic);
        if (!graphic.isClipped()) {
            return Spaces.NONE;
        }
        Node node = graphic.node();
        box.set(node.xMin() - overhang, node.yMin() - overhang, node.xMax() + overhang, node.yMax() + overhang);
        if (!graphic.hasValidSize()) {
            box.setEmpty();
        } else if (node.pose == Pose.IDENTITY && node.parent.hasSpace()) {
            // The node is in the processor's cache, and its record seldom is.
            box.translate(node.localX(), node.localY());
        } else if (node.hasSpace()) {
            ui.drawData.spaces.toParent(node.space, box);
        } else {
            ui.drawData.elements.toSpace(element, box);
        }
        // The node's own clip does not apply to its graphic, so neither does its own space.
        return node.parent.nearestWithSpace().space;
    }

    @Override
    public boolean findPlainRect(int element, int space, Bounds rect) {
        Graphic graphic = graphicOf(element);
        Node node = graphic.node();
        rect.set(node.xMin(), node.yMin(), node.xMax(), node.yMax());
        rect.translate(node.localX(), node.localY());
        return node.parent.space == space && node.pose == Pose.IDENTITY && graphic.hasValidSize();
    }

    @Override
    public void cutToScreen(int space, Bounds window) {
        Node node = ui.transforms.owners.require(space);
        if (node.isOverlayTop()) {
            window.intersect(node.xMin(), node.yMin(), node.xMax(), node.yMax());
        }
    }

    @Override
    public void setCulled(int element, boolean culled) {
        Graphic graphic = graphicOf(element);
        if (graphic.setCulledByClip(culled) && graphic instanceof MaskableGraphic maskable) {
            flipped.add(maskable);
        }
    }

    private Graphic graphicOf(int element) {
        return Objects.requireNonNull(ui.graphicRegistry.ofElement(element));
    }

    private float overhangOf(Graphic graphic) {
        try {
            float overhang = graphic.overhang();
            for (UIBehaviour component = graphic.node().firstComponent; component != null; component = component.next) {
                if (component.modifiesMesh() && component.isActiveAndEnabled() && component != graphic) {
                    overhang += ((MeshModifier) component).overhang();
                }
            }
            if (overhang >= 0) {
                return overhang;
            }
            throw new IllegalStateException("An overhang must be 0 or more, not " + overhang);
        } catch (Throwable failure) {
            ui.problems.error(graphic, "failed to give its overhang", failure);
            return 0;
        }
    }
}
