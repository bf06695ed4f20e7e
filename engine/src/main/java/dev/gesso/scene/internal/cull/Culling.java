package dev.gesso.scene.internal.cull;

import dev.gesso.internal.clip.Clips;
import dev.gesso.internal.spatial.BoundsTree;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IdMap;
import dev.gesso.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Culls the graphics that rectangular clips hide, at the cost of what changed.
 *
 * <p>A graphic's box is kept in the coordinates of its space, so scrolling a list changes no box. What changes is the space's
 * <em>window</em>: the screen, cut down by every clip on the way and taken into that space. A changed box is tested against the
 * window. A changed window asks a {@link BoundsTree} for the boxes along its old and new edges, which are the rows that come and go.
 */
public final class Culling {
    /** What culling needs of the scene. */
    public interface Graphics {
        /**
         * Finds the box that a graphic may draw in, in its own coordinates. This has a text laid out and runs user code. If that removes
         * the graphic, it returns false.
         */
        boolean findBox(int element, Bounds box);

        /** Finds just a graphic's rect, which that box holds. This is cheap, and runs no user code. */
        void findRect(int element, Bounds rect);

        /** Cuts a window down to the screen, if a space is an overlay canvas's. */
        void cutToScreen(int space, Bounds window);

        /** Takes the outcome for a graphic, which may be what it was. This runs no user code. */
        void setCulled(int element, boolean culled);
    }

    // The bits of an element's state.
    private static final int CHANGED = 1;
    private static final int CULLED = 2;
    private static final int STALE_BOX = 4;
    private static final int ADDED = 8;

    // What its own box is: the whole of what it may draw in, or else just its rect. With neither, it is out of date.
    private static final int KNOWS_BOX = 16;
    private static final int KNOWS_RECT = 32;

    private final Elements elements;
    private final Spaces spaces;
    private final Clips clips;
    private final Graphics graphics;
    private final Bounds box = new Bounds();
    private final Bounds previousWindow = new Bounds();
    private final IntList changedElements = new IntList();
    private final List<CullSpace> changedSpaces = new ArrayList<>();
    private final List<CullSpace> changedTops = new ArrayList<>();

    /** Spaces to go through, parents first. Clips can nest too deeply for recursion. */
    private final List<CullSpace> queue = new ArrayList<>();

    private final BoundsTree.Owner items = new BoundsTree.Owner() {
        @Override
        public void visit(int item, int slot) {
            cullItem(item);
        }

        @Override
        public void moved(int item, int slot) {
            if (CullSpace.isSpace(item)) {
                spaceOf(item).slotInParent = slot;
            } else {
                slots[item] = slot;
            }
        }
    };

    private final IdMap<CullSpace> bySpace = new IdMap<>();

    // By element: its state, its box in its own coordinates, the space that has its box, and the box's slot there.
    private byte[] states = new byte[0];
    private float[] ownBoxes = new float[0];
    private @Nullable CullSpace[] holders = new CullSpace[0];
    private int[] slots = new int[0];

    public Culling(Elements elements, Spaces spaces, Clips clips, Graphics graphics) {
        this.elements = elements;
        this.spaces = spaces;
        this.clips = clips;
        this.graphics = graphics;
    }

    /** Starts to cull a graphic. */
    public void add(int element) {
        if (element >= states.length) {
            states = Arrays.copyOf(states, 2 * element + 64);
            holders = Arrays.copyOf(holders, states.length);
            slots = Arrays.copyOf(slots, states.length);
            ownBoxes = Arrays.copyOf(ownBoxes, 4 * states.length);
        }
        set(element, ADDED, true);
        graphicChanged(element);
    }

    /** Stops culling a graphic, which is then not culled. */
    public void remove(int element) {
        states[element] = 0;
        removeBox(element);
        graphics.setCulled(element, false);
    }

    /** Follows a change to what a graphic that has been added may draw. */
    public void graphicChanged(int element) {
        set(element, KNOWS_BOX | KNOWS_RECT, false);
        graphicMoved(element);
    }

    /** Follows a change to any element's transform or space. That needs only the tables, and does not touch the graphic. */
    public void graphicMoved(int element) {
        if (element < states.length && (states[element] & (ADDED | CHANGED)) == ADDED) {
            set(element, CHANGED, true);
            changedElements.add(element);
        }
    }

    /** Follows a change to a space's transform, parent or clip. */
    public void spaceChanged(int id) {
        CullSpace space = bySpace.get(id);
        if (space != null) {
            markChanged(space);
        }
    }

