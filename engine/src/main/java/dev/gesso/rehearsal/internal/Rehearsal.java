package dev.gesso.rehearsal.internal;

import dev.gesso.background.internal.Worker;
import dev.gesso.control.Button;
import dev.gesso.control.Dropdown;
import dev.gesso.control.InputField;
import dev.gesso.control.Modal;
import dev.gesso.control.ScrollRect;
import dev.gesso.control.Slider;
import dev.gesso.control.Toggle;
import dev.gesso.control.Tooltip;
import dev.gesso.control.Widgets;
import dev.gesso.driver.UiDriver;
import dev.gesso.effect.Dissolve;
import dev.gesso.effect.Glow;
import dev.gesso.effect.Gradient;
import dev.gesso.effect.Greyscale;
import dev.gesso.effect.Outline;
import dev.gesso.effect.PatternCutout;
import dev.gesso.effect.Shine;
import dev.gesso.event.Key;
import dev.gesso.event.MoveDirection;
import dev.gesso.frame.FramePacket;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.scene.Problem;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.Ui;
import dev.gesso.text.Text;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextStyle;
import dev.gesso.texture.Texture;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.function.Consumer;

/**
 * The parts of the engine, each of which can be used once in a UI that nobody sees. That loads its classes, links its lambdas, and
 * reads its fonts and ICU's data, which together take tens of milliseconds for a part. Running the code keeps up with the engine as
 * a list of classes would not.
 */
public enum Rehearsal {
    MENU,
    TEXT,
    FIELD,
    CONTROLS,
    POPUPS,
    GRAPHICS,
    SCRIPTS,
    PAGE;

    /** Queues every part. Each is a task of its own, so that urgent work, or closing, waits for one at most. */
    public static void start(Worker worker) {
        for (Rehearsal part : values()) {
            worker.submit(part::run);
        }
    }

    /** Rehearses this part, and returns whether that worked. A program that needs what failed will meet the failure itself. */
    public boolean run() {
        try {
            run(problem -> {});
            return true;
        } catch (RuntimeException | AssertionError | LinkageError e) {
            System.getLogger("dev.gesso").log(Level.DEBUG, this + " could not be loaded ahead", e);
            return false;
        }
    }

    void run(Consumer<Problem> problems) {
        try (Ui ui = new Ui()) {
            ui.setProblemHandler(problems);
            ui.setScreenSize(800, 600);
            Node menu = Widgets.dialog(ui.createCanvas().node(), "Rehearsal");
            switch (this) {
                case MENU -> Button.create(menu, "A");
                case TEXT -> text(menu);
                case FIELD -> field(menu, new UiDriver(ui));
                case CONTROLS -> controls(menu, new UiDriver(ui));
                case POPUPS -> popups(menu, new UiDriver(ui));
                case GRAPHICS -> graphics(menu);
                case SCRIPTS -> scripts(menu);
                case PAGE -> page(menu);
            }
            ui.setExact(true);
            ui.update(0);
            ui.capture(FramePacket.NONE, 1).close();
        }
    }

    private static void text(Node menu) {
        Node column = Widgets.fixWidth(Widgets.column(menu, "Column", 0), 60);
        Widgets.label(column, "A line, which wraps: 1/2").setWrap(true);
        Widgets.label(menu, "").setMarkup("<b>a</b> <i>b</i> <color=#FFD040>c</color>");
        Widgets.label(
                menu, StyledText.builder().append("d", TextStyle.UNDERLINE).build());
        // Enough fields for the JIT to compile their code, which takes ten times as long before that.
        Widgets.label(menu, "Jackdaws love my big sphinx of quartz 0123456789")
                .setEffects(TextEffects.NONE.withOutline(2, 0xFF).withShadow(1, 1, 1, 0xFF));
        menu.ui().update(0);
    }

    /** More new glyphs than an update has time for, in more lines than the dialog has room for. The JIT compiles what each one takes. */
    private static void page(Node menu) {
        // Only a UI that is on show draws glyphs in the background.
        menu.ui().update(0);
        menu.ui().capture(FramePacket.NONE, 1).close();
        StringBuilder letters = new StringBuilder();
        for (char letter = '\u00C0'; letter < '\u02B0'; letter++) {
            letters.append(letter).append(letter % 8 == 0 ? "\n" : "");
        }
        Widgets.label(menu, "Title").setFontSize(120);
        Widgets.label(menu, letters.toString());
        menu.ui().update(0);
    }

    /** Cyrillic, an accent, Hebrew, Arabic, Han and an emoji: each kind of rule, whether or not the font has the letters. */
    private static void scripts(Node menu) {
        Node column = Widgets.fixWidth(Widgets.column(menu, "Column", 0), 30);
        Text label = Widgets.label(column, "\u044F e\u0301 (\u05D0) \u0639 \u6F22 \uD83D\uDE00");
        label.setWrap(true);
        // Only a family with a fallback asks which characters are emoji.
        label.setFontFamily(label.fontFamily().withFallback(label.fontFamily()));
    }

    private static void field(Node menu, UiDriver player) {
        player.click(InputField.create(menu, "A").node());
        player.type("a \u044Fe\u0301");
        player.tap(Key.LEFT);
        player.tap(Key.BACKSPACE);
        InputField.createMultiLine(menu, "A", 2).setText("a\nb");
    }

    private static void controls(Node menu, UiDriver player) {
        player.click(Slider.create(menu, "Slider", 0, 1, 0).node());
        player.click(Toggle.create(menu, "A", false).node());
        player.move(MoveDirection.UP);
        Toggle.createSwitch(menu, "A", true);
        ScrollRect view = ScrollRect.create(Widgets.sized(menu, "Frame", 100, 40), "View");
        Widgets.sized(view.content(), "Tall", 50, 400);
        player.hover(view.node());
        player.scroll(-1);
        menu.ui().tweens().value(menu, 0, 1, 0.01f, value -> {});
        player.step();
    }

    private static void popups(Node menu, UiDriver player) {
        Node square = square(menu);
        square.add(new Tooltip("A"));
        player.hover(square);
        player.step(0.6f);
        player.click(Dropdown.create(menu, "Dropdown", List.of("A", "B")).node());
        player.submit();
        Modal.create(menu.ui().createCanvas().node(), "Modal");
    }

    private static void graphics(Node menu) {
        Texture texture = Texture.generate(2, 2, (x, y) -> 0xFFFFFFFF).withWrap(Texture.Wrap.REPEAT);
        Widgets.sized(menu, "Picture", 8, 8).add(new RawImage(texture));
        square(square(menu).add(new RectMask2D()).node());
        square(square(menu).add(new Mask()).node());
        Node effects = square(menu);
        effects.add(Gradient.vertical(0xFF, 0xFF));
        effects.add(new Glow());
        effects.add(new Dissolve());
        effects.add(new Shine());
        effects.add(new Greyscale());
        effects.add(new PatternCutout(texture));
        square(menu).add(new Outline());
    }

    private static Node square(Node parent) {
        return Widgets.sized(parent, "Square", 16, 16).add(new Image()).node();
    }
}
