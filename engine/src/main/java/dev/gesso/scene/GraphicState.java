package dev.gesso.scene;

import dev.gesso.color.Colors;
import dev.gesso.internal.util.OutOfLine;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The engine's half of a {@link Graphic}: what is dirty, whether it is culled, and its place in the tables as it joins and leaves the
 * tree. It is a superclass, and not an object of its own, so that a setter touches one object. Programs see none of it.
 */
abstract class GraphicState extends UIBehaviour {
    /** A copy of {@link #isActiveAndEnabled()}, so that one test of the flags decides each hot path. */
    private static final int LIVE = 1;

    private static final int QUEUED = 1 << 1;
    private static final int VERTICES_DIRTY = 1 << 2;
    private static final int MATERIAL_DIRTY = 1 << 3;
    private static final int SPRITE_DIRTY = 1 << 4;

    /** Its rect's width or height is negative, so it has no mesh. */
    private static final int INSIDE_OUT = 1 << 5;

    private static final int CULLED_BY_USER = 1 << 6;
    private static final int CULLED_BY_CLIP = 1 << 7;

    /** It {@link #isClipped}, and culling has not pinned it, so must hear of its changes. */
    private static final int TELLS_CULLING = 1 << 8;

    private static final int HAS_CALLBACKS = 1 << 9;
    private static final int HAS_MESH_MODIFIERS = 1 << 10;

    /** A material or a gradient has read its rect, so each rebuild writes that to the tables. */
    private static final int SENDS_RECT = 1 << 11;

    private static final int IS_MASK = 1 << 12;

    /** The raycast index holds a box that was made from its size, and must hear of a resize. */
    private static final int HIT_AREA_KNOWN = 1 << 13;

    private static final int NO_RAYCAST_TARGET = 1 << 14;

    /** The next rebuild must run the modifiers. Steady ones clear this, and what they left to the shader then stays. */
    private static final int MODIFIERS_DUE = 1 << 15;

    private static final int CULLED = CULLED_BY_USER | CULLED_BY_CLIP;

    /** What makes dirtying more than setting a flag and joining the queue. */
    private static final int WATCHED = CULLED | TELLS_CULLING | HAS_CALLBACKS;

    /** What {@link MeshLoop} leaves to the full rebuild. */
    private static final int PAINT_WORK = MATERIAL_DIRTY | IS_MASK;

    // What applies the graphic's colour. The engine does it, on the processor, where code is to read the vertices.
    private static final int COLORED_BY_GRAPHIC = 0;
    private static final int COLORED_BY_ENGINE = 1;
    private static final int COLORED_BY_SHADER = 2;

    // What the hot setters do for a graphic that something watches.
    private static final OutOfLine<GraphicState> RESIZED = new OutOfLine<>(GraphicState::resizedWhileWatched);
    private static final OutOfLine<GraphicState> PATCHED = new OutOfLine<>(GraphicState::patchedWhileWatched);
    private static final OutOfLine<GraphicState> DIRTIED =
            new OutOfLine<>((graphic, dirt) -> graphic.setWatchedDirty((int) dirt));

    int element = Node.NONE;
    GraphicExtras extras = GraphicExtras.NONE;

    private @Nullable RebuildQueue queue;
    private char flags;

    // Colour

    final void colorChanged() {
        if (coloring() != COLORED_BY_SHADER) {
            setDirty(VERTICES_DIRTY);
            return;
        }
        queue().threads.check();
        queue().tables.setColor(element, graphic().color());
        meshPatched();
    }

    final void amountChanged(float amount) {
        if ((flags & (LIVE | VERTICES_DIRTY | MODIFIERS_DUE)) == LIVE && !queue().extendsMesh) {
            queue().threads.check();
            if (queue().geometry.refill(element, amount)) {
                meshPatched();
                return;
            }
        }
        dirtyVertices();
    }

    /** Follows a change that went straight to the tables, in place of a rebuild. */
    private void meshPatched() {
        if (has(IS_MASK | HAS_CALLBACKS) && has(LIVE)) {
            PATCHED.run(this);
        }
    }

    private void patchedWhileWatched() {
        drawingChanged();
        fireDirt(VERTICES_DIRTY);
    }

    /** Returns whether {@code onPopulateMesh} draws as if the colour were white. */
    final boolean leavesOutColor() {
        return coloring() != COLORED_BY_GRAPHIC;
    }

