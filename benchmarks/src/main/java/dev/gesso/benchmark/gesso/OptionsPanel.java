package dev.gesso.benchmark.gesso;

import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Options;
import dev.gesso.control.Button;
import dev.gesso.control.Slider;
import dev.gesso.control.Toggle;
import dev.gesso.control.Widgets;
import dev.gesso.layout.Axis;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import java.util.function.IntConsumer;

/** The {@link Options}, in the default theme. */
public final class OptionsPanel {
    private final Node screen;
    private final Options options;
    private final Slider[] sliders;
    private Node panel;

    public OptionsPanel(Node screen, Inputs inputs) {
        this.screen = screen;
        options = new Options(inputs);
        sliders = new Slider[options.rows()];
        panel = build(0);
    }

    public IntConsumer reopen() {
        return frame -> {
            panel.destroy();
            panel = build(frame);
        };
    }

    public IntConsumer resize() {
        return frame -> panel.setWidth(options.width(frame));
    }

    public IntConsumer slide() {
        return frame -> {
            for (int i = 0; i < sliders.length; i++) {
                sliders[i].setValue(options.value(i, frame));
            }
        };
    }

    private Node build(int frame) {
        Node built = Widgets.panel(screen, "Options")
                .snapTo(AnchorPreset.BOTTOM_LEFT)
                .setSize(Options.WIDTH, options.height());
        for (int i = 0; i < sliders.length; i++) {
            Node row = Widgets.row(built, "Row", Options.GAP);
            Widgets.label(row, options.name(i));
            sliders[i] = Slider.create(row, options.name(i), 0, 1, options.value(i, frame));
            Widgets.grow(sliders[i].node(), Axis.HORIZONTAL);
            Toggle.create(row, Options.CHECK_BOX, i % 2 == 0);
            Button.create(row, Options.BUTTON);
        }
        return built;
    }
}
