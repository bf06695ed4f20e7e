package dev.gesso.scene;

import static dev.gesso.frame.DrawFormat.FEATURE_CLIPS;
import static dev.gesso.frame.DrawFormat.FEATURE_MASKS;
import static dev.gesso.frame.DrawFormat.FEATURE_NESTED_CLIPS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.DrawList;
import dev.gesso.graphic.Image;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.testing.Stage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A background, a panel and the panel's content, in a batch each. */
class ClipFeaturesTest {
    private final Stage stage = new Stage();
    private final Node background = stage.addImage("background").node();
    private final Node panel = stage.addImage("panel").node();
    private final Node content = panel.createChild("content");

    ClipFeaturesTest() {
        panel.graphic().setMaterial(Material.of(BlendMode.ADDITIVE));
        content.add(new Image());
    }

    @Test
    void onlyBatchesUnderAClipHaveItsCode() {
        RectMask2D clip = panel.add(new RectMask2D());
        assertThat(features()).containsExactly(0, 0, FEATURE_CLIPS);
        Mask mask = panel.add(new Mask());
        assertThat(features()).containsExactly(0, 0, FEATURE_CLIPS | FEATURE_MASKS);
        mask.destroy();
        clip.setEnabled(false);
        assertThat(features()).containsExactly(0, 0, 0);
    }

    @Test
    void theCodeForNestedClipsComesAndGoesWithThem() {
        background.add(new RectMask2D());
        panel.add(new RectMask2D());
        panel.setParent(background);
        assertThat(features()).containsExactly(0, FEATURE_CLIPS, FEATURE_CLIPS | FEATURE_NESTED_CLIPS);
        panel.add(new Canvas()).setOverrideSorting(true);
        assertThat(features()).containsExactly(0, 0, FEATURE_CLIPS);
    }

    private List<Integer> features() {
        stage.checkedFrame();
        DrawList batches = stage.ui.drawData.batcher.batches;
        return IntStream.range(0, batches.batchCount())
                .mapToObj(batches::features)
                .toList();
    }
}
