package dev.gesso.text.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.testing.Fuzz;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkupFuzzTest extends LayoutFixture {
    private static final String TAG = "(?i)</?(b|i|color|size)(=[\"#.\\w]+)?>";

    @Test
    void damagedMarkupLosesNothingButTagsAndDraws() {
        Stage stage = new Stage();
        Text label = stage.screen.createChild("label").setSize(300, 100).add(new Text("", FORMAT));
        Fuzz.Tally tally = Fuzz.text(
                        "<b>Bold <i>and</i></b> <color=#f808>red <size=30.5>big</size></color> 1<2",
                        "<size=\"8\">مر<color=red>حب</color>ا\n👍<b>🏿</b>e<i>\u0301</i></size>")
                .tokens(
                        "<",
                        ">",
                        "</",
                        "=",
                        "\"",
                        "#",
                        "<b>",
                        "</b>",
                        "<size=2048>",
                        "<size=0.00000000000001>",
                        "</size>",
                        "<color=#FFFFFFFF>",
                        "</color>",
                        "\uD83D",
                        "\u202E",
                        "\u00AD",
                        "\t")
                .refusal(IllegalArgumentException.class, "longer than the limit")
                .run(300, markup -> {
                    StyledText text = StyledText.parseMarkup(markup);
                    int end = 0;
                    for (int span = 0; span < text.spans.count(); span++) {
                        assertThat(text.spans.end(span)).isGreaterThan(end);
                        end = text.spans.end(span);
                    }
                    assertThat(end).isEqualTo(text.length());
                    assertThat(text.length())
                            .isBetween(markup.replaceAll(TAG, "").length(), markup.length());
                    label.setText(text.subSequence(0, Math.min(text.length(), 2000)));
                    stage.ui.update(0);
                });
        assertThat(tally.read()).isPositive();
    }

    /** A parser that recursed would overflow its stack, and one that copied or searched for each tag would pass the bounds. */
    @ParameterizedTest
    @CsvSource({
        "<b><i>, </i></b>, true",
        "<color=red>x, </color>, true",
        "<b>, </i>, false",
        "</b>, <b>, false",
        "<, >, false",
        "<size=1, 1111, false"
    })
    void theDeepestAndMostUnbalancedMarkupTakesLinearWork(String opening, String closing, boolean paired) {
        int count = TextLayout.MAX_LENGTH / (opening.length() + closing.length());
        String markup = opening.repeat(count) + closing.repeat(count);
        Fuzz.text("")
                .maxBytes(200L * markup.length())
                .run(
                        1,
                        unused -> assertThat(StyledText.parseMarkup(markup).length())
                                .isEqualTo(paired ? markup.replaceAll(TAG, "").length() : markup.length()));
    }
}
