package dev.gesso.examples.gallery.screen;

import dev.gesso.color.Colors;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Box;
import dev.gesso.layout.HorizontalLayoutGroup;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;

/** The pieces that several screens have. */
final class Props {
    private static final TextEffects OVER_SCENERY = TextEffects.NONE.withOutline(1.5f, 0x0C0E18D0);

    private Props() {}

    /** Fills a screen with a dim glow, for a menu to stand on. */
    static void backdrop(Node screen) {
        BoxStyle glow = BoxStyle.PLAIN.withRadialGradient(0x2A2552FF, 0x0E1019FF);
        scenery(Kit.stretched(screen, "Backdrop"), glow, Colors.WHITE);
    }

    /** Adds a box that takes no hits. */
    static Box scenery(Node node, BoxStyle style, int color) {
        Box box = Kit.box(node, style, color);
        box.setRaycastTarget(false);
        return box;
    }

    /** Adds a row of panels above the gallery's pager. */
    static Node panels(Node screen, float width, float height) {
        return columns(screen, "Panels").setSize(width, height).setAnchoredPosition(0, 14);
    }

    /** Adds a node whose children stand side by side, at its full height. */
    static Node columns(Node parent, String name) {
        Node node = parent.createChild(name);
        HorizontalLayoutGroup group = node.add(new HorizontalLayoutGroup());
        group.setChildForceExpand(false, true);
        group.setSpacing(16);
        return node;
    }

    /** Adds a node at some distance from a corner or an edge of its parent. */
    static Node pinned(Node parent, String name, AnchorPreset anchor, float x, float y, float width, float height) {
        return parent.createChild(name).setSize(width, height).snapTo(anchor).setAnchoredPosition(x, y);
    }

    /** Adds a round portrait with a rim. */
    static Box portrait(Kit kit, Node parent, Art face, int size, int rim) {
        Box portrait = kit.picture(parent, face, 0, 0, size, Kit.PILL.withBorder(size / 24f, rim));
        portrait.node().setName("Portrait");
        return portrait;
    }

    /** Puts bold, outlined text on a node, which can be read over anything. */
    static Text outlined(Node node, CharSequence content, float size, TextAnchor alignment) {
        TextFormat format =
                TextFormat.DEFAULT.withSize(size).withBold(true).withWrap(false).withAlignment(alignment);
        Text text = Kit.text(node, content, format, Palette.PAPER);
        text.setEffects(OVER_SCENERY);
        return text;
    }
}
