package dev.gesso.control;

import static dev.gesso.event.MoveDirection.DOWN;
import static dev.gesso.event.MoveDirection.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.control.internal.dialog.DialogFit;
import dev.gesso.event.Key;
import dev.gesso.layout.Axis;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the player is working with stays on the screen. */
class KeepInViewTest extends ScrollFixture {
    private static final String FIFTY_LINES =
            "A line of the licence\n".repeat(50).strip();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWindowInACornerStaysOnAScreenThatShrinksAndGoesBackAfterwards(boolean byScale) {
        Node window = window(300, 200);
        player.drag(player.centerOf(window.firstChild()), new Vector2f(1919, 1));
        Vector2f corner = player.centerOf(window);

        if (byScale) {
            ui.setContentScale(1.5f);
        } else {
            ui.setScreenSize(1280, 720);
        }
        player.step();
        assertOnScreen(window);

        ui.setScreenSize(0, 0);
        player.step();
        ui.setContentScale(1);
        ui.setScreenSize(1920, 1080);
        assertThat(player.centerOf(window)).isEqualTo(corner);
    }

    @Test
    void aWindowThatGrowsTurnsOrWasHiddenDuringAResizeIsOnTheScreen() {
        Node window = window(300, 200).setRotationZ(0.5f);
        player.drag(player.centerOf(window.firstChild()), new Vector2f(1919, 1));
        assertOnScreen(window);
        window.setSize(600, 400);
        player.step();
        assertOnScreen(window);

        window.setActive(false);
        ui.setScreenSize(1280, 720);
        player.step();
        window.setActive(true);
        player.step();
        assertOnScreen(window);
    }

    @Test
    void aWindowThatIsTallerThanTheScreenKeepsItsHandleOnIt() {
        Node window = window(300, 1000);
        ui.setScreenSize(1280, 720);
        player.step();
        assertOnScreen(window.firstChild());

        player.drag(player.centerOf(window.firstChild()), new Vector2f(640, 2000));
        assertOnScreen(window.firstChild());
    }

    @Test
    void codeMayStillSlideAWindowOffTheScreen() {
        Node window = window(300, 200);
        player.step();
        window.setAnchoredPosition(3000, 0);

        assertThat(player.centerOf(window).x).isEqualTo(3960);
    }

    @Test
    void aWindowThatCodeHasParkedOutsideStaysThereWhenSizesChange() {
        Node window = Widgets.dialog(screen, "Window").setAnchoredPosition(3000, 0);
        Widgets.heading(window, "Map").node().add(new Draggable(window));
        player.step();
        ui.setScreenSize(1280, 720);
        player.step();

        assertThat(window.anchoredPosition(new Vector2f())).isEqualTo(new Vector2f(3000, 0));
    }

    @Test
    void aDialogThatSlidesInIsNotPulledOntoTheScreenByItsSelection() {
        Node content = Modal.create(screen, "Menu").content().setAnchoredPosition(0, -560);
        Button.create(content, "Resume");
        ui.tweens().move(content, 0, 0, 60);
        ui.update(0);

        assertThat(content.anchoredPosition(new Vector2f()).y).isEqualTo(-560);
    }

    @Test
    void aTallModalHasAScrollbarOnTheScreenUntilItFits() {
        ui.setScreenSize(1280, 720);
        Node content = Modal.create(screen, "Licence").content();
        Node label = Widgets.label(content, FIFTY_LINES).node();
        Node agree = Button.create(content, "Agree").node();
        Scrollbar bar = player.find("Content/Scrollbar").component(Scrollbar.class);
        assertOnScreen(bar.node());
        assertThat(bar.value()).isZero();

        player.drag(player.centerOf(bar.handle()), new Vector2f(player.centerOf(bar.node()).x, 719));
        assertOnScreen(bar.node());
        assertThat(bar.value()).isEqualTo(1);
        assertThat(player.pointOf(label, 0, 1).y).isBetween(600f, 720f);
        player.settle();
        assertIdle();

        ui.setScreenSize(1280, 1440);
        player.step();
        assertThat(content.child(content.childCount() - 1)).isSameAs(agree);
    }

