package dev.gesso.font.internal;

import static dev.gesso.font.internal.TableReader.require;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Reads what the lookups of a GSUB or GPOS table can match into a {@link ContextRules}. Offsets and field orders are those of the
 * OpenType specification's "Layout common table formats", "GSUB" and "GPOS".
 */
final class RuleReader {
    private enum Kind {
        SINGLE,
        MULTIPLE,
        LIGATURE,
        CONTEXT,
        CHAINED_CONTEXT,
        REVERSE_CONTEXT,
        SINGLE_ADJUSTMENT,
        PAIR_ADJUSTMENT,
        CURSIVE_ATTACHMENT,
        MARK_ATTACHMENT,
        EXTENSION
    }

    /** The lookup flags that skip bases and ligatures. Each is the bit of that glyph class. */
    private static final int IGNORE_BASES_OR_LIGATURES = 0x6;

    private static final int MAX_SEQUENCE = 64;

    private final TableReader table;
    private final boolean positioning;
    private final ContextRules rules;
    private final BitSet nested = new BitSet();
    private int cursor;

    RuleReader(TableReader table, boolean positioning, ContextRules rules) {
        this.table = table;
        this.positioning = positioning;
        this.rules = rules;
    }

    /** Reads some lookups, and those that their contextual rules call. */
    void read(BitSet lookups) {
        for (int i = lookups.nextSetBit(0); i >= 0; i = lookups.nextSetBit(i + 1)) {
            readLookup(i, false);
        }
        // A called lookup may look past its caller's pattern, so it counts wherever its own occurs.
        BitSet done = new BitSet();
        for (int i = nested.nextSetBit(0); i >= 0; i = nested.nextSetBit(0)) {
            done.set(i);
            readLookup(i, true);
            nested.andNot(done);
        }
    }

    private void readLookup(int index, boolean called) {
        int lookup = table.child(table.word(8), 2 + 2 * index);
        int skipped = table.word(lookup + 2) & IGNORE_BASES_OR_LIGATURES;
        for (int subtable : table.children(lookup, 4)) {
            Kind kind = kind(table.word(lookup));
            if (kind == Kind.EXTENSION) {
                kind = kind(table.word(subtable + 2));
                subtable = table.farChild(subtable, 4);
            }
            int before = rules.patterns.size();
            readSubtable(kind, subtable, called || skipped != 0);
            if (rules.patterns.size() > before) {
                rules.skippedClasses |= skipped;
            }
        }
    }

    private Kind kind(int type) {
        if (positioning) {
            return switch (type) {
                case 1 -> Kind.SINGLE_ADJUSTMENT;
                case 2 -> Kind.PAIR_ADJUSTMENT;
                case 3 -> Kind.CURSIVE_ATTACHMENT;
                case 4, 5, 6 -> Kind.MARK_ATTACHMENT;
                case 7 -> Kind.CONTEXT;
                case 8 -> Kind.CHAINED_CONTEXT;
                case 9 -> Kind.EXTENSION;
                default -> throw new TableReader.UnreadableException();
            };
        }
        // Type 3 is left out: the one default feature that has alternates picks them at random along the line.
        return switch (type) {
            case 1 -> Kind.SINGLE;
            case 2 -> Kind.MULTIPLE;
            case 4 -> Kind.LIGATURE;
            case 5 -> Kind.CONTEXT;
            case 6 -> Kind.CHAINED_CONTEXT;
            case 7 -> Kind.EXTENSION;
            case 8 -> Kind.REVERSE_CONTEXT;
            default -> throw new TableReader.UnreadableException();
        };
    }

    private void readSubtable(Kind kind, int subtable, boolean conditional) {
        int format = table.word(subtable);
        require(format >= 1 && format <= (kind == Kind.CONTEXT || kind == Kind.CHAINED_CONTEXT ? 3 : 2));
        switch (kind) {
            case SINGLE -> readSingles(subtable, format);
            case MULTIPLE -> rules.unpredictable.or(firsts(subtable));
            case LIGATURE -> readLigatures(subtable);
            case CONTEXT, CHAINED_CONTEXT -> readContexts(subtable, format, kind == Kind.CHAINED_CONTEXT);
            case REVERSE_CONTEXT -> readReverseContext(subtable);
            case SINGLE_ADJUSTMENT -> {}
            case PAIR_ADJUSTMENT -> readPairs(subtable, format, conditional);
            case CURSIVE_ATTACHMENT -> rules.add(List.of(firsts(subtable), firsts(subtable)), false);
            case MARK_ATTACHMENT -> rules.attaching.or(firsts(subtable));
            case EXTENSION -> throw new TableReader.UnreadableException();
        }
    }

