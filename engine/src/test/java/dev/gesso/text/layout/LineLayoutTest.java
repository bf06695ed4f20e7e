package dev.gesso.text.layout;

import static dev.gesso.testing.InstalledFonts.SANS;
import static dev.gesso.testing.InstalledFonts.font;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gesso.font.FontFamily;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LineLayoutTest extends LayoutFixture {
    private final float lineHeight = layout.preferredHeight("x", FORMAT, WIDE);

    @Test
    void wrapsAtSpacesWhichThenTakeNoRoom() {
        float width = width("one two");
        assertThat(lines("one two   six", width)).containsExactly("one two   ", "six");
        assertThat(layout.layout("one two   six", FORMAT, width, HEIGHT)
                        .bounds()
                        .width())
                .isCloseTo(width, CLOSE);
        assertThat(layout.preferredHeight("one two   six", FORMAT, width)).isCloseTo(2 * lineHeight, CLOSE);
        assertThat(lines("one two\u00A0six", width + 20)).containsExactly("one ", "two\u00A0six");
        assertThat(layout.preferredHeight("one two", FORMAT.withWrap(false), 1)).isEqualTo(lineHeight);
    }

    @Test
    void japaneseLinesNeverStartWithPunctuation() {
        String text = "今日は、天気がいいので、公園へ行きます。明日は、雨が降るでしょう。はい、そう、です。";
        for (float ems = 3; ems <= 12; ems += 0.25f) {
            assertThat(lines(text, ems * 20))
                    .hasSizeGreaterThan(3)
                    .noneMatch(line -> line.startsWith("、") || line.startsWith("。"));
            assertThat(layout.layout(text, FORMAT, ems * 20, HEIGHT).bounds().width())
                    .isLessThanOrEqualTo(ems * 20 + 0.01f);
        }
    }

    @Test
    void anOverlongWordBreaksByGrapheme() {
        assertThat(lines("a mmmmm", width("mm") + 1)).containsExactly("a ", "mm", "mm", "m");
        assertThat(lines("e\u0301👍🏿x", -5)).containsExactly("e\u0301", "👍🏿", "x");
    }

    @Test
    void aBreakInsideALigatureIsShapedAgain() {
        TextFormat noto = FORMAT.withFamily(FontFamily.of(font(SANS)));
        assertThat(Glyph.ids(glyphs("fi", noto, 1)))
                .isEqualTo(Glyph.ids(glyphs("f\ni", noto, WIDE)))
                .hasSize(2);
    }

    @Test
    void aSoftHyphenShowsOnlyWhereTheLineBreaks() {
        assertThat(width("hand\u00ADbook")).isCloseTo(width("handbook"), CLOSE);
        int hyphen = ids("-").get(0);
        assertThat(ids("hand\u00ADbook")).doesNotContain(hyphen);
        assertThat(Glyph.ids(glyphs("hand\u00ADbook", FORMAT, width("handbo")))).containsOnlyOnce(hyphen);
    }

    @Test
    void everyKindOfLineBreakCountsOnce() {
        assertThat(lines("a\r\nb\rc\n\nd\u2028e\u0085", WIDE)).containsExactly("a", "b", "c", "", "d", "e", "");
        assertThat(lines("", WIDE)).containsExactly("");
        assertThat(layout.preferredHeight("", FORMAT, WIDE)).isEqualTo(lineHeight);
    }

    @Test
    void tabsAdvanceToStopsTwoEmsApart() {
        assertThat(glyphs("i\tx\t\tx")).extracting(Glyph::x).containsExactly(0f, 40f, 120f);
    }

    @Test
    void lineSpacingScalesTheDistanceBetweenBaselines() {
        List<Glyph> glyphs = glyphs("a\nb", FORMAT.withLineSpacing(1.5f), WIDE);
        assertThat(glyphs.get(0).y() - glyphs.get(1).y()).isCloseTo(1.5f * lineHeight, CLOSE);
        assertThat(glyphs.get(0).y()).isCloseTo(glyphs("a").get(0).y(), CLOSE);
    }

    @ParameterizedTest
    @EnumSource
    void alignsTheBlockAndEachLine(TextAnchor anchor) {
        float across = anchor.name().endsWith("LEFT") ? 0 : anchor.name().endsWith("RIGHT") ? 1 : 0.5f;
        float up = anchor.name().startsWith("LOWER") ? 0 : anchor.name().startsWith("UPPER") ? 1 : 0.5f;
        float shortLeft = (300 - width("a")) * across;
        float longLeft = (300 - width("longer")) * across;
        PlacedText placed = layout.layout("a\nlonger", FORMAT.withAlignment(anchor), 300, 100);
        assertThat(placed.glyphXs()[0]).isCloseTo(shortLeft, CLOSE);
        assertThat(placed.glyphXs()[1]).isCloseTo(longLeft, CLOSE);
        assertThat(placed.bounds().xMin()).isCloseTo(longLeft, CLOSE);
        assertThat(placed.bounds().yMin()).isCloseTo((100 - 2 * lineHeight) * up, CLOSE);
        assertThat(placed.glyphYs()[1] - placed.bounds().yMin()).isBetween(3f, 6f);
    }

    @Test
    void truncationDropsWholeLinesButNeverTheFirst() {
        TextFormat format = FORMAT.withOverflow(Overflow.TRUNCATE);
        assertThat(layout.layout("a\nb\nc", format, WIDE, 2.5f * lineHeight).glyphCount())
                .isEqualTo(2);
        assertThat(layout.layout("a\nb\nc", format, WIDE, 1).glyphCount()).isEqualTo(1);
        assertThat(layout.layout("a\nb\nc", format, WIDE, 1).isTruncated()).isTrue();
        assertThat(layout.layout("a\nb\nc", format, WIDE, 3 * lineHeight).isTruncated())
                .isFalse();
        assertThat(layout.layout("a\nb\nc", FORMAT, WIDE, 1).glyphCount()).isEqualTo(3);
        assertThat(Glyph.ids(glyphs("mmmm", format.withWrap(false), width("mm") + 1)))
                .isEqualTo(ids("mm"));
    }

    @Test
    void anEllipsisEndsWhatWasCut() {
        TextFormat format = FORMAT.withOverflow(Overflow.ELLIPSIS);
        float width = width("one mm…") + 1;
        assertThat(Glyph.ids(Glyph.of(layout.layout("one mmmmm", format, width, lineHeight))))
                .isEqualTo(ids("one mm…"));
        assertThat(Glyph.ids(glyphs("one mmmmm\nok", format.withWrap(false), width)))
                .isEqualTo(ids("one mm…ok"));
        assertThat(Glyph.ids(Glyph.of(layout.layout("a\nb", format, WIDE, 1)))).isEqualTo(ids("a…"));
        assertThat(Glyph.ids(Glyph.of(layout.layout("a\n", format, WIDE, 1)))).isEqualTo(ids("a"));
        assertThat(glyphs("שלום שלום שלום", format.withWrap(false), 80).get(0).id())
                .isEqualTo(ids("…").get(0));
    }

    @Test
    void anEllipsisAfterAParagraphThatFitsKeepsThatParagraph() {
        TextFormat format = FORMAT.withOverflow(Overflow.ELLIPSIS);
        float width = width("little title…") + 1;
        // The layout's last text must leave nothing behind.
        glyphs("W".repeat(40), format, width);

        assertThat(Glyph.ids(Glyph.of(layout.layout("little title\nand a body that wraps", format, width, 1))))
                .isEqualTo(ids("little title…"));
    }

    @Test
    void anEllipsisTakesTheRoomOfTheSpanThatItEnds() {
        TextFormat format = FORMAT.withOverflow(Overflow.ELLIPSIS).withWrap(false);
        StyledText text = StyledText.parseMarkup("mmmm<size=60>iiiiiiii</size>");

        assertThat(Glyph.ids(glyphs(text, format, width("mmmm…") + 1))).isEqualTo(ids("mmmm…"));
    }

    @Test
    void bestFitChoosesTheLargestSizeThatFitsWithWordsWhole() {
        String text = "The quick brown fox";
        TextFormat format = FORMAT.withBestFit(6, 80);
        float size = layout.layout(text, format, 150, 70).size();
        assertThat(layout.preferredHeight(text, FORMAT.withSize(size), 150)).isLessThanOrEqualTo(70);
        assertThat(layout.preferredHeight(text, FORMAT.withSize(size + 1), 150)).isGreaterThan(70);
        assertThat(layout.layout(text, format, 150, 70).run(0).size()).isEqualTo(size);
        assertThat(layout.layout(text, format, WIDE, HEIGHT).size()).isEqualTo(80);
        assertThat(layout.layout(text, format, 5, 5).size()).isEqualTo(6);
        float word = width("Word");
        assertThat(layout.layout("Word", format, word, HEIGHT).size()).isEqualTo(20);
    }

    @Test
    void randomTextStaysInItsBoxAndDoesNotWrapAtItsPreferredWidth() {
        List<String> parts = List.of(
                "AV", "fi", "To", " ", " ", "\t", "\r\n", "-", "\u00AD", "\u200B", "\u0301", "لا", "سم", "א", "12", "(",
                ")", "漢", "。", "कि", "क्ष", "👍🏿", "\uD83D", "\0", "\u202E", "\u2067", "\u200D");
        Random random = new Random(7);
        for (int i = 0; i < 3000; i++) {
            String text = randomText(random, parts, random.nextInt(30));
            float width = 80 + random.nextInt(200);
            assertThat(String.join("", lines(text, width))).isEqualTo(text.replace("\r\n", ""));
            assertThat(lines(text, width(text))).as(text).hasSameSizeAs(lines(text, WIDE));
            Overflow overflow = List.of(Overflow.values()).get(i % 3);
            TextFormat format =
                    FORMAT.withOverflow(overflow).withWrap(overflow == Overflow.VISIBLE || random.nextBoolean());
            assertThat(layout.layout(text, format, width, 90).bounds().width())
                    .as(text)
                    .isLessThan(width + 0.01f);
        }
    }

    @Test
    void spacesThatOverflowAreNotMarkedAsACut() {
        TextFormat clipped = FORMAT.withWrap(false).withOverflow(Overflow.ELLIPSIS);
        float box = width("Name");
        assertThat(glyphs("Name   ", clipped, box)).isEqualTo(glyphs("Name", clipped, box));
        assertThat(layout.layout("Name   ", clipped, box, HEIGHT).isTruncated()).isFalse();
    }

    @Test
    void tightLetterSpacingNeverMovesThePenBackwards() {
        TextFormat tight = FORMAT.withLetterSpacing(-0.35f);
        assertThat(layout.preferredWidth("i.", tight)).isZero();
        float preferred = layout.preferredWidth("Wow, hi.", tight);
        assertThat(layout.carets("Wow, hi.", tight, preferred, HEIGHT).lineCount())
                .isOne();
    }

    @Test
    void aGraphemeOfManyClustersIsMeasuredAsOne() {
        String text = "\u0600".repeat(200_000) + "1";
        Carets carets = layout.carets(text, FORMAT, 100, HEIGHT);
        assertThat(carets.lineCount()).isOne();
        assertThat(carets.next(0)).isEqualTo(text.length());
    }

    @Test
    void laysOutTenThousandWords() {
        String text = "word ".repeat(10_000);
        assertThat(lines(text, width("word ".repeat(10)))).hasSize(1000);
    }

    @Test
    void whatIsBeyondTheLimitsIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FORMAT.withSize(9999))
                .withMessageContainingAll("9999", "2048");
        assertThatIllegalArgumentException().isThrownBy(() -> FORMAT.withSize(Float.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> FORMAT.withBestFit(30, 10));
        assertThatIllegalArgumentException().isThrownBy(() -> TextStyle.PLAIN.withSize(9999));
        assertThatIllegalArgumentException().isThrownBy(() -> layout.layout("a", FORMAT, Float.NaN, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> width("a".repeat(TextLayout.MAX_LENGTH + 1)))
                .withMessageContaining("262144");
        assertThat(ids("a")).hasSize(1);
    }
}
