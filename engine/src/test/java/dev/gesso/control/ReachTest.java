package dev.gesso.control;

import static dev.gesso.event.MoveDirection.DOWN;
import static dev.gesso.event.MoveDirection.RIGHT;
import static dev.gesso.event.MoveDirection.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.Selectable.State;
import dev.gesso.event.DragHandler;
import dev.gesso.event.EventSystem;
import dev.gesso.event.EventTrigger;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.KeyHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.graphic.HitArea;
import dev.gesso.graphic.Image;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Camera;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.CanvasRaycastFilter;
import dev.gesso.scene.GraphicRaycaster;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.RenderMode;
import dev.gesso.scene.UIBehaviour;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the player cannot reach takes no input, by any device. */
class ReachTest extends ScrollFixture {
    /** Ways to put what is in a holder out of reach. */
    @SuppressWarnings("ImmutableEnumChecker")
    enum Obstacle {
        INACTIVE(holder -> holder.setActive(false)),
        CANVAS_DISABLED(holder -> holder.add(new Canvas()).setEnabled(false)),
        NOT_INTERACTABLE(holder -> holder.add(new CanvasGroup()).setInteractable(false)),
        PANEL(ReachTest::cover),
        PANEL_ON_ANOTHER_CANVAS(holder -> {
            Node above =
                    holder.ui().createCanvas().node().createChild("Cover").setSize(holder.width(), holder.height());
            above.add(new Image());
        }),
        CLIPPED(holder -> holder.setHeight(0).add(new RectMask2D())),
        OFF_SCREEN(holder -> holder.setAnchoredPosition(-3000, 0)),
        SCALED_TO_NOTHING(holder -> holder.setLocalScale(0)),
        MODAL(holder -> Modal.create(holder, "Wait")),
        FADED_OUT(holder -> holder.add(new CanvasGroup()).setAlpha(0));

        final Consumer<Node> raise;

        Obstacle(Consumer<Node> raise) {
            this.raise = raise;
        }
    }

