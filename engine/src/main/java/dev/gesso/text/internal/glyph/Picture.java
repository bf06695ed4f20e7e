package dev.gesso.text.internal.glyph;

import static dev.gesso.frame.DrawFormat.GLYPH_BITMAP;
import static dev.gesso.frame.DrawFormat.GLYPH_COLOR;

import dev.gesso.internal.glyph.GlyphAtlas;
import dev.gesso.texture.Texture;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** What a {@link Rasterizer} has drawn, on its way to the atlas. It lasts until that draws again, unless it is {@link #detach}ed. */
final class Picture {
    /** Whether it is a box, in place of a glyph that could not be read. */
    boolean unreadable;

    int width;
    int height;

    private int kind;
    private byte[] texels = {};
    private @Nullable IntBinaryOperator colorAt;

    // Its quad, which ends at the centres of the outermost texels, from the glyph's origin with y up.
    private float left;
    private float bottom;
    private float right;
    private float top;

    static Picture blank() {
        return new Picture();
    }

    /** @param scale above 1 if it was drawn smaller than asked, and is to be enlarged by so much */
    static Picture grey(Coverage coverage, int range, int role, float scale) {
        Picture picture = placed(coverage.left, coverage.top, coverage.width, coverage.height, scale);
        picture.kind = role | (range == 0 ? GLYPH_BITMAP : range);
        picture.texels = coverage.texels;
        return picture;
    }

    /** Resamples a picture in colour to fill a rectangle of texels, and gives it a clear border. */
    static Picture colored(ColorPicture source, int left, int top, int width, int height, float scale) {
        Picture picture = placed(left - 1, top + 1, width + 2, height + 2, scale);
        picture.kind = GLYPH_COLOR;
        picture.colorAt = source.resample(width, height);
        return picture;
    }

    /** Returns some columns of a grey picture. Their quad runs from 0 to 1 across, to be stretched. */
    Picture columns(int first, int count) {
        Picture part = new Picture();
        part.kind = kind;
        part.width = count;
        part.height = height;
        part.texels = new byte[count * height];
        for (int row = 0; row < height; row++) {
            System.arraycopy(texels, row * width + first, part.texels, row * count, count);
        }
        part.bottom = bottom;
        part.right = 1;
        part.top = top;
        return part;
    }

    /** Takes a copy of its texels, and does any resampling now. */
    Picture detach() {
        if (colorAt == null) {
            texels = Arrays.copyOf(texels, width * height);
        } else {
            IntBinaryOperator source = colorAt;
            int[] colors = new int[width * height];
            Arrays.setAll(colors, at -> source.applyAsInt(at % width, at / width));
            colorAt = (x, y) -> colors[y * width + x];
        }
        return this;
    }

    /** Gives it to a glyph that has had none. A refusal by the atlas leaves the glyph without one. */
    void addTo(GlyphAtlas atlas, Glyph glyph) {
        glyph.left = left;
        glyph.bottom = bottom;
        glyph.right = right;
        glyph.top = top;
        if (width == 0) {
            glyph.setState(Glyph.State.BLANK);
        } else if (colorAt == null) {
            atlas.add(glyph, kind, texels, width, height);
            glyph.setState(Glyph.State.GREY);
        } else {
            atlas.add(glyph, Texture.generate(width, height, colorAt));
            glyph.setState(Glyph.State.COLORED);
        }
    }

    /** Writes it over a glyph's picture of the same size and kind. */
    void rewrite(GlyphAtlas atlas, Glyph glyph) {
        if (colorAt == null) {
            atlas.rewrite(glyph, texels);
        } else {
            atlas.rewrite(glyph, colorAt);
        }
    }

    private static Picture placed(int left, int top, int width, int height, float scale) {
        Picture picture = new Picture();
        picture.width = width;
        picture.height = height;
        picture.left = (left + 0.5f) * scale;
        picture.top = (top - 0.5f) * scale;
        picture.right = picture.left + (width - 1) * scale;
        picture.bottom = picture.top - (height - 1) * scale;
        return picture;
    }
}
