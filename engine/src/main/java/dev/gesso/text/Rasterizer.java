package dev.gesso.text;

import static dev.gesso.frame.DrawFormat.ATLAS_SIZE;
import static dev.gesso.frame.DrawFormat.GLYPH_BITMAP;
import static org.lwjgl.util.freetype.FreeType.*;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.internal.GlyphAtlas;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.texture.Sprite;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Matrix;
import org.lwjgl.util.freetype.FT_Outline;

/** Makes the pictures of glyphs, bars and sprites, and puts them in the atlas. */
final class Rasterizer {
    /** FreeType's lengths are in 64ths of a pixel. */
    private static final int SUBPIXELS = 64;

    /** FreeType's FT_LOAD_TARGET_LIGHT, whose name differs between LWJGL's versions. */
    private static final int LOAD_TARGET_LIGHT = FT_RENDER_MODE_LIGHT << 16;

    private static final int FIXED_ONE = 1 << 16;
    private static final float FAILED = 0;

    private final GlyphAtlas atlas;
    private final Coverage coverage = new Coverage();
    private final DistanceField field = new DistanceField();
    private final FT_Matrix matrix = FT_Matrix.create();

    Rasterizer(GlyphAtlas atlas) {
        this.atlas = atlas;
    }

    /** Pictures a glyph, so many {@link Resolution#PHASES} right of its origin. One that cannot be read is a box. */
    void drawGlyph(Glyph glyph, StyledFont font, int id, int phase, Resolution resolution) {
        Face face = Face.of(font.font());
        boolean drawn = (id != PlacedText.MISSING_GLYPH || !face.hasBlankNotdef())
                && face.withFreeType(freeType -> draw(glyph, freeType, font, id, phase, resolution));
        if (!drawn) {
            drawBox(glyph, resolution);
        }
    }

    /** Pictures a solid bar that rises from the origin, long enough for its middle to be unaffected by its ends. */
    void drawBar(Glyph glyph, int thickness, int range) {
        coverage.begin(0, thickness, 2 * Math.min(thickness, range) + 3, thickness, Math.max(range, 1));
        coverage.fill(0, 255);
        store(glyph, range, 1);
    }

    /** Pictures a sprite that fills so many texels up and right from the origin. */
    void drawSprite(Glyph glyph, Sprite sprite, int width, int height) {
        store(glyph, ColorPicture.of(sprite), 0, height, width, height, 1);
    }

