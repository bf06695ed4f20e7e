package dev.gesso.scene;

import dev.gesso.material.Material;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** What few graphics have. The others share {@link #NONE}, which is never written, and so take less of the cache. */
final class GraphicExtras {
    static final GraphicExtras NONE = new GraphicExtras();

    @Nullable
    Material material;

    @Nullable
    DirtyCallbacks callbacks;

    @Nullable
    Vector4fc raycastPadding;
}
