package dev.gesso.font.internal;

import static org.lwjgl.util.freetype.FreeType.FT_GLYPH_FORMAT_SVG;
import static org.lwjgl.util.freetype.FreeType.FT_IS_SCALABLE;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_COLOR;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_HINTING;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_SCALE;
import static org.lwjgl.util.freetype.FreeType.FT_Load_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_Set_Pixel_Sizes;

import dev.gesso.color.Colors;
import dev.gesso.font.internal.paint.ColorGlyph;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.freetype.FT_Face;

/**
 * Finds what each glyph of a face is drawn from, and so which characters the face can really show. The fallback and the
 * rasteriser both go by this, so a font is never chosen for a character that it then fails to draw.
 */
final class Repertoire {
    private static final int PAGE_BITS = 10;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
    private static final int BLANK_BRAILLE = 0x2800;

    // What is known of a character.
    private static final byte UNKNOWN = 0;
    private static final byte MISSING = 1;
    private static final byte ONLY_IN_SEQUENCES = 2;
    private static final byte SHOWN = 3;

    /** Whether glyphs have colours of their own. */
    final boolean color;

    /** Whether the font is made of grey or one-bit bitmaps alone. */
    final boolean pixels;

    private final FT_Face freeType;
    private final Strikes strikes;
    private final boolean hasOutlines;
    private final boolean hasLayers;
    private final boolean hasColorStrikes;
    private final boolean hasSvg;
    private final boolean mayHaveLigatures;
    private final @Nullable GlyphForm[] forms;

    /** Read without a lock. A thread that misses another's entry finds the same answer again. */
    private final byte[] @Nullable [] characters = new byte[(Character.MAX_CODE_POINT >> PAGE_BITS) + 1][];

    /** Refuses a font whose glyphs are all in a form that cannot be drawn. */
    Repertoire(FontFile file, FT_Face freeType, Strikes strikes) {
        this.freeType = freeType;
        this.strikes = strikes;
        forms = new GlyphForm[(int) freeType.num_glyphs()];
        hasOutlines = FT_IS_SCALABLE(freeType);
        hasLayers = hasOutlines && file.hasTable("COLR") && file.hasTable("CPAL");
        hasColorStrikes = !strikes.isEmpty() && (file.hasTable("CBLC") || file.hasTable("sbix"));
        hasSvg = file.hasTable("SVG ");
        mayHaveLigatures = file.hasTable("GSUB");
        color = hasLayers || hasColorStrikes;
        pixels = !strikes.isEmpty()
                && !color
                && glyphs().noneMatch(id -> outlineForm(id).hasInk());

        boolean doubtful = !hasLayers && (hasSvg || !hasOutlines || !strikes.isEmpty());
        if (doubtful && glyphs().noneMatch(id -> form(id).hasInk())) {
            throw file.failure(hasSvg ? FontFile.NO_SVG : "it has no outlines, and no bitmaps that are plain or PNG");
        }
    }

    /** The caller holds the face's lock. */
    GlyphForm form(int id) {
        if (id >= forms.length) {
            return GlyphForm.UNREADABLE;
        }
        if (forms[id] == null) {
            forms[id] = findForm(id);
        }
        return forms[id];
    }

    /** See {@link Face#covers}. */
    boolean covers(Face face, int codePoint, boolean inSequence) {
        byte[] page = characters[codePoint >> PAGE_BITS];
        if (page == null) {
            page = new byte[PAGE_MASK + 1];
            characters[codePoint >> PAGE_BITS] = page;
        }
        byte known = page[codePoint & PAGE_MASK];
        if (known == UNKNOWN) {
            int id = face.glyph(codePoint);
            known = id == 0 ? MISSING : judge(face, codePoint, face.form(id));
            page[codePoint & PAGE_MASK] = known;
        }
        return known >= (inSequence ? ONLY_IN_SEQUENCES : SHOWN);
    }

    private byte judge(Face face, int codePoint, GlyphForm form) {
        if (form != GlyphForm.BLANK) {
            return form.hasInk() ? SHOWN : MISSING;
        }
        // Icon fonts have blank letters, in which the names of their ligatures are spelt. Emoji fonts have only digits.
        boolean spellsIcons = codePoint < 0x80 && mayHaveLigatures && (!color || face.glyph('a') != 0);
        return spellsIcons || needsNoInk(codePoint) ? SHOWN : ONLY_IN_SEQUENCES;
    }

    private static boolean needsNoInk(int codePoint) {
        int type = Character.getType(codePoint);
        return Character.isSpaceChar(codePoint)
                || type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.PRIVATE_USE
                || codePoint == BLANK_BRAILLE;
    }

    private GlyphForm findForm(int id) {
        if (hasLayers) {
            ColorGlyph glyph = ColorGlyph.read(freeType, id, Colors.BLACK);
            if (glyph == null) {
                return GlyphForm.UNREADABLE;
            }
            if (!glyph.isPlain()) {
                GlyphForm inked = glyph.usesForeground() ? GlyphForm.LAYERS_WITH_FOREGROUND : GlyphForm.LAYERS;
                return glyph.isBlank() ? GlyphForm.BLANK : inked;
            }
        }
        GlyphForm outline = outlineForm(id);
        // Grey bitmaps beside outlines are an old form of hinting, whose widths would not match the layout's.
        if (outline.hasInk() && !hasColorStrikes) {
            return outline;
        }
        GlyphForm bitmap = strikes.form(id);
        if (bitmap.hasInk() || outline != GlyphForm.BLANK) {
            return bitmap.hasInk() ? bitmap : outline;
        }
        return hasSvg && hasSvgPicture(id) ? GlyphForm.UNREADABLE : bitmap;
    }

    private GlyphForm outlineForm(int id) {
        if (!hasOutlines) {
            return GlyphForm.BLANK;
        }
        if (FT_Load_Glyph(freeType, id, FT_LOAD_NO_SCALE) != 0) {
            return GlyphForm.UNREADABLE;
        }
        // Some editors give a blank glyph a point or a line.
        int points = Short.toUnsignedInt(
                Objects.requireNonNull(freeType.glyph()).outline().n_points());
        return points < 3 ? GlyphForm.BLANK : GlyphForm.OUTLINE;
    }

    private boolean hasSvgPicture(int id) {
        return FT_Set_Pixel_Sizes(freeType, 0, 16) == 0
                && (FT_Load_Glyph(freeType, id, FT_LOAD_COLOR | FT_LOAD_NO_HINTING) != 0
                        || Objects.requireNonNull(freeType.glyph()).format() == FT_GLYPH_FORMAT_SVG);
    }

    /** Leaves out glyph 0, the box for a missing character. */
    private IntStream glyphs() {
        return IntStream.range(1, forms.length);
    }
}