    /** Returns whether a new colour needs a rebuild, even though the mesh leaves it out. */
    final boolean rebuildsForColor() {
        return queue().overridesRebuild || isPaintedWithColor();
    }

    /** Returns whether the last mesh depends on the colour in some other way than by being multiplied by it. */
    boolean isPaintedWithColor() {
        return false;
    }

    /**
     * For a graphic that {@link #leavesOutColor}, says whether the mesh that is about to be stored has the colour in it. Every
     * rebuild must say so again after that, so they all take the path for modifiers.
     */
    final void setColorInMesh(boolean inMesh) {
        if (inMesh) {
            noteMeshModifier();
        }
        setColoring(inMesh ? COLORED_BY_ENGINE : COLORED_BY_SHADER);
        queue().tables.setColor(element, inMesh ? Colors.WHITE : graphic().color());
    }

    // Getting dirty

    final void dirtyVertices() {
        setDirty(has(HAS_MESH_MODIFIERS) ? VERTICES_DIRTY | MODIFIERS_DUE : VERTICES_DIRTY);
    }

    final void dirtySprite() {
        setDirty(VERTICES_DIRTY | SPRITE_DIRTY);
    }

    final void dirtyMaterial() {
        setDirty(MATERIAL_DIRTY);
    }

    final void dirtyLayout() {
        node().markLayoutDirty();
        if (extras.callbacks != null) {
            extras.callbacks.fire(DirtyCallbacks.Kind.LAYOUT, this);
        }
    }

    /** Follows a change to the rect's size. */
    final void resized() {
        if ((flags & (LIVE | WATCHED | HIT_AREA_KNOWN | INSIDE_OUT | QUEUED)) == LIVE) {
            join(VERTICES_DIRTY);
        } else {
            RESIZED.run(this);
        }
    }

    private void resizedWhileWatched() {
        queue().threads.check();
        noteSize(node());
        if (has(INSIDE_OUT) && isClipped()) {
            syncClipped();
        }
        setWatchedDirty(VERTICES_DIRTY);
        hitAreaChanged();
        if (has(HAS_CALLBACKS) && !ui().updateRegistry.isRebuildingLayout()) {
            graphic().setLayoutDirty();
        }
    }

    /** Follows a resize that may have turned the rect inside out, or back. */
    final void noteSize(Node owner) {
        set(INSIDE_OUT, !(owner.width >= 0 && owner.height >= 0));
    }

    /** Raises the dirt that follows from a component on this node, or this graphic, being enabled or disabled. */
    final void componentSwitched(UIBehaviour component) {
        if (component == this && isActiveAndEnabled()) {
            graphic().setAllDirty();
        } else if (component == this) {
            dirtyLayout();
        }
        if (component.modifiesMesh()) {
            noteMeshModifier();
            dirtyVertices();
        }
        if (component.modifiesMaterial()) {
            dirtyMaterial();
        }
    }

    final DirtyCallbacks callbacks() {
        GraphicExtras own = ownExtras();
        if (own.callbacks == null) {
            own.callbacks = new DirtyCallbacks();
            set(HAS_CALLBACKS, true);
        }
        return own.callbacks;
    }

    final void enqueue() {
        if (!has(QUEUED)) {
            set(QUEUED, true);
            queue().add(element);
        }
    }

    private void setDirty(int dirt) {
        if ((flags & (LIVE | WATCHED)) != LIVE) {
            DIRTIED.run(this, dirt);
        } else if (!has(QUEUED)) {
            join(dirt);
        } else if ((flags & dirt) != dirt) {
            queue().threads.check();
            set(dirt, true);
        }
    }

    /** Dirties a live graphic that nothing watches, and that is not in the queue. */
    private void join(int dirt) {
        RebuildQueue own = queue();
        own.threads.check();
        set(dirt | QUEUED, true);
        own.add(element);
    }

    private void setWatchedDirty(int dirt) {
        if (!has(LIVE)) {
            return;
        }
        queue().threads.check();
        set(dirt, true);
        if (!has(CULLED)) {
            enqueue();
        }
        boxChanged();
        fireDirt(dirt);
    }

    private void fireDirt(int dirt) {
        if (extras.callbacks != null) {
            extras.callbacks.fire(
                    dirt == MATERIAL_DIRTY ? DirtyCallbacks.Kind.MATERIAL : DirtyCallbacks.Kind.VERTICES, this);
        }
    }

    // Getting clean. Dirt is taken before the work is done, so that dirtying during the work counts for the next
    // update.

