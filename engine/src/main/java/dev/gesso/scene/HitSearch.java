package dev.gesso.scene;

import dev.gesso.internal.spatial.HitBoxes;
import dev.gesso.internal.spatial.PointGrid;
import dev.gesso.internal.util.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Looks through the {@link HitIndex} for the graphics at the point that the {@link LocalPoints} are aimed at. */
final class HitSearch implements PointGrid.Visitor {
    /** How many boxes and zones have been tested, in all searches. */
    long tests;

    final HitIndex index;

    private final GraphicRegistry graphics;
    private final LocalPoints points;
    private final HitRules rules;

    // The hits so far, front to back.
    private final List<HitZone> hitZones = new ArrayList<>();
    private final IntList hitSlots = new IntList();

    private boolean wantsAll;
    private @Nullable HitZone current;
    private int optionalZonesEntered;

    HitSearch(Ui ui, LocalPoints points, HitRules rules) {
        index = new HitIndex(ui);
        graphics = ui.graphicRegistry;
        this.points = points;
        this.rules = rules;
    }

    /** Appends the hits in a canvas that is sorted on its own to a list, front to back: all, or only the first. */
    void searchLayer(Node top, boolean all, List<Graphic> dest) {
        wantsAll = all;
        search(index.zoneOfLayer(top));
        for (int i = 0; i < hitSlots.size(); i++) {
            Graphic graphic = graphics.ofElement(hitZones.get(i).items.get(hitSlots.get(i)));
            if (graphic != null) {
                dest.add(graphic);
            }
        }
        hitZones.clear();
        hitSlots.clear();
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
        if (zone.looseCount < zone.items.size()) {
            Vector2f point = points.find(zone.anchor);
            int tested = zone.grid.visit(point.x, point.y, this);
            tests += tested;
        }
        int scanned = zone.looseCount == 0 ? 0 : scanLoose(zone);
        tests += scanned;
        if (zone.searched(scanned, optionalZonesEntered)) {
            index.requestBuild(zone);
        }
        current = outer;
        optionalZonesEntered = enteredInOuter + (zone.optional ? 1 : 0);
    }

    /** Goes from front to back, and returns about how many items it came to. */
    private int scanLoose(HitZone zone) {
        HitBoxes boxes = zone.boxes;
        IntList items = zone.items;
        int space = Node.NONE;
        int scanned = 0;
        float x = 0;
        float y = 0;
        for (int word = (items.size() - 1) >> 6; word >= 0; word--) {
            long bits = Long.reverse(zone.looseBits[word]);
            scanned += Long.bitCount(bits);
            for (; bits != 0; bits &= bits - 1) {
                int slot = (word << 6) + 63 - Long.numberOfTrailingZeros(bits);
                int item = items.get(slot);
                if (item >= 0 && boxes.space(slot) != space) {
                    Node owner = index.ownerOfBox(boxes, slot, item);
                    if (owner == null) {
                        continue;
                    }
                    space = boxes.space(slot);
                    Vector2f point = points.find(owner);
                    x = point.x;
                    y = point.y;
                }
                if ((item < 0 || boxes.mayHold(slot, item, x, y)) && offer(zone, slot)) {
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
        if (!wantsAll && !hitSlots.isEmpty() && compareToHit(zone, slot, 0) < 0) {
            return hidesEarlier;
        }
        if (item < 0) {
            enter(index.innerZone(item));
            return false;
        }
        Graphic graphic = graphics.ofElement(item);
        if (graphic == null || !rules.isHit(graphic)) {
            return false;
        }
        addHit(zone, slot);
        return hidesEarlier;
    }

    private void enter(HitZone zone) {
        RectMask2D clip = zone.confiningClip();
        Vector2f point = points.find(zone.anchor);
        if (clip == null || clip.area.holds(point.x, point.y)) {
            search(zone);
        }
    }

    private void addHit(HitZone zone, int slot) {
        if (!wantsAll) {
            hitZones.clear();
            hitSlots.clear();
        }
        // Hits mostly come from the front, so the search for a place starts at the back.
        int place = hitSlots.size();
        while (place > 0 && compareToHit(zone, slot, place - 1) > 0) {
            place--;
        }
        hitZones.add(place, zone);
        hitSlots.insert(place, slot);
    }

    /** Returns a positive number if an item is drawn after one of the hits. */
    private int compareToHit(HitZone itemZone, int itemSlot, int hit) {
        HitZone zone = itemZone;
        int slot = itemSlot;
        HitZone otherZone = hitZones.get(hit);
        int otherSlot = hitSlots.get(hit);
        while (zone != otherZone) {
            if (otherZone.isLayer || (!zone.isLayer && zone.anchor.depth > otherZone.anchor.depth)) {
                slot = zone.slotInParent;
                zone = Objects.requireNonNull(zone.parent);
            } else {
                otherSlot = otherZone.slotInParent;
                otherZone = Objects.requireNonNull(otherZone.parent);
            }
        }
        return Math.max(slot, otherSlot) < zone.orderedCount
                ? Integer.compare(slot, otherSlot)
                : compareInTree(zone, zone.items.get(slot), zone.items.get(otherSlot));
    }

    private int compareInTree(HitZone zone, int item, int otherItem) {
        Node node = nodeOf(item);
        Node other = nodeOf(otherItem);
        if (node == null || other == null) {
            // A filter has destroyed it.
            return node == null ? -1 : 1;
        }
        if (node == other) {
            return item < 0 ? 1 : -1;
        }
        // Finding a node among many siblings is slow, and a build would spare it.
        zone.addWaste((node.parent.childCount() + other.parent.childCount()) / 16);
        return DrawnTree.compare(node, other);
    }

    private @Nullable Node nodeOf(int item) {
        Graphic graphic = item < 0 ? null : graphics.ofElement(item);
        Node node = item < 0 ? index.innerZone(item).anchor : graphic == null ? null : graphic.node;
        return node == null || node.isDestroyed() ? null : node;
    }
}
