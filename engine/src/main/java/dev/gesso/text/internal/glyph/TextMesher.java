package dev.gesso.text.internal.glyph;

import dev.gesso.color.Colors;
import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.internal.geometry.GlyphWriter;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.geometry.Silhouettes;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.RectTransform;
import dev.gesso.text.layout.GlyphRun;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.text.layout.TextRect;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.Objects;

/**
 * Turns laid-out text into a mesh.
 *
 * <p>Text is <em>aligned</em> if no node scales or turns it. It is then measured in pixels from its rect's top-left corner, which
 * the shader snaps to a pixel. Its left edge is on a whole pixel, and so is each baseline, so it looks the same anywhere.
 *
 * <p>The shader draws a shadow and an outline from a glyph's own quad. Where its picture cannot give them, as a colour
 * glyph's cannot, it is paired with a second one, for {@link Silhouettes} to add.
 */
final class TextMesher {
    private static final int MAX_BAR_THICKNESS = 255;

    /** Whether the last text may show a picture in colour, such as an emoji. */
    boolean colored;

    /** Whether one of its pictures was painted with the label's colour. */
    boolean paintedWithColor;

    private final GlyphCache cache;
    private final GlyphWriter writer;
    private final Silhouettes silhouettes;
    private final Warnings warnings;
    private final Resolution resolution = new Resolution();
    private final Resolution silhouette = new Resolution();

    // Of the text that is being drawn.
    private float pixelsPerUnit;
    private float unitsPerPixel;
    private boolean aligned;
    private float left;
    private float top;
    private float height;
    private float blockShift;
    private int labelColor;
    private int vertexColor;

    TextMesher(GlyphCache cache, GlyphWriter writer, Silhouettes silhouettes, Warnings warnings) {
        this.cache = cache;
        this.writer = writer;
        this.silhouettes = silhouettes;
        this.warnings = warnings;
    }

    void begin(RectTransform rect, float newPixelsPerUnit, boolean isAligned, TextEffects effects) {
        pixelsPerUnit = newPixelsPerUnit;
        unitsPerPixel = isAligned ? 1 / newPixelsPerUnit : 0;
        aligned = isAligned;
        resolution.begin(newPixelsPerUnit, isAligned, effects);
        left = rect.xMin();
        top = rect.yMax();
        height = rect.height();
        // If these are far from overflowing, every glyph's position is finite too, and needs no check of its own.
        if (!Float.isFinite(4 * (Math.abs(left) + Math.abs(top) + rect.width() + height + unitsPerPixel))) {
            throw new IllegalArgumentException("A text cannot be drawn in the rect " + rect.rect());
        }
    }

    /**
     * Adds a text to a mesh.
     *
     * @param multiplied whether the mesh is going to be multiplied by the label's colour, and so must leave it out
     */
    void add(MeshBuffer mesh, PlacedText text, int color, boolean multiplied) {
        float start = text.bounds().xMin();
        blockShift = snap(start) - start;
        labelColor = color;
        vertexColor = multiplied ? Colors.WHITE : color;
        colored = false;
        paintedWithColor = false;
        writer.begin();
        for (int i = 0; i < text.underlineCount(); i++) {
            addUnderline(mesh, text.underline(i), text.size());
        }
        for (int i = 0; i < text.runCount(); i++) {
            addRun(mesh, text, text.run(i));
        }
        for (int i = 0; i < text.spriteCount(); i++) {
            addSprite(mesh, text.sprite(i));
        }
    }

    /** Chooses the resolution of the second picture, after that of the first, or returns false if no second is needed. */
    private boolean chooseSilhouette(float size) {
        if (!resolution.needsSilhouette()) {
            return false;
        }
        silhouette.chooseForSilhouette(resolution, size);
        if (silhouette.fallsShort(size)) {
            warnings.effectsAreCut(size);
        }
        return true;
    }

    private void addRun(MeshBuffer mesh, PlacedText text, GlyphRun run) {
        StyledFont font = run.styledFont();
        Face face = Face.of(font.font());
        colored |= face.hasColor();
        resolution.chooseForGlyphs(face, run.size());
        GlyphTable outlines = chooseSilhouette(run.size()) ? cache.table(font, silhouette) : null;
        GlyphTable table = cache.table(font, resolution);
        int color = faded(run.colorOr(vertexColor | 0xFF));
        boolean ownColor = run.colorOr(0) == run.colorOr(Colors.WHITE);
        int[] ids = text.glyphIds();
        float[] xs = text.glyphXs();
        float[] ys = text.glyphYs();
        float row = run.baseline();
        float baselineY = placeY(row);
        float y = baselineY;
        float origin = left;
        float shift = blockShift;
        float scale = resolution.unitsPerTexel;
        boolean exact = resolution.isExact();
        float unitsPerPhase = unitsPerPixel / Resolution.PHASES;
        float phasesPerUnit = pixelsPerUnit * Resolution.PHASES;
        float phaseBias = shift * phasesPerUnit + resolution.phaseStep / 2f;
        int phaseMask = -resolution.phaseStep;
        boolean whitened = false;
        writer.setStyle(scale, scale, color, ownColor);
        for (int i = run.start(), end = run.end(); i < end; i++) {
            if (ys[i] != row) {
                row = ys[i];
                // Rounded from the baseline, so that a mark is as far from its letter on every line.
                y = baselineY + snap(row - run.baseline());
            }
            int phases = exact ? floor(xs[i] * phasesPerUnit + phaseBias) & phaseMask : 0;
            int phase = phases & (Resolution.PHASES - 1);
            float x = origin + (exact ? (phases - phase) * unitsPerPhase : xs[i] + shift);
            Glyph glyph = cache.glyph(table, font, ids[i], phase, resolution);
            if (glyph.blank) {
                if (glyph.byForeground == null) {
                    continue;
                }
                paintedWithColor |= !ownColor;
                glyph = cache.inColor(glyph.byForeground, font, ids[i], resolution, run.colorOr(labelColor) | 0xFF);
            }
            if (glyph.colored != whitened) {
                whitened = glyph.colored;
                writer.setStyle(scale, scale, whitened ? color | ~0xFF : color, whitened || ownColor);
            }
            writer.add(mesh, glyph.quad, x, y);
            if (outlines != null) {
                float ratio = silhouette.unitsPerTexel / scale;
                Glyph outline = cache.glyph(outlines, font, ids[i], 0, silhouette);
                pair(glyph, outline, run.size(), ratio, ratio, (float) phase / Resolution.PHASES);
            }
        }
    }

