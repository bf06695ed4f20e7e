package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NodeTest {
    private final Stage stage = new Stage();
    private final Node panel = stage.screen.createChild("panel");

    @Test
    void childrenBehaveAsAListUnderRandomEdits() {
        SplittableRandom random = new SplittableRandom(3);
        List<Node> expected = new ArrayList<>();
        for (int step = 0; step < 20_000; step++) {
            int index = expected.isEmpty() ? 0 : random.nextInt(expected.size());
            switch (expected.isEmpty() ? 0 : random.nextInt(expected.size() > 30 ? 1 : 0, 5)) {
                case 0 -> expected.add(panel.createChild("child"));
                case 1 -> expected.remove(index).destroy();
                case 2 -> {
                    Node moved = expected.remove(random.nextInt(expected.size()));
                    expected.add(index, moved.setSiblingIndex(index));
                }
                case 3 -> assertThat(panel.child(index)).isSameAs(expected.get(index));
                default -> assertThat(expected.get(index).siblingIndex()).isEqualTo(index);
            }
            assertThat(panel.childCount()).isEqualTo(expected.size());
        }
    }

    @Test
    void nodesAreFoundByPath() {
        Node icon = panel.createChild("icon");
        assertThat(icon.path()).isEqualTo("/Canvas/panel/icon");
        assertThat(stage.screen.find("panel/icon")).isSameAs(icon);
        assertThat(stage.screen.find("panel/label")).isNull();
    }

    @Test
    void activationIsInherited() {
        Node child = panel.createChild("child");
        panel.setActive(false);
        assertThat(child.isActiveSelf()).isTrue();
        assertThat(child.isActiveInHierarchy()).isFalse();
        assertThat(child.setParent(stage.screen).isActiveInHierarchy()).isTrue();
    }

    @Test
    void impossibleMovesAreRefused() {
        Node child = panel.createChild("child");
        assertThatThrownBy(() -> panel.setParent(child)).hasMessageContaining("into itself");
        assertThatThrownBy(() -> panel.setParent(new Ui().root())).hasMessageContaining("another Ui");
        assertThatThrownBy(() -> child.setSiblingIndex(1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(child.path()).isEqualTo("/Canvas/panel/child");
    }

    @Test
    void aNodeHasOneGraphicAndAComponentOneNode() {
        Image image = panel.add(new Image());
        assertThatThrownBy(() -> panel.add(new RawImage())).hasMessageContainingAll("one Graphic", "/Canvas/panel");
        assertThatThrownBy(() -> panel.createChild("other").add(image)).hasMessageContaining("on a node already");

        image.destroy();
        assertThat(panel.add(new RawImage())).isSameAs(panel.graphic());
    }

    @Test
    void aDestroyedNodeRefusesUse() {
        Image image = panel.createChild("child").add(new Image());
        CanvasRenderer renderer = image.canvasRenderer();
        panel.destroy();
        panel.destroy();

        assertThat(image.isDestroyed()).isTrue();
        assertThat(image.node().parent()).isNull();
        assertThat(stage.screen.childCount()).isZero();
        assertThatThrownBy(() -> image.node().setSize(1, 1))
                .hasMessageContaining("/Canvas/panel/child has been destroyed");
        assertThatThrownBy(() -> panel.createChild("late")).hasMessageContaining("destroyed");
        assertThatThrownBy(() -> renderer.setAlpha(0)).hasMessageContaining("destroyed");
    }

    @Test
    void closingDestroysTheTree() {
        Image image = panel.add(new Image());
        stage.frame();
        stage.ui.close();
        stage.ui.close();

        assertThat(image.isDestroyed()).isTrue();
        assertThatThrownBy(stage::frame).hasMessageContaining("closed");
    }

    @Test
    void theDeepestTreeWorksAndADeeperOneIsRefused() {
        Node node = panel;
        while (node.depth() < Node.MAX_DEPTH) {
            node = node.createChild("level").snapTo(AnchorPreset.STRETCH);
        }
        Node deepest = node;
        deepest.add(new Image());
        panel.setSize(30, 40).setActive(false).setActive(true);

        assertThat(stage.drawn().get(0).corners().get(0).x()).isEqualTo(945);
        assertThat(stage.gpu.deepestSpaceChain()).isLessThan(Node.MAX_DEPTH / 15);
        assertThatThrownBy(() -> deepest.createChild("over")).hasMessageContaining("4096 levels");
        assertThatThrownBy(() -> panel.setParent(stage.screen.createChild("wrapper")))
                .hasMessageContaining("4096 levels");
        panel.destroy();
        assertThat(stage.drawn()).isEmpty();
    }

    @Test
    void aListThatGrowsAtItsFarEndLeavesItsRowsAlone() {
        panel.setPivot(0.5f, 1);
        for (int i = 0; i < 100_000; i++) {
            panel.createChild("row").snapTo(AnchorPreset.TOP_STRETCH);
            panel.setSize(100, i);
        }
        assertThat(panel.children.dependOn(Node.Y_AXIS)).isFalse();
        assertThat(panel.setSize(70, 5).child(0).width()).isEqualTo(70);
    }

    @Test
    void aHundredThousandSiblingsAreBuiltBackwardsAndDestroyedForwards() {
        for (int i = 0; i < 100_000; i++) {
            panel.createChild("image").setAsFirstSibling().add(new Image());
        }
        assertThat(stage.frame().batches()).isEqualTo(1);
        assertThat(stage.gpu.submittedEntries()).isEqualTo(100_000);

        while (panel.childCount() > 0) {
            panel.child(0).destroy();
        }
        assertThat(stage.frame().batches()).isZero();
    }
}
