package dev.gesso.scene.internal.raycast;

import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fills a {@link HitZone} from the tree, and decides which spaces get zones of their own. An inner zone that stays is not rebuilt. */
final class HitZoneBuilder implements HitTree.Visitor {
    /** A search takes a few stack frames for each zone that it enters, so deeper ones are merged. */
    private static final int MAX_NESTING = 64;

    private final HitIndex index;
    private final Bounds box = new Bounds();
    private @Nullable HitZone current;
    private int nesting;
    private long builds;

    HitZoneBuilder(HitIndex index) {
        this.index = index;
    }

    void build(HitZone zone) {
        HitZone outer = current;
        current = zone;
        // A new inner zone has no parent until it is built.
        nesting = outer == null ? zone.nesting() : nesting + 1;
        zone.startBuild(++builds);
        index.tree.walk(zone.space, this);
        zone.finishBuild();
        nesting--;
        current = outer;
    }

    @Override
    public void visitTarget(int element) {
        HitZone zone = Objects.requireNonNull(current);
        zone.escapes |= index.elements.ignoresClips(element);
        int slot = index.file(element, zone);
        index.elements.toSpace(element, index.tree.watchArea(element, box));
        fixBox(zone, slot, index.elements.space(element));
    }

    @Override
    public boolean visitSpace(int space, boolean changesAsOne) {
        HitZone zone = Objects.requireNonNull(current);
        HitZone inner = index.zoneAt(space, false);
        // A clip hides most of what is in it, and another plane needs its own grid.
        boolean needed = changesAsOne || index.tree.clipOf(space) != null || !index.spaces.isInParentPlane(space);
        boolean wanted = needed || index.space(space).movingUntil > index.raycasts || (inner != null && !zone.crowded);
        if (wanted && nesting < MAX_NESTING) {
            addInner(zone, inner != null ? inner : index.createZone(space, false), !needed);
            return false;
        }
        if (inner != null) {
            index.drop(inner);
        }
        return true;
    }

    private void addInner(HitZone zone, HitZone inner, boolean optional) {
        if (inner.liveCount == 0) {
            index.drop(inner);
            return;
        }
        inner.parent = zone;
        inner.slotInParent = zone.add(inner.asItem());
        inner.optional = optional;
        zone.mergeableCount += optional ? inner.liveCount : 0;
        zone.escapes |= inner.escapes;
        inner.bounds(box);
        fixBox(zone, inner.slotInParent, inner.space);
    }

    /** Takes the {@link #box} from a space up to the zone's and gives it to a slot, which then moves with each space on the way. */
    private void fixBox(HitZone zone, int slot, int from) {
        for (int at = from; at != zone.space; at = index.spaces.clipParent(at)) {
            assert at != Spaces.NONE : "The table of spaces disagrees with the tree";
            HitSpace space = index.space(at);
            if (space.holderBuild != zone.build) {
                space.holderBuild = zone.build;
                space.holderSpace = zone.space;
                space.firstSlot = slot;
            }
            space.endSlot = slot + 1;
            index.spaces.toParent(at, box);
            if (!index.spaces.isInParentPlane(at)) {
                zone.escapes = true;
                box.setEverything();
            }
        }
        if (!zone.boxes.fix(slot, box)) {
            zone.loosen(slot);
        }
    }
}
