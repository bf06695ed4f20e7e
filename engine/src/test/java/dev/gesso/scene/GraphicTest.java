package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.mesh.UIVertex;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.testing.Modifiers;
import dev.gesso.testing.Painter;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GraphicTest {
    private final Stage stage = new Stage();
    private final Image image = stage.addImage("image");
    private final Node node = image.node();
    private final List<String> dirt = new ArrayList<>();

    @BeforeEach
    void settleAndListen() {
        assertRebuilds(1, 1);
        image.registerDirtyVerticesCallback(() -> dirt.add("vertices"));
        image.registerDirtyMaterialCallback(() -> dirt.add("material"));
        image.registerDirtyLayoutCallback(() -> dirt.add("layout"));
    }

    @Test
    void rebuildsOnceAndOnlyTheDirtyHalf() {
        image.setColor(0x112233FF);
        node.setSize(5, 5);
        image.setVerticesDirty();
        assertRebuilds(1, 0);
        image.setMaterial(Material.of(BlendMode.ADDITIVE));
        assertRebuilds(0, 1);
        image.setColor(0x112233FF);
        assertRebuilds(0, 0);
    }

    @Test
    void theLifecycleRaisesEachKindOfDirt() {
        node.setAnchoredPosition(1, 2).setRotationZ(1).setLocalScale(2, 2);
        image.canvasRenderer().setAlpha(0.5f);
        assertDirt();
        node.setSize(5, 5);
        assertDirt("vertices", "layout");
        node.didApplyAnimationProperties();
        assertDirt("layout", "vertices", "material");
        node.setParent(stage.screen.createChild("other"));
        assertDirt("layout", "layout", "vertices", "material");
        node.setActive(false);
        assertDirt("layout");
        image.setAllDirty();
        assertDirt();
        assertRebuilds(0, 0);
        node.setActive(true);
        assertDirt("layout", "vertices", "material");
    }

    @Test
    void aResizeDuringLayoutDoesNotDirtyLayout() {
        final class Resizer extends UIBehaviour implements CanvasElement {
            @Override
            public void rebuild(CanvasUpdate phase) {
                node().setSize(7, 7);
            }
        }
        stage.ui.updateRegistry().registerForLayoutRebuild(node.add(new Resizer()));
        assertRebuilds(1, 0);
        assertDirt("vertices");
    }

    @Test
    void aNewSpriteDirtiesOnlyWhatDiffers() {
        Texture atlas = Texture.generate(8, 8, (x, y) -> -1);
        image.setSprite(Sprite.of(atlas, 0, 0, 4, 4));
        assertDirt("layout", "vertices", "material");
        assertRebuilds(1, 1);
        image.setSprite(Sprite.of(atlas, 4, 4, 4, 4));
        assertDirt("vertices");
        assertRebuilds(1, 0);
        image.setSprite(Sprite.of(atlas));
        assertDirt("layout", "vertices");
    }

    @Test
    void aCallbackMayUnregisterItself() {
        image.registerDirtyVerticesCallback(new Runnable() {
            @Override
            public void run() {
                dirt.add("once");
                image.unregisterDirtyVerticesCallback(this);
            }
        });
        image.setVerticesDirty();
        image.setVerticesDirty();
        assertDirt("vertices", "once", "vertices");
    }

    @Test
    void aCulledGraphicStaysDirtyUntilItReturns() {
        image.setColor(0xFF0000FF);
        image.canvasRenderer().setCulled(true);
        assertRebuilds(0, 0);
        image.setMaterialDirty();
        assertRebuilds(0, 0);
        assertThat(stage.gpu.triangles()).isEmpty();
        image.canvasRenderer().setCulled(false);
        assertRebuilds(1, 1);
    }

    @Test
    void dirtyingDuringARebuildIsKeptForTheNextUpdate() {
        Painter painter = stage.screen.createChild("painter").add(new Painter(mesh -> {}));
        painter.repaint(mesh -> {
            image.setColor(0x00FF00FF);
            painter.repaint(later -> later.addQuad(0, 0, 1, 1, -1));
        });
        assertThat(stage.frame().meshRebuilds()).isEqualTo(1);
        assertRebuilds(2, 0);
        assertThat(stage.gpu.triangles()).hasSize(4);
        assertRebuilds(0, 0);
    }

    @Test
    void aClassThatHasEarnedItsOwnLoopRebuildsAsBefore() {
        List<Image> images = Stage.addImages(stage.screen, 1000);
        for (int frame = 0; frame < 210; frame++) {
            for (Image each : images) {
                each.setColor(frame);
            }
            assertThat(stage.frame().meshRebuilds()).isEqualTo(1000);
        }
        images.get(5).node().setSize(-1, 1);
        images.get(6).setSprite(Sprite.of(Texture.WHITE));
        images.get(7).setColor(-1);
        assertThat(stage.checkedFrame().meshRebuilds()).isEqualTo(3);
        assertThat(MeshLoop.copy()).isNotSameAs(MeshLoop.SHARED);
    }

    @Test
    void aGraphicThatDirtiesItselfRebuildsOnceAFrameWhateverIdItInherits() {
        for (int round = 0; round < 30; round++) {
            Stage.addImages(stage.screen, 20).forEach(each -> each.node().destroy());
            Painter spinner = stage.screen.createChild("spinner").add(new Painter(mesh -> {}));
            spinner.repaint(mesh -> spinner.setVerticesDirty());
            for (int frame = 0; frame < 3; frame++) {
                assertThat(stage.frame().meshRebuilds()).isOne();
            }
            spinner.node().destroy();
        }
    }

    @Test
    void aNegativeSizeGivesNoMesh() {
        node.setSize(-1, 10);
        assertThat(stage.drawn()).isEmpty();
        node.setSize(1, 10);
        assertThat(stage.drawn()).hasSize(2);
    }

    @Test
    void aSizeThatFollowsTheParentsMayTurnNegativeAndBack() {
        Node parent = stage.screen.createChild("parent");
        node.setParent(parent).setAnchors(0, 0, 1, 1).setSizeDelta(-50, -50);
        assertThat(stage.drawn()).hasSize(2);
        parent.setSize(40, 100);
        assertThat(stage.drawn()).isEmpty();
        parent.setSize(60, 100);
        assertThat(stage.drawn()).hasSize(2);
    }

    @Test
    void aGraphicAddedToANegativeRectHasNoMesh() {
        node.destroy();
        stage.screen.createChild("negative").setSize(10, -1).add(new Image());
        assertThat(stage.drawn()).isEmpty();
    }

    @Test
    void aClearedMeshStaysAwayUntilTheNextRebuild() {
        image.canvasRenderer().clear();
        assertThat(stage.drawn()).isEmpty();
        image.setVerticesDirty();
        assertThat(stage.drawn()).hasSize(2);
    }

    @Test
    void unregisteredCallbacksAreSilent() {
        Runnable callback = () -> dirt.add("unregistered");
        image.registerDirtyLayoutCallback(callback);
        image.registerDirtyMaterialCallback(callback);
        image.unregisterDirtyLayoutCallback(callback);
        image.unregisterDirtyMaterialCallback(callback);
        image.setAllDirty();
        assertDirt("layout", "vertices", "material");
    }

    @Test
    void meshModifiersRunInOrderWhileEnabled() {
        Modifiers.Squeeze first = node.add(new Modifiers.Squeeze(100));
        node.add(new Modifiers.Squeeze(0));
        assertThat(firstVertexX()).isEqualTo((-50 * 0.9f + 100) * 0.9f);
        first.setEnabled(false);
        assertThat(firstVertexX()).isEqualTo(-50 * 0.9f);
    }

    @Test
    void materialModifiersRunInOrderAndLeaveTheMaterial() {
        node.add(new Modifiers.Blend(BlendMode.ADDITIVE));
        Modifiers.Blend last = node.add(new Modifiers.Blend(BlendMode.SCREEN));
        assertThat(stage.drawn().get(0).blendMode()).isEqualTo(BlendMode.SCREEN);
        last.destroy();
        assertThat(stage.drawn().get(0).blendMode()).isEqualTo(BlendMode.ADDITIVE);
        assertThat(image.material()).isSameAs(Material.DEFAULT);
        assertThat(image.canvasRenderer().texture()).isSameAs(Texture.WHITE);
    }

    @Test
    void geometryAndMaterialUpdatesCanBeReplaced() {
        VertexHelper kept = new VertexHelper();
        kept.addQuad(0, 0, 10, 10, -1);
        kept.addQuad(20, 0, 30, 10, -1);
        Texture texture = Texture.generate(1, 1, (x, y) -> 0xFF);
        image.destroy();
        node.add(new Graphic() {
            @Override
            protected void updateGeometry() {
                canvasRenderer().setMesh(kept);
            }

            @Override
            protected void updateMaterial() {
                canvasRenderer().setTexture(texture);
            }
        });
        assertThat(stage.drawn()).hasSize(4).allMatch(triangle -> triangle.texture() == texture);
    }

    private float firstVertexX() {
        stage.frame();
        return image.canvasRenderer().getMesh(new VertexHelper()).populateUIVertex(new UIVertex(), 0).position.x;
    }

    private void assertRebuilds(int meshes, int materials) {
        FrameStatistics statistics = stage.checkedFrame();
        assertThat(List.of(statistics.meshRebuilds(), statistics.materialRebuilds()))
                .containsExactly(meshes, materials);
    }

    private void assertDirt(String... expected) {
        assertThat(dirt).containsExactly(expected);
        dirt.clear();
    }
}
