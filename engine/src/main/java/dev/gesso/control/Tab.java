package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Box;
import dev.gesso.layout.LayoutElement;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.layout.TextAnchor;

/** A themed toggle that is underlined while it is on, and shows a page meanwhile. */
final class Tab extends Toggle {
    private static final float UNDERLINE = 3;

    private final Node page;

    private Tab(Node page) {
        this.page = page;
    }

    static Toggle create(Node parent, CharSequence text, ToggleGroup group, Node page) {
        if (parent.isChildOf(page)) {
            throw new IllegalArgumentException("The tab \"" + text + "\" cannot lie in its own page, " + page);
        }
        Theme theme = Theme.of(parent.ui());
        float side = theme.padding();
        Node node = NaturalSize.control(parent, text.toString(), theme.controlHeight(), theme.controlHeight());
        Widgets.arrangeInRow(node, side / 1.5f, side, TextAnchor.MIDDLE_CENTER);
        Box box = node.add(new Box());
        Tab tab = node.add(new Tab(page));
        tab.label = Widgets.caption(node, text, Theme::text);
        Widgets.fitCaption(node, tab.label, 2 * side);
        Node line = node.createChild("Underline");
        line.add(new LayoutElement().setIgnoreLayout(true));
        Box underline = line.snapTo(AnchorPreset.BOTTOM_STRETCH)
                .setSizeDelta(-2 * side, UNDERLINE)
                .add(new Box(Parts.PILL));
        ThemeTransition.install(tab, box).setTints(tab, 0xFFFFFF00, Colors.WHITE, 0xD8D8D8FF);
        Theme.bind(node, current -> {
            box.setStyle(BoxStyle.PLAIN.withCornerRadius(current.cornerRadius()));
            box.setColor(current.control());
            underline.setColor(current.accent());
        });
        tab.setMarks(underline);
        tab.setGroup(group);
        return tab;
    }

    @Override
    protected void showValue(boolean instant) {
        super.showValue(instant);
        if (!page.isDestroyed()) {
            page.setActive(isOn());
        }
    }
}
