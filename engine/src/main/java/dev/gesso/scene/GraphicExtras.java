package dev.gesso.scene;

import dev.gesso.material.Material;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** What few graphics have. The others share {@link #NONE}, which is never written, and so take less of the cache. */
final class GraphicExtras {
    static final GraphicExtras NONE = new GraphicExtras();

    /** Made when it is first asked for. */
    @Nullable CanvasRenderer renderer;

    @Nullable Material material;

    @Nullable DirtyCallbacks callbacks;

    @Nullable Vector4fc raycastPadding;

    /** The renderer's. It is kept here so that renderers, which a fade touches by the thousand, stay small. */
    @Nullable StateTint stateTint;

    boolean ignoresMasks;
    boolean hiddenByMask;
}
