package dev.gesso.control.internal.area;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.Subscription;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AreasTest {
    private final Stage stage = new Stage();
    private final Areas areas = Areas.of(stage.ui);
    private final Node outer = stage.screen.createChild("outer").setSize(200, 100);
    private final Node inner = outer.createChild("inner").setSize(20, 10).setAnchoredPosition(30, 0);

    @ParameterizedTest
    @CsvSource({"2, 5, 0", "8, 12, -2", "-3, 1, 3", "-5, 15, 0", "4, 24, -4", "-20, 3, 7"})
    void aRangeSlidesTheLeastThatPutsItInOrOverZeroToTen(float min, float max, float move) {
        assertThat(Areas.slide(min, max, 0, 10)).isEqualTo(move);
    }

    @ParameterizedTest
    @CsvSource({"100, 500, false", "99, 500, true", "40, 60, true", "60, 40, false"})
    void aPopupOfAHundredFlipsOnlyForMoreRoom(float usual, float other, boolean flips) {
        assertThat(Areas.flips(100, usual, other)).isEqualTo(flips);
    }

    @Test
    void boxesAreFoundBothWaysThroughAScale() {
        inner.setLocalScale(2, 2);
        Vector4f box = new Vector4f();

        assertThat(areas.boxIn(outer, inner, box)).isEqualTo(new Vector4f(10, -10, 50, 10));
        assertThat(areas.boxOfAncestor(outer, inner, box)).isTrue();
        assertThat(box).isEqualTo(new Vector4f(-65, -25, 35, 25));

        inner.setLocalScale(0, 0);
        assertThat(areas.boxOfAncestor(outer, inner, box)).isFalse();
    }

    @Test
    void aClipEndsAtACanvasThatSortsOnItsOwn() {
        outer.add(new RectMask2D());
        assertThat(Areas.clipAbove(inner)).isSameAs(outer);
        assertThat(Areas.clipAbove(outer)).isNull();

        inner.add(new Canvas()).setOverrideSorting(true);
        assertThat(Areas.clipAbove(inner)).isNull();
    }

    @Test
    void aLayerCoversTheRootCanvasAtItsOwnOrder() {
        Node layer = Areas.layerOver(inner, "layer", 7);

        assertThat(layer.parent()).isSameAs(stage.screen);
        assertThat(layer.rect()).isEqualTo(stage.screen.rect());
        assertThat(layer.canvas().sortingOrder()).isEqualTo(7);
    }

    @Test
    void aListenerHearsOfEachNewScaleUntilItIsCancelled() {
        List<Float> heard = new ArrayList<>();
        Subscription subscription = ScaleWatcher.listen(inner, () -> heard.add(Areas.pixelsPerUnit(inner)));

        stage.canvas.setScaleFactor(2);
        stage.frame();
        stage.ui.setScreenSize(800, 600);
        stage.frame();
        subscription.cancel();
        stage.canvas.setScaleFactor(3);
        stage.frame();

        assertThat(heard).containsExactly(2f);
    }
}
