package dev.gesso.scene;

import dev.gesso.internal.spatial.BoundsTree;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Culls the graphics that {@link RectMask2D}s hide, at the cost of what changed.
 *
 * <p>Boxes are kept in the coordinates of their space, where scrolling leaves them alone. What moves is each space's
 * <em>window</em>: the screen, cut down by every clip on the way and taken into that space. A changed box is tested against
 * the window; a changed window asks a {@link BoundsTree} what lies along its old and new edges. Only clipped graphics, and
 * the spaces above them, take part.
 */
final class Culling implements BoundsTree.Owner {
    private final Elements elements;
    private final Spaces spaces;
    private final GraphicRegistry graphics;
    private final Problems problems;
    private final Events events;
    private final Bounds box = new Bounds();
    private final IntList changedElements = new IntList();
    private final List<CullSpace> changedSpaces = new ArrayList<>();
    private final List<CullSpace> touchedTops = new ArrayList<>();

    /** Spaces to go through, parents first. Clips can nest too deeply for recursion. */
    private final List<CullSpace> queue = new ArrayList<>();

    private final List<MaskableGraphic> flipped = new ArrayList<>();
    private final BitSet listedAsUnfiled = new BitSet();
    private @Nullable CullSpace[] bySpace = new CullSpace[0];
    private @Nullable CullSpace[] holderOf = new CullSpace[0];
    private int[] slotOf = new int[0];

    Culling(Elements elements, Spaces spaces, GraphicRegistry graphics, Problems problems, Events events) {
        this.elements = elements;
        this.spaces = spaces;
        this.graphics = graphics;
        this.problems = problems;
        this.events = events;
    }

    /** Follows a change in whether a node's graphic is live, maskable and under a clip. */
    void follow(Node node) {
        Graphic graphic = node.graphic;
        if (graphic == null) {
            return;
        }
        if ((node.flags & Node.CLIPPED) != 0
                && (graphic.flags & (UIBehaviour.LIVE | Graphic.UNMASKABLE)) == UIBehaviour.LIVE) {
            graphic.flags |= Graphic.CLIPPED;
            graphicChanged(graphic);
        } else if ((graphic.flags & Graphic.CLIPPED) != 0) {
            graphic.flags &= ~Graphic.CLIPPED;
            unfile(graphic.element);
            setCulled(graphic, false);
        }
    }

    /** Follows a change to a clipped graphic's place or size. */
    void graphicChanged(Graphic graphic) {
        if ((graphic.flags & (Graphic.CLIPPED | Graphic.AWAITS_CULLING)) == Graphic.CLIPPED) {
            graphic.flags |= Graphic.AWAITS_CULLING;
            changedElements.add(graphic.element);
        }
    }

    /** Follows a change to the transform, parent or clip of a node's space. */
    void spaceChanged(Node node) {
        graphics.spaceChanged(node);
        CullSpace space = find(node.space);
        if (space != null) {
            markChanged(space);
        }
    }

    void spaceDestroyed(Node node) {
        graphics.spaceChanged(node);
        CullSpace space = find(node.space);
        if (space != null) {
            unlink(space);
            bySpace[node.space] = null;
        }
    }

    boolean hasWork() {
        return !changedElements.isEmpty() || !changedSpaces.isEmpty() || !flipped.isEmpty();
    }

    void update() {
        runPass(true);
        // A space that was visited has handed back the graphics whose boxes were old.
        while (!changedElements.isEmpty()) {
            runPass(false);
        }
        announce();
    }

    private void runPass(boolean mayLeaveBoxesOld) {
        // Filing asks graphics for their overhang, which is user code, so the list may grow.
        for (int i = 0; i < changedElements.size(); i++) {
            Graphic graphic = graphics.ofElement(changedElements.get(i));
            if (graphic != null
                    && (graphic.flags & Graphic.AWAITS_CULLING) != 0
                    && !(mayLeaveBoxesOld && staysInView(graphic))) {
                file(graphic);
            }
        }
        changedElements.clear();
        for (int i = 0; i < changedSpaces.size(); i++) {
            relink(changedSpaces.get(i));
        }
        for (int i = 0; i < changedSpaces.size(); i++) {
            touch(changedSpaces.get(i));
        }
        changedSpaces.clear();
        for (int i = 0; i < touchedTops.size(); i++) {
            refitTrail(touchedTops.get(i));
            cullFrom(touchedTops.get(i));
        }
        touchedTops.clear();
    }

