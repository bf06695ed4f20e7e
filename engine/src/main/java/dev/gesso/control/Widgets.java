package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireNotNegative;
import static dev.gesso.check.internal.Checks.requireTextLength;
import static dev.gesso.layout.LayoutProvider.NO_OPINION;

import dev.gesso.control.internal.look.FirmSize;
import dev.gesso.control.internal.look.NaturalSize;
import dev.gesso.graphic.Box;
import dev.gesso.layout.Axis;
import dev.gesso.layout.ContentSizeFitter;
import dev.gesso.layout.HorizontalLayoutGroup;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.Padding;
import dev.gesso.layout.VerticalLayoutGroup;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What goes between the controls, in the UI's {@link Theme}. Most methods add a child to a node, and the rest size one.
 *
 * <pre>{@code
 * Node menu = Widgets.dialog(screen, "Menu");
 * Widgets.heading(menu, "Paused");
 * Button.create(menu, "Resume").onClick(this::resume);
 * }</pre>
 */
public final class Widgets {
    private Widgets() {}

    /** Adds a card whose children stand in a column. You or its parent's group give it its size. */
    public static Node panel(Node parent, String name) {
        Node panel = parent.createChild(name);
        VerticalLayoutGroup group = arrangeInColumn(panel);
        Box box = panel.add(new Box());
        Themed.bind(panel, (theme, look) -> {
            look.setGaps(group, theme.padding(), Padding.all(Math.round(1.6f * theme.padding())));
            look.setColor(box, theme.surface());
            look.setStyle(box, cardStyle(theme, 1.5f * theme.cornerRadius()));
        });
        return panel;
    }

    /** Adds a {@link #panel} that is as large as its children ask, but wraps at the screen's width and scrolls if it sticks out. */
    public static Node dialog(Node parent, String name) {
        Node dialog = panel(parent, name);
        dialog.add(new ContentSizeFitter());
        dialog.add(new ThemedDialog());
        return dialog;
    }

    /** Adds a node whose children stand one below another, at their preferred heights and its full width. */
    public static Node column(Node parent, String name, float spacing) {
        return column(parent, name, spacing, Padding.NONE);
    }

    /** Adds a {@link #column(Node, String, float) column} with room inside its edges. */
    public static Node column(Node parent, String name, float spacing, Padding padding) {
        Node node = parent.createChild(name);
        VerticalLayoutGroup group = arrangeInColumn(node);
        group.setSpacing(spacing);
        group.setPadding(padding);
        return node;
    }

    /** Adds a node whose children stand side by side, at their preferred sizes and centred vertically. */
    public static Node row(Node parent, String name, float spacing) {
        Node node = parent.createChild(name);
        node.add(rowGroup(TextAnchor.MIDDLE_LEFT)).setSpacing(spacing);
        return node;
    }

    /** Adds a gap that takes the room which is left in a row or a column. */
    public static Node spacer(Node parent) {
        return grow(parent.createChild("Spacer"), isColumn(parent) ? Axis.VERTICAL : Axis.HORIZONTAL);
    }

    /** Adds an empty node that has one size in a group or out of one, for an icon or a graphic of your own. */
    public static Node sized(Node parent, String name, float width, float height) {
        requireNotNegative("A width", width);
        requireNotNegative("A height", height);
        return fixHeight(fixWidth(parent.createChild(name).setSize(width, height), width), height);
    }

    /** Has a node's row or column give it exactly this width, and returns the node. A group pays no heed to {@code setWidth}. */
    public static Node fixWidth(Node node, float width) {
        return fix(node, Axis.HORIZONTAL, requireNotNegative("A width", width));
    }

    /** Has a node's row or column give it exactly this height, and returns the node. */
    public static Node fixHeight(Node node, float height) {
        return fix(node, Axis.VERTICAL, requireNotNegative("A height", height));
    }

    /** Has a node take the room that its group has left along an axis, and returns it. Growing siblings share it equally. */
    public static Node grow(Node node, Axis axis) {
        return ask(node, axis, NO_OPINION, 0, 1, NO_OPINION);
    }

    /** Adds text, which wraps at the width that it is given. */
    public static Text label(Node parent, CharSequence text) {
        return standAlone(parent, TextRole.LABEL, text, Theme::text);
    }

    /** Adds large, bold text. */
    public static Text heading(Node parent, CharSequence text) {
        return standAlone(parent, TextRole.HEADING, text, Theme::text);
    }

    /** Adds small, muted text. */
    public static Text hint(Node parent, CharSequence text) {
        return standAlone(parent, TextRole.HINT, text, Theme::mutedText);
    }

