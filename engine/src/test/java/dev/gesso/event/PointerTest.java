package dev.gesso.event;

import static dev.gesso.event.MouseButton.LEFT;
import static dev.gesso.event.MouseButton.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gesso.driver.UiDriver;
import dev.gesso.scene.Node;
import dev.gesso.scene.Problem;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** The screen's centre is pixel (640, 360). A 400 px panel there holds two 100 px boxes, 100 px to either side. */
class PointerTest {
    private final Ui ui = new Ui();
    private final Node screen = ui.createCanvas().node();
    private final UiDriver player = new UiDriver(ui);
    private final EventSystem events = player.events();
    private final List<String> log = new ArrayList<>();
    private final Node panel = Probe.box(screen, "panel", 0, 0, 400);
    private final Node a = Probe.box(panel, "a", -100, 0, 100);
    private final Node b = Probe.box(panel, "b", 100, 0, 100);

    @Test
    void hoverExitsUpToTheCommonAncestorAndEntersFromTheHit() {
        List.of(panel, a, b).forEach(node -> node.add(new Probe.Hovers(log)));
        assertThat(player.hover(a)).isTrue();
        player.hover(b);
        assertThat(player.moveTo(new Vector2f(5, 5))).isFalse();
        assertThat(log).containsExactly("a enter", "panel enter", "a exit", "b enter", "b exit", "panel exit");
    }

    @Test
    void hoverFollowsWhatMovesUnderAPointerAtRest() {
        Node tip = Probe.box(screen, "tip", 0, 300, 20).setActive(false);
        EventTrigger.onEnter(b, event -> tip.setActive(true));
        player.hover(a);
        b.setAnchoredPosition(-100, 0);
        player.step();
        assertThat(events.isHovered(b)).isTrue();
        assertThat(events.isHovered(a)).isFalse();
        assertThat(ui.statistics().meshRebuilds())
                .as("the tip is built in the same update")
                .isEqualTo(1);
    }

    @Test
    void twoClicksWithinOneFrameBothCount() {
        a.add(new Probe.Presses(log));
        events.mouseMove(540, 360);
        assertThat(events.mouseDown(LEFT, 0)).isTrue();
        events.mouseUp(LEFT);
        events.mouseDown(LEFT, 0);
        events.mouseUp(LEFT);
        assertThat(log).containsExactly("a down", "a up", "a click1", "a down", "a up", "a click2");
    }

    @Test
    void clicksFarApartInTimeOrOnAnotherNodeAreSingle() {
        a.add(new Probe.Presses(log));
        b.add(new Probe.Presses(log));
        player.click(a);
        player.step(0.3f);
        player.click(a);
        player.click(b);
        assertThat(log).filteredOn(line -> line.contains("click")).containsExactly("a click1", "a click1", "b click1");
    }

    @Test
    void aPressGoesToTheNearestEnabledHandlerAndNoFurther() {
        panel.add(new Probe.Presses(log));
        Probe own = a.add(new Probe.Presses(log));
        player.click(a);
        own.setEnabled(false);
        player.click(a);
        assertThat(log).containsExactly("a down", "a up", "a click1", "panel down", "panel up", "panel click1");
    }

    @Test
    void releasingElsewhereSendsUpWithoutAClickAndIsStillConsumed() {
        a.add(new Probe.Presses(log));
        player.hover(a);
        player.press();
        assertThat(player.moveTo(new Vector2f(5, 5))).isTrue();
        assertThat(player.release()).isTrue();
        assertThat(log).containsExactly("a down", "a up");
    }

    @Test
    void aPressThatBeganInTheGameStaysWithTheGame() {
        a.add(new Probe.Presses(log));
        player.moveTo(new Vector2f(5, 5));
        assertThat(player.press()).isFalse();
        assertThat(player.hover(a)).isFalse();
        assertThat(player.release()).isFalse();
        assertThat(events.wantsPointer()).isTrue();
        assertThat(log).isEmpty();
    }

