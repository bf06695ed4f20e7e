package dev.gesso.control;

import static dev.gesso.event.MoveDirection.DOWN;
import static dev.gesso.event.MoveDirection.LEFT;
import static dev.gesso.event.MoveDirection.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.driver.UiDriver;
import dev.gesso.graphic.Image;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrackControlTest {
    private final Ui ui = new Ui();
    private final Node screen = ui.createCanvas().node();
    private final UiDriver player = new UiDriver(ui);
    private final List<Float> heard = new ArrayList<>();

    @Test
    void aSliderClampsRoundsHalvesToEvenAndNotifiesOnlyOfChanges() {
        Slider slider = Slider.create(screen, "s", 0, 10, 0);
        slider.setWholeNumbers(true);
        slider.onValueChanged(heard::add);
        for (float value : new float[] {2.5f, 2.2f, 3.5f, 99, 11}) {
            slider.setValue(value);
        }
        slider.setRange(0, 5);
        slider.setValueWithoutNotify(1);
        assertThat(heard).containsExactly(2f, 4f, 10f, 5f);
    }

    @ParameterizedTest
    @CsvSource({
        "LEFT_TO_RIGHT,0.25,0.5,0.25",
        "RIGHT_TO_LEFT,0.25,0.5,0.75",
        "BOTTOM_TO_TOP,0.5,0.25,0.25",
        "TOP_TO_BOTTOM,0.5,0.25,0.75"
    })
    void pressingTheTrackBringsTheHandleThere(Direction direction, float x, float y, float value) {
        Slider slider = Slider.create(screen, "s", direction);
        Vector2f point = player.pointOf(player.find("Track"), x, y);
        player.click(point);
        assertThat(slider.value()).isCloseTo(value, within(1e-4f));
        assertThat(player.centerOf(slider.handle()).distance(point)).isLessThan(0.01f);
    }

    @Test
    void theHandleKeepsItsGrabOffsetAndHasNoDragThreshold() {
        Slider slider = Slider.create(screen, "s", 0, 182, 91);
        Vector2f grab = player.centerOf(slider.handle()).add(6, 0);
        player.moveTo(grab);
        player.press();
        assertThat(slider.value()).isEqualTo(91);
        player.moveTo(grab.add(2, 100));
        assertThat(slider.value()).isCloseTo(93, within(0.01f));
        player.moveTo(grab.add(500, 0));
        assertThat(slider.value()).isEqualTo(182);
    }

    @Test
    void aTurnedAndScaledSliderFollowsThePointer() {
        Slider slider = Slider.create(screen, "s", 0, 1, 0);
        slider.node().setRotationZ(2).setLocalScale(1.7f, 1.7f);
        player.drag(player.centerOf(slider.handle()), player.pointOf(player.find("Track"), 0.6f, 0.5f));
        assertThat(slider.value()).isCloseTo(0.6f, within(1e-3f));
    }

    @Test
    void keysStepAlongTheAxisUnlessANeighbourWasAskedFor() {
        Slider slider = Slider.create(screen, "s", 0, 1, 0);
        Button beside = Button.create(screen, "beside");
        beside.node().setAnchoredPosition(300, -40);
        slider.select();
        for (int i = 0; i < 10; i++) {
            player.move(RIGHT);
        }
        assertThat(slider.value()).isEqualTo(1);
        for (int i = 0; i < 10; i++) {
            player.move(LEFT);
        }
        assertThat(slider.value()).isEqualTo(0);
        player.move(DOWN);
        assertThat(beside.isSelected()).isTrue();

        slider.setNavigation(Navigation.AUTOMATIC.with(RIGHT, beside));
        slider.select();
        player.move(RIGHT);
        assertThat(beside.isSelected()).isTrue();
    }

    @Test
    void aFilledImageIsDrivenByItsAmount() {
        Image bar = screen.createChild("bar").add(new Image(null, Image.Type.FILLED));
        Slider slider = screen.createChild("s").add(new Slider());
        slider.setFill(bar.node());
        slider.setValue(0.3f);
        assertThat(bar.fillAmount()).isEqualTo(0.3f);
        assertThat(bar.node().width()).isEqualTo(100);
    }

    @Test
    void aSliderThatIsNotInteractableIgnoresThePointer() {
        Slider slider = Slider.create(screen, "s", 0, 1, 0.1f);
        slider.setInteractable(false);
        player.drag(player.centerOf(slider.node()), new Vector2f(1000, 360));
        assertThat(slider.value()).isEqualTo(0.1f);
    }

    @Test
    void badNumbersAreRefusedAndTheValueKept() {
        Slider slider = Slider.create(screen, "s", 0, 1, 0.5f);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> slider.setValue(Float.NaN))
                .withMessageContaining("/Canvas/s");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> slider.setRange(2, 1))
                .withMessageContaining("2.0 to 1.0");
        assertThat(slider.value()).isEqualTo(0.5f);
    }

    @Test
    void aScrollbarsHandleSpansItsSizeAndFollowsAResize() {
        Scrollbar bar = Scrollbar.create(screen, Direction.LEFT_TO_RIGHT);
        bar.setSize(0.25f);
        bar.setValue(0.4f);
        bar.node().setWidth(406);
        assertThat(bar.handle().width()).isEqualTo(100);
        assertThat(player.pointOf(bar.handle(), 0, 0).x - player.pointOf(player.find("Track"), 0, 0).x)
                .isCloseTo(120, within(1e-3f));
    }

    @Test
    void movingAScrollbarRebuildsNothing() {
        Scrollbar bar = Scrollbar.create(screen, Direction.TOP_TO_BOTTOM);
        bar.setSize(0.137f);
        player.step();
        for (int i = 1; i < 50; i++) {
            bar.setValue(i / 47f);
            player.step();
            assertThat(ui.statistics().meshRebuilds()).isZero();
        }
        assertThat(bar.value()).as("an assigned value is not clamped").isGreaterThan(1);
    }

    @Test
    void pressingAScrollbarsTrackCentresTheHandleWhichStaysLongEnoughToGrab() {
        Scrollbar bar = Scrollbar.create(screen, Direction.BOTTOM_TO_TOP);
        bar.setSize(1e-6f);
        Vector2f point = player.pointOf(bar.node(), 0.5f, 0.7f);
        player.click(point);
        assertThat(player.centerOf(bar.handle()).distance(point)).isLessThan(0.01f);
        assertThat(bar.handle().height()).isEqualTo(24);
    }

    @Test
    void aScrollbarsStepsQuantiseItAndSetTheKeysStep() {
        Scrollbar bar = Scrollbar.create(screen, Direction.LEFT_TO_RIGHT);
        bar.setNavigation(Navigation.AUTOMATIC);
        bar.setNumberOfSteps(5);
        bar.onValueChanged(heard::add);
        bar.setValue(0.3f);
        bar.select();
        player.move(RIGHT);
        assertThat(heard).containsExactly(0.25f, 0.5f);
    }

    @Test
    void aNormalizedValueIsAShareOfTheRange() {
        Slider slider = Slider.create(screen, "s", 10, 30, 10);
        slider.setNormalizedValue(0.25f);
        assertThat(slider.value()).isEqualTo(15);
    }

    @Test
    void aSliderOfPlainImagesFillsUpToItsHandle() {
        Node track = screen.createChild("Volume").setSize(200, 12);
        track.add(new Image());
        Image fill = track.createChild("Fill").snapTo(AnchorPreset.STRETCH).add(new Image());
        Image knob = track.createChild("Knob").setSize(24, 24).add(new Image());
        Slider slider = track.add(new Slider());
        slider.setFill(fill.node());
        slider.setHandle(knob.node());
        slider.setTargetGraphic(knob);

        player.click(player.pointOf(track, 0.75f, 0.5f));

        assertThat(fill.node().width()).isCloseTo(150, within(0.01f));
        assertThat(player.centerOf(knob.node()).x).isCloseTo(690, within(0.01f));
    }
}
