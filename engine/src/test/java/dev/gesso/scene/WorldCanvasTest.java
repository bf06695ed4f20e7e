package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.sun.management.ThreadMXBean;
import dev.gesso.frame.BreakReason;
import dev.gesso.frame.FramePacket;
import dev.gesso.frame.Table;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.layout.CanvasScaler;
import dev.gesso.material.BlendMode;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.Material;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class WorldCanvasTest {
    private final Stage stage = new Stage();
    private final Matrix4f view = new Matrix4f();
    private final Camera camera = new Camera().setProjection(new Matrix4f().perspective(1, 16 / 9f, 0.1f, 500, true));
    private final RenderMode.WorldSpace inWorld = RenderMode.worldSpace(camera);
    private final RenderMode.WorldSpace facing = inWorld.withBillboard(Billboard.WORLD_SIZED);
    private final Vector2f point = new Vector2f();

    @Test
    void aFlyingCameraRebuildsNothingAndSendsOneViewHoweverManyPlatesItSees() {
        addPlates(300);
        stage.frame();

        for (int frame = 1; frame <= 20; frame++) {
            camera.setView(view.translation(frame, 0, 4f * frame));
            assertThat(stage.ui.needsFrame()).isTrue();
            FrameStatistics statistics = stage.frame();

            assertThat(statistics.meshRebuilds()).isZero();
            assertThat(stage.gpu.masksDrawn()).isZero();
            assertThat(statistics.uploadedBytes()).isBetween(1, 8 * Table.PARAMETERS.recordBytes());
            assertThat(statistics.batches()).isEqualTo(1);
        }
        camera.setView(view);
        assertThat(stage.ui.needsFrame()).isFalse();
    }

    @Test
    void turningRoundSendsOnlyTheViewAndTheOrderOfBlocks() {
        addPlates(100);
        stage.checkedFrame();
        camera.setView(view.translation(0, 0, -150).rotateY(3));

        FrameStatistics statistics = stage.checkedFrame();

        assertThat(stage.gpu.uploadedBytes(Table.BLOCKS)).isPositive();
        assertThat(statistics.uploadedBytes() - stage.gpu.uploadedBytes(Table.BLOCKS))
                .isLessThanOrEqualTo(8 * Table.PARAMETERS.recordBytes());
    }

    @Test
    void movingAPlateSendsOneRecord() {
        Node plate = addPlates(1).get(0);
        stage.frame();
        plate.setLocalPosition(1, 2, -30);

        assertThat(stage.checkedFrame().uploadedBytes()).isEqualTo(Table.SPACES.recordBytes());
    }

    @Test
    void anOrbitAmongMovingPlatesAndMappingPointsMakeNoGarbage() {
        List<Node> plates = addPlates(50);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long sequence = FramePacket.NONE;
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 8; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            camera.setView(view.translation(0, 0, -150).rotateY(frame));
            plates.get(frame).setLocalPosition(frame, 0, -frame);
            stage.ui.update(0);
            try (FramePacket packet = stage.ui.capture(sequence, 1)) {
                sequence = packet.sequence();
            }
            plates.get(frame).screenToLocal(900, 500, point);
            plates.get(frame).localToScreen(1, 2, point);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void canvasesGoBySortingOrderThenFarToNearAndOverlaysLast() {
        stage.canvas.setSortingOrder(-9);
        Canvas near = addCanvas(inWorld, 0, -2);
        Canvas raised = addCanvas(inWorld, 0, -50);
        raised.setSortingOrder(1);
        Canvas onPlane = stage.ui.createCanvas();
        onPlane.setRenderMode(RenderMode.screenSpace(camera, 5));
        Canvas far = addCanvas(facing, 0, -9);
        Canvas asFar = addCanvas(inWorld, 3, -9);

        assertThat(stage.ui.canvases.layers()).containsExactly(far, asFar, onPlane, near, raised, stage.canvas);

        near.node().setLocalPosition(0, 0, -10);
        assertThat(stage.ui.canvases.layers()).containsExactly(near, far, asFar, onPlane, raised, stage.canvas);
    }

    @Test
    void anOverlayNeverSharesABatchWithTheWorld() {
        addCanvas(inWorld, 0, -9).node().add(new Image());
        addCanvas(inWorld.withDepthTest(true), 0, -5).node().add(new Image());
        stage.addImage("hud");

        assertThat(stage.checkedFrame().explainBatches())
                .extracting(BatchInfo::reason)
                .containsExactly(BreakReason.FIRST, BreakReason.CANVAS_MODE, BreakReason.CANVAS_MODE);
    }

    @Test
    void graphicsAreReorderedWithinACanvasButNeverBetweenCanvasesInTheWorld() {
        Node board = addCanvas(inWorld, 0, -50).node();
        for (int i = 0; i < 40; i++) {
            addGlowing(board.createChild("cell").setSize(9, 9).setAnchoredPosition(10 * i, 0), i);
        }
        assertThat(stage.checkedFrame().batches()).isEqualTo(2);
        board.destroy();

        // Apart in the world's x and y, and in one line of sight.
        for (int i = 0; i < 8; i++) {
            addGlowing(addCanvas(facing, 2 * (i + 1), -10 * (i + 1)).node(), i);
        }
        assertThat(stage.checkedFrame().batches()).isEqualTo(8);
    }

    @Test
    void aClipDoesNotCullWhatPerspectiveBringsOntoTheScreen() {
        stage.canvas.setRenderMode(RenderMode.screenSpace(camera, 5));
        Node window = stage.screen.createChild("window").setLocalPosition(1200, 0, -1000);
        window.add(new RectMask2D());
        window.createChild("image").add(new Image());

        assertThat(stage.drawn())
                .hasSize(2)
                .allMatch(triangle -> triangle.corners().get(0).x() < 1920);

        stage.canvas.setRenderMode(RenderMode.OVERLAY);
        assertThat(stage.drawn()).isEmpty();
    }

    @Test
    void onlyWhatTheCameraSeesOfAPlaneIsMet() {
        Node floor = addCanvas(inWorld, 0, 0).node().setLocalPosition(0, -1, 0);
        floor.setLocalRotation(new Quaternionf().rotationX((float) -Math.PI / 2));

        assertThat(floor.localToScreen(30, 500, point)).isTrue();
        assertThat(floor.screenToLocal(point.x, point.y, point)).isTrue();
        assertThat(point.distance(30, 500)).isLessThan(0.01f);

        assertThat(floor.screenToLocal(960, 600, point)).as("above the horizon").isFalse();
        assertThat(floor.screenToLocal(960, 539.5f, point))
                .as("past the far plane")
                .isFalse();
        assertThat(floor.localToScreen(0, -500, point)).as("behind the camera").isFalse();
    }

    @Test
    void aNodeFollowsThePointerAndKeepsItsPlaceOnItsWayOutOfTheWorld() {
        Node sign = addCanvas(inWorld, 1, -5).node().setLocalRotation(new Quaternionf().rotationY(0.7f));
        Node item = sign.createChild("item").setLocalPosition(0, 0, 20).setScreenPosition(1100, 600);
        assertThat(item.localPosition(new Vector3f()).z).isEqualTo(20);
        assertThat(item.localToScreen(0, 0, point)).isTrue();
        assertThat(point.distance(1100, 600)).isLessThan(0.01f);

        item.setParent(stage.screen, true);

        assertThat(item.localToScreen(50, 0, point)).isTrue();
        assertThat(point.distance(1150, 600)).isLessThan(0.01f);
        assertThatIllegalStateException().isThrownBy(() -> sign.setScreenPosition(1, 1));
    }

    @Test
    void onlyAScreenSizedCanvasInTheWorldFollowsAScaler() {
        Node sign = addCanvas(inWorld, 0, -5).node();
        Node marker = addCanvas(inWorld.withBillboard(Billboard.SCREEN_SIZED), 0, -70)
                .node()
                .setLocalScale(1);
        for (Node node : List.of(sign, marker)) {
            node.add(new CanvasScaler(new CanvasScaler.ScaleWithScreenSize(1920, 1080, 0)));
        }

        stage.ui.setScreenSize(3840, 2160);

        assertThat(sign.canvas().scaleFactor()).isEqualTo(1);
        assertThat(sign.width()).isEqualTo(160);
        assertThat(marker.localToScreen(10, 0, point)).isTrue();
        assertThat(point.distance(1940, 1080)).isLessThan(0.01f);
    }

    @Test
    void aPopupThatMovesIntoTheWorldIsSortedThereThoughACallbackRaycastsOnTheWay() {
        Canvas sign = addCanvas(inWorld, 0, -5);
        Node holder = stage.screen.createChild("holder");
        holder.add(new Listener(event -> GraphicRaycaster.of(stage.ui).raycast(1, 1)));
        Canvas popup = holder.createChild("popup").add(new Canvas());
        popup.setOverrideSorting(true);
        popup.node().add(new Image());
        holder.setParent(stage.screen.createChild("hidden").setActive(false));
        stage.frame();

        holder.setParent(sign.node());

        assertThat(stage.ui.canvases.layers()).containsExactly(sign, popup, stage.canvas);
        stage.checkedFrame();
    }

    @Test
    void aCanvasThatCoversTheScreenCannotBeMovedToAPixel() {
        assertThatIllegalStateException()
                .isThrownBy(() -> stage.screen.setScreenPosition(1, 1))
                .withMessageContaining("follows the screen");
    }

    @Test
    void aModeIsChangedOnePartAtATime() {
        assertThat(facing.withDepthTest(true).withPixelsPerUnit(8))
                .isEqualTo(new RenderMode.WorldSpace(camera, Billboard.WORLD_SIZED, true, 8));
        assertThat(RenderMode.screenSpace(camera, 2).withDepthTest(true))
                .isEqualTo(new RenderMode.ScreenSpace(camera, 2, true));
    }

    @Test
    void aModeThatANestedCanvasCannotHaveIsReported() {
        List<Problem> problems = stage.expectProblems();
        stage.screen.createChild("plate").add(new Canvas()).setRenderMode(facing);

        assertThat(problems)
                .singleElement()
                .matches(problem -> problem.message().contains("Ui.createCanvas()"));
    }

    @Test
    void canvasesThatComeAndGoLeaveNoViewsBehind() {
        int bytes = 0;
        for (int i = 1; i <= 200; i++) {
            Canvas canvas = stage.ui.createCanvas();
            canvas.setRenderMode(RenderMode.screenSpace(camera, i));
            stage.frame();
            canvas.node().destroy();
            bytes = i == 1 ? stage.gpu.bufferBytes() : bytes;
        }
        stage.frame();
        camera.setView(view.translation(1, 2, 3));

        assertThat(stage.gpu.bufferBytes()).isEqualTo(bytes);
        assertThat(stage.ui.needsFrame()).isFalse();
    }

    private static void addGlowing(Node node, int index) {
        node.add(new Image()).setMaterial(index % 2 == 0 ? null : Material.of(BlendMode.ADDITIVE));
    }

    private Canvas addCanvas(RenderMode mode, float x, float z) {
        Canvas canvas = stage.ui.createCanvas();
        canvas.setRenderMode(mode);
        canvas.node().setSize(160, 40).setLocalScale(0.01f).setLocalPosition(x, 0, z);
        return canvas;
    }

    private List<Node> addPlates(int count) {
        SplittableRandom random = new SplittableRandom(1);
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    Node plate = addCanvas(facing, random.nextFloat(-20, 20), -20 - (i * 37 % count) / 4f)
                            .node();
                    plate.add(new Box(BoxStyle.PLAIN.withCornerRadius(8)));
                    plate.createChild("name").add(new Text("Unit " + i));
                    if (i % 10 == 0) {
                        plate.add(new Mask());
                    }
                    return plate;
                })
                .toList();
    }
}
