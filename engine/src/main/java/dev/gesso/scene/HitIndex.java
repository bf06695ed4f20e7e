package dev.gesso.scene;

import dev.gesso.internal.spatial.ElementWatch;
import dev.gesso.internal.spatial.HitBoxes;
import dev.gesso.internal.table.DirtyBits;
import dev.gesso.internal.util.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a UI's raycast targets in a tree of {@link HitZone}s, and brings it up to date when a raycast asks.
 *
 * <p>Each canvas that is sorted on its own has a zone. Spaces that stand still are merged into the zone above, so that one grid
 * serves any number of overlapping groups. Clips, and large spaces that move, get zones of their own, so that moving one changes a
 * single item. {@link HitZoneBuilder} decides which is which.
 *
 * <p>The index only proposes candidates, and {@link HitRules} has the last word. So it may know too little of a graphic, but must
 * never leave one out.
 */
final class HitIndex {
    /** For how many raycasts after a move a space counts as moving. */
    private static final int RESTLESS_RAYCASTS = 64;

    /** A space with no more items is not worth a zone. */
    private static final int FEW_ITEMS = 32;

    /** Past one element in so many, a move is cheaper to treat as a move of all. */
    private static final int MOST_MOVED = 4;

    final HitChanges changes = new HitChanges();
    long raycasts;

    /** How many times a graphic has been given a slot. */
    long filed;

    private final GraphicRegistry graphics;
    private final ElementWatch tables;
    private final HitZoneBuilder builder;
    private final Bounds box = new Bounds();
    private final List<HitZone> awaitingBuild = new ArrayList<>();
    private final DirtyBits arriving = new DirtyBits();
    private final DirtyBits.RunConsumer removeRun = this::removeRun;
    private final DirtyBits.RunConsumer addRun = this::addRun;
    private final DirtyBits.RunConsumer reshapeRun = this::reshapeRun;
    private final DirtyBits.RunConsumer moveRun = this::moveRun;
    private final DirtyBits.RunConsumer moveSpaceRun = this::moveSpaceRun;
    private @Nullable HitSpace[] spaces = new HitSpace[16];
    private @Nullable HitZone[] zoneOf = new HitZone[0];
    private int[] slotOf = new int[0];
    private int elementCount;

    HitIndex(Ui ui) {
        graphics = ui.graphicRegistry;
        graphics.hitChanges = changes;
        tables = new ElementWatch(ui.drawData.elements, changes.moved, changes.reshaped);
        builder = new HitZoneBuilder(this);
    }

    /** Takes in all changes. The tree must not be halfway through one. */
    void update() {
        tables.report();
        if (!changes.replaced.isEmpty()) {
            // All leave before any arrives, so that the zones of a subtree that has gone elsewhere are emptied and
            // dropped.
            changes.replaced.drain(0, removeRun);
            arriving.drain(0, addRun);
        }
        if (!changes.movedSpaces.isEmpty()) {
            changes.movedSpaces.drain(0, moveSpaceRun);
        }
        if (!changes.reshaped.isEmpty()) {
            changes.reshaped.drain(0, reshapeRun);
        }
        if (!changes.moved.isEmpty()) {
            followMoves();
        }
        while (!awaitingBuild.isEmpty()) {
            HitZone zone = awaitingBuild.remove(awaitingBuild.size() - 1);
            if (zone.awaitsBuild) {
                builder.rebuild(zone);
            }
        }
    }

    /** Returns the zone of a canvas that is sorted on its own, building it if need be. */
    HitZone zoneOfLayer(Node top) {
        HitZone zone = zoneAt(top);
        if (zone == null) {
            // A filter in another canvas may have changed the tree during this raycast.
            update();
            zone = createZone(top);
            builder.rebuild(zone);
        }
        return zone;
    }

    /** Has a zone built before the next search, when the index is sure to agree with the tree. */
    void requestBuild(HitZone zone) {
        if (!zone.awaitsBuild) {
            zone.awaitsBuild = true;
            awaitingBuild.add(zone);
        }
    }

    HitZone innerZone(int item) {
        return Objects.requireNonNull(Objects.requireNonNull(spaces[~item]).zone);
    }

    @Nullable
    HitZone zoneAt(Node node) {
        HitSpace space = node.space == Node.NONE || node.space >= spaces.length ? null : spaces[node.space];
        HitZone zone = space == null ? null : space.zone;
        // Only a layer's zone is kept when empty, so only that can outlast its reason.
        return zone != null && zone.anchor == node && zone.isLayer == node.endsClips() ? zone : null;
    }

    HitZone createZone(Node anchor) {
        HitSpace space = space(anchor.space);
        space.zone = new HitZone(anchor);
        return space.zone;
    }

    HitSpace space(int number) {
        if (number >= spaces.length) {
            spaces = Arrays.copyOf(spaces, 2 * number);
        }
        HitSpace space = spaces[number];
        if (space == null) {
            space = new HitSpace();
            spaces[number] = space;
        }
        return space;
    }

