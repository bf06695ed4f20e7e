package dev.gesso.internal.batch;

import static dev.gesso.frame.DrawFormat.FEATURE_CUTS;
import static dev.gesso.frame.DrawFormat.FEATURE_MIPMAPS;
import static dev.gesso.frame.DrawFormat.FEATURE_VIEWS;
import static dev.gesso.frame.DrawFormat.GLYPH_IMAGE;
import static dev.gesso.frame.DrawFormat.NO_SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.BreakReason;
import dev.gesso.frame.DepthTest;
import dev.gesso.internal.DrawParts;
import dev.gesso.internal.order.Layer;
import dev.gesso.internal.table.Positions;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatcherTest {
    private static final Material PLAIN = Material.DEFAULT;
    private static final Material ADDED = Material.of(BlendMode.ADDITIVE);

    private final DrawParts parts = new DrawParts();
    private final Batcher batcher =
            new Batcher(parts.elements, parts.spaces, parts.geometry, parts.paints, parts.order);
    private final Layer layer = new Layer();
    private final Batches batches = new Batches();
    private final List<Integer> added = new ArrayList<>();

    BatcherTest() {
        parts.order.segments.move(null, layer);
    }

    @Test
    void aBatchGoesOnAcrossChunksUntilTheMaterialChanges() {
        for (int i = 0; i < 200; i++) {
            add(0, 0, i < 150 ? PLAIN : ADDED);
        }
        update(8);

        assertThat(drawn()).containsExactly(added.subList(0, 150), added.subList(150, 200));
        assertThat(batches.blendMode(1)).isEqualTo(BlendMode.ADDITIVE);
        assertThat(batches.breakReason(1)).isEqualTo(BreakReason.BLEND_MODE);
        assertThat(batcher.firstElementOf(1)).isEqualTo(150);
    }

    @Test
    void aBatchEndsWhenItsSlotsAreTaken() {
        for (int i = 0; i < 3; i++) {
            parts.paints.setPaint(add(0, 0, PLAIN), PLAIN, DrawParts.white(600, 1), null);
        }
        update(3);
        assertThat(drawn()).containsExactly(List.of(0, 1, 2));
        assertThat(batches.slotImage(0, 2)).isEqualTo(GLYPH_IMAGE + 3);

        update(2);
        assertThat(drawn()).containsExactly(List.of(0, 1), List.of(2));
        assertThat(batches.breakReason(1)).isEqualTo(BreakReason.TEXTURE_SLOTS);
    }

    @Test
    void layersShareABatchOnlyInOneMode() {
        Layer above = new Layer();
        add(0, 0, PLAIN);
        parts.order.insertAfter(above.head, parts.addSquare(0, 0, 10));
        parts.order.segments.move(layer, above);
        batcher.layersChanged();
        update(8);
        assertThat(drawn()).containsExactly(List.of(0, 1));

        above.setMode(true, false, DepthTest.LESS_OR_EQUAL);
        parts.order.segments.move(layer, above);
        batcher.layersChanged();
        update(8);
        assertThat(batches.breakReason(1)).isEqualTo(BreakReason.CANVAS_MODE);
        assertThat(batches.features(1)).isEqualTo(FEATURE_VIEWS);
        assertThat(batches.depthTest(1)).isEqualTo(DepthTest.LESS_OR_EQUAL);
    }

    @Test
    void aBatchGetsOnlyTheRareFeaturesThatItCouldNeed() {
        parts.paints.setCut(add(0, 0, PLAIN), DrawParts.diagonalCut());
        parts.paints.setPaint(add(0, 0, ADDED), ADDED, DrawParts.white(4, 4).withMipmaps(true), null);
        update(8);

        assertThat(batches.features(0)).isEqualTo(FEATURE_CUTS);
        assertThat(batches.features(1)).isEqualTo(FEATURE_CUTS | FEATURE_MIPMAPS);
    }

    @Test
    void alternatingElementsAreReorderedOnlyWhileTheyDoNotOverlap() {
        addRow(6);
        update(8);
        assertThat(drawn()).containsExactly(List.of(0, 2, 4), List.of(1, 3, 5));

        added.forEach(element -> parts.elements.positions.set(element, 0, 0));
        update(8);
        assertThat(drawn()).hasSize(6);
    }

    @Test
    void movingTheSpaceThatHoldsThemAllSortsNothing() {
        addRow(6);
        update(8);
        parts.spaces.setTransform(parts.rootSpace, new Matrix4x3f().rotateZ(1), NO_SPACE);
        Reorderer reorderer = sortedAlone();

        parts.spaces.setTransform(parts.rootSpace, new Matrix4x3f().rotateZ(2), NO_SPACE);
        reorderer.followMoves();
        assertThat(reorderer.isStale()).isFalse();

        parts.elements.positions.set(0, 20, 0);
        assertThat(reorderer.isStale()).as("asking does not look").isFalse();
        reorderer.followMoves();
        assertThat(reorderer.isStale()).isTrue();
    }

    @Test
    void aDraggedElementCostsDrawsUntilItHasRestedFor30Packets() {
        addRow(600);
        update(8);
        for (int step = 1; step <= 5; step++) {
            parts.elements.positions.set(301, 0, 100 * step);
            update(8);
        }
        assertThat(drawn()).hasSize(3);

        for (int packet = 0; packet < 29; packet++) {
            update(8);
        }
        assertThat(drawn()).hasSize(3);
        update(8);
        assertThat(drawn()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void whileElementsMoveAtRandomThoseThatOverlapKeepTheirOrder(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Positions positions = parts.elements.positions;
        int count = 100 * (int) (seed * seed);
        int field = 40 * (int) Math.sqrt(count);
        for (int i = 0; i < count; i++) {
            add(random.nextInt(field), random.nextInt(field), i % 2 == 0 ? PLAIN : ADDED);
        }
        for (int frame = 0; frame < 40; frame++) {
            for (int moves = random.nextInt(3); moves > 0; moves--) {
                int target = random.nextInt(count);
                positions.set(random.nextInt(frame % 8 == 0 ? count : 2), positions.x(target) + 5, positions.y(target));
            }
            update(8);

            int[] sequence = drawn().stream()
                    .flatMap(List::stream)
                    .mapToInt(element -> element)
                    .toArray();
            assertThat(Arrays.stream(sequence).sorted().boxed()).isEqualTo(added);
            assertThat(batches.batchCount()).isLessThan(count / 4);
            List<String> swapped = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                for (int j = i + 1; j < count; j++) {
                    int a = sequence[i];
                    int b = sequence[j];
                    if (a > b
                            && Math.abs(positions.x(a) - positions.x(b)) < 10
                            && Math.abs(positions.y(a) - positions.y(b)) < 10) {
                        swapped.add(a + " before " + b);
                    }
                }
            }
            assertThat(swapped).as("frame %d", frame).isEmpty();
        }
    }

    private Reorderer sortedAlone() {
        Reorderer reorderer = new Reorderer(parts.elements, parts.spaces, parts.geometry, parts.paints, parts.order);
        reorderer.add(layer.head.nextDrawn);
        reorderer.reorder();
        parts.clearDirtyBits();
        return reorderer;
    }

    /** Adds squares side by side, whose materials alternate. */
    private void addRow(int count) {
        for (int i = 0; i < count; i++) {
            add(20 * i, 0, i % 2 == 0 ? PLAIN : ADDED);
        }
    }

    private int add(float x, float y, Material material) {
        int element = parts.addSquare(x, y, 10);
        parts.paints.setPaint(element, material, Texture.WHITE, null);
        if (added.isEmpty()) {
            parts.order.insertAfter(layer.head, element);
        } else {
            parts.order.insertAfter(added.get(added.size() - 1), element);
        }
        added.add(element);
        return element;
    }

    private void update(int textureSlots) {
        batcher.flushOrder();
        batcher.update(textureSlots, batches);
        parts.clearDirtyBits();
    }

    /** Returns the elements of each batch. */
    private List<List<Integer>> drawn() {
        return IntStream.range(0, batches.batchCount())
                .mapToObj(batch -> parts.elementsBetween(batcher.blocks, batches.start(batch), batches.end(batch)))
                .toList();
    }
}
