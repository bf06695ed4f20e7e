package dev.gesso.control.internal.area;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class ConfinementTest {
    private final Stage stage = new Stage();
    private final Node area = stage.screen.createChild("area").setSize(400, 400);
    private final Node window = area.createChild("window").setAnchoredPosition(100, 0);
    private int runs;

    /** Keeps the window's pivot from passing the area's right edge. */
    private final Confinement confinement = window.add(new Confinement() {
        @Override
        protected Node area() {
            return area;
        }

        @Override
        protected void keepInView() {
            runs++;
            setOffset(0, 0);
            setOffset(Math.min(0, area.xMax() - x()), 0);
        }
    });

    @Test
    void theNodeGoesBackHomeOnceThereIsRoom() {
        resizeArea(100);
        assertThat(x()).isEqualTo(50);
        assertThat(confinement.offset()).isEqualTo(new Vector2f(-50, 0));

        resizeArea(400);
        assertThat(x()).isEqualTo(100);
    }

    @Test
    void whereTheProgramPutsItIsItsNewHome() {
        resizeArea(100);
        window.setAnchoredPosition(20, 0);

        resizeArea(400);

        assertThat(x()).isEqualTo(20);
    }

    @Test
    void aNodeThatIsMovedAwayAndBackHasForgottenItsOldHome() {
        resizeArea(100);
        window.setAnchoredPosition(20, 0);
        assertThat(confinement.updateHome()).isZero();
        window.setAnchoredPosition(50, 0);

        resizeArea(400);

        assertThat(x()).isEqualTo(50);
    }

    @Test
    void itRunsOnceForEachResizeAndNotWhileDisabled() {
        resizeArea(100);
        stage.frame();
        confinement.setEnabled(false);
        resizeArea(400);

        assertThat(runs).isOne();
    }

    private void resizeArea(float width) {
        area.setWidth(width);
        stage.frame();
    }

    private float x() {
        return window.anchoredPosition(new Vector2f()).x;
    }
}
