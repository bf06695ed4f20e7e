package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.layout.Axis;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class SliderInListTest extends ScrollFixture {
    private final ScrollRect view = ScrollRect.create(screen, "view");
    private final List<Slider> sliders = IntStream.range(0, 20)
            .mapToObj(i -> Slider.create(view.content(), "slider", 0, 1, 0.1f))
            .toList();
    private final Slider slider = sliders.get(4);
    private final Vector2f middle = player.centerOf(slider.node());

    @Test
    void aSwipeAcrossASliderScrollsTheListAndLeavesTheValue() {
        player.swipe(middle, new Vector2f(middle).add(8, 120));

        assertThat(view.position()).isGreaterThan(80);
        assertThat(slider.value()).isEqualTo(0.1f);
    }

    @Test
    void aSwipeAlongItSlidesAndLeavesTheList() {
        player.swipe(middle, new Vector2f(middle).add(400, 60));

        assertThat(slider.value()).isEqualTo(1);
        assertThat(view.position()).isZero();
    }

    @Test
    void aTapOnTheTrackJumpsThereAndOneOnTheHandleMovesNothing() {
        player.touch(slider.handle());
        assertThat(slider.value()).isCloseTo(0.1f, within(1e-4f));

        player.touch(slider.node());
        assertThat(slider.value()).isCloseTo(0.5f, within(1e-4f));
    }

    @Test
    void theMouseAndAFingerOnTheScrollbarDoNotWait() {
        player.moveTo(middle);
        player.press();
        assertThat(slider.value()).isCloseTo(0.5f, within(1e-4f));
        player.release();

        Vector2f low = player.pointOf(view.scrollbar(Axis.VERTICAL).node(), 0.5f, 0.1f);
        player.events().touchDown(0, low.x, low.y);
        player.step();
        assertThat(view.position()).isPositive();
    }

    @Test
    void aDisabledSliderLeavesTheListItsDragThreshold() {
        slider.setInteractable(false);
        player.drag(middle, new Vector2f(middle).add(0, 8));

        assertThat(view.position()).isZero();
    }

    @Test
    void hoveringSlidingAndWheelingMakeNoGarbage() {
        int[] frame = {0};
        Runnable wiggle = () -> player.events().mouseMove(middle.x + frame[0]++ % 40, middle.y);
        assertNoGarbage(wiggle);
        player.press();
        assertNoGarbage(wiggle);
        player.release();
        assertNoGarbage(() -> player.events().scroll(0, frame[0]++ % 2 == 0 ? -0.05f : 0.05f));
    }
}