    @Test
    void anAncestorsDragStartsAtTheThresholdAndTakesTheClick() {
        a.add(new Probe.Presses(log));
        panel.add(new Probe.Drags(log));
        events.mouseMove(540, 360);
        events.mouseDown(LEFT, 0);
        events.mouseMove(549, 360);
        assertThat(log).containsExactly("a down", "panel potential");
        log.clear();
        events.mouseMove(550, 360);
        player.step();
        events.mouseMove(550, 360);
        events.mouseUp(LEFT);
        assertThat(log).containsExactly("panel begin", "a up", "panel drag", "panel end");
    }

    @Test
    void theDragThresholdGrowsWithTheContentScale() {
        ui.setContentScale(2);
        panel.add(new Probe.Drags(log));
        player.drag(new Vector2f(640, 360), new Vector2f(659, 360));
        assertThat(log).containsExactly("panel potential");
    }

    @Test
    void dropComesBeforeTheEndOfTheDrag() {
        a.add(new Probe.Drags(log));
        EventTrigger.onDrop(b, event -> log.add("dropped " + event.dragged().name()));
        player.drag(a, b);
        assertThat(log).endsWith("a drag", "dropped a", "a end");
    }

    @Test
    void aDeclinedDragGoesToTheNextHandlerAbove() {
        panel.add(new Probe.Drags(log));
        a.add(new Probe.Drags(log) {
            @Override
            public boolean acceptsDrag(PointerEvent event) {
                return false;
            }
        });
        player.drag(a, b);
        assertThat(log).startsWith("a potential", "panel begin", "panel drag").endsWith("panel end");
    }

    @Test
    void losingFocusEndsADragWithoutADropOrAClick() {
        a.add(new Probe.Presses(log));
        a.add(new Probe.Drags(log));
        EventTrigger.onDrop(panel, event -> log.add("drop"));
        player.hover(a);
        player.press();
        player.moveTo(new Vector2f(560, 360));
        log.clear();
        events.releaseAll();

        assertThat(events.mouseUp(LEFT)).as("the game never had the press").isTrue();
        assertThat(log).containsExactly("a up", "a end");
    }

    @Test
    void buttonsAndFingersPressIndependently() {
        a.add(new Probe.Presses(log));
        b.add(new Probe.Presses(log));
        player.hover(a);
        events.mouseDown(RIGHT, 0);
        assertThat(events.isPressed(a))
                .as("only the left button holds a control down")
                .isFalse();
        events.mouseUp(RIGHT);
        log.clear();

        events.touchDown(7, 540, 360);
        events.touchDown(3, 740, 360);
        events.touchUp(7);
        events.touchCancel(3);
        assertThat(log).containsExactly("a down", "b down", "a up", "a click1", "b up");
    }

    @Test
    void aFingerReplacesTheMouseAndExitsWhenLifted() {
        a.add(new Probe.Hovers(log));
        b.add(new Probe.Hovers(log));
        b.add(new Probe.Presses(log));
        player.hover(a);
        events.touchDown(0, 740, 360);
        events.mouseMove(740, 360);
        assertThat(events.mouseDown(LEFT, 0)).isTrue();
        events.touchUp(0);
        assertThat(log).containsExactly("a enter", "a exit", "b enter", "b down", "b up", "b click1", "b exit");
    }

    @Test
    void aHandlerMayDestroyTheTreeOrCloseTheUi() {
        a.add(new Probe.Hovers(log));
        EventTrigger.onDrag(a, event -> a.destroy());
        EventTrigger.onDrop(b, event -> log.add("drop"));
        EventTrigger.onClick(b, event -> ui.close());
        assertThat(player.drag(a, b)).isTrue();
        assertThat(player.click(b)).isTrue();
        assertThat(ui.isClosed()).isTrue();
        assertThat(events.mouseDown(LEFT, 0)).isFalse();
        assertThat(log).containsExactly("a enter");
    }

