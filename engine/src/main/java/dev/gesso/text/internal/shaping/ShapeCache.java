package dev.gesso.text.internal.shaping;

import dev.gesso.font.internal.Face;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Shapes a short Latin-1 line by look-up: in its font's {@link PairTable}, or else in its {@link RecentLines}. */
public final class ShapeCache {
    /** What {@link #shape} returns for text that must be shaped in the {@link #buffer}. */
    public static final int NOT_PLAIN = -1;

    public final ShapeBuffer buffer = new ShapeBuffer();

    /** How many glyphs the last line that was shaped has. */
    public int glyphCount;

    private final Map<Face, PairTable> tables = new WeakHashMap<>();
    private final Map<Face, RecentLines> recentLines = new WeakHashMap<>();
    private @Nullable Face lastFace;
    private @Nullable PairTable lastTable;

    /**
     * Writes the id and x of each glyph, and returns the width in font units, or {@link #NOT_PLAIN}.
     *
     * @param glyphPerCharacter whether to refuse a line that may have a ligature or the like
     */
    public int shape(Face face, char[] text, int length, boolean glyphPerCharacter, int[] ids, float[] xs) {
        int width = table(face).shape(face, text, length, ids, xs);
        glyphCount = length;
        return width != NOT_PLAIN || glyphPerCharacter ? width : shapeWhole(face, text, length, ids, xs);
    }

    private int shapeWhole(Face face, char[] text, int length, int[] ids, float[] xs) {
        if (length > RecentLines.MAX_LENGTH || !table(face).covers(face, text, length)) {
            return NOT_PLAIN;
        }
        RecentLines recent = recentLines.computeIfAbsent(face, unseen -> new RecentLines());
        int width = recent.shape(buffer, face, text, length, ids, xs);
        glyphCount = recent.glyphCount;
        return width;
    }

    private PairTable table(Face face) {
        PairTable table = face == lastFace ? lastTable : null;
        if (table == null) {
            table = tables.get(face);
            if (table == null) {
                table = new PairTable(face, buffer);
                tables.put(face, table);
            }
            lastFace = face;
            lastTable = table;
        }
        return table;
    }
}
