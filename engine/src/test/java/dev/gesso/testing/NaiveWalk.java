package dev.gesso.testing;

import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Dimmer;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Mask;
import dev.gesso.scene.MaskableGraphic;
import dev.gesso.scene.MeshModifier;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.RenderMode;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * What a UI should draw, worked out from scratch by recursion over its tree. It reads only the properties that users set, and
 * shares no transform, ordering or caching code with the engine. It takes the engine's word on what is culled, and checks that.
 */
public final class NaiveWalk {
    private static final Comparator<Canvas> BACK_TO_FRONT = Comparator.comparing(
                    (Canvas canvas) -> canvas.renderMode() instanceof RenderMode.Overlay)
            .thenComparingInt(Canvas::sortingOrder)
            .thenComparingDouble(canvas -> -NaiveViews.distance(canvas));

    private record Sorted(Canvas canvas, List<Triangle> triangles) {}

    /** A clip, and the matrix to it from the node being visited. A null clip lets nothing pass. */
    private record Reach(Paint.Clip clip, List<Float> rect, Matrix4f toClip) {}

    /** What a node passes to its children. {@code out} is null outside any canvas. */
    private record Context(
            Matrix4f toScreen,
            Vector2f size,
            Vector2f pivot,
            float alpha,
            boolean hidden,
            boolean upright,
            boolean cullsToScreen,
            List<Reach> clips,
            List<Triangle> out) {}

    private final Ui ui;
    private final Predicate<Graphic> culledByUser;
    private final List<Sorted> layers = new ArrayList<>();

    private NaiveWalk(Ui ui, Predicate<Graphic> culledByUser) {
        this.ui = ui;
        this.culledByUser = culledByUser;
    }

    /** Returns the triangles of a UI that has no graphic culled by hand under a clip. */
    public static List<Triangle> triangles(Ui ui) {
        return triangles(ui, graphic -> false);
    }

    static List<Triangle> triangles(Ui ui, Predicate<Graphic> culledByUser) {
        NaiveWalk walk = new NaiveWalk(ui, culledByUser);
        Vector2f screen = new Vector2f(ui.screenWidth(), ui.screenHeight());
        walk.visit(
                ui.root(),
                new Context(new Matrix4f(), screen, new Vector2f(0.5f), 1, false, true, true, List.of(), null));
        return walk.layers.stream()
                .sorted(Comparator.comparing(Sorted::canvas, BACK_TO_FRONT))
                .flatMap(layer -> layer.triangles.stream())
                .toList();
    }

    private void visit(Node node, Context parent) {
        if (!node.isActiveSelf() || !node.isVisibleSelf()) {
            return;
        }
        Context context = enter(node, parent);
        if (context.size.distance(node.width(), node.height()) > 0.02) {
            throw new AssertionError(node + " is " + node.rect() + " but its size should be " + context.size);
        }
        Graphic graphic = node.component(Graphic.class);
        Mask mask = node.component(Mask.class);
        boolean enabled = graphic != null && graphic.isEnabled() && context.out != null && !context.hidden;
        boolean masks = enabled && mask != null && mask.isEnabled();
        if (enabled) {
            draw(graphic, context, masks && !mask.showMaskGraphic());
        }
        Reach own = clipOf(node, masks ? mask : null);
        if (own != null) {
            context.clips.add(0, own);
        }
        for (int i = 0; i < node.childCount(); i++) {
            visit(node.child(i), context);
        }
    }

    private Context enter(Node node, Context parent) {
        Vector2f pivot = node.pivot(new Vector2f());
        Vector2f min = node.anchorMin(new Vector2f()).mul(parent.size).add(node.offsetMin(new Vector2f()));
        Vector2f size = node.anchorMax(new Vector2f())
                .mul(parent.size)
                .add(node.offsetMax(new Vector2f()))
                .sub(min);
        Vector2f origin = new Vector2f(size).mul(pivot).add(min).sub(new Vector2f(parent.size).mul(parent.pivot));
        Quaternionf rotation = node.localRotation(new Quaternionf());
        Matrix4f local = new Matrix4f()
                .translate(origin.x, origin.y, node.localPosition(new Vector3f()).z)
                .rotate(rotation)
                .scale(node.localScale(new Vector3f()));
        Matrix4f toScreen = new Matrix4f(parent.toScreen).mul0(local);
        boolean upright = parent.upright && rotation.w == 1;
        List<Reach> clips = new ArrayList<>();
        parent.clips.forEach(
                reach -> clips.add(new Reach(reach.clip, reach.rect, new Matrix4f(reach.toClip).mul(local))));

        Canvas own = node.component(Canvas.class);
        List<Triangle> out = parent.out;
        boolean cullsToScreen = parent.cullsToScreen;
        if (own != null && (parent.out == null || own.overrideSorting())) {
            out = new ArrayList<>();
            layers.add(new Sorted(own, out));
            clips.clear();
            cullsToScreen = parent.out == null && own.renderMode() instanceof RenderMode.Overlay;
        }
        if (own != null && parent.out == null) {
            toScreen.set(local);
            if (!(own.renderMode() instanceof RenderMode.WorldSpace)) {
                size.set(ui.screenWidth(), ui.screenHeight());
                toScreen.translation(size.x * pivot.x, size.y * pivot.y, 0).scale(own.scaleFactor());
                size.div(own.scaleFactor());
            }
            toScreen = NaiveViews.toScreen(own, toScreen);
            upright = true;
        }

        float alpha = parent.alpha;
        for (Dimmer dimmer : node.components(Dimmer.class)) {
            alpha *= dimmer.isEnabled() ? dimmer.alpha() : 1;
        }
        CanvasGroup group = node.component(CanvasGroup.class);
        if (group != null && group.isEnabled()) {
            alpha = group.alpha() * (group.ignoreParentGroups() ? 1 : alpha);
        }
        boolean hidden = parent.hidden || (own != null && !own.isEnabled());
        return new Context(toScreen, size, pivot, alpha, hidden, upright, cullsToScreen, clips, out);
    }

