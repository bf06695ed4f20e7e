package dev.gesso.font.internal;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_OPEN_MEMORY;
import static org.lwjgl.util.freetype.FreeType.FT_OPEN_PARAMS;
import static org.lwjgl.util.freetype.FreeType.FT_Open_Face;
import static org.lwjgl.util.freetype.FreeType.FT_PARAM_TAG_IGNORE_SBIX;
import static org.lwjgl.util.freetype.FreeType.FT_Set_Var_Design_Coordinates;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_MEMORY_MODE_READONLY;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_collect_unicodes;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_get_upem;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_face;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_glyph_h_advance;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_make_immutable;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_set_var_coords_design;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_style_get_value;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_tag_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.nhb_font_get_nominal_glyph;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.lwjgl.CLongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_Open_Args;
import org.lwjgl.util.freetype.FT_Parameter;
import org.lwjgl.util.harfbuzz.hb_ot_var_axis_info_t;

/**
 * A font as HarfBuzz and FreeType see it, at one point of its variation axes. Any thread may use it, and its native
 * objects are freed once it is unreachable.
 */
public final class Face {
    /** Frees the native objects of fonts and layouts, all on one thread. */
    public static final Cleaner CLEANER = Cleaner.create();

    private static final int FIXED_ONE = 1 << 16;

    public final String name;
    public final int unitsPerEm;
    public final Strikes strikes;

    /** The rules that have been read, by the indices of their substitutions and positionings, which most scripts share. */
    final Map<List<BitSet>, ContextRules> rulesByLookups = new ConcurrentHashMap<>();

    private final FontFile file;
    private final Map<Integer, Float> axes = new LinkedHashMap<>();
    private final long harfBuzzFont;
    private final FT_Face freeTypeFace;
    private final boolean blankNotdef;
    private final FontMetrics metrics;
    private final Repertoire repertoire;

    /** By glyph of a pixel font: HarfBuzz's advance before any rule, or 0 if it has not been asked. */
    private int[] nominalAdvances = {};

    /** Opens a face. Axes that {@code variation} leaves out keep their default, and those the font lacks are ignored. */
    public Face(FontFile file, Map<Integer, Float> variation) {
        this.file = file;
        long blob = hb_blob_create(file.bytes, HB_MEMORY_MODE_READONLY, NULL, null);
        long face = hb_face_create(blob, file.faceIndex);
        harfBuzzFont = hb_font_create(face);
        unitsPerEm = hb_face_get_upem(face);
        boolean unmapped =
                IntSets.collect(set -> hb_face_collect_unicodes(face, set)).isEmpty();
        hb_face_destroy(face);
        hb_blob_destroy(blob);
        FT_Face bitmapFace;
        try (MemoryStack stack = stackPush()) {
            // A library for each face, because FreeType wants the faces of one library made and freed under one lock.
            PointerBuffer handle = stack.callocPointer(1);
            int error = FT_Init_FreeType(handle);
            long library = handle.get(0);
            CLEANER.register(this, new Release(file, harfBuzzFont, library));
            file.check(error);
            // FreeType gives either Apple's bitmaps or the outlines beside them, so such a font is opened twice.
            freeTypeFace = open(library, true, stack);
            bitmapFace = file.hasTable("sbix") ? open(library, false, stack) : freeTypeFace;
            vary(variation, stack);
            hb_font_make_immutable(harfBuzzFont);
        }
        if (unmapped) {
            throw file.failure("it has no map from Unicode to its glyphs; re-encode it with FontForge");
        }
        metrics = FontMetrics.read(harfBuzzFont, unitsPerEm);
        strikes = new Strikes(file, bitmapFace, metrics);
        repertoire = new Repertoire(file, freeTypeFace, strikes);
        blankNotdef = !repertoire.form(0).hasInk();
        String family = MemoryUtil.memASCIISafe(MemoryUtil.memGetAddress(freeTypeFace.address() + FT_Face.FAMILY_NAME));
        name = family == null ? file.name : family;
    }

    /** Returns the face of a {@code Font}, a class that this package lies below and so cannot name. */
    public static Face of(Object font) {
        return ((FaceOwner) font).face();
    }

    /** Returns the OpenType tag of four letters. */
    public static int tag(String letters) {
        return hb_tag_from_string(letters);
    }

