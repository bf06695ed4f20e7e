package dev.gesso.internal.clip;

import static dev.gesso.frame.DrawFormat.CLIP_ALL;
import static dev.gesso.frame.DrawFormat.CLIP_MASK;
import static dev.gesso.frame.DrawFormat.CLIP_RECT;
import static dev.gesso.frame.DrawFormat.NO_PARAMETERS;
import static dev.gesso.frame.DrawFormat.NUMBER_BITS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.MaskList;
import dev.gesso.frame.Table;
import dev.gesso.internal.DrawParts;
import dev.gesso.internal.batch.Batcher;
import dev.gesso.internal.image.ImageList;
import dev.gesso.internal.util.Bounds;
import dev.gesso.material.Material;
import dev.gesso.texture.Texture;
import java.util.List;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

class ClipsTest {
    private final DrawParts parts = new DrawParts();
    private final Batcher batcher =
            new Batcher(parts.elements, parts.spaces, parts.geometry, parts.paints, parts.order);
    private final Clips clips =
            new Clips(parts.parameters, parts.spaces, parts.paints, parts.textures, parts.order, batcher);
    private final int space = parts.addSpace(parts.rootSpace);
    private final int square = parts.addSquare(0, 0, 20);

    @Test
    void aBoxIsCutByEachClipOnItsWayUp() {
        parts.spaces.setTransform(space, new Matrix4x3f().translate(100, 0, 0), parts.rootSpace);
        clips.setRect(parts.rootSpace, box(0, 5, 110, 50), 0, 0, 0);
        mask(1, false);
        Bounds box = box(-50, -50, 50, 50);

        assertThat(clips.passUp(space, box)).isEqualTo(parts.rootSpace);
        assertThat(new float[] {box.xMin, box.yMin, box.xMax, box.yMax}).containsExactly(100, 5, 110, 20);
    }

    @Test
    void aClipLastsWhileItHasARectangleOrAMask() {
        clips.setRect(space, box(0, 0, 10, 10), 0, 0, 0);
        mask(1, false);
        drain(false);
        assertThat(flags()).isEqualTo(CLIP_RECT | CLIP_MASK);

        clips.clearRect(space);
        assertThat(flags()).isEqualTo(CLIP_MASK);
        assertThat(clips.findRect(space, new Bounds())).isFalse();
        clips.clearMask(space);
        assertThat(block()).isEqualTo(NO_PARAMETERS);
        assertThat(clips.hasMasks()).isFalse();
    }

    @Test
    void aMaskThatCoversNothingHidesAllUnlessItIsInverted() {
        mask(0, false);
        assertThat(flags()).isEqualTo(CLIP_ALL);

        mask(0, true);
        assertThat(flags()).isZero();
    }

    @Test
    void aMaskSuitsTheScalesInItsStep() {
        mask(1.2f, false);

        assertThat(List.of(1.125f, 1.13f, 1.25f, 1.2501f, 1.26f))
                .filteredOn(scale -> clips.suitsScale(space, scale))
                .containsExactly(1.13f, 1.25f, 1.2501f);
    }

    @Test
    void aMaskIsDrawnUnclippedAndEvenIfCulled() {
        parts.order.setCulled(square, true);
        parts.order.setClips(square, true, true, false);
        mask(2, false);
        MaskList masks = drain(false);

        assertThat(parts.elementsBetween(batcher.blocks, masks.start(0), masks.end(0)))
                .containsExactly(square);
        assertThat(masks.features(0)).isZero();
        assertThat(List.of(masks.width(0), masks.height(0))).containsOnly(48);
        assertThat(List.of(masks.xMin(0), masks.xMax(0))).containsExactly(-0.5f, 23.5f);
    }

    @Test
    void aMaskIsDrawnAgainOnlyForAKeyframeOrNewPixels() {
        Texture texture = DrawParts.white(4, 4);
        parts.paints.setPaint(square, Material.DEFAULT, texture, null);
        mask(1, false);
        assertThat(drain(false).batchCount()).isEqualTo(1);
        assertThat(drain(false).batchCount()).isZero();
        assertThat(drain(true).batchCount()).isEqualTo(1);

        parts.textures.acquire(DrawParts.white(4, 4), true);
        assertThat(drain(false).batchCount()).isZero();
        texture.update(0, 0, 1, 1, (x, y) -> 0);
        assertThat(drain(false).batchCount()).isEqualTo(1);
    }

    private void mask(float pixelsPerUnit, boolean inverted) {
        clips.setMask(space, square, false, inverted, pixelsPerUnit, box(0, 0, 20, 20), box -> true);
    }

    private MaskList drain(boolean keyframe) {
        MaskBatches masks = new MaskBatches();
        clips.allotTiles(false, 800, 600);
        parts.textures.drainUploads(new ImageList(), keyframe);
        clips.drain(masks, keyframe, false);
        return masks;
    }

    private int block() {
        return parts.spaces.records.getInt(space, Table.SPACES.recordWords() - 1) & NUMBER_BITS;
    }

    private int flags() {
        return parts.parameters.records.getInt(block() + 1, 3);
    }

    private static Bounds box(float xMin, float yMin, float xMax, float yMax) {
        Bounds box = new Bounds();
        box.set(xMin, yMin, xMax, yMax);
        return box;
    }
}
