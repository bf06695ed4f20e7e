package dev.gesso.font.internal;

import static org.lwjgl.util.freetype.FreeType.FT_IS_SCALABLE;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_BITMAP_METRICS_ONLY;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_COLOR;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_HINTING;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_SBITS_ONLY;
import static org.lwjgl.util.freetype.FreeType.FT_Load_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_Select_Size;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Size_Metrics;

/** A face's strikes: the sizes at which it has bitmaps. Any thread may choose one, but loading needs the face's lock. */
public final class Strikes {
    /**
     * One size of bitmaps.
     *
     * @param index FreeType's number for it
     * @param em the pixels to an em
     * @param widest the greatest advance, in ems
     */
    public record Strike(int index, float em, float widest, FontMetrics metrics) {
        /** Returns how many pixels wider synthetic bold makes a glyph. */
        public int boldGrowth() {
            return Math.max(1, Math.round(em / 32));
        }
    }

    private static final int MAX_COUNT = 100;
    private static final float SUBPIXELS = 64;
    private static final float UNKNOWN = -1;

    public final FT_GlyphSlot slot;
    private final FT_Face freeType;

    /** From the smallest to the largest. */
    private final List<Strike> all = new ArrayList<>();

    /** By a strike's index and a glyph. Every layout asks for these, and FreeType would load the glyph each time. */
    private final float[] @Nullable [] advances;

    Strikes(FontFile file, FT_Face freeType, FontMetrics scalable) {
        this.freeType = freeType;
        slot = Objects.requireNonNull(freeType.glyph());
        int count = freeType.num_fixed_sizes();
        if (count > MAX_COUNT) {
            throw file.failure("it has bitmaps at " + count + " sizes, and the limit is " + MAX_COUNT);
        }
        advances = new float[count][];
        for (int i = 0; i < count; i++) {
            float em = Objects.requireNonNull(freeType.available_sizes()).get(i).y_ppem();
            if (em > 0 && FT_Select_Size(freeType, i) == 0) {
                FT_Size_Metrics own = Objects.requireNonNull(freeType.size()).metrics();
                FontMetrics metrics = scalable.withHeights(own.ascender() / em, -own.descender() / em);
                all.add(new Strike(i, em / SUBPIXELS, own.max_advance() / em, metrics));
            }
        }
        // Most fonts have none, and are spared the start-up time of the comparator.
        if (count > 1) {
            all.sort(Comparator.comparingDouble(Strike::em));
        }
    }

    /** Returns the smallest strike that is large enough, or else the largest. */
    public Strike atLeast(float em) {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).em >= em) {
                return all.get(i);
            }
        }
        return all.get(all.size() - 1);
    }

    /** Returns the strike that a font size is laid out by: the largest that goes into it evenly, if there is one. */
    public Strike forSize(float size) {
        for (int i = all.size() - 1; i >= 0; i--) {
            if (size % all.get(i).em == 0) {
                return all.get(i);
            }
        }
        return atLeast(size);
    }

    /** Returns the strike to draw a font size with. Another than the layout's is taken if it is crisper and no wider. */
    public Strike forScreen(float size, float pixels) {
        Strike laidOut = forSize(size);
        Strike crisp = forSize(pixels);
        return pixels % laidOut.em != 0 && pixels % crisp.em == 0 && crisp.widest <= laidOut.widest ? crisp : laidOut;
    }

    /** Loads a glyph's bitmap into the {@link #slot}, and returns the strike that had it: if it can be, the one wanted. */
    public @Nullable Strike load(int id, Strike wanted) {
        return find(id, wanted, 0);
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    /** Returns a glyph's advance in ems, or NaN if no strike has the glyph. */
    float advance(int id, Strike wanted) {
        float[] known = advances[wanted.index];
        if (known == null) {
            known = new float[(int) freeType.num_glyphs()];
            Arrays.fill(known, UNKNOWN);
            advances[wanted.index] = known;
        }
        if (id >= known.length) {
            return Float.NaN;
        }
        if (known[id] == UNKNOWN) {
            Strike strike = find(id, wanted, FT_LOAD_BITMAP_METRICS_ONLY);
            known[id] = strike == null ? Float.NaN : slot.advance().x() / SUBPIXELS / strike.em;
        }
        return known[id];
    }

    GlyphForm form(int id) {
        GlyphForm form = GlyphForm.BLANK;
        for (Strike strike : all) {
            if (!tryLoad(id, strike, FT_LOAD_BITMAP_METRICS_ONLY)) {
                // Only in a face of bitmaps does FreeType tell a bad one from one that is not there, which is empty.
                form = FT_IS_SCALABLE(freeType) ? form : GlyphForm.UNREADABLE;
            } else if (hasPixels()) {
                return GlyphForm.BITMAP;
            }
        }
        return form;
    }

    private @Nullable Strike find(int id, Strike wanted, int flags) {
        boolean loaded = tryLoad(id, wanted, flags);
        if (loaded && hasPixels()) {
            return wanted;
        }
        for (int i = all.size() - 1; i >= 0; i--) {
            if (tryLoad(id, all.get(i), flags) && hasPixels()) {
                return all.get(i);
            }
        }
        return loaded && tryLoad(id, wanted, flags) ? wanted : null;
    }

    private boolean tryLoad(int id, Strike strike, int flags) {
        return FT_Select_Size(freeType, strike.index) == 0
                && FT_Load_Glyph(freeType, id, flags | FT_LOAD_COLOR | FT_LOAD_SBITS_ONLY | FT_LOAD_NO_HINTING) == 0;
    }

    private boolean hasPixels() {
        return slot.bitmap().width() > 0 && slot.bitmap().rows() > 0;
    }
}
