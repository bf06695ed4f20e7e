package dev.gesso.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.FramePacket;
import dev.gesso.frame.Table;
import dev.gesso.testing.FrameDecoder;
import dev.gesso.testing.Han;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.testing.Modifiers;
import dev.gesso.testing.Stage;
import dev.gesso.text.layout.TextFormat;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class GlyphAtlasTest {
    private static final int MIB = 1 << 20;
    private static final TextFormat LARGE = Han.format(40);

    private final Stage stage = new Stage();

    @Test
    void onlyNewGlyphsAreUploaded() {
        Text text = add(stage, Han.characters(0, 100));
        stage.frame();

        text.setText(Han.characters(50, 50));
        stage.frame();
        assertThat(stage.gpu.uploadedGlyphTexels()).isZero();

        text.setText(Han.characters(50, 51));
        stage.frame();
        assertThat(stage.gpu.uploadedGlyphTexels()).isBetween(100, 48 * 48);
    }

    @Test
    void aKeyframeBringsEveryGlyphAgain() {
        add(stage, Han.characters(0, 100));
        stage.frame();

        assertThat(new FrameDecoder().capture(stage.ui).glyphPictures()).isEqualTo(stage.gpu.glyphPictures());
    }

    @Test
    void glyphsOfStaticCulledAndModifiedLabelsSurviveAChatThroughASmallAtlas() {
        stage.ui.setGlyphBudget(1);
        add(stage, Han.characters(6000, 5));
        add(stage, Han.characters(6005, 5)).node().add(new Modifiers.Squeeze(1));
        Text culled = add(stage, Han.characters(6010, 5));
        stage.frame();
        List<ByteBuffer> before = stage.gpu.glyphPictures();
        culled.canvasRenderer().setCulled(true);

        Text chat = add(stage, "");
        for (int first = 0; first < 5000; first += 100) {
            chat.setText(Han.characters(first, 100));
            assertThat(stage.frame().meshRebuilds()).isOne();
            assertThat(stage.ui.glyphBytes()).isEqualTo(MIB);
        }
        culled.canvasRenderer().setCulled(false);
        chat.setText(Han.characters(0, 100));
        stage.frame();

        assertThat(stage.gpu.glyphPictures())
                .startsWith(before.toArray(ByteBuffer[]::new))
                .endsWith(fresh(0, 100));
        assertThat(new FrameDecoder().capture(stage.ui).uploadedBytes(Table.GLYPHS))
                .as("the quads of evicted glyphs are used again")
                .isLessThan(1000 * Table.GLYPHS.recordBytes());
    }

    @Test
    void moreLiveGlyphsThanTheBudgetAreRightAndTheMemoryComesBack() {
        stage.ui.setGlyphBudget(1);
        Text text = add(stage, Han.characters(0, 1500));
        stage.frame();
        assertThat(stage.gpu.glyphPictures()).containsExactly(fresh(0, 1500));
        assertThat(stage.ui.glyphBytes()).isGreaterThan(MIB);

        for (int first = 2000; first < 3000; first += 100) {
            text.setText(Han.characters(first, 100));
            stage.frame();
        }

        assertThat(stage.gpu.glyphPictures()).containsExactly(fresh(2900, 100));
        assertThat(stage.ui.glyphBytes()).isEqualTo(MIB);
    }

    @Test
    void aPacketKeepsItsGlyphsWhileTheUiEvictsThem() {
        stage.ui.setGlyphBudget(1);
        Text text = add(stage, Han.characters(0, 100));
        stage.ui.update(0);
        try (FramePacket packet = stage.ui.capture(FramePacket.NONE, 1)) {
            for (int first = 100; first < 1500; first += 100) {
                text.setText(Han.characters(first, 100));
                stage.ui.update(0);
            }
            assertThat(stage.gpu.apply(packet).glyphPictures()).containsExactly(fresh(0, 100));
        }
    }

    @Test
    void unusedEmojiAreEvictedToo() {
        stage.ui.setGlyphBudget(1);
        Text text = add(stage, "");
        text.setFormat(LARGE.withFamily(InstalledFonts.worldFamily()).withSize(100));
        for (int emoji = 0x1F600; emoji < 0x1F630; emoji++) {
            text.setText(Character.toString(emoji));
            assertThat(stage.drawn()).hasSize(2);
            assertThat(stage.ui.glyphBytes()).isBetween(1L, MIB / 3L);
        }
    }

    private static Text add(Stage to, String characters) {
        return to.screen.createChild("label").setSize(1000, 100).add(new Text(characters, LARGE));
    }

    private static ByteBuffer[] fresh(int first, int count) {
        Stage other = new Stage();
        add(other, Han.characters(first, count));
        other.frame();
        return other.gpu.glyphPictures().toArray(ByteBuffer[]::new);
    }
}
