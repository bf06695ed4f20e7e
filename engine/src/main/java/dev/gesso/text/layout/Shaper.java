package dev.gesso.text.layout;

import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_ADLAM;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_ARABIC;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_MANDAIC;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_MONGOLIAN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_NKO;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_SYRIAC;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.Strikes;
import dev.gesso.text.internal.shaping.ShapeBuffer;
import dev.gesso.texture.Sprite;
import java.util.Arrays;

/** The second stage: turns items into glyphs, which it keeps in reading order and in UI units at the format's size. */
final class Shaper {
    private static final int UNSAFE = -1;

    // By glyph.
    int[] ids = new int[0];
    int[] clusters = new int[0];
    float[] advances = new float[0];
    float[] offsetsX = new float[0];
    float[] offsetsY = new float[0];

    /** By character: the advance of the grapheme that starts there, in its unbroken paragraph. */
    float[] graphemeAdvances = new float[0];

    /** By character: the first glyph after a cut before it, or {@link #UNSAFE} if a cut changes the glyphs. */
    private int[] glyphAtCut = new int[0];

    private final Source source;
    private final ShapeBuffer buffer;
    private int count;
    private int itemGlyphs;

    Shaper(Source source, ShapeBuffer buffer) {
        this.source = source;
        this.buffer = buffer;
    }

    static float boldGrowth(StyledFont font, float size) {
        if (!font.syntheticBold()) {
            return 0;
        }
        Face face = Face.of(font.font());
        if (face.isPixelFont()) {
            Strikes.Strike strike = face.strikes.forSize(size);
            return strike.boldGrowth() * size / strike.em();
        }
        return StyledFont.BOLD_GROWTH * size;
    }