    private final EventSystem events = player.events();
    private final Node holder = screen.createChild("Holder").setSize(400, 300);
    private int clicks;

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "FADED_OUT")
    void aSlidersDragEndsForGood(Obstacle obstacle) {
        Slider slider = Slider.create(holder, "Volume", 0, 1, 0.5f);
        Vector2f point = player.centerOf(slider.node());
        player.moveTo(point);
        player.press();
        player.moveTo(point.add(20, 0));
        float value = slider.value();

        obstacle.raise.accept(holder);
        player.moveTo(point.add(30, 0));

        assertThat(slider.value()).isEqualTo(value);
        assertThat(slider.state()).isNotEqualTo(State.PRESSED);
        assertThat(events.isHeld(slider.node())).isFalse();
        assertThat(player.release()).as("the game never had the press").isTrue();
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"FADED_OUT", "NOT_INTERACTABLE"})
    void aViewsDragEnds(Obstacle obstacle) {
        ScrollRect view = longList();
        Vector2f point = grab(view, 0, 1);
        obstacle.raise.accept(holder);
        player.moveTo(point.add(0, 60));

        assertThat(view.position()).isZero();
    }

    @Test
    void aPressDoesNotOutliveAModalThatCameAndWent() {
        player.hover(button(holder, 0).node());
        player.press();
        Modal modal = Modal.create(screen, "Wait");
        player.step();
        modal.close();
        player.release();

        assertThat(clicks).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"MODAL", "PANEL", "CANVAS_DISABLED"})
    void aPressThatRaisesAnObstacleByEndingAnEditDoesNotGetPastIt(Obstacle obstacle) {
        Slider slider = Slider.create(holder, "Volume", 0, 1, 0);
        InputField field = InputField.create(screen, "Name");
        field.node().setAnchoredPosition(0, 400);
        field.onEndEdit(text -> obstacle.raise.accept(holder));
        player.click(field.node());

        assertThat(player.click(slider.node())).isTrue();
        assertThat(slider.value()).isZero();
    }

    @Test
    void aModalEndsAUsersDragWithoutADropButAPanelThatItShowsDoesNot() {
        holder.add(new Image());
        List<String> log = new ArrayList<>();
        EventTrigger.onDrag(holder, event -> log.add("drag"));
        EventTrigger.onDrop(screen, event -> log.add("drop"));
        player.hover(holder);
        player.press();
        cover(holder);
        player.moveTo(new Vector2f(900, 540));
        Modal.create(screen, "Wait");
        player.moveTo(new Vector2f(800, 540));
        player.release();

        assertThat(log).containsExactly("drag");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MODAL")
    void aDragThatHidesItsOwnSourceAsItBeginsStillDrops(Obstacle obstacle) {
        Node slot = holder.createChild("Slot").add(new Image()).node();
        Node bin = button(screen, 400).node();
        List<String> log = new ArrayList<>();
        EventTrigger.onDrop(bin, event -> log.add("drop"));
        final class Slot extends Selectable implements DragHandler {
            @Override
            public void onBeginDrag(PointerEvent event) {
                obstacle.raise.accept(holder);
            }

            @Override
            public void onDrag(PointerEvent event) {}

            @Override
            public void onEndDrag(PointerEvent event) {
                log.add("end");
            }
        }
        slot.add(new Slot());
        player.drag(player.centerOf(slot), player.centerOf(bin));

        assertThat(log).containsExactly("drop", "end");
    }

    @Test
    void aWindowCanBeDraggedUnderAPanelAndOutAgainUntilItsCanvasIsDisabled() {
        Node window = Widgets.panel(screen, "Window").setSize(100, 60).setAnchoredPosition(-400, 0);
        window.add(new Draggable(window));
        Obstacle.PANEL_ON_ANOTHER_CANVAS.raise.accept(holder);
        player.drag(player.centerOf(window), new Vector2f(1360, 540));
        assertThat(player.centerOf(window).x).isEqualTo(1360);

        player.press();
        player.moveTo(new Vector2f(960, 540));
        screen.canvas().setEnabled(false);
        player.moveTo(new Vector2f(900, 540));
        assertThat(events.isHeld(window)).isFalse();
    }

    @Test
    void anEmptyNodeThatIsSelectedToHearKeysHearsThemUnderAPanel() {
        final class Listener extends UIBehaviour implements KeyHandler {
            @Override
            public boolean onKey(KeyEvent event) {
                return ++clicks > 0;
            }
        }
        events.select(holder.add(new Listener()).node());
        cover(holder);
        player.tap(Key.A);

        assertThat(clicks).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"OFF_SCREEN", "FADED_OUT", "SCALED_TO_NOTHING"})
    void aMoveLeavesTheSelectionInAMenuThatIsOnItsWayInButNotInOneThatHasLeft(Obstacle obstacle) {
        Button hud = button(screen, -400);
        Button resume = button(holder, 0);
        obstacle.raise.accept(holder);
        ui.tweens().value(holder, 0, 1, 60, share -> {});
        resume.select();
        assertThat(player.move(DOWN)).isTrue();
        assertThat(selected()).isSameAs(resume.node());

        holder.setAnchoredPosition(0, 0).setLocalScale(1);
        if (obstacle == Obstacle.FADED_OUT) {
            holder.component(CanvasGroup.class).destroy();
        }
        player.step();
        obstacle.raise.accept(holder);
        player.move(DOWN);
        assertThat(selected()).isSameAs(hud.node());
    }

    @Test
    void aPanelThatShowsWhileAButtonIsHeldStaysUntilTheRelease() {
        Button map = button(holder, 0);
        Node panel = cover(holder).setActive(false);
        EventTrigger.onDown(map.node(), event -> panel.setActive(true));
        EventTrigger.onUp(map.node(), event -> panel.setActive(false));
        player.hover(map.node());
        player.press();
        assertThat(panel.isActiveSelf()).isTrue();
        player.release();
        assertThat(panel.isActiveSelf()).isFalse();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MODAL")
    void navigationTabAndANamedNeighbourSkipIt(Obstacle obstacle) {
        Button top = button(screen, 300);
        Button hidden = button(holder, 0);
        holder.setAsLastSibling();
        Button bottom = button(screen, -300);
        obstacle.raise.accept(holder);

        top.select();
        player.move(DOWN);
        assertThat(selected()).isSameAs(bottom.node());
        player.tap(Key.TAB, KeyEvent.SHIFT);
        assertThat(selected()).isSameAs(top.node());
        top.setNavigation(Navigation.AUTOMATIC.with(DOWN, hidden));
        player.move(DOWN);
        assertThat(selected()).isSameAs(bottom.node());
    }

    @ParameterizedTest
    @EnumSource
    void aSelectedButtonIsNotFired(Obstacle obstacle) {
        button(holder, 0).select();
        player.step();
        obstacle.raise.accept(holder);
        player.submit();
        player.tap(Key.ENTER);

        assertThat(clicks).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void aSelectedSliderDoesNotStep(Obstacle obstacle) {
        Slider slider = Slider.create(holder, "Volume", 0, 1, 0.5f);
        slider.select();
        obstacle.raise.accept(holder);
        player.move(RIGHT);

        assertThat(slider.value()).isEqualTo(0.5f);
    }

    @ParameterizedTest
    @EnumSource
    void aFieldTakesNoKeysOrTextAndKeepsWhatItHas(Obstacle obstacle) {
        InputField field = InputField.create(holder, "Name");
        player.click(field.node());
        player.type("Ada");
        obstacle.raise.accept(holder);
        player.tap(Key.BACKSPACE);

        assertThat(events.text("w")).isFalse();
        assertThat(events.wantsTextInput()).isFalse();
        assertThat(field.text()).isEqualTo("Ada");
    }

    @Test
    void aFieldThatCodeOpensAsItSlidesInLosesNoText() {
        InputField field = InputField.create(holder.setAnchoredPosition(0, -2000), "Chat");
        field.beginEditing();
        player.type("hi");
        holder.setAnchoredPosition(0, 0);
        player.step();
        holder.setAnchoredPosition(0, -2000);
        events.text("w");

        assertThat(field.text()).isEqualTo("hi");
    }

    @Test
    void aCoveredSelectionWorksAgainOnceUncoveredAndAMoveLeadsOntoTheCover() {
        button(holder, 0).select();
        Node panel = cover(holder);
        player.submit();
        panel.setActive(false);
        player.submit();
        assertThat(clicks).isEqualTo(1);

        Button onCover = button(panel.setActive(true), 100);
        player.move(DOWN);
        assertThat(selected()).isSameAs(onCover.node());
    }

    @Test
    void whatIsPartlyCoveredOrUnderSomethingUnseenOrTakesNoHitsIsInReach() {
        Button button = button(holder, 0);
        button.select();
        Node panel = cover(holder).setAnchoredPosition(190, 0);
        player.submit();
        panel.setAnchoredPosition(0, 0).graphic().setRaycastTarget(false);
        player.submit();
        panel.graphic().setRaycastTarget(true);
        panel.add(new CanvasGroup()).setAlpha(0);
        screen.createChild("Unseen").snapTo(AnchorPreset.STRETCH).add(new HitArea());
        player.submit();
        holder.add(new Image());
        button.node().add(new CanvasGroup()).setBlocksRaycasts(false);
        player.submit();

        assertThat(clicks).isEqualTo(4);
    }

    @Test
    void aMenuThatSlidesInHasItsFirstControlSelectedMeanwhile() {
        Modal modal = Modal.create(screen, "Menu");
        Button first = button(modal.content(), 0);
        modal.content().setAnchoredPosition(0, -2000);
        player.step();
        modal.content().setAnchoredPosition(0, 0);
        player.submit();

        assertThat(selected()).isSameAs(first.node());
        assertThat(clicks).isEqualTo(1);
    }

    @Test
    void aSubmitBringsBackASelectionThatThePlayerScrolledAway() {
        ScrollRect view = longList();
        Button first = view.content().firstChild().component(Button.class);
        first.select();
        player.hover(view.viewport());
        player.scroll(-5);

        assertThat(player.submit()).isTrue();
        assertInViewWithItsRing(view, first.node());
        assertThat(clicks).isEqualTo(1);
    }

    @Test
    void movesAndASubmitWithinOneFrameFireWhatTheyReached() {
        longList().content().firstChild().component(Button.class).select();
        player.step();
        for (int i = 0; i < 12; i++) {
            events.move(DOWN);
        }
        events.submit();

        assertThat(selected().siblingIndex()).isEqualTo(12);
        assertThat(clicks).isEqualTo(1);
    }

    @Test
    void aCollapsedSectionOfAListIsSkippedThoughTheListScrolls() {
        ScrollRect view = ScrollRect.create(holder, "List");
        button(view.content(), 0).select();
        Node section = Widgets.sized(view.content(), "Section", 200, 0);
        section.add(new RectMask2D());
        button(section, -10);
        Widgets.sized(view.content(), "Gap", 10, 900);
        Button last = button(view.content(), 0);
        player.step();
        player.move(DOWN);

        assertThat(selected()).isSameAs(last.node());
    }

    @Test
    void aButtonBehindTheHostsWallTakesNoClickOrSubmit() {
        Canvas sign = ui.createCanvas();
        sign.setRenderMode(
                RenderMode.worldSpace(new Camera().setProjection(new Matrix4f().perspective(1, 16 / 9f, 1, 99, true))));
        Button button =
                button(sign.node().setSize(200, 100).setLocalScale(0.01f).setLocalPosition(0, 0, -10), 0);
        player.click(button.node());
        assertThat(clicks).isEqualTo(1);

        GraphicRaycaster.of(ui).setRayLength((camera, x, y) -> 6);
        assertThat(player.submit()).isFalse();
        assertThat(player.click(player.centerOf(button.node()))).isFalse();
        assertThat(clicks).isEqualTo(1);
    }

    @Test
    void aMoveAmongThousandsOfControlsTestsOnlyAFewForCover() {
        int[] asked = {0};
        final class Counter extends UIBehaviour implements CanvasRaycastFilter {
            @Override
            public boolean isRaycastLocationValid(float x, float y) {
                return ++asked[0] > 0;
            }
        }
        holder.add(new Counter());
        for (int i = 0; i < 3000; i++) {
            Node cell = holder.createChild("Cell")
                    .setSize(10, 10)
                    .setAnchoredPosition(i % 60 * 12 - 360, 300 - i / 60 * 12);
            cell.add(new Image());
            cell.add(new Button());
        }
        events.select(holder.child(1530));
        player.step(1);
        assertThat(asked[0]).as("idle frames").isZero();

        player.move(DOWN);
        assertThat(selected()).isSameAs(holder.child(1590));
        assertThat(asked[0]).isLessThan(10);
    }

    @Test
    void followingTheSelectionATooltipAndAFieldsReachLeavesNoGarbage() {
        InputField field = InputField.create(longList().content(), "Name");
        field.node().add(new Tooltip("Tip"));
        field.select();
        player.step(1);

        assertThat(player.showsText("Tip")).isTrue();
        assertNoGarbage(events::wantsTextInput);
    }

    @Test
    void aRowUnderAHeaderIsInReachIfScrollingToItWouldUncoverIt() {
        ScrollRect view = longList();
        view.setRevealMargin(60);
        Widgets.panel(holder, "Header").setSize(320, 60).setAnchoredPosition(0, 90);
        events.select(view.content().child(20));
        player.step();

        for (int row = 19; row > 10; row--) {
            player.move(UP);
            assertThat(selected().siblingIndex()).isEqualTo(row);
        }
        view.scrollToStart();
        player.step();
        assertThat(events.canReach(view.content().firstChild()))
                .as("the list goes no further")
                .isFalse();
    }

    @Test
    void aRowInThePartOfAListThatIsOffTheScreenIsNotFired() {
        events.select(longList().content().child(3));
        player.step();
        holder.setAnchoredPosition(0, -570);
        player.submit();

        assertThat(clicks).isZero();
    }

    @Test
    void aDragThatSelectsTextEndsUnderAPanel() {
        InputField field = InputField.create(holder, "Name");
        field.setText("one two three four five");
        player.moveTo(player.pointOf(field.node(), 0.1f, 0.5f));
        player.press();
        player.moveTo(player.pointOf(field.node(), 0.3f, 0.5f));
        int caret = field.caretPosition();
        cover(holder);
        player.moveTo(player.pointOf(field.node(), 0.6f, 0.5f));

        assertThat(field.caretPosition()).isEqualTo(caret);
    }

    @Test
    void aListThatIsNotInteractableCanStillBeRead() {
        ScrollRect view = longList();
        holder.add(new CanvasGroup()).setInteractable(false);
        player.hover(view.viewport());
        player.scroll(-1);
        assertThat(view.position()).isEqualTo(60);

        player.moveTo(grab(view, 0, 1).add(0, 40));
        assertThat(view.position()).isEqualTo(100);
    }

    private ScrollRect longList() {
        ScrollRect view = ScrollRect.create(holder, "List");
        for (int i = 0; i < 30; i++) {
            button(view.content(), 0);
        }
        return view;
    }

    private Button button(Node parent, float y) {
        Button button = Button.create(parent, "Button");
        button.node().setAnchoredPosition(0, y);
        button.onClick(() -> clicks++);
        return button;
    }

    private static Node cover(Node holder) {
        return Widgets.panel(holder.parent(), "Cover").setSize(holder.width(), holder.height());
    }
}
