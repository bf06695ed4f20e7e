package dev.gesso.text.layout;

import static dev.gesso.testing.InstalledFonts.SANS;
import static dev.gesso.testing.InstalledFonts.font;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.gesso.font.FontFamily;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaretsTest extends LayoutFixture {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "The quick -> brown\tfox",
                "a\r\n\nb\n",
                "abc אבג 123 def",
                "مرحبا 123 لا abc",
                "אבג abc",
                "किक्षा हिन्दी",
                "日本語の文章です。",
                "e\u0301👍🏿🇩🇪" + FAMILY_EMOJI
            })
    void everyBoundaryComesBackFromItsCaret(String text) {
        for (TextFormat format :
                List.of(FORMAT, FORMAT.withAlignment(TextAnchor.MIDDLE_CENTER).withBestFit(8, 33))) {
            for (float width : new float[] {WIDE, 90, 45}) {
                Carets carets = layout.carets(text, format, width, HEIGHT);
                for (int index : boundaries(carets, text)) {
                    TextRect caret = carets.caret(index);
                    assertThat(carets.indexAt(caret.xMin(), (caret.yMin() + caret.yMax()) / 2))
                            .as("at width %s", width)
                            .isEqualTo(index);
                }
            }
        }
    }

    @Test
    void theEndCaretIsBelowAFinalLineBreakThoughThatLineDoesNotFit() {
        float height = layout.preferredHeight("ab", FORMAT, WIDE);
        for (Overflow overflow : Overflow.values()) {
            Carets carets = layout.carets("ab\n", FORMAT.withOverflow(overflow), WIDE, height);
            assertThat(carets.caret(3).xMin()).isZero();
            assertThat(carets.caret(3).yMax()).isCloseTo(0, CLOSE);
        }
        PlacedText placed = layout.layout("ab\n", FORMAT.withOverflow(Overflow.ELLIPSIS), WIDE, height);
        assertThat(placed.bounds().height()).isCloseTo(height, CLOSE);
        assertThat(placed.isTruncated()).isFalse();
    }

    @Test
    void aFormatsDirectionOverridesTheFirstLetters() {
        TextFormat rightToLeft = FORMAT.withDirection(TextDirection.RIGHT_TO_LEFT);
        assertThat(Glyph.ids(glyphs("ab!", rightToLeft, WIDE))).isEqualTo(ids("!ab"));
        assertThat(layout.carets("ab!", rightToLeft, WIDE, HEIGHT).caret(3).xMin())
                .isZero();
        TextFormat leftToRight = FORMAT.withDirection(TextDirection.LEFT_TO_RIGHT);
        assertThat(layout.carets("אב c", leftToRight, WIDE, HEIGHT).caret(0).xMin())
                .isZero();
    }

    @Test
    void stepsByGrapheme() {
        String text = "e\u0301👍🏿\r\nx";
        Carets carets = layout.carets(text, FORMAT, WIDE, HEIGHT);
        assertThat(boundaries(carets, text)).containsExactly(0, 2, 6, 8, 9);
        assertThat(IntStream.of(9, 8, 6, 2, 0).map(carets::previous)).containsExactly(8, 6, 2, 0, 0);
        assertThat(carets.caret(4).xMin()).isEqualTo(carets.caret(2).xMin());
        assertThatIndexOutOfBoundsException().isThrownBy(() -> carets.caret(10));
    }

    @Test
    void caretsSitAtGlyphOriginsAndDivideLigatures() {
        TextFormat noto = FORMAT.withFamily(FontFamily.of(font(SANS)));
        float afterLigature = glyphs("fix", noto, WIDE).get(1).x();
        Carets carets = layout.carets("fix", noto, WIDE, HEIGHT);
        assertThat(carets.caret(1).xMin()).isCloseTo(afterLigature / 2, CLOSE);
        assertThat(carets.caret(2).xMin()).isCloseTo(afterLigature, CLOSE);
    }

    @Test
    void caretsRunBackwardsThroughRightToLeftText() {
        assertThat(leftToRight("אבג")).containsExactly(3, 2, 1, 0);
        assertThat(leftToRight("aאבגb")).containsExactly(0, 1, 3, 2, 4, 5);
    }

    @Test
    void pointsOutsideGoToTheNearestLineAndEnd() {
        Carets carets = layout.carets("日本語日本", FORMAT, 60, HEIGHT);
        assertThat(carets.indexAt(-99, 9999)).isZero();
        assertThat(carets.indexAt(999, -9999)).isEqualTo(5);
        assertThat(carets.indexAt(999, HEIGHT)).isEqualTo(3);
        assertThat(carets.caret(3).xMin()).isZero();
        assertThat(carets.caret(3, 0).xMin()).isCloseTo(60, CLOSE);
    }

    @Test
    void aSelectionAcrossDirectionsHasAGap() {
        float a = width("a");
        float alef = width("א");
        float bet = width("ב");
        List<Float> edges = new ArrayList<>();
        layout.carets("aאב", FORMAT, WIDE, HEIGHT)
                .selection(2, 0, rect -> edges.addAll(List.of(rect.xMin(), rect.xMax())));
        assertThat(edges)
                .zipSatisfy(
                        List.of(0f, a, a + bet, a + bet + alef),
                        (edge, expected) -> assertThat(edge).isCloseTo(expected, CLOSE));
    }

    private List<Integer> leftToRight(String text) {
        Carets carets = layout.carets(text, FORMAT, WIDE, HEIGHT);
        return boundaries(carets, text).stream()
                .sorted(Comparator.comparing(index -> carets.caret(index).xMin()))
                .toList();
    }

    private static List<Integer> boundaries(Carets carets, String text) {
        List<Integer> boundaries = new ArrayList<>(List.of(0));
        for (int index = 0; index < text.length(); index = carets.next(index)) {
            boundaries.add(carets.next(index));
        }
        return boundaries;
    }
}
