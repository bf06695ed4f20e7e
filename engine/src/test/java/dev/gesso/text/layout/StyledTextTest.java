package dev.gesso.text.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StyledTextTest extends LayoutFixture {
    private static final int RED = 0xFF0000FF;
    private static final int INHERITED = 0x12345678;
    private static final Sprite COIN = Sprite.of(Texture.WHITE);

    @Test
    void plainTextIsNeverMarkup() {
        for (String typed : List.of("</b><size=9999>x", "<b>x</b>")) {
            assertThat(glyphs(typed))
                    .hasSize(typed.length())
                    .extracting(Glyph::font)
                    .containsOnly(INTER);
            assertThat(StyledText.builder().append(typed).build()).hasToString(typed);
        }
    }

    @Test
    void aStyleGoesRoundStyledTextAndKeepsItsColoursAndSprites() {
        TextStyle red = TextStyle.ITALIC.withColor(RED);
        StyledText inner =
                StyledText.builder().append("a", red).append(COIN).append("b").build();
        TextStyle outer = TextStyle.BOLD.withColor(INHERITED).withSize(30);
        assertThat(StyledText.builder().append(inner, outer).build())
                .isEqualTo(StyledText.builder()
                        .append("a", red.withBold().withSize(30))
                        .append(COIN, TextStyle.BOLD.withSize(30))
                        .append("b", outer)
                        .build());
    }

    @Test
    void aPartOfStyledTextKeepsItsStyles() {
        StyledText text = StyledText.builder()
                .append("ab", TextStyle.BOLD)
                .append(COIN)
                .append("cd", TextStyle.ITALIC)
                .build();
        for (int start = 0; start <= text.length(); start++) {
            for (int end = start; end <= text.length(); end++) {
                assertThat(StyledText.builder()
                                .append(text.subSequence(0, start))
                                .append(text.subSequence(start, end))
                                .append(text.subSequence(end, text.length()))
                                .build())
                        .isEqualTo(text);
            }
        }
    }

    @Test
    void markupInStyledTextAddsToItsStyles() {
        assertThat(StyledText.parseMarkup(StyledText.builder()
                        .append("<b>")
                        .append(COIN)
                        .append("</b>x", TextStyle.ITALIC)
                        .build()))
                .isEqualTo(StyledText.builder()
                        .append(COIN, TextStyle.BOLD)
                        .append("x", TextStyle.ITALIC)
                        .build());
    }

    @Test
    void markupNests() {
        TextStyle large = TextStyle.BOLD.withItalic().withSize(30.5f);
        assertThat(StyledText.parseMarkup("a<B>b<i><size=30.5>c</size></i></b>1<2"))
                .isEqualTo(StyledText.builder()
                        .append("a")
                        .append("b", TextStyle.BOLD)
                        .append("c", large)
                        .append("1<2")
                        .build());
    }

    @ParameterizedTest
    @CsvSource({"red,FF0000FF", "#f80,FF8800FF", "#f808,FF880088", "#102030,102030FF", "\"#A0B0C0D0\",A0B0C0D0"})
    void markupReadsColours(String value, String expected) {
        StyledText text = StyledText.parseMarkup("<color=" + value + ">x</color>");
        assertThat(layout.layout(text, FORMAT, WIDE, HEIGHT).run(0).colorOr(0))
                .isEqualTo(Integer.parseUnsignedInt(expected, 16));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "</b><size=9999>x",
                "<size=9999>x</size>",
                "<size=0>x</size>",
                "<size=NaN>x</size>",
                "<b>x",
                "<b>x</i>",
                "<u>x</u>",
                "<color=#12345>x</color>",
                "<color=nope>x</color>",
                "<color>x</color>",
                "<b=1>x</b>",
                "<<>>",
                ""
            })
    void malformedMarkupStaysText(String markup) {
        assertThat(StyledText.parseMarkup(markup))
                .isEqualTo(StyledText.builder().append(markup).build());
    }

    @Test
    void runsCarryTheirFontSizeAndColour() {
        PlacedText placed = layout.layout(
                StyledText.parseMarkup("a<b>b</b><size=40>c</size><color=red>d</color>"), FORMAT, WIDE, HEIGHT);
        List<GlyphRun> runs =
                IntStream.range(0, placed.runCount()).mapToObj(placed::run).toList();
        assertThat(runs).extracting(run -> run.styledFont().font().weight()).containsExactly(400f, 700f, 400f, 400f);
        assertThat(runs).extracting(GlyphRun::size).containsExactly(20f, 20f, 40f, 20f);
        assertThat(runs)
                .extracting(run -> run.colorOr(INHERITED))
                .containsExactly(INHERITED, INHERITED, INHERITED, RED);
        assertThat(placed.bounds().height()).isCloseTo(layout.preferredHeight("c", FORMAT.withSize(40), WIDE), CLOSE);
    }

    @Test
    void colourChangesNeitherKerningNorJoining() {
        assertThat(glyphs(StyledText.parseMarkup("A<color=red>V</color> مر<color=red>حب</color>ا")))
                .isEqualTo(glyphs("AV مرحبا"));
    }

    @Test
    void anUnderlineIsOneRectangleOnEachLine() {
        float width = width("one two");
        StyledText text = StyledText.builder()
                .append("one two six", TextStyle.UNDERLINE.withColor(RED))
                .append("!")
                .build();
        PlacedText placed = layout.layout(text, FORMAT, width, HEIGHT);
        assertThat(placed.underlineCount()).isEqualTo(2);
        TextRect first = placed.underline(0);
        assertThat(first.width()).isCloseTo(width, CLOSE);
        assertThat(first.height()).isBetween(0.5f, 3f);
        assertThat(placed.glyphYs()[0] - first.yMax()).isBetween(0f, 5f);
        assertThat(first.colorOr(0)).isEqualTo(RED);
        assertThat(placed.underline(1).xMax()).isCloseTo(placed.glyphXs()[placed.glyphCount() - 1], CLOSE);
    }

    @Test
    void spritesAndTheMarksBesideThemAreBothDrawn() {
        StyledText text = StyledText.builder()
                .append("\u0600")
                .append(Sprite.of(Texture.WHITE))
                .append("\u0301")
                .build();
        PlacedText placed = layout.layout(text, FORMAT, WIDE, HEIGHT);
        assertThat(placed.spriteCount()).isOne();
        assertThat(placed.glyphCount()).isEqualTo(2);
    }

    @Test
    void spritesAreAnEmHighAndFlowWithTheText() {
        Sprite wide = Sprite.of(Texture.generate(8, 4, (x, y) -> RED));
        StyledText icons = StyledText.builder().append(wide).append(wide).build();
        StyledText text =
                StyledText.builder().append("a").append(icons).append("b").build();
        float letter = width("a");
        PlacedText placed = layout.layout(text, FORMAT, letter + 60, HEIGHT);
        assertThat(placed.spriteCount()).isEqualTo(2);
        assertThat(placed.glyphCount()).isEqualTo(2);
        TextRect first = placed.sprite(0);
        assertThat(first.sprite()).isSameAs(wide);
        assertThat(first.xMin()).isCloseTo(letter, CLOSE);
        assertThat(first.width()).isCloseTo(40, CLOSE);
        assertThat(first.height()).isCloseTo(20, CLOSE);
        assertThat(placed.sprite(1).yMax()).isLessThan(first.yMin());
        assertThat(placed.glyphXs()[1]).isCloseTo(40, CLOSE);
    }
}
