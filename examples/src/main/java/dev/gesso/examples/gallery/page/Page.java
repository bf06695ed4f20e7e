package dev.gesso.examples.gallery.page;

import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.examples.gallery.screen.ChatScreen;
import dev.gesso.examples.gallery.screen.HudScreen;
import dev.gesso.examples.gallery.screen.InventoryScreen;
import dev.gesso.examples.gallery.screen.SettingsScreen;
import dev.gesso.scene.Node;
import java.util.Locale;

/** The gallery's pages, in order. */
public enum Page {
    HUD("a HUD over world-space name plates; click a fighter, then an ability"),
    INVENTORY("drag and drop, by pointer or by keys"),
    CHAT("10,000 wrapping messages in a virtual list, and a text field"),
    SETTINGS("every themed control, and the theme itself"),
    IMAGES("simple, sliced and tiled; linear and radial fills; a scrolling RawImage"),
    ASSETS("a nine-patch, a JPEG, an atlas with rotated and trimmed regions, and a texture updated in part"),
    SHAPES("corners, borders, gradients and shadows, all computed in the shader"),
    TEXT("any script, styles and inline sprites; outlines and shadows; sharp at any scale"),
    MESH_EFFECTS("Shadow, Outline, Gradient, PositionAsUV1, a custom effect and a custom Graphic"),
    MATERIALS("normal, additive, multiply and screen; custom GLSL with parameters and an extra texture"),
    SHADER_EFFECTS("Shine, Glow, Dissolve, Greyscale, PatternCutout, a custom effect, and a stack of them"),
    MASKS("soft and rotated clips; masks by sprite, fill and box; soft, inverted and nested"),
    BATCHING("1,000 cells, each a normal background and a multiplied icon, in two draws"),
    ANIMATION("easings; tweens of position, scale, rotation and any float; cross-fades");

    private final String description;

    Page(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** Builds the page under a node, which its animations last as long as. */
    public void build(Node parent) {
        Kit kit = new Kit(parent);
        switch (this) {
            case HUD -> HudScreen.build(kit, parent);
            case INVENTORY -> InventoryScreen.build(kit, parent);
            case CHAT -> ChatScreen.build(kit, parent);
            case SETTINGS -> SettingsScreen.build(parent);
            case IMAGES -> ImagesPage.build(titled(kit));
            case ASSETS -> AssetsPage.build(titled(kit));
            case SHAPES -> ShapesPage.build(titled(kit));
            case TEXT -> TextPage.build(titled(kit));
            case MESH_EFFECTS -> MeshEffectsPage.build(titled(kit));
            case MATERIALS -> MaterialsPage.build(titled(kit));
            case SHADER_EFFECTS -> ShaderEffectsPage.build(titled(kit));
            case MASKS -> MasksPage.build(titled(kit));
            case BATCHING -> BatchingPage.build(titled(kit));
            case ANIMATION -> AnimationPage.build(titled(kit));
        }
    }

    private Kit titled(Kit kit) {
        kit.title(Kit.capitalized(name()), description);
        return kit;
    }

    /** Returns the name on the command line, such as {@code mesh-effects}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
