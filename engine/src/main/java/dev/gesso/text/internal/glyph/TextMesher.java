package dev.gesso.text.internal.glyph;

import dev.gesso.color.Colors;
import dev.gesso.font.StyledFont;
import dev.gesso.internal.geometry.GlyphWriter;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.geometry.Silhouettes;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.RectTransform;
import dev.gesso.text.internal.glyph.GlyphCache.BarPart;
import dev.gesso.text.layout.GlyphRun;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.text.layout.TextRect;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.Arrays;
import java.util.Objects;

/**
 * Turns laid-out text into a mesh.
 *
 * <p>The shader draws a shadow and an outline from a glyph's own quad. Where its picture cannot give them, as a colour
 * glyph's cannot, it is paired with a second one, for {@link Silhouettes} to add.
 */
final class TextMesher {
    private static final int MAX_BAR_THICKNESS = 255;
    private static final int BRUSHES = 8;
    private static final int PHASE_MASK = Resolution.PHASES - 1;

    /** Whether the last text may show a picture in colour, such as an emoji. */
    boolean colored;

    /** Whether one of its pictures was painted with the label's colour. */
    boolean paintedWithColor;

    private final GlyphCache cache;
    private final GlyphWriter writer;
    private final Silhouettes silhouettes;
    private final Warnings warnings;
    private final TextGrid grid = new TextGrid();
    private final Resolution resolution = new Resolution();
    private final Resolution silhouette = new Resolution();
    private final Brush[] brushes = new Brush[BRUSHES];
    private int oldestBrush;

    // Of the text that is being drawn.
    private int labelColor;
    private int vertexColor;

    TextMesher(GlyphCache cache, GlyphWriter writer, Silhouettes silhouettes, Warnings warnings) {
        this.cache = cache;
        this.writer = writer;
        this.silhouettes = silhouettes;
        this.warnings = warnings;
        Arrays.setAll(brushes, unused -> new Brush());
    }

    /** Starts on a text, which {@link #add} then draws. */
    void begin(RectTransform rect, PlacedText text, float pixelsPerUnit, boolean aligned, TextEffects effects) {
        grid.begin(rect, pixelsPerUnit, aligned, text.bounds().xMin());
        resolution.begin(pixelsPerUnit, aligned, effects);
        cache.spreads = effects.spread() > 0;
    }

    /**
     * Adds a text to a mesh.
     *
     * @param multiplied whether the mesh is going to be multiplied by the label's colour, and so must leave it out
     */
    void add(MeshBuffer mesh, PlacedText text, int color, boolean multiplied) {
        labelColor = color;
        vertexColor = multiplied ? Colors.WHITE : color;
        colored = false;
        paintedWithColor = false;
        cache.incomplete = false;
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
        writer.finish(mesh);
    }

