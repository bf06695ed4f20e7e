package dev.gesso.internal.batch;

import static dev.gesso.frame.DrawFormat.NO_SPACE;

import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.internal.geometry.MeshShape;
import dev.gesso.internal.order.Chunk;
import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.order.PipelineState;
import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.table.DirtyBits;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * Sorts a stretch of the draw order into <em>passes</em> that can each be one batch, without changing the picture: an element moves
 * ahead only of those that it does not overlap. A row of icons that each have a glow, A B A B A B, so becomes A A A B B B.
 *
 * <p>Meshes are compared in the innermost space that holds them all, so the result survives any change to that space or
 * above it. The records that it does depend on are watched through the tables' dirty bits, at no cost to the setters.
 *
 * <p>A few elements that keep leaving their boxes, as a dragged one does, are set <em>loose</em>: they count as covering everything,
 * which costs a few draws and lets them move with no sorting, until they come to rest.
 */
final class Reorderer {
    /** How many passes back an element looks for one that it can join. */
    private static final int LOOK_BACK = 32;

    private static final int PACKETS_BETWEEN_TRIES = 30;

    /** Reordering this many entries costs about as much as recording one draw. */
    static final int ENTRIES_PER_DRAW = 128;

    private final Elements elements;
    private final Spaces spaces;
    private final GeometryArena geometry;
    private final Paints paints;
    private final DrawOrder order;
    private final OverlapGrid grid = new OverlapGrid();
    private final Bounds box = new Bounds();
    private final IntList stretch = new IntList();
    private final IntList passOf = new IntList();
    private final IntList passStates = new IntList();
    private final IntList passStarts = new IntList();
    private final IntList result = new IntList();
    private final DirtyBits watchedElements = new DirtyBits();
    private final DirtyBits watchedGeometry = new DirtyBits();
    private final DirtyBits watchedSpaces = new DirtyBits();
    private final DirtyBits looseSpaces = new DirtyBits();
    private final BitSet loose = new BitSet();
    private int[] boxOfElement = new int[0];
    private int[] elementOfMesh = new int[0];
    // Made once, so that checking allocates nothing.
    private final IntPredicate recheckElement = this::recheck;
    private final IntPredicate recheckMesh = this::recheckMesh;
    /** The innermost space that holds the whole stretch. */
    private int common;

    private boolean watching;
    private boolean stale;
    private int disturbedPackets;

    /** The packets since the last sort, or since a loose element last changed, up to {@link #PACKETS_BETWEEN_TRIES}. */
    private int restingPackets;

    /** How many passes the last sort without loose elements made. */
    private int settledPasses = 1;

    Reorderer(Elements elements, Spaces spaces, GeometryArena geometry, Paints paints, DrawOrder order) {
        this.paints = paints;
        this.elements = elements;
        this.spaces = spaces;
        this.geometry = geometry;
        this.order = order;
    }

    /** Returns whether {@link #followMoves} has found that it is time to sort again, even though the order has not changed. */
    boolean isStale() {
        return stale;
    }

    /** Checks what has moved since the last packet against the last sort. It counts packets, so call it once for each. */
    void followMoves() {
        if (!watching) {
            return;
        }
        restingPackets = Math.min(restingPackets + 1, PACKETS_BETWEEN_TRIES);
        if (!spaces.records.dirty.allInBoth(looseSpaces, space -> false)) {
            restingPackets = 0;
        }
        boolean disturbed = !(spaces.records.dirty.allInBoth(watchedSpaces, space -> false)
                && elements.positions.dirty.allInBoth(watchedElements, recheckElement)
                && elements.bases.dirty.allInBoth(watchedElements, recheckElement)
                && elements.records.dirty.allInBoth(watchedElements, recheckElement)
                && geometry.records.dirty.allInBoth(watchedGeometry, recheckMesh));
        if (result.isEmpty()) {
            // The plain order is right wherever things are, so another try can wait until they come to rest.
            disturbedPackets += disturbed ? 1 : 0;
            stale = disturbed ? disturbedPackets >= PACKETS_BETWEEN_TRIES : disturbedPackets > 0;
        } else {
            stale = disturbed || (restingPackets == PACKETS_BETWEEN_TRIES && !loose.isEmpty());
        }
    }

    /**
     * Gives up the last result, and its blocks.
     *
     * @param retry whether to go on watching the stretch, for a move that may have separated its elements
     */
    void abandon(boolean retry) {
        watching = retry;
        stale = false;
        if (!result.isEmpty()) {
            result.clear();
            order.writeReordered(result);
        }
    }

    /** Adds the drawn elements of the next chunk of the stretch. */
    void add(Chunk chunk) {
        order.listDrawn(chunk, stretch);
    }

