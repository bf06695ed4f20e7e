package dev.gesso.scene;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An index of a long list of children. It cuts the list into <em>groups</em> of neighbours, at most about half the square root of its
 * length each, and counts them. Each child knows its group, so an edit or a comparison takes constant time, and finding an index
 * adds up some counts and then walks part of one group.
 */
final class SiblingIndex {
    private static final int LEAST_GROUP_LIMIT = 16;

    /** As many as {@link Node#siblingGroup} can tell apart. */
    private static final int MAX_GROUPS = Character.MAX_VALUE;

    private final Children list;

    // By a group's rank, which is its place in the list. From groupCount on, the numbers are the free ones.
    private int[] counts = new int[0];
    private int[] activeCounts = new int[0];
    private int[] numbers = new int[0];

    // By a group's number, which does not change.
    private int[] ranks = new int[0];
    private @Nullable Node[] firsts = new Node[0];

    private int groupCount;
    private int groupLimit;

    /** With more groups than this, they are too small or too many for the list as it is now. */
    private int groupsBeforeRebuild;

    SiblingIndex(Children list) {
        this.list = list;
        rebuild();
    }

    Node get(int index) {
        int rank = 0;
        int start = 0;
        if (index < list.count / 2) {
            for (; start + counts[rank] <= index; rank++) {
                start += counts[rank];
            }
        } else {
            for (rank = groupCount, start = list.count; start > index; ) {
                start -= counts[--rank];
            }
        }
        int offset = index - start;
        if (offset <= counts[rank] / 2) {
            return list.step(firstOf(rank), offset);
        }
        return rank + 1 < groupCount
                ? list.step(firstOf(rank + 1), offset - counts[rank])
                : list.step(Objects.requireNonNull(list.last), offset + 1 - counts[rank]);
    }

    int indexOf(Node child) {
        int rank = rankOf(child);
        int index = 0;
        for (Node node = child, first = firstOf(rank); node != first; index++) {
            node = Objects.requireNonNull(node.previousSibling);
        }
        list.searchSteps += index;
        for (int before = 0; before < rank; before++) {
            index += counts[before];
        }
        return index;
    }

    /** Returns whether a child comes before another. */
    boolean precedes(Node child, Node other) {
        if (child.siblingGroup != other.siblingGroup) {
            return rankOf(child) < rankOf(other);
        }
        Node node = other;
        for (Node first = firsts[other.siblingGroup]; node != child && node != first; list.searchSteps++) {
            node = Objects.requireNonNull(node.previousSibling);
        }
        return node == child;
    }

    /** Returns the nearest child, up to one, that is itself active. */
    @Nullable Node activeUpTo(Node child) {
        Node node = child;
        for (; node != null && !node.isActiveSelf(); list.searchSteps++) {
            int rank = rankOf(node);
            while (rank > 0 && activeCounts[rank] == 0 && activeCounts[rank - 1] == 0) {
                rank--;
            }
            node = (activeCounts[rank] == 0 ? firstOf(rank) : node).previousSibling;
        }
        return node;
    }

    void activeChanged(Node child) {
        activeCounts[rankOf(child)] += child.isActiveSelf() ? 1 : -1;
    }

    /** Follows a child that has just been linked in, among others. */
    void added(Node child) {
        Node previous = child.previousSibling;
        int rank = previous == null ? 0 : rankOf(previous);
        child.siblingGroup = (char) numbers[rank];
        if (previous == null) {
            firsts[numbers[rank]] = child;
        }
        activeCounts[rank] += child.isActiveSelf() ? 1 : 0;
        if (++counts[rank] > groupLimit) {
            split(rank);
        }
    }

    /** Follows a child that is about to be unlinked. */
    void removing(Node child) {
        int number = child.siblingGroup;
        int rank = ranks[number];
        activeCounts[rank] -= child.isActiveSelf() ? 1 : 0;
        if (--counts[rank] == 0) {
            firsts[number] = null;
            shift(rank + 1, -1);
            numbers[groupCount] = number;
        } else if (firsts[number] == child) {
            firsts[number] = child.nextSibling;
        }
    }

    private void split(int rank) {
        if (groupCount == groupsBeforeRebuild) {
            rebuild();
            return;
        }
        int number = numbers[groupCount];
        shift(rank + 1, 1);
        numbers[rank + 1] = number;
        int moved = counts[rank] / 2;
        counts[rank] -= moved;
        fill(rank + 1, list.step(firstOf(rank), counts[rank]), moved);
        activeCounts[rank] -= activeCounts[rank + 1];
    }

    /** Moves the groups from a rank on by one place. */
    private void shift(int from, int by) {
        System.arraycopy(counts, from, counts, from + by, groupCount - from);
        System.arraycopy(activeCounts, from, activeCounts, from + by, groupCount - from);
        System.arraycopy(numbers, from, numbers, from + by, groupCount - from);
        groupCount += by;
        for (int rank = from + by; rank < groupCount; rank++) {
            ranks[numbers[rank]] = rank;
        }
    }

    private void rebuild() {
        groupLimit = Math.max(LEAST_GROUP_LIMIT, (int) Math.sqrt(list.count) / 2);
        int size = groupLimit * 3 / 4;
        groupCount = (list.count + size - 1) / size;
        groupsBeforeRebuild = Math.min(4 * groupCount, MAX_GROUPS);
        if (counts.length < groupsBeforeRebuild) {
            counts = new int[groupsBeforeRebuild];
            activeCounts = new int[groupsBeforeRebuild];
            numbers = new int[groupsBeforeRebuild];
            ranks = new int[groupsBeforeRebuild];
            firsts = new Node[groupsBeforeRebuild];
        }
        Arrays.fill(firsts, null);
        Arrays.setAll(numbers, rank -> rank);
        Node next = list.first;
        for (int rank = 0; rank < groupCount; rank++) {
            next = fill(rank, Objects.requireNonNull(next), Math.min(size, list.count - rank * size));
        }
    }

    /** Makes some children a group, and returns the one after them. */
    private @Nullable Node fill(int rank, Node first, int count) {
        int number = numbers[rank];
        ranks[number] = rank;
        firsts[number] = first;
        counts[rank] = count;
        activeCounts[rank] = 0;
        Node node = first;
        for (int i = 0; i < count; i++, node = node.nextSibling) {
            Objects.requireNonNull(node).siblingGroup = (char) number;
            activeCounts[rank] += node.isActiveSelf() ? 1 : 0;
        }
        list.searchSteps += count;
        return node;
    }

    private int rankOf(Node child) {
        return ranks[child.siblingGroup];
    }

    private Node firstOf(int rank) {
        return Objects.requireNonNull(firsts[numbers[rank]]);
    }
}
