package dev.gesso.examples.gallery.page;

import dev.gesso.scene.Node;
import java.util.Locale;
import java.util.function.Consumer;

/** The gallery's pages, in order. */
public enum Page {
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
        Consumer<Kit> builder = switch (this) {
            case IMAGES -> ImagesPage::build;
            case ASSETS -> AssetsPage::build;
            case SHAPES -> ShapesPage::build;
            case TEXT -> TextPage::build;
            case MESH_EFFECTS -> MeshEffectsPage::build;
            case MATERIALS -> MaterialsPage::build;
            case SHADER_EFFECTS -> ShaderEffectsPage::build;
            case MASKS -> MasksPage::build;
            case BATCHING -> BatchingPage::build;
            case ANIMATION -> AnimationPage::build;
        };
        Kit kit = new Kit(parent);
        kit.title(Kit.capitalized(name()), description);
        builder.accept(kit);
    }

    /** Returns the name on the command line, such as {@code mesh-effects}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
