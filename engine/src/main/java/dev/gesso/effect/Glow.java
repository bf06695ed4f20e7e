package dev.gesso.effect;

import dev.gesso.color.Colors;
import dev.gesso.material.MaterialShader;
import dev.gesso.material.Parameter;
import dev.gesso.mesh.UIVertex;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.CanvasRenderer;
import dev.gesso.scene.GlyphGraphic;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.MeshModifier;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * A soft halo round a graphic's shape, reaching outside its rect.
 *
 * <pre>{@code
 * icon.add(new Glow(0xFFC857FF, 16));
 * }</pre>
 *
 * <p>The halo is one more quad, behind the mesh. It follows the graphic's own alpha rather than an earlier shader's
 * result, so add it before the shader effects that should change the halo too, such as {@link Dissolve}.
 */
public final class Glow extends ShaderEffect implements MeshModifier {
    /** The widest halo, in UI units. */
    public static final float MAX_RADIUS = 256;

    private static final MaterialShader SHADER = loadShader(Glow.class, "glow.glsl")
            .withColor("haloColor", 0)
            .withFloat("radius", 0)
            .withFloat("strength", 0)
            .withFloat("haloU", 0)
            .withVec4("xs", 0, 0, 0, 0)
            .withVec4("us", 0, 0, 0, 0)
            .withVec4("ys", 0, 0, 0, 0)
            .withVec4("vs", 0, 0, 0, 0)
            .withVec4("innerXs", 0, 0, 0, 0)
            .withVec4("innerUs", 0, 0, 0, 0)
            .withVec4("innerYs", 0, 0, 0, 0)
            .withVec4("innerVs", 0, 0, 0, 0)
            .withVec4("firstCut", 0, 0, 0, 0)
            .withVec4("secondCut", 0, 0, 0, 0);
    private static final Parameter COLOR = SHADER.parameter("haloColor");
    private static final Parameter RADIUS = SHADER.parameter("radius");
    private static final Parameter STRENGTH = SHADER.parameter("strength");
    private static final Parameter HALO_U = SHADER.parameter("haloU");
    private static final Parameter XS = SHADER.parameter("xs");
    private static final Parameter US = SHADER.parameter("us");
    private static final Parameter YS = SHADER.parameter("ys");
    private static final Parameter VS = SHADER.parameter("vs");
    private static final Parameter INNER_XS = SHADER.parameter("innerXs");
    private static final Parameter INNER_US = SHADER.parameter("innerUs");
    private static final Parameter INNER_YS = SHADER.parameter("innerYs");
    private static final Parameter INNER_VS = SHADER.parameter("innerVs");
    private static final Parameter FIRST_CUT = SHADER.parameter("firstCut");
    private static final Parameter SECOND_CUT = SHADER.parameter("secondCut");

    /** The vertex colour of a silhouette's halo, which the shader scales up. Until the shader is ready, the bare quad cannot be seen. */
    private static final int FAINTEST_WHITE = 0xFFFFFF01;

    /** No mesh has a u this great. */
    private static final float NO_HALO_U = 1e30f;

    /** Where a mesh waits while its halo is put behind it. A UI's glows share one. */
    private record Workspace(VertexHelper original, UIVertex vertex) {}

    /** The mesh in numbers, for one that is too intricate for {@link VertexHelper#addHalo}. */
    private @Nullable Silhouette silhouette;

    private int color;
    private float radius;
    private float strength = 1;
    private boolean refusedText;

    /** How far the halo's quad reaches. It only grows, and by doubling, so that the radius can animate freely. */
    private float reach = 4;

    /** Makes a golden halo of 16 units. */
    public Glow() {
        this(0xFFC857FF, 16);
    }

    /** Makes a halo of a colour, {@code 0xRRGGBBAA}, and a {@linkplain #setRadius radius} in UI units. */
    public Glow(int color, float radius) {
        super(SHADER);
        this.color = color;
        setRadius(radius);
    }

    /** Returns the halo's colour. */
    public int color() {
        return color;
    }

    /** Sets the halo's colour, {@code 0xRRGGBBAA}. */
    public void setColor(int newColor) {
        color = newColor;
        parametersChanged();
    }

    /** Returns how far the halo reaches, in UI units. */
    public float radius() {
        return radius;
    }

    /**
     * Sets the distance in UI units at which the halo has faded to nothing, clamped to {@link #MAX_RADIUS}. The mesh is
     * rebuilt only when this first passes a power of two.
     */
    public void setRadius(float units) {
        radius = Math.min(MAX_RADIUS, atLeastZero("radius", units));
        Graphic graphic = radius > reach ? graphic() : null;
        while (reach < radius) {
            reach *= 2;
        }
        if (graphic != null) {
            graphic.setVerticesDirty();
        }
        parametersChanged();
    }

