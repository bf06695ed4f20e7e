package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.event.DragHandler;
import dev.gesso.event.Key;
import dev.gesso.event.MouseButton;
import dev.gesso.event.PointerEvent;
import dev.gesso.material.TextEffects;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.text.Text;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** The pointer, the caret and the scrolling of a single line. */
class InputFieldViewTest extends FieldFixture {
    private static final String LONG = "The quick brown fox jumps over the lazy dog. ".repeat(4);

    InputFieldViewTest() {
        super(1);
    }

    @Test
    void thePlaceholderShowsOnlyWhileThereIsNothingElse() {
        Text placeholder = player.find("Placeholder", Text.class);
        edit("");
        assertThat(placeholder.isEnabled()).isTrue();
        events.composition("に", 1);
        player.step();
        assertThat(placeholder.isEnabled()).isFalse();
    }

    @Test
    void aClickPlacesTheCaretAndShiftExtends() {
        edit("one two three");
        player.click(pointAt(2));
        player.moveTo(pointAt(9));
        events.mouseDown(MouseButton.LEFT, SHIFT);
        assertThat(selected()).isEqualTo("e two t");
    }

    @Test
    void aDragSelectsWhatItCoversEvenFromTheFirstPress() {
        field.setText("one two three");
        player.drag(pointAt(7), pointAt(4));
        assertThat(selected()).isEqualTo("two");
        assertThat(field.caretPosition()).isEqualTo(4);
        player.drag(pointAt(0), pointAt(1));
        assertThat(selected()).isEqualTo("o");
    }

    @Test
    void aDoubleClickSelectsAWordAndDragsByWordsAndATripleClickTheLine() {
        edit("one don't, three");
        Vector2f lastLetter = pointAt(9).sub(1, 0);
        player.click(lastLetter);
        player.press();
        assertThat(selected()).isEqualTo("don't");
        player.moveTo(pointAt(1));
        assertThat(selected()).isEqualTo("one don't");
        player.release();
        player.click(lastLetter);
        assertThat(selected()).isEqualTo(field.text());
    }

    @Test
    void aClickInAPasswordLandsBetweenGraphemesAndADoubleClickTakesAll() {
        field.setContentType(ContentType.PASSWORD);
        edit("👍🏿👍🏿 ab");
        player.click(pointAt(4));
        assertThat(field.caretPosition()).isEqualTo(4);
        player.press();
        assertThat(selected()).isEqualTo(field.text());
    }

    @Test
    void aFingerStartsEditingOnlyWithATap() {
        Vector2f at = player.centerOf(field.node());
        events.touchDown(0, at.x, at.y);
        events.touchCancel(0);
        assertThat(field.isEditing()).isFalse();
        events.touchDown(0, at.x, at.y);
        events.touchUp(0);
        assertThat(field.isEditing()).isTrue();
    }

    @Test
    void aListRoundTheFieldGetsAFingersSwipeButNotTheMousesSlip() {
        Node list = stage.screen.createChild("List");
        list.add(new SwipeLog());
        field.node().setParent(list);
        field.setText("one two three");
        Vector2f at = pointAt(1);
        player.drag(at, new Vector2f(at).add(2, 1));
        assertThat(selected()).isEqualTo(field.text());
        events.touchDown(0, at.x, at.y);
        events.touchMove(0, at.x + 30, at.y);
        events.touchUp(0);
        assertThat(field.anchorPosition()).isEqualTo(1);
        assertThat(log).isEmpty();
        events.touchDown(0, at.x, at.y);
        events.touchMove(0, at.x, at.y + 30);
        assertThat(log).containsExactly("swipe");
    }

    @Test
    void theViewFollowsTheCaretAndRewindsAfterEditing() {
        edit(LONG);
        for (Key key : new Key[] {Key.LEFT, Key.HOME, Key.END}) {
            player.tap(key);
            assertThat(caretIsInView()).isTrue();
        }
        float rightEdge = caretRect().x;
        player.tap(Key.BACKSPACE, CONTROL);
        assertThat(caretRect().x).as("the text closes up").isCloseTo(rightEdge, within(0.01f));
        field.node().setWidth(100);
        assertThat(caretIsInView()).isTrue();
        field.endEditing();
        assertThat(rows().get(0).node().anchoredPosition(new Vector2f()).x).isZero();
    }

