package dev.gesso.layout;

import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;

/** What a node asks for along one axis. */
public final class LayoutSizes {
    static final float UNBOUNDED = Float.POSITIVE_INFINITY;

    float min;
    float preferred;
    float flexible;
    float max = UNBOUNDED;

    /** Where flexible growth ends. Unlike {@link #max}, it is never one that a group has derived from its children. */
    float cap = UNBOUNDED;

    /** False if these came from providers that all say that their heights do not follow the width. */
    boolean followsWidth = true;

    /** Makes sizes of 0 with no maximum, to {@link #set} or {@link #measure} into. */
    public LayoutSizes() {}

    /** Returns the size below which the node is never squeezed. */
    public float min() {
        return min;
    }

    /** Returns the preferred size, which lies between the minimum and the maximum. */
    public float preferred() {
        return preferred;
    }

    /** Returns the node's weight in sharing spare room, or 0 for none. */
    public float flexible() {
        return flexible;
    }

    /** Returns the maximum, which is infinite if there is none. */
    public float max() {
        return max;
    }

    /** Sets all four, with the preferred size brought between the other two; where those cross, the minimum is tested first. */
    public LayoutSizes set(float newMin, float newPreferred, float newFlexible, float newMax) {
        min = newMin;
        preferred = clamp(newPreferred, newMin, newMax);
        flexible = newFlexible;
        max = newMax;
        cap = UNBOUNDED;
        followsWidth = true;
        return this;
    }

    /** Asks a node's enabled {@link LayoutProvider}s. A group answers as of the last layout. */
    public LayoutSizes measure(Node node, Axis axis) {
        set(0, 0, 0, UNBOUNDED);
        followsWidth = false;
        long minRank = Long.MIN_VALUE;
        long preferredRank = Long.MIN_VALUE;
        long flexibleRank = Long.MIN_VALUE;
        long maxRank = Long.MIN_VALUE;
        for (UIBehaviour component = node.firstComponent(); component != null; component = component.nextComponent()) {
            if (!(component instanceof LayoutProvider provider) || !component.isActiveAndEnabled()) {
                continue;
            }
            followsWidth = followsWidth || (axis == Axis.VERTICAL && provider.heightFollowsWidth());
            int rank = provider.layoutPriority();
            float size = provider.minSize(axis);
            if (wins(rank, minRank, size, size > min)) {
                min = size;
                minRank = rank;
            }
            size = provider.preferredSize(axis);
            if (wins(rank, preferredRank, size, size > preferred)) {
                preferred = size;
                preferredRank = rank;
            }
            size = provider.flexibleSize(axis);
            if (wins(rank, flexibleRank, size, size > flexible)) {
                flexible = size;
                flexibleRank = rank;
            }
            size = provider.maxSize(axis);
            if (wins(rank, maxRank, size, size < max)) {
                max = size;
                maxRank = rank;
                cap = provider instanceof LayoutGroup ? UNBOUNDED : size;
            }
        }
        preferred = clamp(preferred, min, max);
        if (min + preferred + flexible == UNBOUNDED) {
            throw new IllegalStateException("A LayoutProvider on " + node + " asks for an infinite size");
        }
        return this;
    }

    /** Takes another's values, and returns whether any differed. */
    boolean update(LayoutSizes other) {
        boolean changed = min != other.min
                || preferred != other.preferred
                || flexible != other.flexible
                || max != other.max
                || cap != other.cap;
        min = other.min;
        preferred = other.preferred;
        flexible = other.flexible;
        max = other.max;
        cap = other.cap;
        followsWidth = other.followsWidth;
        return changed;
    }

    static float clamp(float value, float lower, float upper) {
        return value < lower ? lower : Math.min(value, upper);
    }

    private static boolean wins(int rank, long bestRank, float size, boolean beatsEqual) {
        return size >= 0 && (rank > bestRank || (rank == bestRank && beatsEqual));
    }
}