    void run(Pool<Item> items) {
        if (glyphAtCut.length < source.chars.length) {
            glyphAtCut = new int[source.chars.length];
            graphemeAdvances = new float[source.chars.length];
        }
        Arrays.fill(glyphAtCut, 0, source.length, UNSAFE);
        Arrays.fill(graphemeAdvances, 0, source.length, 0);
        buffer.setText(source.chars, 0, source.length + Source.MARKS.length());
        count = 0;
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            item.firstGlyph = count;
            Sprite sprite = source.sprite(item.start);
            if (item.kind == Item.Kind.GLYPHS) {
                shape(item, item.start, item.end, true);
                spread(item.firstGlyph, count, item.end, graphemeAdvances);
            } else if (sprite != null) {
                graphemeAdvances[item.start] = item.size * sprite.width() / sprite.height();
            }
            item.endGlyph = count;
        }
        itemGlyphs = count;
    }

    /** Drops the glyphs that were shaped for lines, and keeps those of whole items. */
    void forgetLines() {
        count = itemGlyphs;
    }

    /** Gives a piece its glyphs and width: a slice of its item's, or new ones where HarfBuzz says that they differ. */
    void fill(Piece piece) {
        Item item = piece.item;
        piece.firstGlyph = piece.start == item.start ? item.firstGlyph : glyphAtCut[piece.start];
        piece.endGlyph = piece.end == item.end ? item.endGlyph : glyphAtCut[piece.end];
        if (piece.firstGlyph == UNSAFE || piece.endGlyph == UNSAFE) {
            reshape(piece, piece.start, piece.end);
        }
        measure(piece);
    }

    /** Gives a piece the glyphs of a hyphen or an ellipsis, in the style of a character. */
    void fillMark(Piece piece, int styleIndex) {
        reshape(piece, piece.item.start, piece.item.end);
        Arrays.fill(clusters, piece.firstGlyph, piece.endGlyph, styleIndex);
        measure(piece);
    }

    /** Adds the advances of glyphs to their graphemes' entries. Graphemes that form a ligature share it evenly. */
    void spread(int firstGlyph, int endGlyph, int end, float[] byCharacter) {
        // The search goes on from cluster to cluster, because a single grapheme may have any number of them.
        int first = firstGlyph < endGlyph ? source.graphemeStart(clusters[firstGlyph]) : end;
        for (int glyph = firstGlyph; glyph < endGlyph; ) {
            int cluster = clusters[glyph];
            float advance = 0;
            while (glyph < endGlyph && clusters[glyph] == cluster) {
                advance += advances[glyph++];
            }
            int limit = glyph < endGlyph ? clusters[glyph] : end;
            int graphemes = 1;
            for (int i = cluster + 1; i < limit; i++) {
                graphemes += source.isGraphemeStart(i) ? 1 : 0;
            }
            byCharacter[first] += advance / graphemes;
            for (int i = cluster + 1; i <= limit; i++) {
                if (source.isGraphemeStart(i)) {
                    first = i;
                    if (i < limit) {
                        byCharacter[i] += advance / graphemes;
                    }
                }
            }
        }
    }

    private void reshape(Piece piece, int start, int end) {
        piece.firstGlyph = count;
        shape(piece.item, start, end, false);
        piece.endGlyph = count;
    }

    private void measure(Piece piece) {
        piece.width = 0;
        for (int glyph = piece.firstGlyph; glyph < piece.endGlyph; glyph++) {
            piece.width += advances[glyph];
        }
    }

    private void shape(Item item, int start, int end, boolean noteCuts) {
        Face face = item.face();
        float spacing = isCursive(item.script) ? 0 : source.format.letterSpacing() * item.size;
        float extra = spacing + boldGrowth(item.font, item.size);
        float scale = item.size / face.unitsPerEm;
        int glyphs = buffer.shape(face, start, end, item.script, item.isRightToLeft(), spacing == 0);
        reserve(count + glyphs);
        boolean pixelFont = face.isPixelFont();
        float clusterAdvance = 0;
        for (int shaped = 0; shaped < glyphs; shaped++) {
            int glyph = count + (item.isRightToLeft() ? glyphs - 1 - shaped : shaped);
            int cluster = buffer.cluster(shaped);
            ids[glyph] = buffer.id(shaped);
            clusters[glyph] = cluster;
            boolean box = ids[glyph] == PlacedText.MISSING_GLYPH && face.hasBlankNotdef();
            advances[glyph] = box ? PlacedText.MISSING_BOX_ADVANCE * item.size : buffer.advance(shaped) * scale;
            if (pixelFont && !box) {
                advances[glyph] = face.pixelAdvance(ids[glyph], buffer.advance(shaped), item.size);
            }
            offsetsX[glyph] = buffer.offsetX(shaped) * scale + spacing / 2;
            offsetsY[glyph] = buffer.offsetY(shaped) * scale;
            // Extra room goes after a cluster's rightmost glyph, which keeps marks on their letters.
            clusterAdvance += advances[glyph];
            if (shaped == glyphs - 1 || buffer.cluster(shaped + 1) != cluster) {
                // A pen that moved backwards would make part of a line wider than the whole.
                advances[glyph] += clusterAdvance > 0 ? Math.max(extra, -clusterAdvance) : 0;
                clusterAdvance = 0;
            }
            if (noteCuts && buffer.isSafeToBreak(shaped) && (glyphAtCut[cluster] == UNSAFE || item.isRightToLeft())) {
                glyphAtCut[cluster] = glyph;
            }
        }
        count += glyphs;
    }

    private void reserve(int glyphs) {
        if (glyphs > ids.length) {
            int capacity = Math.max(glyphs, 2 * ids.length);
            ids = Arrays.copyOf(ids, capacity);
            clusters = Arrays.copyOf(clusters, capacity);
            advances = Arrays.copyOf(advances, capacity);
            offsetsX = Arrays.copyOf(offsetsX, capacity);
            offsetsY = Arrays.copyOf(offsetsY, capacity);
        }
    }

    /** Returns whether a script's letters join, so that spacing would tear them apart. */
    private static boolean isCursive(int script) {
        return script == HB_SCRIPT_ARABIC
                || script == HB_SCRIPT_SYRIAC
                || script == HB_SCRIPT_MONGOLIAN
                || script == HB_SCRIPT_NKO
                || script == HB_SCRIPT_MANDAIC
                || script == HB_SCRIPT_ADLAM;
    }
}
