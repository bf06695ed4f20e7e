package dev.gesso.examples.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.examples.Studio;
import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.examples.gallery.page.Page;
import dev.gesso.vulkan.host.HostConfig;
import dev.gesso.vulkan.host.Pixels;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GalleryTest {
    private static final int BROKEN_SHADER = 0xFF00FFFF;

    /** The pages that take more than one draw. */
    private static final Map<Page, Integer> DRAWS =
            Map.of(Page.HUD, 2, Page.MESH_EFFECTS, 2, Page.MATERIALS, 8, Page.SHADER_EFFECTS, 9, Page.BATCHING, 2);

    private final Studio studio =
            new Studio(HostConfig.of(Kit.WIDTH, Kit.HEIGHT).withBackground(Palette.BACKGROUND));

    @AfterEach
    void close() {
        studio.close();
    }

    @ParameterizedTest
    @EnumSource
    void aPageDrawsAndMovesInItsNumberOfDraws(Page page) {
        new Gallery(studio.ui, page);
        int[] first = studio.shoot().colors();
        studio.ui.update(GalleryCommand.STILL_SECONDS);
        int[] later = studio.shoot().colors();

        assertThat(studio.host.statistics().draws())
                .as(() -> studio.ui.statistics().explainBatches().toString())
                .isEqualTo(DRAWS.getOrDefault(page, 1));
        assertThat(differingPixels(first, later) > 1000).as("it moves").isEqualTo(page != Page.SETTINGS);
        assertThat(IntStream.of(later).filter(color -> color == BROKEN_SHADER)).isEmpty();
        assertThat(IntStream.of(later).distinct().count()).isGreaterThan(1000);
    }

    @Test
    void turningGoesRoundTheEndsAndLeavesNothingBehind() {
        Gallery gallery = new Gallery(studio.ui, Page.HUD);
        int[] before = studio.shoot().colors();

        gallery.turn(-1);
        studio.shoot();
        assertThat(gallery.title()).contains("animation", Page.ANIMATION.description());

        gallery.turn(1);

        // Art that lands elsewhere in the atlas can round differently in a few pixels.
        assertThat(differingPixels(before, studio.shoot().colors())).isLessThan(20);
    }

    @Test
    void thePageScalesToFitANarrowScreen() {
        studio.host.resize(320, 720);
        new Gallery(studio.ui, Page.SHAPES);

        Pixels pixels = studio.shoot();
        assertThat(pixels.color(4, 320)).isEqualTo(Palette.BACKGROUND);
        assertThat(pixels.color(18, 320)).isNotEqualTo(Palette.BACKGROUND);
        assertThat(pixels.color(18, 260)).isEqualTo(Palette.BACKGROUND);
    }

    private static long differingPixels(int[] first, int[] second) {
        return IntStream.range(0, first.length)
                .filter(i -> first[i] != second[i])
                .count();
    }
}
