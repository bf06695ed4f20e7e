package dev.gesso.control;

import dev.gesso.graphic.Box;
import dev.gesso.layout.HorizontalOrVerticalLayoutGroup;
import dev.gesso.layout.Padding;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.text.layout.TextFormat;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Writes a theme's values to a control's parts, and remembers them. A property that no longer has the value written here has been
 * set by the program, and is left alone from then on. So the parts keep their plain setters.
 */
final class Look {
    private static final String COLOR = "color";

    private @Nullable Written first;
    private BoxStyle replaced = BoxStyle.PLAIN;

    /** Returns what a part's property is to be set to: the theme's value, or the present one if that is the program's. */
    <V> V pick(Object part, String property, V present, V themed) {
        Written written = find(part, property);
        if (written == null) {
            first = new Written(part, property, themed, first);
            return themed;
        }
        boolean owned = present.equals(written.value);
        written.value = owned ? themed : null;
        return owned ? themed : present;
    }

    /** Returns whether a colour has ever been written to a graphic here. */
    boolean paints(Graphic graphic) {
        return find(graphic, COLOR) != null;
    }

    /** Returns whether a graphic has the colour that was written here. */
    boolean ownsColor(Graphic graphic) {
        Written written = find(graphic, COLOR);
        return written != null && written.value instanceof Integer color && color == graphic.color();
    }

    void setColor(Graphic graphic, int color) {
        graphic.setColor(pick(graphic, COLOR, graphic.color(), color));
    }

    /** Takes the corners, border and shadow each on its own. No theme has a gradient. */
    void setStyle(Box box, BoxStyle themed) {
        BoxStyle present = box.style();
        BoxStyle.Corners corners = pick(box, "corners", present.corners(), themed.corners());
        BoxStyle.Border border = pick(box, "border", present.border(), themed.border());
        BoxStyle.DropShadow shadow = pick(box, "shadow", present.shadow(), themed.shadow());
        BoxStyle.Gradient gradient = present.gradient();
        if (consistsOf(present, corners, border, gradient, shadow)) {
            return;
        }
        // A field goes back and forth between two styles at each hover, which must make no garbage.
        BoxStyle known = consistsOf(themed, corners, border, gradient, shadow) ? themed : replaced;
        replaced = present;
        box.setStyle(
                consistsOf(known, corners, border, gradient, shadow)
                        ? known
                        : new BoxStyle(corners, border, gradient, shadow));
    }

    /** Returns a part's format with the theme's family and a size. */
    TextFormat pickFont(Object part, TextFormat present, Theme theme, float size) {
        return present.withFamily(
                        pick(part, "family", present.family(), theme.font().family()))
                .withSize(pick(part, "size", present.size(), size));
    }

    void setGaps(HorizontalOrVerticalLayoutGroup group, float spacing, Padding padding) {
        group.setSpacing(pick(group, "spacing", group.spacing(), spacing));
        group.setPadding(pick(group, "padding", group.padding(), padding));
    }

    /** A size that a group or stretched anchors have replaced counts as the program's too. */
    void setSizeDelta(Node node, float x, float y) {
        if (!node.isDestroyed()) {
            Vector2f present = node.sizeDelta(new Vector2f());
            node.setSizeDelta(pick(node, "width", present.x, x), pick(node, "height", present.y, y));
        }
    }

    void setAnchoredX(Node node, float x) {
        if (!node.isDestroyed()) {
            Vector2f present = node.anchoredPosition(new Vector2f());
            node.setAnchoredPosition(pick(node, "x", present.x, x), present.y);
        }
    }

    private static boolean consistsOf(
            BoxStyle style,
            BoxStyle.Corners corners,
            BoxStyle.Border border,
            BoxStyle.@Nullable Gradient gradient,
            BoxStyle.DropShadow shadow) {
        return style.corners().equals(corners)
                && style.border().equals(border)
                && Objects.equals(style.gradient(), gradient)
                && style.shadow().equals(shadow);
    }

    private @Nullable Written find(Object part, String property) {
        Written written = first;
        while (written != null && !(written.part == part && written.property.equals(property))) {
            written = written.next;
        }
        return written;
    }

    private static final class Written {
        final Object part;
        final String property;
        final @Nullable Written next;

        /** Null once the program has taken the property over. */
        @Nullable
        Object value;

        Written(Object part, String property, Object value, @Nullable Written next) {
            this.part = part;
            this.property = property;
            this.value = value;
            this.next = next;
        }
    }
}
