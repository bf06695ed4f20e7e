package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.DrawFormat;
import dev.gesso.graphic.Image;
import dev.gesso.testing.NaiveWalk;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** More masks than the mask image has room for. */
class MaskRoomTest {
    private static final long ONE_LAYER = 4096 * 4096;

    private final Stage stage = new Stage();
    private final Node map = stage.screen.createChild("map");

    static Stream<BiConsumer<Node, Boolean>> waysToHide() {
        return Stream.of(
                (node, hidden) -> node.setAnchoredPosition(hidden ? 9000 : 0, 0),
                (node, hidden) -> own(node, new Canvas()).setEnabled(!hidden),
                (node, hidden) -> own(node, new CanvasGroup()).setAlpha(hidden ? 0 : 1),
                (node, hidden) -> own(node, new RectMask2D()).setPadding(hidden ? 200 : 0, 0, 0, 0),
                (node, hidden) -> {
                    own(node, new Mask());
                    own(node, new Image()).node().setSize(hidden ? 0 : 10, 10);
                });
    }

    @Test
    void thePortraitOnScreenDrawsOnAZoomedMapAsItPans() {
        for (int i = 0; i < 100; i++) {
            portrait(map, 128).setAnchoredPosition(300 * i, 0);
        }
        assertThat(portraitsDrawn()).isEqualTo(100);

        map.setLocalScale(16, 16);
        for (int i : new int[] {99, 0, 57}) {
            map.setAnchoredPosition(-300 * 16 * i, 0);
            assertThat(portraitsOnScreen()).isOne();
            assertThat(stage.gpu.texels(DrawFormat.MASK_IMAGE)).isEqualTo(ONE_LAYER);
        }

        map.setAnchoredPosition(-300 * 16 * 57 + 10, 0);
        assertThat(portraitsOnScreen()).isOne();
        assertThat(stage.gpu.masksDrawn()).isZero();
        assertThat(stage.ui.needsFrame()).isFalse();
    }

    @ParameterizedTest
    @MethodSource("waysToHide")
    void unseenMasksTakeNoRoomAndComeBackWhenSeen(BiConsumer<Node, Boolean> hide) {
        for (int i = 0; i < 20; i++) {
            portrait(map, 3000);
        }
        portrait(stage.screen, 3000);

        hide.accept(map, true);
        stage.frame();
        assertThat(stage.gpu.masksDrawn()).isOne();
        assertThat(stage.gpu.texels(DrawFormat.MASK_IMAGE)).isEqualTo(ONE_LAYER);

        hide.accept(map, false);
        assertThat(portraitsOnScreen()).isEqualTo(21);
    }

    @Test
    void whatIgnoresAFadedGroupKeepsItsMask() {
        map.add(new CanvasGroup()).setAlpha(0);
        for (int i = 0; i < 3; i++) {
            portrait(map, 3000).firstChild().add(new CanvasGroup()).setIgnoreParentGroups(i == 0);
        }

        assertThat(portraitsDrawn()).isOne();
    }

    @Test
    void masksInTheWorldFollowTheCameraAndMasksOnAnOverlayTheScreen() {
        Camera camera = new Camera();
        Canvas sign = stage.ui.createCanvas();
        sign.setRenderMode(RenderMode.worldSpace(camera));
        portrait(sign.node(), 1300);
        portrait(stage.screen, 3000).setAnchoredPosition(3000, 0);
        Matrix4f projection = new Matrix4f().perspective(1, 1, 1, 9000, true);

        camera.set(new Matrix4f().translation(0, 0, 2000), projection);
        assertThat(portraitsDrawn()).isZero();
        camera.set(new Matrix4f().translation(0, 0, -2000), projection);
        assertThat(portraitsDrawn()).isOne();
        stage.ui.setScreenSize(4000, 1080);
        assertThat(portraitsDrawn()).isEqualTo(2);
    }

    @Test
    void seenMasksThatOverflowGetCoarserUntilThereIsRoomAgain() {
        List<Node> portraits = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            portraits.add(portrait(map, 3000));
        }
        assertThat(portraitsOnScreen()).isEqualTo(40);
        assertThat(stage.gpu.lastMaskWidth()).isBetween(1000, 2048);

        portraits.subList(1, 40).forEach(Node::destroy);
        assertThat(portraitsOnScreen()).isOne();
        assertThat(stage.gpu.lastMaskWidth()).isBetween(3000, 3020);
        assertThat(stage.gpu.texels(DrawFormat.MASK_IMAGE)).isEqualTo(ONE_LAYER);
    }

    @Test
    void everyMaskOnScreenDrawsAfterAnyZoomPanOrRemoval() {
        SplittableRandom random = new SplittableRandom(3);
        List<Node> portraits = new ArrayList<>();
        for (int round = 0; round < 200; round++) {
            if (random.nextInt(4) > 0 || portraits.isEmpty()) {
                portraits.add(portrait(map, random.nextInt(20, 600))
                        .setAnchoredPosition(random.nextInt(-400, 400), random.nextInt(-400, 400)));
            } else {
                portraits.remove(random.nextInt(portraits.size())).destroy();
            }
            if (random.nextInt(5) == 0) {
                map.setLocalScale(random.nextFloat(0.2f, 16));
            }
            map.setAnchoredPosition(random.nextInt(-2000, 2000), random.nextInt(-2000, 2000));

            stage.frame();

            assertThat(stage.gpu.triangles().stream()
                            .filter(MaskRoomTest::isOnScreen)
                            .count())
                    .isEqualTo(NaiveWalk.triangles(stage.ui).stream()
                            .filter(MaskRoomTest::isOnScreen)
                            .count());
        }
    }

    private static Node portrait(Node parent, float size) {
        Node frame = parent.createChild("portrait").setSize(size, size);
        frame.add(new Image());
        frame.add(new Mask()).setShowMaskGraphic(false);
        frame.createChild("face").setSize(size, size).add(new Image());
        return frame;
    }

    private long portraitsDrawn() {
        return stage.drawn().size() / 2;
    }

    private long portraitsOnScreen() {
        return stage.drawn().stream()
                        .filter(triangle -> isOnScreen(triangle)
                                && !triangle.paint().clips().isEmpty())
                        .count()
                / 2;
    }

    /** Half of an upright quad has that quad's bounds. */
    private static boolean isOnScreen(Triangle triangle) {
        List<Triangle.Corner> corners = triangle.corners();
        return corners.stream().anyMatch(at -> at.x() > 0)
                && corners.stream().anyMatch(at -> at.x() < 1920)
                && corners.stream().anyMatch(at -> at.y() > 0)
                && corners.stream().anyMatch(at -> at.y() < 1080);
    }

    /** Returns the node's component of a kind, which is the given one if it has none yet. */
    @SuppressWarnings("unchecked")
    private static <T extends UIBehaviour> T own(Node node, T fresh) {
        T existing = node.component((Class<T>) fresh.getClass());
        return existing == null ? node.add(fresh) : existing;
    }
}