    @Override
    public void visit(int item, int slot) {
        if (item < 0) {
            queue.add(spaceOf(item));
        } else {
            CullSpace holder = Objects.requireNonNull(holderOf[item]);
            Graphic graphic = Objects.requireNonNull(graphics.ofElement(item));
            if ((graphic.flags & Graphic.AWAITS_CULLING) == 0) {
                setCulled(graphic, !holder.tree.overlaps(slot, holder.window));
            }
        }
    }

    @Override
    public void moved(int item, int slot) {
        if (item < 0) {
            spaceOf(item).slotInParent = slot;
        } else {
            slotOf[item] = slot;
        }
    }

    /**
     * Settles the usual change, to a child of a clip that was in view and whose rect still is. Its box, for which a text must be
     * laid out, is not needed until something else changes in that clip.
     */
    private boolean staysInView(Graphic graphic) {
        Node node = graphic.node();
        int element = graphic.element;
        CullSpace holder = element < holderOf.length ? holderOf[element] : null;
        if (holder == null
                || holder.node != node.parent
                || holder.mask == null
                || holder.awaitsRelink
                || node.pose != Pose.IDENTITY
                || (graphic.flags & Graphic.CULLED_BY_CLIP) != 0
                || !graphic.hasValidSize()) {
            return false;
        }
        box.set(node.xMin(), node.yMin(), node.xMax(), node.yMax());
        box.translate(node.localX(), node.localY());
        if (!holder.window.overlaps(box)) {
            return false;
        }
        if (!listedAsUnfiled.get(element)) {
            listedAsUnfiled.set(element);
            holder.unfiled.add(element);
        }
        graphic.flags &= ~Graphic.AWAITS_CULLING;
        return true;
    }

    /** Puts a graphic's box in the tree of the space above its node, whose own clip does not apply to it. */
    private void file(Graphic graphic) {
        float overhang = overhangOf(graphic);
        graphic.flags &= ~Graphic.AWAITS_CULLING;
        if ((graphic.flags & Graphic.CLIPPED) == 0) {
            return;
        }
        Node node = graphic.node();
        int element = graphic.element;
        box.set(node.xMin() - overhang, node.yMin() - overhang, node.xMax() + overhang, node.yMax() + overhang);
        if (node.width < 0 || node.height < 0) {
            box.setEmpty();
        } else if (node.pose == Pose.IDENTITY && node.parent.space != Node.NONE) {
            // The node is in the cache, and its record seldom is.
            box.translate(node.localX(), node.localY());
        } else if (node.space == Node.NONE) {
            elements.toSpace(element, box);
        } else {
            spaces.toParent(node.space, box);
        }
        CullSpace holder = spaceAbove(node);
        if (element >= holderOf.length) {
            holderOf = Arrays.copyOf(holderOf, 2 * element + 64);
            slotOf = Arrays.copyOf(slotOf, holderOf.length);
        }
        if (holderOf[element] != holder) {
            unfile(element);
            holderOf[element] = holder;
            slotOf[element] = holder.tree.add(element);
        }
        holder.tree.set(slotOf[element], box);
        // A clip's box in its parent does not depend on what it holds, so most changes in one end here.
        if (holder.mask == null
                || holder.awaitsRelink
                || holder.window.overlaps(box) == ((graphic.flags & Graphic.CULLED_BY_CLIP) != 0)) {
            holder.changedItems.add(element);
            markChanged(holder);
        }
    }

    private void unfile(int element) {
        CullSpace holder = element < holderOf.length ? holderOf[element] : null;
        if (holder != null) {
            holder.tree.remove(slotOf[element]);
            holderOf[element] = null;
            listedAsUnfiled.clear(element);
            markChanged(holder);
        }
    }

    private float overhangOf(Graphic graphic) {
        try {
            float overhang = graphic.overhang();
            for (UIBehaviour component = graphic.node().firstComponent; component != null; component = component.next) {
                if (component.isLiveWith(UIBehaviour.MODIFIES_MESH) && component != graphic) {
                    overhang += ((MeshModifier) component).overhang();
                }
            }
            if (overhang >= 0) {
                return overhang;
            }
            throw new IllegalStateException("An overhang must be 0 or more, not " + overhang);
        } catch (Throwable failure) {
            problems.error(graphic, "failed to give its overhang", failure);
            return 0;
        }
    }

    private void relink(CullSpace space) {
        space.awaitsRelink = false;
        Node node = space.node;
        if (node.isDestroyed()) {
            return;
        }
        space.mask = (node.flags & Node.HAS_RECT_MASK) == 0 ? null : node.component(RectMask2D.class);
        CullSpace parent = node.isRoot() || node.endsClips() ? null : spaceAbove(node);
        if (parent != space.parent) {
            unlink(space);
            space.parent = parent;
            if (parent != null) {
                space.slotInParent = parent.tree.add(space.asItem());
                markChanged(parent);
            }
        }
    }

