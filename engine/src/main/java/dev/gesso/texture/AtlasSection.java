package dev.gesso.texture;

import dev.gesso.asset.Asset;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** A page or a region of an atlas file: a line with its name, then lines of {@code key: value, value}. */
final class AtlasSection {
    private static final int MAX_QUOTED = 60;

    private record Field(String text, int line) {
        List<String> values() {
            return Arrays.stream(text.split(",", -1)).map(String::strip).toList();
        }
    }

    final String name;

    private final Asset file;
    private final int line;
    private final boolean afterGap;
    private final Map<String, Field> fields = new HashMap<>();

    private AtlasSection(Asset file, String name, int line, boolean afterGap) {
        this.file = file;
        this.name = name;
        this.line = line;
        this.afterGap = afterGap;
    }

    /** Splits a file into its sections. Fields before the first name are a header, which holds nothing that is used. */
    static List<AtlasSection> parse(Asset file) {
        List<AtlasSection> sections = new ArrayList<>();
        Iterator<String> lines = file.readText().lines().iterator();
        boolean afterGap = false;
        for (int line = 1; lines.hasNext(); line++) {
            String text = lines.next().strip();
            int colon = text.indexOf(':');
            // ASCII that was saved as UTF-16 is valid UTF-8, but full of zeros.
            if (text.indexOf('\0') >= 0) {
                throw new IllegalArgumentException(file + " is not an atlas: it is not UTF-8 text, at line " + line);
            } else if (colon < 0 && !text.isEmpty()) {
                sections.add(new AtlasSection(file, text, line, afterGap || sections.isEmpty()));
            } else if (colon >= 0 && !sections.isEmpty()) {
                sections.get(sections.size() - 1).add(text.substring(0, colon), text.substring(colon + 1), line);
            }
            afterGap = text.isEmpty();
        }
        return sections;
    }

    /** A blank line comes before each page, but a file that was edited by hand may have one before a region too. */
    boolean isPage() {
        return afterGap && !has("xy") && !has("bounds");
    }

    boolean has(String key) {
        return fields.containsKey(key);
    }

    /** Returns a field's whole numbers, of which there must be so many. */
    int[] numbers(String key, int count) {
        Field field = fields.get(key);
        if (field == null) {
            throw error("it has no " + key);
        }
        List<String> values = field.values();
        if (values.size() != count || !values.stream().allMatch(value -> value.matches("-?\\d{1,9}"))) {
            throw badValue(key, field, count == 1 ? "a whole number" : count + " whole numbers");
        }
        return values.stream().mapToInt(Integer::parseInt).toArray();
    }

    /** Returns the choices that a field lists, whatever their case. A missing field lists the first. */
    List<String> words(String key, String... choices) {
        Field field = fields.get(key);
        if (field == null) {
            return List.of(choices[0]);
        }
        return field.values().stream()
                .map(value -> Arrays.stream(choices)
                        .filter(value::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> badValue(key, field, "one of " + String.join(", ", choices))))
                .toList();
    }

    String word(String key, String... choices) {
        return words(key, choices).get(0);
    }

    /** Runs a step that knows nothing of the atlas, and adds this section's place to its failure. */
    <T> T locating(Supplier<T> step) {
        try {
            return step.get();
        } catch (UncheckedIOException e) {
            throw new UncheckedIOException(place(line) + e.getMessage(), e.getCause());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(place(line) + e.getMessage(), e);
        }
    }

    IllegalArgumentException error(String cause) {
        return new IllegalArgumentException(place(line) + cause);
    }

    private void add(String key, String text, int fieldLine) {
        if (fields.put(key.strip().toLowerCase(Locale.ROOT), new Field(text.strip(), fieldLine)) != null) {
            throw new IllegalArgumentException(
                    place(fieldLine) + quoted(key) + " is given twice; is a name missing, or does one have a colon?");
        }
    }

    private IllegalArgumentException badValue(String key, Field field, String wanted) {
        return new IllegalArgumentException(
                place(field.line) + key + " must be " + wanted + ", not " + quoted(field.text));
    }

    private String place(int at) {
        return file + ", line " + at + ", in " + quoted(name) + ": ";
    }

    private static String quoted(String text) {
        return '"' + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + '"';
    }
}