    private void readSingles(int subtable, int format) {
        int[] glyphs = table.covered(table.child(subtable, 2));
        for (int i = 0; i < glyphs.length; i++) {
            int result = format == 1 ? glyphs[i] + table.word(subtable + 4) : table.word(subtable + 6 + 2 * i);
            rules.addSubstitute(glyphs[i], (char) result);
        }
    }

    private void readLigatures(int subtable) {
        int[] firsts = table.covered(table.child(subtable, 2));
        int[] sets = table.children(subtable, 4);
        for (int i = 0; i < Math.min(firsts.length, sets.length); i++) {
            for (int ligature : members(sets[i])) {
                cursor = ligature;
                rules.addSubstitute(firsts[i], next());
                List<BitSet> pattern = sequence(next() - 1, table::glyph);
                pattern.add(0, table.glyph(firsts[i]));
                rules.add(pattern, true);
            }
        }
    }

    private void readPairs(int subtable, int format, boolean conditional) {
        // A pair with a value for its second glyph keeps that glyph from starting the next pair.
        if (conditional || table.word(subtable + 6) != 0) {
            rules.add(List.of(firsts(subtable), table.anyGlyph()), false);
            return;
        }
        rules.kerned.or(firsts(subtable));
        if (format == 2) {
            BitSet classified = table.anyGlyph();
            classified.andNot(table.classes(table.child(subtable, 10)).apply(0));
            rules.kerned.or(classified);
            return;
        }
        int recordBytes = 2 + 2 * Integer.bitCount(table.word(subtable + 4));
        for (int set : table.children(subtable, 8)) {
            for (int i = 0, count = set == 0 ? 0 : table.word(set); i < count; i++) {
                rules.kerned.set(table.word(set + 2 + i * recordBytes));
            }
        }
    }

    private void readContexts(int subtable, int format, boolean chained) {
        if (format == 3) {
            IntFunction<BitSet> sets = coverages(subtable);
            readContext(subtable + 2, chained, List.of(), sets, sets, sets);
        } else if (format == 1) {
            int[] firsts = table.covered(table.child(subtable, 2));
            int[] sets = table.children(subtable, 4);
            IntFunction<BitSet> glyphs = table::glyph;
            for (int i = 0; i < Math.min(firsts.length, sets.length); i++) {
                for (int rule : members(sets[i])) {
                    readContext(rule, chained, List.of(table.glyph(firsts[i])), glyphs, glyphs, glyphs);
                }
            }
        } else {
            IntFunction<BitSet> before = table.classes(table.child(subtable, 4));
            IntFunction<BitSet> input = chained ? table.classes(table.child(subtable, 6)) : before;
            IntFunction<BitSet> after = chained ? table.classes(table.child(subtable, 8)) : before;
            int[] sets = table.children(subtable, chained ? 10 : 6);
            for (int i = 0; i < sets.length; i++) {
                BitSet first = table.anyGlyph();
                first.and(input.apply(i));
                first.and(firsts(subtable));
                for (int rule : members(sets[i])) {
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
        int inputs = next();
        require(inputs > 0);
        int calls = chained ? 0 : next();
        pattern.addAll(implied);
        pattern.addAll(sequence(inputs - implied.size(), input));
        if (chained) {
            pattern.addAll(sequence(next(), after));
            calls = next();
        }
        for (int i = 0; i < calls; i++) {
            nested.set(table.word(cursor + 4 * i + 2));
        }
        // A rule that calls nothing counts too, since it keeps later ones from acting.
        rules.add(pattern, false);
    }

    private void readReverseContext(int subtable) {
        cursor = subtable + 4;
        List<BitSet> pattern = sequence(next(), coverages(subtable));
        Collections.reverse(pattern);
        pattern.add(firsts(subtable));
        pattern.addAll(sequence(next(), coverages(subtable)));
        rules.add(pattern, false);
        int[] glyphs = table.covered(table.child(subtable, 2));
        for (int i = 0, count = Math.min(glyphs.length, next()); i < count; i++) {
            rules.addSubstitute(glyphs[i], next());
        }
    }

    /** Returns the glyphs at which a subtable starts to match. */
    private BitSet firsts(int subtable) {
        return table.coverage(table.child(subtable, 2));
    }

    private IntFunction<BitSet> coverages(int subtable) {
        return offset -> table.coverage(offset == 0 ? 0 : subtable + offset);
    }

    private int[] members(int set) {
        int[] members = table.children(set, 0);
        for (int member : members) {
            require(member != 0);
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

    private int next() {
        cursor += 2;
        return table.word(cursor - 2);
    }
}
