package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gesso.graphic.Image;
import dev.gesso.testing.Stage;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Work is the number of boxes that a raycast tests or files. */
class RaycastCostTest {
    private static final int COUNT = 10_000;

    private final Stage stage = new Stage();
    private final GraphicRaycaster raycaster = GraphicRaycaster.of(stage.ui);
    private final SplittableRandom random = new SplittableRandom(1);
    private final Node field = stage.screen.createChild("field");
    private final List<Node> groups = new ArrayList<>();
    private final List<Node> images = new ArrayList<>();

    @Test
    void aUiThatNeverRaycastsKeepsNoRecordOfChanges() {
        scatter();
        stage.frame();
        assertThat(stage.ui.graphicRegistry.hitIndex).isNull();
    }

    @Test
    void groupsThatOverlapShareOneGrid() {
        scatter();
        assertThat(steadyWork(() -> {})).isLessThan(20);
    }

    @Test
    void oneGraphicFarAwayDoesNotCoarsenTheGrid() {
        scatter();
        images.get(0).setAnchoredPosition(1e9f, -1e9f);
        images.get(1).setSize(1e9f, 1);
        assertThat(steadyWork(() -> {})).isLessThan(40);
    }

    @Test
    void movingTheParentOfEverythingCostsNothingMore() {
        scatter();
        assertThat(steadyWork(() -> drift(field))).isLessThan(20);
    }

    @Test
    void aFewMovingGraphicsCostATestEach() {
        scatter();
        assertThat(steadyWork(() -> images.subList(0, 50).forEach(this::place))).isLessThan(50 + 20);
    }

    @Test
    void movingGroupsCostATestEachAndShareAGridAgainAtRest() {
        scatter();
        assertThat(steadyWork(() -> groups.forEach(this::drift))).isLessThan(3L * groups.size());
        for (int i = 0; i < 1000; i++) {
            raycast();
        }
        assertThat(steadyWork(() -> {})).isLessThan(20);
    }

    @Test
    void whenAllMoveTheyAreScannedAndNeverFiledUntilTheyRest() {
        scatter();
        assertThat(steadyWork(() -> images.forEach(this::place))).isLessThan(COUNT);
        assertThat(steadyWork(() -> {})).isLessThan(20);
    }

    @Test
    void whatKeepsTurningOrGrowingIsNeverFiledEvenWithTwoRaycastsAFrame() {
        scatter();
        long most = 0;
        for (int frame = 0; frame < 150; frame++) {
            for (int i = 0; i < COUNT; i += 2) {
                images.get(i).setRotationZ(frame);
                images.get(i + 1).setSize(16 + frame % 2, 16);
            }
            long before = frame == 0 ? Long.MAX_VALUE : work();
            raycast();
            raycast();
            most = Math.max(most, work() - before);
        }
        assertThat(most).isLessThanOrEqualTo(2L * COUNT);
    }

    @Test
    void aScrollingListCostsWhatIsUnderThePoint() {
        field.setSize(1920, 1080).add(new RectMask2D());
        Node content = field.createChild("content");
        for (int row = 0; row < COUNT; row++) {
            Node node = content.createChild("row").setSize(1920, 24).setAnchoredPosition(0, -24f * row);
            node.add(new Image());
            node.createChild("icon").setSize(16, 16).add(new Image());
        }
        raycast();
        long before = work();
        for (int frame = 0; frame < 100; frame++) {
            content.setAnchoredPosition(0, 1000 + 1000 * frame);
            assertThat(raycast()).isNotNull();
        }
        // One descent of the tree of boxes, which tests up to eight on each level.
        int levels = (int) Math.ceil(Math.log(2 * COUNT) / Math.log(8));
        assertThat((work() - before) / 100).isLessThan(8L * levels);
    }

    @Test
    void changesInClippedPanelsCostNothingUntilThePointIsInOne() {
        scatter();
        groups.forEach(group -> place(group.add(new RectMask2D()).node()));
        assertThat(steadyWork(() -> images.subList(0, 2000).forEach(this::place)))
                .isLessThan(50);
    }

    @Test
    void raycastsMakeNoGarbage() {
        scatter();
        groups.get(0).setSize(900, 900).add(new RectMask2D());
        groups.get(1).setSize(900, 900).add(new Image()).setAlphaHitTestMinimumThreshold(0.5f);
        groups.get(1).add(new Mask());
        stage.frame();
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        List<Graphic> hits = new ArrayList<>(100);
        long allocated = -1;
        for (int round = 0; round < 50 && allocated != 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            // A stir, and then enough raycasts to cause a build.
            for (int i = 0; i < COUNT; i += 2) {
                place(images.get(i));
            }
            for (int i = 0; i < 200; i++) {
                place(images.get(random.nextInt(COUNT)));
                images.get(random.nextInt(COUNT)).graphic().setRaycastTarget(i % 8 > 0);
                raycast();
                raycaster.raycastAll(960, 540, hits);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isZero();
    }

    /** Fills the screen with groups of 100 small images, each group all over it. */
    private void scatter() {
        for (int i = 0; i < COUNT; i++) {
            if (i % 100 == 0) {
                groups.add(field.createChild("group"));
            }
            images.add(groups.get(i / 100).createChild("image").setSize(16, 16));
            images.get(i).add(new Image());
            place(images.get(i));
        }
    }

    private void place(Node node) {
        node.setAnchoredPosition(random.nextFloat(-960, 960), random.nextFloat(-540, 540));
    }

    private void drift(Node node) {
        node.setAnchoredPosition(random.nextFloat(), random.nextFloat());
    }

    private long work() {
        return stage.ui.graphicRegistry.hitIndex.work();
    }

    private Graphic raycast() {
        return raycaster.raycast(random.nextFloat(1920), random.nextFloat(1080));
    }

    /** Returns the mean work of a raycast that follows a change, once the index has had time to adapt. */
    private long steadyWork(Runnable change) {
        long before = 0;
        for (int frame = -100; frame < 100; frame++) {
            before = frame == 0 ? work() : before;
            change.run();
            raycast();
        }
        return (work() - before) / 100;
    }
}
