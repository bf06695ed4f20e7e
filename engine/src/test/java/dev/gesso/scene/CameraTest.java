package dev.gesso.scene;

import static dev.gesso.frame.DepthTest.GREATER_OR_EQUAL;
import static dev.gesso.frame.DepthTest.LESS_OR_EQUAL;
import static dev.gesso.scene.ViewAxes.Y_UP_Z_BACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.frame.DepthTest;
import dev.gesso.graphic.Image;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a host's conventions, the same scene gives the same picture. */
class CameraTest {
    private static final float RIGHT_ANGLE = (float) Math.PI / 2;
    private static final float ASPECT = 1920 / 1080f;

    /** Each shows 20 units of height at a distance of 10. */
    record Host(String name, ViewAxes axes, Matrix4f projection, DepthTest test) {
        @Override
        public String toString() {
            return name;
        }
    }

    private final Stage stage = new Stage();
    private final Vector2f point = new Vector2f();

    static List<Host> hosts() {
        Matrix4f flippedInPlace = perspective(1, 100);
        flippedInPlace.m11(-flippedInPlace.m11());
        Matrix4f reversedInfinite = perspective(Float.POSITIVE_INFINITY, 1);
        Matrix4f leftHanded = new Matrix4f().perspectiveLH(RIGHT_ANGLE, ASPECT, 1, 100, true);
        return List.of(
                new Host("flipped viewport", Y_UP_Z_BACK, perspective(1, 100), LESS_OR_EQUAL),
                new Host("flipped projection", Y_UP_Z_BACK, flippedInPlace, LESS_OR_EQUAL),
                new Host("infinite", Y_UP_Z_BACK, perspective(1, Float.POSITIVE_INFINITY), LESS_OR_EQUAL),
                new Host("reversed", Y_UP_Z_BACK, perspective(100, 1), GREATER_OR_EQUAL),
                new Host("reversed and infinite", Y_UP_Z_BACK, reversedInfinite, GREATER_OR_EQUAL),
                new Host(
                        "OpenGL's depth",
                        Y_UP_Z_BACK,
                        new Matrix4f().perspective(RIGHT_ANGLE, ASPECT, 1, 100),
                        LESS_OR_EQUAL),
                new Host(
                        "orthographic",
                        Y_UP_Z_BACK,
                        new Matrix4f().orthoSymmetric(20 * ASPECT, 20, 1, 100, true),
                        LESS_OR_EQUAL),
                new Host(
                        "orthographic, reversed",
                        Y_UP_Z_BACK,
                        new Matrix4f().orthoSymmetric(20 * ASPECT, -20, 100, 1, true),
                        GREATER_OR_EQUAL),
                new Host("left-handed", ViewAxes.Y_UP_Z_FORWARD, leftHanded, LESS_OR_EQUAL),
                new Host("y down, z forward", ViewAxes.Y_DOWN_Z_FORWARD, leftHanded, LESS_OR_EQUAL),
                new Host("y down, z back", ViewAxes.Y_DOWN_Z_BACK, perspective(1, 100), LESS_OR_EQUAL));
    }

    @ParameterizedTest
    @MethodSource("hosts")
    void aBillboardIsUprightAndHasTheHostsDepth(Host host) {
        Camera camera = new Camera(host.axes).setProjection(host.projection);
        stage.canvas.setRenderMode(RenderMode.worldSpace(camera)
                .withBillboard(Billboard.WORLD_SIZED)
                .withDepthTest(true));
        Vector3f place = new Vector3f(2, 3 * host.axes.up, 10 * host.axes.forward);
        stage.screen
                .setSize(200, 100)
                .setLocalScale(0.01f)
                .setLocalPosition(place)
                .add(new Image());

        Triangle drawn = stage.drawn().get(0);

        Triangle.Corner lowerLeft = drawn.corners().get(0);
        assertThat(point.set(lowerLeft.x(), lowerLeft.y()).distance(960 + 54, 540 + 2.5f * 54))
                .isLessThan(0.01f);
        assertThat(lowerLeft.depth()).isCloseTo(host.projection.transformProject(place).z, within(1e-5f));
        assertThat(drawn.paint().mode().depthTest()).isEqualTo(host.test);
        assertThat(stage.screen.screenToLocal(960 + 54, 540 + 2.5f * 54, point)).isTrue();
        assertThat(point.distance(-100, -50)).isLessThan(0.01f);
        assertThat(stage.screen.localToScreen(new Matrix4f()).determinant()).isPositive();
    }

