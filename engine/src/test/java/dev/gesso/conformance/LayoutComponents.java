package dev.gesso.conformance;

import dev.gesso.layout.AspectRatioFitter;
import dev.gesso.layout.Axis;
import dev.gesso.layout.ContentSizeFitter;
import dev.gesso.layout.ContentSizeFitter.FitMode;
import dev.gesso.layout.GridLayoutGroup;
import dev.gesso.layout.HorizontalLayoutGroup;
import dev.gesso.layout.HorizontalOrVerticalLayoutGroup;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.LayoutGroup;
import dev.gesso.layout.Padding;
import dev.gesso.layout.VerticalLayoutGroup;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.text.layout.TextAnchor;
import java.util.Map;

/** Makes the layout components that cases describe. */
final class LayoutComponents {
    private LayoutComponents() {}

    static UIBehaviour create(String type, Case spec) {
        return switch (type) {
            case "HorizontalLayoutGroup" -> line(new HorizontalLayoutGroup(), spec);
            case "VerticalLayoutGroup" -> line(new VerticalLayoutGroup(), spec);
            case "GridLayoutGroup" -> grid(spec);
            case "LayoutElement" -> element(spec);
            case "ContentSizeFitter" ->
                new ContentSizeFitter(
                        spec.constant("horizontalFit", FitMode.UNCONSTRAINED),
                        spec.constant("verticalFit", FitMode.UNCONSTRAINED));
            case "AspectRatioFitter" ->
                new AspectRatioFitter(
                        spec.constant("aspectMode", AspectRatioFitter.AspectMode.NONE), spec.number("aspectRatio", 1));
            default -> throw new IllegalArgumentException("Unknown component " + type);
        };
    }

    private static LayoutGroup line(HorizontalOrVerticalLayoutGroup group, Case spec) {
        spec.ifGiven("spacing", value -> group.setSpacing(value.number()));
        spec.ifGiven("reverseArrangement", value -> group.setReverseArrangement(value.flag()));
        group.setChildControlSize(spec.flag("childControlWidth"), spec.flag("childControlHeight"));
        group.setChildForceExpand(spec.flag("childForceExpandWidth"), spec.flag("childForceExpandHeight"));
        group.setChildScale(spec.flag("childScaleWidth"), spec.flag("childScaleHeight"));
        return padded(group, spec);
    }

    private static LayoutGroup grid(Case spec) {
        GridLayoutGroup grid = new GridLayoutGroup();
        spec.ifGiven("cellSize", size -> grid.setCellSize(size.at(0), size.at(1)));
        spec.ifGiven("spacing", gap -> grid.setSpacing(gap.at(0), gap.at(1)));
        grid.setStartCorner(spec.constant("startCorner", grid.startCorner()));
        grid.setStartAxis(spec.constant("startAxis", grid.startAxis()));
        grid.setConstraint(spec.constant("constraint", grid.constraint()), (int)
                spec.number("constraintCount", grid.constraintCount()));
        return padded(grid, spec);
    }

    private static LayoutGroup padded(LayoutGroup group, Case spec) {
        spec.ifGiven(
                "padding",
                sides -> group.setPadding(new Padding(
                        sides.number("left", 0),
                        sides.number("bottom", 0),
                        sides.number("right", 0),
                        sides.number("top", 0))));
        spec.ifGiven("childAlignment", value -> group.setChildAlignment(value.constant(TextAnchor.class)));
        return group;
    }

    private static LayoutElement element(Case spec) {
        LayoutElement element = new LayoutElement().setIgnoreLayout(spec.flag("ignoreLayout"));
        spec.ifGiven("layoutPriority", value -> element.setLayoutPriority((int) value.number()));
        Map.of(Axis.HORIZONTAL, "Width", Axis.VERTICAL, "Height").forEach((axis, suffix) -> {
            spec.ifGiven("min" + suffix, value -> element.setMinSize(axis, value.number()));
            spec.ifGiven("preferred" + suffix, value -> element.setPreferredSize(axis, value.number()));
            spec.ifGiven("flexible" + suffix, value -> element.setFlexibleSize(axis, value.number()));
            spec.ifGiven("max" + suffix, value -> element.setMaxSize(axis, value.number()));
        });
        return element;
    }
}
