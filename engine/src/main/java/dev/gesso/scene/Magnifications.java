package dev.gesso.scene;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Tells each {@link GlyphGraphic} how large it is on the screen, and dirties it when that changes.
 *
 * <p>A node's scale counts only by its <em>step</em>, the nearest power of two, so a zoom from 1 to 4 rebuilds its texts three times and
 * not in every frame. A node that is neither scaled nor turned has the step 0. A setter looks at the step only if there is text below.
 * The camera never counts: a canvas in the world states its own pixels to a unit.
 */
final class Magnifications {
    private final Set<Node> changed = new LinkedHashSet<>();

    /**
     * Returns about how many pixels a unit of a node covers: exactly, and positive, if no pose above it has a step, and
     * otherwise negated. From now on the node's ancestors report their changes.
     */
    static float measure(Node node) {
        float magnification = 1;
        boolean aligned = true;
        boolean lifted = false;
        Node at = node;
        for (; !at.isTop(); at = at.parent) {
            float step = watchStep(at);
            if (step != 0) {
                magnification *= step;
                aligned = false;
            }
            lifted |= at.pose.lifted;
        }
        float topStep = watchStep(at);
        Canvas canvas = at.ownCanvas();
        if (canvas == null) {
            return aligned ? magnification : -magnification;
        }
        if (canvas.isWorldSized()) {
            aligned = false;
        } else if (topStep != 0) {
            magnification *= topStep;
            aligned = false;
        }
        magnification *= canvas.pixelsPerUnit();
        boolean foreshortened = lifted && canvas.renderMode() instanceof RenderMode.ScreenSpace;
        return aligned && !foreshortened ? magnification : -magnification;
    }

    private static float watchStep(Node node) {
        if (!node.hasGlyphsWithin()) {
            node.noteGlyphsWithin();
            node.pose.takeStep();
        }
        return node.pose.step();
    }

    /** Follows a change to the scale of all that is below a node. */
    void changed(Node node) {
        if (node.hasGlyphsWithin()) {
            changed.add(node);
        }
    }

    boolean hasWork() {
        return !changed.isEmpty();
    }

    void flush() {
        if (!hasWork()) {
            return;
        }

        // Dirty callbacks are user code and may change the tree, so they wait until it has been walked.
        List<GlyphGraphic> stale = new ArrayList<>();
        for (Node top : changed) {
            Node node = top.isDestroyed() ? null : top;
            for (; node != null; node = node.nextWithin(top, node.hasGlyphsWithin())) {
                if (node.graphic instanceof GlyphGraphic graphic && graphic.magnification != measure(node)) {
                    stale.add(graphic);
                }
            }
        }
        changed.clear();
        stale.forEach(Graphic::setVerticesDirty);
    }
}
