package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Box;
import dev.gesso.layout.Padding;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Node;

/** The look of a themed field: a well whose border shows hover, editing, and for a moment that input was refused. */
final class FieldTheme implements Transition {
    private static final float WIDTH_IN_EMS = 16;
    private static final float LINE_SPACING = 1.15f;
    private static final int REFUSED = 0xF0525AFF;
    private static final float REFUSAL_SECONDS = 0.6f;

    private final InputField field;
    private final Box box;
    private final ThemeTransition dimming = new ThemeTransition();
    private BoxStyle resting = BoxStyle.PLAIN;
    private BoxStyle hovered = BoxStyle.PLAIN;
    private BoxStyle editing = BoxStyle.PLAIN;
    private float refused;

    private FieldTheme(InputField field, Box box) {
        this.field = field;
        this.box = box;
    }

    static InputField create(Node parent, CharSequence placeholder, int lines) {
        if (lines < 1) {
            throw new IllegalArgumentException("A field must be at least 1 line high, not " + lines);
        }
        Theme theme = Theme.of(parent.ui());
        Node node = NaturalSize.control(
                parent,
                placeholder.isEmpty() ? "Input field" : placeholder.toString(),
                WIDTH_IN_EMS * theme.font().size(),
                theme.controlHeight() + (lines - 1) * pitch(parent, theme));
        Box box = node.add(new Box());
        InputField field = node.add(new InputField());
        FieldTheme look = new FieldTheme(field, box);
        field.setPlaceholder(placeholder);
        field.setTransition(look);
        field.onRefused(refusal -> look.flash());
        Theme.bind(node, look::restyle);
        return field;
    }

    @Override
    public void apply(Selectable control, boolean instant) {
        dimming.apply(control, instant);
        paint();
    }

    @Override
    public void clear(Selectable control) {
        dimming.clear(control);
    }

    private void restyle(Theme theme) {
        float above = Math.max(0, (theme.controlHeight() - pitch(field.node(), theme)) / 2);
        field.setStyle(field.style()
                .withFormat(field.style()
                        .format()
                        .withFamily(theme.font().family())
                        .withSize(theme.font().size())
                        .withLineSpacing(LINE_SPACING))
                .withPadding(new Padding(
                        theme.padding(), (float) Math.floor(above), theme.padding(), (float) Math.ceil(above)))
                .withColors(
                        theme.text(),
                        Colors.lerp(theme.mutedText(), theme.well(), 0.12f),
                        theme.text(),
                        Colors.withAlpha(theme.accent(), Theme.isDark(theme.well()) ? 0.5f : 0.28f)));
        resting = BoxStyle.PLAIN.withCornerRadius(theme.cornerRadius()).withBorder(1, theme.border());
        hovered = resting.withBorder(1, Colors.lerp(theme.border(), theme.text(), 0.2f));
        editing = resting.withBorder(1.5f, theme.accent());
        box.setColor(theme.well());
        paint();
    }

    private void paint() {
        BoxStyle style = field.isHovered() && field.isInteractable() ? hovered : resting;
        // A second line inside the focus ring would be one too many.
        if (field.isEditing() && !field.hasVisibleFocus()) {
            style = editing;
        }
        box.setStyle(
                refused == 0
                        ? style
                        : style.withBorder(
                                style.border().width(),
                                Colors.lerp(style.border().color(), REFUSED, refused)));
    }

    private void flash() {
        field.ui()
                .tweens()
                .value(field.node(), 1, 0, REFUSAL_SECONDS, strength -> {
                    refused = strength;
                    paint();
                })
                .setIgnoreTimeScale(true);
    }

    private static float pitch(Node node, Theme theme) {
        return FieldLines.pitchOf(Ruler.of(node.ui()), theme.font().withLineSpacing(LINE_SPACING));
    }
}
