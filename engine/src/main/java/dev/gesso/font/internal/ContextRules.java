package dev.gesso.font.internal;

import static dev.gesso.font.internal.TableReader.require;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_LTR;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_RTL;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_get_data;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_get_length;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_get_glyph_count;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_reference_table;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_feature_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_face;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_var_coords_normalized;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_script_get_horizontal_direction;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_shape_plan_create2;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_shape_plan_destroy;
import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_LAYOUT_GLYPH_CLASS_MARK;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_segment_properties_t;

/**
 * Tells where a font's glyphs can affect each other in one script: the patterns that its ligatures and contextual rules match, and
 * which glyphs it kerns. What a rule then does is left to HarfBuzz.
 *
 * <p>HarfBuzz's unsafe-to-concat flags cannot stand in for this. They mark every glyph that a rule looked at, matched or not, which
 * in Inter is each digit and capital and the glyph after it.
 */
public final class ContextRules {
    /** The glyphs that a rule accepts at each of two or more places, and whether it merges them into one. */
    public record Pattern(List<BitSet> places, boolean ligature) {}

    /** These features are in every shape plan, but HarfBuzz applies them only around U+2044. */
    private static final List<String> WITHOUT_FRACTIONS = List.of("-frac", "-numr", "-dnom");

    /** Apple's tables, which hold state machines or depend on the size. */
    private static final List<String> OTHER_SHAPING = List.of("morx", "mort", "kerx", "trak");

    private static final int MAX_PLACES = 50_000;
    private static final int MAX_SUBSTITUTIONS = 100_000;
    private static final int HORIZONTAL_PAIRS = 1;

    public final List<Pattern> patterns = new ArrayList<>();

    /** The glyphs that a kerning pair names. All others are kerned alike as a pair's second, and never as its first. */
    public final BitSet kerned = new BitSet();

    /** The glyphs that may be replaced by several, or by none. */
    final BitSet unpredictable = new BitSet();

    /** The glyphs that may be positioned on an earlier one. */
    final BitSet attaching = new BitSet();

    /** A bit for each glyph class that some rule skips over. */
    int skippedClasses = 1 << HB_OT_LAYOUT_GLYPH_CLASS_MARK;

    private final Map<Integer, List<Integer>> substitutes = new HashMap<>();
    private final int glyphCount;
    private int placeCount;
    private int substitutionCount;

    private ContextRules(int glyphCount) {
        this.glyphCount = glyphCount;
    }

    /** Returns the rules that HarfBuzz applies by default. They never change, and any thread may use them. */
    public static ContextRules read(Face face, int script, boolean rightToLeft) {
        // HarfBuzz may turn round a text that runs against its script, depending on all of its characters.
        if (rightToLeft != (hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL)) {
            return new ContextRules(0);
        }
        long nativeFace = hb_font_get_face(face.harfBuzzFont());
        long plan = plan(face, nativeFace, script, rightToLeft);
        try {
            List<BitSet> lookups = List.of(lookups(plan, "GSUB"), lookups(plan, "GPOS"));
            // Not under the map's lock, where the game's thread could wait for one in the background.
            ContextRules rules = face.rulesByLookups.get(lookups);
            if (rules == null) {
                rules = read(nativeFace, lookups.get(0), lookups.get(1));
                face.rulesByLookups.put(lookups, rules);
            }
            return rules;
        } finally {
            hb_shape_plan_destroy(plan);
            Reference.reachabilityFence(face);
        }
    }

    private static ContextRules read(long nativeFace, BitSet substitutions, BitSet positionings) {
        try {
            for (String name : OTHER_SHAPING) {
                require(!table(nativeFace, name).hasRemaining());
            }
            ContextRules rules = new ContextRules(hb_face_get_glyph_count(nativeFace));
            new RuleReader(new TableReader(table(nativeFace, "GSUB"), rules.glyphCount), false, rules)
                    .read(substitutions);
            new RuleReader(new TableReader(table(nativeFace, "GPOS"), rules.glyphCount), true, rules)
                    .read(positionings);
            rules.readKernTable(table(nativeFace, "kern"));
            return rules;
        } catch (TableReader.UnreadableException | IndexOutOfBoundsException e) {
            return new ContextRules(0);
        }
    }

