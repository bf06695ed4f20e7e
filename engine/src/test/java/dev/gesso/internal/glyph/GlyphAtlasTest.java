package dev.gesso.internal.glyph;

import static dev.gesso.frame.DrawFormat.ATLAS_SIZE;
import static dev.gesso.frame.DrawFormat.GLYPH_BITMAP;
import static dev.gesso.frame.DrawFormat.GLYPH_COLOR;
import static dev.gesso.frame.DrawFormat.GLYPH_FIELD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.gesso.frame.GlyphUploads;
import dev.gesso.internal.DrawParts;
import dev.gesso.internal.image.ImageList;
import dev.gesso.internal.image.ShelfPacker;
import dev.gesso.internal.util.NoRoomException;
import dev.gesso.material.TextEffects;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GlyphAtlasTest {
    /** Four of these fill a layer. */
    private static final int LARGE = ATLAS_SIZE / 2;

    private static final class Picture extends GlyphTile {
        boolean evicted;
        byte[] texels = new byte[0];

        @Override
        protected void onEvicted() {
            evicted = true;
        }
    }

    private final DrawParts parts = new DrawParts();
    private final GlyphAtlas atlas = new GlyphAtlas(parts.elements, parts.geometry, parts.textures);
    private final SplittableRandom random = new SplittableRandom(4);

    /** What a renderer would hold of the glyph image. */
    private byte[] held = new byte[0];

    @Test
    void textureCoordinatesTellTheKindAndTheLayer() {
        fillALayer();
        Picture picture = add(GLYPH_FIELD + 2, 10, 20);

        assertThat(GlyphTile.kind(picture.u0)).isEqualTo(GLYPH_FIELD + 2);
        assertThat(GlyphTile.layer(picture.v0)).isEqualTo(1);
        assertThat(GlyphTile.texel(picture.u0, picture.v1)).isEqualTo(GlyphTile.texel(1, 0, 0));
        assertThat(GlyphTile.texel(picture.u1, picture.v0)).isEqualTo(GlyphTile.texel(1, 9, 19));
    }

    @Test
    void glyphsOnOneShelfGoInOneUploadAndOnlyOnce() {
        for (int i = 0; i < 10; i++) {
            add(GLYPH_BITMAP, 7, 12);
        }

        GlyphUploads uploads = drain(false);
        assertThat(List.of(uploads.count(), uploads.width(0), uploads.height(0)))
                .containsExactly(1, 72, 12);
        assertThat(drain(false).count()).isZero();
        assertThat(drain(true).count()).isEqualTo(1);
    }

    @Test
    void aFullAtlasEvictsWhatIsNeitherShownNorKept() {
        atlas.setBudgetLayers(1);
        List<Picture> pictures = fillALayer();
        show(parts.addSquare(0, 0, 1), pictures.get(0));
        atlas.age();
        pictures.get(3).keepIn(atlas.update());
        add(GLYPH_BITMAP, LARGE, LARGE);

        assertThat(pictures).extracting(picture -> picture.evicted).containsExactly(false, true, true, false);
        assertThat(atlas.bytes()).isEqualTo(GlyphAtlas.LAYER_BYTES);
    }

    @Test
    void itGrowsPastItsBudgetRatherThanEvictWhatIsInUseAndShrinksLater() {
        atlas.setBudgetLayers(1);
        List<Picture> pictures = fillALayer();
        add(GLYPH_BITMAP, LARGE, LARGE);
        assertThat(pictures).noneMatch(picture -> picture.evicted);
        assertThat(atlas.bytes()).isEqualTo(2L * GlyphAtlas.LAYER_BYTES);

        atlas.age();
        add(GLYPH_BITMAP, LARGE, LARGE);
        assertThat(atlas.bytes()).isEqualTo(GlyphAtlas.LAYER_BYTES);
    }

    @Test
    void aFullTableOfQuadsRefusesAPictureUntilAnotherIsUnused() {
        Picture shown = add(GLYPH_BITMAP, 4, 4);
        Picture passing = add(GLYPH_BITMAP, 4, 4);
        show(parts.addSquare(0, 0, 1), shown);
        while (!parts.geometry.glyphQuads.isFull()) {
            parts.geometry.glyphQuads.add(0, 0, 1, 1, shown);
        }

        assertThatExceptionOfType(NoRoomException.class)
                .isThrownBy(() -> add(GLYPH_BITMAP, 4, 4))
                .withMessageContaining("1048576");
        assertThatExceptionOfType(NoRoomException.class)
                .isThrownBy(() -> atlas.add(new Picture(), DrawParts.white(4, 4)));
        assertThat(atlas.bytes()).isEqualTo(GlyphAtlas.LAYER_BYTES);

        atlas.age();

        assertThat(add(GLYPH_BITMAP, 4, 4).quad).isEqualTo(passing.quad);
        assertThat(List.of(shown.evicted, passing.evicted)).containsExactly(false, true);
    }

    @Test
    void colourPicturesLieAmongTheTexturesAndHaveAQuarterOfTheBudget() {
        atlas.setBudgetLayers(1);
        Picture picture = new Picture();
        atlas.add(picture, DrawParts.white(300, 300));
        assertThat(GlyphTile.kind(picture.u0)).isEqualTo(GLYPH_COLOR);
        assertThat(drain(false).count()).isZero();

        atlas.age();
        atlas.add(new Picture(), DrawParts.white(10, 10));
        assertThat(picture.evicted).isTrue();
        assertThat(atlas.bytes()).isEqualTo(400);
    }

    @Test
    void aRedrawThatAsksForAnotherWaitsForTheNextPacket() {
        List<String> ran = new ArrayList<>();
        atlas.redrawLater(() -> atlas.redrawLater(() -> ran.add("second")));

        assertThat(atlas.redraw()).isTrue();
        assertThat(ran).isEmpty();
        assertThat(atlas.redraw()).isTrue();
        assertThat(ran).containsExactly("second");
        assertThat(atlas.hasRedraws()).isFalse();
    }

    @Test
    void underRandomPressureARendererHoldsEveryGlyphThatIsShown() {
        atlas.setBudgetLayers(1);
        int[] labels = IntStream.range(0, 12).map(i -> parts.addSquare(0, 0, 1)).toArray();
        Map<Integer, Picture> shown = new HashMap<>();
        List<Picture> all = new ArrayList<>();
        for (int update = 0; update < 150; update++) {
            atlas.age();
            int label = labels[random.nextInt(labels.length)];
            Picture picture = add(GLYPH_BITMAP, 2 + random.nextInt(300), 2 + random.nextInt(300));
            show(label, picture);
            shown.put(label, picture);
            all.add(picture);
            Picture rewritten = shown.getOrDefault(labels[0], picture);
            random.nextBytes(rewritten.texels);
            atlas.rewrite(rewritten, rewritten.texels);
            drain(update % 50 == 0);

            for (Picture each : shown.values()) {
                assertThat(each.evicted).isFalse();
                assertThat(Arrays.mismatch(heldTexels(each.place), each.texels)).isEqualTo(-1);
            }
        }
        assertThat(all).filteredOn(picture -> picture.evicted).hasSizeGreaterThan(100);
    }

    private List<Picture> fillALayer() {
        return IntStream.range(0, 4)
                .mapToObj(i -> add(GLYPH_BITMAP, LARGE, LARGE))
                .toList();
    }

    private Picture add(int kind, int width, int height) {
        Picture picture = new Picture();
        picture.texels = new byte[width * height];
        random.nextBytes(picture.texels);
        atlas.add(picture, kind, picture.texels, width, height);
        return picture;
    }

    private void show(int element, Picture picture) {
        parts.paints.setText(element, TextEffects.NONE, false);
        parts.geometry.store(element, DrawParts.square(1, picture.u0, picture.v0, picture.u1, picture.v1), 0);
    }

    private byte[] heldTexels(ShelfPacker.Tile place) {
        byte[] texels = new byte[place.width * place.height];
        for (int row = 0; row < place.height; row++) {
            System.arraycopy(
                    held,
                    GlyphTile.texel(place.layer, place.left, place.top + row),
                    texels,
                    row * place.width,
                    place.width);
        }
        return texels;
    }

    /** Makes a packet's lists, and applies them as a renderer does. */
    private GlyphUploads drain(boolean keyframe) {
        GlyphUploadList uploads = new GlyphUploadList();
        ImageList changes = new ImageList();
        atlas.drain(uploads, keyframe);
        parts.textures.images.drain(changes, keyframe);
        if (changes.changeCount() > 0) {
            held = new byte[changes.changedImage(0).layers() * GlyphAtlas.LAYER_BYTES];
        }
        ByteBuffer texels = uploads.texels();
        for (int i = 0; i < uploads.count(); i++) {
            for (int row = uploads.top(i); row < uploads.top(i) + uploads.height(i); row++) {
                texels.get(held, GlyphTile.texel(uploads.layer(i), uploads.left(i), row), uploads.width(i));
            }
        }
        return uploads;
    }
}
