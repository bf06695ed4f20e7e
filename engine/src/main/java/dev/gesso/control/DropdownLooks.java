package dev.gesso.control;

import dev.gesso.graphic.Box;
import dev.gesso.layout.Padding;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import java.util.List;

/** Builds the themed dropdown and its list. */
final class DropdownLooks implements DropdownTemplate {
    static final DropdownTemplate TEMPLATE = new DropdownLooks();

    private static final float WIDTH = 200;
    private static final float SIGN = 16;

    /** From the list's edge to its rows, whose text so lines up with the caption. */
    private static final float INSET = 4;

    private DropdownLooks() {}

    static Dropdown dropdown(Node parent, String name) {
        Theme theme = Theme.of(parent.ui());
        Node node = NaturalSize.control(parent, name, WIDTH, theme.controlHeight());
        Box box = node.add(new Box());
        Dropdown dropdown = node.add(new Dropdown());
        dropdown.setCaption(caption(node, theme.padding()));
        Node arrow = sign(node, "Arrow", theme.padding());
        List<Box> chevron = List.of(Parts.stroke(arrow, -4, 2, 0, -2), Parts.stroke(arrow, 0, -2, 4, 2));
        Theme.bind(arrow, current -> chevron.forEach(stroke -> stroke.setColor(current.mutedText())));
        ThemeTransition.raise(dropdown, box, Theme::control);
        return dropdown;
    }

    @Override
    public float itemHeight(Dropdown dropdown) {
        return Theme.of(dropdown.ui()).controlHeight() - 4;
    }

    @Override
    public void styleList(VirtualList list) {
        list.setPadding(Padding.all(INSET));
        list.setRevealMargin(INSET);
        if (list.node().graphic() instanceof Box box) {
            Theme.bind(list.node(), theme -> Widgets.paintCard(box, theme, theme.cornerRadius()));
        }
    }

    @Override
    public Item createItem(Node row) {
        float padding = Theme.of(row.ui()).padding() - INSET;
        Box highlight = row.add(new Box());
        Text caption = caption(row, padding);
        Node check = sign(row, "Check", padding);
        List<Box> tick = Parts.tick(check);
        Theme.bind(row, theme -> {
            highlight.setStyle(BoxStyle.PLAIN.withCornerRadius(0.65f * theme.cornerRadius()));
            highlight.setColor(theme.control());
            tick.forEach(stroke -> stroke.setColor(theme.focus()));
        });
        return (option, chosen, highlighted) -> {
            caption.setText(option);
            check.setActive(chosen);
            highlight.canvasRenderer().setAlpha(highlighted ? 1 : 0);
        };
    }

    private static Text caption(Node parent, float padding) {
        Text caption = Widgets.caption(parent, "", Theme::text);
        caption.node().snapTo(AnchorPreset.STRETCH).setOffsets(padding, 0, -padding - SIGN, 0);
        return caption;
    }

    private static Node sign(Node parent, String name, float padding) {
        return parent.createChild(name)
                .setSize(SIGN, SIGN)
                .snapTo(AnchorPreset.MIDDLE_RIGHT)
                .setAnchoredPosition(2 - padding, 0);
    }
}
