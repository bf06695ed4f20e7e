package dev.gesso.font.internal;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_LTR;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_get_data;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_get_length;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_reference_table;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_feature_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_face;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_var_coords_normalized;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_shape_plan_create2;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_shape_plan_destroy;
import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_LAYOUT_GLYPH_CLASS_MARK;

import dev.gesso.font.internal.RuleReader.Rule;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_segment_properties_t;

/**
 * Tells when a font does no more to Latin-1 text than map each character to its glyph and kern neighbours.
 *
 * <p>Anything else takes an OpenType rule: a substitution, ligature, attachment or contextual adjustment. The first
 * rule to act on a text has to match the glyphs as they came from the character map. So if no rule's pattern occurs in
 * the text, none acts. This class knows the patterns only; what a rule does is left to HarfBuzz.
 */
public final class ContextRules {
    /** The number of characters that are analysed, from U+0000. */
    public static final int ALPHABET = 256;

    /** These features are in every shape plan, but HarfBuzz applies them only around U+2044. */
    private static final List<String> WITHOUT_FRACTIONS = List.of("-frac", "-numr", "-dnom");

    private static final Rule[] NONE = {};

    private final int[] glyphs = new int[ALPHABET];
    private final Rule[][] rulesByFirstInput = new Rule[ALPHABET][];

    /** Analyses a face. One that it cannot vouch for has no plain characters. */
    public ContextRules(Face face) {
        List<Rule> rules = new ArrayList<>();
        try {
            long nativeFace = hb_font_get_face(face.harfBuzzFont());
            // A pixel font's advances depend on the size.
            if (!face.isPixelFont() && !hasOtherShaping(nativeFace)) {
                mapAlphabet(face, nativeFace);
                readRules(face, nativeFace, rules);
            }
        } catch (RuleReader.UnreadableException | IndexOutOfBoundsException e) {
            Arrays.fill(glyphs, 0);
        } finally {
            Reference.reachabilityFence(face);
        }
        for (int c = 0; c < ALPHABET; c++) {
            List<Rule> own = new ArrayList<>();
            for (Rule rule : rules) {
                if (rule.pattern().get(rule.firstInput()).get(c)) {
                    own.add(rule);
                }
            }
            rulesByFirstInput[c] = own.toArray(NONE);
        }
    }

    /** Returns the glyph of a character of the alphabet, or 0 if text that has it is never plain. */
    public int glyph(int character) {
        return glyphs[character];
    }

    /** Returns whether any rule starts its input with a character of the alphabet. */
    public boolean startsRule(int character) {
        return rulesByFirstInput[character].length > 0;
    }

    /** Returns whether the pattern of a rule whose input starts at an index occurs there. */
    public boolean matchAt(char[] text, int length, int index) {
        for (Rule rule : rulesByFirstInput[text[index]]) {
            List<BitSet> pattern = rule.pattern();
            int start = index - rule.firstInput();
            if (start >= 0 && start + pattern.size() <= length) {
                int matched = 0;
                while (matched < pattern.size() && pattern.get(matched).get(text[start + matched])) {
                    matched++;
                }
                if (matched == pattern.size()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Leaves out what lookups can skip over, which would let a pattern match characters that are not neighbours. */
    private void mapAlphabet(Face face, long nativeFace) {
        for (int c = 0; c < ALPHABET; c++) {
            int glyph = face.glyph(c);
            boolean skippable = Character.isISOControl(c)
                    || Character.getType(c) == Character.FORMAT
                    || OpenTypeFunctions.glyphClass(nativeFace, glyph) == HB_OT_LAYOUT_GLYPH_CLASS_MARK;
            glyphs[c] = skippable ? 0 : glyph;
        }
    }

    private void readRules(Face face, long nativeFace, List<Rule> rules) {
        long plan = latinPlan(face, nativeFace);
        try {
            for (String name : List.of("GSUB", "GPOS")) {
                RuleReader reader = new RuleReader(table(nativeFace, name), name.equals("GPOS"), glyphs, rules);
                IntSets.collect(set -> OpenTypeFunctions.collectLookups(plan, Face.tag(name), set)).stream()
                        .forEach(reader::readLookup);
            }
        } finally {
            hb_shape_plan_destroy(plan);
        }
    }

    private static long latinPlan(Face face, long nativeFace) {
        try (MemoryStack stack = stackPush()) {
            hb_feature_t.Buffer features = hb_feature_t.calloc(WITHOUT_FRACTIONS.size(), stack);
            for (int i = 0; i < features.capacity(); i++) {
                hb_feature_from_string(WITHOUT_FRACTIONS.get(i), features.get(i));
            }
            hb_segment_properties_t latin = hb_segment_properties_t
                    .calloc(stack)
                    .direction(HB_DIRECTION_LTR)
                    .script(HB_SCRIPT_LATIN);
            return hb_shape_plan_create2(
                    nativeFace, latin, features, hb_font_get_var_coords_normalized(face.harfBuzzFont()), null);
        }
    }

    /** Apple's tables hold state machines, and so may a {@code kern} table other than one list of pairs. */
    private static boolean hasOtherShaping(long nativeFace) {
        ByteBuffer kern = table(nativeFace, "kern");
        boolean pairsOnly = !kern.hasRemaining() || (kern.getInt(0) == 1 && kern.getChar(8) == 1);
        return !pairsOnly
                || Stream.of("morx", "mort", "kerx", "trak")
                        .anyMatch(name -> table(nativeFace, name).hasRemaining());
    }

    /** Returns a view into the font's file, which is empty if there is no such table. */
    private static ByteBuffer table(long nativeFace, String name) {
        long blob = hb_face_reference_table(nativeFace, Face.tag(name));
        ByteBuffer bytes = hb_blob_get_length(blob) == 0 ? ByteBuffer.allocate(0) : hb_blob_get_data(blob);
        hb_blob_destroy(blob);
        return Objects.requireNonNull(bytes).order(ByteOrder.BIG_ENDIAN);
    }
}
