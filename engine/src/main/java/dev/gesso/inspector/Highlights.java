package dev.gesso.inspector;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Stroke;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Marks the selected node and the one that is pointed at, wherever they move. */
final class Highlights {
    private static final float TAG_HEIGHT = 20;
    private static final float TAG_PADDING = 7;
    private static final BoxStyle HALO = BoxStyle.PLAIN.withShadow(0, 0, 0, 1, 0x00000060);

    private final Projection projection = new Projection();
    private final Node hover;
    private final Node selection;
    private final Border hoverOutline;
    private final Border parentOutline;
    private final Border outline;
    private final Node[] anchors = new Node[4];
    private final Node pivot;
    private final Node tag;
    private final Text tagText;
    private final Vector2f min = new Vector2f();
    private final Vector2f max = new Vector2f();
    private final Vector3f position = new Vector3f();
    private final StringBuilder words = new StringBuilder();

    Highlights(Node canvas) {
        hover = Looks.layer(canvas, "Hover").setActive(false);
        hoverOutline = new Border(hover, "Rect", Looks.PINK, HALO);
        tag = Looks.layer(hover, "Tag").setHeight(TAG_HEIGHT);
        Looks.box(tag, Looks.ROUNDED.withBorder(1, Looks.LINE).withShadow(0, -2, 8, 0x00000070), Looks.SURFACE);
        tagText =
                Looks.text(Looks.fill(tag, "Text", 0, 0).setOffsets(TAG_PADDING, 0, 0, 0), "", Looks.SMALL, Looks.TEXT);

        selection = Looks.layer(canvas, "Selection").setActive(false);
        parentOutline = new Border(selection, "Parent", 0xFFFFFF48, BoxStyle.PLAIN);
        outline = new Border(selection, "Rect", Looks.ACCENT, HALO);
        for (int i = 0; i < anchors.length; i++) {
            anchors[i] = selection.createChild("Anchor").setSize(7, 7).setRotationZ((float) Math.PI / 4);
            Looks.box(anchors[i], HALO, Looks.AMBER);
        }
        pivot = selection.createChild("Pivot").setSize(14, 14);
        Looks.box(pivot, HALO.withCornerRadius(7).withBorder(2, Looks.ACCENT), Colors.CLEAR);
    }

    /** Marks a node's rect, with its name and size, or with null nothing. */
    void followHover(@Nullable Node node, Picker picker) {
        hover.setActive(node != null && node.canvas() != null && hoverOutline.place(projection.from(node), node));
        if (node != null && hover.isActiveSelf()) {
            showTag(node, picker);
        }
    }

    /** Marks a node's rect, pivot and anchors, and its parent's rect, or with null nothing. */
    void followSelection(@Nullable Node node, boolean unrotated) {
        Canvas canvas = node == null ? null : node.canvas();
        selection.setActive(canvas != null);
        if (node == null || canvas == null) {
            return;
        }
        Node parent = node == canvas.rootCanvas().node() ? null : node.parent();
        if (unrotated && parent != null) {
            projection.from(parent).shift(node.localPosition(position).x, position.y);
        } else {
            projection.from(node);
        }
        outline.place(projection, node);
        place(pivot, projection.project(0, 0));
        showAnchors(node, parent);
    }

    private void showAnchors(Node node, @Nullable Node parent) {
        if (parent == null) {
            parentOutline.hide();
            for (Node anchor : anchors) {
                anchor.setActive(false);
            }
            return;
        }
        parentOutline.place(projection.from(parent), parent);
        node.anchorMin(min);
        node.anchorMax(max);
        for (int i = 0; i < anchors.length; i++) {
            float x = parent.xMin() + parent.width() * (i % 2 == 0 ? min.x : max.x);
            float y = parent.yMin() + parent.height() * (i / 2 == 0 ? min.y : max.y);
            boolean repeats = (i % 2 == 1 && min.x == max.x) || (i / 2 == 1 && min.y == max.y);
            place(anchors[i], !repeats && projection.project(x, y));
        }
    }

    private void place(Node mark, boolean seen) {
        if (mark.setActive(seen).isActiveSelf()) {
            mark.setAnchoredPosition(projection.x, projection.y);
        }
    }

    /** The tag stands above the rect that was just projected, or below if there is no room, and stays on the screen. */
    private void showTag(Node node, Picker picker) {
        words.setLength(0);
        words.append(Looks.shorten(node.name())).append("   ");
        words.append(Math.round(node.width())).append(" × ").append(Math.round(node.height()));
        tagText.setText(picker.appendHint(words));
        float width = (float) Math.ceil(tagText.preferredWidth()) + 2 * TAG_PADDING;
        Node screen = Objects.requireNonNull(hover.parent());
        Node panel = Objects.requireNonNull(screen.find("Panel"));
        float leftEnd = panel.anchorMin(min).x == 0 ? Looks.WIDTH : 0;
        float x = Math.min(projection.min.x, leftEnd + screen.width() - Looks.WIDTH - width - 4);
        float above = projection.max.y + 4;
        float y = above + TAG_HEIGHT <= screen.height() ? above : projection.min.y - 4 - TAG_HEIGHT;
        tag.setWidth(width)
                .setAnchoredPosition(
                        Math.round(Math.max(leftEnd + 4, x)),
                        Math.round(Math.max(4, Math.min(screen.height() - TAG_HEIGHT - 4, y))));
    }

    /** Four lines round a rect, which may be turned or in perspective. */
    private static final class Border {
        private final Node group;
        private final Stroke[] sides = new Stroke[4];

        Border(Node layer, String name, int color, BoxStyle style) {
            group = Looks.layer(layer, name);
            for (int side = 0; side < 4; side++) {
                sides[side] = Stroke.create(group, 1, color);
                sides[side].setStyle(style);
            }
        }

        /** Returns whether the rect can be shown. */
        boolean place(Projection projection, Node rect) {
            boolean seen = projection.projectRect(rect);
            group.setActive(seen);
            for (int side = 0; seen && side < 4; side++) {
                Vector2f from = projection.corners[side];
                Vector2f to = projection.corners[(side + 1) % 4];
                sides[side].place(from.x, from.y, to.x, to.y);
            }
            return seen;
        }

        void hide() {
            group.setActive(false);
        }
    }
}
