package dev.gesso.testing;

import dev.gesso.graphic.Box;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.geometry.StoredRecords;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.Material;
import dev.gesso.material.Parameter;
import dev.gesso.mesh.UIVertex;
import dev.gesso.mesh.VertexChannel;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Billboard;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.MeshModifier;
import dev.gesso.scene.Node;
import dev.gesso.scene.RenderMode;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.text.Text;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** What one graphic should draw, built afresh from its properties. */
final class NaiveGraphic {
    private NaiveGraphic() {}

    /** Returns what a graphic draws into its mask's tile. */
    static List<Triangle> asMask(Graphic graphic) {
        return triangles(
                graphic, new Matrix4f().scaling(1, 1, 0), new Vector4f(1), List.of(), List.of(), Paint.Mode.PLAIN);
    }

    static List<Triangle> triangles(
            Graphic graphic,
            Matrix4f toScreen,
            Vector4f tint,
            List<Paint.Clip> clips,
            List<Matrix4f> toClips,
            Paint.Mode mode) {
        List<UIVertex> stream = new ArrayList<>();
        mesh(graphic).getUIVertexStream(stream);
        List<Triangle.Corner> corners = stream.stream()
                .map(vertex -> corner(vertex, graphic.canvas(), toScreen, tint, toClips))
                .toList();
        Paint paint = paint(graphic, clips, mode);
        List<Triangle> triangles = new ArrayList<>();
        for (int i = 0; i < corners.size(); i += 3) {
            triangles.add(new Triangle(corners.subList(i, i + 3), paint));
        }
        return triangles;
    }

    static List<MeshModifier> modifiers(Node node) {
        return node.components(MeshModifier.class).stream()
                .filter(modifier -> ((UIBehaviour) modifier).isEnabled())
                .toList();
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
        if (graphic instanceof Doodle doodle && doodle.isMultipliedByColor()) {
            for (int vertex = 0; vertex < mesh.currentVertCount(); vertex++) {
                mesh.setColor(vertex, FrameDecoder.multiply(mesh.color(vertex), graphic.color()));
            }
        }
        // This lets a modifier add a halo. Reading the vertices then carries out all that has waited.
        Node rect = graphic.node();
        ((MeshBuffer) mesh.storage()).effects.defer(rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax());
        modifiers(graphic.node()).forEach(modifier -> modifier.modifyMesh(mesh));
        StoredRecords.applyGradientUnsplit(mesh);
        return mesh;
    }

    private static Paint paint(Graphic graphic, List<Paint.Clip> clips, Paint.Mode mode) {
        Node node = graphic.node();
        Material material = graphic.materialForRendering();
        List<Texture> textures = new ArrayList<>(List.of(graphic.mainTexture()));
        textures.addAll(material.textures());
        List<Float> numbers = new ArrayList<>();
        if (graphic.mainTexture() != Texture.WHITE) {
            numbers.addAll(
                    uvLimits(graphic.mainSprite() == null ? Sprite.of(graphic.mainTexture()) : graphic.mainSprite()));
        }
        if (graphic instanceof Box box) {
            numbers.addAll(List.of(node.width(), node.height()));
            BoxStyle.Corners radii = box.style().corners();
            Stream.of(
                            box.style().border().width(),
                            radii.topLeft(),
                            radii.topRight(),
                            radii.bottomRight(),
                            radii.bottomLeft())
                    .forEach(length -> numbers.add(Math.min(length, Math.min(node.width(), node.height()) / 2)));
        }
        if (graphic instanceof Text) {
            numbers.addAll(List.of(node.xMin(), node.yMax(), snappedPixelSize(node)));
        }
        if (!material.shaders().isEmpty()) {
            numbers.addAll(List.of(node.xMin(), node.yMin(), node.width(), node.height()));
            for (Parameter parameter : material.shaders().stream()
                    .flatMap(shader -> shader.parameters().stream())
                    .toList()) {
                Vector4f value = graphic.canvasRenderer().parameter(parameter, new Vector4f());
                numbers.addAll(List.of(value.x, value.y, value.z, value.w));
            }
        }
        return new Paint(textures, material.blendMode(), material.shaders(), numbers, clips, mode);
    }

    /** Returns the size of a pixel in a node's units, or 0 if it or an ancestor is scaled or turned, by a pose or by perspective. */
    private static float snappedPixelSize(Node node) {
        Canvas root = node.canvas().rootCanvas();
        if (root.renderMode() instanceof RenderMode.WorldSpace world && world.billboard() != Billboard.SCREEN_SIZED) {
            return 0;
        }
        for (Node at = node; at != root.node().parent(); at = at.parent()) {
            Vector3f scale = at.localScale(new Vector3f());
            if (scale.x != 1
                    || scale.y != 1
                    || (root.renderMode() instanceof RenderMode.ScreenSpace && at.localPosition(new Vector3f()).z != 0)
                    || !at.localRotation(new Quaternionf()).equals(0, 0, 0, 1)) {
                return 0;
            }
        }
        return 1 / root.scaleFactor();
    }

    private static Triangle.Corner corner(
            UIVertex vertex, Canvas canvas, Matrix4f toScreen, Vector4f tint, List<Matrix4f> toClips) {
        List<Float> extras = new ArrayList<>();
        addChannel(extras, canvas, VertexChannel.Z, vertex.position.z);
        addChannel(extras, canvas, VertexChannel.UV1, vertex.uv1.x, vertex.uv1.y, vertex.uv1.z, vertex.uv1.w);
        addChannel(extras, canvas, VertexChannel.UV2, vertex.uv2.x, vertex.uv2.y, vertex.uv2.z, vertex.uv2.w);
        addChannel(extras, canvas, VertexChannel.UV3, vertex.uv3.x, vertex.uv3.y, vertex.uv3.z, vertex.uv3.w);
        addChannel(extras, canvas, VertexChannel.NORMAL, vertex.normal.x, vertex.normal.y, vertex.normal.z);
        addChannel(
                extras,
                canvas,
                VertexChannel.TANGENT,
                vertex.tangent.x,
                vertex.tangent.y,
                vertex.tangent.z,
                vertex.tangent.w);
        Vector3f local = new Vector3f(vertex.position.x, vertex.position.y, extras.get(0));
        List<Vector2f> inClips = toClips.stream()
                .map(toClip -> toClip.transformPosition(local, new Vector3f()))
                .map(point -> new Vector2f(point.x, point.y))
                .toList();
        Vector4f color = FrameDecoder.channels(vertex.color).mul(tint);
        return new Triangle.Corner(
                new Vector4f(local, 1).mul(toScreen), vertex.uv0.x, vertex.uv0.y, color, extras, inClips);
    }

    private static void addChannel(List<Float> extras, Canvas canvas, VertexChannel channel, float... values) {
        for (float value : values) {
            extras.add(canvas.isChannelEnabled(channel) ? value : 0);
        }
    }

    /** An axis that repeats has none, which is written as 0. */
    private static List<Float> uvLimits(Sprite sprite) {
        Texture texture = sprite.texture();
        int clampsU = texture.wrap().repeatsX() && sprite.u0() == 0 && sprite.u1() == 1 ? 0 : 1;
        int clampsV = texture.wrap().repeatsY() && sprite.v0() == 0 && sprite.v1() == 1 ? 0 : 1;
        return List.of(
                clampsU * (sprite.u0() + 0.5f / texture.width()),
                clampsV * (sprite.v0() + 0.5f / texture.height()),
                clampsU * (sprite.u1() - 0.5f / texture.width()),
                clampsV * (sprite.v1() - 0.5f / texture.height()));
    }
}
