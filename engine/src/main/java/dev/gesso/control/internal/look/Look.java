package dev.gesso.control.internal.look;

import dev.gesso.control.internal.part.Chain;
import dev.gesso.event.Subscription;
import dev.gesso.font.FontFamily;
import dev.gesso.graphic.Box;
import dev.gesso.layout.HorizontalOrVerticalLayoutGroup;
import dev.gesso.layout.Padding;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.text.layout.TextFormat;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Writes a theme's values to a control's parts, and remembers them. A property that no longer has the value written here has been
 * set by the program, and is left alone from then on. So the parts keep their plain setters.
 *
 * <p>A node has one look, which all its bindings share. They end when it is destroyed.
 */
public final class Look extends UIBehaviour {
    private static final String COLOR = "color";

    final Chain<Subscription> bindings = new Chain<>();

    private @Nullable Written first;

    /** The style that {@link #setStyle} last replaced, kept to be used again. */
    private BoxStyle replaced = BoxStyle.PLAIN;

    private Look() {}

    /** Returns a node's look, and adds one if it has none. */
    public static Look of(Node node) {
        Look look = node.component(Look.class);
        return look == null || look.isDestroyed() ? node.add(new Look()) : look;
    }

    /** Returns what a part's property is to be set to: the theme's value, or the present one if that is the program's. */
    public <V> V pick(Object part, String property, V present, V themed) {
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
    public boolean paints(Graphic graphic) {
        return find(graphic, COLOR) != null;
    }

    /** Returns whether a graphic has the colour that was written here. */
    public boolean ownsColor(Graphic graphic) {
        Written written = find(graphic, COLOR);
        return written != null && written.value instanceof Integer color && color == graphic.color();
    }

    public void setColor(Graphic graphic, int color) {
        graphic.setColor(pick(graphic, COLOR, graphic.color(), color));
    }

    /** Picks the corners, the border and the shadow separately. The gradient is always the program's, as no theme has one. */
    public void setStyle(Box box, BoxStyle themed) {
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

    /** Returns a part's format with a font's family and a size. */
    public TextFormat pickFont(Object part, TextFormat present, TextFormat font, float size) {
        FontFamily family = pick(part, "family", present.family(), font.family());
        float chosen = pick(part, "size", present.size(), size);
        return family.equals(present.family()) && chosen == present.size()
                ? present
                : present.withFamily(family).withSize(chosen);
    }

    public void setGaps(HorizontalOrVerticalLayoutGroup group, float spacing, Padding padding) {
        group.setSpacing(pick(group, "spacing", group.spacing(), spacing));
        group.setPadding(pick(group, "padding", group.padding(), padding));
    }

    /** A size that a layout group or stretched anchors have changed counts as the program's too. */
    public void setSizeDelta(Node node, float x, float y) {
        if (!node.isDestroyed()) {
            Vector2f present = node.sizeDelta(new Vector2f());
            node.setSizeDelta(pick(node, "width", present.x, x), pick(node, "height", present.y, y));
        }
    }

    public void setAnchoredX(Node node, float x) {
        if (!node.isDestroyed()) {
            Vector2f present = node.anchoredPosition(new Vector2f());
            node.setAnchoredPosition(pick(node, "x", present.x, x), present.y);
        }
    }

    /** Names it in a problem, for a reader who knows only {@code Theme.bind}. */
    @Override
    public String toString() {
        return "A theme binding on " + node().path();
    }

    @Override
    protected void onDestroy() {
        for (Subscription binding; (binding = bindings.first()) != null; ) {
            binding.cancel();
        }
    }

    @Override
    protected boolean affectsLayout() {
        return false;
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
        @Nullable Object value;

        Written(Object part, String property, Object value, @Nullable Written next) {
            this.part = part;
            this.property = property;
            this.value = value;
            this.next = next;
        }
    }
}
