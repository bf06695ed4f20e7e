package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.control.internal.look.Look;
import dev.gesso.control.internal.look.Restyler;
import dev.gesso.event.Subscription;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Stroke;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** A UI's {@link Theme} and its bindings, and the shapes that the themed controls share. */
final class Themed extends Restyler<Theme> {
    static final BoxStyle PILL = BoxStyle.PLAIN.withCornerRadius(1e4f);
    static final BoxStyle KNOB = PILL.withShadow(0, -1, 4, 0x00000068);

    private static final float STROKE = 2;

    private Themed(Ui ui) {
        super(ui, Theme.DARK);
    }

    static Themed of(Ui ui) {
        return ui.service(Themed.class, Themed::new);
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
