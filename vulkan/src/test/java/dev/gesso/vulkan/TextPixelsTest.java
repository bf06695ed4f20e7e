package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.MAGENTA;
import static dev.gesso.vulkan.Easel.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gesso.effect.Gradient;
import dev.gesso.font.FontFamily;
import dev.gesso.material.Material;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.text.Text;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextStyle;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextPixelsTest extends RendererTest {
    private static final int SIZE = 128;
    private static final TextFormat CENTERED = TextFormat.DEFAULT
            .withFamily(InstalledFonts.worldFamily())
            .withAlignment(TextAnchor.MIDDLE_CENTER)
            .withSize(40);

    private final Text text = easel.text(0, 0, SIZE, SIZE, "Ink", CENTERED);
    private TestEngine engine;

    @AfterEach
    void closeEngine() {
        engine.close();
    }

    @Test
    void anOutlineNeverCoversANeighboursFill() {
        text.setText("سلسلة");
        text.setEffects(TextEffects.NONE.withOutline(4, 0x00000001));
        Shot fill = shoot();

        text.setEffects(TextEffects.NONE.withOutline(4, RED).withShadow(3, -3, 2, BLUE));
        Shot outlined = shoot();

        assertThat(outlined.count(WHITE)).isGreaterThan(200).isCloseTo(fill.count(WHITE), withinPercentage(2));
        assertThat(outlined.count(RED)).isGreaterThan(outlined.count(WHITE));
    }

    @ParameterizedTest
    @ValueSource(floats = {14, 40, 70})
    void anOutlineIsAsWideAsAsked(float size) {
        text.setText("H");
        text.setFontSize(size);
        Ink plain = Ink.of(shoot());

        text.setEffects(TextEffects.NONE.withOutline(5, RED));
        Ink outlined = Ink.of(shoot());

        assertThat(outlined.longestRow() - plain.longestRow()).isBetween(9.7, 10.3);
        assertThat(outlined.transposed().longestRow() - plain.transposed().longestRow())
                .isBetween(9.3, 10.7);
    }

    @Test
    void aHardShadowIsTheSameBitmapMovedAndASoftOneSpreads() {
        Shot plain = shoot();
        text.setEffects(TextEffects.NONE.withShadow(0, -40, 0, BLUE));
        Shot hard = shoot();
        text.setEffects(TextEffects.NONE.withShadow(0, -36, 6, BLUE));
        Shot soft = shoot();

        assertThat(hard.count(BLUE)).isEqualTo(plain.count(WHITE));
        assertThat(soft.count(BLUE)).isZero();
        assertThat(soft.count(CLEAR)).isLessThan(hard.count(CLEAR) - 500);
    }

    @Test
    void anUnderlineIsOneSolidBarWithAnOutlineAllRound() {
        text.setText(StyledText.builder()
                .append("\u00A0".repeat(6), TextStyle.UNDERLINE)
                .build());
        Ink bar = Ink.of(shoot());
        assertThat(bar.alphas()).containsOnly(255);
        assertThat((float) bar.width()).isCloseTo(text.preferredWidth(), withinPercentage(2));

        text.setEffects(TextEffects.NONE.withOutline(3, RED));
        Ink outlined = Ink.of(shoot());

        assertThat(outlined.width() - bar.width()).isBetween(6, 8);
        assertThat(outlined.height() - bar.height()).isBetween(6, 8);
    }

    @ParameterizedTest
    @CsvSource({"16, 1", "100, 1", "16, 4"})
    void anEmojiKeepsItsColoursAndFollowsTheSize(float size, float scale) {
        text.setText("🟥");
        text.setFontSize(size);
        text.setColor(BLUE);
        text.node().setLocalScale(scale, scale);

        Shot shot = shoot();

        assertThat(shot.at(64, 64) >>> 24).isGreaterThan(200);
        assertThat(Ink.of(shot).width() / (size * scale)).isBetween(1f, 1.3f);
    }

    @Test
    void anInlineSpriteShowsItsOwnPartTheRightWayUpInTheSameDraw() {
        Texture sheet = Texture.generate(600, 80, (x, y) -> x >= 80 ? MAGENTA : y < 40 ? GREEN : BLUE);
        text.setText(StyledText.builder().append(Sprite.of(sheet, 0, 0, 80, 80)).build());
        easel.picture(0, 0, 4, 4, Easel.solid(RED));

        Shot shot = shoot().shows(64, 74, GREEN).shows(64, 54, BLUE);

        assertThat(List.of(shot.count(GREEN), shot.count(BLUE), shot.count(MAGENTA)))
                .containsExactly(800L, 800L, 0L);
        assertThat(engine.renderer().statistics().draws()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {InstalledFonts.SANS, InstalledFonts.EMOJI})
    void aMissingGlyphIsVisible(String file) {
        text.setFontFamily(FontFamily.of(InstalledFonts.font(file)));
        text.setText("漢");

        assertThat(Ink.of(shoot()).height()).isGreaterThan(20);
    }

    @Test
    void boldAndItalicAreSynthesised() {
        text.setFontFamily(FontFamily.of(InstalledFonts.font(InstalledFonts.SANS)));
        text.setText("l");
        Ink regular = Ink.of(shoot());
        text.setItalic(true);
        Ink italic = Ink.of(shoot());
        text.setBold(true);

        assertThat(italic.width()).isGreaterThan(regular.width() + 4);
        assertThat(italic.area()).isCloseTo(regular.area(), withinPercentage(3));
        assertThat(shoot().area()).isGreaterThan(1.25 * regular.area());
    }

    @Test
    void meshEffectsAndMaterialsKeepTheGlyphsAndTheirOutline() {
        text.setEffects(TextEffects.NONE.withOutline(2, BLUE));
        text.setColor(GREEN);
        Shot expected = shoot();

        text.setColor(WHITE);
        text.node().add(Gradient.vertical(GREEN, GREEN));
        assertThat(shoot().differences(expected, 2)).isZero();

        text.setMaterial(Material.of(Easel.returning("s.vertexColor * sampleMain(s.uv)")));
        assertThat(shoot().differences(expected, 2)).isZero();
    }

    @Test
    void aClipCutsSnappedTextAtItsOwnEdge() {
        Shot whole = shoot();
        Node clip = easel.node(0, 0, 60, SIZE);
        clip.add(new RectMask2D());
        text.node().setParent(clip).setAnchoredPosition(64.4f, 64);

        Shot cut = shoot().shows(60, 0, SIZE - 60, SIZE, CLEAR);

        IntStream.range(0, 60 * SIZE).forEach(i -> cut.shows(i % 60, i / 60, whole.at(i % 60, i / 60)));
    }

    @Test
    void asAMaskTextKeepsItsSmoothEdges() {
        Shot expected = shoot();
        text.node().add(new Mask()).setShowMaskGraphic(false);
        Easel.cover(text.node(), WHITE);

        assertThat(shoot().differences(expected, 2)).isZero();
    }

    private Shot shoot() {
        engine = engine == null ? engine(options -> options.size = SIZE) : engine;
        return engine.render(easel.ui);
    }
}
