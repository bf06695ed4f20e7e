package dev.gesso.scene.internal.raycast;

import dev.gesso.internal.spatial.HitAreas;
import dev.gesso.internal.spatial.HitBoxes;
import dev.gesso.internal.table.DirtyBits;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IdMap;
import dev.gesso.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the raycast targets at a point. A change to the scene only sets a bit here, and {@link #update} catches up.
 *
 * <p>Targets are kept in a tree of {@link HitZone}s. Each layer (a canvas that is sorted on its own) has a zone. Spaces that stand
 * still are merged into the zone above, so that one grid serves any number of overlapping groups. Clips, and large spaces that move,
 * get zones of their own, so that moving one changes a single item. {@link HitZoneBuilder} decides which is which.
 *
 * <p>The index only proposes candidates, and {@link HitTree#isHit} decides. So a box here may be too large, but never too small.
 */
public final class HitIndex {
    /** For how many raycasts after a move a space counts as moving. */
    private static final int MOVING_RAYCASTS = 64;

    /** A space with no more items is not worth a zone. */
    private static final int FEW_ITEMS = 32;

    /** If more than one element in so many has moved, it is cheaper to treat all as moved. */
    private static final int MOST_MOVED = 4;

    private static final int NO_ZONE = 0;

    final HitTree tree;
    final Elements elements;
    final Spaces spaces;
    final HitAreas areas;
    long raycasts;
    long work;

    // What has changed since the last update.
    private final DirtyBits replaced = new DirtyBits();
    private final DirtyBits reshaped = new DirtyBits();
    private final DirtyBits moved = new DirtyBits();
    private final DirtyBits movedSpaces = new DirtyBits();

    private final HitZoneBuilder builder = new HitZoneBuilder(this);
    private final HitSearch search;
    private final List<HitZone> awaitingBuild = new ArrayList<>();
    private final DirtyBits arriving = new DirtyBits();
    private final DirtyBits.RunConsumer removeRun = this::removeRun;
    private final DirtyBits.RunConsumer addRun = this::addRun;
    private final DirtyBits.RunConsumer moveSpaceRun = this::moveSpaceRun;
    private final DirtyBits.RunConsumer reshapeRun = (start, end) -> loosen(start, end, true);
    private final DirtyBits.RunConsumer moveRun = (start, end) -> loosen(start, end, false);
    private final IdMap<HitSpace> bySpace = new IdMap<>();
    private final IdMap<HitZone> zones = new IdMap<>();
    private final IntList freeZones = new IntList();
    private int zoneCount;

    /** For each element, its zone's number. Storing the zone itself would cost a memory fence under some collectors. */
    private int[] zoneOf = new int[0];

    private int[] slotOf = new int[0];
    private int elementCount;

    /** Makes an empty index, which learns from the tables' dirty bits of elements that move, turn, scale or change their space. */
    public HitIndex(HitTree tree, Elements elements, Spaces spaces) {
        this.tree = tree;
        this.elements = elements;
        this.spaces = spaces;
        areas = new HitAreas(elements);
        search = new HitSearch(this);
        elements.positions.dirty.watch(moved);
        elements.bases.dirty.watch(moved);
        elements.records.dirty.watch(reshaped);
    }

    /** Notes that an element has become a target, has stopped being one, or has another place in the tree. */
    public void targetChanged(int element) {
        growAndMark(replaced, element);
    }

    /** Notes a change to an element's size or padding, after {@link HitTree#watchArea}. */
    public void areaChanged(int element, Bounds area) {
        areas.set(element, area);
        moved.mark(element);
    }

    /** Notes a change to a space's transform or clip. */
    public void spaceChanged(int space) {
        growAndMark(movedSpaces, space);
    }

    /** Takes in all changes. Call it once before each raycast, when the tree is not halfway through an edit. */
    public void update() {
        raycasts++;
        elements.positions.dirty.report();
        elements.bases.dirty.report();
        elements.records.dirty.report();
        // Removing comes first, so that the zones of a subtree that has moved elsewhere are emptied and dropped.
        replaced.drain(0, removeRun);
        arriving.drain(0, addRun);
        movedSpaces.drain(0, moveSpaceRun);
        reshaped.drain(0, reshapeRun);
        if (!moved.isEmpty()) {
            followMoves();
        }
        while (!awaitingBuild.isEmpty()) {
            HitZone zone = awaitingBuild.remove(awaitingBuild.size() - 1);
            if (zone.awaitsBuild) {
                builder.build(zone);
            }
        }
    }

    /** Returns the elements that are hit in the layer that starts at a space, front to back: all, or only the first. The list is reused. */
    public IntList search(int layer, boolean all) {
        HitZone zone = zoneAt(layer, true);
        if (zone == null) {
            // A filter in another layer may have changed the tree during this raycast.
            update();
            zone = createZone(layer, true);
        }
        return search.run(zone, all);
    }

    /** Returns how many boxes have been tested or filed so far, by which tests judge the index. */
    public long work() {
        return work;
    }

    /** Has a zone built in the next update, when the index is sure to agree with the tree. */
    void requestBuild(HitZone zone) {
        if (!zone.awaitsBuild) {
            zone.awaitsBuild = true;
            awaitingBuild.add(zone);
        }
    }

    /** Returns a space's zone, if it has one of the given kind. An empty layer's zone stays behind when the layer ends. */
    @Nullable HitZone zoneAt(int space, boolean isLayer) {
        HitZone zone = space(space).zone;
        return zone != null && zone.isLayer == isLayer ? zone : null;
    }

    /** Gives a space a zone, and builds it. */
    HitZone createZone(int space, boolean isLayer) {
        HitZone zone = new HitZone(this, freeZones.isEmpty() ? ++zoneCount : freeZones.removeLast(), space, isLayer);
        zones.put(zone.number, zone);
        HitZone old = space(space).zone;
        if (old != null && old.liveCount == 0) {
            drop(old);
        }
        space(space).zone = zone;
        builder.build(zone);
        return zone;
    }

    HitSpace space(int number) {
        HitSpace space = bySpace.get(number);
        if (space == null) {
            space = new HitSpace();
            bySpace.put(number, space);
        }
        return space;
    }

    /** Gives an element a zone's next slot, and returns that. */
    int file(int element, HitZone zone) {
        if (element >= zoneOf.length) {
            zoneOf = Arrays.copyOf(zoneOf, elements.records.size() + elements.records.size() / 8);
            slotOf = Arrays.copyOf(slotOf, zoneOf.length);
            moved.ensureCapacity(zoneOf.length);
        }
        if (zoneOf[element] == NO_ZONE) {
            elementCount++;
        }
        work++;
        zoneOf[element] = zone.number;
        slotOf[element] = zone.add(element);
        return slotOf[element];
    }

    @Nullable HitZone zoneOf(int element) {
        return element < zoneOf.length ? zones.get(zoneOf[element]) : null;
    }

    /** Returns at most how many more elements there are to file. */
    int unfiledCount() {
        return elements.records.size() - elementCount;
    }

    int slotOf(int element) {
        return slotOf[element];
    }

    /** Forgets a zone whose items have all gone, or moved to another. */
    void drop(HitZone zone) {
        zone.awaitsBuild = false;
        zone.parent = null;
        space(zone.space).zone = null;
        zones.put(zone.number, null);
        freeZones.add(zone.number);
    }

    private void removeRun(int start, int end) {
        for (int element = start; element < end; element++) {
            growAndMark(arriving, element);
            HitZone zone = zoneOf(element);
            if (zone != null) {
                zoneOf[element] = NO_ZONE;
                elementCount--;
                remove(zone, slotOf[element]);
            }
        }
    }

    private void remove(HitZone zone, int slot) {
        zone.remove(slot);
        if (zone.liveCount == 0) {
            HitZone parent = zone.parent;
            drop(zone);
            if (parent != null) {
                remove(parent, zone.slotInParent);
            }
        }
    }

    private void addRun(int start, int end) {
        for (int element = start; element < end; element++) {
            HitZone zone = tree.isTarget(element)
                    ? zoneFor(elements.space(element), elements.ownsSpace(element), elements.ignoresClips(element))
                    : null;
            // A build that is due files it anyway.
            if (zone != null && !zone.awaitsBuild) {
                zone.loosen(file(element, zone));
                if (zone.isMostlyNew()) {
                    requestBuild(zone);
                }
            }
        }
    }

    /**
     * Returns the zone that something in a space belongs in, or null if its layer has none yet. If the thing can be hit outside that
     * zone's clip, the zone is told so.
     *
     * @param ownsSpace it is on the space's own node, which a clip there does not cut, and so belongs to the zone above
     */
    private @Nullable HitZone zoneFor(int space, boolean ownsSpace, boolean ignoresClips) {
        boolean escapes = ignoresClips;
        for (int at = space; at != Spaces.NONE; at = spaces.clipParent(at)) {
            boolean isLayer = spaces.clipParent(at) == Spaces.NONE;
            HitZone zone = ownsSpace && at == space && !isLayer ? null : zoneAt(at, isLayer);
            if (zone != null) {
                if (escapes) {
                    zone.escape();
                }
                return zone;
            }
            escapes |= !spaces.isInParentPlane(at);
        }
        return null;
    }

    private void moveSpaceRun(int start, int end) {
        for (int number = start; number < end; number++) {
            if (!spaces.isInParentPlane(number)) {
                // Leaving the plane lets it escape the clips above.
                zoneFor(number, true, false);
            }
            HitSpace space = space(number);
            HitZone holder = space(space.holderSpace).zone;
            if (holder != null && holder.build == space.holderBuild) {
                holder.loosen(space.firstSlot, space.endSlot, HitZone.ENTRY_COST + 2);
                if (space.zone != null || space.endSlot - space.firstSlot > FEW_ITEMS) {
                    space.movingUntil = raycasts + MOVING_RAYCASTS;
                }
            }
        }
    }

    private void followMoves() {
        if (MOST_MOVED * moved.count() <= elementCount) {
            moved.drain(0, moveRun);
            return;
        }
        moved.clear();
        for (int number = 0; number < bySpace.limit(); number++) {
            HitSpace space = bySpace.get(number);
            if (space != null && space.zone != null) {
                space.zone.loosenAll();
            }
        }
    }

    private void loosen(int start, int end, boolean remeasure) {
        for (int element = start; element < end; element++) {
            HitZone zone = zoneOf(element);
            if (zone != null) {
                zone.loosen(slotOf[element]);
                if (remeasure) {
                    zone.boxes.setSpace(slotOf[element], HitBoxes.UNMEASURED);
                }
            }
        }
    }

    private static void growAndMark(DirtyBits bits, int bit) {
        bits.ensureCapacity(capacityFor(bit));
        bits.mark(bit);
    }

    /** Returns the next power of two above an index, so that growth is rare. */
    private static int capacityFor(int index) {
        return 2 * Integer.highestOneBit(index | 1);
    }
}
