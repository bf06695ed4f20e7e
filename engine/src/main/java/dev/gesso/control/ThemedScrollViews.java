package dev.gesso.control;

import dev.gesso.control.ScrollView.ScrollbarVisibility;
import dev.gesso.control.internal.look.Look;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.HitArea;
import dev.gesso.layout.Axis;
import dev.gesso.layout.ContentSizeFitter;
import dev.gesso.layout.ContentSizeFitter.FitMode;
import dev.gesso.layout.HorizontalLayoutGroup;
import dev.gesso.layout.HorizontalOrVerticalLayoutGroup;
import dev.gesso.layout.LayoutProvider;
import dev.gesso.layout.Padding;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import java.util.function.Function;

/** Builds the themed scroll views: a sunken frame, a rounded viewport and a slim scrollbar. */
final class ThemedScrollViews {
    private static final float BORDER = 1;
    private static final float WIDTH = 320;
    private static final float HEIGHT = 240;

    /** Room for a focus ring. */
    private static final float ROW_GAP = 4;

    private ThemedScrollViews() {}

    /** The scrollbar lies over the content's padding, so its coming and going moves nothing. */
    static ScrollRect scrollRect(Node parent, String name, Axis axis) {
        boolean vertical = axis == Axis.VERTICAL;
        Node content = frame(parent, name).createChild("Content");
        HorizontalOrVerticalLayoutGroup group;
        if (vertical) {
            group = Widgets.arrangeInColumn(content.snapTo(AnchorPreset.TOP_STRETCH));
            content.add(new ContentSizeFitter(FitMode.UNCONSTRAINED, FitMode.PREFERRED_SIZE));
        } else {
            group = content.snapTo(AnchorPreset.STRETCH_LEFT).add(new HorizontalLayoutGroup());
            group.setChildForceExpand(false, true);
            content.add(new ContentSizeFitter(FitMode.PREFERRED_SIZE, FitMode.UNCONSTRAINED));
        }
        ScrollRect view = install(new ScrollRect(content), axis);
        view.setAxes(!vertical, vertical);
        Themed.bindSizes(view.node(), (theme, look) -> {
            look.setGaps(group, gap(theme), Padding.all(theme.padding()));
            setRevealMargin(look, view, theme.padding());
        });
        return view;
    }

    /** Rows may have any padding, so the viewport makes room for the scrollbar. */
    static <V extends VirtualView> V virtual(Node parent, String name, Function<Node, V> constructor) {
        V view = install(constructor.apply(frame(parent, name).createChild("Content")), Axis.VERTICAL);
        Themed.bindSizes(view.node(), (theme, look) -> setPadding(look, view, gap(theme)));
        view.setSpacing(ROW_GAP);
        view.setScrollbarVisibility(Axis.VERTICAL, ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT, -ROW_GAP);
        return view;
    }

    static void setPadding(Look look, VirtualView view, float padding) {
        view.setPadding(look.pick(view, "padding", view.padding(), Padding.all(padding)));
        setRevealMargin(look, view, padding);
    }

    private static void setRevealMargin(Look look, ScrollView view, float margin) {
        view.setRevealMargin(look.pick(view, "revealMargin", view.revealMargin(), margin));
    }

    private static float gap(Theme theme) {
        return Math.round(theme.padding() / 1.5f);
    }

    /** Returns the viewport. It takes hits itself, so the frame's graphic may be switched off. */
    private static Node frame(Node parent, String name) {
        Node node = parent.createChild(name).setSize(WIDTH, HEIGHT);
        node.add(new FlexibleSize());
        Box box = node.add(new Box());
        Node viewport =
                node.createChild("Viewport").snapTo(AnchorPreset.STRETCH).setOffsets(BORDER, BORDER, -BORDER, -BORDER);
        viewport.add(new HitArea());
        RectMask2D clip = viewport.add(new RectMask2D());
        Themed.bind(node, (theme, look) -> {
            look.setColor(box, theme.well());
            look.setStyle(box, Themed.outlined(theme, theme.cornerRadius(), 0.11f));
            float radius = Math.max(0, theme.cornerRadius() - BORDER);
            clip.setCornerRadius(look.pick(clip, "cornerRadius", clip.cornerRadius(), radius));
        });
        return viewport;
    }

    private static <V extends ScrollView> V install(V view, Axis axis) {
        Node node = Objects.requireNonNull(view.viewport().parent());
        boolean vertical = axis == Axis.VERTICAL;
        Scrollbar bar = Scrollbar.create(node, vertical ? Direction.BOTTOM_TO_TOP : Direction.LEFT_TO_RIGHT);
        Node strip = bar.node().snapTo(vertical ? AnchorPreset.STRETCH_RIGHT : AnchorPreset.BOTTOM_STRETCH);
        // Clear of the round corners.
        strip.setSizeDelta(axis.pick(-4 * BORDER, strip.width()), axis.pick(strip.height(), -4 * BORDER));
        node.add(view).setScrollbar(axis, bar);
        return view;
    }

    /** Asks a group for little, so that its siblings keep their sizes, and for all that is left. */
    private static final class FlexibleSize extends UIBehaviour implements LayoutProvider {
        @Override
        public float preferredSize(Axis axis) {
            return axis.pick(WIDTH, HEIGHT) / 2;
        }

        @Override
        public float flexibleSize(Axis axis) {
            return 1;
        }
    }
}
