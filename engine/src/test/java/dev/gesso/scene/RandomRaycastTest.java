package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.testing.FrameDecoder;
import dev.gesso.testing.RandomScene;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** After any edits, with or without an update between, a raycast must find what brute force does, in the same order. */
class RandomRaycastTest {
    private static final String SEEDS = "dev.gesso.scene.RandomEditsTest#seeds";

    /** In pixels: how near an edge two ways of rounding may disagree. */
    private static final float NUDGE = 0.02f;

    private SplittableRandom random;
    private Ui ui;
    private int hitCount;

    @ParameterizedTest
    @MethodSource(SEEDS)
    void raycastsEqualBruteForceUnderEditsOfEveryKind(long seed) {
        RandomScene scene = new RandomScene(seed);
        random = new SplittableRandom(~seed);
        ui = scene.ui();
        FrameDecoder gpu = new FrameDecoder();
        Camera camera = new Camera().setProjection(new Matrix4f().perspective(1, 1.3f, 250, 500, true));
        for (int round = 0; round < 50; round++) {
            scene.edit(random.nextBoolean() ? random.nextInt(3) : random.nextInt(40));
            editRaycasts(random.nextInt(4));
            if (random.nextInt(4) == 0) {
                editView(camera);
            }
            if (random.nextInt(20) == 0) {
                ui.setScreenSize(random.nextInt(100, 500), random.nextInt(100, 500));
            }
            if (random.nextBoolean()) {
                ui.update(0);
                gpu.capture(ui);
            }
            // Many raycasts in a row make the index rebuild.
            check(random.nextInt(5) == 0 ? 80 : random.nextInt(8));
        }
        assertThat(hitCount).isPositive();

        // Raycasts read the marks that uploads go by, and must leave them all.
        ui.canvases.layers().stream().toList().forEach(canvas -> canvas.setRenderMode(RenderMode.OVERLAY));
        ui.update(0);
        Triangle.assertSame(gpu.capture(ui).triangles(), scene.expectedTriangles());
    }

