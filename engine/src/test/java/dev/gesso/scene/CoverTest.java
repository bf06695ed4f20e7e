package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.testing.Stage;
import org.junit.jupiter.api.Test;

class CoverTest {
    private final Stage stage = new Stage();
    private final GraphicRaycaster raycaster = GraphicRaycaster.of(stage.ui);
    private final Node button =
            stage.screen.createChild("Button").add(new Image()).node();
    private final Node panel =
            stage.screen.createChild("Panel").add(new Image()).node();

    @Test
    void aPanelThatCoveredOnePointIsFoundAtTheNextWithoutASearch() {
        assertThat(raycaster.isCovered(button, 960, 540)).isTrue();
        long work = stage.ui.graphicRegistry.hitIndex.work();

        assertThat(raycaster.isCovered(button, 970, 550)).isTrue();
        assertThat(stage.ui.graphicRegistry.hitIndex.work()).isEqualTo(work);
    }

    @Test
    void whatCoveredANodeBeforeDoesNotDecideWhetherItIsCovered() {
        assertThat(raycaster.isCovered(button, 960, 540)).isTrue();
        assertThat(raycaster.isCovered(stage.screen, 960, 540)).isFalse();

        Canvas raised = button.createChild("Badge").add(new Image()).node().add(new Canvas());
        raised.setOverrideSorting(true);
        raised.setSortingOrder(1);
        assertThat(raycaster.isCovered(button, 960, 540)).isFalse();

        raised.node().destroy();
        panel.destroy();
        assertThat(raycaster.isCovered(button, 960, 540)).isFalse();
    }

    @Test
    void whatIsBehindTheFrontHitIsAskedOnlyIfThatDrawsNothing() {
        CountingFilter filter = panel.add(new CountingFilter());
        Image front = stage.screen.createChild("Front").add(new Image());
        assertThat(raycaster.isCovered(front.node(), 960, 540)).isFalse();
        assertThat(raycaster.isCovered(button, 960, 540)).isTrue();
        assertThat(filter.calls).isZero();

        front.setColor(0);
        assertThat(raycaster.isCovered(button, 960, 540)).isTrue();
        assertThat(filter.calls).isOne();
    }

    private static final class CountingFilter extends UIBehaviour implements CanvasRaycastFilter {
        int calls;

        @Override
        public boolean isRaycastLocationValid(float x, float y) {
            calls++;
            return true;
        }
    }
}
