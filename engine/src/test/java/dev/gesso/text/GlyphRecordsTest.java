package dev.gesso.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.effect.BaseMeshEffect;
import dev.gesso.effect.Gradient;
import dev.gesso.effect.Outline;
import dev.gesso.effect.Shadow;
import dev.gesso.frame.Table;
import dev.gesso.material.TextEffects;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.FrameStatistics;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextStyle;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A checked frame compares the records with the plain quads, in their final colours, that a text gives any other mesh. */
class GlyphRecordsTest {
    private final Stage stage = new Stage();
    private final Text text =
            stage.screen.createChild("label").setSize(900, 100).add(new Text());

    @Test
    void aGlyphUploadsTwelveBytesWithOrWithoutAnOutline() {
        text.setText("ab".repeat(150));
        stage.frame();
        text.setText("ba".repeat(150));
        stage.checkedFrame();
        assertThat(stage.gpu.uploadedBytes(Table.GEOMETRY)).isBetween(12 * 300, 12 * 305);

        text.node().add(new Outline());
        stage.checkedFrame();
        text.setText("ab".repeat(150));
        stage.checkedFrame();
        assertThat(stage.gpu.uploadedBytes(Table.GEOMETRY)).isBetween(12 * 300, 12 * 305);
    }

    @Test
    void anUnderlineLeavesTheGlyphsAtTwelveBytes() {
        text.setMarkup("<u>" + "ab".repeat(20) + "</u>");
        stage.frame();
        text.setMarkup("<u>" + "ba".repeat(20) + "</u>");
        stage.checkedFrame();

        assertThat(stage.gpu.uploadedBytes(Table.GEOMETRY)).isBetween(12 * 40, 12 * 50);
    }

    @Test
    void aStringOfAboutTheSameLengthLeavesTheDrawOrderAlone() {
        text.setEffects(TextEffects.NONE.withOutline(1, 0xFF));
        text.setText("123456789");
        stage.frame();
        for (String next : List.of("12345", "1 2", "987654321")) {
            text.setText(next);
            stage.checkedFrame();
            assertThat(stage.gpu.uploadedBytes(Table.ENTRIES)).isZero();
        }
    }

    @Test
    void aLongTextRepeatsItsStyleAndGrowsAndShrinksInPlace() {
        text.setColor(0x336699CC);
        for (int length : new int[] {1500, 1400, 683, 682, 681, 1600, 1}) {
            text.setText("x".repeat(length));
            stage.checkedFrame();
            assertThat(stage.gpu.triangles()).hasSize(2 * length);
        }
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "false, true", "true, true"})
    void aNewColourRebuildsNothingAndLeavesSpansEmojiAndSpritesTheirs(boolean underlined, boolean outlined) {
        TextStyle plain = underlined ? TextStyle.UNDERLINE : TextStyle.PLAIN;
        text.setFontFamily(InstalledFonts.worldFamily());
        text.setEffects(outlined ? TextEffects.NONE.withOutline(1, 0xFF) : TextEffects.NONE);
        text.setText(StyledText.builder()
                .append("a", plain)
                .append("b", plain.withColor(0xFF0000FF))
                .append("c", TextStyle.PLAIN.withColor(0xFFFFFF80))
                .append("\uD83D\uDE00d")
                .append(Sprite.of(Texture.generate(4, 6, (x, y) -> -1)))
                .build());
        stage.frame();
        text.setColor(0x0000FF33);

        FrameStatistics frame = stage.checkedFrame();
        assertThat(frame.meshRebuilds()).isZero();
        assertThat(frame.uploadedBytes()).isEqualTo(4);
        assertThat(stage.gpu.triangles().stream().map(GlyphRecordsTest::colorOf).distinct())
                .containsExactly(
                        new Vector4f(0, 0, 1, 0.2f),
                        new Vector4f(1, 0, 0, 0.2f),
                        new Vector4f(1, 1, 1, 25 / 255f),
                        new Vector4f(1, 1, 1, 0.2f));
    }

    @ParameterizedTest
    @CsvSource({
        "ab, outline, 0",
        "a<color=red>b</color>, outline, 0",
        "a<color=red>b</color>, shadow outline, 1",
        "ab, slant, 0",
        "a<color=red>b</color>, slant, 1",
        "ab, slant shadow, 1",
        "ab, outline gradient, 1"
    })
    void effectsThatIgnoreColoursNeedARebuildOnlyWhereTheShaderCannotApplyANewOne(
            String markup, String effects, int rebuilds) {
        text.setMarkup(markup);
        for (String effect : effects.split(" ", -1)) {
            text.node()
                    .add(
                            switch (effect) {
                                case "outline" -> new Outline(0x102030C0, 1, 1);
                                case "shadow" -> new Shadow(0x405060C0, 2, 2);
                                case "slant" -> new Slant();
                                default -> new Gradient();
                            });
        }
        stage.frame();
        text.setColor(0x3366CC99);

        assertThat(stage.checkedFrame().meshRebuilds()).isEqualTo(rebuilds);
    }

    @Test
    void theMeshReadsBackAsQuadsInTheirFinalColours() {
        text.setMarkup("a<color=red>b</color>");
        text.setColor(0x00FF00FF);
        List<Triangle> before = stage.drawn();
        VertexHelper mesh = text.canvasRenderer().getMesh(new VertexHelper());
        text.canvasRenderer().setMesh(mesh);

        Triangle.assertSame(stage.drawn(), before);
        assertThat(List.of(mesh.currentVertCount(), mesh.color(0), mesh.color(4)))
                .containsExactly(8, 0x00FF00FF, 0xFF0000FF);
    }

    @Test
    void aSubclassThatAddsToTheMeshIsRebuiltForEachColour() {
        Text struck = stage.screen.createChild("struck").add(new Text("a") {
            @Override
            protected void onPopulateMesh(VertexHelper mesh) {
                super.onPopulateMesh(mesh);
                mesh.addQuad(0, 0, 9, 1, ~color() | 0xFF);
                super.onPopulateMesh(mesh);
            }
        });
        stage.frame();
        struck.setColor(0xFF0000FF);

        assertThat(stage.checkedFrame().meshRebuilds()).isOne();
        assertThat(colorOf(stage.gpu.triangles().get(2))).isEqualTo(new Vector4f(0, 1, 1, 1));
    }

    private static Vector4f colorOf(Triangle triangle) {
        return triangle.corners().get(0).color();
    }

    private static final class Slant extends BaseMeshEffect {
        @Override
        public void modifyMesh(VertexHelper mesh) {
            for (int i = 0; i < mesh.currentVertCount(); i++) {
                mesh.setPosition(i, mesh.x(i) + 0.2f * mesh.y(i), mesh.y(i));
            }
        }

        @Override
        public boolean ignoresColors() {
            return true;
        }
    }
}