    /** Pairs a glyph's picture with its silhouette's, whose texels the scales and the shift convert to the first one's. */
    private void pair(Glyph fill, Glyph outline, float size, float scaleX, float scaleY, float shiftX) {
        if (!outline.blank) {
            float across = fill.right - fill.left;
            float up = fill.top - fill.bottom;
            silhouettes.pair(
                    fill,
                    outline,
                    size,
                    (outline.left * scaleX + shiftX - fill.left) / across,
                    (outline.bottom * scaleY - fill.bottom) / up,
                    (outline.right * scaleX + shiftX - fill.left) / across,
                    (outline.top * scaleY - fill.bottom) / up);
        }
    }

    /** An underline's quads are stretched and so cannot be paired, which is why its silhouette is added here, as a second bar. */
    private void addUnderline(MeshBuffer mesh, TextRect line, float size) {
        resolution.chooseForShapes(size);
        addBar(mesh, line, resolution);
        if (chooseSilhouette(size)) {
            addBar(mesh, line, silhouette);
        }
    }

    /** Two ends and a stretched middle, so that an outline or a shadow goes all the way round. */
    private void addBar(MeshBuffer mesh, TextRect line, Resolution chosen) {
        float scale = chosen.unitsPerTexel;
        int thickness = Math.max(1, Math.min(Math.round(line.height() / scale), MAX_BAR_THICKNESS));
        Glyph bar = cache.bar(thickness, chosen);
        boolean ownColor = line.colorOr(0) == line.colorOr(Colors.WHITE);
        writer.setStyle(scale, scale, faded(line.colorOr(vertexColor | 0xFF)), ownColor);
        float start = left + snap(line.xMin() + blockShift);
        float end = left + snap(line.xMax() + blockShift);
        float y = placeY(line.yMax()) - thickness * scale;
        float y0 = y + bar.bottom * scale;
        float y1 = y + bar.top * scale;
        float cap = Math.min((bar.left + bar.right) / 2 * scale, (end - start) / 2);
        float u = (bar.u0 + bar.u1) / 2;
        writer.addQuad(mesh, start + bar.left * scale, y0, start + cap, y1, bar.u0, bar.v0, u, bar.v1);
        writer.addQuad(mesh, start + cap, y0, end - cap, y1, u, bar.v0, u, bar.v1);
        writer.addQuad(mesh, end - cap, y0, end - bar.left * scale, y1, u, bar.v0, bar.u1, bar.v1);
    }

    private void addSprite(MeshBuffer mesh, TextRect place) {
        Sprite sprite = Objects.requireNonNull(place.sprite());
        resolution.chooseForColors(place.height());
        // Enlarging is left to the sampler, which is smoother, except for pixel art.
        float wanted = sprite.texture().filter() == Texture.Filter.NEAREST
                ? resolution.em
                : Math.min(resolution.em, sprite.height());
        int rows = texels(wanted);
        int columns = columns(sprite, rows);
        float x = snap(place.xMin() + blockShift);
        colored = true;
        Glyph glyph = cache.sprite(sprite, columns, rows, resolution);
        writer.setStyle(
                snap(place.width()) / columns, snap(place.height()) / rows, faded(place.colorOr(Colors.WHITE)), true);
        writer.add(mesh, glyph.quad, left + x, placeY(place.yMin()));
        if (chooseSilhouette(place.height())) {
            int outlineRows = texels(silhouette.em);
            int outlineColumns = columns(sprite, outlineRows);
            Glyph outline = cache.sprite(sprite, outlineColumns, outlineRows, silhouette);
            pair(glyph, outline, place.height(), (float) columns / outlineColumns, (float) rows / outlineRows, 0);
        }
    }

    private static int columns(Sprite sprite, int rows) {
        return texels(rows * sprite.width() / sprite.height());
    }

    /** Converts a y in the layout's box to the node's coordinates. */
    private float placeY(float y) {
        return top + snap(y - height);
    }

    private float snap(float length) {
        return aligned ? floor(length * pixelsPerUnit + 0.5f) * unitsPerPixel : length;
    }

    /** Quicker than {@link Math#floor}, which goes by way of a double. */
    private static int floor(float value) {
        int truncated = (int) value;
        return value < truncated ? truncated - 1 : truncated;
    }

    private static int texels(float wanted) {
        return Math.max(1, Math.min(Math.round(wanted), ColorPicture.MAX_SIZE));
    }

    /** A span's own colour fades with the label. */
    private int faded(int color) {
        return (color & ~0xFF) | ((color & 0xFF) * (vertexColor & 0xFF) / 0xFF);
    }
}
