package dev.gesso.benchmark.hitch;

import dev.gesso.control.Button;
import dev.gesso.control.Dropdown;
import dev.gesso.control.InputField;
import dev.gesso.control.Modal;
import dev.gesso.control.ScrollRect;
import dev.gesso.control.Slider;
import dev.gesso.control.Toggle;
import dev.gesso.control.Tooltip;
import dev.gesso.control.Widgets;
import dev.gesso.driver.UiDriver;
import dev.gesso.effect.Dissolve;
import dev.gesso.effect.Glow;
import dev.gesso.effect.Gradient;
import dev.gesso.effect.Greyscale;
import dev.gesso.effect.Outline;
import dev.gesso.effect.PatternCutout;
import dev.gesso.effect.Shine;
import dev.gesso.font.Font;
import dev.gesso.font.FontFamily;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.text.Text;
import dev.gesso.texture.Texture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Something that a game may first use long after its first menu. */
enum Feature {
    NOTHING,
    WRAPPED_TEXT,
    STYLED_TEXT,
    LARGE_LABEL,
    OUTLINED_LABEL,
    OUTLINED_PROSE,
    GROWING_TEXT,
    NON_LATIN_TEXT,
    HAN_PAGE,
    EMOJI,
    FIELD,
    DROPDOWN,
    SLIDER,
    TOGGLE,
    SCROLL_VIEW,
    TOOLTIP,
    MODAL,
    TWEEN,
    TEXTURE,
    CLIP,
    MASK,
    ADDITIVE,
    OUTLINE,
    GRADIENT,
    GLOW,
    DISSOLVE,
    SHINE,
    GREYSCALE,
    PATTERN_CUTOUT,
    MATERIAL;

    private static final String PROSE =
            "The keeper climbed the stairs each night, and lit the lamp for ships that never came.";

    /** Loads the fonts that it needs, as a game does when it starts. */
    FontFamily loadFonts() throws IOException {
        return switch (this) {
            case HAN_PAGE -> withInstalled("NotoSansCJK-Regular.ttc");
            case EMOJI -> withInstalled("NotoColorEmoji.ttf");
            default -> FontFamily.standard();
        };
    }

    /** Adds it to a menu. */
    void addTo(Node menu, FontFamily fonts) {
        switch (this) {
            case NOTHING -> {}
            case WRAPPED_TEXT -> {
                Node column = Widgets.fixWidth(Widgets.column(menu, "Story", 0), 200);
                Widgets.label(column, PROSE).setWrap(true);
            }
            case STYLED_TEXT -> Widgets.label(menu, "").setMarkup("<b>Rare</b> <i>sword</i> <color=#FFD040>+3</color>");
            case LARGE_LABEL -> Widgets.label(menu, "Victory").setFontSize(120);
            case OUTLINED_LABEL ->
                Widgets.label(menu, "Critical hit 9120").setEffects(TextEffects.NONE.withOutline(2, 0x000000FF));
            case OUTLINED_PROSE -> {
                Text story = Widgets.label(menu, PROSE + "\n" + PROSE.toUpperCase(Locale.ROOT) + "\n0123456789");
                story.setFontSize(36);
                story.setEffects(TextEffects.NONE.withOutline(3, 0x000000FF));
            }
            case GROWING_TEXT -> menu.ui().tweens().value(menu, 12, 240, 1, Widgets.label(menu, PROSE)::setFontSize);
            case HAN_PAGE -> Widgets.label(menu, page(0x6000, 30, 30)).setFontFamily(fonts);
            case EMOJI -> Widgets.label(menu, page(0x1F600, 4, 10)).setFontFamily(fonts);
            case NON_LATIN_TEXT -> Widgets.label(menu, "Новая игра, Νέο παιχνίδι, cafe\u0301");
            case FIELD -> InputField.create(menu, "Name");
            case DROPDOWN -> Dropdown.create(menu, "Quality", List.of("Low", "High"));
            case SLIDER -> Slider.create(menu, "Volume", 0, 1, 0);
            case TOGGLE -> Toggle.create(menu, "Music", false);
            case SCROLL_VIEW -> {
                ScrollRect view = ScrollRect.create(Widgets.sized(menu, "Frame", 200, 60), "Saves");
                for (int row = 0; row < 8; row++) {
                    Widgets.label(view.content(), "Save");
                }
            }
            case TOOLTIP -> square(menu).add(new Tooltip("Restores 40 health"));
            case MODAL ->
                Button.create(
                        Modal.create(menu.ui().createCanvas().node(), "Quit").content(), "Stay");
            case TWEEN -> menu.ui().tweens().value(menu, 1, 0.9f, 0.3f, scale -> menu.setLocalScale(scale, scale));
            case TEXTURE -> Widgets.sized(menu, "Picture", 64, 64).add(new RawImage(checks()));
            case CLIP -> square(square(menu).add(new RectMask2D()).node());
            case MASK -> square(square(menu).add(new Mask()).node());
            case ADDITIVE -> image(menu).setMaterial(Material.of(BlendMode.ADDITIVE));
            case OUTLINE -> square(menu).add(new Outline());
            case GRADIENT -> square(menu).add(Gradient.vertical(0xFF0000FF, 0x0000FFFF));
            case GLOW -> square(menu).add(new Glow());
            case DISSOLVE -> square(menu).add(new Dissolve()).setAmount(0.5f);
            case SHINE -> square(menu).add(new Shine()).setProgress(0.5f);
            case GREYSCALE -> square(menu).add(new Greyscale());
            case PATTERN_CUTOUT -> square(menu).add(new PatternCutout(checks()));
            case MATERIAL -> {
                String source = "vec4 shade(Surface s) { return s.color * fract(s.position.x / 8.0); }";
                image(menu).setMaterial(Material.of(MaterialShader.of("stripes.glsl", source)));
            }
        }
    }

    /** Does what a player would do with it, once it is on show. */
    void operate(Node added, UiDriver player) {
        switch (this) {
            case FIELD -> {
                player.click(added);
                player.type("A");
            }
            case DROPDOWN, SLIDER, TOGGLE -> player.click(added);
            case SCROLL_VIEW -> {
                player.hover(added);
                player.scroll(-1);
            }
            case TOOLTIP -> player.hover(added);
            default -> {}
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns lines of characters that all differ. */
    private static String page(int first, int lines, int columns) {
        StringBuilder page = new StringBuilder();
        for (int i = 0; i < lines * columns; i++) {
            page.append(i > 0 && i % columns == 0 ? "\n" : "").appendCodePoint(first + i);
        }
        return page.toString();
    }

    private static FontFamily withInstalled(String fileName) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("/usr/share/fonts"))) {
            Path file = files.filter(path -> path.endsWith(fileName))
                    .findFirst()
                    .orElseThrow(() -> new NoSuchFileException("/usr/share/fonts/**/" + fileName));
            return FontFamily.standard().withFallback(Font.load(file));
        }
    }

    private static Node square(Node parent) {
        return image(parent).node();
    }

    private static Image image(Node parent) {
        return Widgets.sized(parent, "Square", 48, 48).add(new Image());
    }

    private static Texture checks() {
        return Texture.generate(8, 8, (x, y) -> (x + y) % 2 == 0 ? 0xFFFFFFFF : 0)
                .withWrap(Texture.Wrap.REPEAT);
    }
}