    /** Adds a control's one line of text, which ends in an ellipsis if it does not fit. */
    static Text caption(Node parent, CharSequence text, ToIntFunction<Theme> color) {
        return text(parent, TextRole.CAPTION, text, color);
    }

    /**
     * Adds a caption to a control whose children stand in a centred row, as a button's do. The control gets the theme's height, and
     * is as wide as the caption needs, in a group or out of one.
     *
     * @param side the room on each side, in the theme's paddings
     */
    static Text centredCaption(Node control, CharSequence text, ToIntFunction<Theme> color, float side) {
        NaturalSize natural = control.add(new NaturalSize());
        HorizontalLayoutGroup row = rowGroup(TextAnchor.MIDDLE_CENTER);
        Text caption = caption(control, text, color);
        FirmSize firm = control.add(new FirmSize(caption));
        Themed.bindSizes(control, (theme, look) -> {
            float room = Math.round(side * theme.padding());
            look.setGaps(row, theme.padding() / 1.5f, new Padding(room, 0, room, 0));
            natural.ask(theme.controlHeight(), theme.controlHeight());
            look.setSizeDelta(control, firm.fit(2 * room), theme.controlHeight());
        });
        control.add(row);
        return caption;
    }

    /** Returns a group to add once its children are there, so that it need not hear of each step in their making. */
    static HorizontalLayoutGroup rowGroup(TextAnchor alignment) {
        HorizontalLayoutGroup group = new HorizontalLayoutGroup();
        group.setChildForceExpand(false, false);
        group.setChildAlignment(alignment);
        return group;
    }

    static VerticalLayoutGroup arrangeInColumn(Node node) {
        VerticalLayoutGroup group = new VerticalLayoutGroup();
        group.setChildForceExpand(true, false);
        return node.add(group);
    }

    static BoxStyle cardStyle(Theme theme, float radius) {
        return Themed.outlined(theme, radius, 0.11f)
                .withShadow(0, -8, 24, Theme.isDark(theme.surface()) ? 0x00000070 : 0x10142828);
    }

    /** Only a column's stretching needs a maximum. Along a group, maxima add up and would limit the groups above. */
    private static Node fix(Node node, Axis axis, float size) {
        boolean stretched = axis == Axis.HORIZONTAL && isColumn(node.parent());
        return ask(node, axis, size, size, 0, stretched ? size : NO_OPINION);
    }

    private static Node ask(Node node, Axis axis, float min, float preferred, float flexible, float max) {
        LayoutElement present = node.component(LayoutElement.class);
        LayoutElement element = present == null ? new LayoutElement() : present;
        element.setMinSize(axis, min)
                .setPreferredSize(axis, preferred)
                .setFlexibleSize(axis, flexible)
                .setMaxSize(axis, max);
        if (present == null) {
            node.add(element);
        }
        return node;
    }

    private static boolean isColumn(@Nullable Node node) {
        return node != null && node.component(VerticalLayoutGroup.class) != null;
    }

    /** Sizes a text that is no part of a control, in a group or out of one. */
    private static Text standAlone(Node parent, TextRole role, CharSequence content, ToIntFunction<Theme> color) {
        try (var held = Themed.building(parent)) {
            Text text = text(parent, role, content, color);
            text.node().add(new FirmSize(text));
            Themed.bindSizes(text.node(), (theme, look) -> {
                float width = text.preferredSize(Axis.HORIZONTAL);
                look.setSizeDelta(text.node(), width, EvenText.roundUp(text.preferredHeight(width)));
            });
            return text;
        }
    }

    /** Returns the name of a control with some caption. One that is too long is refused here, before any node is made. */
    static String nameFor(CharSequence caption) {
        requireTextLength(caption.length());
        return caption.toString();
    }

    private static Text text(Node parent, TextRole role, CharSequence content, ToIntFunction<Theme> color) {
        requireTextLength(content.length());
        Text text = new EvenText(content, Themed.of(parent.ui()).format(role));
        Node node = parent.createChild(role.nodeName);
        node.add(text);
        Themed.bind(node, (theme, look) -> {
            look.setColor(text, color.applyAsInt(theme));
            text.setFormat(look.pickFont(text, text.format(), theme.font(), role.size(theme)));
        });
        return text;
    }

    /** Asks for even sizes, so that its neighbours land on whole units even when centred, and their edges stay sharp. */
    private static final class EvenText extends Text {
        EvenText(CharSequence text, TextFormat format) {
            super(text, format);
        }

        @Override
        public float preferredSize(Axis axis) {
            return roundUp(super.preferredSize(axis));
        }

        static float roundUp(float size) {
            return 2 * (float) Math.ceil(size / 2);
        }
    }
}