    /** Forgets a space, whose number may then be used again. */
    public void spaceDestroyed(int id) {
        CullSpace space = bySpace.get(id);
        if (space != null) {
            unlink(space);
            space.destroyed = true;
            bySpace.put(id, null);
        }
    }

    public boolean hasWork() {
        return !changedElements.isEmpty() || !changedSpaces.isEmpty();
    }

    /** Tells {@link Graphics#setCulled} of each graphic that has left its clips or come back. */
    public void update() {
        runPass(true);
        // Culling a space asks for the stale boxes in it, so that takes another pass.
        while (!changedElements.isEmpty()) {
            runPass(false);
        }
    }

    private void runPass(boolean mayLeaveBoxesStale) {
        // Finding a box runs user code, so the list may grow.
        for (int i = 0; i < changedElements.size(); i++) {
            int element = changedElements.get(i);
            if (has(element, CHANGED) && !(mayLeaveBoxesStale && skipIfStillInView(element))) {
                updateBox(element);
            }
        }
        changedElements.clear();
        for (int i = 0; i < changedSpaces.size(); i++) {
            readTables(changedSpaces.get(i));
        }
        for (int i = 0; i < changedSpaces.size(); i++) {
            markPathTo(changedSpaces.get(i));
        }
        changedSpaces.clear();
        for (int i = 0; i < changedTops.size(); i++) {
            refitPaths(changedTops.get(i));
            queue.add(changedTops.get(i));
            while (!queue.isEmpty()) {
                cull(queue.remove(queue.size() - 1));
            }
        }
        changedTops.clear();
    }

    /**
     * Settles the usual change, such as a new string for a label in a clipped panel: it was in view, and its rect still is. Its exact
     * box is not needed until something else changes in that clip.
     */
    private boolean skipIfStillInView(int element) {
        CullSpace holder = holders[element];
        if (holder == null || !holder.hasClip || holder.changed || has(element, CULLED)) {
            return false;
        }
        if (!has(element, KNOWS_RECT | KNOWS_BOX)) {
            graphics.findRect(element, box);
            keepOwnBox(element, KNOWS_RECT);
        }
        if (place(element) != holder.id || !holder.window.overlaps(box)) {
            return false;
        }
        if (!has(element, STALE_BOX)) {
            holder.staleBoxes.add(element);
        }
        set(element, STALE_BOX, true);
        set(element, CHANGED, false);
        return true;
    }

    private void keepOwnBox(int element, int knowledge) {
        set(element, knowledge, true);
        ownBoxes[4 * element] = box.xMin;
        ownBoxes[4 * element + 1] = box.yMin;
        ownBoxes[4 * element + 2] = box.xMax;
        ownBoxes[4 * element + 3] = box.yMax;
    }

    /** Sets the {@link #box} to an element's own, in the nearest space above its node, and returns that space. */
    private int place(int element) {
        box.set(ownBoxes[4 * element], ownBoxes[4 * element + 1], ownBoxes[4 * element + 2], ownBoxes[4 * element + 3]);
        int space = elements.space(element);
        if (!elements.ownsSpace(element)) {
            elements.toSpace(element, box);
            return space;
        }
        // The node's own clip does not apply to its graphic, so neither does its own space.
        spaces.toParent(space, box);
        return spaces.parent(space);
    }

    private void updateBox(int element) {
        if (!has(element, KNOWS_BOX)) {
            if (!graphics.findBox(element, box)) {
                return;
            }
            keepOwnBox(element, KNOWS_BOX);
        }
        set(element, CHANGED, false);
        int space = place(element);
        CullSpace holder = findOrCreate(space);
        if (holders[element] != holder) {
            removeBox(element);
            holders[element] = holder;
            slots[element] = holder.boxes.add(element);
        }
        holder.boxes.set(slots[element], box);
        // A clip's box in its parent does not depend on what it holds, so most changes inside one end here.
        if (!holder.hasClip || holder.changed || holder.window.overlaps(box) == has(element, CULLED)) {
            holder.changedItems.add(element);
            markChanged(holder);
        }
    }

    private void removeBox(int element) {
        CullSpace holder = holders[element];
        if (holder != null) {
            holder.boxes.remove(slots[element]);
            holders[element] = null;
            set(element, STALE_BOX, false);
            markChanged(holder);
        }
    }

