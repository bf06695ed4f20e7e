package dev.gesso.benchmark.scenario;

import java.util.List;
import java.util.SplittableRandom;

/**
 * Short texts such as {@code HP 412/1730}: patterns, taken at random, with new digits. A pattern gives half a million texts
 * before any comes again, which is more than a cache would hold.
 */
final class Readouts implements Strings {
    /** A pattern's digits spell a counter of this many bits, so it needs at least as many combinations. */
    private static final int BITS = 19;

    /** Odd, so that the counter takes each value once. */
    private static final int STRIDE = 0x4F1BD;

    private final SplittableRandom random;
    private final Pattern[] patterns;
    private final char[] text;

    /** In a pattern, {@code _} stands for any digit, {@code ^} for one from 1 to 9, and {@code ~} for one from 0 to 5. */
    Readouts(long seed, List<String> patterns) {
        random = new SplittableRandom(seed);
        this.patterns = patterns.stream()
                .map(pattern -> new Pattern(pattern, random.nextInt()))
                .toArray(Pattern[]::new);
        text = new char[patterns.stream().mapToInt(String::length).max().orElseThrow()];
    }

    @Override
    public char[] chars() {
        return text;
    }

    @Override
    public int next() {
        return patterns[((random.nextInt() >>> 16) * patterns.length) >> 16].spellNext(text);
    }

    /** Each place has a first character and a number of choices, which is 1 for a literal. */
    private static final class Pattern {
        private final char[] firsts;
        private final int[] choices;
        private int counter;

        Pattern(String pattern, int counter) {
            this.counter = counter;
            firsts = pattern.replace('_', '0')
                    .replace('^', '1')
                    .replace('~', '0')
                    .toCharArray();
            choices = pattern.chars()
                    .map(place -> switch (place) {
                        case '_' -> 10;
                        case '^' -> 9;
                        case '~' -> 6;
                        default -> 1;
                    })
                    .toArray();
        }

        /** Reads the counter as a fraction, as {@link Words} does. */
        int spellNext(char[] text) {
            counter += STRIDE;
            int rest = counter;
            for (int i = 0; i < choices.length; i++) {
                rest = (rest & ((1 << BITS) - 1)) * choices[i];
                text[i] = (char) (firsts[i] + (rest >> BITS));
            }
            return choices.length;
        }
    }
}