    /** If all that is due is a new mesh, leaves the queue, takes the dirt and returns true. */
    final boolean takePlainRebuild() {
        boolean plain = (flags & (LIVE | QUEUED | VERTICES_DIRTY | CULLED | INSIDE_OUT | PAINT_WORK))
                == (LIVE | QUEUED | VERTICES_DIRTY);
        if (plain) {
            set(QUEUED | VERTICES_DIRTY, false);
        }
        return plain;
    }

    final void leaveQueue() {
        set(QUEUED, false);
    }

    final boolean isMeshDue() {
        return isDue(VERTICES_DIRTY);
    }

    final boolean isMaterialDue() {
        return isDue(MATERIAL_DIRTY);
    }

    /** Returns whether the mesh in the tables is out of date, as a culled graphic's may stay. */
    final boolean hasStaleMesh() {
        return has(LIVE) && has(VERTICES_DIRTY);
    }

    final boolean takeMeshDirt() {
        return take(VERTICES_DIRTY);
    }

    final boolean takeMaterialDirt() {
        return take(MATERIAL_DIRTY);
    }

    final boolean takeSpriteDirt() {
        return take(SPRITE_DIRTY);
    }

    private boolean isDue(int dirt) {
        return (flags & (LIVE | CULLED | dirt)) == (LIVE | dirt);
    }

    private boolean take(int dirt) {
        boolean due = isDue(dirt);
        if (due) {
            set(dirt, false);
        }
        return due;
    }

    final boolean hasValidSize() {
        return !has(INSIDE_OUT);
    }

    /** Returns false only if the node has never had a {@link MeshModifier}, or anything else that adds to a finished mesh. */
    final boolean mayHaveMeshModifiers() {
        return has(HAS_MESH_MODIFIERS);
    }

    final void noteMeshModifier() {
        set(HAS_MESH_MODIFIERS | MODIFIERS_DUE, true);
    }

    final boolean areModifiersDue() {
        return has(MODIFIERS_DUE);
    }

    /** Comes before the modifiers run, so that a change to one meanwhile counts for the next rebuild. */
    final void takeModifiers() {
        set(MODIFIERS_DUE, false);
    }

    /** Has the next rebuild run any modifiers, whatever causes it. */
    final void unsettleModifiers() {
        set(MODIFIERS_DUE, has(HAS_MESH_MODIFIERS));
    }

    /** Writes the rect to the tables, now and after each rebuild. */
    final void startSendingRect() {
        if (!has(SENDS_RECT)) {
            set(SENDS_RECT, true);
            queue().tables.rects.reach(element);
            sendRect();
        }
    }

    final void sendRect() {
        Node rect = node();
        queue().tables.rects.set(element, rect.xMin(), rect.yMin(), rect.width(), rect.height());
    }

    final boolean mayNeedRectOrSprite() {
        return has(SENDS_RECT | SPRITE_DIRTY);
    }

    final boolean sendsRect() {
        return (flags & (LIVE | SENDS_RECT)) == (LIVE | SENDS_RECT);
    }

    // Culling and masks

    final boolean isCulled() {
        return has(CULLED);
    }

    final boolean isCulledByUser() {
        return has(CULLED_BY_USER);
    }

    final void setCulledByUser(boolean culled) {
        setCulled(CULLED_BY_USER, culled);
    }

    /** Returns whether that changed {@link #isCulled()}. */
    final boolean setCulledByClip(boolean culled) {
        return setCulled(CULLED_BY_CLIP, culled);
    }

    /** Returns whether this graphic is live, obeys masks and is under a {@link RectMask2D}. */
    final boolean isClipped() {
        return has(LIVE) && node().isUnderRectMask() && obeysMasks();
    }

    final void setTellsCulling(boolean tells) {
        set(TELLS_CULLING, tells);
    }

    /** Follows a change to {@link #isClipped}, or one after which the rect may not hold the pivot. */
    final void syncClipped() {
        if (isClipped()) {
            set(TELLS_CULLING, true);
            ui().culling.add(element);
        } else if (ui().culling.contains(element)) {
            set(TELLS_CULLING, false);
            ui().culling.remove(element);
        }
    }

    /** Follows a change to where this graphic may draw. */
    final void boxChanged() {
        if (has(TELLS_CULLING)) {
            ui().culling.graphicChanged(element);
        }
    }

    final boolean obeysMasks() {
        return !extras.ignoresMasks;
    }

