package dev.gesso.testing;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages samples for {@link Fuzz}. Bytes are held as Latin-1 characters, so that both kinds share their edits. */
final class Mutator {
    private static final int MAX_EDITS = 4;
    private static final Pattern NUMBER = Pattern.compile("-?\\d++");
    private static final int[] EXTREMES = {
        0, 1, -1, 0x7F, 0x80, 0xFF, 0x7FFF, 0x8000, 0xFFFF, 0x10000, Integer.MAX_VALUE, Integer.MIN_VALUE
    };
    private static final List<String> EXTREME_WORDS = List.of(
            "0",
            "-1",
            "65536",
            "999999999",
            "2147483647",
            "-2147483648",
            "99999999999999999999",
            "1e39",
            "1e-46",
            "NaN");
    private static final List<String> ODD_CHARACTERS =
            List.of("\0", "\t", "\n", "\r", " ", "\u00A0", "\u0301", "\u202E", "\uFEFF", "\uD83D", "\uD83D\uDE00");

    private final List<String> samples;
    private final boolean binary;

    Mutator(List<String> samples, boolean binary) {
        this.samples = samples;
        this.binary = binary;
    }

    String mutate(long seed, List<String> tokens) {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder input = new StringBuilder(pick(samples, random));
        for (int edits = 1 + random.nextInt(MAX_EDITS); edits > 0; edits--) {
            edit(input, tokens, random);
        }
        return input.toString();
    }

    private void edit(StringBuilder input, List<String> tokens, SplittableRandom random) {
        // Half of the edits fall near the start, where a large file has its header.
        int at = random.nextBoolean() ? random.nextInt(input.length() + 1) : smallish(input.length(), random);
        int end = at + smallish(Math.min(input.length() - at, 64), random);
        switch (random.nextInt(12)) {
            case 0 -> input.setLength(random.nextInt(input.length() + 1));
            case 1 -> input.delete(at, end);
            case 2 -> input.insert(at, input.substring(at, end).repeat(smallish(4096, random)));
            case 3 -> {
                String other = pick(samples, random);
                int from = random.nextInt(other.length() + 1);
                input.replace(at, end, other.substring(from, from + smallish(other.length() - from, random)));
            }
            case 4, 5 -> put(input, at, pick(tokens.isEmpty() ? ODD_CHARACTERS : tokens, random));
            case 6 -> put(input, at, pick(ODD_CHARACTERS, random));
            case 7, 8 -> putExtremeNumber(input, at, random);
            default -> {
                if (at < input.length()) {
                    input.setCharAt(at, (char) (input.charAt(at) ^ 1 << random.nextInt(Byte.SIZE)));
                }
            }
        }
    }

    /** Binary formats are full of offsets, so their bytes are overwritten in place. Text is inserted. */
    private void put(StringBuilder input, int at, String piece) {
        input.replace(at, binary ? at + piece.length() : at, piece);
    }

    private void putExtremeNumber(StringBuilder input, int at, SplittableRandom random) {
        if (binary) {
            byte[] word = ByteBuffer.allocate(Integer.BYTES)
                    .order(random.nextBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
                    .putInt(EXTREMES[random.nextInt(EXTREMES.length)])
                    .array();
            int from = random.nextInt(word.length);
            put(input, at, new String(Arrays.copyOfRange(word, from, word.length), StandardCharsets.ISO_8859_1));
            return;
        }
        List<MatchResult> numbers = NUMBER.matcher(input).results().toList();
        if (!numbers.isEmpty()) {
            MatchResult number = pick(numbers, random);
            input.replace(number.start(), number.end(), pick(EXTREME_WORDS, random));
        }
    }

    /** Returns a number from 0 to a limit, as likely to have few digits as many. */
    private static int smallish(int limit, SplittableRandom random) {
        return (int) Math.pow(limit + 2, random.nextDouble()) - 1;
    }

    private static <T> T pick(List<T> choices, SplittableRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