    /** Returns how dense the halo is; see {@link #setStrength}. */
    public float strength() {
        return strength;
    }

    /** Sets how dense the halo is, at first 1. At 0 there is none, and thin shapes may want 2 or 3. */
    public void setStrength(float newStrength) {
        strength = atLeastZero("strength", newStrength);
        parametersChanged();
    }

    @Override
    public float overhang() {
        return reach;
    }

    @Override
    public void modifyMesh(VertexHelper mesh) {
        if (graphic() instanceof GlyphGraphic) {
            refuseText();
        } else if (isLastModifier() && mesh.addHalo(reach)) {
            silhouette = null;
        } else {
            surroundVertices(mesh);
        }
        parametersChanged();
    }

    @Override
    public boolean isSteady() {
        return true;
    }

    @Override
    protected void writeParameters(CanvasRenderer renderer) {
        renderer.setFloat(RADIUS, radius);
        renderer.setFloat(STRENGTH, strength);
        if (silhouette == null) {
            renderer.setColor(COLOR, color);
            renderer.setFloat(HALO_U, NO_HALO_U);
        } else {
            writeSilhouette(renderer, silhouette);
        }
    }

    private void writeSilhouette(CanvasRenderer renderer, Silhouette silhouette) {
        renderer.setColor(COLOR, Colors.withAlpha(color, Colors.alpha(color) * silhouette.opacity));
        renderer.setFloat(HALO_U, silhouette.greatestU + 1);
        write(renderer, XS, silhouette.across.positions);
        write(renderer, US, silhouette.across.uvs);
        write(renderer, YS, silhouette.up.positions);
        write(renderer, VS, silhouette.up.uvs);
        write(renderer, INNER_XS, silhouette.across.innerPositions);
        write(renderer, INNER_US, silhouette.across.innerUvs);
        write(renderer, INNER_YS, silhouette.up.innerPositions);
        write(renderer, INNER_VS, silhouette.up.innerUvs);
        write(renderer, FIRST_CUT, silhouette.cuts.first);
        write(renderer, SECOND_CUT, silhouette.cuts.second);
    }

    private boolean isLastModifier() {
        for (UIBehaviour later = nextComponent(); later != null; later = later.nextComponent()) {
            if (later.isActiveAndEnabled() && later instanceof MeshModifier) {
                return false;
            }
        }
        return true;
    }

    private void surroundVertices(VertexHelper mesh) {
        Silhouette measured = silhouette == null ? new Silhouette() : silhouette;
        silhouette = measured;
        if (measured.measure(mesh)) {
            Workspace work = ui().service(Workspace.class, any -> new Workspace(new VertexHelper(), new UIVertex()));
            work.original.clear();
            append(mesh, work.original, work.vertex);
            mesh.clear();
            addHalo(mesh, measured);
            append(work.original, mesh, work.vertex);
        }
    }

    private void refuseText() {
        if (!refusedText) {
            refusedText = true;
            String advice = "Use TextEffects.withShadow with no offset";
            ui().reportProblem(this, "cannot surround a text", new UnsupportedOperationException(advice));
        }
    }

    /** The shader knows the halo by a u beyond the mesh's. Its uv keeps the mesh's scale, which filtering goes by. */
    private void addHalo(VertexHelper mesh, Silhouette silhouette) {
        Silhouette.Axis across = silhouette.across;
        Silhouette.Axis up = silhouette.up;
        float u = silhouette.greatestU + 2;
        mesh.addQuad(
                across.min() - reach,
                up.min() - reach,
                across.max() + reach,
                up.max() + reach,
                u,
                0,
                u + across.uvSpanWithMargin(reach),
                up.uvSpanWithMargin(reach),
                FAINTEST_WHITE);
    }

    private static void append(VertexHelper from, VertexHelper to, UIVertex vertex) {
        int first = to.currentVertCount();
        for (int i = 0; i < from.currentVertCount(); i++) {
            to.addVert(from.populateUIVertex(vertex, i));
        }
        for (int i = 0; i < from.currentIndexCount(); i += 3) {
            to.addTriangle(first + from.index(i), first + from.index(i + 1), first + from.index(i + 2));
        }
    }

    private static void write(CanvasRenderer renderer, Parameter parameter, Vector4f value) {
        renderer.setVec4(parameter, value.x, value.y, value.z, value.w);
    }
}
