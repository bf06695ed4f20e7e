package dev.gesso.font.internal.paint;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.freetype.FreeType.*;

import dev.gesso.color.Colors;
import dev.gesso.internal.util.Bounds;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Affine23;
import org.lwjgl.util.freetype.FT_COLR_Paint;
import org.lwjgl.util.freetype.FT_ClipBox;
import org.lwjgl.util.freetype.FT_Color;
import org.lwjgl.util.freetype.FT_ColorIndex;
import org.lwjgl.util.freetype.FT_ColorLine;
import org.lwjgl.util.freetype.FT_ColorStop;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_LayerIterator;
import org.lwjgl.util.freetype.FT_OpaquePaint;
import org.lwjgl.util.freetype.FT_PaintComposite;
import org.lwjgl.util.freetype.FT_PaintLinearGradient;
import org.lwjgl.util.freetype.FT_PaintRadialGradient;
import org.lwjgl.util.freetype.FT_PaintRotate;
import org.lwjgl.util.freetype.FT_PaintScale;
import org.lwjgl.util.freetype.FT_PaintSkew;
import org.lwjgl.util.freetype.FT_PaintSweepGradient;
import org.lwjgl.util.freetype.FT_PaintTranslate;
import org.lwjgl.util.freetype.FT_Palette_Data;
import org.lwjgl.util.freetype.FT_Vector;

/**
 * Flattens a glyph's graph of paints into steps, in the font's first palette and at its variation.
 *
 * <p>HarfBuzz can walk the graph too, but its newer versions stop silently at 2,048 nodes, and some flags have more.
 */
final class PaintGraph {
    /** The glyph is damaged, refers to itself, or is past a limit. */
    static final class UnreadableException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    // The largest emoji have 3,300 layers and 76,000 points.
    private static final int MAX_NODES_AND_STOPS = 32_768;
    static final int MAX_POINTS = 1 << 20;
    private static final int MAX_DEPTH = 64;
    private static final int MAX_OPEN_COMPOSITES = 16;

    private static final int FOREGROUND_INDEX = 0xFFFF;
    private static final float FIXED_ONE = 1 << 16;
    private static final float ALPHA_ONE = 1 << 14;
    private static final float SUBPIXELS = 64;
    private static final float HALF_TURN = (float) Math.PI;

    final FT_Face face;
    final List<Step> steps = new ArrayList<>();

    /** Whether the table has the glyph at all. */
    final boolean found;

    boolean usesForeground;

    private final int foreground;
    private final FT_Color.Buffer palette;
    private int nodesAndStops;
    private int points;
    private int depth;
    private int openComposites;

    /** The foreground is {@code 0xRRGGBBAA}. */
    PaintGraph(FT_Face face, int glyph, int foreground) {
        this.face = face;
        this.foreground = foreground;
        try (MemoryStack stack = stackPush()) {
            FT_Palette_Data palettes = FT_Palette_Data.calloc(stack);
            PointerBuffer colors = stack.callocPointer(1);
            require(FT_Palette_Data_Get(face, palettes) == 0 && FT_Palette_Select(face, (short) 0, colors) == 0);
            require(colors.get(0) != 0);
            palette = FT_Color.create(colors.get(0), Short.toUnsignedInt(palettes.num_palette_entries()));
        }
        // Clip boxes come scaled to the face's size, and all else in font units.
        require(FT_Set_Pixel_Sizes(face, 0, Short.toUnsignedInt(face.units_per_EM())) == 0);
        found = addGlyph(glyph, new Matrix3x2f(), null) || addVersion0(glyph);
    }

    private boolean addVersion0(int glyph) {
        try (MemoryStack stack = stackPush()) {
            FT_LayerIterator layers = FT_LayerIterator.calloc(stack);
            IntBuffer outline = stack.callocInt(1);
            IntBuffer color = stack.callocInt(1);
            Matrix3x2fc identity = new Matrix3x2f();
            while (FT_Get_Color_Glyph_Layer(face, glyph, outline, color, layers)) {
                count();
                Clip clip = outline(outline.get(0), identity, null);
                steps.add(new Step.Fill(Brush.solid(color(color.get(0), 1)), identity, clip));
            }
        }
        return !steps.isEmpty();
    }

