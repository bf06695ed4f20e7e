package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.control.internal.look.Look;
import dev.gesso.control.internal.look.Restyler;
import dev.gesso.event.Subscription;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Stroke;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.text.layout.TextFormat;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A UI's {@link Theme} and its bindings, and the shapes that the themed controls share. */
final class Themed extends Restyler<Theme> {
    static final BoxStyle PILL = BoxStyle.PLAIN.withCornerRadius(1e4f);
    static final BoxStyle KNOB = PILL.withShadow(0, -1, 4, 0x00000068);

    private static final float STROKE = 2;

    /** The formats that new texts share, and the font that they were made from. */
    private final Map<TextRole, TextFormat> formats = new EnumMap<>(TextRole.class);

    private TextFormat formatsFont = Theme.DARK.font();

    private Themed(Ui ui) {
        super(ui, Theme.DARK);
    }

    static Themed of(Ui ui) {
        return ui.service(Themed.class, Themed::new);
    }

    /** Holds the thread guard while a control is built, which spares each of the many calls in that the taking of it. */
    static @Nullable ThreadGuard building(Node parent) {
        return of(parent.ui()).hold();
    }

    /** Returns the format that a new text has in the present theme. */
    @SuppressWarnings("ReferenceEquality") // An equal font only costs new formats.
    TextFormat format(TextRole role) {
        if (formatsFont != theme().font()) {
            formatsFont = theme().font();
            formats.clear();
        }
        if (!formats.containsKey(role)) {
            formats.put(role, role.format(theme()));
        }
        return Objects.requireNonNull(formats.get(role));
    }

    /** Runs an action now and for each new theme. */
    static Subscription bind(Node node, BiConsumer<Theme, Look> style) {
        return of(node.ui()).bind(node, Function.identity(), style);
    }

    /** Runs an action now and for each new font, which all of a theme's sizes follow from. */
    static void bindSizes(Node node, BiConsumer<Theme, Look> style) {
        of(node.ui()).bind(node, Theme::font, style);
    }

    /** Returns a style with a thin border of the text's colour at some alpha, which shows on any fill. */
    static BoxStyle outlined(Theme theme, float radius, float alpha) {
        return BoxStyle.PLAIN.withCornerRadius(radius).withBorder(1, Colors.withAlpha(theme.text(), alpha));
    }

    /** Adds a line with round ends between two points about the parent's centre. Ticks and arrows so need no font or texture. */
    static Box stroke(Node parent, float fromX, float fromY, float toX, float toY) {
        Stroke stroke = Stroke.create(parent, STROKE, Colors.WHITE).place(fromX, fromY, toX, toY);
        stroke.setStyle(PILL);
        return stroke;
    }

    static List<Box> tick(Node parent) {
        return List.of(stroke(parent, -4.5f, -0.25f, -1.5f, -3.25f), stroke(parent, -1.5f, -3.25f, 4.5f, 3.25f));
    }
}
