package dev.gesso.examples.gallery.screen;

import dev.gesso.control.Button;
import dev.gesso.control.Dropdown;
import dev.gesso.control.InputField;
import dev.gesso.control.ScrollRect;
import dev.gesso.control.Slider;
import dev.gesso.control.Theme;
import dev.gesso.control.Toggle;
import dev.gesso.control.ToggleGroup;
import dev.gesso.control.Widgets;
import dev.gesso.event.EventSystem;
import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import java.util.ArrayList;
import java.util.List;

/** A settings screen of themed controls alone, two of which recolour them all. */
public final class SettingsScreen {
    private static final float CONTROL_WIDTH = 230;
    private static final List<Integer> ACCENTS =
            List.of(Theme.DARK.accent(), Palette.ORANGE, Palette.GREEN, Palette.RED);

    private final List<Runnable> defaults = new ArrayList<>();
    private final Button apply;
    private final Text status;

    private SettingsScreen(Node panel) {
        Node footer = Widgets.row(panel, "Footer", 12);
        Button.create(footer, "Reset to defaults").onClick(() -> defaults.forEach(Runnable::run));
        Widgets.spacer(footer);
        status = Widgets.hint(footer, "");
        apply = Button.createPrimary(footer, "Apply");
        apply.onClick(() -> setChanged(false));
        setChanged(false);
    }

    public static void build(Node screen) {
        Props.backdrop(screen);
        Node panel = Widgets.panel(screen, "Settings").setSize(1000, 590).setAnchoredPosition(0, 14);
        Widgets.heading(panel, "Settings");
        Node columns = Widgets.grow(Props.columns(panel, "Columns"), Axis.VERTICAL);
        SettingsScreen settings = new SettingsScreen(panel);
        settings.videoAndSound(column(columns, "Left"));
        settings.gameAndLooks(column(columns, "Right"));
    }

    private void videoAndSound(Node page) {
        section(page, "Video");
        Dropdown first = choice(page, "Display mode", 1, "Full screen", "Borderless window", "Window");
        EventSystem.of(page.ui()).setFirstSelected(first.node());
        choice(
                page,
                "Resolution",
                6,
                "1280 × 720",
                "1280 × 800",
                "1366 × 768",
                "1600 × 900",
                "1920 × 1080",
                "1920 × 1200",
                "2560 × 1440",
                "2560 × 1600",
                "3440 × 1440",
                "3840 × 2160");
        slider(page, "Field of view", 60, 120, 90, "°");
        Toggle vsync = option(Toggle.createSwitch(page, "Vertical sync", true));
        Slider limit = slider(page, "Frame limit", 30, 240, 144, "");
        limit.setInteractable(false);
        vsync.onValueChanged(on -> limit.setInteractable(!on));
        option(Toggle.createSwitch(page, "Motion blur", false));

        section(page, "Sound");
        slider(page, "Master", 0, 100, 80, "%");
        slider(page, "Music", 0, 100, 45, "%");
        slider(page, "Effects", 0, 100, 70, "%");
        slider(page, "Voices", 0, 100, 100, "%");
        option(Toggle.createSwitch(page, "Mute in the background", true));
    }

    private void gameAndLooks(Node page) {
        section(page, "Game");
        InputField name = InputField.create(labelled(page, "Player name"), "Your name");
        Widgets.fixWidth(name.node(), CONTROL_WIDTH);
        name.setCharacterLimit(24);
        name.setText("Maren");
        name.onValueChanged(text -> setChanged(true));
        defaults.add(() -> name.setText("Maren"));

        Node difficulty = labelled(page, "Difficulty");
        ToggleGroup levels = difficulty.add(new ToggleGroup());
        for (String level : List.of("Story", "Normal", "Veteran")) {
            Toggle radio = Toggle.createRadio(difficulty, level, levels);
            radio.setOn(level.equals("Normal"));
            option(radio);
        }
        option(Toggle.create(page, "Show subtitles", true));
        option(Toggle.create(page, "Show damage numbers", true));
        option(Toggle.create(page, "Invert the camera", false));

        section(page, "Interface");
        Dropdown accent = choice(page, "Accent", 0, "Indigo", "Ember", "Moss", "Rose");
        Toggle light = option(Toggle.createSwitch(page, "Light theme", false));
        Runnable recolour = () -> (light.isOn() ? Theme.LIGHT : Theme.DARK)
                .withAccent(ACCENTS.get(accent.value()))
                .applyTo(page.ui());
        accent.onValueChanged(index -> recolour.run());
        light.onValueChanged(on -> recolour.run());
    }

    private Dropdown choice(Node page, String name, int initial, String... options) {
        Dropdown dropdown = Dropdown.create(labelled(page, name), "Dropdown", List.of(options));
        Widgets.fixWidth(dropdown.node(), CONTROL_WIDTH);
        dropdown.setValue(initial);
        dropdown.onValueChanged(index -> setChanged(true));
        defaults.add(() -> dropdown.setValue(initial));
        return dropdown;
    }

    private Slider slider(Node page, String name, int min, int max, int initial, String unit) {
        Node row = labelled(page, name);
        Text readout = Widgets.hint(row, initial + unit);
        readout.setAlignment(TextAnchor.MIDDLE_RIGHT);
        Slider slider = Slider.create(row, "Slider", min, max, initial);
        Widgets.fixWidth(slider.node(), CONTROL_WIDTH);
        slider.onValueChanged(value -> {
            readout.setText(Math.round(value) + unit);
            setChanged(true);
        });
        defaults.add(() -> slider.setValue(initial));
        return slider;
    }

    private Toggle option(Toggle toggle) {
        boolean initial = toggle.isOn();
        toggle.onValueChanged(on -> setChanged(true));
        defaults.add(() -> toggle.setOn(initial));
        return toggle;
    }

    private void setChanged(boolean changed) {
        apply.setInteractable(changed);
        status.setText(changed ? "You have unsaved changes" : "");
    }

    private static Node column(Node columns, String name) {
        ScrollRect view = ScrollRect.create(columns, name);
        Widgets.grow(view.node(), Axis.HORIZONTAL);
        return view.content();
    }

    private static void section(Node page, String title) {
        Text text = Widgets.label(page, title);
        text.setBold(true);
        text.setAlignment(TextAnchor.LOWER_LEFT);
        Widgets.fixHeight(text.node(), page.childCount() == 1 ? 22 : 36);
        Theme.bind(text.node(), theme -> text.setColor(theme.focus()));
    }

    private static Node labelled(Node page, String name) {
        Node row = Widgets.row(page, name, 14);
        Widgets.label(row, name);
        Widgets.spacer(row);
        return row;
    }
}