    private static Reach clipOf(Node node, Mask mask) {
        RectMask2D clip = node.component(RectMask2D.class);
        List<Float> rect = List.of();
        boolean passes = true;
        if (clip != null && clip.isEnabled()) {
            float xMin = node.xMin() + clip.paddingLeft();
            float yMin = node.yMin() + clip.paddingBottom();
            float xMax = node.xMax() - clip.paddingRight();
            float yMax = node.yMax() - clip.paddingTop();
            float radius = Math.min(clip.cornerRadius(), Math.min(xMax - xMin, yMax - yMin) / 2);
            rect = List.of(xMin, yMin, xMax, yMax, clip.softnessX(), clip.softnessY(), radius);
            passes = xMin < xMax && yMin < yMax;
        }
        List<Triangle> shape = List.of();
        if (mask != null && !node.graphic().canvasRenderer().isCulled()) {
            shape = NaiveGraphic.asMask(node.graphic());
            List<Triangle.Corner> corners = shape.stream()
                    .flatMap(triangle -> triangle.corners().stream())
                    .toList();
            if (corners.stream().allMatch(corner -> corner.x() == corners.get(0).x())
                    || corners.stream()
                            .allMatch(corner -> corner.y() == corners.get(0).y())) {
                shape = List.of();
            }
        }
        passes &= mask == null || mask.isInverted() || !shape.isEmpty();
        if (passes && rect.isEmpty() && shape.isEmpty()) {
            return null;
        }
        Paint.Clip result =
                new Paint.Clip(rect, shape, mask != null && !mask.isSoft(), mask != null && mask.isInverted());
        return new Reach(passes ? result : null, rect, new Matrix4f());
    }

    private void draw(Graphic graphic, Context context, boolean hiddenByMask) {
        boolean maskable = !(graphic instanceof MaskableGraphic switchable) || switchable.isMaskable();
        List<Reach> clips = maskable ? context.clips : List.of();
        if (!culledByUser.test(graphic) && clips.stream().anyMatch(reach -> !reach.rect.isEmpty())) {
            checkCulling(graphic, context);
        }
        if (graphic.canvasRenderer().isCulled()
                || hiddenByMask
                || clips.stream().anyMatch(reach -> reach.clip == null)) {
            return;
        }
        context.out.addAll(NaiveGraphic.triangles(
                graphic,
                context.toScreen,
                FrameDecoder.channels(graphic.canvasRenderer().color()).mul(1, 1, 1, context.alpha),
                clips.stream().map(Reach::clip).toList(),
                clips.stream().map(Reach::toClip).toList(),
                new Paint.Mode(
                        NaiveViews.depthTest(graphic.canvas()), graphic.canvas().isPixelPerfect())));
    }

    /** No point of a culled graphic's rect may be visible. Where nothing is turned, one with no such point must be culled. */
    private void checkCulling(Graphic graphic, Context context) {
        Node node = graphic.node();
        float overhang = graphic.overhang();
        for (MeshModifier modifier : NaiveGraphic.modifiers(node)) {
            overhang += modifier.overhang();
        }
        List<Vector3f> visible = List.of(
                new Vector3f(node.xMin() - overhang, node.yMin() - overhang, 0),
                new Vector3f(node.xMin() - overhang, node.yMax() + overhang, 0),
                new Vector3f(node.xMax() + overhang, node.yMax() + overhang, 0),
                new Vector3f(node.xMax() + overhang, node.yMin() - overhang, 0));
        if (node.width() < 0 || node.height() < 0) {
            visible = List.of();
        }
        boolean culled = graphic.canvasRenderer().isCulled();
        float slack = culled ? -0.05f : 0.05f;
        if (context.cullsToScreen) {
            visible = Polygons.cut(
                    visible,
                    context.toScreen,
                    List.of(0f, 0f, (float) ui.screenWidth(), (float) ui.screenHeight()),
                    slack);
        }
        for (Reach reach : context.clips) {
            visible = reach.rect.isEmpty() ? visible : Polygons.cut(visible, reach.toClip, reach.rect, slack);
        }
        if (culled ? !visible.isEmpty() : visible.isEmpty() && context.upright) {
            throw new AssertionError(
                    graphic + (culled ? " is culled, but can be seen" : " cannot be seen, but is not culled"));
        }
    }
}
