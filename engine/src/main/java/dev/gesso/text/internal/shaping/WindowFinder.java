package dev.gesso.text.internal.shaping;

import dev.gesso.font.internal.ContextRules.Pattern;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An automaton that reads a text and reports its <em>windows</em>: the stretches in which one of a font's patterns may occur, such
 * as "ffi" in "office" or "2:3" in "12:30". A window that is too long is harmless, and one that is too short is never reported.
 *
 * <p>It reads <em>classes</em>: characters are in one class if the patterns accept them at the same places. A state says how far
 * each pattern has matched. States and transitions are worked out when first needed, so a character then costs one look-up.
 */
final class WindowFinder {
    /** The class of a character that has not been classified. Its transitions stay unknown. */
    static final int UNSEEN = 0;

    /** The class of a character that may become any glyphs, and so matches any part of any pattern. */
    static final int WILD = 1;

    /** The class of a wild character that belongs to the one before it, even to a space. */
    static final int MARK = 2;

    static final int MAX_CLASSES = 128;

    // A transition holds the next state's row of the table in its low bits, and above them the length of the window
    // that ends at the
    // character. It is 0 while unknown.
    static final int LENGTH_SHIFT = 16;
    static final int ROW_MASK = (1 << LENGTH_SHIFT) - 1;

    /** The row of the state before any character. No transition leads back to it, so none that is known is 0. */
    static final int START = 0;

    private static final int AFTER_WILD = 1;
    private static final int AFTER_WILD_NEIGHBOUR = 2;
    private static final int MAX_STATES = 512;

    /** A partial match that grows longer is reported as a window, which bounds the states. */
    private static final int MAX_PARTIAL = 16;

    /**
     * @param lengths by place: over how many characters its pattern has matched up to and including that place, or 0
     * @param reach how long a window would be if the last character were wild
     */
    @SuppressWarnings("ArrayRecordComponent") // States are compared by their keys.
    private record State(byte[] lengths, int longest, int reach, boolean afterSpace) {}

    /** By row plus class. */
    int[] transitions = new int[4 * MAX_CLASSES];

    // The places of all patterns, one pattern after another.
    private final List<BitSet> places = new ArrayList<>();
    private final BitSet acceptedAnywhere = new BitSet();
    private final BitSet firstPlaces = new BitSet();
    private final BitSet lastPlaces = new BitSet();
    private final BitSet ligaturePlaces = new BitSet();

    /** By class: the places that accept it. The bit after the last place marks the class of the space. */
    private final List<BitSet> classes = new ArrayList<>();

    private final List<State> states = new ArrayList<>();
    private final Map<ByteBuffer, Integer> stateIds = new HashMap<>();

    WindowFinder(List<Pattern> patterns) {
        for (Pattern pattern : patterns) {
            int first = places.size();
            places.addAll(pattern.places());
            for (BitSet place : pattern.places()) {
                acceptedAnywhere.or(place);
            }
            firstPlaces.set(first);
            lastPlaces.set(places.size() - 1);
            ligaturePlaces.set(first + 1, places.size(), pattern.ligature());
        }
        for (int id = UNSEEN; id <= MARK; id++) {
            classes.add(new BitSet());
        }
        byte[] everywhere = new byte[places.size()];
        Arrays.fill(everywhere, (byte) 1);
        State afterWild = new State(everywhere, 1, 1, false);
        states.addAll(List.of(new State(new byte[places.size()], 0, 0, true), afterWild, afterWild));
    }

    /** Returns the class of a character that may be any one of some glyphs. Once there are too many classes, new ones are wild. */
    int classify(int[] forms, boolean space) {
        BitSet accepting = new BitSet();
        for (int form : forms) {
            if (acceptedAnywhere.get(form)) {
                for (int place = 0; place < places.size(); place++) {
                    if (places.get(place).get(form)) {
                        accepting.set(place);
                    }
                }
            }
        }
        accepting.set(places.size(), space);
        int known = classes.lastIndexOf(accepting);
        if (known > MARK || classes.size() == MAX_CLASSES) {
            return known > MARK ? known : WILD;
        }
        classes.add(accepting);
        return classes.size() - 1;
    }

