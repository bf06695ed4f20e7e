package dev.gesso.scene;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists a UI's active, enabled graphics by their nearest canvas. */
public final class GraphicRegistry {
    @Nullable
    Graphic[] byElement = new Graphic[256];

    /** Where each element is in its canvas's list. */
    private int[] indices = new int[byElement.length];

    /** Null until the first raycast. */
    @Nullable
    HitChanges hitChanges;

    GraphicRegistry() {}

    /** Returns a read-only, live view of the graphics whose nearest canvas this is, in no particular order. */
    public List<Graphic> graphicsForCanvas(Canvas canvas) {
        if (canvas.ui().graphicRegistry != this) {
            throw new IllegalArgumentException(canvas + " belongs to another Ui");
        }
        return new AbstractList<>() {
            @Override
            public Graphic get(int index) {
                return Objects.requireNonNull(byElement[canvas.elements.get(Objects.checkIndex(index, size()))]);
            }

            @Override
            public int size() {
                return canvas.elements.size();
            }
        };
    }

    @Nullable
    Graphic ofElement(int element) {
        return byElement[element];
    }

    /** Follows a change in whether a graphic is drawn or takes hits, or to its place in the tree. */
    void placeChanged(Graphic graphic) {
        if (hitChanges != null && graphic.element != Node.NONE) {
            hitChanges.replace(graphic.element);
        }
    }

    /** Follows a change to the transform or clip of a node's space, or its end. */
    void spaceChanged(Node node) {
        if (hitChanges != null && node.space != Node.NONE) {
            hitChanges.moveSpace(node);
        }
    }

    void setElement(int element, @Nullable Graphic graphic) {
        if (element == byElement.length) {
            byElement = Arrays.copyOf(byElement, element + element / 2);
            indices = Arrays.copyOf(indices, byElement.length);
        }
        byElement[element] = graphic;
    }

    /** Moves a graphic to a canvas's list, or to none, and returns whether it was elsewhere. */
    boolean list(Graphic graphic, @Nullable Canvas canvas) {
        Canvas old = graphic.listedIn;
        if (canvas == old) {
            return false;
        }
        if (old != null) {
            int last = old.elements.get(old.elements.size() - 1);
            indices[last] = indices[graphic.element];
            old.elements.set(indices[last], last);
            old.elements.removeLast();
        }
        if (canvas != null) {
            indices[graphic.element] = canvas.elements.size();
            canvas.elements.add(graphic.element);
        }
        graphic.listedIn = canvas;
        return true;
    }
}
