package dev.gesso.font.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/**
 * Reads the patterns of the rules in a GSUB or GPOS table, as sets of the alphabet's characters. Rules that need any
 * other glyph are dropped. Plain kerning, and adjustments of single glyphs, are not rules. Offsets and field orders are
 * those of the OpenType specification's "Layout common table formats", "GSUB" and "GPOS".
 */
final class RuleReader {
    /** A set of characters for each place of a match, and which place is the first that the rule may change. */
    record Rule(List<BitSet> pattern, int firstInput) {}

    /** The table has a form that the analysis does not cover, or is too large. */
    static final class UnreadableException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private enum Kind {
        SINGLE_ADJUSTMENT,
        PAIR_ADJUSTMENT,
        ANY_COVERED,
        LIGATURE,
        CONTEXT,
        CHAINED_CONTEXT,
        EXTENSION
    }

    private static final int IGNORE_BASES_OR_LIGATURES = 0x6;

    // Structures may share their bytes, so a small table can describe any amount of work. Large real fonts take about
    // 100,000 steps.
    private static final int MAX_STEPS = 4_000_000;
    private static final int MAX_RULES = 10_000;
    private static final int MAX_SEQUENCE = 64;

    private final ByteBuffer table;
    private final boolean positioning;
    private final int[] glyphs;
    private final List<Rule> rules;
    private final Map<Integer, BitSet> byGlyph = new HashMap<>();
    private final Map<Integer, BitSet> byCoverage = new HashMap<>();
    private int steps;
    private int cursor;

    RuleReader(ByteBuffer table, boolean positioning, int[] glyphs, List<Rule> rules) {
        this.table = table;
        this.positioning = positioning;
        this.glyphs = glyphs;
        this.rules = rules;
    }

    void readLookup(int index) {
        int list = word(8);
        int lookup = child(list, 2 + 2 * index);
        boolean skipsLetters = (word(lookup + 2) & IGNORE_BASES_OR_LIGATURES) != 0;
        for (int i = 0; i < word(lookup + 4); i++) {
            int subtable = child(lookup, 6 + 2 * i);
            Kind kind = kind(word(lookup));
            if (kind == Kind.EXTENSION) {
                kind = kind(word(subtable + 2));
                subtable += table.getInt(subtable + 4);
            }
            // Skipping lets a pattern match glyphs that are not neighbours, unless it is one glyph long.
            require(!skipsLetters || kind == Kind.ANY_COVERED);
            readSubtable(kind, subtable);
        }
    }

    private Kind kind(int type) {
        if (positioning) {
            return switch (type) {
                case 1 -> Kind.SINGLE_ADJUSTMENT;
                case 2 -> Kind.PAIR_ADJUSTMENT;
                case 3, 4, 5, 6 -> Kind.ANY_COVERED;
                case 7 -> Kind.CONTEXT;
                case 8 -> Kind.CHAINED_CONTEXT;
                case 9 -> Kind.EXTENSION;
                default -> throw new UnreadableException();
            };
        }
        return switch (type) {
            case 1, 2, 3, 8 -> Kind.ANY_COVERED;
            case 4 -> Kind.LIGATURE;
            case 5 -> Kind.CONTEXT;
            case 6 -> Kind.CHAINED_CONTEXT;
            case 7 -> Kind.EXTENSION;
            default -> throw new UnreadableException();
        };
    }

    private void readSubtable(Kind kind, int subtable) {
        int format = word(subtable);
        require(format >= 1 && format <= (kind == Kind.CONTEXT || kind == Kind.CHAINED_CONTEXT ? 3 : 2));
        switch (kind) {
            case SINGLE_ADJUSTMENT -> {}
            case PAIR_ADJUSTMENT -> {
                // A pair with a value for its second glyph keeps that glyph from starting the next pair.
                if (word(subtable + 6) != 0) {
                    add(List.of(coverage(child(subtable, 2))), 0);
                }
            }
            case ANY_COVERED -> add(List.of(coverage(child(subtable, 2))), 0);
            case LIGATURE -> readLigatures(subtable);
            case CONTEXT, CHAINED_CONTEXT -> readContexts(subtable, format, kind == Kind.CHAINED_CONTEXT);
            case EXTENSION -> throw new UnreadableException();
        }
    }

    private void readLigatures(int subtable) {
        int covered = child(subtable, 2);
        coverage(covered).stream().forEach(first -> {
            for (int ligature : members(subtable, 4, coverageIndex(covered, glyphs[first]))) {
                List<BitSet> pattern = new ArrayList<>(List.of(glyph(glyphs[first])));
                cursor = ligature + 2;
                pattern.addAll(sequence(next() - 1, this::glyph));
                add(pattern, 0);
            }
        });
    }

