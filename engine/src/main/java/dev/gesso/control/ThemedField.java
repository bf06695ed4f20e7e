package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.control.internal.field.Ruler;
import dev.gesso.control.internal.look.Look;
import dev.gesso.control.internal.look.NaturalSize;
import dev.gesso.graphic.Box;
import dev.gesso.layout.Padding;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Node;

/** The look of a themed field: a box whose border shows hover, editing, and for a moment that input was refused. */
final class ThemedField extends ThemedTransition {
    private static final float WIDTH_IN_EMS = 16;
    private static final float LINE_SPACING = 1.15f;
    private static final int REFUSED = 0xF0525AFF;
    private static final float REFUSAL_SECONDS = 0.6f;

    private final InputField field;
    private final Box box;
    private final Look look;
    private BoxStyle resting = BoxStyle.PLAIN;
    private BoxStyle hovered = BoxStyle.PLAIN;
    private BoxStyle editing = BoxStyle.PLAIN;

    /** How red the border is after a refusal, from 1 down to 0. */
    private float refused;

    private ThemedField(InputField field, Box box) {
        super(field, field.node());
        this.field = field;
        this.box = box;
        setTints(Colors.WHITE, Colors.WHITE, Colors.WHITE);
        look = Look.of(field.node());
        Theme.bind(field.node(), this::restyle);
    }

    static InputField create(Node parent, CharSequence placeholder, int lines) {
        if (lines < 1) {
            throw new IllegalArgumentException("A field must be at least 1 line high, not " + lines);
        }
        Node node = parent.createChild(placeholder.isEmpty() ? "Input field" : Widgets.nameFor(placeholder));
        NaturalSize natural = node.add(new NaturalSize());
        Themed.bindSizes(
                node,
                (theme, look) -> natural.take(
                        look,
                        WIDTH_IN_EMS * theme.font().size(),
                        theme.controlHeight() + (lines - 1) * lineHeight(node, theme)));
        Box box = node.add(new Box());
        InputField field = node.add(new InputField());
        field.setStyle(field.style().withFormat(field.style().format().withLineSpacing(LINE_SPACING)));
        field.setPlaceholder(placeholder);
        ThemedField transition = new ThemedField(field, box);
        field.setTransition(transition);
        field.onRefused(refusal -> transition.flash());
        return field;
    }

    @Override
    public void apply(Selectable control, boolean instant) {
        super.apply(control, instant);
        paint();
    }

    private void restyle(Theme theme) {
        float above = Math.max(0, (theme.controlHeight() - lineHeight(field.node(), theme)) / 2);
        Padding padding =
                new Padding(theme.padding(), (float) Math.floor(above), theme.padding(), (float) Math.ceil(above));
        int placeholder = Colors.lerp(theme.mutedText(), theme.well(), 0.12f);
        int selection = Colors.withAlpha(theme.accent(), Theme.isDark(theme.well()) ? 0.5f : 0.28f);
        FieldStyle style = field.style();
        field.setStyle(style.withFormat(look.pickFont(
                        field, style.format(), theme.font(), theme.font().size()))
                .withPadding(look.pick(field, "padding", style.padding(), padding))
                .withColors(
                        look.pick(field, "text", style.text(), theme.text()),
                        look.pick(field, "placeholder", style.placeholder(), placeholder),
                        look.pick(field, "caret", style.caret(), theme.text()),
                        look.pick(field, "selection", style.selection(), selection)));
        resting = BoxStyle.PLAIN.withCornerRadius(theme.cornerRadius()).withBorder(1, theme.border());
        hovered = resting.withBorder(1, Colors.lerp(theme.border(), theme.text(), 0.2f));
        editing = resting.withBorder(1.5f, theme.accent());
        look.setColor(box, theme.well());
        paint();
    }

    private void paint() {
        BoxStyle style = field.isHovered() && field.isInteractable() ? hovered : resting;
        // The focus ring already shows that the field is active.
        if (field.isEditing() && !field.hasVisibleFocus()) {
            style = editing;
        }
        BoxStyle.Border border = style.border();
        look.setStyle(
                box,
                refused == 0 ? style : style.withBorder(border.width(), Colors.lerp(border.color(), REFUSED, refused)));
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

    private static float lineHeight(Node node, Theme theme) {
        return Ruler.of(node.ui()).lineHeight(theme.font().withLineSpacing(LINE_SPACING));
    }
}
