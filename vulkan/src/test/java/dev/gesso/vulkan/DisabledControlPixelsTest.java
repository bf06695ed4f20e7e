package dev.gesso.vulkan;

import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;

import dev.gesso.color.Colors;
import dev.gesso.control.Slider;
import dev.gesso.control.Theme;
import java.util.List;
import org.junit.jupiter.api.Test;

class DisabledControlPixelsTest extends RendererTest {
    @Test
    void aRecolouredSliderIsMutedAndItsKnobHidesItsFill() {
        Slider slider = Slider.create(easel.canvas.node(), "Health", 0, 1, 0.5f);
        slider.node().setWidth(60);
        slider.setInteractable(false);
        slider.fill().graphic().setColor(GREEN);
        slider.targetGraphic().setColor(RED);

        for (Theme theme : List.of(Theme.DARK, Theme.LIGHT)) {
            theme.applyTo(easel.ui);
            render().shows(10, 32, Colors.lerp(theme.surface(), GREEN, 0.45f))
                    .shows(28, 28, 8, 8, Colors.lerp(theme.surface(), RED, 0.45f));
        }

        slider.setInteractable(true);
        render().shows(10, 32, GREEN).shows(28, 28, 8, 8, RED);
    }
}
