package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.frame.Table;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.RawImage;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class AtlasingTest {
    private final Stage stage = new Stage();

    @Test
    void fiveHundredIconsAndABoxAreOneBatch() {
        for (int i = 0; i < 500; i++) {
            show(Texture.generate(64, 64, (x, y) -> -1)
                    .withFilter(i % 2 == 0 ? Texture.Filter.LINEAR : Texture.Filter.NEAREST));
        }
        stage.screen.createChild("box").add(new Box());
        assertThat(stage.checkedFrame().batches()).isOne();
        assertThat(stage.gpu.heldImages()).isOne();
        assertThat(stage.gpu.atlasLayers()).isEqualTo(2);
    }

    @Test
    void iconsOfAnySizeComeAndGoWithoutDisturbingTheRest() {
        SplittableRandom random = new SplittableRandom(2);
        List<RawImage> shown = new ArrayList<>();
        for (int frame = 0; frame < 150; frame++) {
            for (int i = 0; i < 10; i++) {
                int color = random.nextInt();
                shown.add(show(Texture.generate(random.nextInt(1, 130), random.nextInt(1, 130), (x, y) -> color)));
            }
            while (shown.size() > 40) {
                shown.remove(random.nextInt(shown.size())).node().destroy();
            }
            assertThat(stage.checkedFrame().batches()).isOne();
        }
        assertThat(stage.gpu.atlasLayers()).isLessThanOrEqualTo(4);
    }

    @Test
    void anUpdateUploadsItsPartToEveryUiAndRebuildsNothing() {
        Texture texture = Texture.generate(100, 100, (x, y) -> -1);
        Stage other = new Stage();
        other.screen.createChild("variant").add(new RawImage(texture.withWrap(Texture.Wrap.REPEAT)));
        show(texture);
        stage.frame();
        other.frame();

        texture.update(10, 20, 3, 2, new int[6]);

        for (Stage each : List.of(stage, other)) {
            assertThat(each.ui.needsFrame()).isTrue();
            assertThat(each.checkedFrame().meshRebuilds()).isZero();
            assertThat(each.gpu.uploadedPixels()).isEqualTo(6);
            assertThat(each.gpu.uploadedBytes(Table.GEOMETRY)).isZero();
        }
    }

    @Test
    void badUpdatesAreRefused() {
        Texture texture = Texture.generate(4, 4, (x, y) -> -1);
        assertThatThrownBy(() -> texture.update(3, 0, 2, 1, new int[2])).hasMessageContaining("reaches outside");
        assertThatThrownBy(() -> texture.update(0, 0, 2, 2, new int[2])).hasMessageContaining("takes 4 colours");
        assertThatThrownBy(() -> Texture.WHITE.withMipmaps(true).update(0, 0, 1, 1, new int[1]))
                .hasMessageContaining("WHITE");
    }

    private RawImage show(Texture texture) {
        return stage.screen.createChild("icon").add(new RawImage(texture));
    }
}
