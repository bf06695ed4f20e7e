package dev.gesso.scene.internal.raycast;

import dev.gesso.internal.spatial.HitAreas;
import dev.gesso.internal.spatial.HitBoxes;
import dev.gesso.internal.spatial.PointIndex;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import java.util.Objects;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** Looks through a layer's zones for the elements that are hit: in each, first the fixed items and then the loose ones. */
final class HitSearch implements PointIndex.Visitor {
    private final HitIndex index;
    private final HitTree tree;
    private final Bounds box = new Bounds();

    /** The elements that are hit so far, front to back. */
    private final IntList hits = new IntList();

    private boolean wantsAll;
    private @Nullable HitZone current;
    private int optionalZonesEntered;

    HitSearch(HitIndex index) {
        this.index = index;
        tree = index.tree;
    }

    IntList run(HitZone layer, boolean all) {
        wantsAll = all;
        hits.clear();
        search(layer);
        return hits;
    }

    @Override
    public boolean visit(int slot) {
        HitZone zone = Objects.requireNonNull(current);
        return !zone.isLoose(slot) && offer(zone, slot);
    }

    private void search(HitZone zone) {
        HitZone outer = current;
        int enteredInOuter = optionalZonesEntered;
        current = zone;
        optionalZonesEntered = 0;
        int tested = 0;
        if (zone.looseCount < zone.items.size()) {
            Vector2fc point = tree.pointIn(zone.space);
            tested = zone.fixed.visit(point.x(), point.y(), this);
        }
        int scanned = zone.looseCount == 0 ? 0 : scanLoose(zone);
        index.work += tested + scanned;
        zone.countSearch(scanned, optionalZonesEntered);
        if (zone.isWorthBuilding()) {
            index.requestBuild(zone);
        }
        current = outer;
        optionalZonesEntered = enteredInOuter + (zone.optional ? 1 : 0);
    }

    /** Tests the loose items from front to back, and returns roughly how many it looked at. */
    private int scanLoose(HitZone zone) {
        HitBoxes boxes = zone.boxes;
        HitAreas areas = index.areas;
        IntList items = zone.items;
        int space = Spaces.NONE;
        int scanned = 0;
        float x = 0;
        float y = 0;
        for (int word = (items.size() - 1) >> 6; word >= 0; word--) {
            long bits = Long.reverse(zone.looseBits[word]);
            scanned += Long.bitCount(bits);
            for (; bits != 0; bits &= bits - 1) {
                int slot = (word << 6) + 63 - Long.numberOfTrailingZeros(bits);
                int item = items.get(slot);
                if (HitZone.isElement(item) && boxes.space(slot) != space) {
                    if (boxes.space(slot) == HitBoxes.UNMEASURED) {
                        areas.set(item, tree.watchArea(item, box));
                        boxes.setSpace(slot, index.elements.space(item));
                    }
                    space = boxes.space(slot);
                    Vector2fc point = tree.pointIn(space);
                    x = point.x();
                    y = point.y();
                }
                if ((!HitZone.isElement(item) || areas.mayHold(item, x, y)) && offer(zone, slot)) {
                    return scanned;
                }
            }
        }
        return scanned;
    }

    /** Tries an item, and returns whether those in the slots before it can be skipped. */
    private boolean offer(HitZone zone, int slot) {
        int item = zone.items.get(slot);
        if (item == HitZone.EMPTY) {
            return false;
        }
        boolean hidesEarlier = !wantsAll && slot < zone.orderedCount;
        if (!wantsAll && !hits.isEmpty() && compare(zone, slot, hits.get(0)) < 0) {
            return hidesEarlier;
        }
        if (!HitZone.isElement(item)) {
            enter(zone.inner(item));
            return false;
        }
        if (!tree.isHit(item)) {
            return false;
        }
        addHit(zone, slot);
        return hidesEarlier;
    }

    private void enter(HitZone zone) {
        if (tree.isHidden(zone.space)) {
            return;
        }
        Bounds clip = zone.confiningClip();
        Vector2fc point = tree.pointIn(zone.space);
        if (clip == null || clip.holds(point.x(), point.y())) {
            search(zone);
        }
    }

    private void addHit(HitZone zone, int slot) {
        if (!wantsAll) {
            hits.clear();
        }
        // Hits mostly come from the front, so the search for a place starts at the back.
        int place = hits.size();
        while (place > 0 && compare(zone, slot, hits.get(place - 1)) > 0) {
            place--;
        }
        hits.insert(place, zone.items.get(slot));
    }

    /** Returns a positive number if an item is drawn after an element, by their slots in the innermost zone that holds both. */
    private int compare(HitZone itemZone, int itemSlot, int hit) {
        HitZone zone = itemZone;
        int slot = itemSlot;
        HitZone otherZone = Objects.requireNonNull(index.zoneOf(hit));
        int otherSlot = index.slotOf(hit);
        for (int deeper = zone == otherZone ? 0 : zone.nesting() - otherZone.nesting(); zone != otherZone; ) {
            if (deeper > 0) {
                slot = zone.slotInParent;
                zone = Objects.requireNonNull(zone.parent);
                deeper--;
            } else {
                otherSlot = otherZone.slotInParent;
                otherZone = Objects.requireNonNull(otherZone.parent);
                deeper++;
            }
        }
        if (Math.max(slot, otherSlot) < zone.orderedCount) {
            return Integer.compare(slot, otherSlot);
        }
        // A slot that was added since the build says nothing of the order, and asking the tree is slower.
        zone.addWaste(HitZone.ENTRY_COST);
        return tree.compareOrder(itemZone.anyElementIn(itemSlot), hit);
    }
}
