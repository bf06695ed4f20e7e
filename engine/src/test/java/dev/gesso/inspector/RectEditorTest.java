package dev.gesso.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.Button;
import dev.gesso.control.InputField;
import dev.gesso.control.Modal;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.MouseButton;
import dev.gesso.layout.ContentSizeFitter;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.VerticalLayoutGroup;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.Rect;
import dev.gesso.scene.UIBehaviour;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RectEditorTest extends InspectorFixture {
    private final Node parent = screen.createChild("parent").setSize(400, 200);
    private final Node node = image(parent, "node");
    private final Vector2f pair = new Vector2f();

    RectEditorTest() {
        inspector.select(node);
    }

    @Test
    void anAxisShowsPositionAndSizeOrItsMargins() {
        node.snapTo(AnchorPreset.TOP_STRETCH);
        assertThat(Stream.of("Start X", "End X", "Start Y", "End Y").map(field -> text(field + "/Grip/Label")))
                .containsExactly("Left", "Right", "Pos Y", "Height");

        enter("Start X", "10");
        enter("End X", "30,5");
        enter("Start Y", "-8");
        enter("End Y", "4e1");

        assertThat(node.offsetMin(pair)).isEqualTo(new Vector2f(10, -48));
        assertThat(node.offsetMax(pair)).isEqualTo(new Vector2f(-30.5f, -8));

        node.snapTo(AnchorPreset.STRETCH);
        enter("Start Y", "5");
        enter("End Y", "7");
        assertThat(node.offsetMax(pair).y).isEqualTo(-5);
        assertThat(node.offsetMin(pair).y).isEqualTo(7);
    }

    @Test
    void anchorsAndPivotKeepTheRectUnlessTheModeIsRaw() {
        Vector2f corner = corner();
        enter("Anchor min X", "0.75");
        enter("Pivot X", "0");
        assertThat(node.anchorMax(pair).x).isEqualTo(0.75f);
        assertThat(corner()).isEqualTo(corner);

        user.click(user.find("Raw"));
        enter("Pivot X", "1");
        assertThat(corner().x).isEqualTo(corner.x - 100);
        enter("Anchor max X", "1");
        assertThat(node.width()).isEqualTo(200);
    }

    @Test
    void theUnrotatedModeMarksAndKeepsTheRectThatLayoutSees() {
        enter("Angle", "90");
        Vector2f corner = corner();
        enter("Pivot X", "0");
        assertThat(corner().distance(corner)).isLessThan(0.001f);

        user.click(user.find("Unrotated"));
        Vector2f offset = node.offsetMin(new Vector2f());
        enter("Pivot X", "1");

        assertThat(node.offsetMin(pair).distance(offset)).isLessThan(0.001f);
        Vector2f bottomSide = user.centerOf(user.find("Selection/Rect").child(0));
        assertThat(bottomSide.distance(640 + offset.x + 50, 360 + offset.y)).isLessThan(0.001f);
    }

    @Test
    void aPresetSetsAnchorsAndWithModifiersPivotAndPlace() {
        Vector2f corner = corner();
        user.click(user.find("Anchor presets"));
        user.click(user.find("top left"));
        assertThat(node.anchorMin(pair)).isEqualTo(new Vector2f(0, 1));
        assertThat(corner()).isEqualTo(corner);

        clickWith("bottom right", KeyEvent.ALT);
        assertThat(user.pointOf(node, 1, 0)).isEqualTo(user.pointOf(parent, 1, 0));
        assertThat(node.pivot(pair)).isEqualTo(new Vector2f(0.5f));

        clickWith("top stretch", KeyEvent.ALT | KeyEvent.SHIFT);
        assertThat(node.pivot(pair)).isEqualTo(new Vector2f(0.5f, 1));
        assertThat(node.rect()).isEqualTo(new Rect(-200, -100, 400, 100));
        assertThat(node.anchoredPosition(pair).length()).isZero();
    }

    @Test
    void aPresetThatMovesTheRectKeepsItsSizeInRawModeToo() {
        node.snapTo(AnchorPreset.STRETCH).setOffsets(10, 10, -10, -10);
        user.click(user.find("Raw"));
        user.click(user.find("Anchor presets"));

        clickWith("top left", KeyEvent.ALT);

        assertThat(node.sizeDelta(pair)).isEqualTo(new Vector2f(380, 180));
    }

    @Test
    void aScaleAsSmallAsTheWorldNeedsIsShownAndSteppedInFull() {
        node.setLocalScale(0.0025f);
        assertThat(field("Scale X").text()).isEqualTo("0.0025");

        user.click(field("Scale X").node());
        user.tap(Key.UP);

        assertThat(field("Scale X").text()).isEqualTo("0.0125");
    }

    @Test
    void theUiCanBeClosedInTheMiddleOfAnEdit() {
        user.click(field("End X").node());
        user.type("12");

        ui.close();

        assertThat(inspector.isShown()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"select", "ENTER", "TAB", "UP"})
    void aListenerMayHideTheInspectorWhenAnEditArrives(String ending) {
        node.add(new UIBehaviour() {
            @Override
            protected void onRectTransformDimensionsChange() {
                inspector.hide();
            }
        });
        user.click(field("End X").node());
        user.type("12");

        if (ending.equals("select")) {
            inspector.select(parent);
        } else {
            user.tap(Key.valueOf(ending));
        }
        frames(2);

        assertThat(node.width()).isBetween(12f, 13f);
        assertThat(inspector.isShown()).isFalse();
    }

    @Test
    void fieldsWorkOverAModal() {
        Modal modal = Modal.create(screen, "Paused");
        Button.create(modal.content(), "Resume");

        enter("End X", "50");

        assertThat(node.width()).isEqualTo(50);
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "-", "abc", "NaN", "Infinity", "1e39", "2e6", "0x10", "5f", "1.2.3"})
    void aBadNumberIsRefusedWithAReason(String typed) {
        enter("End X", typed);

        assertThat(node.width()).isEqualTo(100);
        assertThat(field("End X").text()).isEqualTo("100");
        assertThat(text("Note")).endsWith("so Width stays 100.");

        enter("End X", "50");
        assertThat(text("Note")).doesNotContain("stays");
    }

    @Test
    void anUntouchedOrCancelledFieldWritesNothing() {
        node.setWidth(100 / 3f);
        user.click(field("End X").node());
        user.tap(Key.ENTER);
        user.click(field("End Y").node());
        user.type("7");
        user.tap(Key.ESCAPE);

        assertThat(node.sizeDelta(pair)).isEqualTo(new Vector2f(100 / 3f, 100));
    }

    @Test
    void fieldsFollowTheNodeButNotOverWhatIsBeingTyped() {
        user.click(field("End X").node());
        user.type("12");
        node.setSize(70, 80);

        assertThat(field("End X").text()).isEqualTo("12");
        assertThat(field("End Y").text()).isEqualTo("80");
    }

    @Test
    void tabArrowsAndADraggedLabelEdit() {
        user.click(field("Start X").node());
        user.tap(Key.UP, KeyEvent.SHIFT);
        user.tap(Key.DOWN);
        user.tap(Key.TAB);
        user.type("3");
        Vector2f grip = user.centerOf(user.find("End X/Grip"));
        user.drag(grip, new Vector2f(grip).add(96, 0));

        assertThat(node.anchoredPosition(pair)).isEqualTo(new Vector2f(9, 3));
        assertThat(node.width()).isEqualTo(196);
    }

    @Test
    void whatLayoutDrivesIsLockedAndNamed() {
        parent.add(new VerticalLayoutGroup()).setChildControlSize(true, false);

        assertThat(text("Note")).isEqualTo("Driven by VerticalLayoutGroup on parent.");
        assertThat(lockedFields()).containsExactly("Start X", "Start Y", "End X", "Anchor min X");

        node.add(new LayoutElement().setIgnoreLayout(true));
        node.add(new ContentSizeFitter(ContentSizeFitter.FitMode.UNCONSTRAINED, ContentSizeFitter.FitMode.MIN_SIZE));
        assertThat(text("Note")).isEqualTo("Driven by ContentSizeFitter.");
        assertThat(lockedFields()).containsExactly("End Y");
    }

    @Test
    void aRootCanvasCannotBeEdited() {
        inspector.select(screen);
        Vector2f grip = user.centerOf(user.find("Pivot X/Grip"));
        user.drag(grip, new Vector2f(grip).add(40, 0));

        assertThat(text("Note")).contains("follows the screen");
        assertThat(lockedFields()).hasSize(6);
    }

    @Test
    void saysWhenTheApplicationUndoesAnEdit() {
        ui.addObserver(() -> node.setWidth(100));
        enter("End X", "50");

        assertThat(text("Note")).isEqualTo("Something has set Width to 100 since.");
    }

    @Test
    void anEditInProgressGoesToItsOwnNodeOrToNone() {
        user.click(field("End X").node());
        user.type("12");
        inspector.select(parent);
        assertThat(field("End X").text()).isEqualTo("400");
        assertThat(node.width()).isEqualTo(12);

        user.click(field("End Y").node());
        user.type("5");
        parent.destroy();
        user.tap(Key.ENTER);
        assertThat(user.showsText("Select a node above, or pick one on the screen."))
                .isTrue();
    }

    @Test
    void closingKeepsWhatWasBeingTyped() {
        user.click(field("End X").node());
        user.type("12");
        inspector.hide();
        user.step();

        assertThat(node.width()).isEqualTo(12);
    }

    @Test
    void aNewAngleKeepsATilt() {
        node.setLocalRotation(new Quaternionf().rotateX(0.5f));
        enter("Angle", "90");

        assertThat(node.localRotation(new Quaternionf())
                        .equals(new Quaternionf().rotateZ((float) Math.PI / 2).rotateX(0.5f), 1e-5f))
                .isTrue();
    }

    private List<String> lockedFields() {
        return Stream.of("Start X", "Start Y", "End X", "End Y", "Anchor min X", "Pivot X")
                .filter(name -> field(name).isReadOnly())
                .toList();
    }

    private Vector2f corner() {
        return user.pointOf(node, 0, 0);
    }

    private InputField field(String name) {
        return user.find(name, InputField.class);
    }

    private void enter(String name, String typed) {
        user.step(0.5f);
        user.click(field(name).node());
        user.type(typed);
        user.tap(Key.ENTER);
    }

    private void clickWith(String name, int modifiers) {
        user.hover(user.find(name));
        user.events().mouseDown(MouseButton.LEFT, modifiers);
        user.release();
    }
}
