package dev.gesso.scene;

import dev.gesso.animation.Tween;
import dev.gesso.color.Colors;
import dev.gesso.material.Material;
import dev.gesso.mesh.VertexHelper;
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
public abstract class Graphic extends UIBehaviour implements CanvasElement {
    // The flags that a hot path tests together lie together, since Arm has such masks as immediate operands.
    static final int MATERIAL_DIRTY = 1;
    static final int SPRITE_DIRTY = 1 << 1;
    static final int HAS_SHADERS = 1 << 2;
    static final int IS_MASK = 1 << 3;

    /** Its class overrides {@link #rebuild} or {@link #updateGeometry}. */
    static final int OVERRIDES_REBUILD = 1 << 4;

    /** Its rect's width or height is negative, so it has no mesh. */
    static final int INSIDE_OUT = 1 << 5;

    static final int CULLED_BY_USER = 1 << 6;
    static final int CULLED_BY_CLIP = 1 << 7;
    static final int CULLED = CULLED_BY_USER | CULLED_BY_CLIP;
    static final int AWAITS_REBUILD = 1 << 9;
    static final int VERTICES_DIRTY = 1 << 10;

    /** Live, maskable and under a {@link RectMask2D}. */
    static final int CLIPPED = 1 << 11;

    static final int HAS_CALLBACKS = 1 << 12;

    /** The raycast index holds a box that was made from its size, and must hear of a resize. */
    private static final int HIT_AREA_KNOWN = 1 << 13;

    /** Its node has another canvas, which it has yet to hear of. */
    static final int CANVAS_CHANGED = 1 << 14;

    static final int AWAITS_PLACE = 1 << 15;
    static final int AWAITS_CULLING = 1 << 16;
    static final int UNMASKABLE = 1 << 17;
    static final int HIDDEN_BY_MASK = 1 << 18;
    static final int HAS_MESH_MODIFIERS = 1 << 19;
    private static final int NO_RAYCAST_TARGET = 1 << 20;

    /** What makes dirtying more than setting a flag and joining the queue. */
    private static final int WATCHED = CULLED | CLIPPED | HAS_CALLBACKS;

    int element = Node.NONE;

    @Nullable
    RebuildQueue queue;

    GraphicExtras extras = GraphicExtras.NONE;

    private int color = Colors.WHITE;

    /** Makes a white graphic that is a raycast target. It draws once it is on a node under a canvas. */
    protected Graphic() {}

    /** Returns the vertex colour, {@code 0xRRGGBBAA}. */
    public final int color() {
        return color;
    }

