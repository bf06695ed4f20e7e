package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.vulkan.Easel.returning;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.color.Colors;
import dev.gesso.effect.BaseMeshEffect;
import dev.gesso.effect.Glow;
import dev.gesso.effect.Gradient;
import dev.gesso.effect.Shadow;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.Material;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the shader makes of a record, against the picture of the vertices that a mesh effect gets in its place. */
class CompactMeshPixelsTest extends RendererTest {
    private static final Texture PAGE =
            Texture.generate(20, 20, (x, y) -> Colors.rgba(x / 20f, y / 20f, (x + y) % 2, 1));
    private static final Sprite SPRITE = Sprite.of(PAGE, 3, 5, 12, 10);

    private final Image image = easel.node(3, 5, 56, 50).add(new Image(SPRITE));

    @ParameterizedTest
    @EnumSource
    void aFillFromEachOrigin(Image.FillMethod method) {
        image.setType(Image.Type.FILLED);
        image.setFillMethod(method);
        // A copy of a radial fill's vertices has no smooth edge, so it cannot be compared.
        image.node()
                .add(new Shadow(0x00000080, 2, -3))
                .setEnabled(method.origins().size() == 2);
        try (TestEngine engine = engine()) {
            int step = 0;
            for (Image.FillOrigin origin : method.origins()) {
                for (float amount : new float[] {0.19f, 0.41f, 0.66f, 0.87f, 1}) {
                    image.setSprite(step % 3 == 0 ? SPRITE.withTrim(1, 2, 3, 0) : SPRITE);
                    image.setFillOrigin(origin);
                    image.setFillClockwise(step++ % 2 == 0);
                    image.setFillAmount(amount);
                    // The pixels at the hub have no one edge.
                    assertSameAsVertices(engine, 8);
                }
            }
            image.setFillAmount(0.0009f);
            engine.render(easel.ui).shows(0, 0, 64, 64, CLEAR);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void tilesWithAndWithoutBorders(int storage) {
        Texture page =
                List.of(PAGE, Easel.unpacked(PAGE), PAGE.withMipmaps(true)).get(storage);
        Sprite sprite = Sprite.of(page, 3, 5, 12, 10);
        image.setType(Image.Type.TILED);
        try (TestEngine engine = engine()) {
            for (Sprite shown : List.of(sprite, sprite.withBorder(2, 3, 4, 1), sprite.withBorder(6, 0, 6, 0))) {
                image.setSprite(shown);
                for (float multiplier : new float[] {1, 0.5f, 2, 0.125f}) {
                    image.setPixelsPerUnitMultiplier(multiplier);
                    image.setFillCenter(multiplier != 0.5f || !shown.hasBorder());
                    assertSameAsVertices(engine, 0);
                }
            }
        }
    }

    @Test
    void tilesWhoseSeamsRunThroughPixelCentres() {
        image.setType(Image.Type.TILED);
        image.node().setOffsets(3.5f, 5.5f, 51.5f, 45.5f);
        try (TestEngine engine = engine()) {
            assertSameAsVertices(engine, 0);
        }
    }

    @Test
    void tilesKeepTheirSizeOnAPixelPerfectCanvas() {
        easel.canvas.setPixelPerfect(true);
        image.setType(Image.Type.TILED);
        image.node().setOffsets(3.4f, 5.7f, 58.6f, 51.2f);
        try (TestEngine engine = engine()) {
            // Vertices squeeze the last tile along each axis to fit its pixels.
            assertSameAsVertices(engine, 8 * 45 + 5 * 56);
            Shot shot = engine.render(easel.ui);
            for (int x = 3; x < 59 - 12; x++) {
                assertThat(shot.at(x + 12, 20)).isEqualTo(shot.at(x, 10));
            }
        }
    }

    @Test
    void aMaterialGetsTheUvWithinATile() {
        image.setType(Image.Type.TILED);
        image.setMaterial(Material.of(returning("vec4(s.uv, sampleMain(s.uv).b, 1.0)")));
        try (TestEngine engine = engine()) {
            assertSameAsVertices(engine, 0);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aGradientFollowsTheRect(Image.Type type) {
        image.setSprite(SPRITE.withBorder(2, 3, 4, 1));
        image.setType(type);
        image.setFillMethod(Image.FillMethod.VERTICAL);
        image.setFillAmount(0.7f);
        image.node().add(Gradient.linear(2, 0xFF4000FF, 0x20C0FFFF));
        image.node().add(new Shadow(0x00000080, 2, -3));
        try (TestEngine engine = engine()) {
            assertSameAsVertices(engine, 0);
            engine.render(easel.ui);
            image.node().setSize(40, 30);
            assertSameAsVertices(engine, 0);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fourCornersBlendInEachPixel(boolean withMaterial) {
        image.setMaterial(withMaterial ? Material.of(returning("s.vertexColor * s.rectUv.x")) : null);
        Gradient gradient = image.node().add(Gradient.corners(0xFF4000FF, 0x20C0FF80, 0xFFFF00FF, 0x0000FFC0));
        try (TestEngine engine = engine()) {
            assertSameAsVertices(engine, 0);
            gradient.setCorners(0xFF4000FF, 0x20C0FFFF, 0xFFFF00FF, 0x0000FFFF);
            image.node().setSize(40, 30).add(new Shadow(0x00000080, 2, -3));
            assertSameAsVertices(engine, 0);
        }
    }

    @Test
    void aGlowFollowsTheMesh() {
        image.node().add(new Glow(0xFF8000FF, 8));
        image.setFillMethod(Image.FillMethod.HORIZONTAL);
        image.setFillAmount(0.5f);
        image.setSprite(SPRITE.withBorder(2, 3, 4, 1));
        try (TestEngine engine = engine()) {
            for (Image.Type type : List.of(Image.Type.SIMPLE, Image.Type.SLICED, Image.Type.FILLED)) {
                image.setType(type);
                image.node().setSize(20, 20);
                engine.render(easel.ui);
                image.node().setSize(36, 28);
                image.setColor(type == Image.Type.SLICED ? 0x00FF0080 : Colors.WHITE);
                assertSameAsVertices(engine, 8);
            }
            image.destroy();
            image.node().add(new Box(BoxStyle.PLAIN.withCornerRadius(9)));
            assertSameAsVertices(engine, 8);
        }
    }

    @Test
    void aGlowHasTheGreatestAlphaOfAGradientThatFades() {
        image.setSprite(SPRITE.withBorder(2, 3, 4, 1));
        image.node().setSize(36, 28);
        Gradient gradient = image.node().add(Gradient.vertical(0xFFFFFFC0, 0xFFFFFF00));
        image.node().add(new Glow(0xFF8000FF, 8));
        try (TestEngine engine = engine()) {
            assertSameAsVertices(engine, 8);
            image.setType(Image.Type.SLICED);
            assertSameAsVertices(engine, 8);
            gradient.setCorners(0xFFFFFF00, 0xFFFFFF40, 0xFFFFFFE0, 0xFFFFFF80);
            assertSameAsVertices(engine, 8);
        }
    }

    private void assertSameAsVertices(TestEngine engine, int mostDifferences) {
        Shot compact = engine.render(easel.ui);
        VertexReader reader = image.node().add(new VertexReader());
        Shot vertices = engine.render(easel.ui);
        reader.destroy();

        assertThat(vertices.count(CLEAR)).isLessThan(64 * 64);
        assertThat(compact.differences(vertices, 4)).isLessThanOrEqualTo(mostDifferences);
    }

    private static final class VertexReader extends BaseMeshEffect {
        @Override
        public void modifyMesh(VertexHelper mesh) {
            for (int i = 0; i < mesh.currentVertCount(); i++) {
                mesh.setColor(i, mesh.color(i));
            }
        }
    }
}
