package dev.gesso.scene;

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
    public boolean findBox(int element, Bounds box) {
        Graphic graphic = graphicOf(element);
        findRect(graphic, overhangOf(graphic), box);
        return graphic.isClipped();
    }

    @Override
    public void findRect(int element, Bounds rect) {
        findRect(graphicOf(element), 0, rect);
    }

    private static void findRect(Graphic graphic, float margin, Bounds rect) {
        Node node = graphic.node();
        if (graphic.hasValidSize()) {
            rect.set(node.xMin() - margin, node.yMin() - margin, node.xMax() + margin, node.yMax() + margin);
        } else {
            rect.setEmpty();
        }
    }

    @Override
    public boolean pin(int element) {
        Graphic graphic = graphicOf(element);
        Node node = graphic.node();
        boolean holdsPivot = graphic.hasValidSize()
                && Math.min(node.pivotX(), node.pivotY()) >= 0
                && Math.max(node.pivotX(), node.pivotY()) <= 1;
        graphic.setTellsCulling(!holdsPivot);
        return holdsPivot;
    }

    @Override
    public void unpin(int element) {
        graphicOf(element).setTellsCulling(true);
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
