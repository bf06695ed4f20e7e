package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.BreakReason;
import dev.gesso.frame.Table;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReorderingTest {
    private static final Material MULTIPLY = Material.of(BlendMode.MULTIPLY);

    private final Stage stage = new Stage();
    private final Node grid = stage.screen.createChild("grid");
    private final List<Node> cells = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aThousandCellsThatOnlyTouchAreTwoDraws(boolean inRows) {
        addCells(1000, inRows);
        assertThat(stage.checkedFrame().batches()).isEqualTo(2);
    }

    @Test
    void movingOrFadingTheWholeGridKeepsTheOrder() {
        addCells(1000, true);
        stage.frame();
        grid.setAnchoredPosition(5, 5).setRotationZ(0.4f);
        cells.get(3).graphic().canvasRenderer().setAlpha(0.5f);
        assertThat(stage.checkedFrame().batches()).isEqualTo(2);
        assertThat(stage.gpu.uploadedBytes(Table.ENTRIES)).isZero();
    }

    @Test
    void cellsThatAreDealtFromOnePileMergeOnceTheyRest() {
        addCells(200, false);
        cells.forEach(cell -> cell.setAnchoredPosition(0, 0));
        assertThat(stage.checkedFrame().batches()).isEqualTo(400);
        for (int i = 0; i < cells.size(); i++) {
            stage.ui.tweens().move(cells.get(i), 30 * i, 0, 0.1f);
        }
        for (int frame = 0; frame < 9; frame++) {
            stage.checkedFrame();
        }
        assertThat(stage.ui.statistics().batches()).isEqualTo(2);
    }

    @Test
    void aCellOrARowThatComesToOverlapIsDrawnInOrder() {
        addCells(200, true);
        stage.frame();
        cells.get(45).setAnchoredPosition(8, 0);
        assertThat(stage.checkedFrame().batches()).isEqualTo(4);
        cells.get(45).setAnchoredPosition(5 * 20.1f, 0);
        assertThat(stage.checkedFrame().batches()).isEqualTo(2);
        grid.child(3).setAnchoredPosition(0, 3);
        assertThat(stage.checkedFrame().batches()).isEqualTo(4);
        grid.child(3).setAnchoredPosition(0, 3 * 20.1f);
        stage.frame();
        cells.get(100).setSize(60, 60);
        assertThat(stage.checkedFrame().batches()).isGreaterThan(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDraggedCellIsNotSortedAgainUntilItRests(boolean ownsSpace) {
        addCells(280, true);
        Node dragged = cells.get(140);
        if (ownsSpace) {
            dragged.add(new CanvasGroup());
        }
        stage.frame();
        for (int frame = 0; frame < 40; frame++) {
            dragged.setAnchoredPosition(15 * frame, 3 * frame - 60);
            assertThat((frame % 20 == 15 ? stage.checkedFrame() : stage.frame()).batches())
                    .isBetween(3, 6);
            if (frame > 0) {
                assertThat(stage.gpu.uploadedBytes(Table.ENTRIES)).isZero();
            }
        }
        dragged.setAnchoredPosition(-100, 0);
        for (int frame = 0; frame < 30; frame++) {
            stage.frame();
        }
        assertThat(stage.checkedFrame().batches()).isEqualTo(2);
    }

    @Test
    void manyMovingCellsCostNoDraws() {
        addCells(280, true);
        stage.frame();
        for (int frame = 1; frame < 4; frame++) {
            for (int row = 0; row < 7; row++) {
                cells.get(40 * row).setAnchoredPosition(-30 * frame, 0);
            }
            assertThat(stage.frame().batches()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.gesso.scene.RandomEditsTest#seeds")
    void thePictureIsPaintersOrderWhileCellsWander(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        addCells(130, seed % 2 == 0);
        for (int frame = 0; frame < 12; frame++) {
            Node cell = cells.get(random.nextInt(cells.size()));
            Node node = List.of(cell, cell.child(0), cell.parent()).get(random.nextInt(3));
            switch (random.nextInt(5)) {
                case 0 -> node.setSizeDelta(random.nextInt(90), random.nextInt(90));
                case 1 -> node.setRotationZ(random.nextFloat());
                case 2 ->
                    cell.graphic()
                            .setMaterial(Material.of(List.of(BlendMode.values()).get(random.nextInt(4))));
                case 3 -> node.setAsLastSibling();
                default -> node.setAnchoredPosition(random.nextInt(300), random.nextInt(60));
            }
            assertThat(stage.checkedFrame().batches()).isLessThanOrEqualTo(260);
        }
    }

    @Test
    void statisticsSayWhyEachBatchBroke() {
        MaterialShader shader = MaterialShader.of("shader", "").withTexture("extra");
        Texture large = Texture.generate(600, 1, (x, y) -> -1);
        List<Graphic> graphics = new ArrayList<>();
        for (Material material : List.of(
                Material.DEFAULT,
                Material.DEFAULT,
                MULTIPLY,
                Material.of(shader),
                Material.of(shader).withTexture("extra", large))) {
            graphics.add(grid.createChild("image").add(new RawImage(Texture.generate(600, 1, (x, y) -> -1))));
            graphics.get(graphics.size() - 1).setMaterial(material);
        }
        assertThat(stage.checkedFrame().explainBatches())
                .containsExactly(
                        new BatchInfo(BreakReason.FIRST, graphics.get(0)),
                        new BatchInfo(BreakReason.TEXTURE_SLOTS, graphics.get(1)),
                        new BatchInfo(BreakReason.BLEND_MODE, graphics.get(2)),
                        new BatchInfo(BreakReason.SHADER, graphics.get(3)),
                        new BatchInfo(BreakReason.MATERIAL_TEXTURES, graphics.get(4)));
    }

    /** Icons fill their cells and cells touch, at a pitch that floats do not hold exactly. */
    private void addCells(int count, boolean inRows) {
        Node row = grid;
        for (int i = 0; i < count; i++) {
            int line = i / 40;
            if (inRows && i % 40 == 0) {
                row = grid.createChild("row").setAnchoredPosition(0, line * 20.1f);
            }
            Node cell = row.createChild("cell")
                    .setSize(20.1f, 20.1f)
                    .setAnchoredPosition(i % 40 * 20.1f, inRows ? 0 : line * 20.1f);
            cell.add(new Image());
            cell.createChild("icon")
                    .snapTo(AnchorPreset.STRETCH)
                    .add(new Image())
                    .setMaterial(MULTIPLY);
            cells.add(cell);
        }
    }
}
