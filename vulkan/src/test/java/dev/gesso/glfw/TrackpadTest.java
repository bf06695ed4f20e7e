package dev.gesso.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.glfw.GLFW.*;

import dev.gesso.control.ScrollRect;
import dev.gesso.control.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The window has two pixels to a point. */
class TrackpadTest extends InputFixture {
    private static final long SECOND = 1_000_000_000;

    @ParameterizedTest
    @CsvSource({"1, 60", "2, 60", "0.5, 5"})
    void contentMovesAsFarAsTheFingersAtAnyScaleAndSensitivity(float scale, float sensitivity) {
        ScrollRect view = view(scale);
        view.setScrollSensitivity(sensitivity);
        for (int platform : new int[] {GLFW_PLATFORM_COCOA, GLFW_PLATFORM_WAYLAND}) {
            double points = 13 + 1 / 256.0;
            assertThat(scrolled(view, platform, points / 10) * scale).isCloseTo(2 * points, within(0.01));
        }
    }

    @Test
    void aWheelsNotchIsStillANotch() {
        ScrollRect view = view(1);
        for (int platform : new int[] {GLFW_PLATFORM_WIN32, GLFW_PLATFORM_X11, GLFW_PLATFORM_WAYLAND}) {
            assertThat(scrolled(view, platform, 1)).isEqualTo(60);
            assertThat(scrolled(view, platform, 0.25)).isEqualTo(15);
        }
    }

    @Test
    void onWaylandAGestureLastsUntilAPause() {
        Trackpad trackpad = new Trackpad(GLFW_PLATFORM_WAYLAND);
        assertThat(trackpad.made(0, 1.5, 0)).isFalse();
        assertThat(trackpad.made(0.003125, 0, SECOND)).isTrue();
        assertThat(trackpad.made(0, 1, SECOND + SECOND / 60)).isTrue();
        assertThat(trackpad.made(0, 1, 2 * SECOND)).isFalse();
    }

    private ScrollRect view(float scale) {
        ScrollRect view = ScrollRect.create(button.node(), "List");
        view.node().setSize(100, 100).setLocalScale(scale, scale);
        for (int row = 0; row < 40; row++) {
            Widgets.label(view.content(), "Row");
        }
        ui.update(0);
        return view;
    }

    private double scrolled(ScrollRect view, int platform, double offset) {
        double before = view.position();
        try (GlfwInput other = new GlfwInput(window, ui, new Platform(platform))) {
            other.cursorPos(window, 150, 150);
            assertThat(other.scroll(window, 0, -offset)).isTrue();
        }
        ui.update(0);
        return view.position() - before;
    }
}
