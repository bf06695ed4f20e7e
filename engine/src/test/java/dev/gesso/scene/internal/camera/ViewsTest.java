package dev.gesso.scene.internal.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.frame.DepthTest;
import dev.gesso.internal.table.Parameters;
import dev.gesso.internal.table.ViewRecords;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ViewsTest {
    private final Views views = new Views(new ViewRecords(new Parameters()));
    private final Lens lens = new Lens(1, -1);

    ViewsTest() {
        views.setScreenSize(200, 100);
        setDepthRange(1, 100);
    }

    @Test
    void equalKeysShareAViewUntilItsLastUserGoes() {
        View first = views.exchange(null, inWorld(false));
        assertThat(views.exchange(null, inWorld(false))).isSameAs(first);
        assertThat(views.exchange(null, inWorld(true)).block).isNotEqualTo(first.block);

        assertThat(views.exchange(first, null)).isNull();
        assertThat(views.exchange(first, inWorld(false))).isSameAs(first);
        views.exchange(first, null);
        assertThat(views.exchange(null, inWorld(false))).isNotSameAs(first);
    }

    @Test
    void aFlushTellsWhatChangedSinceTheLast() {
        views.exchange(null, inWorld(false));
        views.flush();
        assertThat(views.hasWork()).isFalse();
        assertThat(views.flush()).isEqualTo(Views.Change.NONE);

        lens.assign(lens.view, new Matrix4f().translation(1, 0, 0));
        assertThat(views.hasWork()).isTrue();
        assertThat(views.flush()).isEqualTo(Views.Change.MATRICES);

        views.setScreenSize(300, 100);
        assertThat(views.flush()).isEqualTo(Views.Change.MATRICES);

        setDepthRange(100, 1);
        assertThat(views.flush()).isEqualTo(Views.Change.DEPTH_TEST);
        assertThat(lens.depthTest()).isEqualTo(DepthTest.GREATER_OR_EQUAL);
    }

    @Test
    void aCanvasShrinksWithDistanceUnlessItKeepsItsSize() {
        assertThat(pixelOfUnitX(inWorld(false), 5)).isCloseTo(110, within(1e-3f));
        assertThat(pixelOfUnitX(inWorld(false), 10)).isCloseTo(105, within(1e-3f));
        assertThat(pixelOfUnitX(inWorld(true), 5)).isCloseTo(101, within(1e-3f));
        assertThat(pixelOfUnitX(inWorld(true), 10)).isCloseTo(101, within(1e-3f));
    }

    @Test
    void aPlaneOutOfRangeComesUpOnce() {
        View beyond = views.exchange(null, new View.Key(lens, false, false, 500));
        views.exchange(null, new View.Key(lens, false, false, 100));
        views.flush();
        assertThat(views.takeOutOfRange()).isSameAs(beyond);
        assertThat(views.takeOutOfRange()).isNull();

        setDepthRange(1, 200);
        views.flush();
        assertThat(views.takeOutOfRange()).isNull();
    }

    private float pixelOfUnitX(View.Key key, float distance) {
        return views.exchange(null, key)
                .project(new Matrix4x3f().translation(0, 0, -distance), new Matrix4x3f(), new Matrix4f())
                .transformProject(new Vector3f(1, 0, 0))
                .x;
    }

    private View.Key inWorld(boolean keepsSize) {
        return new View.Key(lens, keepsSize, keepsSize, 0);
    }

    private void setDepthRange(float near, float far) {
        lens.assign(lens.projection, new Matrix4f().perspective((float) Math.PI / 2, 2, near, far, true));
    }
}
