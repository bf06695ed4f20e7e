package dev.gesso.font.internal.paint;

import static org.lwjgl.system.MemoryUtil.nmemAllocChecked;
import static org.lwjgl.util.freetype.FreeType.FT_COLR_COMPOSITE_SRC_OVER;

import dev.gesso.color.Colors;
import dev.gesso.internal.util.Bounds;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Face;

/** A colour glyph at one size. Colours are mixed as they are stored, not in linear light, as browsers mix them. */
public final class Painting {
    /** The number of pixels in a row. */
    public final int width;

    /** The number of rows. */
    public final int height;

    /** How many pixels the left edge is to the right of the glyph's origin. */
    public final int left;

    /** How many pixels the top edge is above the glyph's origin. */
    public final int top;

    private final Matrix3x2f unitsToPixels;
    private final Compositing compositing = new Compositing();
    private final Vector4f source = new Vector4f();
    private final Vector4f backdrop = new Vector4f();

    /** The picture, then one for each open group: premultiplied {@code 0xRRGGBBAA}, bottom row first. */
    private final List<int[]> layers = new ArrayList<>();

    private int depth = -1;

    Painting(PaintGraph graph, Bounds bounds, float pixelsPerUnit) {
        float xMin = (float) Math.floor(bounds.xMin * pixelsPerUnit);
        float yMin = (float) Math.floor(bounds.yMin * pixelsPerUnit);
        unitsToPixels = new Matrix3x2f().translate(-xMin, -yMin).scale(pixelsPerUnit);
        int most = (int) (bounds.longerSide() * pixelsPerUnit) + 2;
        width = pixels(bounds.xMax * pixelsPerUnit - xMin, most);
        height = pixels(bounds.yMax * pixelsPerUnit - yMin, most);
        left = (int) xMin;
        top = (int) (yMin + height);
        beginGroup();
        float[] mask = new float[width * height];
        long scratch = nmemAllocChecked((long) width * height);
        try {
            for (Step step : graph.steps) {
                if (step instanceof Step.Fill fill) {
                    fill(fill, graph.face, mask, MemoryUtil.memByteBuffer(scratch, width * height));
                } else if (step instanceof Step.EndGroup end) {
                    endGroup(end.mode());
                } else {
                    beginGroup();
                }
            }
        } finally {
            MemoryUtil.nmemFree(scratch);
        }
    }

    /** Returns premultiplied {@code 0xRRGGBBAA}, with row 0 at the top. */
    public int colorAt(int x, int y) {
        return layers.get(0)[(height - 1 - y) * width + x];
    }

    private void beginGroup() {
        if (++depth == layers.size()) {
            layers.add(new int[width * height]);
        } else {
            Arrays.fill(layers.get(depth), 0);
        }
    }

    private void endGroup(int mode) {
        int[] group = layers.get(depth--);
        int[] below = layers.get(depth);
        for (int i = 0; i < group.length; i++) {
            if ((group[i] | below[i]) != 0) {
                unpack(group[i], source);
                below[i] = mergeSource(mode, below[i]);
            }
        }
    }

    private void fill(Step.Fill fill, FT_Face face, float[] mask, ByteBuffer coverage) {
        Bounds area = new Bounds(0, 0, width, height);
        if (fill.clip() != null) {
            Bounds clipped = fill.clip().bounds();
            clipped.transform(unitsToPixels);
            area.intersect(clipped);
        }
        if (area.isEmpty()) {
            return;
        }
        int xMin = (int) area.xMin;
        int yMin = (int) area.yMin;
        int columns = (int) Math.ceil(area.xMax) - xMin;
        int rows = (int) Math.ceil(area.yMax) - yMin;
        Matrix3x2f unitsToArea = new Matrix3x2f(unitsToPixels).translateLocal(-xMin, -yMin);

        Arrays.fill(mask, 0, columns * rows, 1);
        for (Clip clip = fill.clip(); clip != null; clip = clip.outer()) {
            clip.cover(face, unitsToArea, columns, rows, coverage);
            for (int i = 0; i < columns * rows; i++) {
                mask[i] *= (coverage.get(i) & 0xFF) / 255f;
            }
        }

        Matrix3x2f toBrush = unitsToArea.mul(fill.transform()).invert();
        Vector2f point = new Vector2f();
        int[] layer = layers.get(depth);
        for (int y = 0; y < rows; y++) {
            for (int x = 0, at = (yMin + y) * width + xMin; x < columns; x++, at++) {
                float covered = mask[y * columns + x];
                if (covered > 0) {
                    toBrush.transformPosition(x + 0.5f, y + 0.5f, point);
                    fill.brush().colorAt(point.x, point.y, source);
                    source.mul(covered);
                    layer[at] = mergeSource(FT_COLR_COMPOSITE_SRC_OVER, layer[at]);
                }
            }
        }
    }

    private int mergeSource(int mode, int below) {
        unpack(below, backdrop);
        compositing.merge(mode, source, backdrop);
        return Colors.rgba(backdrop.x, backdrop.y, backdrop.z, backdrop.w);
    }

    private static void unpack(int color, Vector4f result) {
        result.set(Colors.red(color), Colors.green(color), Colors.blue(color), Colors.alpha(color));
    }

    /** Far from the origin, rounding can put a length out of all proportion. */
    private static int pixels(float length, int most) {
        return Math.max(1, Math.min((int) Math.ceil(length), most));
    }
}