    @Test
    void aTallModalThatEndsInAFieldAndAButtonOpensWithItsEndInView() {
        ui.setScreenSize(1280, 720);
        Node content = Modal.create(screen, "Licence").content();
        Widgets.label(content, FIFTY_LINES);
        InputField.create(content, "Name");
        Button.create(content, "Agree");

        assertThat(player.pointOf(content, 0, 0).y).isCloseTo(DialogFit.MARGIN, within(1f));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTallModalThatGrowsOrSlidesInFromTheSideEndsWithItsButtonInView(boolean grows) {
        ui.setScreenSize(1280, 720);
        Node content = Modal.create(screen, "Licence").content();
        Widgets.label(content, FIFTY_LINES);
        Node agree = Button.create(content, "Agree").node();
        if (grows) {
            ui.tweens().scale(content.setLocalScale(0.3f), 1, 1, 0.2f);
        } else {
            ui.tweens().move(content.setAnchoredPosition(2000, 0), 0, 0, 0.2f);
        }
        player.settle();

        assertOnScreen(agree);
        assertIdle();
    }

    @Test
    void aSwipeAcrossASliderScrollsATallModal() {
        ui.setScreenSize(1280, 720);
        Node content = Modal.create(screen, "Options").content();
        Slider slider = Slider.create(content, "Volume", 0, 1, 0);
        Widgets.label(content, FIFTY_LINES);
        Vector2f from = player.centerOf(slider.node());
        player.swipe(from, new Vector2f(from).add(0, 100));

        assertThat(slider.value()).isZero();
        assertThat(player.centerOf(slider.node()).y).isGreaterThan(from.y + 50);
    }

    @Test
    void theGamepadFindsAButtonThatIsAddedToAModalWhileItScrollsThat() {
        ui.setScreenSize(1280, 720);
        Node content = Modal.create(screen, "Credits").content();
        Widgets.label(content, FIFTY_LINES);
        player.step();
        player.move(DOWN);
        Node done = Button.create(content, "Done").node();
        player.step();
        player.move(DOWN);

        assertThat(selected()).isSameAs(done);
    }

    @Test
    void keysScrollAModalThatHasNoControl() {
        ui.setScreenSize(1280, 720);
        Node label = Widgets.label(Modal.create(screen, "Credits").content(), FIFTY_LINES)
                .node();
        player.step();
        player.tap(Key.PAGE_DOWN);
        assertThat(player.pointOf(label, 0, 0).y).isBetween(0f, 100f);

        for (int i = 0; i < 10; i++) {
            player.move(UP);
        }
        assertThat(player.pointOf(label, 0, 1).y).isBetween(600f, 720f);
    }

    @Test
    void pageKeysScrollATallModalAfterAClickOnItsText() {
        ui.setScreenSize(1280, 720);
        Node content = Modal.create(screen, "Licence").content();
        Node label = Widgets.label(content, FIFTY_LINES).node();
        Button.create(content, "Agree");
        player.click(new Vector2f(640, 360));
        player.tap(Key.PAGE_UP);

        assertThat(player.pointOf(label, 0, 1).y).isBetween(600f, 720f);
    }

    @Test
    void aTallModalShowsItsButtonAndScrollsByWheelFingerKeysAndGamepad() {
        ui.setScreenSize(1280, 720);
        Modal modal = Modal.create(screen, "Licence");
        Node label = Widgets.label(modal.content(), FIFTY_LINES).node();
        Button.create(modal.content(), "Agree").onClick(modal::close);
        Node agree = player.find("Licence/Content/Agree");
        assertOnScreen(agree);

        player.moveTo(new Vector2f(640, 360));
        player.scroll(20);
        assertThat(player.pointOf(label, 0, 1).y).isBetween(600f, 720f);
        player.swipe(new Vector2f(640, 50), new Vector2f(640, 700));
        assertOnScreen(agree);

        player.tap(Key.TAB);
        player.tap(Key.PAGE_UP);
        assertThat(player.pointOf(label, 0, 1).y).isBetween(600f, 720f);
        player.tap(Key.PAGE_DOWN);
        assertOnScreen(agree);
        for (int i = 0; i < 10; i++) {
            player.move(UP);
        }
        assertThat(player.pointOf(label, 0, 1).y).isBetween(600f, 720f);
        for (int i = 0; i < 10; i++) {
            player.move(DOWN);
        }
        player.click(agree);
        assertThat(modal.isDestroyed()).isTrue();
    }

    @Test
    void aDialogThatIsTooWideIsWalkedByTabAndCentredAgainOnceItFits() {
        ui.setScreenSize(640, 480);
        Node dialog = Widgets.dialog(screen, "Keys");
        Node row = Widgets.row(dialog, "Row", 8);
        for (int i = 0; i < 12; i++) {
            Button.create(row, "Button " + i);
        }
        player.step();
        for (int i = 0; i < 12; i++) {
            player.tap(Key.TAB);
            assertThat(selected()).isSameAs(row.child(i));
            assertOnScreen(selected());
        }

        ui.setScreenSize(1920, 1080);
        assertThat(player.centerOf(dialog)).isEqualTo(new Vector2f(960, 540));
    }

    @Test
    void aModalWrapsOnANarrowScreenAndGrowsRoundAChildThatCannot() {
        ui.setScreenSize(320, 640);
        Node content = Modal.create(screen, "Notice").content();
        Widgets.label(content, LONG_MESSAGE);
        player.step();
        assertOnScreen(content);

        Node map = Widgets.sized(content, "Map", 900, 100);
        player.moveTo(new Vector2f(160, 320));
        assertThat(player.pointOf(map, 0, 0).x).isBetween(0f, 100f);
        player.swipe(new Vector2f(300, 320), new Vector2f(-900, 320));
        assertThat(player.pointOf(map, 1, 0).x).isBetween(220f, 320f);
    }

    @Test
    void aTooltipFollowsItsRowAndGoesWhenThatIsScrolledAway() {
        ScrollRect view = list();
        Node row = view.content().child(3);
        Tooltip tooltip = row.add(new Tooltip("Tip"));
        player.hover(view.scrollbar(Axis.VERTICAL).node());
        player.events().select(row);
        player.settle();
        float gap = gapAbove(row);

        player.scroll(-1);
        assertThat(gapAbove(row)).isCloseTo(gap, within(1f));
        player.scroll(-4);
        assertThat(tooltip.isShowing()).isFalse();
        player.scroll(5);
        player.settle();
        assertThat(gapAbove(row)).isCloseTo(gap, within(1f));
        assertIdle();
    }

    @Test
    void aTooltipGoesWhenADragBeginsUnderIt() {
        Node window = window(300, 200);
        Tooltip tooltip = window.add(new Tooltip("Tip"));
        player.hover(window.firstChild());
        player.settle();
        player.press();
        player.moveTo(player.centerOf(window.firstChild()).add(30, 0));
        assertThat(tooltip.isShowing()).isFalse();

        player.release();
        player.settle();
        assertThat(tooltip.isShowing()).isTrue();
    }

    @Test
    void aTooltipStaysOnAScreenThatBecomesSmallerThanItIs() {
        Button button = Button.create(screen, "Help");
        button.node().add(new Tooltip(LONG_MESSAGE.repeat(4)));
        button.select();
        player.settle();
        ui.setScreenSize(320, 240);
        ui.setContentScale(2);

        assertOnScreen(player.find("Tooltip/Card"));
    }

    @Test
    void anOpenListFollowsItsDropdownAndClosesWhenThatIsScrolledAway() {
        ScrollRect view = list();
        Dropdown dropdown = Dropdown.create(view.content(), "Side", List.of("Red", "Blue"));
        dropdown.node().setSiblingIndex(2);
        player.click(dropdown.node());
        view.setPosition(40);
        assertThat(player.pointOf(dropdown.node(), 0, 0).y - player.pointOf(player.find("Options"), 0, 1).y)
                .isEqualTo(4);

        view.setPosition(600);
        player.step();
        assertThat(dropdown.isOpen()).isFalse();
    }

    @Test
    void theListOfADropdownThatIsWiderThanTheScreenIsNot() {
        Dropdown dropdown = Dropdown.create(screen, "Side", List.of("Red", "Blue"));
        dropdown.node().setWidth(2500);
        player.click(dropdown.node());

        assertOnScreen(player.find("Options"));
    }

    @Test
    void aListThatHasToLieOverItsDropdownStaysOpen() {
        ui.setScreenSize(240, 44);
        Dropdown dropdown = Dropdown.create(screen, "Side", List.of("Red", "Blue"));
        dropdown.show();
        ui.update(0);
        player.settle();

        assertThat(dropdown.isOpen()).isTrue();
        assertOnScreen(player.find("Options"));
    }

    @Test
    void aListThatCodeOpensFromOffTheScreenIsOnIt() {
        ui.setScreenSize(400, 200);
        Dropdown dropdown = Dropdown.create(screen, "Side", List.of("abcdefghijkl".split("", -1)));
        dropdown.node().setAnchoredPosition(0, 500);
        dropdown.show();

        assertOnScreen(player.find("Options"));
    }

    @Test
    void theSelectionStaysInAViewThatShrinksOrWhoseRowsChange() {
        ScrollRect view = list();
        player.tap(Key.TAB);
        for (int i = 0; i < 4; i++) {
            player.move(DOWN);
        }
        view.node().setHeight(120);
        player.step();
        assertInViewWithItsRing(view, selected());

        Widgets.sized(view.content(), "News", 10, 500).setAsFirstSibling();
        player.step();
        assertInViewWithItsRing(view, selected());

        selected().setAsLastSibling();
        player.step();
        assertInViewWithItsRing(view, selected());
        player.settle();
        assertIdle();
    }

    @Test
    void aSelectionThatThePlayerScrolledAwayIsLeftThere() {
        ScrollRect view = list();
        player.tap(Key.TAB);
        player.hover(view.viewport());
        player.scroll(-5);
        view.node().setHeight(120);
        Button.create(view.content(), "More");
        player.step();

        assertThat(view.position()).isEqualTo(300);
    }

    @Test
    void theFocusRingOfAControlAtTheEdgeOfTheScreenOrOfAClipShowsWhole() {
        Button corner = Button.create(screen, "Corner");
        corner.node().snapTo(AnchorPreset.TOP_LEFT);
        corner.select();
        assertOnScreen(player.find("Focus ring"));

        Node clip = screen.createChild("Clip").setSize(200, 40);
        clip.add(new RectMask2D());
        Button filling = Button.create(clip, "Filling");
        filling.node().snapTo(AnchorPreset.STRETCH);
        filling.select();
        assertThat(player.find("Focus ring").worldCorners()).isEqualTo(clip.worldCorners());
    }

    private float gapAbove(Node row) {
        return player.pointOf(player.find("Tooltip/Card"), 0, 0).y - player.pointOf(row, 0, 1).y;
    }

    private ScrollRect list() {
        ScrollRect view = ScrollRect.create(screen, "List");
        for (int i = 0; i < 30; i++) {
            Button.create(view.content(), "Row " + i);
        }
        return view;
    }

    private Node window(float width, float height) {
        Node window = Widgets.panel(screen, "Window").setSize(width, height);
        Widgets.heading(window, "Map").node().add(new Draggable(window));
        return window;
    }

    private void assertOnScreen(Node node) {
        for (Vector3f corner : node.worldCorners()) {
            assertThat(corner.x).isBetween(-0.01f, ui.screenWidth() + 0.01f);
            assertThat(corner.y).isBetween(-0.01f, ui.screenHeight() + 0.01f);
        }
    }
}
