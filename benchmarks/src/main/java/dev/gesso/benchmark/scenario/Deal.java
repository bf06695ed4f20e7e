package dev.gesso.benchmark.scenario;

import java.util.List;

/** A shuffled deck of indices, dealt in equal hands. Each frame takes the next hand, and a lap goes through them all. */
public final class Deal {
    private final int[][] hands;

    Deal(List<Integer> deck, int handSize) {
        hands = new int[deck.size() / handSize][handSize];
        for (int card = 0; card < hands.length * handSize; card++) {
            hands[card / handSize][card % handSize] = deck.get(card);
        }
    }

    public int[] hand(int frame) {
        return hands[Integer.remainderUnsigned(frame, hands.length)];
    }

    /** Returns a number that starts at 1, and is one more each time that the same hand comes round. */
    public int lap(int frame) {
        return 1 + Integer.divideUnsigned(frame - 1, hands.length);
    }
}