    private boolean addGlyph(int glyph, Matrix3x2fc transform, @Nullable Clip outer) {
        try (MemoryStack stack = stackPush()) {
            FT_OpaquePaint root = FT_OpaquePaint.calloc(stack);
            if (!FT_Get_Color_Glyph_Paint(face, glyph, FT_COLOR_NO_ROOT_TRANSFORM, root)) {
                return false;
            }
            FT_ClipBox box = FT_ClipBox.calloc(stack);
            Clip clip = outer;
            if (FT_Get_Color_Glyph_ClipBox(face, glyph, box)) {
                FT_Vector low = box.bottom_left();
                FT_Vector high = box.top_right();
                Bounds bounds = new Bounds(
                        low.x() / SUBPIXELS, low.y() / SUBPIXELS, high.x() / SUBPIXELS, high.y() / SUBPIXELS);
                clip = Clip.box(bounds, transform, outer);
            }
            add(root, transform, clip);
            return true;
        }
    }

    private void add(FT_OpaquePaint node, Matrix3x2fc transform, @Nullable Clip clip) {
        count();
        require(++depth <= MAX_DEPTH);
        try (MemoryStack stack = stackPush()) {
            FT_COLR_Paint paint = FT_COLR_Paint.calloc(stack);
            // LWJGL sets one byte of this stack aside for the call's result, and libffi writes eight.
            stack.nlong(0);
            require(FT_Get_Paint(face, node, paint));
            switch (paint.format()) {
                case FT_COLR_PAINTFORMAT_COLR_LAYERS -> {
                    FT_OpaquePaint layer = FT_OpaquePaint.calloc(stack);
                    while (FT_Get_Paint_Layers(face, paint.u_colr_layers().layer_iterator(), layer)) {
                        add(layer, transform, clip);
                    }
                }
                case FT_COLR_PAINTFORMAT_GLYPH ->
                    add(
                            paint.u_glyph().paint(),
                            transform,
                            outline(paint.u_glyph().glyphID(), transform, clip));
                case FT_COLR_PAINTFORMAT_COLR_GLYPH ->
                    addGlyph(paint.u_colr_glyph().glyphID(), transform, clip);
                case FT_COLR_PAINTFORMAT_COMPOSITE -> addComposite(paint.u_composite(), transform, clip);
                case FT_COLR_PAINTFORMAT_SOLID,
                        FT_COLR_PAINTFORMAT_LINEAR_GRADIENT,
                        FT_COLR_PAINTFORMAT_RADIAL_GRADIENT,
                        FT_COLR_PAINTFORMAT_SWEEP_GRADIENT -> steps.add(new Step.Fill(brush(paint), transform, clip));
                default -> {
                    Matrix3x2f inner = new Matrix3x2f(transform);
                    add(applyTransform(paint, inner), inner, clip);
                }
            }
        }
        depth--;
    }

    private void addComposite(FT_PaintComposite composite, Matrix3x2fc transform, @Nullable Clip clip) {
        require(++openComposites <= MAX_OPEN_COMPOSITES);
        steps.add(new Step.BeginGroup());
        add(composite.backdrop_paint(), transform, clip);
        steps.add(new Step.BeginGroup());
        add(composite.source_paint(), transform, clip);
        steps.add(new Step.EndGroup(composite.composite_mode()));
        steps.add(new Step.EndGroup(FT_COLR_COMPOSITE_SRC_OVER));
        openComposites--;
    }

    /** Multiplies a matrix by a node's transform, and returns the node's child. */
    private static FT_OpaquePaint applyTransform(FT_COLR_Paint paint, Matrix3x2f matrix) {
        switch (paint.format()) {
            case FT_COLR_PAINTFORMAT_TRANSFORM -> {
                FT_Affine23 by = paint.u_transform().affine();
                matrix.mul(new Matrix3x2f(
                        real(by.xx()), real(by.yx()), real(by.xy()), real(by.yy()), real(by.dx()), real(by.dy())));
                return paint.u_transform().paint();
            }
            case FT_COLR_PAINTFORMAT_TRANSLATE -> {
                FT_PaintTranslate by = paint.u_translate();
                matrix.translate(real(by.dx()), real(by.dy()));
                return by.paint();
            }
            case FT_COLR_PAINTFORMAT_SCALE -> {
                FT_PaintScale by = paint.u_scale();
                Matrix3x2f scale = new Matrix3x2f().scale(real(by.scale_x()), real(by.scale_y()));
                applyAround(matrix, scale, by.center_x(), by.center_y());
                return by.paint();
            }
            case FT_COLR_PAINTFORMAT_ROTATE -> {
                FT_PaintRotate by = paint.u_rotate();
                applyAround(matrix, new Matrix3x2f().rotate(radians(by.angle())), by.center_x(), by.center_y());
                return by.paint();
            }
            case FT_COLR_PAINTFORMAT_SKEW -> {
                FT_PaintSkew by = paint.u_skew();
                float across = (float) Math.tan(-radians(by.x_skew_angle()));
                float up = (float) Math.tan(radians(by.y_skew_angle()));
                applyAround(matrix, new Matrix3x2f(1, up, across, 1, 0, 0), by.center_x(), by.center_y());
                return by.paint();
            }
            default -> throw new UnreadableException();
        }
    }

