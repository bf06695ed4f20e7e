package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.graphics.Color;
import dev.gesso.benchmark.scenario.Inputs;
import java.util.Arrays;

/** The inputs' colours in scene2d's own form, so that it does not pay for unpacking them. */
final class Palette {
    private final Color[] colors = new Color[Inputs.PERIOD];

    Palette(Inputs inputs) {
        Arrays.setAll(colors, key -> new Color(inputs.color(key)));
    }

    Color color(int key) {
        return colors[key & (Inputs.PERIOD - 1)];
    }
}