    @Test
    void aDragHeldPastTheEdgeScrollsToTheEnd() {
        field.setText(LONG);
        player.moveTo(pointAt(0));
        player.press();
        player.moveTo(player.pointOf(field.node(), 1.2f, 0.5f));
        assertThat(field.caretPosition()).isBetween(20, 50);
        player.step(3);
        assertThat(selected()).isEqualTo(LONG);
        assertThat(caretIsInView()).isTrue();
    }

    @Test
    void rightToLeftTextStartsAtTheRightAndTheArrowsFollowIt() {
        edit("שלום עולם");
        player.tap(Key.HOME);
        float start = caretRect().x;
        assertThat(start).isGreaterThan(player.pointOf(field.node(), 0.9f, 0).x);
        player.tap(Key.LEFT);
        assertThat(field.caretPosition()).isEqualTo(1);
        assertThat(caretRect().x).isLessThan(start);
        edit("שלום עולם ".repeat(20));
        assertThat(caretIsInView()).isTrue();
    }

    @Test
    void aSelectionAcrossDirectionsIsTwoRectangles() {
        edit("abc אבג");
        field.setSelection(1, 5);
        assertThat(marks().currentVertCount()).isEqualTo(8);
    }

    @Test
    void aCompositionIsUnderlinedAndHoldsTheCaretRect() {
        edit("ab");
        float before = caretRect().x;
        events.composition("にほ", 1);
        Vector4f caret = new Vector4f();
        assertThat(events.caretRect(caret)).isTrue();
        assertThat(caret.x - before).isCloseTo(15, within(0.1f));
        Vector4f line = marks().bounds(new Vector4f());
        assertThat(line.z - line.x).isCloseTo(30, within(0.1f));
        assertThat(line.w - line.y).isEqualTo(1);
    }

    @Test
    void theCaretRectIsInPixels() {
        edit("ab");
        float height = caretRect().w - caretRect().y;
        ui.setContentScale(2);
        assertThat(caretIsInView()).isTrue();
        assertThat(caretRect().w - caretRect().y).isEqualTo(2 * height);
    }

    @Test
    void aTallerFontDoesNotMoveTheBaseline() {
        edit("ab");
        float before = baseline();
        player.type("日👍م");
        assertThat(baseline()).isEqualTo(before);
    }

    @Test
    void theCaretBlinksAndMovesWithoutARebuildAndThenLetsTheHostSleep() {
        edit("abc");
        stage.frame();
        Graphic caret = player.find("Caret", Graphic.class);
        events.keyDown(Key.LEFT, 0);
        int changes = 0;
        for (int frame = 0; frame < 600; frame++) {
            float alpha = caret.canvasRenderer().alpha();
            assertThat(stage.frame().meshRebuilds()).isZero();
            changes += caret.canvasRenderer().alpha() == alpha ? 0 : 1;
        }
        assertThat(changes).as("0.85 Hz for just under 10 s").isEqualTo(16);
        player.settle();
        stage.frame();
        assertThat(caret.canvasRenderer().alpha()).isEqualTo(1);
        assertThat(ui.needsFrame()).isFalse();
    }

    @Test
    void theLineShowsTheStylesEffectsAndTheChosenMask() {
        TextEffects outline = TextEffects.NONE.withOutline(1, 0x000000FF);
        field.setStyle(field.style().withEffects(outline));
        field.setContentType(ContentType.PIN);
        field.setMaskCharacter('•');
        edit("123");

        assertThat(shown()).containsExactly("•••");
        assertThat(rows().get(0).effects()).isEqualTo(outline);
    }

    @Test
    void aFieldInAGroupSettlesInOneUpdate() {
        Node panel = Widgets.panel(stage.screen, "Form").setSize(400, 200);
        field.node().setParent(panel);
        field.setText("שלום");
        for (float width : new float[] {400, 300}) {
            panel.setWidth(width);
            stage.checkedFrame();
            assertThat(ui.needsFrame()).isFalse();
            assertThat(player.pointOf(rows().get(0).node(), 1, 0).x)
                    .isCloseTo(player.pointOf(field.node(), 1, 0).x - 12, within(0.01f));
        }
    }

    private final class SwipeLog extends UIBehaviour implements DragHandler {
        @Override
        public void onDrag(PointerEvent event) {
            log.add("swipe");
        }
    }

    private VertexHelper marks() {
        return player.find("Selection", Graphic.class).canvasRenderer().getMesh(new VertexHelper());
    }

    private float baseline() {
        Text row = rows().get(0);
        float depth = row.node().height() - row.carets().baseline(0);
        return Math.round(player.pointOf(row.node(), 0, 1).y) - Math.round(depth);
    }
}
