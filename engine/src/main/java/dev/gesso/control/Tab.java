package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Box;
import dev.gesso.layout.LayoutElement;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;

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
        Node node = parent.createChild(Widgets.nameFor(text));
        Box box = node.add(new Box());
        Tab tab = node.add(new Tab(page));
        tab.label = Widgets.centredCaption(node, text, Theme::text, 1);
        Node line = node.createChild("Underline");
        line.add(new LayoutElement().setIgnoreLayout(true));
        Box underline = line.snapTo(AnchorPreset.BOTTOM_STRETCH).add(new Box(Themed.PILL));
        ThemeTransition.install(tab, box).setTints(0xFFFFFF00, Colors.WHITE, 0xD8D8D8FF);
        Themed.bind(node, (theme, look) -> {
            look.setStyle(box, BoxStyle.PLAIN.withCornerRadius(theme.cornerRadius()));
            look.setColor(box, theme.control());
            look.setColor(underline, theme.accent());
            look.setSizeDelta(line, -2 * theme.padding(), UNDERLINE);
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

    /** The group turns another tab on, whose page would otherwise show through this one's. */
    @Override
    protected void onDestroy() {
        super.onDestroy();
        if (isOn() && !page.isDestroyed()) {
            page.setActive(false);
        }
    }
}
