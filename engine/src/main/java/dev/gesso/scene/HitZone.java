package dev.gesso.scene;

import dev.gesso.internal.spatial.HitBoxes;
import dev.gesso.internal.spatial.PointGrid;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The raycast targets below one node, the <em>anchor</em>, in its coordinates. An item is an element, or the complement of the
 * space of an inner zone's anchor.
 *
 * <p>A build puts the items in slots in draw order, and their boxes in a grid. An item that changes after that is <em>loose</em>:
 * the grid's box for it is ignored, and each search tests it afresh. A new item takes a slot after the ordered ones, and is loose
 * too. The zone asks for a new build once loose items that have come to rest have cost as much as that would.
 */
final class HitZone {
    static final int EMPTY = Integer.MIN_VALUE;

    /** What entering a zone costs, in tests of a loose item. */
    static final int ENTRY_COST = 8;

    /** What building costs for each item, likewise. */
    private static final int BUILD_COST = 32;

    /** How many inner zones that could be merged a search may enter before it counts as waste. */
    private static final int FEW_ZONES = 4;

    final Node anchor;

    /** The anchor's, which it no longer has a right to once it is destroyed. */
    final int space;

    /** The anchor has a canvas that is sorted on its own. */
    final boolean isLayer;

    final IntList items = new IntList();
    final HitBoxes boxes;
    final PointGrid grid;

    @Nullable
    HitZone parent;

    int slotInParent;

    /** The slots below this are in draw order. */
    int orderedCount;

    int liveCount;
    int looseCount;
    long[] looseBits = new long[1];

    /** The number of its latest build, which no other zone shares, so that what was noted of an earlier one can be told. */
    long build;

    /** Something below ignores the anchor's clip, or lies outside its plane. */
    boolean escapes;

    /** Only its moving made this a zone, so its parent may take its items back. */
    boolean optional;

    /** Too many optional zones overlap here. */
    boolean crowded;

    boolean awaitsBuild;

    /** The items of the optional zones within, which a build may take in. */
    int mergeableCount;

    /** The items that even a build leaves loose, since they have no box. */
    private int unboundedCount;

    /** The work that changes since the last search account for. */
    private int excused;

    private long waste;

    HitZone(Node anchor) {
        boxes = new HitBoxes(anchor.ui.drawData.elements);
        grid = new PointGrid(boxes);
        this.anchor = anchor;
        space = anchor.space;
        isLayer = anchor.endsClips();
    }

    /** Adds an item, and returns its slot. */
    int add(int item) {
        if (items.size() == Long.SIZE * looseBits.length) {
            looseBits = Arrays.copyOf(looseBits, 2 * looseBits.length);
        }
        items.add(item);
        boxes.add();
        liveCount++;
        return items.size() - 1;
    }

    /** The slot stays as loose as it was, and is skipped. */
    void remove(int slot) {
        items.set(slot, EMPTY);
        liveCount--;
    }

    boolean isLoose(int slot) {
        return (looseBits[slot >>> 6] & (1L << slot)) != 0;
    }

    /** Follows a change to the items in a range of slots, which accounts for so many tests in the next search. */
    void loosen(int first, int end, int excuse) {
        excused = Math.min(excused + excuse, Integer.MAX_VALUE / 2);
        boolean hadBox = looseCount == 0;
        for (int slot = first; slot < end; slot = (slot | 63) + 1) {
            long mask = (-1L << slot) & (end > (slot | 63) ? -1L : (1L << end) - 1);
            looseCount += Long.bitCount(mask & ~looseBits[slot >>> 6]);
            looseBits[slot >>> 6] |= mask;
        }
        if (hadBox && looseCount > 0 && confiningClip() == null) {
            loosenInParent();
        }
    }

    void loosen(int slot) {
        loosen(slot, slot + 1, 1);
    }

    /** Follows the arrival of something that no clip above can be trusted to hide. */
    void escape() {
        for (HitZone zone = this; zone != null && !zone.escapes; zone = zone.parent) {
            zone.escapes = true;
            zone.loosenInParent();
        }
    }

    /** Returns the anchor's clip, if nothing in the zone can be hit outside it. */
    @Nullable
    RectMask2D confiningClip() {
        return escapes || isLayer || !anchor.hasRectMask() ? null : anchor.component(RectMask2D.class);
    }

    /** Returns the box, in the anchor's coordinates, outside which nothing in the zone can be hit. */
    Bounds bounds(Bounds dest) {
        RectMask2D clip = confiningClip();
        if (clip != null) {
            dest.set(clip.area);
        } else if (looseCount == 0) {
            dest.set(grid.bounds());
        } else {
            dest.setEverything();
        }
        return dest;
    }

    void startBuild(long number) {
        if (escapes) {
            // The build may confine it, and its box in the parent is then no longer kept up.
            loosenInParent();
        }
        build = number;
        items.clear();
        boxes.clear();
        Arrays.fill(looseBits, 0);
        liveCount = 0;
        looseCount = 0;
        mergeableCount = 0;
        escapes = false;
        awaitsBuild = false;
    }

    void finishBuild() {
        grid.build();
        orderedCount = items.size();
        unboundedCount = looseCount;
        excused = 0;
        waste = 0;
        crowded = false;
        if (parent != null && looseCount == 0 && parent.unboundedCount > 0) {
            parent.unboundedCount--;
        }
    }

    /** Returns whether so much is new that a build costs no more than adding it did. */
    boolean isMostlyNew() {
        return items.size() > 2 * orderedCount + BUILD_COST;
    }

    void addWaste(int tests) {
        waste += tests;
    }

    /** Accounts for a search that scanned so many loose items and entered so many optional zones, and returns whether a build would now pay. */
    boolean searched(int scanned, int optionalZones) {
        int crowding = ENTRY_COST * Math.max(0, optionalZones - FEW_ZONES);
        int wasted = scanned - unboundedCount + crowding - excused;
        excused = 0;
        if (wasted > 0) {
            waste += wasted;
            crowded |= crowding > 0;
        }
        return waste > (long) BUILD_COST * (items.size() + (crowded ? mergeableCount : 0));
    }

    private void loosenInParent() {
        if (parent != null) {
            parent.loosen(slotInParent);
        }
    }
}