    /** Gives a graphic a zone's next slot, and returns that. */
    int file(Graphic graphic, HitZone zone) {
        int element = graphic.element;
        if (element >= zoneOf.length) {
            zoneOf = Arrays.copyOf(zoneOf, graphics.byElement.length);
            slotOf = Arrays.copyOf(slotOf, zoneOf.length);
            changes.reshaped.ensureCapacity(zoneOf.length);
        }
        if (zoneOf[element] == null) {
            elementCount++;
        }
        graphic.watchHitArea();
        filed++;
        zoneOf[element] = zone;
        slotOf[element] = zone.add(element);
        return slotOf[element];
    }

    /**
     * Returns the node in whose coordinates a loose element's box is, and first measures that if need be. Null means that a filter has
     * destroyed the graphic, or taken it elsewhere.
     */
    @Nullable
    Node ownerOfBox(HitBoxes boxes, int slot, int element) {
        if (boxes.space(slot) == HitBoxes.UNMEASURED) {
            Graphic graphic = graphics.ofElement(element);
            if (graphic == null) {
                return null;
            }
            graphic.watchHitArea();
            boxes.measure(slot, element, HitRules.areaOf(graphic, box));
        }
        return changes.ownerOf(boxes.space(slot));
    }

    /** Forgets a zone whose items have all gone, or moved to another. */
    void drop(HitZone zone) {
        zone.awaitsBuild = false;
        zone.parent = null;
        space(zone.space).zone = null;
    }

    private void removeRun(int start, int end) {
        arriving.ensureCapacity(graphics.byElement.length);
        for (int element = start; element < end; element++) {
            arriving.mark(element);
            HitZone zone = zoneOf(element);
            if (zone != null) {
                zoneOf[element] = null;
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
            Graphic graphic = graphics.ofElement(element);
            if (graphic != null && graphic.isShownTarget()) {
                add(graphic);
            }
        }
    }

    private void add(Graphic graphic) {
        HitZone zone = zoneHolding(graphic.node(), !graphic.obeysMasks());
        if (zone != null) {
            zone.loosen(file(graphic, zone));
            if (zone.isMostlyNew()) {
                requestBuild(zone);
            }
        }
    }

    /**
     * Returns the zone that a node's own graphic belongs in, or null if its canvas has none yet, and tells it if the node escapes
     * its clip. An inner zone's anchor is not clipped by itself, so it belongs to the zone above.
     */
    private @Nullable HitZone zoneHolding(Node node, boolean unmaskable) {
        boolean escapes = unmaskable;
        for (Node at = node; !at.isRoot(); at = at.parent) {
            if (at.space != Node.NONE) {
                changes.setOwner(at);
            }
            HitZone zone = at == node && !at.endsClips() ? null : zoneAt(at);
            if (zone != null && escapes) {
                zone.escape();
            }
            if (zone != null || at.endsClips()) {
                return zone;
            }
            escapes |= !at.pose.staysInPlane();
        }
        return null;
    }

    private void moveSpaceRun(int start, int end) {
        for (int number = start; number < end; number++) {
            Node owner = Objects.requireNonNull(changes.ownerOf(number));
            if (owner.isDestroyed()) {
                forget(number);
                continue;
            }
            if (!owner.pose.staysInPlane() && owner.isShown()) {
                zoneHolding(owner, false);
            }
            HitSpace space = space(number);
            if (space.zone != null && space.zone.anchor != owner) {
                // An empty canvas that had this number before has left it.
                space.zone = null;
            }
            HitSpace holding = spaces[space.holderSpace];
            HitZone holder = holding == null ? null : holding.zone;
            if (holder != null && holder.build == space.holderBuild) {
                holder.loosen(space.firstSlot, space.endSlot, HitZone.ENTRY_COST + 2);
                if (space.zone != null || space.endSlot - space.firstSlot > FEW_ITEMS) {
                    space.restlessUntil = raycasts + RESTLESS_RAYCASTS;
                }
            }
        }
    }

    /** Lets go of a destroyed space's nodes. */
    private void forget(int space) {
        changes.clearOwner(space);
        if (space < spaces.length) {
            spaces[space] = null;
        }
    }

    private void reshapeRun(int start, int end) {
        for (int element = start; element < end; element++) {
            HitZone zone = zoneOf(element);
            if (zone != null) {
                zone.boxes.invalidate(slotOf[element]);
                zone.loosen(slotOf[element]);
            }
        }
    }

    private void followMoves() {
        if (MOST_MOVED * changes.moved.count() <= elementCount) {
            changes.moved.drain(0, moveRun);
            return;
        }
        changes.moved.clear();
        for (HitSpace space : spaces) {
            if (space != null && space.zone != null) {
                space.zone.loosen(0, space.zone.items.size(), space.zone.items.size());
            }
        }
    }

    private void moveRun(int start, int end) {
        for (int element = start; element < end; element++) {
            HitZone zone = zoneOf(element);
            if (zone != null) {
                zone.loosen(slotOf[element]);
            }
        }
    }

    private @Nullable HitZone zoneOf(int element) {
        return element < zoneOf.length ? zoneOf[element] : null;
    }
}