    /** Returns whether a transition is known and ends no window, and so is the next row as it stands. */
    static boolean isPlain(int transition) {
        return transition > 0 && transition <= ROW_MASK;
    }

    /** Returns a transition, and works it out if it is unknown. */
    int transition(int row, int characterClass) {
        if (transitions[row + characterClass] == 0) {
            int transition = follow(row / MAX_CLASSES, characterClass);
            transitions[row + characterClass] = transition;
        }
        return transitions[row + characterClass];
    }

    private int follow(int from, int characterClass) {
        State state = states.get(from);
        // A wild character may merge with either neighbour, as an accent does, but only a mark merges with a space
        // before it.
        boolean merges = characterClass == MARK || !state.afterSpace;
        int wild = encode(AFTER_WILD, 1 + Math.max(state.longest, merges ? state.reach : 0));
        if (characterClass <= MARK) {
            return wild;
        }
        BitSet accepting = classes.get(characterClass);
        boolean space = accepting.get(places.size());
        if (from == AFTER_WILD && !space) {
            return encode(AFTER_WILD_NEIGHBOUR, 2);
        }

        byte[] lengths = new byte[places.size()];
        // A window never ends in a wild character, whose last glyph may be a mark that kerning passes over.
        int window = Math.max(advance(state, accepting, lengths), from == AFTER_WILD ? 2 : 0);
        int longest = 0;
        for (int place = 0; place < lengths.length; place++) {
            // A match that starts inside the window need only reach the window's last character.
            lengths[place] = lengths[place] > 0 && lengths[place] <= window ? 1 : lengths[place];
            longest = Math.max(longest, lengths[place]);
        }
        int next = idOf(new State(lengths, longest, 1 + state.longest, space));
        return next < MAX_STATES ? encode(next, window) : wild;
    }

    /** Moves a state's matches on by a character, and returns the length of the longest that is complete. */
    private int advance(State state, BitSet accepting, byte[] lengths) {
        int window = 0;
        boolean absorbed = false;
        for (int place = accepting.nextSetBit(0);
                place >= 0 && place < lengths.length;
                place = accepting.nextSetBit(place + 1)) {
            int before = firstPlaces.get(place) ? 0 : state.lengths[place - 1];
            if (before > 0 || firstPlaces.get(place)) {
                absorbed |= ligaturePlaces.get(place);
                if (lastPlaces.get(place)) {
                    window = Math.max(window, before + 1);
                } else {
                    lengths[place] = (byte) (before + 1);
                }
            }
        }
        for (int place = 0; place < lengths.length; place++) {
            // A character that a ligature may absorb takes no place, so the other matches may also stay where they are.
            if (absorbed && state.lengths[place] > 0 && !lastPlaces.get(place)) {
                lengths[place] = (byte) Math.max(lengths[place], state.lengths[place] + 1);
            }
            window = Math.max(window, lengths[place] > MAX_PARTIAL ? lengths[place] : 0);
        }
        return window;
    }

    /** Returns a state's number, or {@link #MAX_STATES} if it is new and there is no room. */
    private int idOf(State state) {
        ByteBuffer key = ByteBuffer.allocate(state.lengths.length + 2)
                .put(state.lengths)
                .put((byte) state.reach)
                .put((byte) (state.afterSpace ? 1 : 0))
                .flip();
        int id = stateIds.getOrDefault(key, states.size());
        if (id == states.size() && id < MAX_STATES) {
            stateIds.put(key, id);
            states.add(state);
            if (states.size() * MAX_CLASSES > transitions.length) {
                transitions = Arrays.copyOf(transitions, 2 * transitions.length);
            }
        }
        return id;
    }

    private static int encode(int state, int window) {
        return window << LENGTH_SHIFT | state * MAX_CLASSES;
    }
}