    /**
     * Lends the FreeType face, with the variation applied, to one thread at a time. Its size and transform are whatever
     * the last borrower left, and nothing in it may be kept after the call.
     */
    public synchronized <T> T withFreeType(Function<FT_Face, T> work) {
        try {
            return work.apply(freeTypeFace);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    /** Returns the immutable {@code hb_font_t}, scaled to font units. It lives only while this face is reachable. */
    public long harfBuzzFont() {
        return harfBuzzFont;
    }

    /**
     * Returns whether the face can show a code point.
     *
     * @param inSequence whether it is one of several in a grapheme. A blank glyph then counts, since emoji fonts have
     *     such glyphs for the parts of flags and keycaps
     */
    public boolean covers(int codePoint, boolean inSequence) {
        return Character.isValidCodePoint(codePoint) && repertoire.covers(this, codePoint, inSequence);
    }

    /** Returns what a glyph is drawn from. */
    public GlyphForm form(int id) {
        return withFreeType(face -> repertoire.form(id));
    }

    /** Returns the glyph that the character map gives a code point, or 0. */
    public int glyph(int codePoint) {
        try (MemoryStack stack = stackPush()) {
            long glyph = stack.nmalloc(Integer.BYTES, Integer.BYTES);
            int id = nhb_font_get_nominal_glyph(harfBuzzFont, codePoint, glyph) == 0 ? 0 : MemoryUtil.memGetInt(glyph);
            return id == (char) id ? id : 0;
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    /** Returns a value such as {@code wght}, from the axis if there is one and otherwise from the font's tables. */
    public float style(int tag) {
        try {
            return hb_style_get_value(harfBuzzFont, tag);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    public boolean hasAxis(int tag) {
        return axes.containsKey(tag);
    }

    /** Returns this face with one axis moved. The two share their file. */
    public Face withAxis(int tag, float value) {
        Map<Integer, Float> variation = new LinkedHashMap<>(axes);
        variation.put(tag, value);
        return new Face(file, variation);
    }

    /** Returns an equal face with a lock of its own. The two share their file. */
    public Face copy() {
        return new Face(file, axes);
    }

    public boolean hasColor() {
        return repertoire.color;
    }

    /** Returns whether the face has nothing but grey or one-bit bitmaps, each size of which has its own measures. */
    public boolean isPixelFont() {
        return repertoire.pixels;
    }

    /**
     * Returns a glyph's advance in a pixel font, in font units. HarfBuzz knows one width for all sizes, so only what its rules add to
     * that is kept, in whole pixels. The caller holds this face's lock, which is better taken once for many glyphs.
     *
     * @param shaped HarfBuzz's advance
     */
    public float pixelAdvance(int id, int shaped, Strikes.Strike strike) {
        try {
            if (id >= nominalAdvances.length) {
                nominalAdvances = Arrays.copyOf(nominalAdvances, 2 * id + 1);
            }
            if (nominalAdvances[id] == 0) {
                nominalAdvances[id] = hb_font_get_glyph_h_advance(harfBuzzFont, id);
            }
            int nominal = nominalAdvances[id];
            float own = strikes.advance(id, strike);
            if (Float.isNaN(own) || (shaped == 0 && nominal != 0)) {
                return (float) shaped;
            }
            float unitsPerPixel = unitsPerEm / strike.em();
            return (Math.round(own * strike.em()) + Math.round((shaped - nominal) / unitsPerPixel)) * unitsPerPixel;
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    /** Returns whether glyph 0, which stands for a missing character, draws nothing, so that a box must be drawn. */
    public boolean hasBlankNotdef() {
        return blankNotdef;
    }

    /** Returns the measures at a font size. They are the same at all sizes, except in a pixel font. */
    public FontMetrics metrics(float size) {
        return repertoire.pixels ? strikes.forSize(size).metrics() : metrics;
    }

    private FT_Face open(long library, boolean withoutSbix, MemoryStack stack) {
        FT_Open_Args source = FT_Open_Args.calloc(stack)
                .flags(withoutSbix ? FT_OPEN_MEMORY | FT_OPEN_PARAMS : FT_OPEN_MEMORY)
                .memory_base(file.bytes)
                .memory_size(file.bytes.capacity())
                .params(FT_Parameter.calloc(1, stack).tag(FT_PARAM_TAG_IGNORE_SBIX))
                .num_params(1);
        PointerBuffer handle = stack.callocPointer(1);
        file.check(FT_Open_Face(library, source, file.faceIndex, handle));
        return FT_Face.create(handle.get(0));
    }

    private void vary(Map<Integer, Float> variation, MemoryStack stack) {
        long face = hb_font_get_face(harfBuzzFont);
        int count = OpenTypeFunctions.axisCount(face);
        if (count == 0) {
            return;
        }
        if (count > 64) {
            throw file.failure("it has " + count + " variation axes, and the limit is 64");
        }
        hb_ot_var_axis_info_t.Buffer infos = hb_ot_var_axis_info_t.calloc(count, stack);
        OpenTypeFunctions.readAxes(face, infos);
        float[] design = new float[count];
        CLongBuffer fixed = stack.mallocCLong(count);
        for (int i = 0; i < count; i++) {
            hb_ot_var_axis_info_t axis = infos.get(i);
            float wanted = variation.getOrDefault(axis.tag(), axis.default_value());
            design[i] = Math.max(axis.min_value(), Math.min(axis.max_value(), wanted));
            fixed.put(i, Math.round(design[i] * FIXED_ONE));
            axes.put(axis.tag(), design[i]);
        }
        hb_font_set_var_coords_design(harfBuzzFont, stack.floats(design));
        file.check(FT_Set_Var_Design_Coordinates(freeTypeFace, fixed));
    }

    /** Holds the file so that its bytes outlive the objects that point into them. */
    private record Release(FontFile file, long harfBuzzFont, long freeTypeLibrary) implements Runnable {
        @Override
        public void run() {
            try {
                hb_font_destroy(harfBuzzFont);
                if (freeTypeLibrary != NULL) {
                    FT_Done_FreeType(freeTypeLibrary);
                }
            } finally {
                Reference.reachabilityFence(file);
            }
        }
    }
}