    /** Returns a chunk that draws what was added. */
    Chunk reorder() {
        measureAll();
        passOf.clear();
        passStates.clear();
        passStarts.clear();
        for (int i = 0; i < stretch.size(); i++) {
            int pass = join(grid.earliestPass(i), order.state(stretch.get(i)));
            grid.place(i, pass);
            passOf.add(pass);
            passStarts.set(pass, passStarts.get(pass) + 1);
        }

        if (loose.isEmpty()) {
            settledPasses = passStates.size();
        }
        // A counting sort, which keeps the order within each pass.
        for (int pass = 0, start = 0; pass < passStarts.size(); pass++) {
            int count = passStarts.get(pass);
            passStarts.set(pass, start);
            start += count;
        }
        result.copyFrom(stretch);
        for (int i = 0; i < stretch.size(); i++) {
            int index = passStarts.get(passOf.get(i));
            passStarts.set(passOf.get(i), index + 1);
            result.set(index, stretch.get(i));
        }
        stretch.clear();
        return order.writeReordered(result);
    }

    /** Adds a state to the first pass, from {@code earliest} on, that can share a batch with it, or to a new one. Returns that pass. */
    private int join(int earliest, int state) {
        for (int pass = Math.max(earliest, passStates.size() - LOOK_BACK); pass < passStates.size(); pass++) {
            if (PipelineState.canShare(passStates.get(pass), state)) {
                passStates.set(pass, passStates.get(pass) | state);
                return pass;
            }
        }
        passStates.add(state);
        passStarts.add(0);
        return passStates.size() - 1;
    }

    /** Makes loose the elements that have left their boxes soon after the last sort. If there are too many, none is loose. */
    private void chooseLoose() {
        // Each loose element can split every pass in two, and those draws must cost less than sorting again.
        int room = stretch.size() / (ENTRIES_PER_DRAW * settledPasses) - loose.cardinality();
        if (result.isEmpty() || restingPackets == PACKETS_BETWEEN_TRIES) {
            room = -1;
        }
        watchedElements.ensureCapacity(elements.records.capacity());
        for (int i = 0; i < stretch.size() && room >= 0; i++) {
            int element = stretch.get(i);
            if (watchedElements.isMarked(element) && !recheck(element)) {
                loose.set(element);
                room--;
            }
        }
        if (room < 0) {
            loose.clear();
        }
    }

    private void measureAll() {
        chooseLoose();
        watch(looseSpaces, spaces.records);
        watch(watchedElements, elements.records);
        watch(watchedGeometry, geometry.records);
        watch(watchedSpaces, spaces.records);
        if (boxOfElement.length < elements.records.capacity()) {
            boxOfElement = new int[elements.records.capacity()];
        }
        if (elementOfMesh.length < geometry.records.capacity()) {
            elementOfMesh = new int[geometry.records.capacity()];
        }
        watching = true;
        stale = false;
        disturbedPackets = 0;
        restingPackets = 0;
        findCommonSpace();
        grid.clear();
        for (int i = 0; i < stretch.size(); i++) {
            int element = stretch.get(i);
            watchedElements.mark(element);
            boxOfElement[element] = i;
            // A rebuild changes a mesh from its first record on.
            watchedGeometry.mark(geometry.firstRecord(element));
            elementOfMesh[geometry.firstRecord(element)] = element;
            grid.add(measure(element));
        }
        grid.begin();
    }

    /** Returns an element's box in the common space, and watches the spaces on the way there. */
    private Bounds measure(int element) {
        paints.measure(element, box);
        elements.toSpace(element, box);
        boolean isLoose = loose.get(element);
        boolean flat = !MeshShape.hasZ(geometry.shape(element));
        int space = elements.space(element);
        for (; space != common && space != NO_SPACE; space = spaces.parent(space)) {
            (isLoose ? looseSpaces : watchedSpaces).mark(space);
            spaces.toParent(space, box);
            flat &= spaces.isInParentPlane(space);
        }
        // What leaves the common plane could cover anything, when seen at a slant.
        if (isLoose || !flat || space != common) {
            box.setEverything();
        }
        return box;
    }

    /**
     * Measures a changed element again, and returns whether the last sort still holds: the element is loose, or has stayed within its
     * old box, as when it was only recoloured. A change to a loose element restarts the wait for rest.
     */
    private boolean recheck(int element) {
        if (loose.get(element)) {
            restingPackets = 0;
            return !result.isEmpty();
        }
        watchedSpaces.ensureCapacity(spaces.records.capacity());
        return !result.isEmpty() && grid.stillHolds(boxOfElement[element], measure(element));
    }

    private boolean recheckMesh(int record) {
        return recheck(elementOfMesh[record]);
    }

    private void findCommonSpace() {
        common = elements.space(stretch.get(0));
        int previous = common;
        for (int i = 1; i < stretch.size() && common != NO_SPACE; i++) {
            int space = elements.space(stretch.get(i));
            while (space != previous && !isWithin(space, common)) {
                common = spaces.parent(common);
            }
            previous = space;
        }
    }

    private boolean isWithin(int space, int outer) {
        int at = space;
        while (at != outer && at != NO_SPACE) {
            at = spaces.parent(at);
        }
        return at == outer;
    }

    private static void watch(DirtyBits watched, RecordTable table) {
        watched.ensureCapacity(table.capacity());
        watched.clear();
    }
}
