package dev.gesso.scene;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists a UI's active, enabled graphics by their nearest canvas. */
public final class GraphicRegistry {
    private @Nullable Graphic[] byElement = new Graphic[256];

    GraphicRegistry() {}

    /** Returns a read-only, live view of the graphics whose nearest canvas this is, in no particular order. */
    public List<Graphic> graphicsForCanvas(Canvas canvas) {
        return Collections.unmodifiableList(canvas.graphics);
    }

    @Nullable
    Graphic ofElement(int element) {
        return byElement[element];
    }

    void setElement(int element, @Nullable Graphic graphic) {
        if (element == byElement.length) {
            byElement = Arrays.copyOf(byElement, element + element / 2);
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
            Graphic last = old.graphics.remove(old.graphics.size() - 1);
            if (last != graphic) {
                last.listIndex = graphic.listIndex;
                old.graphics.set(last.listIndex, last);
            }
        }
        if (canvas != null) {
            graphic.listIndex = canvas.graphics.size();
            canvas.graphics.add(graphic);
        }
        graphic.listedIn = canvas;
        return true;
    }
}
