package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.FramePacket;
import dev.gesso.frame.Table;
import dev.gesso.graphic.Image;
import dev.gesso.testing.FrameDecoder;
import dev.gesso.testing.NaiveWalk;
import dev.gesso.testing.Painter;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A frame costs what changed in it. */
class UploadTest {
    private final Stage stage = new Stage();
    private final Node parent = stage.screen.createChild("parent");
    private final List<Image> images = new ArrayList<>();

    @BeforeEach
    void build() {
        for (int group = 0; group < 100; group++) {
            images.addAll(Stage.addImages(parent.createChild("group"), 50));
        }
        stage.frame();
    }

    @Test
    void anIdleFrameUploadsNothing() {
        images.get(7).node().setAnchoredPosition(7, 0);
        images.get(7).canvasRenderer().setAlpha(1);
        assertThat(stage.frame().uploadedBytes()).isZero();
        assertThat(stage.ui.statistics().batches()).isEqualTo(1);
    }

    @Test
    void eachChangeUploadsItsOwnRecord() {
        images.get(100).setColor(0xFF0000FF);
        assertCost(1, 40);
        images.get(100).node().setAnchoredPosition(-1, -1);
        assertCost(0, 8);
        images.get(100).canvasRenderer().setAlpha(0.5f);
        assertCost(0, 4);
        images.get(100).node().setRotationZ(1);
        assertCost(0, 20);
        images.get(100).node().setLocalScale(2);
        assertCost(0, 20);
        images.get(100).node().setRotationZ(1).setLocalScale(2);
        assertThat(stage.frame().uploadedBytes()).isZero();
    }

    @Test
    void movesInLayoutAreWrittenOnceButARaycastThereSeesThem() {
        Node card = parent.createChild("card");
        Image icon = card.createChild("icon").add(new Image());
        stage.frame();
        new Job(card, UpdatePhase.LAYOUT, () -> card.setAnchoredPosition(5, 5).setAnchoredPosition(0, 0)).schedule();
        assertThat(stage.frame().uploadedBytes()).isZero();

        List<Graphic> hits = new ArrayList<>();
        GraphicRaycaster raycaster = GraphicRaycaster.of(stage.ui);
        raycaster.raycast(60, 60);
        new Job(card, UpdatePhase.LAYOUT, () -> {
                    card.setAnchoredPosition(-900, -480);
                    hits.add(raycaster.raycast(60, 60));
                    card.setAnchoredPosition(900, 480);
                })
                .schedule();
        stage.checkedFrame();
        assertThat(hits).containsExactly(icon);
    }

    @Test
    void aLabelThatShrinksAndGrowsBackLeavesItsNeighboursEntriesAlone() {
        Text label = parent.child(3).createChild("label").setAsFirstSibling().add(new Text("1".repeat(40)));
        stage.frame();

        // A smaller change would only be padded, and write no entry at all.
        for (int length : new int[] {24, 35}) {
            label.setText("1".repeat(length));
            stage.checkedFrame();
            assertThat(stage.gpu.uploadedBytes(Table.ENTRIES)).isBetween(1, 16 * Table.ENTRIES.recordBytes());
        }
    }

    @Test
    void aLargeParentMovesTurnsAndFadesInOneRecordFromTheFirstTime() {
        parent.setAnchoredPosition(30, 40).setRotationZ(0.3f);
        parent.add(new CanvasGroup()).setAlpha(0.5f);
        assertCost(0, 64);
    }

    @Test
    void noNodeCostsMoreThanAConstantToMoveInATreeOfAnyShape() {
        SplittableRandom random = new SplittableRandom(5);
        List<Node> nodes = new ArrayList<>(List.of(parent));
        for (int i = 0; i < 3000; i++) {
            Node above = nodes.get(nodes.size() - 1 - random.nextInt(Math.min(nodes.size(), 1 + i % 40)));
            nodes.add(above.createChild("node").add(new Image()).node());
        }
        stage.frame();
        for (Node node : nodes) {
            node.setAnchoredPosition(1, 1);
            assertThat(stage.frame().uploadedBytes()).isBetween(1, 33 * 64);
        }
    }

    @Test
    void insertingOrRemovingRewritesOneStretchOfTheOrder() {
        parent.child(40).createChild("new").setSiblingIndex(20).add(new Image());
        assertThat(stage.checkedFrame().uploadedBytes()).isLessThan(2048);
        images.get(3333).node().destroy();
        assertThat(stage.checkedFrame().uploadedBytes()).isLessThan(1024);
    }

