package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.effect.Shadow;
import dev.gesso.frame.Table;
import dev.gesso.graphic.Image;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CullingTest {
    private static final int ROW = 24;

    private final Stage stage = new Stage();
    private final Node view = stage.screen.createChild("view").setSize(600, 10 * ROW);
    private final RectMask2D clip = view.add(new RectMask2D());
    private final Node content = view.createChild("content").snapTo(AnchorPreset.TOP_LEFT);

    @Test
    void aLongListBuildsAndDrawsOnlyWhatIsSeen() {
        addRows(IntStream.range(0, 20_000).boxed().toList());
        assertThat(stage.frame().meshRebuilds()).isEqualTo(10);

        for (int step = 1; step < 300; step++) {
            content.setAnchoredPosition(0, 7 * step);
            FrameStatistics statistics = stage.frame();
            assertThat(statistics.meshRebuilds()).isLessThanOrEqualTo(1);
            assertThat(statistics.uploadedBytes()).isLessThan(1024);
            assertThat(stage.gpu.uploadedBytes(Table.POSITIONS)).isZero();
            assertThat(stage.gpu.triangles().size() / 2).isBetween(10, 11);
        }
        content.setAnchoredPosition(0, 19_990 * ROW);
        assertThat(stage.checkedFrame().meshRebuilds()).isEqualTo(10);
    }

    @Test
    void clipsNestAsDeeplyAsTheTreeAllows() {
        Node node = view;
        while (node.depth() < Node.MAX_DEPTH - 1) {
            node = node.createChild("clip");
            node.add(new RectMask2D());
        }
        Image leaf = node.createChild("leaf").add(new Image());
        assertThat(stage.frame().batches()).isEqualTo(1);
        assertThat(GraphicRaycaster.of(stage.ui).raycast(960, 540)).isSameAs(leaf);
        view.setAnchoredPosition(5000, 0);
        assertThat(stage.frame().batches()).isZero();
    }

    @Test
    void scrollingAsksNoGraphicAnything() {
        int[] asked = new int[1];
        content.createChild("row").setAnchoredPosition(0, -9000).add(new Image() {
            @Override
            public float overhang() {
                asked[0]++;
                return 0;
            }
        });
        addRows(IntStream.range(0, 100).boxed().toList());
        stage.frame();
        content.setAnchoredPosition(0, 50);
        stage.frame();
        assertThat(asked).containsExactly(1);
    }

    @Test
    void rowsMadeInAnyOrderAreCulledRight() {
        List<Integer> rows = new ArrayList<>(IntStream.range(0, 2000).boxed().toList());
        Collections.shuffle(rows, new Random(4));
        addRows(rows);
        for (int step = 0; step < 200; step++) {
            content.setAnchoredPosition(0, 233 * step);
            if (step % 20 == 0) {
                content.child(step).destroy();
                stage.checkedFrame();
            }
            stage.frame();
        }
    }

    @Test
    void aCulledGraphicHearsOfItAndRebuildsWhenItReturns() {
        List<Boolean> heard = new ArrayList<>();
        Image image = view.createChild("image").add(new Image() {
            @Override
            protected void onCullingChanged(boolean culled) {
                heard.add(culled);
            }
        });
        stage.frame();
        image.node().setAnchoredPosition(0, 999);
        image.setColor(0xFF0000FF);
        assertThat(stage.checkedFrame().meshRebuilds()).isZero();
        assertThat(stage.ui.needsFrame()).isFalse();
        image.node().setAnchoredPosition(0, 0);
        assertThat(stage.checkedFrame().meshRebuilds()).isEqualTo(1);
        assertThat(heard).containsExactly(true, false);
    }

    @Test
    void aShadowThatReachesInKeepsItsGraphic() {
        Image image = view.createChild("image").setAnchoredPosition(0, 175).add(new Image());
        assertThat(stage.drawn()).isEmpty();
        image.node().add(new Shadow(0x000000FF, 0, -10));
        assertThat(stage.drawn()).hasSize(4);
    }

    @Test
    void clipsOfNegativeSizeOffScreenOrDisjointCullEverything() {
        Node inner = view.createChild("inner");
        inner.add(new RectMask2D());
        Image image = inner.createChild("huge").setSize(9000, 9000).add(new Image());
        List<Runnable> hide = List.of(
                () -> view.setSize(-5, 100),
                () -> view.setAnchoredPosition(5000, 0),
                () -> inner.setAnchoredPosition(400, 0));
        for (Runnable change : hide) {
            view.setSize(600, 240).setAnchoredPosition(0, 0);
            inner.setAnchoredPosition(0, 0);
            assertThat(stage.checkedFrame().batches()).isOne();
            change.run();
            assertThat(stage.checkedFrame().batches()).isZero();
            assertThat(image.canvasRenderer().isCulled()).isTrue();
        }
    }

    @Test
    void theClipsOwnGraphicUnmaskableOnesAndSortedCanvasesAreLeftAlone() {
        clip.setPadding(999, 0, 0, 0);
        view.add(new Image());
        content.createChild("free").add(new Image()).setMaskable(false);
        Node popup = content.createChild("popup");
        popup.add(new Canvas()).setOverrideSorting(true);
        popup.createChild("item").add(new Image());
        content.createChild("clipped").add(new Image());

        assertThat(stage.drawn())
                .hasSize(6)
                .allMatch(triangle -> triangle.paint().clips().isEmpty());
        clip.setEnabled(false);
        assertThat(stage.drawn()).hasSize(8);
    }

    @Test
    void aGraphicFollowsANewSpaceThatHasTheNumberOfItsOldOne() {
        Node old = view.createChild("old");
        old.add(new CanvasGroup());
        Node item = old.createChild("item");
        Image image = item.add(new Image());
        old.setAnchoredPosition(0, 999);
        stage.checkedFrame();

        Node replacement = view.createChild("replacement");
        item.setParent(replacement);
        old.destroy();
        replacement.add(new CanvasGroup());
        stage.checkedFrame();
        assertThat(image.canvasRenderer().isCulled()).isFalse();
        replacement.setAnchoredPosition(0, 999);
        stage.checkedFrame();
        assertThat(image.canvasRenderer().isCulled()).isTrue();
    }

    @Test
    void aGraphicWithItsPivotInViewChangesWithoutCulling() {
        Image bar = content.createChild("bar").add(new Image());
        for (int width = 10; width < 15; width++) {
            bar.node().setWidth(width);
            bar.setColor(width << 8 | 0xFF);
            assertThat(stage.ui.culling.hasWork()).isEqualTo(width < 12);
            assertThat(stage.checkedFrame().meshRebuilds()).isOne();
        }
    }

    @Test
    void cullingStaysExactWhileAFewGraphicsKeepChangingNearTheEdge() {
        Random random = new Random(5);
        List<Node> bars = IntStream.range(0, 6)
                .mapToObj(i -> (i < 4 ? content : view).createChild("bar"))
                .toList();
        bars.forEach(bar -> bar.add(new Image()));
        content.add(new CanvasGroup());
        for (int frame = 0; frame < 3000; frame++) {
            Node bar = bars.get(random.nextInt(bars.size()));
            int x = random.nextInt(800) - 400;
            int y = random.nextInt(400) - 200;
            switch (random.nextInt(20)) {
                case 0 -> content.setAnchoredPosition(250 + x, y);
                case 1 -> view.setSize(600 + x, 240 + y);
                case 2, 3, 4 -> bar.setAnchoredPosition(x, y);
                case 5 -> bar.setPivot(x / 100f, y / 50f);
                case 6, 7 -> bar.setPivot(random.nextInt(3) / 2f, random.nextInt(3) / 2f);
                case 8 -> bar.setParent(random.nextBoolean() ? content : view);
                case 9 -> bar.setActive(random.nextInt(4) > 0);
                case 10 -> bar.setLocalScale(random.nextInt(4) > 0 ? 1 : 2, 1);
                default -> bar.setSize(random.nextInt(200) - 20, random.nextInt(200) + 1);
            }
            if (random.nextInt(4) > 0) {
                stage.checkedFrame();
            }
        }
    }

    private void addRows(List<Integer> rows) {
        for (int row : rows) {
            content.createChild("row")
                    .setSize(600, ROW)
                    .snapTo(AnchorPreset.TOP_LEFT)
                    .setAnchoredPosition(0, -row * ROW)
                    .add(new Image());
        }
    }
}
