package dev.gesso.control.internal.part;

import dev.gesso.guard.internal.Guards;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.jspecify.annotations.Nullable;

/** Small helpers that several controls share. */
public final class Parts {
    private Parts() {}

    /**
     * Holds the thread guard of a control's UI, if it has one yet; see {@link ThreadGuard#hold}. The scene refuses a second thread by
     * itself, so this is for a setter that edits the control's own state before it touches the scene.
     */
    public static @Nullable ThreadGuard holdUi(UIBehaviour control) {
        return control.hasNode()
                ? control.ui().service(Guards.class, Guards::missing).threads().hold()
                : null;
    }

    /** Returns a part that only a themed control is sure to have. */
    public static <T> T require(UIBehaviour control, @Nullable T part, String name) {
        if (part == null) {
            throw new IllegalStateException(control + " has no " + name + ", as no create method made it");
        }
        return part;
    }

    /** Destroys a component, if there is one and it has been added to a node. */
    public static void destroy(@Nullable UIBehaviour part) {
        if (part != null && part.hasNode()) {
            part.destroy();
        }
    }

    /** Adds a child that covers its parent, and that a layout group leaves alone. */
    public static Node cover(Node parent, String name) {
        Node node = parent.createChild(name);
        node.add(new LayoutElement().setIgnoreLayout(true));
        return node.snapTo(AnchorPreset.STRETCH);
    }

    public static float clamp01(float value) {
        return Math.max(0, Math.min(1, value));
    }
}
