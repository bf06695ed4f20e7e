package dev.gesso.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.testing.InstalledFonts;
import dev.gesso.testing.Stage;
import dev.gesso.text.layout.Carets;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextLayout;
import dev.gesso.text.layout.TextRect;
import dev.gesso.text.layout.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a layout has returned stays as it was. */
class KeptResultsTest {
    private static final TextFormat FORMAT = TextFormat.DEFAULT.withFamily(InstalledFonts.worldFamily());

    private final Stage stage = new Stage();
    private final Text first = label("Hello שלום world, again", 14);
    private final Text second = label("Something else", 30);

    @Test
    void aLabelsGlyphsAndCaretsOutliveOtherLayouts() {
        PlacedText placed = first.layOut();
        String glyphs = describe(placed);
        Carets carets = first.carets();
        String places = describe(carets);

        second.preferredWidth();
        second.carets();
        first.setText("x");
        stage.frame();

        assertThat(describe(placed)).isEqualTo(glyphs);
        assertThat(describe(carets)).isEqualTo(places);
    }

    @Test
    void aLayoutsResultsOutliveItsNextCalls() {
        TextLayout layout = new TextLayout();
        PlacedText placed = layout.layout(first.text(), FORMAT, 90, 50);
        String glyphs = describe(placed);
        PlacedText fromArray = layout.layout("abc".toCharArray(), 3, FORMAT, 90, 50);
        Carets carets = layout.carets(first.text(), FORMAT, 90, 50);
        String places = describe(carets);

        layout.layout(second.text(), second.format(), 40, 10);
        layout.preferredHeight("a\nb", FORMAT, 10);

        assertThat(describe(placed)).isEqualTo(glyphs);
        assertThat(fromArray.glyphCount()).isEqualTo(3);
        assertThat(describe(carets)).isEqualTo(places);
    }

    @Test
    void eachCaretAndSelectionIsARectOfItsOwn() {
        Carets carets = first.carets();
        TextRect start = carets.caret(0);
        TextRect later = carets.caret(3);
        assertThat(later.xMin()).isGreaterThan(start.xMin());

        List<TextRect> rects = new ArrayList<>();
        carets.selection(0, first.text().length(), rects::add);
        assertThat(rects).extracting(TextRect::toString).hasSizeGreaterThan(1).doesNotHaveDuplicates();
    }

    @Test
    void theViewOfALabelsCharactersFollowsStyledTextToo() {
        first.setText("plain");
        CharSequence view = first.text();
        first.setMarkup("<b>bold</b>");
        assertThat(view).hasToString("bold");
    }

    private Text label(String words, float size) {
        StyledText text =
                StyledText.builder().append(words, TextStyle.UNDERLINE).build();
        return stage.screen.createChild("label").setSize(90, 50).add(new Text(text, FORMAT.withSize(size)));
    }

    private static String describe(PlacedText placed) {
        return List.of(
                        placed.glyphCount(),
                        Arrays.toString(placed.glyphIds()),
                        Arrays.toString(placed.glyphXs()),
                        placed.run(0).size(),
                        placed.underline(0),
                        placed.bounds())
                .toString();
    }

    private static String describe(Carets carets) {
        StringBuilder all = new StringBuilder().append(carets.lineCount()).append(carets.indexAt(40, 45));
        for (int index = 0; carets.next(index) > index; index = carets.next(index)) {
            all.append(carets.caret(index));
            carets.selection(0, index, all::append);
        }
        return all.toString();
    }
}
