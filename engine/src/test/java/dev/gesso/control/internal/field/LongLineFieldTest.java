package dev.gesso.control.internal.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.control.FieldFixture;
import dev.gesso.event.Key;
import dev.gesso.text.Text;
import dev.gesso.text.layout.Carets;
import dev.gesso.text.layout.TextLayout;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A single line that is far longer than its field, and so is laid out only round the view. */
class LongLineFieldTest extends FieldFixture {
    private static final String FOX = "The quick brown fox jumps over the lazy dog. ";

    LongLineFieldTest() {
        super(1);
    }

    @Test
    void aKeyLaysOutOnlyWhatIsNearTheView() {
        edit(FOX.repeat(350));
        field.setSelection(8000, 8000);
        player.type("<here>");

        assertThat(shown().get(0)).contains("<here>").hasSizeLessThan(300);
        assertThat(caretIsInView()).isTrue();
    }

    @Test
    void aLineThatMixesDirectionsStaysWhole() {
        edit(FOX.repeat(30));
        player.type("שלום");

        assertThat(shown()).containsExactly(field.text());
        assertThat(caretIsInView()).isTrue();
    }

    @Test
    void aShortLineThatMixesDirectionsIsWholeAfterALongOne() {
        edit(FOX.repeat(30));
        field.setSelection(140, 140);
        player.step();
        edit("a " + "שלום ".repeat(20) + "and so on");

        assertThat(shown()).containsExactly(field.text());
    }

    @ParameterizedTest
    @ValueSource(strings = {"א 1234567890", "ب ١٢٣٤٥٦٧٨٩٠", "a ١٢٣ ٤٥٦ ٧٨ "})
    void numbersThatRunAgainstTheLineShowAsOnTheWholeLine(String start) {
        field.setText(start + start.substring(2).repeat(60));
        player.step();

        FieldViewport viewport = view().layOut();
        Carets whole = new TextLayout().carets(field.text(), rows().get(0).format(), 0, 0);
        float middle = view().node().width() / 2;
        assertThat(viewport.aimAt(0, middle))
                .isEqualTo(whole.indexAt(viewport.isCaretRightToLeft() ? whole.lineWidth(0) - middle : middle, 0));
    }

    @Test
    void theViewRewindsAfterEditingAndADragScrollsToTheEnd() {
        edit(FOX.repeat(30) + "!");
        field.endEditing();
        assertThat(shown().get(0)).startsWith(FOX).doesNotContain("!");

        player.moveTo(pointAt(0));
        player.press();
        player.moveTo(player.pointOf(field.node(), 2, 0.5f));
        player.settle();
        assertThat(selected()).isEqualTo(field.text());
        assertThat(caretIsInView()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {FOX, "مرحبا بالعالم ", "👍🏿🇳🇴é"})
    void theCaretAndTheViewMoveAsOnTheWholeLine(String phrase) {
        Random random = new Random(1);
        TextLayout layout = new TextLayout();
        edit(phrase.repeat(1500 / phrase.length()));
        Text row = rows().get(0);
        float width = view().node().width();
        boolean rightToLeft = view().layOut().isCaretRightToLeft();
        float passed = Float.POSITIVE_INFINITY;
        for (int step = 0; step < 300; step++) {
            Carets whole = layout.carets(field.text(), row.format(), 0, 0);
            float x = whole.caret(field.caretPosition()).xMin();
            float caret = rightToLeft ? whole.lineWidth(0) - x : x;
            passed = Math.max(caret - width, Math.min(passed, caret));
            passed = Math.max(0, Math.min(passed, whole.lineWidth(0) - width));

            float shownAt = view().layOut().caretX();
            assertThat(rightToLeft ? width - shownAt : shownAt).isCloseTo(caret - passed, within(0.1f));
            assertThat(row.node().width()).isGreaterThan(width);
            act(random, phrase, step / 100 % 2 == 0);
        }
    }

    private void act(Random random, String phrase, boolean leftwards) {
        switch (random.nextInt(20)) {
            case 0 -> {
                int index = random.nextInt(field.text().length());
                field.setSelection(index, index);
                player.step();
            }
            case 1, 2 -> paste(phrase);
            case 3, 4 -> player.tap(Key.BACKSPACE);
            default -> {
                for (int i = 0; i < 12; i++) {
                    events.keyDown(leftwards ? Key.LEFT : Key.RIGHT, 0);
                }
                player.step();
            }
        }
    }

    private FieldView view() {
        return textArea().components(FieldView.class).get(0);
    }
}
