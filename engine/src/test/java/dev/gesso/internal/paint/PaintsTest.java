package dev.gesso.internal.paint;

import static dev.gesso.frame.DrawFormat.FEATURE_ATLAS;
import static dev.gesso.frame.DrawFormat.FEATURE_BOXES;
import static dev.gesso.frame.DrawFormat.FEATURE_CUTS;
import static dev.gesso.frame.DrawFormat.GLYPH_IMAGE;
import static dev.gesso.frame.DrawFormat.NO_IMAGE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.internal.DrawParts;
import dev.gesso.internal.image.ImageList;
import dev.gesso.internal.order.PipelineState;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.NoRoomException;
import dev.gesso.material.BlendMode;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.material.TextEffects;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaintsTest {
    private static final MaterialShader SHADER = MaterialShader.of("wave", "").withFloat("phase", 0);
    private static final TextEffects SHADOW = TextEffects.NONE.withShadow(3, -2, 0, 0xFF);

    private final DrawParts parts = new DrawParts();
    private final Paints paints = parts.paints;
    private final int first = parts.addSquare(0, 0, 10);
    private final int second = parts.addSquare(0, 0, 10);

    @Test
    void aSpritesRegionEndsAtTheCentresOfItsOutermostTexels() {
        Texture texture = DrawParts.white(16, 16);
        Sprite sprite = Sprite.of(texture, 4, 4, 8, 8);
        paints.setPaint(first, Material.DEFAULT, texture, sprite);
        paints.setPaint(second, Material.DEFAULT, texture, sprite);

        int region = word(first, Elements.REGION_WORD);
        assertThat(floats(paints.regionRecords, region)).containsExactly(4.5f / 16, 4.5f / 16, 11.5f / 16, 11.5f / 16);
        assertThat(word(second, Elements.REGION_WORD)).isEqualTo(region);
        assertThat(paints.sprite(first)).isSameAs(sprite);
        assertThat(parts.order.state(first)).isEqualTo(PipelineState.of(0, NO_IMAGE, FEATURE_ATLAS));
    }

    @Test
    void aTextureOutsideTheAtlasAsksForASlot() {
        paints.setPaint(first, Material.DEFAULT, DrawParts.white(600, 1), null);

        assertThat(parts.order.state(first)).isEqualTo(PipelineState.of(0, GLYPH_IMAGE + 1, 0));
    }

    @Test
    void materialsThatDifferOnlyInValuesHaveOneState() {
        Material material = Material.of(SHADER);
        paints.setPaint(first, material, Texture.WHITE, null);
        paints.setPaint(second, material.withFloat(SHADER.parameter("phase"), 2), Texture.WHITE, null);

        paints.setValue(second, 0, 2, 0, 0, 0);

        assertThat(parts.order.state(second)).isEqualTo(parts.order.state(first));
        assertThat(paints.material(parts.order.state(first)).shaders()).containsExactly(SHADER);
        int block = word(second, Elements.VALUES_WORD);
        assertThat(parts.parameters.records.getInt(block, 0)).isEqualTo(second);
        assertThat(floats(parts.parameters.records, block + 1)).containsExactly(2, 0, 0, 0);
    }

    @Test
    void aBoxsCornersShrinkToFitAndDecideWhichSidesAreStraight() {
        paints.setBox(first, BoxStyle.PLAIN.withCornerRadius(50).withShadow(0, -3, 2, 0xFF), -1, 100, 20);

        assertThat(floats(parts.parameters.records, word(first, Elements.BOX_WORD) + 1))
                .containsOnly(10);
        assertThat(paints.margin(first, true, false)).isEqualTo(-1);
        assertThat(paints.margin(first, false, false)).isEqualTo(1);
        assertThat(paints.margin(first, false, true)).isEqualTo(1 + 3 + 2 * 2);
    }

    @Test
    void aCutReplacesABox() {
        paints.setBox(first, BoxStyle.PLAIN, -1, 10, 10);
        assertThat(paints.isBox(first)).isTrue();
        paints.setCut(first, DrawParts.diagonalCut());

        assertThat(paints.isBox(first)).isFalse();
        assertThat(parts.order.state(first)).isEqualTo(PipelineState.of(0, NO_IMAGE, FEATURE_CUTS));
        assertThat(paints.usedFeatures()).isEqualTo(FEATURE_BOXES | FEATURE_CUTS);
    }

    @Test
    void aTextsShadowAndSnappingWidenItsBox() {
        paints.setText(first, SHADOW, false);
        paints.setTextAnchor(first, 0, 10, 1);
        Bounds box = new Bounds();
        paints.measure(first, box);

        assertThat(new float[] {box.xMin, box.yMin, box.xMax, box.yMax}).containsExactly(-0.5f, -2.5f, 13.5f, 10.5f);
        assertThat(parts.order.entryCount(first)).isEqualTo(2);
    }

    @Test
    void anElementChangesWithItsMaterialsTexturesAndItsColourGlyphs() {
        Texture extra = DrawParts.white(4, 4);
        paints.setPaint(
                first, Material.of(SHADER.withTexture("extra")).withTexture("extra", extra), Texture.WHITE, null);
        paints.setText(second, TextEffects.NONE, true);
        parts.textures.drainUploads(new ImageList(), true);
        parts.textures.drainUploads(new ImageList(), false);
        assertThat(paints.hasChanged(first, true)).isFalse();
        assertThat(paints.hasChanged(second, true)).isTrue();

        extra.update(0, 0, 1, 1, (x, y) -> 0);
        parts.textures.drainUploads(new ImageList(), false);
        assertThat(paints.hasChanged(first, false)).isTrue();
        assertThat(paints.hasChanged(second, false)).isFalse();
    }

    @Test
    void aRefusedMaterialLeavesTheElementAsItWas() {
        for (int i = 0; i < PipelineState.MAX_MATERIAL; i++) {
            paints.setPaint(parts.addSquare(0, 0, 1), Material.of(MaterialShader.of("own", "")), Texture.WHITE, null);
        }

        assertThatThrownBy(() -> paints.setPaint(first, Material.of(SHADER), DrawParts.white(2, 2), null))
                .isInstanceOf(NoRoomException.class);
        assertThat(paints.texture(first)).isSameAs(Texture.WHITE);
        assertThat(imagesAfterAKeyframe()).isZero();
    }

    @Test
    void afterRandomChangesElementsHaveTheirLastPaintAndClearingThemFreesAll() {
        SplittableRandom random = new SplittableRandom(3);
        List<Texture> textures = List.of(Texture.WHITE, DrawParts.white(4, 4), DrawParts.white(600, 1));
        List<Material> materials = List.of(
                Material.DEFAULT,
                Material.of(BlendMode.ADDITIVE),
                Material.of(SHADER.withTexture("extra")).withTexture("extra", textures.get(1)));
        int[] elements =
                IntStream.range(0, 5).map(i -> parts.addSquare(0, 0, 1)).toArray();
        Map<Integer, List<Object>> expected = new HashMap<>();
        for (int step = 0; step < 2000; step++) {
            int element = elements[random.nextInt(elements.length)];
            Texture texture = textures.get(random.nextInt(3));
            Material material = materials.get(random.nextInt(3));
            switch (random.nextInt(3)) {
                case 0 -> paints.setBox(element, random.nextBoolean() ? BoxStyle.PLAIN : null, -1, 5, 5);
                case 1 -> paints.setText(element, random.nextBoolean() ? SHADOW : null, false);
                default -> {
                    paints.setPaint(element, material, texture, random.nextBoolean() ? Sprite.of(texture) : null);
                    expected.put(element, List.of(texture, material.blendMode(), material.shaders()));
                }
            }
            expected.forEach((each, paint) -> {
                MaterialState state = paints.material(parts.order.state(each));
                assertThat(List.of(paints.texture(each), state.blendMode(), state.shaders()))
                        .isEqualTo(paint);
            });
        }
        Arrays.stream(elements).forEach(paints::clear);

        assertThat(Arrays.stream(elements).map(parts.order::state)).containsOnly(0);
        assertThat(imagesAfterAKeyframe()).isZero();
        assertThat(paints.regionRecords.size()).isLessThanOrEqualTo(elements.length + 2);
        assertThat(parts.parameters.records.size()).isLessThanOrEqualTo(1 + elements.length * (5 + 3 + 2));
    }

    /** A keyframe drops idle textures, so this counts the images that something still holds. */
    private int imagesAfterAKeyframe() {
        ImageList changes = new ImageList();
        parts.textures.drainUploads(changes, true);
        parts.textures.images.drain(changes, true);
        return changes.changeCount();
    }

    private int word(int element, int word) {
        return parts.elements.records.getInt(element, word);
    }

    private static float[] floats(RecordTable table, int record) {
        return new float[] {
            table.getFloat(record, 0), table.getFloat(record, 1), table.getFloat(record, 2), table.getFloat(record, 3)
        };
    }
}
