package dev.gesso.text.internal.shaping;

import static dev.gesso.testing.InstalledFonts.ARABIC;
import static dev.gesso.testing.InstalledFonts.CJK;
import static dev.gesso.testing.InstalledFonts.DEVANAGARI;
import static dev.gesso.testing.InstalledFonts.EMOJI;
import static dev.gesso.testing.InstalledFonts.HEBREW;
import static dev.gesso.testing.InstalledFonts.SANS;
import static dev.gesso.testing.InstalledFonts.VARIABLE;
import static dev.gesso.testing.InstalledFonts.font;
import static dev.gesso.text.layout.LayoutFixture.INTER;
import static dev.gesso.text.layout.LayoutFixture.randomText;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.gesso.font.Font;
import dev.gesso.font.FontFamily;
import dev.gesso.font.internal.Face;
import dev.gesso.text.layout.Glyph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RunShaperTest {
    private static final int TEXTS = Integer.getInteger("gesso.shapedTexts", 400);
    private static final Set<String> RIGHT_TO_LEFT = Set.of("Arab", "Hebr");

    /** What ligatures, arrows, fractions and case-sensitive punctuation are made of. */
    private static final String CONTEXTUAL = "fffiltjx39AVTa   -<>=:()[]*/.,!+\"";

    /** Marks, joiners, a fraction slash, spaces that fonts often lack, a lone surrogate and a character that no font has. */
    private static final String AWKWARD = "\u0301\u0308\u0323\u200D\u200C\u00AD\uFE0F\u2044\u2009\u00A0\uD83D\u0378";

    private final ShapeCache cache = new ShapeCache();

    static Stream<Arguments> fontsAndScripts() {
        String latin = range(0x20, 0x7E) + range(0xA0, 0x17F) + "ệơ–—…’“";
        List<Font> european = List.of(
                INTER,
                FontFamily.standard().fonts(true, true).get(0).font(),
                font(VARIABLE).withWeight(850),
                font(SANS),
                font("NotoSerif-Italic.ttf"),
                font("NotoSerifDisplay-Regular.ttf"));
        return Stream.concat(
                european.stream()
                        .flatMap(font -> Stream.of(
                                arguments(font, "Latn", latin),
                                arguments(font, "Cyrl", range(0x400, 0x45F)),
                                arguments(font, "Grek", range(0x386, 0x3CE)))),
                Stream.of(
                        arguments(font(CJK), "Latn", latin),
                        arguments(font(CJK), "Hani", range(0x4E00, 0x4E40) + range(0x3001, 0x3011) + "——……"),
                        arguments(font(CJK), "Kana", range(0x30A1, 0x30FC) + "\u3099、。"),
                        arguments(font(CJK), "Hang", range(0xAC00, 0xAC40) + "\u1100\u1161\u11A8\u302E"),
                        arguments(font(ARABIC), "Arab", range(0x621, 0x652) + "اللله،"),
                        arguments(font(HEBREW), "Hebr", range(0x5D0, 0x5EA).repeat(3) + range(0x5B0, 0x5C2)),
                        arguments(font(DEVANAGARI), "Deva", range(0x901, 0x94D) + "\u094D".repeat(10)),
                        arguments(font("NotoSansThai-Regular.ttf"), "Thai", range(0xE01, 0xE4E)),
                        arguments(font("NotoSansBalinese-Regular.ttf"), "Bali", range(0x1B05, 0x1B44)),
                        arguments(font(EMOJI), "Latn", "👨👩👧🏽🇩🇪❤#1\u200D\u200D\u20E3")));
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("fontsAndScripts")
    void randomTextIsExactlyWhatHarfBuzzShapesAndSoIsEachSideOfASafeCut(Font font, String script, String letters) {
        Random random = new Random(4);
        for (String mix : List.of(
                letters + " ".repeat(letters.length() / 6),
                letters + CONTEXTUAL.repeat(3),
                CONTEXTUAL,
                letters.substring(0, 12) + CONTEXTUAL + AWKWARD)) {
            List<String> alphabet =
                    mix.codePoints().mapToObj(Character::toString).toList();
            for (int i = 0; i < TEXTS; i++) {
                String text = randomText(random, alphabet, 1 + random.nextInt(16));
                Glyphs glyphs = shape(font, script, text);
                assertThat(placed(font, script, glyphs, 0, glyphs.count()))
                        .as(text)
                        .isEqualTo(Glyph.shaped(font, text, script));

                // HarfBuzz's own word on a cut is not exact in every script, so only cuts at spaces are checked.
                int cut = text.indexOf(' ');
                int glyph = glyphs.firstFrom(0, glyphs.count(), cut);
                if (cut > 0 && glyph < glyphs.count() && glyphs.cluster(glyph) == cut && glyphs.isSafeToCut(glyph)) {
                    assertThat(placed(font, script, glyphs, 0, glyph))
                            .as("before the space of '%s'", text)
                            .isEqualTo(Glyph.shaped(font, text.substring(0, cut), script));
                }
            }
        }
    }

    @Test
    void unseenReadoutsAndSentencesSoonNeedNoHarfBuzz() {
        Random random = new Random(5);
        List<String> words = List.of("The ", "official ", "(fifth) ", "well-known ", "Übung, ", "A->B ", "don't. ");
        for (Font font : List.of(INTER, font(SANS))) {
            long before = 0;
            for (int i = 0; i < 12_000; i++) {
                before = i == 10_000 ? cache.harfBuzzCalls() : before;
                shape(font, "Latn", "HP %d/%d".formatted(random.nextInt(1000), random.nextInt(10_000)));
                shape(font, "Latn", randomText(random, words, 8));
            }
            assertThat(cache.harfBuzzCalls()).isEqualTo(before);
        }
    }

    @Test
    void theWindowsThatAreKeptAreBoundedAndStillRight() {
        Font font = font(ARABIC);
        Random random = new Random(6);
        List<String> letters = List.of(range(0x627, 0x63A).split(""));
        WindowCache windows = cache.shaper(Face.of(font), Face.tag("Arab"), true, true).windows;
        for (int i = 0; i < WindowCache.CAPACITY / 100; i++) {
            String word = randomText(random, letters, 100);
            Glyphs glyphs = shape(font, "Arab", word);
            assertThat(windows.size()).isLessThan(WindowCache.CAPACITY + 400);
            if (i % 10 == 0) {
                assertThat(placed(font, "Arab", glyphs, 0, glyphs.count())).isEqualTo(Glyph.shaped(font, word, "Arab"));
            }
        }
    }

    private Glyphs shape(Font font, String script, String text) {
        Glyphs glyphs = new Glyphs();
        double width = cache.shaper(Face.of(font), Face.tag(script), RIGHT_TO_LEFT.contains(script), true)
                .shape(Face.of(font), text.toCharArray(), text.length(), 0, text.length(), glyphs);
        assertThat(width).isEqualTo(glyphs.width(0, glyphs.count()));
        return glyphs;
    }

    /** Returns a range of glyphs as {@link Glyph#shaped} does. */
    private static List<Glyph> placed(Font font, String script, Glyphs glyphs, int first, int end) {
        boolean backwards = RIGHT_TO_LEFT.contains(script);
        float width = first == end ? 0 : (float) glyphs.width(first, end) - glyphs.kerning(end - 1);
        List<Glyph> placed = new ArrayList<>();
        float pen = 0;
        for (int i = first; i < end; pen += glyphs.advance(i++)) {
            float x = backwards ? width - pen - glyphs.advance(i) + glyphs.kerning(i) : pen;
            placed.add(new Glyph(font, glyphs.id(i), x + glyphs.offsetX(i), glyphs.offsetY(i)));
        }
        if (backwards) {
            Collections.reverse(placed);
        }
        placed.add(new Glyph(font, -1, width, 0));
        return placed;
    }

    private static String range(int first, int last) {
        return new String(IntStream.rangeClosed(first, last).toArray(), 0, last - first + 1);
    }
}
