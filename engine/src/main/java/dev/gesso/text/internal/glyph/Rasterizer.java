package dev.gesso.text.internal.glyph;

import static dev.gesso.frame.DrawFormat.ATLAS_SIZE;
import static dev.gesso.frame.DrawFormat.GLYPH_BITMAP;
import static dev.gesso.frame.DrawFormat.GLYPH_UNDERLAY_ONLY;
import static org.lwjgl.util.freetype.FreeType.*;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.Strikes;
import dev.gesso.font.internal.Strikes.Strike;
import dev.gesso.font.internal.paint.ColorGlyph;
import dev.gesso.internal.glyph.GlyphAtlas;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import org.lwjgl.util.freetype.FT_BBox;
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

    private final GlyphAtlas atlas;
    private final Coverage coverage = new Coverage();
    private final DistanceField field = new DistanceField();
    private final FT_Matrix matrix = FT_Matrix.create();
    private final FT_BBox extent = FT_BBox.create();

    Rasterizer(GlyphAtlas atlas) {
        this.atlas = atlas;
    }

    /**
     * Draws a glyph, shifted right by {@code phase / PHASES} of a pixel. One that cannot be read is drawn as a box.
     *
     * @param foreground the text's colour, which a colour glyph may use
     * @return false if it is a box
     */
    boolean drawGlyph(Glyph glyph, StyledFont font, int id, int phase, Resolution resolution, int foreground) {
        Face face = Face.of(font.font());
        boolean drawn = face.withFreeType(freeType -> switch (face.form(id)) {
            case OUTLINE -> drawOutline(glyph, freeType, font, id, phase, resolution);
            case BITMAP -> drawBitmap(glyph, font, id, resolution);
            case LAYERS, LAYERS_WITH_FOREGROUND -> drawLayers(glyph, freeType, face, id, resolution, foreground);
            case BLANK -> id != PlacedText.MISSING_GLYPH;
            case UNREADABLE -> false;
        });
        if (!drawn) {
            drawBox(glyph, resolution);
        }
        return drawn;
    }

    /** Draws a solid bar that rises from the origin, long enough for its middle to be unaffected by its ends. */
    void drawBar(Glyph glyph, int thickness, Resolution resolution) {
        int range = resolution.range;
        coverage.begin(0, thickness, 2 * Math.min(thickness, range) + 3, thickness, Math.max(range, 1));
        coverage.fill(0, 255);
        store(glyph, range, resolution.role, 1);
    }

    /** Draws a sprite that fills so many texels up and right from the origin, in place of any picture that the glyph had. */
    void drawSprite(Glyph glyph, Sprite sprite, int width, int height, int range, int role) {
        ColorPicture picture = ColorPicture.of(sprite);
        if (role != GLYPH_UNDERLAY_ONLY) {
            store(glyph, picture, 0, height, width, height, 1);
            return;
        }
        if (range > 0) {
            // Pixel art keeps its steps.
            boolean smooth = sprite.texture().filter() == Texture.Filter.LINEAR;
            picture = picture.silhouette(smooth ? Math.min(width / sprite.width(), height / sprite.height()) : 0);
        }
        coverage.resample(picture, 0, height, width, height, Math.max(range, 1));
        store(glyph, range, role, 1);
    }

    private boolean drawOutline(Glyph glyph, FT_Face face, StyledFont font, int id, int phase, Resolution resolution) {
        FT_GlyphSlot slot = Objects.requireNonNull(face.glyph());
        FT_Bitmap bitmap = slot.bitmap();
        int border = Math.max(resolution.range, 1);
        // A glyph that is many ems across gets a coarser picture.
        for (int reduction = 1; resolution.em >= reduction; reduction *= 2) {
            float em = resolution.em / reduction;
            if (!loadOutline(face, font, id, em, resolution.texelsPerPixel)) {
                return false;
            }
            FT_Outline_Translate(slot.outline(), (long) phase * SUBPIXELS / Resolution.PHASES, 0);
            FT_Outline_Get_CBox(slot.outline(), extent);
            long side = Math.max(extent.xMax() - extent.xMin(), extent.yMax() - extent.yMin()) / SUBPIXELS + 2;
            if (side + 2L * border <= ATLAS_SIZE) {
                if (!render(face, slot)) {
                    return false;
                }
                if (bitmap.width() > 0 && bitmap.rows() > 0) {
                    coverage.begin(slot.bitmap_left(), slot.bitmap_top(), bitmap.width(), bitmap.rows(), border);
                    ByteBuffer rows = GlyphBitmap.rows(bitmap);
                    for (int y = 0; y < bitmap.rows(); y++) {
                        rows.get(
                                GlyphBitmap.rowStart(bitmap, y), coverage.texels, coverage.rowStart(y), bitmap.width());
                    }
                    store(glyph, resolution.range, resolution.role, reduction);
                }
                return true;
            }
        }
        return false;
    }

    /** FreeType refuses an outline of more than about ten ems, so a long ligature is tried again under a larger em. */
    private static boolean render(FT_Face face, FT_GlyphSlot slot) {
        return FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) == 0
                || (FT_Set_Pixel_Sizes(face, 0, ATLAS_SIZE) == 0 && FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) == 0);
    }

    /**
     * Light hinting fits outlines to the rows of pixels and leaves their widths, so the layout holds at any size. Bold
     * grows sideways only, which keeps those rows.
     */
    private boolean loadOutline(FT_Face face, StyledFont font, int id, float em, int texelsPerPixel) {
        int enlargement = Math.max(texelsPerPixel, 1);
        int loadedEm = Math.round(em / enlargement * SUBPIXELS);
        int hinting = texelsPerPixel == Resolution.UNHINTED ? FT_LOAD_NO_HINTING : LOAD_TARGET_LIGHT;
        if (FT_Set_Char_Size(face, 0, loadedEm, 0, 0) != 0
                || FT_Load_Glyph(face, id, hinting | FT_LOAD_NO_BITMAP) != 0) {
            return false;
        }
        FT_Outline outline = Objects.requireNonNull(face.glyph()).outline();
        if (font.syntheticBold()) {
            FT_Outline_EmboldenXY(outline, Math.round(StyledFont.BOLD_GROWTH * loadedEm), 0);
        }
        int scale = enlargement * FIXED_ONE;
        matrix.xx(scale).yy(scale).xy(font.syntheticItalic() ? Math.round(StyledFont.ITALIC_SHEAR * scale) : 0);
        FT_Outline_Transform(outline, matrix);
        return true;
    }

    private boolean drawBitmap(Glyph glyph, StyledFont font, int id, Resolution resolution) {
        Strikes strikes = Face.of(font.font()).strikes;
        Strike strike =
                strikes.load(id, resolution.strike == null ? strikes.atLeast(resolution.em) : resolution.strike);
        FT_GlyphSlot slot = strikes.slot;
        if (strike == null || slot.bitmap().width() == 0 || slot.bitmap().rows() == 0) {
            return false;
        }
        GlyphBitmap bitmap = GlyphBitmap.of(slot);
        bitmap = font.syntheticBold() ? bitmap.bold(strike.boldGrowth()) : bitmap;
        bitmap = font.syntheticItalic() ? bitmap.italic() : bitmap;
        store(glyph, bitmap, resolution.em / strike.em(), resolution);
        return true;
    }

    private boolean drawLayers(
            Glyph glyph, FT_Face freeType, Face face, int id, Resolution resolution, int foreground) {
        ColorGlyph layers = ColorGlyph.read(freeType, id, foreground);
        if (layers == null) {
            return false;
        }
        float wanted = resolution.em / face.unitsPerEm;
        float pixelsPerUnit = Math.min(wanted, (ColorPicture.MAX_SIZE - 2) / layers.longerSide());
        store(glyph, GlyphBitmap.of(layers.paint(pixelsPerUnit)), wanted / pixelsPerUnit, resolution);
        return true;
    }

    private void drawBox(Glyph glyph, Resolution resolution) {
        int stroke = Math.max(1, Math.round(resolution.em / 16));
        int height = Math.max(3, Math.round(0.7f * resolution.em));
        int width = Math.max(3, Math.round(PlacedText.MISSING_BOX_ADVANCE * resolution.em) - 2 * stroke);
        coverage.begin(stroke, height, width, height, Math.max(resolution.range, 1));
        coverage.fill(0, 255);
        coverage.fill(stroke, 0);
        store(glyph, resolution.range, resolution.role, 1);
    }

    private void store(Glyph glyph, int range, int role, float scale) {
        if (range > 0) {
            field.transform(coverage);
        }
        if (glyph.blank) {
            int kind = role | (range == 0 ? GLYPH_BITMAP : range);
            glyph.setBounds(coverage.left, coverage.top, coverage.width, coverage.height, scale);
            atlas.add(glyph, kind, coverage.texels, coverage.width, coverage.height);
            glyph.blank = false;
        } else {
            atlas.rewrite(glyph, coverage.texels);
        }
    }

    /** @param wanted how many of the resolution's texels make one of the bitmap's pixels */
    private void store(Glyph glyph, GlyphBitmap bitmap, float wanted, Resolution resolution) {
        ColorPicture picture = bitmap.picture();
        float scale = Math.min(wanted, (float) ColorPicture.MAX_SIZE / Math.max(picture.width(), picture.height()));
        if (bitmap.colored() && resolution.role != GLYPH_UNDERLAY_ONLY) {
            // Colours are only ever made smaller here. The sampler enlarges them more smoothly.
            scale = Math.min(scale, 1);
            int width = Math.max(1, Math.round(picture.width() * scale));
            int height = Math.max(1, Math.round(picture.height() * scale));
            int left = Math.round(bitmap.left() * scale);
            store(glyph, picture, left, Math.round(bitmap.top() * scale), width, height, wanted / scale);
            return;
        }
        // Square pixels stay alike in a field if each is a whole number of texels.
        scale = resolution.range > 0 && scale > 1 ? (float) Math.floor(scale) : scale;
        coverage.resample(
                resolution.range > 0 && bitmap.smooth() ? picture.silhouette(scale) : picture,
                bitmap.left() * scale,
                bitmap.top() * scale,
                picture.width() * scale,
                picture.height() * scale,
                Math.max(resolution.range, 1));
        store(glyph, resolution.range, resolution.role, wanted / scale);
    }

    private void store(Glyph glyph, ColorPicture picture, int left, int top, int width, int height, float scale) {
        IntBinaryOperator colorAt = picture.resample(width, height);
        if (glyph.blank) {
            glyph.setBounds(left - 1, top + 1, width + 2, height + 2, scale);
            atlas.add(glyph, Texture.generate(width + 2, height + 2, colorAt));
            glyph.blank = false;
            glyph.colored = true;
        } else {
            atlas.rewrite(glyph, colorAt);
        }
    }
}