    @Test
    void aHandlerThatThrowsIsReportedAndStopsNoOther() {
        List<Problem> problems = new ArrayList<>();
        ui.setProblemHandler(problems::add);
        EventTrigger.onClick(a, event -> {
            throw new IllegalStateException("broken");
        });
        a.add(new Probe.Presses(log));
        player.click(a);
        assertThat(log).endsWith("a click1");
        assertThat(problems)
                .singleElement()
                .satisfies(problem ->
                        assertThat(problem.message()).contains("/Canvas/panel/a", "PointerClickHandler", "broken"));
    }

    @Test
    void inputFromInsideAHandlerWaitsForIt() {
        a.add(new Probe.Hovers(log));
        EventTrigger.onClick(a, event -> {
            events.mouseExit();
            log.add("handler returns");
        });
        player.click(a);
        assertThat(log).containsExactly("a enter", "handler returns", "a exit");
    }

    @Test
    void theCursorIsThatOfThePressedNodeWhileItIsHeld() {
        final class Grip extends Probe.Drags implements CursorProvider {
            Grip() {
                super(log);
            }

            @Override
            public CursorShape cursorShape() {
                return CursorShape.MOVE;
            }
        }
        a.add(new Grip());
        player.hover(a);
        player.press();
        player.hover(b);
        assertThat(events.cursorShape()).isEqualTo(CursorShape.MOVE);
        player.release();
        assertThat(events.cursorShape()).isEqualTo(CursorShape.ARROW);
    }

    @Test
    void badInputIsRefusedWithItsValue() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> events.mouseMove(Float.NaN, 0))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> events.touchDown(-1, 0, 0))
                .withMessageContaining("-1");
        assertThat(events.touchUp(5)).isFalse();
    }

    @Test
    void aFingerOnTheUiDoesNotChangeWhoGetsAButtonsRelease() {
        events.mouseMove(5, 5);
        assertThat(events.mouseDown(LEFT, 0)).isFalse();
        events.touchDown(0, 740, 360);
        assertThat(events.mouseUp(LEFT)).isFalse();

        assertThat(events.mouseDown(LEFT, 0)).isTrue();
        events.touchUp(0);
        assertThat(events.mouseUp(LEFT)).isTrue();
    }

    @Test
    void aNodeThatIsHiddenMidDragStillHearsTheEndOfWhatItBegan() {
        a.add(new Probe.Hovers(log));
        a.add(new Probe.Presses(log));
        a.add(new Probe.Drags(log));
        player.hover(a);
        player.press();
        player.moveTo(new Vector2f(560, 360));
        log.clear();

        panel.setActive(false);
        player.moveTo(new Vector2f(570, 360));
        player.release();

        assertThat(log).containsExactly("a exit", "a up", "a end");
    }

    @Test
    void triggersHearOfAPressItsEndAndTheSelection() {
        EventTrigger.onDown(a, event -> events.select(a));
        EventTrigger.onSelect(a, () -> log.add("select"));
        EventTrigger.onUp(a, event -> log.add("up"));

        assertThat(player.touch(a)).isTrue();

        assertThat(log).containsExactly("select", "up");
    }

    @Test
    void aLowerThresholdStartsADragSooner() {
        events.setDragThreshold(2);
        EventTrigger.onDrag(panel, event -> log.add("drag"));
        player.drag(new Vector2f(640, 360), new Vector2f(644, 360));
        assertThat(log).contains("drag");
    }

    @Test
    void aTriggerHearsThePointerLeave() {
        EventTrigger.onExit(a, event -> log.add("left"));
        player.hover(a);
        assertThat(log).isEmpty();
        events.mouseExit();
        assertThat(log).containsExactly("left");
    }

    @Test
    void aDestroyedNodeIsNotKeptForADoubleClick() {
        List<PointerEvent> clicks = new ArrayList<>();
        EventTrigger.onClick(a, clicks::add);
        player.touch(a);

        a.destroy();
        player.step();

        assertThat(clicks.get(0).lastPressed).isNull();
    }
}
