package dev.gesso.control;

import dev.gesso.control.internal.look.NaturalSize;
import dev.gesso.graphic.Box;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import java.util.List;

/** Builds the themed dropdown and its list. */
final class ThemedDropdown implements DropdownTemplate {
    static final DropdownTemplate TEMPLATE = new ThemedDropdown();

    private static final float WIDTH = 200;
    private static final float SIGN = 16;

    /** From the list's edge to its rows, whose text so lines up with the caption. */
    private static final float INSET = 4;

    private ThemedDropdown() {}

    static Dropdown dropdown(Node parent, String name) {
        Node node = parent.createChild(name);
        NaturalSize natural = node.add(new NaturalSize());
        Box box = node.add(new Box());
        Dropdown dropdown = node.add(new Dropdown());
        dropdown.setCaption(caption(node, 0));
        Node arrow = sign(node, "Arrow", 0);
        List<Box> chevron = List.of(Themed.stroke(arrow, -4, 2, 0, -2), Themed.stroke(arrow, 0, -2, 4, 2));
        Themed.bind(node, (theme, look) -> {
            natural.take(look, Math.max(WIDTH, 5 * theme.controlHeight()), theme.controlHeight());
            chevron.forEach(stroke -> look.setColor(stroke, theme.mutedText()));
        });
        ThemedTransition.raise(dropdown, box, Theme::control);
        return dropdown;
    }

    @Override
    public float itemHeight(Dropdown dropdown) {
        return Theme.of(dropdown.ui()).controlHeight() - 4;
    }

    @Override
    public void styleList(VirtualList list) {
        Themed.bind(list.node(), (theme, look) -> {
            ThemedScrollViews.setPadding(look, list, INSET);
            if (list.node().graphic() instanceof Box box) {
                look.setColor(box, theme.surface());
                look.setStyle(box, Widgets.cardStyle(theme, theme.cornerRadius()));
            }
        });
    }

    @Override
    public Item createItem(Node row) {
        Box highlight = row.add(new Box());
        Text caption = caption(row, INSET);
        Node check = sign(row, "Check", INSET);
        List<Box> tick = Themed.tick(check);
        Themed.bind(row, (theme, look) -> {
            look.setStyle(highlight, BoxStyle.PLAIN.withCornerRadius(0.65f * theme.cornerRadius()));
            look.setColor(highlight, theme.control());
            tick.forEach(stroke -> look.setColor(stroke, theme.focus()));
        });
        return (option, chosen, highlighted) -> {
            caption.setText(option);
            check.setActive(chosen);
            highlight.canvasRenderer().setAlpha(highlighted ? 1 : 0);
        };
    }

    private static Text caption(Node parent, float inset) {
        Text caption = Widgets.caption(parent, "", Theme::text);
        Node node = caption.node().snapTo(AnchorPreset.STRETCH).setAnchoredPosition(-SIGN / 2, 0);
        Themed.bindSizes(node, (theme, look) -> look.setSizeDelta(node, -2 * (theme.padding() - inset) - SIGN, 0));
        return caption;
    }

    private static Node sign(Node parent, String name, float inset) {
        Node sign = parent.createChild(name).setSize(SIGN, SIGN).snapTo(AnchorPreset.MIDDLE_RIGHT);
        Themed.bindSizes(sign, (theme, look) -> look.setAnchoredX(sign, 2 + inset - theme.padding()));
        return sign;
    }
}