    @ParameterizedTest
    @MethodSource("hosts")
    void aScreenSpaceCanvasHasAnOverlaysPixelsAndZTowardsTheViewer(Host host) {
        stage.canvas.setRenderMode(RenderMode.screenSpace(new Camera(host.axes).setProjection(host.projection), 10));
        Node node = stage.addImage("image").node().setAnchoredPosition(150.3f, 100);
        Triangle.Corner flat = stage.drawn().get(0).corners().get(0);
        assertThat(List.of(flat.x(), flat.y())).containsExactly(960 + (150.3f - 50), 590f);

        // Half the way to the eye.
        node.setLocalPosition(150, 100, 5 * 54);
        Triangle.Corner lifted = stage.drawn().get(0).corners().get(0);

        float growth = host.projection.m23() == 0 ? 1 : 2;
        assertThat(point.set(lifted.x(), lifted.y()).distance(960 + 100 * growth, 540 + 50 * growth))
                .isLessThan(0.01f);
        assertThat(lifted.depth())
                .isCloseTo(
                        host.projection.transformProject(new Vector3f(0, 0, 5 * host.axes.forward)).z, within(1e-5f));
    }

    @ParameterizedTest
    @MethodSource("hosts")
    void aCanvasTakesHitsOnlyAsFarAsTheHostSaysTheRayGets(Host host) {
        Camera camera = new Camera(host.axes).setProjection(host.projection);
        stage.canvas.setRenderMode(RenderMode.worldSpace(camera).withBillboard(Billboard.WORLD_SIZED));
        stage.screen.setLocalScale(0.01f).setLocalPosition(7.5f, 0, 10 * host.axes.forward);
        stage.screen.setSize(200, 100).add(new Image());
        assertHitOnlyFrom(host.projection.m23() == 0 ? 10 : 12.5f);

        stage.canvas.setRenderMode(RenderMode.screenSpace(camera, 10).withDepthTest(true));
        assertHitOnlyFrom(host.projection.m23() == 0 ? 10 : 12.5f);

        stage.canvas.setRenderMode(RenderMode.screenSpace(camera, 10));
        GraphicRaycaster.of(stage.ui).setRayLength((eye, x, y) -> 0);
        assertThat(GraphicRaycaster.of(stage.ui).raycast(960, 540))
                .as("it is drawn over the walls")
                .isNotNull();
    }

    private void assertHitOnlyFrom(float distance) {
        GraphicRaycaster raycaster = GraphicRaycaster.of(stage.ui);
        raycaster.setRayLength((eye, x, y) -> distance - 0.05f);
        assertThat(raycaster.raycast(960 + 7.5f * 54, 540)).isNull();
        raycaster.setRayLength((eye, x, y) -> distance);
        assertThat(raycaster.raycast(960 + 7.5f * 54, 540)).isSameAs(stage.screen.graphic());
    }

    @Test
    void matricesThatCannotBeRightAreRefusedByName() {
        Camera camera = new Camera();
        Matrix4f view = new Matrix4f().lookAt(3, 4, 5, 0, 0, 0, 0, 1, 0);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> camera.setView(new Matrix4f().translation(Float.NaN, 0, 0)))
                .withMessageContaining("view must be finite");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> camera.setProjection(perspective(1, 100).mul(view)))
                .withMessageContaining("multiplied by the view");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> camera.set(perspective(1, 100), view))
                .withMessageContaining("is it the projection");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> camera.setProjection(new Matrix4f().perspectiveLH(1, 1, 1, 100, true)))
                .withMessageContaining("ViewAxes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RenderMode.screenSpace(camera, 0))
                .withMessageContaining("planeDistance");
    }

    @Test
    void aCameraWithNoProjectionShowsNothing() {
        stage.canvas.setRenderMode(RenderMode.screenSpace(new Camera(), 1));
        stage.frame();

        assertThat(stage.screen.localToScreen(0, 0, point)).isFalse();
        assertThat(stage.screen.screenToLocal(0, 0, point)).isFalse();
    }

    @Test
    void aPlaneBeyondTheFarPlaneIsReportedOnce() {
        List<Problem> problems = stage.expectProblems();
        Camera camera = new Camera().setProjection(perspective(1, 100));
        stage.canvas.setRenderMode(RenderMode.screenSpace(camera, 101));
        stage.frame();
        camera.setView(new Matrix4f().translation(1, 0, 0));
        stage.frame();

        assertThat(problems)
                .singleElement()
                .matches(problem -> problem.message().contains("plane distance, 101"));
    }

    private static Matrix4f perspective(float near, float far) {
        return new Matrix4f().perspective(RIGHT_ANGLE, ASPECT, near, far, true);
    }
}
