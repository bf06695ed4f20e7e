package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Image;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import java.util.List;
import org.junit.jupiter.api.Test;

class CanvasTest {
    private final Stage stage = new Stage();
    private final Image first = mark(stage.screen, 1);
    private final Image nested = mark(stage.screen, 2);
    private final Image last = mark(stage.screen, 3);
    private final Canvas nestedCanvas = nested.node().add(new Canvas());

    @Test
    void aNestedCanvasDrawsInPlaceUnlessItOverridesSorting() {
        nestedCanvas.setSortingOrder(-1);
        assertThat(order()).containsExactly(1, 2, 3);
        nestedCanvas.setOverrideSorting(true);
        assertThat(order()).containsExactly(2, 1, 3);
        nestedCanvas.setSortingOrder(0);
        assertThat(order()).containsExactly(1, 3, 2);
        assertThat(stage.ui.statistics().batches()).isEqualTo(1);
    }

    @Test
    void rootCanvasesSortByOrderAndThenByTree() {
        Canvas other = stage.ui.createCanvas();
        mark(other.node(), 4);
        assertThat(order()).containsExactly(1, 2, 3, 4);
        other.node().setAsFirstSibling();
        assertThat(order()).containsExactly(4, 1, 2, 3);
        other.setSortingOrder(1);
        assertThat(order()).containsExactly(1, 2, 3, 4);
    }

    @Test
    void disablingACanvasHidesItsSubtreeAndKeepsTheMeshes() {
        stage.frame();
        stage.canvas.setEnabled(false);
        assertThat(order()).isEmpty();
        stage.canvas.setEnabled(true);
        assertThat(order()).containsExactly(1, 2, 3);
        assertThat(stage.ui.statistics().meshRebuilds()).isZero();
    }

    @Test
    void onlyGraphicsThatGetAnotherCanvasRebuild() {
        stage.frame();
        nestedCanvas.destroy();
        assertThat(stage.checkedFrame().meshRebuilds()).isOne();
        last.node().add(new Canvas());
        assertThat(stage.checkedFrame().meshRebuilds()).isOne();
    }

    @Test
    void theRegistryListsGraphicsByNearestCanvas() {
        GraphicRegistry registry = stage.ui.graphicRegistry();
        assertThat(registry.graphicsForCanvas(nestedCanvas)).containsExactly(nested);
        last.node().setParent(nested.node());
        first.setEnabled(false);
        assertThat(registry.graphicsForCanvas(nestedCanvas)).containsExactlyInAnyOrder(nested, last);
        assertThat(registry.graphicsForCanvas(stage.canvas)).isEmpty();
        nestedCanvas.destroy();
        assertThat(registry.graphicsForCanvas(stage.canvas)).containsExactlyInAnyOrder(nested, last);
    }

    @Test
    void aGraphicOutsideAnyCanvasIsNotDrawn() {
        first.node().setParent(stage.ui.root());
        assertThat(first.canvas()).isNull();
        assertThat(order()).containsExactly(2, 3);
    }

    @Test
    void aRootCanvasFollowsTheContentScaleUntilItHasItsOwn() {
        stage.ui.setContentScale(2);
        assertThat(stage.screen.rect()).isEqualTo(new Rect(-480, -270, 960, 540));
        assertThat(first.node().worldCorners()[0].x).isEqualTo(860);
        stage.canvas.setScaleFactor(4);
        assertThat(nestedCanvas.scaleFactor()).isEqualTo(4);
        assertThat(stage.screen.width()).isEqualTo(480);
    }

    @Test
    void anEmptyScreenLosesNothing() {
        first.node().snapTo(AnchorPreset.STRETCH).setOffsets(10, 10, -10, -10);
        List<Triangle> before = stage.drawn();
        stage.ui.setScreenSize(0, 0);
        stage.checkedFrame();
        stage.ui.setScreenSize(1920, 1080);
        Triangle.assertSame(stage.drawn(), before);
    }

    @Test
    void groupAlphasMultiplyUnlessCutOff() {
        stage.screen.add(new CanvasGroup()).setAlpha(0.5f);
        CanvasGroup inner = nested.node().add(new CanvasGroup());
        inner.setAlpha(0.25f);
        assertNestedAlpha(0.125f);
        inner.setIgnoreParentGroups(true);
        assertNestedAlpha(0.25f);
        inner.setEnabled(false);
        assertNestedAlpha(0.5f);
    }

    private void assertNestedAlpha(float alpha) {
        assertThat(stage.drawn().get(2).corners().get(0).color().w).isEqualTo(alpha);
        assertThat(nested.canvasRenderer().inheritedAlpha()).isEqualTo(alpha);
    }

    private static Image mark(Node parent, int blue) {
        Image image = parent.createChild("mark").add(new Image());
        image.setColor(Colors.rgb(blue));
        return image;
    }

    private List<Integer> order() {
        return stage.drawn().stream()
                .map(triangle -> Math.round(triangle.corners().get(0).color().z * 255))
                .distinct()
                .toList();
    }
}
