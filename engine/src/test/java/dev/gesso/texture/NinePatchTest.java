package dev.gesso.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.asset.Asset;
import dev.gesso.conformance.Coverage;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.testing.Fuzz;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NinePatchTest {
    @Test
    void theFrameIsRemovedAndItsMarksGiveTheBorders() {
        Sprite sprite = load("..0...", ".1234r", ".56780", "09abc.", ".r00..");
        assertThat(Images.rows(sprite)).containsExactly("1234", "5678", "9abc");
        assertThat(Images.borders(sprite)).containsExactly(1f, 0f, 2f, 2f);
    }

    @Test
    void everyMarkStretchesAndAnUnmarkedAxisStretchesWhole() {
        Sprite sprite = load("ff0f00ff", "f123456f", "ffffffff");

        assertThat(Images.borders(sprite)).containsExactly(1f, 0f, 1f, 0f);
        assertThat(sliced(sprite, 12, 1)).isEqualTo("122234445556");
    }

    @Test
    void aLineBetweenTwoMarksStaysInTheMiddle() {
        assertThat(sliced(load(".0.0.", ".191.", "....."), 9, 1)).isEqualTo("111191111");
    }

    @Test
    void marksDownTheSideCountFromTheTop() {
        assertThat(sliced(load("...", "01.", ".2.", "03.", "04.", ".5.", "..."), 1, 8))
                .isEqualTo("11233445");
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY, BufferedImage.TYPE_BYTE_INDEXED})
    void aGreyOrPaletteFileHasAWhiteFrame(int type) {
        byte[] file = Images.encode(Images.convert(Images.image(1, "ff0f", "00ff", "ffff"), type), "png");

        assertThat(Images.borders(Sprite.load(Asset.bytes("a.9.png", file)))).containsExactly(1f, 0f, 0f, 0f);
    }

    @Test
    void oneThatAndroidHasCompiledHasNoFrameToLose() {
        assertThat(sliced(Sprite.load(Asset.bytes("a.9.png", compiled())), 7, 2))
                .isEqualTo("0002333" + "4445666");
    }

    @Test
    void tooManyMarksAreRefused() {
        String[] rows = new String[142];
        Arrays.setAll(rows, y -> y == 0 ? ".0".repeat(70) + ".." : (y % 2 == 0 ? "0" : ".") + ".".repeat(141));

        assertThatThrownBy(() -> load(rows)).hasMessageContainingAll("panel.9.png", "16250");
    }

    @Test
    void aDamagedFrameLoadsOrIsRefusedByName() {
        Fuzz.Tally tally = Fuzz.text(".0.00.." + "0.....0" + "......." + "0.....r" + "0......" + "..000..")
                .tokens("0", ".", "f", "r", "000", "0.0.")
                .refusal(IllegalArgumentException.class, "panel.9.png")
                .run(300, letters -> {
                    String padded = letters.replaceAll("[^0-9a-fr]", ".") + ".......";
                    String[] rows = new String[Math.min(padded.length() / 7, 200)];
                    Arrays.setAll(rows, y -> padded.substring(7 * y, 7 * y + 7));
                    assertThat(sliced(load(rows), 6, 6)).hasSize(36);
                });

        assertThat(tally.read()).isPositive();
        assertThat(tally.refused()).isPositive();
    }

    @Test
    void aDamagedCompiledFileLoadsOrIsRefusedByName() {
        Fuzz.Tally tally = Fuzz.bytes(compiledMarks())
                .refusal(IllegalArgumentException.class, "a.9.png")
                .run(300, marks -> {
                    byte[] file = Images.withChunk(Images.png("023", "456"), "npTc", marks);
                    assertThat(sliced(Sprite.load(Asset.bytes("a.9.png", file)), 6, 6))
                            .hasSize(36);
                });

        assertThat(tally.read()).isPositive();
        assertThat(tally.refused()).isPositive();
    }

    @Test
    void onlyTheNameMakesANinePatch() {
        byte[] file = Images.png(".0.", "01.", "...");
        assertThat(Sprite.load(Asset.bytes("level9.png", file)).width()).isEqualTo(3);
        assertThat(Sprite.load(Asset.bytes("DOT.9.PNG", file)).width()).isEqualTo(1);
    }

    @Test
    void anotherFilterKeepsTheBorders() {
        Sprite sprite = load("..0.", "012.", "....").withFilter(Texture.Filter.NEAREST);
        assertThat(sprite.texture().filter()).isEqualTo(Texture.Filter.NEAREST);
        assertThat(Images.borders(sprite)).containsExactly(1f, 0f, 0f, 0f);
    }

    @Test
    void aMalformedFrameIsNamedWithTheCause() {
        assertThatThrownBy(() -> load(".08.", "011.", "....")).hasMessageContainingAll("panel.9.png", "pixel (2, 0)");
        assertThatThrownBy(() -> load(".0.", "011", "...")).hasMessageContaining("pixel (2, 1)");
        assertThatThrownBy(() -> load("...", ".1.", "...")).hasMessageContaining("black mark");
        assertThatThrownBy(() -> load("00", "00")).hasMessageContaining("2x2");
    }

    private static byte[] compiled() {
        return Images.withChunk(Images.png("023", "456"), "npTc", compiledMarks());
    }

    private static byte[] compiledMarks() {
        ByteBuffer marks = ByteBuffer.allocate(56).put(1, (byte) 4).put(2, (byte) 2);
        marks.position(32).asIntBuffer().put(new int[] {0, 1, 2, 3, 0, 2});
        return marks.array();
    }

    /** Returns the letter under each pixel of a sliced image, top row first. */
    private static String sliced(Sprite sprite, int width, int height) {
        VertexHelper mesh = new VertexHelper();
        if (sprite.hasBorder()) {
            mesh.addSlicedSprite(0, 0, width, height, sprite, 1, true, -1);
        } else {
            mesh.addSprite(0, 0, width, height, sprite, -1);
        }
        Coverage coverage = Coverage.of(mesh);
        List<String> rows = Images.rows(sprite);
        StringBuilder shown = new StringBuilder();
        for (double y = height - 0.503; y > 0; y--) {
            for (double x = 0.501; x < width; x++) {
                double[] uv = coverage.at(x, y).get(0);
                shown.append(rows.get((int) ((1 - uv[1]) * sprite.height())).charAt((int) (uv[0] * sprite.width())));
            }
        }
        return shown.toString();
    }

    private static Sprite load(String... rows) {
        return Sprite.load(Asset.bytes("panel.9.png", Images.png(rows)));
    }
}
