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
 *
 * <p>A graphic that changes becomes <em>loose</em>: its box in the tree is ignored, so further changes cost only that one test. It goes
 * back into the tree when the window next changes while the graphic does not.
 *
 * <p>A loose graphic whose pivot lies in both its rect and the window is in view, whatever size or content it gets. While the window
 * stands still, such a graphic is <em>pinned</em>: it reports only its moves, and its other changes cost what they do outside a clip.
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

        /**
         * If a graphic's rect holds its pivot, returns true and stops calling {@link Culling#graphicChanged} for it. A new pivot or a
         * negative size must then {@linkplain Culling#add add} it again.
         */
        boolean pin(int element);

        /** Has a pinned graphic report all its changes again. */
        void unpin(int element);

        /** Cuts a window down to the screen, if a space is an overlay canvas's. */
        void cutToScreen(int space, Bounds window);

        /** Takes the outcome for a graphic, which may be what it was. This runs no user code. */
        void setCulled(int element, boolean culled);
    }

    // The bits of an element's state.
    private static final int CHANGED = 1;
    private static final int CULLED = 2;
    private static final int LOOSE = 4;
    private static final int ADDED = 8;

    // What its own box is: the whole of what it may draw in, or else just its rect. With neither, it is out of date.
    private static final int KNOWS_BOX = 16;
    private static final int KNOWS_RECT = 32;

    /** It was loose, and is on its way back into the tree. */
    private static final int SETTLING = 64;

    private static final int PINNED = 128;

    private final OwnBoxes boxes;
    private final Spaces spaces;
    private final Clips clips;
    private final Graphics graphics;
    private final Bounds box = new Bounds();
    private final Bounds previousWindow = new Bounds();
    private IntList changedElements = new IntList();
    private IntList spare = new IntList();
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

    // By element: its state, the space that has its box, the box's slot there, and its index among the loose ones.
    private byte[] states = new byte[0];
    private @Nullable CullSpace[] holders = new CullSpace[0];
    private int[] slots = new int[0];
    private int[] looseIndices = new int[0];

    private long updates;

    public Culling(Elements elements, Spaces spaces, Clips clips, Graphics graphics) {
        boxes = new OwnBoxes(elements, spaces);
        this.spaces = spaces;
        this.clips = clips;
        this.graphics = graphics;
    }

    /** Starts to cull a graphic, which reports all its changes. It may have been added before. */
    public void add(int element) {
        if (element >= states.length) {
            states = Arrays.copyOf(states, 2 * element + 64);
            holders = Arrays.copyOf(holders, states.length);
            slots = Arrays.copyOf(slots, states.length);
            looseIndices = Arrays.copyOf(looseIndices, states.length);
            boxes.resize(states.length);
        }
        set(element, ADDED, true);
        set(element, PINNED, false);
        graphicChanged(element);
    }

    public boolean contains(int element) {
        return element >= 0 && element < states.length && has(element, ADDED);
    }

    /** Stops culling a graphic, which is then not culled. */
    public void remove(int element) {
        removeBox(element);
        states[element] = 0;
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
        updates++;
        // A pass runs user code, and leaves to the next the graphics that must be filed afresh.
        while (hasWork()) {
            for (int i = 0; i < changedElements.size(); i++) {
                int element = changedElements.get(i);
                if (awaitsHold(element)) {
                    hold(element);
                }
            }
            IntList held = changedElements;
            changedElements = spare;
            spare = held;
            updateWindows();
            for (int i = 0; i < held.size(); i++) {
                if (!isAsItWas(held.get(i))) {
                    test(held.get(i));
                }
            }
            held.clear();
        }
    }

    private boolean awaitsHold(int element) {
        return (states[element] & (CHANGED | LOOSE)) == CHANGED;
    }

    /** Sees that a changed element is in its space's tree with its exact box, or else is loose there. */
    private void hold(int element) {
        CullSpace holder = holders[element];
        if (holder != null && !has(element, SETTLING)) {
            set(element, LOOSE, true);
            looseIndices[element] = holder.loose.size();
            holder.loose.add(element);
            if (holder.loose.size() == 1) {
                contentsChanged(holder);
            }
        } else if (has(element, KNOWS_BOX) || learnBox(element)) {
            file(element);
        }
    }

    private void file(int element) {
        set(element, SETTLING | CHANGED, false);
        CullSpace holder = findOrCreate(boxes.place(element, box));
        if (holders[element] != holder) {
            removeBox(element);
            holders[element] = holder;
            slots[element] = holder.boxes.add(element);
        }
        holder.boxes.set(slots[element], box);
        contentsChanged(holder);
    }

    private void updateWindows() {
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
     * Deals with the usual change: a loose element that is neither turned nor scaled has stayed on its side of the window's edge.
     * If it was the element's size or content that changed, this pins it where it can.
     */
    private boolean isAsItWas(int element) {
        int state = states[element];
        CullSpace holder = holders[element];
        if ((state & LOOSE) == 0 || holder == null || !isPlainIn(element, holder)) {
            return false;
        }
        if ((state & (KNOWS_RECT | KNOWS_BOX | CULLED)) == 0
                && boxes.hasPivotIn(element, holder.window)
                && ((state & PINNED) != 0 || (holder.windowChangedIn != updates && graphics.pin(element)))) {
            states[element] = (byte) ((state | PINNED) & ~CHANGED);
            return true;
        }
        if ((state & PINNED) != 0) {
            return false;
        }
        if ((state & (KNOWS_RECT | KNOWS_BOX)) == 0) {
            learnRect(element);
            state |= KNOWS_RECT;
        }
        boolean same = boxes.overlapsPlainly(element, holder.window)
                ? (state & CULLED) == 0
                : (state & (CULLED | KNOWS_BOX)) == (CULLED | KNOWS_BOX);
        states[element] = (byte) (same ? state & ~CHANGED : state);
        return same;
    }

    /** A destroyed space's number may be another's by now. */
    private boolean isPlainIn(int element, CullSpace holder) {
        return !holder.destroyed && boxes.isPlainIn(element, holder.id);
    }

    /** Tests a changed element against its window. While its rect is in view, its exact box is not needed. */
    private void test(int element) {
        CullSpace holder = holders[element];
        if (holder == null || awaitsHold(element)) {
            return;
        }
        unpin(element);
        if (!has(element, KNOWS_RECT | KNOWS_BOX)) {
            learnRect(element);
        }
        if (boxes.place(element, box) != holder.id || holder.destroyed) {
            removeBox(element);
            changedElements.add(element);
            return;
        }
        boolean seen = holder.window.overlaps(box);
        if (seen || has(element, KNOWS_BOX)) {
            set(element, CHANGED, false);
            setCulled(element, !seen);
        } else if (learnBox(element)) {
            changedElements.add(element);
        }
    }

    private void unpin(int element) {
        if (has(element, PINNED)) {
            set(element, PINNED, false);
            graphics.unpin(element);
        }
    }

    private void learnRect(int element) {
        graphics.findRect(element, box);
        boxes.set(element, box);
        set(element, KNOWS_RECT, true);
    }

    /** Returns false if the element has been removed meanwhile. */
    private boolean learnBox(int element) {
        if (!graphics.findBox(element, box)) {
            return false;
        }
        boxes.set(element, box);
        set(element, KNOWS_BOX, true);
        return true;
    }

    private void setCulled(int element, boolean culled) {
        if (culled != has(element, CULLED)) {
            set(element, CULLED, culled);
            graphics.setCulled(element, culled);
        }
    }

    private void removeBox(int element) {
        CullSpace holder = holders[element];
        if (holder != null) {
            if (has(element, LOOSE)) {
                fasten(element, holder);
            }
            holder.boxes.remove(slots[element]);
            holders[element] = null;
            contentsChanged(holder);
        }
    }

    /** Takes an element off the list of loose ones. */
    private void fasten(int element, CullSpace holder) {
        int last = holder.loose.removeLast();
        if (last != element) {
            holder.loose.set(looseIndices[element], last);
            looseIndices[last] = looseIndices[element];
        }
        set(element, LOOSE, false);
    }

    /** A clip's box in its parent does not depend on what it holds, so most changes inside one end here. */
    private void contentsChanged(CullSpace space) {
        if (!space.hasClip) {
            markChanged(space);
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

    /** Lists a space among its parent's changed children, and so on up to the top. */
    private void markPathTo(CullSpace from) {
        for (CullSpace space = from; space != null && !space.onChangedPath && !space.destroyed; space = space.parent) {
            space.onChangedPath = true;
            if (space.parent == null) {
                changedTops.add(space);
            } else {
                space.parent.changedChildren.add(space.asItem());
            }
        }
    }

    /** Gives each space on a changed path its new box in its parent, children first. */
    private void refitPaths(CullSpace top) {
        queue.add(top);
        for (int next = 0; next < queue.size(); next++) {
            IntList changed = queue.get(next).changedChildren;
            for (int i = 0; i < changed.size(); i++) {
                queue.add(spaceOf(changed.get(i)));
            }
        }
        while (!queue.isEmpty()) {
            refit(queue.remove(queue.size() - 1));
        }
    }

    private void refit(CullSpace space) {
        space.onChangedPath = false;
        if (space.parent != null) {
            if (spaces.isTilted(space.id) || !(space.hasClip || space.loose.isEmpty())) {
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
        previousWindow.set(space.window);
        findWindow(space, space.window);
        if (!space.window.isSame(previousWindow)) {
            space.windowChangedIn = updates;
            settleThoseAtRest(space);
            space.boxes.visitChanges(previousWindow, space.window, items);
        }
        for (int i = 0; i < space.changedChildren.size(); i++) {
            queue.add(spaceOf(space.changedChildren.get(i)));
        }
        space.changedChildren.clear();
    }

    /**
     * Has the loose elements that have not changed in this update go back into the tree, and be tested. A pinned one may have
     * changed unheard, so it is tested but stays loose.
     */
    private void settleThoseAtRest(CullSpace space) {
        for (int i = space.loose.size() - 1; i >= 0; i--) {
            int element = space.loose.get(i);
            if (has(element, PINNED)) {
                unpin(element);
                graphicMoved(element);
            } else if (!has(element, CHANGED)) {
                fasten(element, space);
                set(element, SETTLING, true);
                graphicMoved(element);
            }
        }
    }

    private void cullItem(int item) {
        if (CullSpace.isSpace(item)) {
            queue.add(spaceOf(item));
        } else if (!has(item, CHANGED)) {
            CullSpace holder = Objects.requireNonNull(holders[item]);
            setCulled(item, !holder.boxes.overlaps(slots[item], holder.window));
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