    /** Returns whether this is the graphic of a {@link Mask} that does not show it. */
    final boolean isHiddenByMask() {
        return extras.hiddenByMask;
    }

    final void setMasking(boolean masks, boolean hidden) {
        set(IS_MASK, masks);
        ownExtras().hiddenByMask = hidden;
        writeVisibility();
    }

    /** Follows a change to the mesh or the paint in the tables. */
    final void drawingChanged() {
        if (has(IS_MASK)) {
            ui().masks.changed(node());
        }
    }

    private boolean setCulled(int reason, boolean culled) {
        boolean before = isCulled();
        set(reason, culled);
        if (before == isCulled()) {
            return false;
        }
        writeVisibility();
        if (isMeshDue() || isMaterialDue()) {
            enqueue();
        }
        drawingChanged();
        return true;
    }

    private void writeVisibility() {
        ui().drawData.order.setCulled(element, isCulled() || isHiddenByMask());
    }

    // Raycasts

    final boolean takesHits() {
        return !has(NO_RAYCAST_TARGET);
    }

    final void setTakesHits(boolean target) {
        set(NO_RAYCAST_TARGET, !target);
    }

    /** Has each change to the rect's size or the raycast padding reported to the raycast index. */
    final void watchHitArea() {
        set(HIT_AREA_KNOWN, true);
    }

    final void hitAreaChanged() {
        if (has(HIT_AREA_KNOWN)) {
            ui().graphicRegistry.areaChanged(graphic());
        }
    }

    // Joining and leaving the tree

    /** Marks the mesh without running a callback. {@link #surroundingsChanged} follows. */
    final void noteCanvasChange() {
        set(VERTICES_DIRTY, true);
        unsettleModifiers();
    }

    final int requireElement() {
        if (element == Node.NONE) {
            throw new IllegalStateException(
                    "The graphic " + getClass().getSimpleName() + " on " + node().path() + " has been destroyed");
        }
        return element;
    }

    final GraphicExtras ownExtras() {
        if (extras == GraphicExtras.NONE) {
            extras = new GraphicExtras();
        }
        return extras;
    }

    @Override
    final void attaching(Node owner) {
        requireOnly(owner, owner.graphic, "Graphic");
        Ui ui = owner.ui;
        element = ui.drawData.createElement();
        queue = ui.rebuilder.join(graphic());
        owner.graphic = graphic();
        noteSize(owner);
        set(HAS_MESH_MODIFIERS, owner.component(MeshModifier.class) != null);
        owner.element = element;
        ui.graphicRegistry.setElement(element, graphic());
        ui.drawData.elements.setIgnoresClips(element, !obeysMasks());
        ui.transforms.writeElement(owner);
        if (graphic().isMultipliedByColor()) {
            setColorInMesh(rebuildsForColor());
        }
    }

    @Override
    final void detached() {
        Node owner = node();
        queue().leave();
        owner.ui.drawData.clearElement(element);
        // A queue that holds the element frees it later, so that no other graphic inherits the place there.
        if (!has(QUEUED)) {
            owner.ui.drawData.elements.free(element);
        }
        owner.ui.graphicRegistry.setElement(element, null);
        owner.graphic = null;
        owner.element = Node.NONE;
        set(HIT_AREA_KNOWN, false);
        setColoring(COLORED_BY_GRAPHIC);
        element = Node.NONE;
        if (extras.renderer != null) {
            extras.renderer.element = Node.NONE;
        }
    }

    @Override
    final void livenessChanged(boolean live) {
        set(LIVE, live);
        Ui ui = ui();
        ui.drawnTree.sync(graphic());
        syncClipped();
        ui.masks.changed(node());
        if (!live) {
            ui.geometry.clear(element);
        }
    }

    @Override
    final void surroundingsChanged() {
        ui().drawnTree.sync(graphic());
        // Another canvas may keep other channels, or measure sprites differently.
        if (has(VERTICES_DIRTY) && !has(QUEUED)) {
            dirtyVertices();
        }
    }

    @Override
    final void invalidate() {
        if (coloring() == COLORED_BY_SHADER) {
            setColorInMesh(false);
        }
        graphic().setAllDirty();
    }

    private Graphic graphic() {
        return (Graphic) this;
    }

    private RebuildQueue queue() {
        return Objects.requireNonNull(queue);
    }

    private boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    private void set(int flag, boolean on) {
        flags = (char) (on ? flags | flag : flags & ~flag);
    }
}
