package dev.gesso.text.internal.shaping;

import dev.gesso.font.internal.ContextRules.Pattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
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

    // A transition holds the next state's row of the table in its low bits. Above them is the length of the window
    // that ends at the character, negated so that one comparison finds a plain transition. It is 0 while unknown.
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
     * @param matches two characters for each partial match: the place that it has reached, and over how many characters
     * @param reach how long a window would be if the last character were wild
     */
    private record State(String matches, int longest, int reach, boolean afterSpace) {}

    /** By row ORed with class. */
    int[] transitions = new int[4 * MAX_CLASSES];

    // The places of all patterns are numbered, one pattern after another.
    private final BitSet firstPlaces = new BitSet();
    private final BitSet lastPlaces = new BitSet();
    private final BitSet ligaturePlaces = new BitSet();
    private final int placeCount;

    /** By set of glyphs: the places that accept it. Most sets serve many places. */
    private final IdentityHashMap<BitSet, BitSet> placesBySet = new IdentityHashMap<>();

    private final BitSet acceptedAnywhere = new BitSet();

    /** By class: the places that accept it. The bit after the last place marks the class of the space. */
    private final List<BitSet> classes = new ArrayList<>();

    private final List<State> states = new ArrayList<>();
    private final Map<String, Integer> stateIds = new HashMap<>();

    // The partial matches of the state that is being worked out: their places, and by place their lengths.
    private final BitSet reached = new BitSet();
    private final byte[] lengths;

    WindowFinder(List<Pattern> patterns) {
        StringBuilder everywhere = new StringBuilder();
        int place = 0;
        for (Pattern pattern : patterns) {
            int first = place;
            for (BitSet glyphs : pattern.places()) {
                placesBySet.computeIfAbsent(glyphs, unseen -> new BitSet()).set(place);
                everywhere.append((char) place++).append((char) 1);
            }
            everywhere.setLength(everywhere.length() - 2);
            firstPlaces.set(first);
            lastPlaces.set(place - 1);
            ligaturePlaces.set(first + 1, place, pattern.ligature());
        }
        placeCount = place;
        lengths = new byte[placeCount];
        for (BitSet glyphs : placesBySet.keySet()) {
            acceptedAnywhere.or(glyphs);
        }
        for (int id = UNSEEN; id <= MARK; id++) {
            classes.add(new BitSet());
        }
        State afterWild = new State(everywhere.toString(), 1, 1, false);
        states.addAll(List.of(new State("", 0, 0, true), afterWild, afterWild));
    }

    /** Returns the class of a character that may be any one of some glyphs. Once there are too many classes, new ones are wild. */
    int classify(int[] forms, boolean space) {
        BitSet accepting = new BitSet();
        for (int form : forms) {
            if (acceptedAnywhere.get(form)) {
                for (Map.Entry<BitSet, BitSet> entry : placesBySet.entrySet()) {
                    if (entry.getKey().get(form)) {
                        accepting.or(entry.getValue());
                    }
                }
            }
        }
        accepting.set(placeCount, space);
        int known = classes.lastIndexOf(accepting);
        if (known > MARK || classes.size() == MAX_CLASSES) {
            return known > MARK ? known : WILD;
        }
        classes.add(accepting);
        return classes.size() - 1;
    }

    /** Returns whether a transition is known and ends no window, and so is the next row as it stands. */
    static boolean isPlain(int transition) {
        return transition > 0;
    }

    /** Returns a transition, and works it out if it is unknown. */
    int transition(int row, int characterClass) {
        if (transitions[row | characterClass] == 0) {
            int transition = follow(row / MAX_CLASSES, characterClass);
            transitions[row | characterClass] = transition;
        }
        return transitions[row | characterClass];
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
        boolean space = accepting.get(placeCount);
        if (from == AFTER_WILD && !space) {
            return encode(AFTER_WILD_NEIGHBOUR, 2);
        }

        // A window never ends in a wild character, whose last glyph may be a mark that kerning passes over.
        int window = Math.max(advance(state.matches, accepting), from == AFTER_WILD ? 2 : 0);
        StringBuilder matches = new StringBuilder();
        int longest = 0;
        for (int place = reached.nextSetBit(0); place >= 0; place = reached.nextSetBit(place + 1)) {
            // A match that starts inside the window need only reach the window's last character.
            int length = lengths[place] <= window ? 1 : lengths[place];
            matches.append((char) place).append((char) length);
            longest = Math.max(longest, length);
        }
        int next = idOf(new State(matches.toString(), longest, 1 + state.longest, space));
        return next < MAX_STATES ? encode(next, window) : wild;
    }

    /** Moves some matches on by a character, into {@link #reached}, and returns the length of the window that ends there. */
    private int advance(String matches, BitSet accepting) {
        Arrays.fill(lengths, (byte) 1);
        reached.clear();
        reached.or(firstPlaces);
        reached.and(accepting);
        int window = 0;
        boolean absorbed = false;
        for (int i = 0; i < matches.length(); i += 2) {
            int place = matches.charAt(i) + 1;
            if (accepting.get(place)) {
                absorbed |= ligaturePlaces.get(place);
                window = Math.max(window, reach(place, matches.charAt(i + 1) + 1));
            }
        }
        // A character that a ligature may absorb takes no place, so the other matches may also stay where they are.
        for (int i = 0; absorbed && i < matches.length(); i += 2) {
            window = Math.max(window, reach(matches.charAt(i), matches.charAt(i + 1) + 1));
        }
        return window;
    }

    /** Notes a match up to a place, and returns its length if that makes a window, or else 0. */
    private int reach(int place, int length) {
        if (lastPlaces.get(place)) {
            return length;
        }
        reached.set(place);
        lengths[place] = (byte) Math.max(lengths[place], length);
        return length > MAX_PARTIAL ? length : 0;
    }

    /** Returns a state's number, or {@link #MAX_STATES} if it is new and there is no room. */
    private int idOf(State state) {
        String key = state.matches.concat(String.valueOf((char) (2 * state.reach + (state.afterSpace ? 1 : 0))));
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
        return -window << LENGTH_SHIFT | state * MAX_CLASSES;
    }
}
