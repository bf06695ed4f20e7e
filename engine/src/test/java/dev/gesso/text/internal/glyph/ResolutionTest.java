package dev.gesso.text.internal.glyph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.DrawFormat;
import dev.gesso.material.TextEffects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResolutionTest {
    private final Resolution resolution = new Resolution();

    @ParameterizedTest
    @CsvSource({
        // size, aligned, outline: em, range, texels per pixel
        "7, true, 0, 14, 0, 1",
        "24, true, 0, 48, 0, 1",
        "25, true, 0, 64, 4, 0",
        "7, false, 0, 32, 4, 0",
        "7, true, 1, 28, 6, 2"
    })
    void smallAlignedTextGetsBitmapsAndAllElseFields(
            float size, boolean aligned, float outline, float em, int range, int texelsPerPixel) {
        resolution.begin(2, aligned, TextEffects.NONE.withOutline(outline, 0x000000FF));
        resolution.chooseForShapes(size);

        assertThat(resolution.em).isEqualTo(em);
        assertThat(resolution.range).isEqualTo(range);
        assertThat(resolution.texelsPerPixel).isEqualTo(texelsPerPixel);
        assertThat(resolution.needsSilhouette()).isFalse();
    }

    @Test
    void aWideOutlineGetsACoarsePictureOfItsOwn() {
        resolution.begin(1, true, TextEffects.NONE.withOutline(40, 0x000000FF));
        resolution.chooseForShapes(20);
        assertThat(resolution.needsSilhouette()).isTrue();
        assertThat(resolution.isExact()).isTrue();

        Resolution silhouette = new Resolution();
        silhouette.chooseForSilhouette(resolution, 20);
        assertThat(silhouette.em).isEqualTo(8);
        assertThat(silhouette.role).isEqualTo(DrawFormat.GLYPH_UNDERLAY_ONLY);
        assertThat(silhouette.fallsShort(20)).isFalse();
    }
}
