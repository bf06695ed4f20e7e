package dev.gesso.vulkan;

import static dev.gesso.color.Colors.BLACK;
import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.material.BoxStyle.PLAIN;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.MAGENTA;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.box;
import static dev.gesso.vulkan.Easel.returning;
import static dev.gesso.vulkan.Easel.solid;
import static dev.gesso.vulkan.Easel.unpacked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;

import dev.gesso.graphic.Image;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.mesh.UIVertex;
import dev.gesso.mesh.VertexChannel;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialPixelsTest extends RendererTest {
    @Test
    void surfaceDescribesThePixelInTheNodesTerms() {
        easel.ui.setContentScale(2);
        easel.picture(24, 24, 4, 4, solid(BLUE));
        Sprite rightHalf = Sprite.of(Texture.generate(16, 8, (x, y) -> WHITE), 8, 0, 8, 8);
        List<String> expressions = List.of(
                "vec4(s.uv, s.rectUv.y, 1)",
                "vec4(s.position / 10 + 0.5, s.rectSize.x / 20, 1)",
                "vec4(uvOffset(vec2(2, 1)), unitsPerPixel(), 1)",
                "vec4(unpremultiply(s.vertexColor).r, s.color.r, premultiply(vec4(1, 1, 1, 0.2)).b, 1)");
        for (int i = 0; i < expressions.size(); i++) {
            Image image = easel.node(8 * i, 0, 5, 4).add(new Image(rightHalf));
            image.setColor(0xFF000080);
            image.setMaterial(Material.of(returning(expressions.get(i))));
        }

        render().shows(2, 5, 0x9FAFAFFF)
                .shows(18, 5, 0x609340FF)
                .shows(34, 5, 0x334080FF)
                .shows(50, 5, 0xFF8033FF);
    }

    @Test
    void extraChannelsArriveAndAbsentOnesAreZero() {
        List.of(VertexChannel.Z, VertexChannel.UV1, VertexChannel.UV3, VertexChannel.NORMAL, VertexChannel.TANGENT)
                .forEach(channel -> easel.canvas.setChannelEnabled(channel, true));
        Material material =
                Material.of(returning("vec4(s.uv1.w + s.uv2.x, s.uv3.y + s.normal.z, s.tangent.x + s.tangent.w, 1)"));
        easel.mesh(Texture.WHITE, mesh -> {
                    UIVertex vertex = new UIVertex();
                    vertex.uv1.w = 0.2f;
                    vertex.uv3.y = 0.1f;
                    vertex.normal.z = 0.3f;
                    vertex.tangent.set(0.2f, 0, 0, 0.4f);
                    for (int corner = 0; corner < 3; corner++) {
                        vertex.position.set(corner == 1 ? 32 : 0, corner == 2 ? 32 : 0, 1);
                        mesh.addVert(vertex);
                    }
                    mesh.addTriangle(0, 1, 2);
                })
                .setMaterial(material);
        easel.box(40, 0, 8, 8, WHITE).setMaterial(material);

        render().shows(4, 4, 0x336699FF).shows(44, 4, BLACK);
    }

    @Test
    void parametersDifferPerGraphicAndAnimateInOneDrawWithNoRebuild() {
        MaterialShader shader = returning("color * vec4(level, pair.y, four.z, 1)")
                .withColor("color", WHITE)
                .withFloat("level", 0.2f)
                .withVec2("pair", 0, 0.4f)
                .withVec4("four", 0, 0, 0.6f, 0);
        Material material = Material.of(shader);
        easel.box(0, 0, 8, 8, WHITE).setMaterial(material);
        easel.box(8, 0, 8, 8, WHITE).setMaterial(material.withColor(shader.parameter("color"), GREEN));
        Image animated = easel.box(16, 0, 8, 8, WHITE);
        animated.setMaterial(material);

        try (TestEngine engine = engine(options -> options.framesInFlight = 2)) {
            engine.render(easel.ui);
            for (int level = 0; level < 256; level += 51) {
                int expected = level << 24 | 0x6699FF;
                animated.canvasRenderer().setFloat(shader.parameter("level"), level / 255f);
                engine.enqueue(
                        easel.ui,
                        shot -> shot.shows(4, 4, 0x336699FF)
                                .shows(12, 4, 0x006600FF)
                                .shows(20, 4, expected));

                assertThat(engine.renderer().statistics().draws()).isOne();
                assertThat(easel.ui.statistics().meshRebuilds()).isZero();
            }
        }
    }

    @Test
    void chainRunsInOrderWithItsOwnValuesAndTexturesThenTintClipAndEncodingApply() {
        Texture upperHalf = Texture.fromPixels(1, 2, new int[] {WHITE, BLACK}).withFilter(Texture.Filter.NEAREST);
        Texture lines =
                Texture.generate(64, 64, (x, y) -> x % 4 == 0 ? WHITE : BLACK).withMipmaps(true);
        MaterialShader first = returning("vec4(amount, pattern(s.rectUv * 2).g, 1, 1)")
                .withFloat("amount", 0.2f)
                .withTexture("pattern");
        MaterialShader second = returning("vec4(s.color.r + amount.y, s.color.g, pattern(s.rectUv).b, 1)")
                .withVec2("amount", 0, 0.4f)
                .withTexture("pattern");
        Node clip = easel.node(0, 0, 8, 16);
        clip.add(new RectMask2D());
        Image image = box(clip, 0, 0, 16, 16, WHITE);
        image.setMaterial(Material.of(first)
                .withTexture("pattern", unpacked(upperHalf))
                .then(second)
                .withTexture("pattern", lines));
        image.canvasRenderer().setColor(0xFF80FFFF);

        render(options -> options.format = VK_FORMAT_R8G8B8A8_SRGB)
                .shows(0, 0, 8, 4, 0x990040FF)
                .shows(0, 4, 8, 4, 0x998040FF)
                .shows(0, 8, 8, 4, 0x990040FF)
                .shows(8, 0, 8, 16, CLEAR);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void blurReachesOutsideTheRectAndNeverShowsANeighbour(boolean spriteOfASheet) {
        Texture sheet = Texture.generate(48, 48, (x, y) -> x / 16 == 1 && y / 16 == 1 ? GREEN : MAGENTA);
        easel.picture(0, 0, 0, 0, Texture.generate(16, 16, (x, y) -> MAGENTA));
        Sprite sprite = spriteOfASheet
                ? Sprite.of(sheet, 16, 16, 16, 16)
                : Sprite.of(Texture.generate(16, 16, (x, y) -> GREEN));
        Image image = easel.node(24, 24, 16, 16).add(new Image(sprite) {
            @Override
            protected void onPopulateMesh(VertexHelper mesh) {
                float reach = (sprite.u1() - sprite.u0()) / 2;
                mesh.addQuad(
                        -16,
                        -16,
                        16,
                        16,
                        sprite.u0() - reach,
                        sprite.v0() - reach,
                        sprite.u1() + reach,
                        sprite.v1() + reach,
                        WHITE);
            }
        });
        easel.picture(0, 0, 0, 0, Texture.generate(16, 16, (x, y) -> MAGENTA));
        image.setMaterial(Material.of(MaterialShader.of("blur", """
                vec4 shade(Surface surface) {
                    vec4 sum = vec4(0);
                    for (int i = 0; i < 25; i++) {
                        sum += sampleMain(surface.uv + uvOffset(2.0 * vec2(i % 5 - 2, i / 5 - 2)));
                    }
                    return sum / 25;
                }
                """)));

        Shot shot =
                render().shows(28, 28, 8, 8, GREEN).shows(21, 32, 0x00330033).shows(32, 42, 0x00330033);

        assertThat(shot.shows(19, 32, CLEAR).colors()).allMatch(color -> (color & 0xFF00FF00) == 0);
        assertThat(shot.area()).isCloseTo(16 * 16, within(1.0));
    }

    @Test
    void sampleMainShiftsPlainColourMagnifiedSpritesAndBoxesWithoutBlurringThem() {
        Material shifted = Material.of(returning("sampleMain(s.uv - uvOffset(vec2(4, 0)))"));
        easel.box(0, 0, 16, 8, RED).setMaterial(shifted);
        easel.picture(0, 16, 16, 8, solid(GREEN)).setMaterial(shifted);
        easel.shape(0, 32, 16, 8, PLAIN.withBorder(2, BLUE), RED).setMaterial(shifted);

        render().shows(0, 0, 4, 64, CLEAR)
                .shows(4, 0, 12, 8, WHITE)
                .shows(4, 16, 12, 8, GREEN)
                .shows(4, 32, 2, 8, BLUE)
                .shows(6, 34, 10, 4, RED);
    }
}
