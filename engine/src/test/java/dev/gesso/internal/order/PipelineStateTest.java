package dev.gesso.internal.order;

import static dev.gesso.frame.DrawFormat.FEATURE_ATLAS;
import static dev.gesso.frame.DrawFormat.FEATURE_BOXES;
import static dev.gesso.frame.DrawFormat.FEATURE_CUTS;
import static dev.gesso.frame.DrawFormat.FEATURE_MIPMAPS;
import static dev.gesso.frame.DrawFormat.FEATURE_NESTED_CLIPS;
import static dev.gesso.frame.DrawFormat.FEATURE_TEXT;
import static dev.gesso.frame.DrawFormat.NO_IMAGE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.internal.image.TextureCache;
import org.junit.jupiter.api.Test;

class PipelineStateTest {
    @Test
    void theLargestPartsDoNotRunIntoEachOther() {
        int features = FEATURE_ATLAS | FEATURE_TEXT | FEATURE_NESTED_CLIPS;
        int state = PipelineState.of(PipelineState.MAX_MATERIAL, TextureCache.MAX_IMAGE, features);

        assertThat(PipelineState.material(state)).isEqualTo(PipelineState.MAX_MATERIAL);
        assertThat(PipelineState.image(state)).isEqualTo(TextureCache.MAX_IMAGE);
        assertThat(PipelineState.features(state | PipelineState.CULLED)).isEqualTo(features);
        assertThat(PipelineState.isCulled(state)).isFalse();
    }

    @Test
    void rareFeaturesShareOneBit() {
        assertThat(PipelineState.of(0, NO_IMAGE, FEATURE_CUTS))
                .isEqualTo(PipelineState.of(0, NO_IMAGE, FEATURE_MIPMAPS));
    }

    @Test
    void statesShareABatchIfTheyHaveOneMaterialAndAtMostOneImage() {
        int state = PipelineState.of(1, 5, FEATURE_BOXES);

        assertThat(PipelineState.canShare(state, PipelineState.of(1, 5, FEATURE_TEXT)))
                .isTrue();
        assertThat(PipelineState.canShare(state, PipelineState.of(1, NO_IMAGE, 0)))
                .isTrue();
        assertThat(PipelineState.canShare(state, PipelineState.of(1, 6, 0))).isFalse();
        assertThat(PipelineState.canShare(state, PipelineState.of(2, 5, 0))).isFalse();
    }
}
