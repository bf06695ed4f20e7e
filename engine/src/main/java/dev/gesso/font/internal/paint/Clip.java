package dev.gesso.font.internal.paint;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.system.MemoryUtil.memPutByte;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memSet;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_SCALE;
import static org.lwjgl.util.freetype.FreeType.FT_Load_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_Outline_Get_Bitmap;
import static org.lwjgl.util.freetype.FreeType.FT_Outline_Get_CBox;
import static org.lwjgl.util.freetype.FreeType.FT_Outline_Transform;
import static org.lwjgl.util.freetype.FreeType.FT_Outline_Translate;
import static org.lwjgl.util.freetype.FreeType.FT_PIXEL_MODE_GRAY;

import dev.gesso.internal.util.Bounds;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_BBox;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Matrix;
import org.lwjgl.util.freetype.FT_Outline;

/**
 * A glyph's outline or a box that painting keeps within, as it does within those round it.
 *
 * @param points how many points the outline has
 * @param box its extent in its own coordinates
 * @param transform takes those to font units
 */
record Clip(
        int glyph,
        int points,
        Bounds box,
        Matrix3x2fc transform,
        @Nullable Clip outer) {
    private static final int NO_GLYPH = -1;
    private static final int SUBPIXELS = 64;
    private static final int FIXED_ONE = 1 << 16;

    static Clip box(Bounds box, Matrix3x2fc transform, @Nullable Clip outer) {
        return new Clip(NO_GLYPH, 0, box, transform, outer);
    }

    /** Takes a glyph and its outline in font units. */
    static Clip outline(int glyph, FT_Outline outline, Matrix3x2fc transform, @Nullable Clip outer) {
        try (MemoryStack stack = stackPush()) {
            FT_BBox extent = FT_BBox.malloc(stack);
            FT_Outline_Get_CBox(outline, extent);
            Bounds box = new Bounds(
                    (float) extent.xMin(), (float) extent.yMin(), (float) extent.xMax(), (float) extent.yMax());
            return new Clip(glyph, Short.toUnsignedInt(outline.n_points()), box, transform, outer);
        }
    }

    /** Returns its own extent in font units. */
    Bounds extent() {
        Bounds extent = new Bounds(box.xMin, box.yMin, box.xMax, box.yMax);
        extent.transform(transform);
        return extent;
    }

    /** Returns the part of its extent that the clips round it leave, which is empty unless it has an area. */
    Bounds bounds() {
        Bounds bounds = extent();
        bounds.intersect(outer == null ? bounds : outer.bounds());
        return bounds;
    }

    /** Writes how much of each pixel of an area it covers, bottom row first. The area starts at the origin. */
    void cover(FT_Face face, Matrix3x2fc unitsToArea, int width, int height, ByteBuffer coverage) {
        Matrix3x2f toArea = new Matrix3x2f(unitsToArea).mul(transform);
        if (glyph == NO_GLYPH) {
            coverBox(toArea.invert(), width, height, coverage);
        } else {
            memSet(memAddress(coverage), 0, (long) width * height);
            if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) == 0) {
                coverOutline(Objects.requireNonNull(face.glyph()), toArea, width, height, coverage);
            }
        }
    }

    /** A pixel that touches the box is left whole, or ink that reaches the box's edge would be faded twice. */
    private void coverBox(Matrix3x2f fromArea, int width, int height, ByteBuffer coverage) {
        float slackX = (Math.abs(fromArea.m00) + Math.abs(fromArea.m10)) / 2;
        float slackY = (Math.abs(fromArea.m01) + Math.abs(fromArea.m11)) / 2;
        Vector2f point = new Vector2f();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                fromArea.transformPosition(x + 0.5f, y + 0.5f, point);
                boolean inside = point.x > box.xMin - slackX
                        && point.x < box.xMax + slackX
                        && point.y > box.yMin - slackY
                        && point.y < box.yMax + slackY;
                coverage.put(y * width + x, (byte) (inside ? 255 : 0));
            }
        }
    }

    private static void coverOutline(FT_GlyphSlot slot, Matrix3x2f toArea, int width, int height, ByteBuffer coverage) {
        try (MemoryStack stack = stackPush()) {
            toArea.scaleLocal(SUBPIXELS, SUBPIXELS);
            FT_Matrix matrix = FT_Matrix.malloc(stack)
                    .xx(Math.round(toArea.m00 * FIXED_ONE))
                    .xy(Math.round(toArea.m10 * FIXED_ONE))
                    .yx(Math.round(toArea.m01 * FIXED_ONE))
                    .yy(Math.round(toArea.m11 * FIXED_ONE));
            FT_Outline_Transform(slot.outline(), matrix);
            FT_Outline_Translate(slot.outline(), Math.round(toArea.m20), Math.round(toArea.m21));

            // LWJGL gives this struct no setters. A negative pitch puts the bottom row first.
            FT_Bitmap target = FT_Bitmap.calloc(stack);
            memPutInt(target.address() + FT_Bitmap.WIDTH, width);
            memPutInt(target.address() + FT_Bitmap.ROWS, height);
            memPutInt(target.address() + FT_Bitmap.PITCH, -width);
            memPutByte(target.address() + FT_Bitmap.PIXEL_MODE, (byte) FT_PIXEL_MODE_GRAY);
            memPutAddress(target.address() + FT_Bitmap.BUFFER, memAddress(coverage));
            FT_Outline_Get_Bitmap(slot.library(), slot.outline(), target);
        }
    }
}