    /** Returns false if the rules could not be read, so that any glyph may affect any other. */
    public boolean isComplete() {
        return glyphCount > 0;
    }

    /** Returns a glyph and all that it may become in any context, the ligatures that start with it among them. */
    public int[] forms(int glyph) {
        BitSet seen = new BitSet();
        seen.set(glyph);
        List<Integer> forms = new ArrayList<>(List.of(glyph));
        for (int i = 0; i < forms.size(); i++) {
            for (int substitute : substitutes.getOrDefault(forms.get(i), List.of())) {
                if (!seen.get(substitute)) {
                    seen.set(substitute);
                    forms.add(substitute);
                }
            }
        }
        int[] glyphs = new int[forms.size()];
        for (int i = 0; i < glyphs.length; i++) {
            glyphs[i] = forms.get(i);
        }
        return glyphs;
    }

    /** Returns whether {@link #forms} may miss what a glyph turns into. */
    public boolean isUnpredictable(int glyph) {
        return glyph >= glyphCount || unpredictable.get(glyph);
    }

    /** Returns whether a glyph may act as a mark: be skipped by a rule, or be placed on the glyph before it. */
    public boolean actsAsMark(Face face, int glyph) {
        try {
            int glyphClass = OpenTypeFunctions.glyphClass(hb_font_get_face(face.harfBuzzFont()), glyph);
            return attaching.get(glyph) || (skippedClasses >> glyphClass & 1) != 0;
        } finally {
            Reference.reachabilityFence(face);
        }
    }

    void add(List<BitSet> places, boolean ligature) {
        if (places.size() > 1) {
            patterns.add(new Pattern(places, ligature));
            placeCount += places.size();
            require(placeCount <= MAX_PLACES);
        }
    }

    void addSubstitute(int glyph, int substitute) {
        require(++substitutionCount <= MAX_SUBSTITUTIONS);
        substitutes.computeIfAbsent(glyph, first -> new ArrayList<>()).add(substitute);
    }

    /** Reads the table that older fonts kern with. Only Microsoft's lists of pairs are sure to hold no state machine. */
    private void readKernTable(ByteBuffer kern) {
        if (!kern.hasRemaining()) {
            return;
        }
        require(kern.getChar(0) == 0);
        for (int left = kern.getChar(2), subtable = 4; left > 0; left--) {
            require(kern.getChar(subtable + 4) == HORIZONTAL_PAIRS);
            int end = subtable + 14 + 6 * kern.getChar(subtable + 6);
            // Only the last subtable may be longer than its length can say.
            require(left == 1 || end == subtable + kern.getChar(subtable + 2));
            for (int pair = subtable + 14; pair < end; pair += 6) {
                kerned.set(kern.getChar(pair));
                kerned.set(kern.getChar(pair + 2));
            }
            subtable = end;
        }
    }

    private static BitSet lookups(long plan, String table) {
        return IntSets.collect(set -> OpenTypeFunctions.collectLookups(plan, Face.tag(table), set));
    }

    private static long plan(Face face, long nativeFace, int script, boolean rightToLeft) {
        try (MemoryStack stack = stackPush()) {
            hb_feature_t.Buffer features = hb_feature_t.calloc(WITHOUT_FRACTIONS.size(), stack);
            for (int i = 0; i < features.capacity(); i++) {
                hb_feature_from_string(WITHOUT_FRACTIONS.get(i), features.get(i));
            }
            hb_segment_properties_t properties = hb_segment_properties_t
                    .calloc(stack)
                    .direction(rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
                    .script(script);
            return hb_shape_plan_create2(
                    nativeFace, properties, features, hb_font_get_var_coords_normalized(face.harfBuzzFont()), null);
        }
    }

    /** Returns a view into the font's file, which is empty if there is no such table. */
    private static ByteBuffer table(long nativeFace, String name) {
        long blob = hb_face_reference_table(nativeFace, Face.tag(name));
        ByteBuffer bytes = hb_blob_get_length(blob) == 0 ? ByteBuffer.allocate(0) : hb_blob_get_data(blob);
        hb_blob_destroy(blob);
        return Objects.requireNonNull(bytes).order(ByteOrder.BIG_ENDIAN);
    }
}