    /** Returns whether the last text lacks a picture that is yet to come. */
    boolean isIncomplete() {
        return cache.incomplete;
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

    private Brush brushFor(StyledFont font, float size) {
        for (Brush brush : brushes) {
            if (brush.suits(font, size, resolution)) {
                return brush;
            }
        }
        Brush brush = brushes[oldestBrush];
        oldestBrush = (oldestBrush + 1) % BRUSHES;
        brush.choose(font, size, resolution, cache);
        if (brush.silhouettes != null && brush.silhouette.fallsShort(size)) {
            warnings.effectsAreCut(size);
        }
        return brush;
    }

    private void addRun(MeshBuffer mesh, PlacedText text, GlyphRun run) {
        Brush brush = brushFor(run.styledFont(), run.size());
        colored |= brush.hasColor;
        float scale = brush.resolution.unitsPerTexel;
        int color = faded(run.colorOr(vertexColor | 0xFF));
        boolean ownColor = run.colorOr(0) == run.colorOr(Colors.WHITE);
        float baselineY = grid.y(run.baseline());
        grid.beginRun(brush.resolution);
        for (int i = run.start(), levelEnd = -1; i < run.end(); i++) {
            if (brush.silhouettes == null) {
                levelEnd = i > levelEnd ? firstOffBaseline(text, run, i) : levelEnd;
                writer.setStyle(scale, scale, color, ownColor);
                i = addPlainGlyphs(mesh, text, i, levelEnd, brush.glyphs, baselineY);
            }
            if (i < run.end()) {
                // Rounded from the baseline, so that a mark is as far from its letter on every line.
                float y = baselineY + grid.snap(text.glyphYs()[i] - run.baseline());
                addGlyph(mesh, run, brush, text.glyphIds()[i], text.glyphXs()[i], y);
            }
        }
    }

    private static int firstOffBaseline(PlacedText text, GlyphRun run, int from) {
        int i = run.isLevel() ? run.end() : from;
        while (i < run.end() && text.glyphYs()[i] == run.baseline()) {
            i++;
        }
        return i;
    }

    /** Adds glyphs for as long as they are grey or blank and have room, and returns the first that is left. */
    private int addPlainGlyphs(MeshBuffer mesh, PlacedText text, int start, int end, GlyphSet glyphs, float y) {
        int[] ids = text.glyphIds();
        float[] xs = text.glyphXs();
        long update = cache.update();
        int cursor = writer.beginLoop(mesh);
        int i = start;
        for (; i < end; i++) {
            // All this comes before the way out, so that the JIT reads its fields only once.
            int phases = grid.phases(xs[i]);
            float x = grid.glyphX(xs[i], phases);
            Glyph glyph = glyphs.find(ids[i], phases & PHASE_MASK);
            if (!writer.hasRoom(cursor) || glyph == null || glyph.plainQuads == Glyph.NOT_PLAIN) {
                break;
            }
            glyph.keepIn(update);
            cursor = writer.put(mesh, cursor, glyph.quad, x, y, glyph.plainQuads);
        }
        writer.endLoop(mesh, cursor);
        return i;
    }

    /** Adds any glyph: one that is new, has colours or a silhouette, or is shown by a stand-in of another size or phase. */
    private void addGlyph(MeshBuffer mesh, GlyphRun run, Brush brush, int id, float layoutX, float y) {
        int phases = grid.phases(layoutX);
        int phase = phases & PHASE_MASK;
        boolean ownColor = run.colorOr(0) == run.colorOr(Colors.WHITE);
        cache.usedForeground = false;
        Glyph glyph = cache.glyph(brush.glyphs, run.styledFont(), id, phase, run.colorOr(labelColor) | 0xFF);
        paintedWithColor |= cache.usedForeground && !ownColor;
        if (glyph == null) {
            return;
        }
        float scale = unitsPerTexel(glyph, brush.resolution);
        float phaseError = (phase * brush.resolution.unitsPerTexel - glyph.phase * scale) / Resolution.PHASES;
        int color = faded(run.colorOr(vertexColor | 0xFF));
        boolean inColor = glyph.state == Glyph.State.COLORED;
        writer.setStyle(scale, scale, inColor ? color | ~0xFF : color, inColor || ownColor);
        writer.add(mesh, glyph.quad, grid.glyphX(layoutX, phases) + phaseError, y);
        Glyph outline = brush.silhouettes == null
                ? null
                : cache.glyph(brush.silhouettes, run.styledFont(), id, 0, Colors.WHITE);
        if (outline != null) {
            float ratio = unitsPerTexel(outline, brush.silhouette) / scale;
            pair(glyph, outline, run.size(), ratio, ratio, (float) glyph.phase / Resolution.PHASES);
        }
    }

    private static float unitsPerTexel(Glyph glyph, Resolution wanted) {
        return wanted.unitsPerTexel * (wanted.em / glyph.em);
    }

    /** Pairs a glyph's picture with its silhouette's, whose texels the scales and the shift convert to the first one's. */
    private void pair(Glyph fill, Glyph outline, float size, float scaleX, float scaleY, float shiftX) {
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
        float start = grid.x(line.xMin());
        float end = grid.x(line.xMax());
        float y = grid.y(line.yMax()) - thickness * scale;
        float margin = (Rasterizer.border(chosen.range) - 0.5f) * scale;
        float cap = Math.min(Rasterizer.barLength(thickness, chosen.range) / 2f * scale, (end - start) / 2);
        addBarPart(mesh, line, cache.bar(thickness, BarPart.START, chosen), start - margin, start + cap, y, scale);
        addBarPart(mesh, line, cache.bar(thickness, BarPart.MIDDLE, chosen), start + cap, end - cap, y, scale);
        addBarPart(mesh, line, cache.bar(thickness, BarPart.END, chosen), end - cap, end + margin, y, scale);
    }

    private void addBarPart(MeshBuffer mesh, TextRect line, Glyph part, float from, float to, float y, float scaleY) {
        boolean ownColor = line.colorOr(0) == line.colorOr(Colors.WHITE);
        writer.setStyle(Math.max(0, to - from), scaleY, faded(line.colorOr(vertexColor | 0xFF)), ownColor);
        writer.add(mesh, part.quad, from, y);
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
        colored = true;
        Glyph glyph = cache.sprite(sprite, columns, rows, resolution);
        writer.setStyle(
                grid.snap(place.width()) / columns,
                grid.snap(place.height()) / rows,
                faded(place.colorOr(Colors.WHITE)),
                true);
        writer.add(mesh, glyph.quad, grid.x(place.xMin()), grid.y(place.yMin()));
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

    private static int texels(float wanted) {
        return Math.max(1, Math.min(Math.round(wanted), ColorPicture.MAX_SIZE));
    }

    /** A span's own colour fades with the label. */
    private int faded(int color) {
        return (color & ~0xFF) | ((color & 0xFF) * (vertexColor & 0xFF) / 0xFF);
    }
}
