package dev.gesso.scene;

import static dev.gesso.check.internal.Checks.requireFinite;

import dev.gesso.Subscription;
import dev.gesso.animation.Tween;
import dev.gesso.color.Colors;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.geometry.MeshSampler;
import dev.gesso.material.Material;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.DirtyCallbacks.Kind;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.Objects;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * A component that draws a mesh. A node has at most one. To make your own, override {@link #onPopulateMesh}, and call
 * {@link #setVerticesDirty()} whenever something that it reads changes:
 *
 * <pre>{@code
 * final class Triangle extends Graphic {
 *     protected void onPopulateMesh(VertexHelper mesh) {
 *         RectTransform rect = rectTransform();
 *         mesh.addTriangle(
 *                 mesh.addVert(rect.xMin(), rect.yMin(), color(), 0, 0),
 *                 mesh.addVert(rect.xMin(), rect.yMax(), color(), 0, 1),
 *                 mesh.addVert(rect.xMax(), rect.yMin(), color(), 1, 0));
 *     }
 * }
 * }</pre>
 *
 * <p>Marking a graphic dirty is cheap and can be repeated: it rebuilds once, in the next {@link Ui#update}, and only the
 * half that is dirty. An inactive graphic ignores the marks, and rebuilds everything when it is enabled. A graphic whose
 * mesh cannot be built is reported as a {@link Problem} and draws nothing until it is dirtied again.
 */
public abstract class Graphic extends GraphicState implements CanvasElement {
    private int color = Colors.WHITE;

    /** Makes a white graphic that is a raycast target. It draws once it is on a node under a canvas. */
    protected Graphic() {}

    /** Returns the vertex colour, {@code 0xRRGGBBAA}. */
    public final int color() {
        return color;
    }

    /** Sets the vertex colour, which rebuilds the mesh, unless that {@linkplain #isMultipliedByColor is multiplied by it}. */
    public final void setColor(int newColor) {
        if (newColor != color) {
            color = newColor;
            colorChanged();
        }
    }

    /** Returns the material that was set, or else the default. */
    public final Material material() {
        return extras.material == null ? defaultMaterial() : extras.material;
    }

    /** Sets the material, or with null goes back to the default. */
    public final void setMaterial(@Nullable Material newMaterial) {
        if (newMaterial != extras.material) {
            ownExtras().material = newMaterial;
            setMaterialDirty();
        }
    }

    /** Returns the material to use while none is set: {@link Material#DEFAULT}, unless a subclass has its own. */
    public Material defaultMaterial() {
        return Material.DEFAULT;
    }

    /** Returns the material after the node's enabled {@link MaterialModifier}s have had their say. */
    public Material materialForRendering() {
        Material result = material();
        for (UIBehaviour component = node().firstComponent; component != null; component = component.next) {
            if (component.modifiesMaterial() && component.isActiveAndEnabled()) {
                result = ((MaterialModifier) component).getModifiedMaterial(result);
                Objects.requireNonNull(result, "A MaterialModifier returned null");
            }
        }
        return result;
    }

    /** Returns the texture that uv0 samples. When an override's answer changes, call {@link #setMaterialDirty()}. */
    public Texture mainTexture() {
        Sprite sprite = mainSprite();
        return sprite == null ? Texture.WHITE : sprite.texture();
    }

    /**
     * Returns the one sprite that this graphic shows, if that is all it shows. Sampling then stays inside the sprite, so
     * its neighbours in an atlas cannot bleed in. When an override's answer changes, call {@link #setSpriteDirty}.
     */
    public @Nullable Sprite mainSprite() {
        return null;
    }

    /**
     * Returns how far the mesh may reach outside the rect. A clip culls a graphic by its rect grown by this, and by its
     * modifiers' overhang, without building the mesh. When the answer changes, call {@link #setVerticesDirty()}.
     */
    public float overhang() {
        return 0;
    }

    /** Returns whether a {@link GraphicRaycaster} can hit this graphic. */
    public final boolean isRaycastTarget() {
        return takesHits();
    }

    /** Sets whether a {@link GraphicRaycaster} can hit this graphic, as it can at first. It makes no difference to its children. */
    public final void setRaycastTarget(boolean target) {
        try (var held = holdUi()) {
            if (target != isRaycastTarget()) {
                setTakesHits(target);
                if (isAttached()) {
                    ui().graphicRegistry.placeChanged(this);
                }
            }
        }
    }

    /** Returns the padding as (left, bottom, right, top). */
    public final Vector4f raycastPadding(Vector4f dest) {
        return extras.raycastPadding == null ? dest.zero() : dest.set(extras.raycastPadding);
    }

    /** Moves each edge of the area that takes hits inwards from the rect's, or outwards if negative, as for a finger. */
    public final void setRaycastPadding(float left, float bottom, float right, float top) {
        requireFinite(this, "raycast padding", left + bottom + right + top);
        try (var held = holdUi()) {
            ownExtras().raycastPadding = new Vector4f(left, bottom, right, top);
            hitAreaChanged();
        }
    }

    /** Returns whether this graphic would take a hit at a point of the screen if nothing were in front of it. */
    public final boolean raycast(float x, float y) {
        return isAttached() && GraphicRaycaster.of(ui()).hits(this, x, y);
    }

    /** Returns the nearest canvas, or null if there is none or this graphic is not on a node. */
    public final @Nullable Canvas canvas() {
        return node == null ? null : node.canvas;
    }

    /** Returns what holds this graphic's finished mesh, material, tint and culling. */
    public final CanvasRenderer canvasRenderer() {
        CanvasRenderer renderer = extras.renderer;
        if (renderer == null) {
            renderer = new CanvasRenderer(this);
            ownExtras().renderer = renderer;
        }
        return renderer;
    }

    /** Fades the renderer's tint, alpha included, to a colour. See {@link #crossFadeColor(int, float, boolean, boolean, boolean)}. */
    public final Tween crossFadeColor(int target, float seconds, boolean ignoreTimeScale) {
        return crossFadeColor(target, seconds, ignoreTimeScale, true, true);
    }

    /**
     * Fades the renderer's tint linearly, which rebuilds nothing, in place of any fade that is running. With no duration, or
     * on an inactive graphic, the tint is set at once.
     */
    public final Tween crossFadeColor(
            int target, float seconds, boolean ignoreTimeScale, boolean useAlpha, boolean useRgb) {
        return ui().tweens()
                .crossFade(this, target, Colors.alpha(target), seconds, useAlpha, useRgb)
                .setIgnoreTimeScale(ignoreTimeScale);
    }

    /** Fades the alpha of the renderer's tint. See {@link #crossFadeColor(int, float, boolean, boolean, boolean)}. */
    public final Tween crossFadeAlpha(float alpha, float seconds, boolean ignoreTimeScale) {
        return ui().tweens()
                .crossFade(this, Colors.WHITE, clampAlpha(this, alpha), seconds, true, false)
                .setIgnoreTimeScale(ignoreTimeScale);
    }

    /** Has the mesh rebuilt in the next update. Call it from each setter that {@link #onPopulateMesh} depends on. */
    public final void setVerticesDirty() {
        dirtyVertices();
    }

    /** Has the material and the main texture read again in the next update. */
    public final void setMaterialDirty() {
        dirtyMaterial();
    }

    /** Follows a change of {@link #mainSprite()}: dirties the mesh, and the material too if the texture is another. */
    protected final void setSpriteDirty(boolean textureChanged) {
        dirtySprite();
        if (textureChanged) {
            setMaterialDirty();
        }
    }

    /**
     * Follows a change to nothing but the amount that {@link #onPopulateMesh} gives to {@link VertexHelper#addFilledSprite}. If that sprite
     * is the whole mesh, it gets the amount at once. Otherwise, and for a class that overrides another's {@code onPopulateMesh}, this
     * dirties the mesh.
     */
    protected final void refill(float amount) {
        if (Float.isNaN(amount)) {
            throw new IllegalArgumentException("The fill amount of " + this + " cannot be NaN");
        }
        amountChanged(amount);
    }

    /** Tells layout, and the layout callbacks, that the size this graphic asks for may have changed. */
    public final void setLayoutDirty() {
        if (isActiveAndEnabled()) {
            dirtyLayout();
        }
    }

    /** Dirties the layout, the mesh and the material. */
    public final void setAllDirty() {
        setLayoutDirty();
        setVerticesDirty();
        setMaterialDirty();
    }

    /** Runs a callback at each {@link #setVerticesDirty()} and each new colour or fill amount while this graphic is active. */
    public final Subscription registerDirtyVerticesCallback(Runnable callback) {
        return callbacks().add(Kind.VERTICES, callback);
    }

    /** Undoes {@link #registerDirtyVerticesCallback}, as cancelling its subscription does. */
    public final void unregisterDirtyVerticesCallback(Runnable callback) {
        callbacks().remove(Kind.VERTICES, callback);
    }

    /** Runs a callback at each {@link #setMaterialDirty()} while this graphic is active. */
    public final Subscription registerDirtyMaterialCallback(Runnable callback) {
        return callbacks().add(Kind.MATERIAL, callback);
    }

    /** Undoes {@link #registerDirtyMaterialCallback}, as cancelling its subscription does. */
    public final void unregisterDirtyMaterialCallback(Runnable callback) {
        callbacks().remove(Kind.MATERIAL, callback);
    }

    /** Runs a callback at each {@link #setLayoutDirty()} while this graphic is active, and when it is disabled. */
    public final Subscription registerDirtyLayoutCallback(Runnable callback) {
        return callbacks().add(Kind.LAYOUT, callback);
    }

    /** Undoes {@link #registerDirtyLayoutCallback}, as cancelling its subscription does. */
    public final void unregisterDirtyLayoutCallback(Runnable callback) {
        callbacks().remove(Kind.LAYOUT, callback);
    }

    /** In pre-render, updates the mesh and then the material, each if it is dirty and the graphic is not culled. */
    @Override
    public void rebuild(CanvasUpdate phase) {
        if (phase == CanvasUpdate.PRE_RENDER) {
            RebuildSteps.rebuild(this);
        }
    }

    /**
     * Fills an empty mesh, by default with one quad of {@link #color()} over the rect. The helper is lent for this call
     * only.
     */
    protected void onPopulateMesh(VertexHelper mesh) {
        Node rect = node();
        mesh.addQuad(rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax(), color);
    }

    /**
     * Returns whether the mesh is multiplied by {@link #color()} after {@link #onPopulateMesh}, which then draws as if that were
     * white; by default it is not. {@link #setColor} then writes four bytes and rebuilds nothing, unless a {@link MeshModifier}
     * is to see the multiplied colours. This is asked once, when the graphic is added to a node.
     */
    protected boolean isMultipliedByColor() {
        return false;
    }

    /**
     * Runs {@link #onPopulateMesh}, unless the rect's size is negative, then the node's {@link MeshModifier}s, and gives
     * the result to the renderer.
     */
    protected void updateGeometry() {
        RebuildSteps.populate(this);
    }

    /** Gives {@link #materialForRendering()} and {@link #mainTexture()} to the renderer. */
    protected void updateMaterial() {
        Material result = materialForRendering();
        Texture texture = Objects.requireNonNull(mainTexture(), "mainTexture() returned null");
        RebuildSteps.setPaint(this, result, texture, mainSprite());
    }

    /**
     * Returns whether a point of the padded rect, in the node's coordinates, takes a hit; by default all do. Unlike a
     * {@link CanvasRaycastFilter}, this does not speak for the node's descendants, unless it has a {@link Mask}.
     */
    protected boolean acceptsHit(float x, float y) {
        return true;
    }

    /**
     * Returns the alpha, from 0 to 1, that is drawn at a point in the node's coordinates, leaving out the tint. Raycasts ask this
     * of a {@link Mask}'s graphic. By default it is read from the mesh and the texture; override it if a shader cuts the shape.
     */
    protected float alphaAt(float x, float y) {
        return sampleMesh(x, y, true);
    }

    /** Returns the alpha of the texel that the mesh shows at a point in the node's coordinates, or 0 outside the mesh. */
    protected final float textureAlphaAt(float x, float y) {
        return sampleMesh(x, y, false);
    }

    private float sampleMesh(float x, float y, boolean withVertexAlpha) {
        if (hasStaleMesh()) {
            // It stays dirty, since the update has more to do than this.
            RebuildSteps.buildMesh(this);
        }
        // A glyph's uvs point into the glyph atlas, so its whole quad counts.
        Texture texture = this instanceof GlyphGraphic ? Texture.WHITE : mainTexture();
        Sprite sprite = mainSprite();
        MeshBuffer mesh = ui().service(MeshBuffer.class, any -> new MeshBuffer());
        ui().drawData.meshEffects.loadWithoutHalo(requireElement(), mesh);
        return MeshSampler.alphaAt(mesh.triangles(), texture, sprite, x, y, withVertexAlpha);
    }

    /** Returns whether this graphic is a live raycast target under an enabled canvas. */
    final boolean isShownTarget() {
        return isActiveAndEnabled() && takesHits() && node().isShown();
    }
}
