package dev.gesso.scene;

import dev.gesso.material.Material;

/**
 * A component that changes the material that its node's graphic is drawn with. Enabled modifiers run in component order,
 * each on the last one's result. Adding, removing or switching one updates the material; when its own settings change,
 * it calls {@link Graphic#setMaterialDirty()}.
 */
public interface MaterialModifier {
    /** Returns the material to draw with in place of {@code base}, or that one itself. */
    Material getModifiedMaterial(Material base);
}
