package dev.gesso.vulkan;

import static dev.gesso.color.Colors.BLACK;
import static dev.gesso.color.Colors.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_HINTING;
import static org.lwjgl.util.freetype.FreeType.FT_RENDER_MODE_LIGHT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;

import dev.gesso.font.Font;
import dev.gesso.font.FontFamily;
import dev.gesso.scene.Node;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextSharpnessTest extends RendererTest {
    private static final int LOAD_TARGET_LIGHT = FT_RENDER_MODE_LIGHT << 16;

    private static final int SIZE = 160;
    private static final Font SANS = InstalledFonts.font(InstalledFonts.SANS);
    private static final TextFormat CENTERED = TextFormat.DEFAULT
            .withFamily(FontFamily.of(SANS))
            .withAlignment(TextAnchor.MIDDLE_CENTER)
            .withWrap(false)
            .withSize(12);

    @ParameterizedTest
    @CsvSource({
        "NotoSans-Regular.ttf, 1",
        "NotoSans-Regular.ttf, 1.25",
        "NotoSansCJK-Regular.ttc, 1",
        "NotoSansCJK-Regular.ttc, 2"
    })
    void smallTextIsFreeTypesOwnBitmapWhereverItIsPutOrScrolled(String file, float scale) {
        Font font = InstalledFonts.font(file);
        easel.canvas.setScaleFactor(scale);
        Node content = easel.node(0, 0, 0, 0);
        Text text = Easel.child(content, 5, 5, 20, 20).add(new Text("", CENTERED.withFamily(FontFamily.of(font))));
        try (TestEngine engine = engine()) {
            int step = 0;
            for (char character : "aegskEWR&".toCharArray()) {
                text.setText(String.valueOf(character));
                text.node().setSize(20 + step % 3, 20 + step % 2);
                content.setAnchoredPosition(step * 0.25f, step * 0.3f);
                step++;

                Ink.of(engine.render(easel.ui))
                        .assertEquals(Ink.of(font, character, (int) (12 * scale), LOAD_TARGET_LIGHT));
            }
        }
    }

    @Test
    void aLabelCentredInABoxOf20AndOf21PixelsHasTheSamePixels() {
        Text text = easel.text(0, 20, 60, 20, "Options", CENTERED);
        try (TestEngine engine = engine()) {
            Ink even = Ink.of(engine.render(easel.ui));
            text.node().setOffsets(0, 20, 61, 41);

            Ink.of(engine.render(easel.ui)).assertEquals(even);
        }
    }

    @ParameterizedTest
    @CsvSource({"16, 8, 0", "16, 5.5, 0", "16, 8, 0.6", "128, 1, 0"})
    void largeTextIsAsCrispAsFreeTypeAtThatSize(float size, float scale, float radians) {
        easel.text(0, 0, SIZE, SIZE, "&", CENTERED.withSize(size))
                .node()
                .setLocalScale(scale, scale)
                .setRotationZ(radians);

        Ink drawn = Ink.of(render(options -> options.size = SIZE));

        Ink expected = Ink.of(SANS, '&', (int) (size * scale), FT_LOAD_NO_HINTING);
        assertThat(drawn.area()).isCloseTo(expected.area(), withinPercentage(1.5));
        assertThat(drawn.greys()).isCloseTo(expected.greys(), withinPercentage(15));
    }

    @Test
    void tiltedTextHasEdgesOnePixelWideBothWays() {
        Node node =
                easel.text(0, 0, SIZE, SIZE, "l", CENTERED.withSize(16)).node().setLocalScale(8, 8);
        node.setLocalRotation(new Quaternionf().rotationX(1.3f));

        Ink stem = Ink.of(render(options -> options.size = SIZE));

        assertThat(stem.area())
                .isCloseTo(Ink.of(SANS, 'l', 128, FT_LOAD_NO_HINTING).area() * Math.cos(1.3), withinPercentage(3));
        assertThat(stem.greys()).isLessThanOrEqualTo(2L * (stem.width() + stem.height()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void textHasTheSameWeightOnATargetThatBlendsInLinearLight(boolean lightOnDark) {
        Easel.cover(easel.canvas.node(), lightOnDark ? BLACK : WHITE);
        easel.text(0, 0, 64, 64, "Weight", CENTERED).setColor(lightOnDark ? WHITE : BLACK);

        Shot linear = render(options -> options.format = VK_FORMAT_R8G8B8A8_SRGB);

        assertThat(linear.differences(render(), 14)).isZero();
    }

    @Test
    void multisamplingShowsNoNeighbouringGlyph() {
        easel.text(0, 100, 900, 20, "█▓▒WM@#".repeat(3), TextFormat.DEFAULT.withSize(32));
        easel.text(0, 0, 64, 64, "Wide", CENTERED.withSize(20))
                .node()
                .setLocalScale(0.8f, 0.8f)
                .setRotationZ(0.4f);
        Shot plain = render();

        Shot multisampled = render(options -> options.pass = TestEngine.PassKind.MULTISAMPLED_SECOND_SUBPASS);

        assertThat(multisampled.differences(plain, 2)).isZero();
    }
}
