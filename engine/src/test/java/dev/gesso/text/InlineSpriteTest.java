package dev.gesso.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gesso.color.Colors;
import dev.gesso.testing.Stage;
import dev.gesso.text.layout.StyledText;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class InlineSpriteTest {
    private final Stage stage = new Stage();
    private final Texture sheet = Texture.generate(64, 32, (x, y) -> Colors.WHITE);
    private final StyledText icon =
            StyledText.builder().append(Sprite.of(sheet, 0, 0, 32, 32)).build();
    private final Text label = stage.screen.createChild("label").add(new Text(icon));

    @Test
    void updatesFromAnyThreadCostOneUploadAndNoRebuild() {
        stage.frame();
        CompletableFuture.runAsync(() -> {
                    for (int row = 0; row < 32; row++) {
                        sheet.update(0, row, 32, 1, (x, y) -> Colors.BLACK);
                    }
                })
                .join();

        assertThat(stage.frame().meshRebuilds()).isZero();
        assertThat(stage.gpu.uploadedPixels()).isEqualTo(16 * 16);
        stage.frame();
        assertThat(stage.gpu.uploadedPixels()).isZero();
    }

    @Test
    void anUpdateOfAnotherPartOfTheTextureCostsNothing() {
        stage.frame();
        sheet.update(32, 0, 32, 32, (x, y) -> Colors.BLACK);
        stage.frame();

        assertThat(stage.gpu.uploadedPixels()).isZero();
    }

    @Test
    void aSpriteThatIsNoLongerShownIsSoonLeftAlone() {
        stage.screen.createChild("kept").add(new Text(icon)).setFontSize(20);
        stage.frame();
        label.setText("");
        for (int frame = 0; frame < 300; frame++) {
            sheet.update(0, 0, 1, 1, (x, y) -> Colors.BLACK);
            stage.frame();
        }

        assertThat(stage.gpu.uploadedPixels()).isEqualTo(22 * 22);
    }

    @Test
    void aHostsImageIsRefusedAtTheCall() {
        Sprite minimap = Sprite.of(Texture.external(8, 8));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> StyledText.builder().append(minimap))
                .withMessageContaining("external");
    }
}
