package dev.gesso.scene;

import dev.gesso.internal.util.Bounds;
import dev.gesso.scene.internal.raycast.HitIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists a UI's active, enabled graphics by their nearest canvas. */
public final class GraphicRegistry {
    @Nullable Graphic[] byElement = new Graphic[256];

    /** Null until the first raycast. */
    @Nullable HitIndex hitIndex;

    private final Bounds area = new Bounds();

    GraphicRegistry() {}

    /** Returns a new list of the graphics whose nearest canvas this is, in the order of the tree. */
    public List<Graphic> graphicsForCanvas(Canvas canvas) {
        if (canvas.ui().graphicRegistry != this) {
            throw new IllegalArgumentException(canvas + " belongs to another Ui");
        }
        List<Graphic> graphics = new ArrayList<>();
        Node top = canvas.node();
        for (Node node = top; node != null; node = node.nextWithin(top, node.canvas == canvas)) {
            if (node.canvas == canvas && node.graphic != null && node.graphic.isActiveAndEnabled()) {
                graphics.add(node.graphic);
            }
        }
        return graphics;
    }

    @Nullable Graphic ofElement(int element) {
        return byElement[element];
    }

    /** Follows a change in whether a graphic is drawn or takes hits, or to its place in the tree. */
    void placeChanged(Graphic graphic) {
        placeChanged(graphic.element);
    }

    void placeChanged(int element) {
        if (hitIndex != null && element != Node.NONE) {
            hitIndex.targetChanged(element);
        }
    }

    /** Follows a change to the rect's size or the raycast padding of a graphic that the index has asked about. */
    void areaChanged(Graphic graphic) {
        Objects.requireNonNull(hitIndex).areaChanged(graphic.element, HitRules.areaOf(graphic, area));
    }

    /** Follows a change to the transform or clip of a node's space. */
    void spaceChanged(Node node) {
        if (hitIndex != null && node.space != Node.NONE) {
            hitIndex.spaceChanged(node.space);
        }
    }

    void setElement(int element, @Nullable Graphic graphic) {
        if (element == byElement.length) {
            byElement = Arrays.copyOf(byElement, element + element / 2);
        }
        byElement[element] = graphic;
    }
}
