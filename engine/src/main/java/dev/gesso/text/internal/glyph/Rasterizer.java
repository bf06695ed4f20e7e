package dev.gesso.text.internal.glyph;

import static dev.gesso.frame.DrawFormat.ATLAS_SIZE;
import static dev.gesso.frame.DrawFormat.GLYPH_UNDERLAY_ONLY;
import static org.lwjgl.util.freetype.FreeType.*;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.Strikes;
import dev.gesso.font.internal.Strikes.Strike;
import dev.gesso.font.internal.paint.ColorGlyph;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.util.freetype.FT_BBox;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Matrix;
import org.lwjgl.util.freetype.FT_Outline;

/** Makes the pictures of glyphs, bars and sprites, on one thread at a time. */
final class Rasterizer {
    /** FreeType's lengths are in 64ths of a pixel. */
    private static final int SUBPIXELS = 64;

    /** FreeType's FT_LOAD_TARGET_LIGHT, whose name differs between LWJGL's versions. */
    private static final int LOAD_TARGET_LIGHT = FT_RENDER_MODE_LIGHT << 16;

    private static final int FIXED_ONE = 1 << 16;

    private final Coverage coverage = new Coverage();
    private final DistanceField field = new DistanceField();
    private final FT_Matrix matrix = FT_Matrix.create();
    private final FT_BBox extent = FT_BBox.create();

    /**
     * Draws a glyph, shifted right by {@code phase / PHASES} of a pixel. One that cannot be read is drawn as a box.
     *
     * @param foreground the text's colour, which a colour glyph may use
     */
    Picture drawGlyph(Face face, GlyphSpec spec, int id, int phase, int foreground) {
        return face.withFreeType(freeType -> switch (face.form(id)) {
            case OUTLINE -> drawOutline(freeType, spec, id, phase);
            case BITMAP -> drawBitmap(face.strikes, spec, id);
            case LAYERS, LAYERS_WITH_FOREGROUND -> drawLayers(freeType, face, spec, id, foreground);
            case BLANK -> id == PlacedText.MISSING_GLYPH ? drawBox(spec) : Picture.blank();
            case UNREADABLE -> drawBox(spec);
        });
    }

    /** Returns how long {@link #drawBar} makes a bar, in texels: enough for its middle to be unaffected by its ends. */
    static int barLength(int thickness, int range) {
        return 2 * Math.min(thickness, range) + 3;
    }

    /** Returns how many clear texels lie round a grey picture's ink. */
    static int border(int range) {
        return Math.max(range, 1);
    }

    /** Draws a solid bar that rises from the origin. */
    Picture drawBar(int thickness, int range, int role) {
        coverage.begin(0, thickness, barLength(thickness, range), thickness, border(range));
        coverage.fill(0, 255);
        return finish(range, role, 1);
    }

    /** Draws a sprite that fills so many texels up and right from the origin. */
    Picture drawSprite(Sprite sprite, int width, int height, int range, int role) {
        ColorPicture picture = ColorPicture.of(sprite);
        if (role != GLYPH_UNDERLAY_ONLY) {
            return Picture.colored(picture, 0, height, width, height, 1);
        }
        if (range > 0) {
            // Pixel art keeps its steps.
            boolean smooth = sprite.texture().filter() == Texture.Filter.LINEAR;
            picture = picture.silhouette(smooth ? Math.min(width / sprite.width(), height / sprite.height()) : 0);
        }
        coverage.resample(picture, 0, height, width, height, border(range));
        return finish(range, role, 1);
    }

    private Picture drawOutline(FT_Face face, GlyphSpec spec, int id, int phase) {
        FT_GlyphSlot slot = Objects.requireNonNull(face.glyph());
        // A glyph that is many ems across gets a coarser picture.
        for (int reduction = 1; spec.em() >= reduction; reduction *= 2) {
            float em = spec.em() / reduction;
            if (!loadOutline(face, spec, id, em)) {
                break;
            }
            FT_Outline_Translate(slot.outline(), (long) phase * SUBPIXELS / Resolution.PHASES, 0);
            FT_Outline_Get_CBox(slot.outline(), extent);
            long side = Math.max(extent.xMax() - extent.xMin(), extent.yMax() - extent.yMin()) / SUBPIXELS + 2;
            if (side + 2L * border(spec.range()) <= ATLAS_SIZE) {
                return render(face, slot) ? copyRendered(slot, spec, reduction) : drawBox(spec);
            }
        }
        return drawBox(spec);
    }

