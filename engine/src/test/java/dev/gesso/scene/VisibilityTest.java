package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.layout.VerticalLayoutGroup;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class VisibilityTest {
    private final Stage stage = new Stage();
    private final Node page = stage.screen.createChild("page");
    private final List<String> heard = new ArrayList<>();

    private class Watcher extends UIBehaviour implements VisibilityListener {
        @Override
        public void onVisibilityChanged() {
            heard.add(node().name() + (node().isVisibleInHierarchy() ? " shown" : " hidden"));
        }
    }

    @Test
    void aNodeHasItsOwnSwitchAndStaysActive() {
        Node child = page.createChild("child");
        page.setVisible(false);

        assertThat(List.of(page.isVisibleSelf(), child.isVisibleInHierarchy(), child.isShown()))
                .containsOnly(false);
        assertThat(child.isVisibleSelf() && child.isActiveInHierarchy()).isTrue();
        assertThat(child.setParent(stage.screen).isShown()).isTrue();
    }

    @Test
    void aLargeSubtreeIsNotSubmittedAndComesBackWithNoRebuild() {
        stage.addImage("hud");
        Stage.addImages(page, 10_000);
        stage.frame();
        page.setVisible(false);
        stage.frame();

        for (boolean visible : List.of(true, false, true)) {
            long visited = stage.ui.drawData.order.segments.visitedChunks();
            page.setVisible(visible);
            assertThat(stage.ui.needsFrame()).isTrue();
            FrameStatistics frame = stage.checkedFrame();

            assertThat(frame.meshRebuilds() + frame.materialRebuilds()).isZero();
            assertThat(frame.uploadedBytes()).isLessThan(1000);
            assertThat(stage.gpu.submittedEntries()).isBetween(visible ? 10_001 : 1, visible ? 10_200 : 1);
            assertThat(stage.ui.drawData.order.segments.visitedChunks() - visited)
                    .isLessThan(70);
        }
    }

    @Test
    void aLeafWritesOnlyItsOwnEntries() {
        Node image = Stage.addImages(page, 20).get(5).node();
        Node label = page.createChild("label").add(new Text("ab")).node();
        Stage.addImages(page, 20);
        stage.frame();

        for (Node leaf : List.of(image, label, image, label)) {
            leaf.setVisible(!leaf.isVisibleSelf());
            assertThat(stage.ui.drawData.order.hasChanges()).isFalse();
            assertThat(stage.checkedFrame().uploadedBytes()).isBetween(8, 16);
        }
    }

    @Test
    void aHiddenGraphicCostsNoDraw() {
        List<Image> images = Stage.addImages(page, 9);
        images.get(4).setMaterial(Material.of(BlendMode.ADDITIVE));
        assertThat(stage.frame().batches()).isEqualTo(3);

        images.get(4).node().setVisible(false);
        assertThat(stage.checkedFrame().batches()).isOne();
        page.setVisible(false);
        assertThat(stage.checkedFrame().batches()).isZero();
    }

    @Test
    void aHiddenChildKeepsItsPlaceInALayout() {
        page.add(new VerticalLayoutGroup());
        List<Image> rows = Stage.addImages(page, 3);
        stage.frame();
        var before = rows.get(2).node().worldCorners();

        rows.get(1).node().setVisible(false);
        assertThat(stage.checkedFrame().layoutRebuilds()).isZero();
        assertThat(rows.get(2).node().worldCorners()).isEqualTo(before);
    }

    @Test
    void aCanvasThatIsSortedOnItsOwnIsHiddenWithItsAncestor() {
        Stage.addImages(page, 100);
        Node popup = page.createChild("holder").createChild("popup");
        popup.add(new Canvas()).setOverrideSorting(true);
        popup.add(new Image());

        page.setVisible(false);
        assertThat(stage.drawn()).isEmpty();
        assertThat(GraphicRaycaster.of(stage.ui).raycast(960, 540)).isNull();
        popup.setParent(stage.screen);
        assertThat(stage.drawn()).hasSize(2);
    }

    @Test
    void raycastsComeToSkipHiddenScreensWhole() {
        GraphicRaycaster raycaster = GraphicRaycaster.of(stage.ui);
        Image back = stage.addImage("back");
        back.node().setAsFirstSibling();
        Stage.addImages(page, 1000);
        raycaster.raycast(960, 540);
        page.setVisible(false);
        for (int i = 0; i < 100; i++) {
            assertThat(raycaster.raycast(960, 540)).isSameAs(back);
        }

        long work = stage.ui.graphicRegistry.hitIndex.work();
        page.setVisible(true).setVisible(false);
        raycaster.raycast(960, 540);
        assertThat(stage.ui.graphicRegistry.hitIndex.work() - work).isLessThan(5);
    }

    @Test
    void listenersHearParentsFirstAndOnlyOfAChange() {
        page.add(new Watcher());
        Node shut = page.createChild("shut").setVisible(false);
        shut.add(new Watcher());
        Node open = page.createChild("holder").createChild("open");
        open.add(new Watcher());

        page.setVisible(false).setVisible(false);
        shut.setVisible(true);
        assertThat(heard).containsExactly("page hidden", "open hidden");

        heard.clear();
        open.setParent(stage.screen);
        page.setVisible(true);
        assertThat(heard).containsExactly("open shown", "page shown", "shut shown");
    }

    @Test
    void aListenerThatANewParentEnablesHearsOfNoChange() {
        Node item = page.setActive(false).setVisible(false).createChild("item");
        item.add(new Watcher());
        item.add(new Canvas()).setOverrideSorting(true);
        item.add(new Image());

        item.setParent(stage.screen);
        assertThat(heard).isEmpty();
        assertThat(stage.checkedFrame().batches()).isOne();
    }

    @Test
    void aListenerThatKeepsSwitchingIsReportedAsALoop() {
        List<Problem> problems = stage.expectProblems();
        page.add(new Watcher() {
            @Override
            public void onVisibilityChanged() {
                page.setVisible(!page.isVisibleSelf());
            }
        });
        page.setVisible(false);

        assertThat(problems).hasSize(1);
    }
}