    /** Large groups that start and stop moving take the index through all its arrangements. */
    @ParameterizedTest
    @MethodSource(SEEDS)
    void raycastsEqualBruteForceWhileGroupsMoveAndRest(long seed) {
        Stage stage = new Stage();
        random = new SplittableRandom(seed);
        ui = stage.ui;
        ui.setScreenSize(400, 300);
        List<Node> groups = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Node parent = i < 6 ? stage.screen : pick(groups);
            groups.add(parent.createChild("group").setSize(300, 200));
            for (int j = 0; j < 36; j++) {
                addImage(groups.get(i));
            }
        }
        for (int phase = 0; phase < 8; phase++) {
            List<Node> moving =
                    groups.stream().filter(group -> random.nextInt(4) > 0).toList();
            for (int step = 0; step < 45; step++) {
                if (phase % 2 == 0) {
                    moving.forEach(group -> group.setAnchoredPosition(between(-40, 40), between(-40, 40)));
                }
                if (random.nextInt(8) == 0) {
                    editGroup(pick(groups));
                }
                check(1);
            }
            for (int rest = random.nextInt(1500); rest > 0; rest--) {
                GraphicRaycaster.of(ui).raycast(between(0, 400), between(0, 300));
            }
            check(10);
        }
        assertThat(hitCount).isPositive();
    }

    private void addImage(Node group) {
        group.createChild("image")
                .setSize(between(2, 60), between(2, 60))
                .setAnchoredPosition(between(-180, 180), between(-130, 130))
                .setSiblingIndex(random.nextInt(group.childCount()))
                .add(new Image());
    }

    private void editGroup(Node group) {
        Node child = group.child(random.nextInt(group.childCount()));
        RectMask2D clip = group.component(RectMask2D.class);
        switch (random.nextInt(13)) {
            case 0 -> addImage(group);
            case 1 -> child.setActive(!child.isActiveSelf());
            case 2 -> child.setAnchoredPosition(between(-300, 300), between(-200, 200));
            case 3 -> child.setSiblingIndex(random.nextInt(group.childCount()));
            case 4 -> (clip == null ? group.add(new RectMask2D()) : clip).setEnabled(random.nextBoolean());
            case 5 -> group.setSize(between(50, 300), between(50, 300));
            case 6 -> child.setLocalRotation(new Quaternionf().rotateY(random.nextInt(4) * 0.7f));
            case 7 -> {
                if (child.graphic() instanceof Image image) {
                    image.setMaskable(!image.isMaskable());
                }
            }
            case 8 -> group.setRotationZ(between(-1, 1));
            case 9 -> child.setVisible(!child.isVisibleSelf());
            case 10, 11 -> group.setVisible(!group.isVisibleSelf());
            default -> editRaycasts(1);
        }
    }

    /** The near and far planes are close enough to cut through what leaves its canvas's plane. */
    private void editView(Camera camera) {
        camera.setView(new Matrix4f().lookAt(between(-200, 200), between(-99, 99), 300, 0, 0, 0, 0, 1, 0));
        Canvas canvas = pick(ui.canvases.layers()).rootCanvas();
        RenderMode mode = pick(List.of(
                RenderMode.OVERLAY,
                RenderMode.screenSpace(camera, between(260, 490)),
                RenderMode.worldSpace(camera),
                RenderMode.worldSpace(camera).withBillboard(pick(List.of(Billboard.values())))));
        canvas.setRenderMode(mode);
        if (mode instanceof RenderMode.WorldSpace) {
            canvas.node()
                    .setLocalPosition(between(-50, 50), between(-50, 50), between(-50, 50))
                    .setLocalRotation(new Quaternionf().rotateY(between(-2, 2)));
        }
    }

    private void editRaycasts(int count) {
        List<Graphic> graphics = NaiveRaycast.frontToBack(ui);
        for (int i = 0; i < count && !graphics.isEmpty(); i++) {
            Graphic graphic = pick(graphics);
            CanvasGroup group = graphic.node().componentInParent(CanvasGroup.class);
            int choice = random.nextInt(9);
            if (choice < 2) {
                graphic.setRaycastTarget(!graphic.isRaycastTarget());
            } else if (choice < 4) {
                graphic.setRaycastPadding(between(-40, 9), between(-40, 9), between(-40, 9), between(-40, 9));
            } else if (choice == 4 && graphic instanceof Image image) {
                image.setAlphaHitTestMinimumThreshold(between(0.7f, 1));
            } else if (choice == 5 && group != null) {
                group.setBlocksRaycasts(!group.blocksRaycasts());
            } else if (choice == 6) {
                graphic.node().add(new UpperRightOnly());
            } else if (choice == 7) {
                GraphicRaycaster.of(ui).setIgnoreReversedGraphics(random.nextBoolean());
            } else if (choice == 8) {
                graphics.stream()
                        .map(Graphic::node)
                        .filter(node -> node.component(Canvas.class) == null)
                        .forEach(node -> node.setAnchoredPosition(between(-90, 90), between(-70, 70)));
            }
        }
    }

    private void check(int points) {
        GraphicRaycaster raycaster = GraphicRaycaster.of(ui);
        List<Graphic> graphics = NaiveRaycast.frontToBack(ui);
        for (int i = 0; i < points; i++) {
            Vector2f point = pickPoint(graphics);
            List<Graphic> expected = graphics.stream()
                    .filter(graphic -> graphic.raycast(point.x, point.y))
                    .toList();
            assertThat(raycaster.raycast(point.x, point.y)).isSameAs(expected.isEmpty() ? null : expected.get(0));
            assertThat(raycaster.raycastAll(point.x, point.y, new ArrayList<>()))
                    .isEqualTo(expected);
            if (i == 0 && random.nextBoolean()) {
                graphics.forEach(graphic -> checkRules(graphic, point, expected.contains(graphic)));
            }
            hitCount += expected.size();
        }
    }

    private static void checkRules(Graphic graphic, Vector2f point, boolean hit) {
        if (NaiveRaycast.isHit(graphic, point.x, point.y) != hit) {
            assertThat(Stream.of(-NUDGE, NUDGE)
                            .flatMap(x -> Stream.of(-NUDGE, NUDGE)
                                    .map(y -> NaiveRaycast.isHit(graphic, point.x + x, point.y + y))))
                    .as("%s near %s", graphic, point)
                    .contains(hit);
        }
    }

    /** Half the points are aimed at a graphic, so that small and lonely ones are tried too. */
    private Vector2f pickPoint(List<Graphic> graphics) {
        Vector2f point = new Vector2f(between(-5, ui.screenWidth() + 5), between(-5, ui.screenHeight() + 5));
        if (!graphics.isEmpty() && random.nextBoolean()) {
            Node node = pick(graphics).node();
            node.localToScreen(
                    node.xMin() + between(0, 1) * node.width(), node.yMin() + between(0, 1) * node.height(), point);
            point.add(between(-0.5f, 0.5f), between(-0.5f, 0.5f));
        }
        return point;
    }

    private float between(float min, float max) {
        return random.nextFloat(min, max);
    }

    private <T> T pick(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    private static final class UpperRightOnly extends UIBehaviour implements CanvasRaycastFilter {
        @Override
        public boolean isRaycastLocationValid(float x, float y) {
            return x + y > 0;
        }
    }
}