    /** Sets the vertex colour, which rebuilds the mesh. The {@link #canvasRenderer()}'s tint and alpha do not. */
    public final void setColor(int newColor) {
        if (newColor != color) {
            color = newColor;
            setVerticesDirty();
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
            if (component.isLiveWith(MODIFIES_MATERIAL)) {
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
        return (flags & NO_RAYCAST_TARGET) == 0;
    }

    /** Sets whether a {@link GraphicRaycaster} can hit this graphic, as it can at first. It makes no difference to its children. */
    public final void setRaycastTarget(boolean target) {
        try (var held = holdUi()) {
            if (target != isRaycastTarget()) {
                flags ^= NO_RAYCAST_TARGET;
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
        if (!Float.isFinite(left + bottom + right + top)) {
            throw new IllegalArgumentException("The raycast padding of %s must be finite, not (%s, %s, %s, %s)"
                    .formatted(this, left, bottom, right, top));
        }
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
                .crossFade(this, Colors.WHITE, clampAlpha(alpha), seconds, true, false)
                .setIgnoreTimeScale(ignoreTimeScale);
    }

    /** Has the mesh rebuilt in the next update. Call it from each setter that {@link #onPopulateMesh} depends on. */
    public final void setVerticesDirty() {
        setDirty(VERTICES_DIRTY, DirtyCallbacks.VERTICES);
    }

    /** Has the material and the main texture read again in the next update. */
    public final void setMaterialDirty() {
        setDirty(MATERIAL_DIRTY, DirtyCallbacks.MATERIAL);
    }

    /** Follows a change of {@link #mainSprite()}: dirties the mesh, and the material too if the texture is another. */
    protected final void setSpriteDirty(boolean textureChanged) {
        setDirty(VERTICES_DIRTY | SPRITE_DIRTY, DirtyCallbacks.VERTICES);
        if (textureChanged) {
            setMaterialDirty();
        }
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

    /** Runs a callback at each {@link #setVerticesDirty()} while this graphic is active. */
    public final void registerDirtyVerticesCallback(Runnable callback) {
        callbacks().set(DirtyCallbacks.VERTICES, callback, true);
    }

    /** Undoes {@link #registerDirtyVerticesCallback}. */
    public final void unregisterDirtyVerticesCallback(Runnable callback) {
        callbacks().set(DirtyCallbacks.VERTICES, callback, false);
    }

    /** Runs a callback at each {@link #setMaterialDirty()} while this graphic is active. */
    public final void registerDirtyMaterialCallback(Runnable callback) {
        callbacks().set(DirtyCallbacks.MATERIAL, callback, true);
    }

    /** Undoes {@link #registerDirtyMaterialCallback}. */
    public final void unregisterDirtyMaterialCallback(Runnable callback) {
        callbacks().set(DirtyCallbacks.MATERIAL, callback, false);
    }

    /** Runs a callback at each {@link #setLayoutDirty()} while this graphic is active, and when it is disabled. */
    public final void registerDirtyLayoutCallback(Runnable callback) {
        callbacks().set(DirtyCallbacks.LAYOUT, callback, true);
    }

    /** Undoes {@link #registerDirtyLayoutCallback}. */
    public final void unregisterDirtyLayoutCallback(Runnable callback) {
        callbacks().set(DirtyCallbacks.LAYOUT, callback, false);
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
     * A hint for speed alone, for a class that rebuilds by the thousand and whose {@link #onPopulateMesh} has one short branch and
     * some long ones: return the test for the short one. The JIT then compiles that branch apart from the others.
     */
    protected boolean hasUsualMesh() {
        return true;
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
        return MeshSampler.of(ui()).alphaAt(this, x, y, true);
    }

    /** Returns the alpha of the texel that the mesh shows at a point in the node's coordinates, or 0 outside the mesh. */
    protected final float textureAlphaAt(float x, float y) {
        return MeshSampler.of(ui()).alphaAt(this, x, y, false);
    }

    /** Returns whether this graphic is a live raycast target under an enabled canvas. */
    final boolean isShownTarget() {
        return (flags & (LIVE | NO_RAYCAST_TARGET)) == LIVE && node().isShown();
    }

    /** Has the next change to the rect's size or the raycast padding reported to the raycast index. */
    final void watchHitArea() {
        flags |= HIT_AREA_KNOWN;
    }

    final boolean obeysMasks() {
        return (flags & UNMASKABLE) == 0;
    }

    final boolean isCulledByUser() {
        return (flags & CULLED_BY_USER) != 0;
    }

    /** Returns whether this is the graphic of a {@link Mask} that does not show it. */
    final boolean isHiddenByMask() {
        return (flags & HIDDEN_BY_MASK) != 0;
    }

    final boolean hasStaleMesh() {
        return isLiveWith(VERTICES_DIRTY);
    }

    final boolean hasValidSize() {
        return (flags & INSIDE_OUT) == 0;
    }

    /** Follows a resize that may have turned the rect inside out, or back. */
    final void noteSize(Node owner) {
        flags = owner.width >= 0 && owner.height >= 0 ? flags & ~INSIDE_OUT : flags | INSIDE_OUT;
    }

    final void enqueue() {
        if ((flags & AWAITS_REBUILD) == 0) {
            flags |= AWAITS_REBUILD;
            Objects.requireNonNull(queue).add(element);
        }
    }

    final int requireElement() {
        if (element == Node.NONE) {
            throw new IllegalStateException(
                    "The graphic " + getClass().getSimpleName() + " on " + node().path() + " has been destroyed");
        }
        return element;
    }

    /** Sets one of the two reasons to be culled, and returns whether that changed the outcome. */
    final boolean setCulledBy(int reason, boolean culled) {
        boolean before = (flags & CULLED) != 0;
        flags = culled ? flags | reason : flags & ~reason;
        if (before == ((flags & CULLED) != 0)) {
            return false;
        }
        writeVisibility();
        if (!culled && isActiveAndEnabled() && (flags & (VERTICES_DIRTY | MATERIAL_DIRTY)) != 0) {
            enqueue();
        }
        drawingChanged();
        return true;
    }

    final void setMasking(boolean masks, boolean hidden) {
        flags = (flags & ~(IS_MASK | HIDDEN_BY_MASK)) | (masks ? IS_MASK : 0) | (hidden ? HIDDEN_BY_MASK : 0);
        writeVisibility();
    }

    final void drawingChanged() {
        if ((flags & IS_MASK) != 0) {
            ui().clipping.drawingChanged(node());
        }
    }

    final void resized() {
        int before = flags;
        if ((before & (LIVE | WATCHED | HIT_AREA_KNOWN | AWAITS_REBUILD | VERTICES_DIRTY | INSIDE_OUT)) == LIVE) {
            checkThread();
            flags = before | (VERTICES_DIRTY | AWAITS_REBUILD);
            Objects.requireNonNull(queue).add(element);
        } else {
            resizedOtherwise();
        }
    }

    private void resizedOtherwise() {
        checkThread();
        noteSize(node());
        setVerticesDirty();
        hitAreaChanged();
        if ((flags & HAS_CALLBACKS) != 0 && !ui().updateRegistry.isRebuildingLayout()) {
            setLayoutDirty();
        }
    }

    /** Raises the dirt that follows from a component on this node, or this graphic, being enabled or disabled. */
    final void componentSwitched(UIBehaviour component) {
        if (component == this && isActiveAndEnabled()) {
            setAllDirty();
        } else if (component == this) {
            dirtyLayout();
        }
        if ((component.flags & MODIFIES_MESH) != 0) {
            flags |= HAS_MESH_MODIFIERS;
            setVerticesDirty();
        }
        if ((component.flags & MODIFIES_MATERIAL) != 0) {
            setMaterialDirty();
        }
    }

    @Override
    final void attaching(Node owner) {
        requireOnly(owner, owner.graphic, "Graphic");
        Ui ui = owner.ui;
        element = ui.drawData.createElement();
        queue = ui.updateRegistry.queueFor(this);
        queue.join();
        owner.graphic = this;
        noteSize(owner);
        if (owner.component(MeshModifier.class) != null) {
            flags |= HAS_MESH_MODIFIERS;
        }
        owner.element = element;
        ui.graphicRegistry.setElement(element, this);
        ui.transforms.writeElement(owner);
    }

    @Override
    final void detached() {
        Node owner = node();
        Objects.requireNonNull(queue).leave();
        owner.ui.drawData.clearElement(element);
        if ((flags & AWAITS_REBUILD) == 0) {
            // Otherwise its queue frees the id, so that no other graphic inherits the place there.
            owner.ui.drawData.elements.free(element);
        }
        owner.ui.graphicRegistry.setElement(element, null);
        owner.graphic = null;
        owner.element = Node.NONE;
        flags &= ~HIT_AREA_KNOWN;
        element = Node.NONE;
        if (extras.renderer != null) {
            extras.renderer.element = Node.NONE;
        }
    }

    @Override
    final void livenessChanged(boolean live) {
        Ui ui = ui();
        ui.placement.sync(this);
        ui.culling.follow(node());
        ui.clipping.drawingChanged(node());
        if (!live) {
            ui.geometry.clear(element);
        }
    }

    @Override
    final void surroundingsChanged() {
        ui().placement.sync(this);
        // Another canvas may keep other channels, or measure sprites differently.
        if ((flags & CANVAS_CHANGED) != 0) {
            flags &= ~CANVAS_CHANGED;
            setVerticesDirty();
        }
    }

    @Override
    final void invalidate() {
        setAllDirty();
    }

    /** This is inlined into every resize, where a call that might be made would slow even those that skip it. */
    private void hitAreaChanged() {
        if ((flags & HIT_AREA_KNOWN) != 0) {
            flags &= ~HIT_AREA_KNOWN;
            Objects.requireNonNull(ui().graphicRegistry.hitChanges).reshaped.mark(element);
        }
    }

    private void checkThread() {
        Objects.requireNonNull(queue).threads.check();
    }

    private void writeVisibility() {
        ui().drawData.order.setCulled(element, (flags & (CULLED | HIDDEN_BY_MASK)) != 0);
    }

    private void dirtyLayout() {
        node().markLayoutDirty();
        if (extras.callbacks != null) {
            extras.callbacks.fire(DirtyCallbacks.LAYOUT, this);
        }
    }

    private void setDirty(int dirt, int kind) {
        int before = flags;
        if ((before & (LIVE | WATCHED | dirt | AWAITS_REBUILD)) == (LIVE | dirt | AWAITS_REBUILD)) {
            return;
        }
        if ((before & (LIVE | WATCHED)) == LIVE) {
            checkThread();
            flags = before | dirt;
            enqueue();
        } else {
            setWatchedDirty(dirt, kind);
        }
    }

    private void setWatchedDirty(int dirt, int kind) {
        if (!isActiveAndEnabled()) {
            return;
        }
        checkThread();
        flags |= dirt;
        if ((flags & CULLED) == 0) {
            enqueue();
        }
        if ((flags & CLIPPED) != 0) {
            ui().culling.graphicChanged(this);
        }
        if (extras.callbacks != null) {
            extras.callbacks.fire(kind, this);
        }
    }

    private DirtyCallbacks callbacks() {
        GraphicExtras own = ownExtras();
        if (own.callbacks == null) {
            own.callbacks = new DirtyCallbacks();
            flags |= HAS_CALLBACKS;
        }
        return own.callbacks;
    }

    private GraphicExtras ownExtras() {
        if (extras == GraphicExtras.NONE) {
            extras = new GraphicExtras();
        }
        return extras;
    }
}