    /** Takes a space's clip and parent from the tables. */
    private void readTables(CullSpace space) {
        space.changed = false;
        if (space.destroyed) {
            return;
        }
        space.hasClip = clips.findRect(space.id, space.clip);
        int above = spaces.clipParent(space.id);
        CullSpace parent = above == Spaces.NONE ? null : findOrCreate(above);
        if (parent != space.parent) {
            unlink(space);
            space.parent = parent;
            if (parent != null) {
                space.slotInParent = parent.boxes.add(space.asItem());
                markChanged(parent);
            }
        }
    }

    private void unlink(CullSpace space) {
        if (space.parent != null) {
            space.parent.boxes.remove(space.slotInParent);
            markChanged(space.parent);
            space.parent = null;
        }
    }

    /** Lists a space among its parent's changed items, and so on up to the top. */
    private void markPathTo(CullSpace from) {
        for (CullSpace space = from; space != null && !space.onChangedPath && !space.destroyed; space = space.parent) {
            space.onChangedPath = true;
            if (space.parent == null) {
                changedTops.add(space);
            } else {
                space.parent.changedItems.add(space.asItem());
            }
        }
    }

    /** Gives each space on a changed path its new box in its parent, children first. */
    private void refitPaths(CullSpace top) {
        queue.add(top);
        for (int next = 0; next < queue.size(); next++) {
            IntList changed = queue.get(next).changedItems;
            for (int i = 0; i < changed.size(); i++) {
                if (CullSpace.isSpace(changed.get(i))) {
                    queue.add(spaceOf(changed.get(i)));
                }
            }
        }
        while (!queue.isEmpty()) {
            refit(queue.remove(queue.size() - 1));
        }
    }

    private void refit(CullSpace space) {
        space.onChangedPath = false;
        if (space.parent != null) {
            if (spaces.isTilted(space.id)) {
                box.setEverything();
            } else if (space.hasClip) {
                box.set(space.clip);
            } else {
                space.boxes.bounds(box);
            }
            spaces.toParent(space.id, box);
            space.parent.boxes.set(space.slotInParent, box);
        }
    }

    private void cull(CullSpace space) {
        assert !space.destroyed && !space.onChangedPath : "Boxes are refitted before any space is culled";
        while (!space.staleBoxes.isEmpty()) {
            int element = space.staleBoxes.removeLast();
            if (holders[element] == space) {
                set(element, STALE_BOX, false);
                graphicMoved(element);
            }
        }
        previousWindow.set(space.window);
        findWindow(space, space.window);
        if (!space.window.isSame(previousWindow)) {
            space.boxes.visitChanges(previousWindow, space.window, items);
        }
        for (int i = 0; i < space.changedItems.size(); i++) {
            int item = space.changedItems.get(i);
            if (CullSpace.isSpace(item) || holders[item] == space) {
                cullItem(item);
            }
        }
        space.changedItems.clear();
    }

    private void cullItem(int item) {
        if (CullSpace.isSpace(item)) {
            queue.add(spaceOf(item));
        } else if (!has(item, CHANGED)) {
            CullSpace holder = Objects.requireNonNull(holders[item]);
            boolean culled = !holder.boxes.overlaps(slots[item], holder.window);
            if (culled != has(item, CULLED)) {
                set(item, CULLED, culled);
                graphics.setCulled(item, culled);
            }
        }
    }

    private void findWindow(CullSpace space, Bounds window) {
        CullSpace parent = space.parent;
        window.setEverything();
        if (parent == null) {
            graphics.cutToScreen(space.id, window);
        } else if (!parent.boxes.overlaps(space.slotInParent, parent.window)) {
            window.setEmpty();
        } else if (!spaces.isTilted(space.id)) {
            window.set(parent.window);
            spaces.fromParent(space.id, window);
        }
        if (space.hasClip) {
            window.intersect(space.clip);
        }
    }

    private CullSpace findOrCreate(int id) {
        CullSpace space = bySpace.get(id);
        if (space == null) {
            space = new CullSpace(id);
            bySpace.put(id, space);
        }
        return space;
    }

    private CullSpace spaceOf(int item) {
        return bySpace.require(CullSpace.idOf(item));
    }

    private void markChanged(CullSpace space) {
        if (!space.changed) {
            space.changed = true;
            changedSpaces.add(space);
        }
    }

    private boolean has(int element, int bit) {
        return (states[element] & bit) != 0;
    }

    private void set(int element, int bit, boolean on) {
        states[element] = (byte) (on ? states[element] | bit : states[element] & ~bit);
    }
}
