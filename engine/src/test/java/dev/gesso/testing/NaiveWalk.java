package dev.gesso.testing;

import dev.gesso.material.BlendMode;
import dev.gesso.mesh.UIVertex;
import dev.gesso.mesh.VertexChannel;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.MeshModifier;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * What a UI should draw, worked out from scratch by recursion over its tree. It reads only the properties that users set,
 * and shares no transform, ordering or caching code with the engine.
 */
public final class NaiveWalk {
    private record Sorted(int order, List<Triangle> triangles) {}

    /** What a node passes to its children. {@code out} is null outside any canvas. */
    private record Context(
            Matrix4f toWorld,
            Vector2f size,
            Vector2f pivot,
            float alpha,
            boolean hidden,
            Canvas canvas,
            List<Triangle> out) {}

    private final Ui ui;
    private final List<Sorted> layers = new ArrayList<>();

    private NaiveWalk(Ui ui) {
        this.ui = ui;
    }

    public static List<Triangle> triangles(Ui ui) {
        NaiveWalk walk = new NaiveWalk(ui);
        Vector2f screen = new Vector2f(ui.screenWidth(), ui.screenHeight());
        walk.visit(ui.root(), new Context(new Matrix4f(), screen, new Vector2f(), 1, false, null, null));
        return walk.layers.stream()
                .sorted(Comparator.comparingInt(Sorted::order))
                .flatMap(layer -> layer.triangles.stream())
                .toList();
    }

    private void visit(Node node, Context parent) {
        if (!node.isActiveSelf()) {
            return;
        }
        Vector2f pivot = node.pivot(new Vector2f());
        Vector2f min = node.anchorMin(new Vector2f()).mul(parent.size).add(node.offsetMin(new Vector2f()));
        Vector2f size = node.anchorMax(new Vector2f())
                .mul(parent.size)
                .add(node.offsetMax(new Vector2f()))
                .sub(min);
        Vector2f origin = new Vector2f(size).mul(pivot).add(min).sub(new Vector2f(parent.size).mul(parent.pivot));
        Matrix4f toWorld = new Matrix4f(parent.toWorld)
                .translate(origin.x, origin.y, node.localPosition(new Vector3f()).z)
                .rotate(node.localRotation(new Quaternionf()))
                .scale(node.localScale(new Vector3f()));

        Canvas own = node.component(Canvas.class);
        List<Triangle> out = parent.out;
        if (own != null && (parent.canvas == null || own.overrideSorting())) {
            out = new ArrayList<>();
            layers.add(new Sorted(own.sortingOrder(), out));
        }
        if (own != null && parent.canvas == null) {
            size.set(ui.screenWidth(), ui.screenHeight());
            toWorld.translation(size.x * pivot.x, size.y * pivot.y, 0).scale(own.scaleFactor());
            size.div(own.scaleFactor());
        }

        float alpha = parent.alpha;
        CanvasGroup group = node.component(CanvasGroup.class);
        if (group != null && group.isEnabled()) {
            alpha = group.alpha() * (group.ignoreParentGroups() ? 1 : alpha);
        }
        boolean hidden = parent.hidden || (own != null && !own.isEnabled());
        Context context = new Context(toWorld, size, pivot, alpha, hidden, own == null ? parent.canvas : own, out);

        if (size.distance(node.width(), node.height()) > 0.02) {
            throw new AssertionError(node + " is " + node.rect() + " but its size should be " + size);
        }
        Graphic graphic = node.component(Graphic.class);
        if (graphic != null && graphic.isEnabled() && !graphic.canvasRenderer().isCulled() && out != null && !hidden) {
            draw(graphic, context);
        }
        for (int i = 0; i < node.childCount(); i++) {
            visit(node.child(i), context);
        }
    }

    private static void draw(Graphic graphic, Context context) {
        List<UIVertex> stream = new ArrayList<>();
        mesh(graphic).getUIVertexStream(stream);
        Texture texture = graphic.mainTexture();
        Vector4f limits = uvLimits(graphic.mainSprite());
        BlendMode blendMode = graphic.materialForRendering().blendMode();
        Vector4f tint = FrameDecoder.channels(graphic.canvasRenderer().color()).mul(1, 1, 1, context.alpha);
        for (int i = 0; i < stream.size(); i += 3) {
            List<Triangle.Corner> corners = stream.subList(i, i + 3).stream()
                    .map(vertex -> corner(vertex, tint, context))
                    .toList();
            context.out.add(new Triangle(corners, texture, limits, blendMode));
        }
    }

    private static VertexHelper mesh(Graphic graphic) {
        VertexHelper mesh = new VertexHelper();
        if (graphic.node().width() < 0 || graphic.node().height() < 0) {
            return mesh;
        }
        try {
            Method populate = Graphic.class.getDeclaredMethod("onPopulateMesh", VertexHelper.class);
            populate.setAccessible(true);
            populate.invoke(graphic, mesh);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
        for (MeshModifier modifier : graphic.node().components(MeshModifier.class)) {
            if (((UIBehaviour) modifier).isEnabled()) {
                modifier.modifyMesh(mesh);
            }
        }
        return mesh;
    }

    private static Triangle.Corner corner(UIVertex vertex, Vector4f tint, Context context) {
        List<Float> extras = new ArrayList<>();
        addChannel(extras, context, VertexChannel.Z, vertex.position.z);
        addChannel(extras, context, VertexChannel.UV1, vertex.uv1.x, vertex.uv1.y, vertex.uv1.z, vertex.uv1.w);
        addChannel(extras, context, VertexChannel.UV2, vertex.uv2.x, vertex.uv2.y, vertex.uv2.z, vertex.uv2.w);
        addChannel(extras, context, VertexChannel.UV3, vertex.uv3.x, vertex.uv3.y, vertex.uv3.z, vertex.uv3.w);
        addChannel(extras, context, VertexChannel.NORMAL, vertex.normal.x, vertex.normal.y, vertex.normal.z);
        Vector4f tangent = vertex.tangent;
        addChannel(extras, context, VertexChannel.TANGENT, tangent.x, tangent.y, tangent.z, tangent.w);
        Vector3f world =
                context.toWorld.transformPosition(new Vector3f(vertex.position.x, vertex.position.y, extras.get(0)));
        Vector4f color = FrameDecoder.channels(vertex.color).mul(tint);
        return new Triangle.Corner(world.x, world.y, vertex.uv0.x, vertex.uv0.y, color, extras);
    }

    private static void addChannel(List<Float> extras, Context context, VertexChannel channel, float... values) {
        for (float value : values) {
            extras.add(context.canvas.isChannelEnabled(channel) ? value : 0);
        }
    }

    private static Vector4f uvLimits(Sprite sprite) {
        Vector4f limits = new Vector4f(0);
        if (sprite != null && sprite.width() < sprite.texture().width()) {
            limits.x = sprite.u0() + 0.5f / sprite.texture().width();
            limits.z = sprite.u1() - 0.5f / sprite.texture().width();
        }
        if (sprite != null && sprite.height() < sprite.texture().height()) {
            limits.y = sprite.v0() + 0.5f / sprite.texture().height();
            limits.w = sprite.v1() - 0.5f / sprite.texture().height();
        }
        return limits;
    }
}
