package dev.gesso.text.layout;

import static dev.gesso.testing.InstalledFonts.ARABIC;
import static dev.gesso.testing.InstalledFonts.CJK;
import static dev.gesso.testing.InstalledFonts.DEVANAGARI;
import static dev.gesso.testing.InstalledFonts.EMOJI;
import static dev.gesso.testing.InstalledFonts.HEBREW;
import static dev.gesso.testing.InstalledFonts.SANS;
import static dev.gesso.testing.InstalledFonts.font;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.font.FontFamily;
import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapingTest extends LayoutFixture {
    private static final TextFormat NOTO = FORMAT.withFamily(FontFamily.of(font(SANS)));

    @Test
    void kernsAndFormsLigatures() {
        assertThat(width("AV")).isLessThan(width("A") + width("V") - 0.5f);
        assertThat(glyphs("office", NOTO, WIDE)).hasSize(4);
    }

    @Test
    void letterSpacingUndoesLigaturesAndLeavesArabicJoined() {
        assertThat(glyphs("office", NOTO.withLetterSpacing(0.1f), WIDE)).hasSize(6);
        TextFormat spaced = FORMAT.withLetterSpacing(0.5f);
        assertThat(layout.preferredWidth("abc", spaced)).isCloseTo(width("abc") + 30, CLOSE);
        assertThat(layout.preferredWidth("مرحبا", spaced)).isEqualTo(width("مرحبا"));
    }

    @Test
    void syntheticBoldIsReportedAndWidensGlyphs() {
        assertThat(layout.layout("abc", NOTO.withBold(true), WIDE, HEIGHT)
                        .run(0)
                        .styledFont()
                        .syntheticBold())
                .isTrue();
        assertThat(layout.preferredWidth("abc", NOTO.withBold(true)) - layout.preferredWidth("abc", NOTO))
                .isCloseTo(3 * 20 * StyledFont.BOLD_GROWTH, CLOSE);
    }

    @Test
    void eachScriptIsShapedByItsOwnRulesInItsOwnFont() {
        List<Glyph> expected = Glyph.shaped(font(DEVANAGARI), "किक्षा", "Deva");
        List<Glyph> mixed = glyphs("aकिक्षा漢");
        assertThat(Glyph.ids(mixed.subList(1, mixed.size() - 1)))
                .isEqualTo(Glyph.ids(expected))
                .hasSizeLessThan(6);
        assertThat(mixed.stream().map(Glyph::font).distinct()).containsExactly(INTER, font(DEVANAGARI), font(CJK));
    }

    @Test
    void arabicDigitsAndAnEmojiWrapToTwoLines() {
        TextFormat format = FORMAT.withAlignment(TextAnchor.UPPER_RIGHT);
        String text = "مرحبا بالعالم 123 " + FAMILY_EMOJI;
        float width = width("مرحبا بالعالم") + 1;
        assertThat(lines(text, width)).containsExactly("مرحبا بالعالم ", "123 " + FAMILY_EMOJI);

        List<Integer> firstWord = Glyph.ids(Glyph.shaped(font(ARABIC), "مرحبا", "Arab"));
        assertThat(firstWord).doesNotContain(Face.of(font(ARABIC)).glyph('ح'));
        List<Glyph> glyphs = glyphs(text, format, width);
        List<Glyph> top = glyphs.subList(0, glyphs.size() - 5);
        List<Glyph> bottom = glyphs.subList(top.size(), glyphs.size());
        assertThat(Glyph.ids(top)).endsWith(firstWord.toArray(Integer[]::new));
        assertThat(top.get(top.size() - 1).x()).isBetween(width - 20, width);
        assertThat(bottom.get(0).font()).isSameAs(font(EMOJI));
        assertThat(Glyph.ids(bottom.subList(2, 5))).isEqualTo(ids("123"));
        assertThat(bottom).allMatch(glyph -> glyph.y() < top.get(0).y() - 20);
    }

    @Test
    void eachParagraphHasItsOwnDirectionAndBracketsMirror() {
        assertThat(glyphs("aא").stream().map(Glyph::font)).containsExactly(INTER, font(HEBREW));
        assertThat(glyphs("a\nאa").stream().map(Glyph::font)).containsExactly(INTER, INTER, font(HEBREW));
        assertThat(ids("(א").get(1)).isEqualTo(ids(")").get(0));
    }

    @Test
    void aBrokenArabicWordStaysJoined() {
        String word = "سسسسسسسس";
        assertThat(lines(word, 50)).hasSizeGreaterThan(2);
        assertThat(Glyph.ids(glyphs(word, FORMAT, 50))).containsExactlyInAnyOrderElementsOf(ids(word));
    }

    @ParameterizedTest
    @ValueSource(strings = {FAMILY_EMOJI, "👍🏿", "🇩🇪", "1\uFE0F\u20E3", "❤\uFE0F", "⬜"})
    void anEmojiSequenceIsOneColourGlyph(String emoji) {
        assertThat(glyphs(emoji, FORMAT, 1))
                .singleElement()
                .extracting(Glyph::font)
                .isSameAs(font(EMOJI));
    }

    @Test
    void textPresentationStaysOutOfTheEmojiFont() {
        assertThat(glyphs("1 #❤⬜\uFE0E")).extracting(Glyph::font).containsOnly(INTER);
        FontFamily noDigits =
                FontFamily.of(font(HEBREW)).withFallback(font(EMOJI)).withFallback(INTER);
        assertThat(glyphs("7", FORMAT.withFamily(noDigits), WIDE))
                .extracting(Glyph::font)
                .containsExactly(INTER);
    }

    @Test
    void aMarkStaysInTheFontOfItsLetter() {
        FontFamily family = FontFamily.standard().withFallback(font(SANS));
        assertThat(INTER.hasGlyph(0x1AB0)).isFalse();
        assertThat(glyphs("xa\u1AB0", FORMAT.withFamily(family), WIDE))
                .extracting(Glyph::font)
                .containsExactly(INTER, font(SANS), font(SANS));
    }

    @Test
    void aMissingCharacterTakesRoomForABox() {
        assertThat(ids("ก")).containsExactly(PlacedText.MISSING_GLYPH);
        assertThat(width("ก")).isPositive();
        assertThat(Face.of(INTER).hasBlankNotdef()).isFalse();
        assertThat(Face.of(font(EMOJI)).hasBlankNotdef()).isTrue();
        assertThat(layout.preferredWidth("a", FORMAT.withFamily(FontFamily.of(font(EMOJI)))))
                .isCloseTo(20 * PlacedText.MISSING_BOX_ADVANCE, CLOSE);
    }

    @Test
    void controlCharactersAreHiddenAndLoneSurrogatesReplaced() {
        assertThat(ids("a\0\u0007\u007Fb")).isEqualTo(ids("ab"));
        assertThat(ids("a\uD83Db\uDC00")).isEqualTo(ids("a\uFFFDb\uFFFD")).hasSize(4);
    }
}