    private boolean draw(Glyph glyph, FT_Face face, StyledFont font, int id, int phase, Resolution resolution) {
        FT_GlyphSlot slot = Objects.requireNonNull(face.glyph());
        FT_Bitmap bitmap = slot.bitmap();
        int border = Math.max(resolution.range, 1);
        int enlargement = FT_IS_SCALABLE(face) ? Math.max(resolution.texelsPerPixel, 1) : 1;
        // A glyph that is many ems across gets a coarser picture.
        for (int reduction = 1; resolution.em >= reduction; reduction *= 2) {
            float em = enlargement * setSize(face, resolution.em / (reduction * enlargement));
            if (em == FAILED || !load(face, id, resolution.texelsPerPixel != Resolution.UNHINTED)) {
                return false;
            }
            if (slot.format() == FT_GLYPH_FORMAT_OUTLINE) {
                reshape(slot.outline(), font, em, enlargement, phase);
            }
            if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) {
                return false;
            }
            if (bitmap.width() == 0 || bitmap.rows() == 0) {
                return true;
            }
            if (bitmap.pixel_mode() == FT_PIXEL_MODE_BGRA) {
                storeColors(glyph, slot, resolution.em / em);
                return true;
            }
            if (bitmap.pixel_mode() != FT_PIXEL_MODE_GRAY) {
                return false;
            }
            if (Math.max(bitmap.width(), bitmap.rows()) + 2 * border <= ATLAS_SIZE) {
                coverage.begin(slot.bitmap_left(), slot.bitmap_top(), bitmap.width(), bitmap.rows(), border);
                ByteBuffer rows = rows(bitmap);
                for (int row = 0; row < bitmap.rows(); row++) {
                    rows.get(rowStart(bitmap, row), coverage.texels, coverage.rowStart(row), bitmap.width());
                }
                store(glyph, resolution.range, resolution.em / em);
                return true;
            }
        }
        return false;
    }

    /** Returns the pixels to an em that the face now has. A font of bitmaps gets its smallest that is large enough. */
    private static float setSize(FT_Face face, float em) {
        if (FT_IS_SCALABLE(face)) {
            return FT_Set_Char_Size(face, 0, Math.round(em * SUBPIXELS), 0, 0) == 0 ? em : FAILED;
        }
        int best = -1;
        float bestEm = 0;
        for (int i = 0; i < face.num_fixed_sizes(); i++) {
            float other = Objects.requireNonNull(face.available_sizes()).get(i).y_ppem() / (float) SUBPIXELS;
            if (bestEm < em ? other > bestEm : other >= em && other < bestEm) {
                best = i;
                bestEm = other;
            }
        }
        return FT_Select_Size(face, best) == 0 ? bestEm : FAILED;
    }

    /** Light hinting fits outlines to the rows of pixels and leaves their widths, so the layout holds at any size. */
    private static boolean load(FT_Face face, int id, boolean hinted) {
        int flags = (hinted ? LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING)
                | (FT_HAS_COLOR(face) || !FT_IS_SCALABLE(face) ? FT_LOAD_COLOR : FT_LOAD_NO_BITMAP);
        return FT_Load_Glyph(face, id, flags) == 0;
    }

    /** Bold grows sideways only, which keeps the hinted rows. */
    private void reshape(FT_Outline outline, StyledFont font, float em, int enlargement, int phase) {
        if (font.syntheticBold()) {
            FT_Outline_EmboldenXY(outline, Math.round(StyledFont.BOLD_GROWTH * em / enlargement * SUBPIXELS), 0);
        }
        int scale = enlargement * FIXED_ONE;
        matrix.xx(scale).yy(scale).xy(font.syntheticItalic() ? Math.round(StyledFont.ITALIC_SHEAR * scale) : 0);
        FT_Outline_Transform(outline, matrix);
        FT_Outline_Translate(outline, (long) phase * SUBPIXELS / Resolution.PHASES, 0);
    }

    private void drawBox(Glyph glyph, Resolution resolution) {
        int stroke = Math.max(1, Math.round(resolution.em / 16));
        int height = Math.max(3, Math.round(0.7f * resolution.em));
        int width = Math.max(3, Math.round(PlacedText.MISSING_BOX_ADVANCE * resolution.em) - 2 * stroke);
        coverage.begin(stroke, height, width, height, Math.max(resolution.range, 1));
        coverage.fill(0, 255);
        coverage.fill(stroke, 0);
        store(glyph, resolution.range, 1);
    }

    private void store(Glyph glyph, int range, float scale) {
        if (range > 0) {
            field.transform(coverage);
        }
        atlas.add(glyph, range == 0 ? GLYPH_BITMAP : range, coverage.texels, coverage.width, coverage.height);
        glyph.setBounds(coverage.left, coverage.top, coverage.width, coverage.height, scale);
    }

    /** A bitmap is only ever made smaller here. The sampler enlarges it more smoothly. */
    private void storeColors(Glyph glyph, FT_GlyphSlot slot, float wanted) {
        FT_Bitmap bitmap = slot.bitmap();
        ByteBuffer rows = rows(bitmap).order(ByteOrder.LITTLE_ENDIAN);
        ColorPicture picture = new ColorPicture(
                bitmap.width(),
                bitmap.rows(),
                (x, y) -> Integer.rotateLeft(rows.getInt(rowStart(bitmap, y) + x * Integer.BYTES), Byte.SIZE));
        float fitting = (float) ColorPicture.MAX_SIZE / Math.max(picture.width(), picture.height());
        float shrink = Math.min(wanted, Math.min(fitting, 1));
        store(
                glyph,
                picture,
                Math.round(slot.bitmap_left() * shrink),
                Math.round(slot.bitmap_top() * shrink),
                Math.max(1, Math.round(picture.width() * shrink)),
                Math.max(1, Math.round(picture.height() * shrink)),
                wanted / shrink);
    }

    private void store(Glyph glyph, ColorPicture picture, int left, int top, int width, int height, float scale) {
        atlas.add(glyph, picture.resample(width, height));
        glyph.setBounds(left - 1, top + 1, width + 2, height + 2, scale);
        glyph.ownColors = 0xFFFFFF00;
    }

    private static ByteBuffer rows(FT_Bitmap bitmap) {
        return Objects.requireNonNull(bitmap.buffer(Math.abs(bitmap.pitch()) * bitmap.rows()));
    }

    /** A negative pitch means that the bottom row comes first. */
    private static int rowStart(FT_Bitmap bitmap, int row) {
        return (bitmap.pitch() < 0 ? row + 1 - bitmap.rows() : row) * bitmap.pitch();
    }
}