    private Picture copyRendered(FT_GlyphSlot slot, GlyphSpec spec, int reduction) {
        FT_Bitmap bitmap = slot.bitmap();
        if (bitmap.width() == 0 || bitmap.rows() == 0) {
            return Picture.blank();
        }
        coverage.begin(slot.bitmap_left(), slot.bitmap_top(), bitmap.width(), bitmap.rows(), border(spec.range()));
        ByteBuffer rows = GlyphBitmap.rows(bitmap);
        for (int y = 0; y < bitmap.rows(); y++) {
            rows.get(GlyphBitmap.rowStart(bitmap, y), coverage.texels, coverage.rowStart(y), bitmap.width());
        }
        return finish(spec.range(), spec.role(), reduction);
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
    private boolean loadOutline(FT_Face face, GlyphSpec spec, int id, float em) {
        int enlargement = Math.max(spec.texelsPerPixel(), 1);
        int loadedEm = Math.round(em / enlargement * SUBPIXELS);
        int hinting = spec.texelsPerPixel() == Resolution.UNHINTED ? FT_LOAD_NO_HINTING : LOAD_TARGET_LIGHT;
        if (FT_Set_Char_Size(face, 0, loadedEm, 0, 0) != 0
                || FT_Load_Glyph(face, id, hinting | FT_LOAD_NO_BITMAP) != 0) {
            return false;
        }
        FT_Outline outline = Objects.requireNonNull(face.glyph()).outline();
        if (spec.bold()) {
            FT_Outline_EmboldenXY(outline, Math.round(StyledFont.BOLD_GROWTH * loadedEm), 0);
        }
        int scale = enlargement * FIXED_ONE;
        matrix.xx(scale).yy(scale).xy(spec.italic() ? Math.round(StyledFont.ITALIC_SHEAR * scale) : 0);
        FT_Outline_Transform(outline, matrix);
        return true;
    }

    private Picture drawBitmap(Strikes strikes, GlyphSpec spec, int id) {
        Strike strike = strikes.load(id, spec.strike() == null ? strikes.atLeast(spec.em()) : spec.strike());
        FT_GlyphSlot slot = strikes.slot;
        if (strike == null || slot.bitmap().width() == 0 || slot.bitmap().rows() == 0) {
            return drawBox(spec);
        }
        GlyphBitmap bitmap = GlyphBitmap.of(slot);
        bitmap = spec.bold() ? bitmap.bold(strike.boldGrowth()) : bitmap;
        bitmap = spec.italic() ? bitmap.italic() : bitmap;
        return resample(bitmap, spec.em() / strike.em(), spec);
    }

    private Picture drawLayers(FT_Face freeType, Face face, GlyphSpec spec, int id, int foreground) {
        ColorGlyph layers = ColorGlyph.read(freeType, id, foreground);
        if (layers == null) {
            return drawBox(spec);
        }
        float wanted = spec.em() / face.unitsPerEm;
        float pixelsPerUnit = Math.min(wanted, (ColorPicture.MAX_SIZE - 2) / layers.longerSide());
        return resample(GlyphBitmap.of(layers.paint(pixelsPerUnit)), wanted / pixelsPerUnit, spec);
    }

    private Picture drawBox(GlyphSpec spec) {
        int stroke = Math.max(1, Math.round(spec.em() / 16));
        int height = Math.max(3, Math.round(0.7f * spec.em()));
        int width = Math.max(3, Math.round(PlacedText.MISSING_BOX_ADVANCE * spec.em()) - 2 * stroke);
        coverage.begin(stroke, height, width, height, border(spec.range()));
        coverage.fill(0, 255);
        coverage.fill(stroke, 0);
        Picture box = finish(spec.range(), spec.role(), 1);
        box.unreadable = true;
        return box;
    }

    private Picture finish(int range, int role, float scale) {
        if (range > 0) {
            field.transform(coverage);
        }
        return Picture.grey(coverage, range, role, scale);
    }

    /** @param wanted how many of the spec's texels make one of the bitmap's pixels */
    private Picture resample(GlyphBitmap bitmap, float wanted, GlyphSpec spec) {
        ColorPicture picture = bitmap.picture();
        float scale = Math.min(wanted, (float) ColorPicture.MAX_SIZE / Math.max(picture.width(), picture.height()));
        if (bitmap.colored() && spec.role() != GLYPH_UNDERLAY_ONLY) {
            // Colours are only ever made smaller here. The sampler enlarges them more smoothly.
            scale = Math.min(scale, 1);
            int width = Math.max(1, Math.round(picture.width() * scale));
            int height = Math.max(1, Math.round(picture.height() * scale));
            int left = Math.round(bitmap.left() * scale);
            return Picture.colored(picture, left, Math.round(bitmap.top() * scale), width, height, wanted / scale);
        }
        // Square pixels stay alike in a field if each is a whole number of texels.
        scale = spec.range() > 0 && scale > 1 ? (float) Math.floor(scale) : scale;
        coverage.resample(
                spec.range() > 0 && bitmap.smooth() ? picture.silhouette(scale) : picture,
                bitmap.left() * scale,
                bitmap.top() * scale,
                picture.width() * scale,
                picture.height() * scale,
                border(spec.range()));
        return finish(spec.range(), spec.role(), wanted / scale);
    }
}
