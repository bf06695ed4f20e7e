package dev.gesso.font;

import static dev.gesso.testing.ColrFont.BLUE;
import static dev.gesso.testing.ColrFont.FOREGROUND;
import static dev.gesso.testing.ColrFont.PAD;
import static dev.gesso.testing.ColrFont.RED;
import static dev.gesso.testing.ColrFont.REFLECT;
import static dev.gesso.testing.ColrFont.REPEAT;
import static dev.gesso.testing.ColrFont.colorGlyph;
import static dev.gesso.testing.ColrFont.composite;
import static dev.gesso.testing.ColrFont.paint;
import static dev.gesso.testing.ColrFont.redToBlue;
import static dev.gesso.testing.ColrFont.shape;
import static dev.gesso.testing.FontData.at16;
import static dev.gesso.testing.FontData.at24;
import static dev.gesso.testing.FontData.at32;
import static dev.gesso.testing.FontData.struct;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.font.internal.ContextRules;
import dev.gesso.font.internal.Face;
import dev.gesso.material.TextEffects;
import dev.gesso.testing.ColrFont;
import dev.gesso.testing.FontData.Offset;
import dev.gesso.testing.Fuzz;
import dev.gesso.testing.Stage;
import dev.gesso.testing.TestFont;
import dev.gesso.text.Text;
import dev.gesso.text.layout.Glyph;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextLayout;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A damaged font is refused by name, or else lays out and draws, with a box for any glyph that it cannot. */
class FontFuzzTest {
    /** The glyphs of the font for rules are 1 to 6. */
    private static final String LETTERS = "abcdef";

    private final Stage stage = new Stage();
    private final Text label =
            stage.screen.createChild("label").setSize(900, 90).add(new Text());
    private final TextLayout layout = new TextLayout();

    @Test
    void damagedSubstitutionsShapeAsHarfBuzzDoes() {
        Offset a = coverage(1);
        Offset classes = at16(2, 2, 2, 2, 1, 3, 4, 2);
        Offset byFirst = at16(1, 2, 3, 1, 2, 2);
        List<Object> action = List.of(0, 0);
        byte[] rules = layoutTable(
                "liga",
                lookup(1, 2, coverage(6), 1, 5),
                lookup(4, 1, a, 1, at16(1, at16(6, 2, 2))),
                lookup(5, 1, coverage(6), 1, at16(1, at16(2, 1, 3, action))),
                lookup(5, 2, coverage(2), classes, 2, 0, at16(1, at16(2, 1, 2, action))),
                lookup(5, 3, 2, 1, coverage(4), a, action),
                lookup(6, 1, coverage(3), 1, at16(1, at16(1, 1, 1, 1, 4, 1, action))),
                lookup(6, 2, coverage(2), classes, byFirst, classes, 2, 0, at16(1, at16(1, 2, 1, 0, 1, action))),
                lookup(7, 1, 6, at32(3, 1, a, 1, at16(2, 1, 4, 5, 0), 1, a, 1, action)));
        fuzzRules("GSUB", rules);
    }

    @Test
    void damagedPositionsShapeAsHarfBuzzDoes() {
        byte[] rules = layoutTable(
                "kern",
                lookup(1, 1, coverage(6), 4, 30),
                lookup(2, 1, coverage(1), 4, 0, 1, at16(1, 2, -50)),
                lookup(2, 2, coverage(3), 4, 4, at16(1, 3, 1, 1), at16(1, 4, 1, 1), 2, 2, new byte[12], -20, 10),
                lookup(8, 3, 1, coverage(5), 1, coverage(6), 0, 1, 0, 0),
                lookup(9, 1, 7, at32(3, 2, 1, coverage(6), coverage(2), 0, 0)));
        fuzzRules("GPOS", rules);
    }

    @Test
    void aDamagedKernTableShapesAsHarfBuzzDoes() {
        byte[] pairs = struct(0, 1, List.of(0, 32, 1), List.of(3, 12, 1, 6), 1, 2, -51, 2, 3, 20, 3, 4, -8);
        fuzzRules("kern", pairs);
    }

    @Test
    void rulesThatShareTheirBytesToLookHugeAreGivenUpOn() {
        // Each of 20 ligatures is the same one, of 4,000 glyphs.
        byte[] ligatures = struct(20, Collections.nCopies(20, 42), 6, 4000, Collections.nCopies(4000, 1));
        TestFont made = letters().table("GSUB", layoutTable("liga", lookup(4, 1, coverage(1), 1, at16(ligatures))));

        Fuzz.bytes(made.bytes())
                .run(1, unused -> assertThat(rules(made).isComplete()).isFalse());
    }

    @Test
    void aColourGlyphThatDoublesAtEveryLevelOrCallsItselfIsABox() {
        ColrFont made = new ColrFont();
        byte[] paint = shape(made.whole, RED);
        for (int level = 0; level < 25; level++) {
            paint = colorGlyph(made.add(0xE000 + level, made.layers(paint, paint)));
        }
        int doubling = made.add('a', paint);
        made.add('b', composite(colorGlyph(doubling + 1), 3, shape(made.whole, RED)));
        Font font = made.build().load();

        Fuzz.bytes(made.table()).run(1, unused -> draw(font));

        assertThat(font.hasGlyph('a') || font.hasGlyph('b')).isFalse();
        label.setText("ab");
        label.setEffects(TextEffects.NONE);
        stage.frame();
        assertThat(stage.gpu.glyphPictures()).hasSize(2);
    }

