package dev.gesso.inspector;

import dev.gesso.control.ScrollView;
import dev.gesso.control.VirtualView;
import dev.gesso.layout.AspectRatioFitter;
import dev.gesso.layout.AspectRatioFitter.AspectMode;
import dev.gesso.layout.Axis;
import dev.gesso.layout.ContentSizeFitter;
import dev.gesso.layout.ContentSizeFitter.FitMode;
import dev.gesso.layout.HorizontalOrVerticalLayoutGroup;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.LayoutGroup;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.RenderMode;
import dev.gesso.scene.UIBehaviour;
import org.jspecify.annotations.Nullable;

/** Finds the component that sets one of a rect's values, and would undo an edit of it. */
final class Drivers {
    private Drivers() {}

    static @Nullable UIBehaviour of(Node node, RectValue value, Axis axis) {
        Canvas canvas = node.canvas();
        if (canvas != null && canvas.node() == node && canvas.isRootCanvas()) {
            return canvas.renderMode() instanceof RenderMode.WorldSpace ? null : canvas;
        }
        return switch (value) {
            case START -> ofPosition(node, axis);
            case END -> ofSize(node, axis);
            case ANCHOR_MIN, ANCHOR_MAX -> ofAnchors(node);
            default -> null;
        };
    }

    private static @Nullable UIBehaviour ofAnchors(Node node) {
        AspectRatioFitter aspect = enabled(node, AspectRatioFitter.class);
        if (aspect != null && followsParent(aspect)) {
            return aspect;
        }
        Node parent = node.parent();
        LayoutGroup group = enabled(parent, LayoutGroup.class);
        if (group != null && !ignoresLayout(node)) {
            return group;
        }
        VirtualView view = parent == null ? null : parent.componentInParent(VirtualView.class);
        return view != null && view.isEnabled() && (view.content() == parent || view.content() == node) ? view : null;
    }

    private static @Nullable UIBehaviour ofPosition(Node node, Axis axis) {
        UIBehaviour placer = ofAnchors(node);
        ScrollView view = placer == null ? node.componentInParent(ScrollView.class) : null;
        return view != null && view.isEnabled() && view.content() == node && view.scrolls(axis) ? view : placer;
    }

    private static @Nullable UIBehaviour ofSize(Node node, Axis axis) {
        ContentSizeFitter fitter = enabled(node, ContentSizeFitter.class);
        if (fitter != null && fitter.fit(axis) != FitMode.UNCONSTRAINED && fitter.fit(axis) != FitMode.CLAMPED) {
            return fitter;
        }
        AspectRatioFitter aspect = enabled(node, AspectRatioFitter.class);
        AspectMode derives =
                axis == Axis.HORIZONTAL ? AspectMode.HEIGHT_CONTROLS_WIDTH : AspectMode.WIDTH_CONTROLS_HEIGHT;
        if (aspect != null && aspect.aspectMode() == derives) {
            return aspect;
        }
        UIBehaviour placer = ofAnchors(node);
        return placer instanceof HorizontalOrVerticalLayoutGroup line && !line.childControlSize(axis) ? null : placer;
    }

    private static boolean followsParent(AspectRatioFitter aspect) {
        return aspect.aspectMode() == AspectMode.FIT_IN_PARENT || aspect.aspectMode() == AspectMode.ENVELOPE_PARENT;
    }

    private static boolean ignoresLayout(Node node) {
        boolean ignores = false;
        for (UIBehaviour component = node.firstComponent(); component != null; component = component.nextComponent()) {
            if (component instanceof LayoutElement element) {
                if (!element.ignoreLayout()) {
                    return false;
                }
                ignores = true;
            }
        }
        return ignores;
    }

    private static <T extends UIBehaviour> @Nullable T enabled(@Nullable Node node, Class<T> type) {
        T component = node == null ? null : node.component(type);
        return component != null && component.isEnabled() ? component : null;
    }
}