    private void unlink(CullSpace space) {
        if (space.parent != null) {
            space.parent.tree.remove(space.slotInParent);
            markChanged(space.parent);
            space.parent = null;
        }
    }

    /** Leaves a trail from the top down to a space. */
    private void touch(CullSpace from) {
        for (CullSpace space = from;
                space != null && !space.touched && !space.node.isDestroyed();
                space = space.parent) {
            space.touched = true;
            if (space.parent == null) {
                touchedTops.add(space);
            } else {
                space.parent.changedItems.add(space.asItem());
            }
        }
    }

    /** Follows the trail, and on the way back gives each space its box in its parent. */
    private void refitTrail(CullSpace top) {
        queue.add(top);
        for (int next = 0; next < queue.size(); next++) {
            IntList items = queue.get(next).changedItems;
            for (int i = 0; i < items.size(); i++) {
                if (items.get(i) < 0) {
                    queue.add(spaceOf(items.get(i)));
                }
            }
        }
        while (!queue.isEmpty()) {
            refit(queue.remove(queue.size() - 1));
        }
    }

    private void refit(CullSpace space) {
        space.touched = false;
        if (space.parent != null) {
            if (space.mask == null) {
                space.tree.bounds(box);
            } else {
                box.set(space.mask.area);
            }
            if (spaces.isTilted(space.node.space)) {
                box.setEverything();
            }
            spaces.toParent(space.node.space, box);
            space.parent.tree.set(space.slotInParent, box);
        }
    }

    private void cullFrom(CullSpace top) {
        queue.add(top);
        while (!queue.isEmpty()) {
            cull(queue.remove(queue.size() - 1));
        }
    }

    private void cull(CullSpace space) {
        while (!space.unfiled.isEmpty()) {
            int element = space.unfiled.removeLast();
            if (holderOf[element] == space) {
                listedAsUnfiled.clear(element);
                graphicChanged(Objects.requireNonNull(graphics.ofElement(element)));
            }
        }
        space.previousWindow.set(space.window);
        findWindow(space, space.window);
        if (!space.window.isSame(space.previousWindow)) {
            space.tree.visitChanges(space.previousWindow, space.window, this);
        }
        for (int i = 0; i < space.changedItems.size(); i++) {
            int item = space.changedItems.get(i);
            if (item < 0 || holderOf[item] == space) {
                visit(item, item < 0 ? 0 : slotOf[item]);
            }
        }
        space.changedItems.clear();
    }

    private void findWindow(CullSpace space, Bounds window) {
        Node node = space.node;
        CullSpace parent = space.parent;
        window.setEverything();
        if (node.isOverlayTop()) {
            window.intersect(node.xMin(), node.yMin(), node.xMax(), node.yMax());
        } else if (parent != null && !parent.tree.overlaps(space.slotInParent, parent.window)) {
            window.setEmpty();
        } else if (parent != null && !spaces.isTilted(node.space)) {
            window.set(parent.window);
            spaces.fromParent(node.space, window);
        }
        if (space.mask != null) {
            window.intersect(space.mask.area);
        }
    }

    private void setCulled(Graphic graphic, boolean culled) {
        if (graphic.setCulledBy(Graphic.CULLED_BY_CLIP, culled) && graphic instanceof MaskableGraphic maskable) {
            flipped.add(maskable);
        }
    }

    private void announce() {
        for (int i = 0; i < flipped.size(); i++) {
            events.run(flipped.get(i), Events.CULLING);
        }
        flipped.clear();
    }

    private CullSpace spaceAbove(Node node) {
        Node above = node.parent;
        while (above.space == Node.NONE) {
            above = above.parent;
        }
        CullSpace space = find(above.space);
        if (space == null) {
            if (above.space >= bySpace.length) {
                bySpace = Arrays.copyOf(bySpace, 2 * above.space + 16);
            }
            space = new CullSpace(above);
            bySpace[above.space] = space;
        }
        return space;
    }

    private @Nullable CullSpace find(int space) {
        return space < bySpace.length ? bySpace[space] : null;
    }

    private CullSpace spaceOf(int item) {
        return Objects.requireNonNull(bySpace[~item]);
    }

    private void markChanged(CullSpace space) {
        if (!space.awaitsRelink) {
            space.awaitsRelink = true;
            changedSpaces.add(space);
        }
    }
}
