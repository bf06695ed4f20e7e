package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextDirection;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class MultiLineFieldTest extends FieldFixture {
    private static final String NUMBERS =
            IntStream.range(0, 100).mapToObj(Integer::toString).collect(Collectors.joining("\n"));

    MultiLineFieldTest() {
        super(4);
    }

    @Test
    void theLineTypeSaysWhatEnterDoes() {
        edit("a");
        player.tap(Key.ENTER);
        player.tap(Key.ENTER, CONTROL);
        field.setLineType(LineType.MULTI_LINE_SUBMIT);
        edit("b");
        player.tap(Key.ENTER, SHIFT);
        player.tap(Key.ENTER);
        assertThat(log).containsExactly("submit a\n", "end a\n", "submit b\n", "end b\n");
    }

    @Test
    void everyLineBreakIsPastedAsLineFeedAndTabsStay() {
        edit("");
        paste("a\r\nb\rc\u2028d\te\n");
        assertThat(field.text()).isEqualTo("a\nb\nc\nd\te\n");
        assertThat(caretIsInView()).isTrue();
    }

    @Test
    void upAndDownKeepTheirColumnOverAShortLine() {
        edit("abcdef\na\nabcdef");
        player.tap(Key.LEFT);
        player.tap(Key.UP);
        assertThat(field.caretPosition()).isEqualTo(8);
        player.tap(Key.UP, SHIFT);
        assertThat(selected()).isEqualTo("f\na");
        player.tap(Key.UP);
        assertThat(field.caretPosition()).isZero();
    }

    @Test
    void aClickPastTheEndOfAWrappedLineLeavesTheCaretOnIt() {
        edit("日本語".repeat(12));
        Vector2f first = pointAt(0);
        player.click(new Vector2f(player.pointOf(field.node(), 0.99f, 0).x, first.y));
        assertThat(field.caretPosition()).isEqualTo(shown().get(0).length());
        assertThat(caretRect().y).isLessThan(first.y).isGreaterThan(first.y - 12);
        player.tap(Key.LEFT, KeyEvent.SUPER);
        assertThat(field.caretPosition()).isZero();
    }

    @Test
    void homeAndEndKeepToTheLineUnlessControlIsHeld() {
        edit("one\ntwo\nthree");
        field.setSelection(5, 5);
        player.tap(Key.HOME);
        player.tap(Key.END, SHIFT);
        assertThat(selected()).isEqualTo("two");
        player.tap(Key.END, CONTROL | SHIFT);
        assertThat(selected()).isEqualTo("two\nthree");
        player.tap(Key.HOME, CONTROL);
        assertThat(field.caretPosition()).isZero();
    }

    @Test
    void endStaysOnAWrappedLine() {
        edit("日本語".repeat(12));
        player.tap(Key.HOME, CONTROL);
        player.tap(Key.END);
        player.tap(Key.END);
        player.tap(Key.HOME, SHIFT);
        assertThat(selected()).isEqualTo(shown().get(0));
    }

    @Test
    void aTripleClickSelectsFromBreakToBreak() {
        edit("one\ntwo words\nthree");
        Vector2f point = pointAt(6);
        for (int i = 0; i < 3; i++) {
            player.click(point);
        }
        assertThat(selected()).isEqualTo("two words");
    }

    @Test
    void pagesMoveTheViewWithTheCaret() {
        edit(NUMBERS);
        player.tap(Key.HOME, CONTROL);
        float y = caretRect().y;
        player.tap(Key.PAGE_DOWN);
        player.tap(Key.PAGE_DOWN);
        assertThat(field.text().substring(field.caretPosition())).startsWith("8\n");
        assertThat(caretRect().y).isEqualTo(y);
    }

    @Test
    void theWheelLeavesTheCaretAndTypingReturnsToIt() {
        edit(NUMBERS);
        player.hover(field.node());
        player.scroll(10);
        assertThat(shown()).contains("66", "69").doesNotContain("99");
        player.type("!");
        assertThat(shown()).contains("99!");
    }

    @Test
    void aClickInScrolledTextDoesNotJumpToTheOldCaret() {
        field.setText(NUMBERS);
        player.hover(field.node());
        player.scroll(-10);
        player.click(player.pointOf(field.node(), 0.02f, 0.85f));
        assertThat(field.text().substring(field.caretPosition())).startsWith("30\n");
        assertThat(shown()).contains("30", "33");
    }

    @Test
    void aDragHeldBelowScrollsToTheEnd() {
        field.setText(NUMBERS);
        player.moveTo(player.pointOf(field.node(), 0.02f, 0.85f));
        player.press();
        player.moveTo(player.pointOf(field.node(), 0.5f, -1));
        player.step(3);
        assertThat(selected()).isEqualTo(NUMBERS);
    }

    @Test
    void aFingerScrollsWithoutEditing() {
        field.setText(NUMBERS);
        Vector2f at = player.pointOf(field.node(), 0.5f, 0.1f);
        events.touchDown(0, at.x, at.y);
        events.touchMove(0, at.x, at.y + 63);
        events.touchUp(0);
        assertThat(shown()).contains("3", "6").doesNotContain("0");
        assertThat(field.isEditing()).isFalse();
    }

    @Test
    void eachLineReadsAsItsParagraphDoes() {
        edit("שלום " + "word ".repeat(7) + "end!\nplain");
        assertThat(rows())
                .extracting(row -> row.format().direction())
                .containsExactly(TextDirection.RIGHT_TO_LEFT, TextDirection.RIGHT_TO_LEFT, TextDirection.LEFT_TO_RIGHT);
        Text second = rows().get(1);
        assertThat(player.pointOf(second.node(), 1, 0).x)
                .isCloseTo(player.pointOf(field.node(), 1, 0).x - 12, within(0.01f));
    }

    @Test
    void spacesPastTheEdgeKeepTheCaretInView() {
        edit("a" + " ".repeat(500));
        assertThat(caretIsInView()).isTrue();
    }

    @Test
    void theLastOfAMillionLinesIsAsExactAsTheFirst() {
        edit("\n".repeat(field.maxLength()));
        float last = caretRect().y;
        player.tap(Key.UP);
        assertThat(caretRect().y - last).isEqualTo(21);
        player.type("x");
        assertThat(log).containsExactly("TOO_LONG");
    }

    @Test
    void aFieldWithNoRoomSurvivesAndComesBack() {
        edit("one two three");
        field.node().setSize(0, 0);
        stage.checkedFrame();
        field.node().setSize(240, 100);
        assertThat(shown()).containsExactly("one two three");
    }
}
