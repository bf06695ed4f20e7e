package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.font.Font;
import dev.gesso.font.FontFamily;
import dev.gesso.material.TextEffects;
import dev.gesso.mesh.UIVertex;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.MeshModifier;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.ColrFont;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextStyle;
import dev.gesso.vulkan.host.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Outlines and shadows that cannot come from a glyph's own picture. The made glyphs cover 44 to 84 on both axes. */
class SilhouettePixelsTest extends GlyphPixelsTest {
    private final Font font = redAndPlainSquares();

    @BeforeEach
    void center() {
        text.node().setAnchoredPosition(64, 64);
        text.setFontSize(40);
        text.setAlignment(TextAnchor.MIDDLE_CENTER);
    }

    @Test
    void everyGlyphOfAColourFontIsOutlined() {
        text.setEffects(TextEffects.NONE.withOutline(4, BLUE));

        shoot(font, "r")
                .shows(44, 44, 40, 40, Easel.RED)
                .shows(41, 64, BLUE)
                .shows(86, 64, BLUE)
                .shows(38, 64, CLEAR);
        shoot(font, "p").shows(44, 44, 40, 40, WHITE).shows(41, 64, BLUE).shows(89, 64, CLEAR);
    }

    @Test
    void anEmojiOfBitmapsIsOutlinedAsWideAsAskedAtAnyScale() {
        for (float scale : List.of(1f, 2f)) {
            text.node().setLocalScale(scale, scale);
            text.setEffects(TextEffects.NONE);
            Ink plain = Ink.of(shoot(InstalledFonts.font(InstalledFonts.EMOJI), "🟥"));
            text.setEffects(TextEffects.NONE.withOutline(4, BLUE));

            assertThat((Ink.of(shoot()).longestRow() - plain.longestRow()) / scale)
                    .isBetween(7.5, 8.5);
        }
    }

    @Test
    void aColourGlyphsShadowHasItsOwnColourAndBlur() {
        text.setEffects(TextEffects.NONE.withShadow(0, -10, 0, GREEN));
        shoot(font, "r").shows(44, 34, 40, 10, GREEN).shows(64, 33, CLEAR);

        text.setEffects(TextEffects.NONE.withShadow(0, 0, 10, GREEN));
        Shot glow = shoot().shows(64, 64, Easel.RED).shows(30, 64, CLEAR);

        assertThat(glow.at(42, 64) & 0xFF).isBetween(80, 120);
        assertThat(glow.at(37, 64) & 0xFF).isBetween(10, 40);
    }

    @Test
    void anOutlineOfManyEmsIsAsWideAsAskedAndLeavesTheFillAlone() {
        text.setFontFamily(FontFamily.standard());
        text.setFontSize(12);
        text.setText(StyledText.builder().append("H", TextStyle.UNDERLINE).build());
        Shot plain = shoot();

        text.setEffects(TextEffects.NONE.withOutline(40, BLUE));
        Shot outlined = shoot();

        assertThat(Ink.of(outlined).longestRow() - Ink.of(plain).width()).isBetween(77.0, 83.0);
        assertThat(outlined.count(WHITE)).isPositive().isEqualTo(plain.count(WHITE));
    }

    @Test
    void anEffectSeesOneQuadAGlyphAndTheOutlineFollowsIt() {
        text.setFontSize(20);
        text.setEffects(TextEffects.NONE.withOutline(4, BLUE));
        List<Integer> counts = new ArrayList<>();
        modify(mesh -> {
            counts.add(mesh.currentVertCount());
            for (int corner = 0; corner < 4; corner++) {
                mesh.setPosition(corner, mesh.x(corner), mesh.y(corner) + 40);
                mesh.setColor(8 + corner, CLEAR);
            }
        });

        // At rest the glyphs lie between heights of 54 and 74, and start at 34, 54 and 74.
        shoot(font, "rrr")
                .shows(44, 104, Easel.RED)
                .shows(44, 116, BLUE)
                .shows(31, 104, BLUE)
                .shows(44, 76, CLEAR)
                .shows(64, 76, BLUE)
                .shows(84, 76, CLEAR);
        assertThat(counts).containsOnly(12);
    }

    @Test
    void anOutlineIsDrawnOnceHoweverAnEffectRebuildsTheGlyph() {
        text.setEffects(TextEffects.NONE.withOutline(4, 0x0000FF80));
        Shot plain = shoot(font, "r");

        modify(mesh -> {
            mesh.subdivide();
            mesh.subdivide();
            List<UIVertex> stream = new ArrayList<>();
            mesh.getUIVertexStream(stream);
            mesh.clear();
            mesh.addUIVertexTriangleStream(stream);
        });

        assertThat(shoot().shows(41, 64, 0x00008080).differences(plain, 2)).isZero();
    }

    @Test
    void aGlyphThatAnEffectRemovesTakesItsShadowAlong() {
        text.setFontSize(20);
        text.setEffects(TextEffects.NONE.withShadow(0, -10, 0, GREEN));
        modify(mesh -> {
            List<UIVertex> stream = new ArrayList<>();
            mesh.getUIVertexStream(stream);
            mesh.clear();
            mesh.addUIVertexTriangleStream(stream.subList(0, 6));
        });

        shoot(font, "rr").shows(54, 50, GREEN).shows(74, 50, CLEAR);
    }

    private void modify(Consumer<VertexHelper> edit) {
        class Effect extends UIBehaviour implements MeshModifier {
            @Override
            public void modifyMesh(VertexHelper mesh) {
                edit.accept(mesh);
            }
        }
        text.node().add(new Effect());
    }

    private static Font redAndPlainSquares() {
        ColrFont made = new ColrFont();
        made.add('r', ColrFont.shape(made.whole, ColrFont.RED));
        made.font.map('p', made.whole);
        return made.build().load();
    }
}