    private static void applyAround(Matrix3x2f matrix, Matrix3x2fc by, long centerX, long centerY) {
        matrix.translate(real(centerX), real(centerY)).mul(by).translate(-real(centerX), -real(centerY));
    }

    private Brush brush(FT_COLR_Paint paint) {
        return switch (paint.format()) {
            case FT_COLR_PAINTFORMAT_LINEAR_GRADIENT -> {
                FT_PaintLinearGradient it = paint.u_linear_gradient();
                yield Brush.linear(colorLine(it.colorline()), point(it.p0()), point(it.p1()), point(it.p2()));
            }
            case FT_COLR_PAINTFORMAT_RADIAL_GRADIENT -> {
                FT_PaintRadialGradient it = paint.u_radial_gradient();
                yield Brush.radial(
                        colorLine(it.colorline()), point(it.c0()), real(it.r0()), point(it.c1()), real(it.r1()));
            }
            case FT_COLR_PAINTFORMAT_SWEEP_GRADIENT -> {
                // The format stores these angles less half a turn.
                FT_PaintSweepGradient it = paint.u_sweep_gradient();
                float start = radians(it.start_angle()) + HALF_TURN;
                yield Brush.sweep(
                        colorLine(it.colorline()), point(it.center()), start, radians(it.end_angle()) + HALF_TURN);
            }
            default -> Brush.solid(color(paint.u_solid().color()));
        };
    }

    private ColorLine colorLine(FT_ColorLine line) {
        List<ColorLine.Stop> stops = new ArrayList<>();
        try (MemoryStack stack = stackPush()) {
            FT_ColorStop stop = FT_ColorStop.calloc(stack);
            while (FT_Get_Colorline_Stops(face, stop, line.color_stop_iterator())) {
                count();
                stops.add(new ColorLine.Stop(real(stop.stop_offset()), color(stop.color())));
            }
        }
        return new ColorLine(stops, line.extend());
    }

    private Vector4f color(FT_ColorIndex color) {
        return color(Short.toUnsignedInt(color.palette_index()), Math.max(0, Math.min(color.alpha() / ALPHA_ONE, 1)));
    }

    /** Returns an entry of the palette, faded and premultiplied. */
    private Vector4f color(int index, float alpha) {
        if (index == FOREGROUND_INDEX) {
            usesForeground = true;
            return new Vector4f(Colors.red(foreground), Colors.green(foreground), Colors.blue(foreground), 1)
                    .mul(alpha);
        }
        require(index < palette.capacity());
        FT_Color entry = palette.get(index);
        return new Vector4f(entry.red() & 0xFF, entry.green() & 0xFF, entry.blue() & 0xFF, 255)
                .mul(alpha * (entry.alpha() & 0xFF) / (255f * 255));
    }

    private Clip outline(int glyph, Matrix3x2fc transform, @Nullable Clip outer) {
        require(FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) == 0);
        Clip clip = Clip.outline(glyph, Objects.requireNonNull(face.glyph()).outline(), transform, outer);
        points += clip.points();
        require(points <= MAX_POINTS);
        return clip;
    }

    private void count() {
        require(++nodesAndStops <= MAX_NODES_AND_STOPS);
    }

    private static Vector2f point(FT_Vector fixed) {
        return new Vector2f(real(fixed.x()), real(fixed.y()));
    }

    private static float radians(long halfTurns) {
        return real(halfTurns) * HALF_TURN;
    }

    private static float real(long fixed) {
        return fixed / FIXED_ONE;
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new UnreadableException();
        }
    }
}