    @Test
    void damagedColourGlyphsDraw() {
        ColrFont made = new ColrFont();
        byte[] linear = shape(made.whole, paint(4, redToBlue(REPEAT, 0, 1), 0, 0, 500, 0, 0, 500));
        byte[] radial = shape(made.leftHalf, paint(6, redToBlue(REFLECT, 0, 1), 0, 0, 10, 500, 500, 300));
        byte[] sweep = shape(made.lowerHalf, paint(8, redToBlue(PAD, 0, 1), 500, 250, -1.0, 1.0));
        int first =
                made.add('a', made.layers(linear, composite(radial, 24, sweep), shape(made.whole, made.fading(RED))));
        made.clip(first, 0, 0, 900, 900);
        made.add('b', paint(12, colorGlyph(first), at24(1L << 16, 0L, 1L << 14, 1L << 16, 0L, 0L)));
        made.add('c', paint(26, made.layers(colorGlyph(first + 1), shape(made.whole, FOREGROUND)), 0.25, 500, 500));
        made.addVersion0('d', made.whole, BLUE, made.leftHalf, FOREGROUND);
        TestFont font = made.build();

        Fuzz.bytes(made.table())
                .run(300, table -> draw(font.table("COLR", table).load()));
    }

    @Test
    void damagedFilesOfEveryFormatDrawOrAreRefused() {
        TestFont bitmaps = new TestFont();
        bitmaps.strike(bitmaps.map('a', bitmaps.blank()), 2, (byte) 0xE4, (byte) 0x1B);
        TestFont apple = letters().sbix("png ", 0xFF8000);
        byte[] plain = letters().svg(1).bytes();

        Fuzz.Tally tally = Fuzz.bytes(plain, TestFont.woff(plain), collection(plain), bitmaps.bytes(), apple.bytes())
                .tokens("wOFF", "ttcf", "OTTO", "head", "EBLC", "CBLC", "glyf")
                .refusal(IllegalArgumentException.class, TestFont.NAME)
                .run(800, file -> draw(TestFont.load(file)));

        assertThat(tally.read()).isPositive();
        assertThat(tally.refused()).isPositive();
    }

    private void fuzzRules(String tag, byte[] table) {
        ContextRules intact = rules(letters().table(tag, table));
        assertThat(intact.patterns.size() + intact.kerned.cardinality()).isPositive();

        Fuzz.bytes(table).run(400, damaged -> {
            Font font = letters().table(tag, damaged).load();
            TextFormat format = TextFormat.DEFAULT.withFamily(FontFamily.of(font));
            for (String text : List.of(
                    "ab", "ba", "cab", "acd", "bc", "da", "cb", "ada", "ef", "fb", "fc", "cdc", "ee", "acdfbcabe")) {
                List<Glyph> expected = Glyph.shaped(font, text, "Latn");
                // A missing glyph is widened for its box.
                if (expected.stream().noneMatch(glyph -> glyph.id() == PlacedText.MISSING_GLYPH)) {
                    assertThat(glyphs(text, format))
                            .as(text)
                            .isEqualTo(expected.stream()
                                    .filter(glyph -> glyph.id() > 0)
                                    .flatMap(glyph -> Stream.of(glyph.id(), Math.round(glyph.x())))
                                    .toList());
                }
            }
        });
    }

    private static ContextRules rules(TestFont font) {
        return ContextRules.read(Face.of(font.load()), Face.tag("Latn"), false);
    }

    private List<Integer> glyphs(CharSequence text, TextFormat format) {
        PlacedText placed = layout.layout(text, format.withSize(1000).withWrap(false), 0, 0);
        List<Integer> result = new ArrayList<>();
        for (int i = 0; i < placed.glyphCount(); i++) {
            result.addAll(List.of(placed.glyphIds()[i], Math.round(placed.glyphXs()[i])));
        }
        return result;
    }

    private void draw(Font font) {
        stage.ui.setProblemHandler(problem -> assertThat(problem.message()).contains("shows a box"));
        label.setFormat(TextFormat.DEFAULT.withFamily(FontFamily.of(font)).withSize(20));
        label.setMarkup("abcdef <b><i>a</i></b>");
        for (TextEffects effects : List.of(TextEffects.NONE, TextEffects.NONE.withOutline(1, 0xFF))) {
            label.setEffects(effects);
            stage.ui.update(0);
        }
    }

    private static TestFont letters() {
        TestFont made = new TestFont();
        LETTERS.chars().forEach(letter -> made.map(letter, made.rect(0, 0, 500, 5 * letter)));
        return made;
    }

    private static byte[] collection(byte[] font) {
        ByteBuffer moved = ByteBuffer.wrap(Arrays.copyOf(font, font.length));
        for (int table = 0; table < moved.getChar(4); table++) {
            moved.putInt(20 + 16 * table, moved.getInt(20 + 16 * table) + 16);
        }
        return struct("ttcf", 1, 0, 1L, at32(moved.array()));
    }

    private static byte[] layoutTable(String feature, Offset... lookups) {
        List<Integer> indices = IntStream.range(0, lookups.length).boxed().toList();
        return struct(
                List.of(1, 0),
                at16(1, "DFLT", at16(at16(0, 0xFFFF, 1, 0), 0)),
                at16(1, feature, at16(0, indices.size(), indices)),
                at16(lookups.length, List.of(lookups)));
    }

    private static Offset lookup(int type, Object... subtable) {
        return at16(type, 0, 1, at16(subtable));
    }

    private static Offset coverage(int glyph) {
        return at16(1, 1, glyph);
    }
}
