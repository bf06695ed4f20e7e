package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.CheckBox;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Slider;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextButton;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Options;
import java.util.function.IntConsumer;

/** The {@link Options}, in one table. Every part is a plain region, which is the cheapest skin. */
public final class OptionsTable {
    private static final float STEP = 1e-4f;

    private final Drawables drawables = new Drawables();
    private final Label.LabelStyle labelStyle = new Label.LabelStyle(drawables.font(), Color.WHITE);
    private final Slider.SliderStyle sliderStyle = new Slider.SliderStyle(drawables.plain(1), drawables.plain(2));
    private final CheckBox.CheckBoxStyle checkBoxStyle =
            new CheckBox.CheckBoxStyle(drawables.plain(3), drawables.plain(4), drawables.font(), Color.WHITE);
    private final TextButton.TextButtonStyle buttonStyle =
            new TextButton.TextButtonStyle(drawables.plain(5), null, null, drawables.font());
    private final Group screen;
    private final Options options;
    private final Slider[] sliders;
    private Table table;

    public OptionsTable(Group screen, Inputs inputs) {
        this.screen = screen;
        options = new Options(inputs);
        sliders = new Slider[options.rows()];
        table = build(0);
    }

    public IntConsumer reopen() {
        return frame -> {
            table.remove();
            table = build(frame);
        };
    }

    public IntConsumer resize() {
        return frame -> table.setWidth(options.width(frame));
    }

    public IntConsumer slide() {
        return frame -> {
            for (int i = 0; i < sliders.length; i++) {
                sliders[i].setValue(options.value(i, frame));
            }
        };
    }

    private Table build(int frame) {
        Table built = new Table().background(drawables.plain(0));
        built.setSize(Options.WIDTH, options.height());
        built.defaults().space(Options.GAP);
        for (int i = 0; i < sliders.length; i++) {
            built.add(new Label(options.name(i), labelStyle)).left();
            sliders[i] = new Slider(0, 1, STEP, false, sliderStyle);
            sliders[i].setProgrammaticChangeEvents(false);
            sliders[i].setValue(options.value(i, frame));
            built.add(sliders[i]).growX();
            CheckBox box = new CheckBox(Options.CHECK_BOX, checkBoxStyle);
            box.setProgrammaticChangeEvents(false);
            box.setChecked(i % 2 == 0);
            built.add(box);
            built.add(new TextButton(Options.BUTTON, buttonStyle));
            built.row();
        }
        return ImageActors.addGroup(screen, built);
    }
}