    @Test
    void oneOfManyAlikeGoesAndComesBackByItsOwnEntry() {
        images.get(3333).setEnabled(false);
        assertCost(0, Table.ENTRIES.recordBytes());
        images.get(3333).setEnabled(true);
        stage.checkedFrame();
        assertThat(stage.gpu.uploadedBytes(Table.ENTRIES)).isEqualTo(Table.ENTRIES.recordBytes());
    }

    @Test
    void everyOneOfThousandsOfScatteredMeshesIsUploaded() {
        for (int i = 0; i < images.size(); i += 4) {
            images.get(i).setColor(0xFF0000FF);
        }
        assertThat(stage.checkedFrame().uploadedBytes()).isEqualTo(images.size() / 4 * 40);
    }

    @Test
    void aLargeMeshIsNotRewrittenWhenItsNeighbourChanges() {
        Node group = parent.child(10);
        group.createChild("large").add(new Painter(mesh -> {
            for (int i = 0; i < 20_000; i++) {
                mesh.addQuad(i, 0, i + 1, 1, -1);
            }
        }));
        stage.frame();
        group.child(49).destroy();
        assertThat(stage.frame().uploadedBytes()).isLessThan(4096);
    }

    @Test
    void aSmallTableThatGrowsDoesNotResendTheLargeOnes() {
        for (int i = 0; i < 100; i++) {
            parent.createChild("group").add(new CanvasGroup());
            assertThat(stage.frame().uploadedBytes()).isLessThan(1024);
        }
    }

    @Test
    void sparseOrderIsPackedAgain() {
        for (int i = 0; i < images.size(); i++) {
            images.get(i).setEnabled(i % 50 == 0);
        }
        stage.checkedFrame();
        assertThat(stage.gpu.submittedEntries()).isLessThan(100 * 3);
    }

    @Test
    void meshesThatKeepChangingSizeDoNotGrowTheBufferWithoutEnd() {
        List<Painter> painters = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            painters.add(parent.createChild("painter").add(new Painter(mesh -> {})));
        }
        int peak = 0;
        for (int frame = 0; frame < 600; frame++) {
            int quads = 1 + frame % 100;
            painters.forEach(painter -> painter.repaint(mesh -> {
                for (int i = 0; i < quads; i++) {
                    mesh.addQuad(0, 0, i, quads, -1);
                }
            }));
            stage.frame();
            peak = frame < 300 ? stage.gpu.bufferBytes() : peak;
        }
        assertThat(stage.gpu.bufferBytes()).isEqualTo(peak);
        stage.checkedFrame();
    }

    @Test
    void updatesThatWereNeverCapturedAreNotLost() {
        images.get(1).setColor(0xFF0000FF);
        stage.ui.update(0);
        images.get(2000).setColor(0x00FF00FF);
        stage.checkedFrame();
        assertThat(stage.gpu.uploadedBytes(Table.GEOMETRY)).isEqualTo(80);
    }

    @Test
    void aPacketIsASnapshotAndARunOfThemCanBeReplayed() {
        FramePacket keyframe = stage.ui.capture(FramePacket.NONE, 1);
        List<Triangle> before = NaiveWalk.triangles(stage.ui);
        parent.child(0).destroy();
        images.get(60).setColor(0xFF0000FF);
        stage.ui.update(0);
        FramePacket delta = stage.ui.capture(keyframe.sequence(), 1);

        assertThat(List.of(keyframe.isKeyframe(), delta.isKeyframe())).containsExactly(true, false);
        FrameDecoder other = new FrameDecoder();
        Triangle.assertSame(other.apply(keyframe).triangles(), before);
        Triangle.assertSame(other.apply(delta).apply(delta).triangles(), NaiveWalk.triangles(stage.ui));
    }

    @Test
    void editsBetweenUpdateAndCaptureLeaveNoHole() {
        parent.child(3).setAsLastSibling();
        images.get(0).node().setParent(parent).setAnchoredPosition(9, 9);
        Triangle.assertSame(stage.gpu.capture(stage.ui).triangles(), NaiveWalk.triangles(stage.ui));
    }

    private void assertCost(int meshRebuilds, int bytes) {
        FrameStatistics statistics = stage.checkedFrame();
        assertThat(List.of(statistics.meshRebuilds(), statistics.uploadedBytes(), statistics.copyRegions()))
                .containsExactly(meshRebuilds, bytes, 1);
    }
}
