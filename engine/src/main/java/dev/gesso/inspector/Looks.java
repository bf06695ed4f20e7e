package dev.gesso.inspector;

import dev.gesso.color.Colors;
import dev.gesso.control.ColorBlock;
import dev.gesso.control.Direction;
import dev.gesso.control.Navigation;
import dev.gesso.control.ScrollRect;
import dev.gesso.control.ScrollView;
import dev.gesso.control.Scrollbar;
import dev.gesso.control.VirtualList;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.HitArea;
import dev.gesso.layout.Axis;
import dev.gesso.layout.Padding;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.text.Text;
import dev.gesso.text.layout.Overflow;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.Function;

/** The inspector's colours and parts. It uses the controls' bare behaviours, so the application's theme has no say in it. */
final class Looks {
    static final int SURFACE = 0x1C1E24FF;
    static final int WELL = 0x131419FF;
    static final int RAISED = 0x2B2E37FF;
    static final int LINE = 0x32353FFF;
    static final int TEXT = 0xE4E6ECFF;
    static final int MUTED = 0x979CABFF;
    static final int FAINT = 0x787E8EFF;
    static final int ACCENT = 0x4DA6FFFF;
    static final int CHOSEN = 0x1F4670FF;
    static final int AMBER = 0xFFB84DFF;
    static final int GREEN = 0x5AD19AFF;
    static final int VIOLET = 0xB795FFFF;
    static final int PINK = 0xFF8AD0FF;
    static final int RED = 0xFF7078FF;

    static final float WIDTH = 320;
    static final float MARGIN = 12;
    static final float INNER_WIDTH = WIDTH - 2 * MARGIN;
    static final float CONTROL_HEIGHT = 24;

    static final BoxStyle ROUNDED = BoxStyle.PLAIN.withCornerRadius(4);
    static final TextFormat FONT = TextFormat.DEFAULT
            .withSize(12)
            .withWrap(false)
            .withOverflow(Overflow.ELLIPSIS)
            .withAlignment(TextAnchor.MIDDLE_LEFT);
    static final TextFormat SMALL = FONT.withSize(11);
    static final TextFormat SMALL_RIGHT = SMALL.withAlignment(TextAnchor.MIDDLE_RIGHT);
    static final TextFormat PARAGRAPH = SMALL.withWrap(true).withAlignment(TextAnchor.UPPER_LEFT);
    static final TextFormat CENTRED = FONT.withAlignment(TextAnchor.MIDDLE_CENTER);
    static final TextFormat BOLD = FONT.withBold(true);

    private static final float BAR = 10;

    private Looks() {}

    /** Adds a child at a distance from its parent's top-left corner. */
    static Node at(Node parent, String name, float left, float top, float width, float height) {
        return parent.createChild(name)
                .setSize(width, height)
                .snapTo(AnchorPreset.TOP_LEFT)
                .setAnchoredPosition(left, -top);
    }

    /** Adds a child that fills its parent but for a band at the top and one at the bottom. */
    static Node fill(Node parent, String name, float top, float bottom) {
        return parent.createChild(name).snapTo(AnchorPreset.STRETCH).setOffsets(0, bottom, 0, -top);
    }

    /** Adds a child whose coordinates start at its parent's lower-left corner. */
    static Node layer(Node parent, String name) {
        return parent.createChild(name).setSize(0, 0).snapTo(AnchorPreset.BOTTOM_LEFT);
    }

    static Text text(Node node, String content, TextFormat format, int color) {
        return decorate(node, new Text(content, format), color);
    }

    static Box box(Node node, BoxStyle style, int color) {
        return decorate(node, new Box(style), color);
    }

    /** Adds a box that takes hits. */
    static Box target(Node node, BoxStyle style, int color) {
        Box box = node.add(new Box(style));
        box.setColor(color);
        return box;
    }

    /** Makes a node take hits while it draws nothing. */
    static Node hitArea(Node node) {
        node.add(new HitArea());
        return node;
    }

    /** Draws a line along a node's top or bottom edge. */
    static void rule(Node node, AnchorPreset edge) {
        box(node.createChild("Rule").setHeight(1).snapTo(edge), BoxStyle.PLAIN, LINE);
    }

    /** Makes a node a sunken list of equal rows. */
    static VirtualList list(Node node, float rowHeight, Function<Node, NodeLink> newRow) {
        box(node, BoxStyle.PLAIN, WELL);
        VirtualList list = node.add(new VirtualList(content(node), content -> {
            Node row = content.createChild("Row");
            return row.add(newRow.apply(row))::bind;
        }));
        list.setRowHeight(rowHeight);
        list.setPadding(new Padding(0, 4, 0, 4));
        return withScrollbar(list);
    }

    /** Makes a node a view that scrolls when its content, whose height is the caller's to set, does not fit. */
    static ScrollRect scroller(Node node) {
        ScrollRect view = node.add(new ScrollRect(content(node).snapTo(AnchorPreset.TOP_STRETCH)));
        view.setAxes(false, true);
        return withScrollbar(view);
    }

    /** Returns a number with up to so many decimals, and no trailing zeros. */
    static String format(float number, int decimals) {
        return !Float.isFinite(number)
                ? Float.toString(number)
                : new BigDecimal(Float.toString(number))
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** Returns as much of an application's string as one line could show. */
    static String shorten(String text) {
        int longest = 100;
        return (text.length() > longest ? text.substring(0, longest) + "…" : text).replace('\n', ' ');
    }

    private static <T extends Graphic> T decorate(Node node, T graphic, int color) {
        graphic.setColor(color);
        graphic.setRaycastTarget(false);
        return node.add(graphic);
    }

    private static Node content(Node node) {
        Node viewport = hitArea(fill(node, "Viewport", 0, 0));
        viewport.add(new RectMask2D());
        return viewport.createChild("Content");
    }

    private static <V extends ScrollView> V withScrollbar(V view) {
        Node strip = hitArea(view.node().createChild("Scrollbar").setWidth(BAR).snapTo(AnchorPreset.STRETCH_RIGHT));
        Node handle = fill(fill(strip, "Track", 0, 0).setOffsets(3, 3, -3, -3), "Handle", 0, 0);
        Scrollbar bar = strip.add(new Scrollbar());
        bar.setNavigation(Navigation.NONE);
        bar.setDirection(Direction.BOTTOM_TO_TOP);
        bar.setMinHandleLength(24);
        bar.setHandle(handle);
        bar.setTargetGraphic(box(handle, ROUNDED, MUTED));
        bar.setTransition(new ColorBlock(0xFFFFFF70, 0xFFFFFFC0, Colors.WHITE, 0xFFFFFF70, 0xFFFFFF70, 0));
        view.setScrollbar(Axis.VERTICAL, bar);
        view.setMovementType(ScrollView.MovementType.CLAMPED);
        return view;
    }
}