    private void readContexts(int subtable, int format, boolean chained) {
        if (format == 3) {
            IntFunction<BitSet> sets = offset -> coverage(offset == 0 ? 0 : subtable + offset);
            readContext(subtable + 2, chained, List.of(), sets, sets, sets);
            return;
        }
        int covered = child(subtable, 2);
        BitSet firsts = coverage(covered);
        if (format == 1) {
            firsts.stream().forEach(first -> {
                for (int rule : members(subtable, 4, coverageIndex(covered, glyphs[first]))) {
                    readContext(rule, chained, List.of(glyph(glyphs[first])), this::glyph, this::glyph, this::glyph);
                }
            });
            return;
        }
        IntFunction<BitSet> before = classes(child(subtable, 4));
        IntFunction<BitSet> input = chained ? classes(child(subtable, 6)) : before;
        IntFunction<BitSet> after = chained ? classes(child(subtable, 8)) : before;
        int sets = chained ? 10 : 6;
        for (int inputClass = 0; inputClass < word(subtable + sets); inputClass++) {
            BitSet first = (BitSet) input.apply(inputClass).clone();
            first.and(firsts);
            if (!first.isEmpty()) {
                for (int rule : members(subtable, sets, inputClass)) {
                    readContext(rule, chained, List.of(first), before, input, after);
                }
            }
        }
    }

    /** Reads one rule. {@code implied} is its first input, in the formats that leave that out of the rule itself. */
    private void readContext(
            int rule,
            boolean chained,
            List<BitSet> implied,
            IntFunction<BitSet> before,
            IntFunction<BitSet> input,
            IntFunction<BitSet> after) {
        cursor = rule;
        List<BitSet> pattern = sequence(chained ? next() : 0, before);
        Collections.reverse(pattern);
        int firstInput = pattern.size();
        int inputs = next();
        require(inputs > 0);
        int actions = chained ? 0 : next();
        pattern.addAll(implied);
        pattern.addAll(sequence(inputs - implied.size(), input));
        if (chained) {
            pattern.addAll(sequence(next(), after));
            actions = next();
        }
        // A rule without actions can only keep others from acting.
        if (actions > 0) {
            add(pattern, firstInput);
        }
    }

    private void add(List<BitSet> pattern, int firstInput) {
        if (pattern.stream().noneMatch(BitSet::isEmpty)) {
            rules.add(new Rule(new ArrayList<>(pattern), firstInput));
            require(rules.size() <= MAX_RULES);
        }
    }

    /** Returns where the members are of one of the sets whose count, and then offsets, are at a field of a subtable. */
    private int[] members(int subtable, int field, int index) {
        int set = index < word(subtable + field) ? child(subtable, field + 2 + 2 * index) : 0;
        int[] members = new int[set == 0 ? 0 : word(set)];
        for (int i = 0; i < members.length; i++) {
            members[i] = child(set, 2 + 2 * i);
            require(members[i] != 0);
        }
        return members;
    }

    private List<BitSet> sequence(int count, IntFunction<BitSet> sets) {
        require(count <= MAX_SEQUENCE);
        List<BitSet> sequence = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            sequence.add(sets.apply(next()));
        }
        return sequence;
    }

    private BitSet glyph(int id) {
        return byGlyph.computeIfAbsent(id, unused -> characters(glyph -> glyph == id));
    }

    private BitSet coverage(int at) {
        return byCoverage.computeIfAbsent(at, unused -> characters(glyph -> at != 0 && coverageIndex(at, glyph) >= 0));
    }

    private IntFunction<BitSet> classes(int at) {
        Map<Integer, BitSet> known = new HashMap<>();
        return id -> known.computeIfAbsent(id, unused -> characters(glyph -> classOf(at, glyph) == id));
    }

    private BitSet characters(IntPredicate glyphTest) {
        steps += glyphs.length;
        BitSet characters = new BitSet();
        for (int c = 0; c < glyphs.length; c++) {
            characters.set(c, glyphs[c] != 0 && glyphTest.test(glyphs[c]));
        }
        return characters;
    }

    private int coverageIndex(int at, int glyph) {
        if (word(at) == 1) {
            int entry = search(at, 2, 0, glyph);
            return entry < 0 ? -1 : (entry - at - 4) / 2;
        }
        int range = searchRanges(at, glyph);
        return range < 0 ? -1 : word(range + 4) + glyph - word(range);
    }

    private int classOf(int at, int glyph) {
        if (at == 0) {
            return 0;
        }
        if (word(at) == 1) {
            int index = glyph - word(at + 2);
            return index >= 0 && index < word(at + 4) ? word(at + 6 + 2 * index) : 0;
        }
        int range = searchRanges(at, glyph);
        return range < 0 ? 0 : word(range + 4);
    }

    private int searchRanges(int at, int glyph) {
        require(word(at) == 2);
        return search(at, 6, 2, glyph);
    }

    /** Returns where the sorted record is whose first word and the word at {@code lastField} span a glyph, or -1. */
    private int search(int at, int recordBytes, int lastField, int glyph) {
        int low = 0;
        int high = word(at + 2) - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int record = at + 4 + middle * recordBytes;
            if (glyph < word(record)) {
                high = middle - 1;
            } else if (glyph > word(record + lastField)) {
                low = middle + 1;
            } else {
                return record;
            }
        }
        return -1;
    }

    /** Follows the offset in a field of a structure. A null offset gives 0. */
    private int child(int parent, int field) {
        int offset = word(parent + field);
        return offset == 0 ? 0 : parent + offset;
    }

    private int next() {
        cursor += 2;
        return word(cursor - 2);
    }

    private int word(int at) {
        require(++steps <= MAX_STEPS);
        return table.getChar(at);
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new UnreadableException();
        }
    }
}
