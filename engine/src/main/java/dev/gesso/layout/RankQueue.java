package dev.gesso.layout;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Controllers that wait for a turn, by their rank in the tree. Those of one rank take theirs in the order that they came. */
final class RankQueue {
    private final List<ArrayDeque<LayoutController>> byRank = new ArrayList<>();
    private final BitSet occupied = new BitSet();
    private final boolean highestFirst;

    RankQueue(boolean highestFirst) {
        this.highestFirst = highestFirst;
    }

    boolean isEmpty() {
        return occupied.isEmpty();
    }

    void add(LayoutController controller, int rank) {
        while (byRank.size() <= rank) {
            byRank.add(new ArrayDeque<>(1));
        }
        byRank.get(rank).add(controller);
        occupied.set(rank);
    }

    @Nullable LayoutController poll() {
        if (isEmpty()) {
            return null;
        }
        int rank = highestFirst ? occupied.length() - 1 : occupied.nextSetBit(0);
        ArrayDeque<LayoutController> equals = byRank.get(rank);
        LayoutController next = equals.remove();
        if (equals.isEmpty()) {
            occupied.clear(rank);
        }
        return next;
    }
}
