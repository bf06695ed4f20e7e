package dev.gesso.scene.internal.raycast;

import dev.gesso.internal.spatial.HitBoxes;
import dev.gesso.internal.spatial.PointIndex;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The raycast targets below the node of one space, in that space's coordinates. Each slot holds an <em>item</em>: an element, an inner
 * zone, or {@link #EMPTY}.
 *
 * <p>A build puts the items in slots in draw order, and their boxes in a {@link PointIndex}. An item that changes after that is <em>loose</em>:
 * its fixed box is ignored, and each search tests it afresh. A new item takes a slot after the ordered ones, and is loose
 * too.
 *
 * <p>Building again is useless while items keep moving. So a test of a loose item counts as <em>waste</em> only if the item has not
 * changed in the last few searches, and the zone is built again once the waste exceeds what a build costs.
 */
final class HitZone {
    static final int EMPTY = Integer.MIN_VALUE;

    /** What entering a zone costs, in tests of a loose item. */
    static final int ENTRY_COST = 8;

    /** What building costs for each item, in the same unit. */
    private static final int BUILD_COST = 32;

    /** A frame with input has a raycast for each event, and one after its layout. */
    private static final int SEARCHES_PER_FRAME = 3;

    /** How many inner zones that could be merged a search may enter before it counts as waste. */
    private static final int FEW_ZONES = 4;

    /** A zone with so many items is likely to get most of those that are still to be filed. */
    private static final int MANY_ITEMS = 4096;

    /** Its number in the index. */
    final int number;

    final int space;

    /** Whether this is the outermost zone of a layer. */
    final boolean isLayer;

    final IntList items = new IntList();
    final HitBoxes boxes = new HitBoxes();
    final PointIndex fixed = new PointIndex(boxes);

    @Nullable HitZone parent;

    int slotInParent;

    /** The slots below this are in draw order. */
    int orderedCount;

    int liveCount;
    int looseCount;
    long[] looseBits = new long[1];

    /** Identifies its latest build. No two builds share a number, even in different zones. */
    long build;

    /** Something in the zone ignores clips or leaves the plane, so it may be hit outside the zone's clip. */
    boolean escapes;

    /** This is a zone only because its space moved, so a build of the parent may merge it. */
    boolean optional;

    /** Searches enter too many optional zones here, so the next build merges those that have stopped moving. */
    boolean crowded;

    boolean awaitsBuild;

    /** The items of the optional zones within, which a build may take in. */
    int mergeableCount;

    private final HitIndex index;

    /** The items that even a build leaves loose, since they have no box. */
    private int unboundedCount;

    /** How many tests in the next searches are due to fresh changes, and so are no waste. */
    private int excused;

    private long waste;

    HitZone(HitIndex index, int number, int space, boolean isLayer) {
        this.number = number;
        this.index = index;
        this.space = space;
        this.isLayer = isLayer;
    }

    static boolean isElement(int item) {
        return item >= 0;
    }

    /** Returns the item that stands for this zone in its parent. */
    int asItem() {
        return ~space;
    }

    HitZone inner(int item) {
        return Objects.requireNonNull(index.space(~item).zone);
    }

    /** Returns a slot's element, or some element of the inner zone there. */
    int anyElementIn(int slot) {
        int item = items.get(slot);
        if (isElement(item)) {
            return item;
        }
        HitZone inner = inner(item);
        assert inner.liveCount > 0 : "An empty zone leaves its parent";
        int last = inner.items.size() - 1;
        while (inner.items.get(last) == EMPTY) {
            last--;
        }
        return inner.anyElementIn(last);
    }

    int nesting() {
        return parent == null ? 0 : parent.nesting() + 1;
    }

    /** Adds an item, and returns its slot. */
    int add(int item) {
        if (items.size() == Long.SIZE * looseBits.length) {
            looseBits = Arrays.copyOf(looseBits, 2 * looseBits.length);
            if (items.size() >= MANY_ITEMS && orderedCount == 0) {
                // Growing by small steps would copy more than the first build writes.
                int room = Math.min(128 * items.size(), items.size() + index.unfiledCount() + Long.SIZE);
                items.reserve(room);
                boxes.reserve(room);
            }
        }
        items.add(item);
        boxes.add();
        liveCount++;
        return items.size() - 1;
    }

    /** Empties a slot, which searches then skip until the next build. */
    void remove(int slot) {
        items.set(slot, EMPTY);
        liveCount--;
    }

    boolean isLoose(int slot) {
        return (looseBits[slot >>> 6] & (1L << slot)) != 0;
    }

    /** Makes a range of slots loose, and excuses so many tests in the next searches. */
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
        loosen(slot, slot + 1, SEARCHES_PER_FRAME);
    }

    void loosenAll() {
        loosen(0, items.size(), SEARCHES_PER_FRAME * items.size());
    }

    /** Sets {@link #escapes}, here and in the zones above. */
    void escape() {
        for (HitZone zone = this; zone != null && !zone.escapes; zone = zone.parent) {
            zone.escapes = true;
            zone.loosenInParent();
        }
    }

    /** Returns the space's clip, if nothing in the zone can be hit outside it. */
    @Nullable Bounds confiningClip() {
        return escapes || isLayer ? null : index.tree.clipOf(space);
    }

    /** Finds the box, in the space's coordinates, outside which nothing in the zone can be hit. */
    void bounds(Bounds dest) {
        Bounds clip = confiningClip();
        if (clip != null) {
            dest.set(clip);
        } else if (looseCount == 0) {
            dest.set(fixed.bounds());
        } else {
            dest.setEverything();
        }
    }

    void startBuild(long number) {
        if (escapes) {
            // Once the clip confines this zone, moves stop updating its box in the parent, so that box must go.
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
        fixed.build();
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

    /** Accounts for a search that scanned so many loose items and entered so many optional zones. */
    void countSearch(int scanned, int optionalZones) {
        int crowding = ENTRY_COST * Math.max(0, optionalZones - FEW_ZONES);
        int wasted = scanned - unboundedCount + crowding - excused;
        excused = Math.min(Math.max(0, -wasted), SEARCHES_PER_FRAME * items.size());
        if (wasted > 0) {
            waste += wasted;
            crowded |= crowding > 0;
        }
    }

    boolean isWorthBuilding() {
        return waste > (long) BUILD_COST * (items.size() + (crowded ? mergeableCount : 0));
    }

    private void loosenInParent() {
        if (parent != null) {
            parent.loosen(slotInParent);
        }
    }
}
