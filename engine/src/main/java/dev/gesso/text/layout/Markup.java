package dev.gesso.text.layout;

import static dev.gesso.check.internal.Checks.requireTextLength;

import java.util.Arrays;

/** Reads the four rich text tags without garbage. Only a well-formed tag with a properly nested partner counts as one. */
final class Markup {
    private static final ThreadLocal<Markup> READERS = ThreadLocal.withInitial(Markup::new);

    private static final int NONE = -1;
    private static final int MAX_VALUE_LENGTH = 16;

    // The kinds of tag, as indices of their names.
    private static final int BOLD = 0;
    private static final int ITALIC = 1;
    private static final int COLOR = 2;
    private static final int SIZE = 3;
    private static final char[][] NAMES = {{'b'}, {'i'}, "color".toCharArray(), "size".toCharArray()};

    // The fields of a tag's record.
    private static final int START = 0;

    /** Where the tag ends. It is negative until the tag has a partner. */
    private static final int END = 1;

    /** The kind of a tag that opens, and {@link #NONE} for one that closes. */
    private static final int KIND = 2;

    /** The colour or size. While the tag is in force, it holds what the tag replaced. */
    private static final int VALUE = 3;

    /** For a tag that opens, the one that was open before it. For one that closes, its partner. */
    private static final int LINK = 4;

    private static final int OUTER_FLAGS = 5;
    private static final int FIELDS = 6;

    /** The text without its tags, once it is read. */
    char[] chars = new char[64];

    int length;
    final Spans spans = new Spans();

    private int[] tags = new int[4 * FIELDS];
    private int tagsEnd;
    private int innermostOpen;

    // The style that is in force.
    private int flags;
    private int color;
    private int sizeBits;

    private Markup() {}

    /** Returns a reader that holds the result until this thread's next call. */
    static Markup read(CharSequence markup) {
        Markup reader = READERS.get();
        reader.findTags(markup);
        reader.removeTags(ShapedText.spansOf(markup));
        return reader;
    }

    private void findTags(CharSequence markup) {
        length = markup.length();
        requireTextLength(length);
        if (length >= chars.length) {
            chars = new char[Math.max(length + 1, 2 * chars.length)];
        }
        CharSequences.copy(markup, length, chars);
        // No tag can hold this, so reading one needs no check for the end.
        chars[length] = '<';
        tagsEnd = 0;
        innermostOpen = NONE;
        for (int i = 0; i < length - 1; ) {
            i = chars[i] == '<' ? readTag(i) : i + 1;
        }
    }

    /** Notes the tag at an index if it is well formed, and returns where to look for the next. */
    private int readTag(int start) {
        boolean closes = chars[start + 1] == '/';
        int name = start + (closes ? 2 : 1);
        int kind = SIZE;
        while (kind != NONE && !TagValues.startsWith(chars, name, NAMES[kind])) {
            kind--;
        }
        if (kind == NONE) {
            return name;
        }
        int at = name + NAMES[kind].length;
        if (!closes && (kind == COLOR || kind == SIZE)) {
            return chars[at] == '=' ? readValue(start, at + 1, kind) : at;
        }
        if (chars[at] != '>') {
            return at;
        }
        if (!closes) {
            open(start, at + 1, kind, 0);
        } else if (innermostOpen != NONE && tags[innermostOpen + KIND] == kind) {
            addTag(start, at + 1, NONE, 0);
            tags[innermostOpen + END] *= -1;
            innermostOpen = tags[innermostOpen + LINK];
        }
        return at + 1;
    }

    private int readValue(int start, int afterEquals, int kind) {
        int quotes = chars[afterEquals] == '"' ? 1 : 0;
        int from = afterEquals + quotes;
        int to = from;
        while (chars[to] != '>' && chars[to] != '<' && chars[to] != '"') {
            to++;
        }
        if (to - from > MAX_VALUE_LENGTH || (quotes == 1 && chars[to] != '"') || chars[to + quotes] != '>') {
            return to;
        }
        long value = kind == COLOR ? TagValues.color(chars, from, to) : TagValues.size(chars, from, to);
        if (value != TagValues.INVALID) {
            open(start, to + quotes + 1, kind, (int) value);
        }
        return to + quotes + 1;
    }

    private void open(int start, int end, int kind, int value) {
        innermostOpen = addTag(start, -end, kind, value);
    }

    private int addTag(int start, int end, int kind, int value) {
        int tag = tagsEnd;
        if (tag == tags.length) {
            tags = Arrays.copyOf(tags, 2 * tag);
        }
        tags[tag + START] = start;
        tags[tag + END] = end;
        tags[tag + KIND] = kind;
        tags[tag + VALUE] = value;
        tags[tag + LINK] = innermostOpen;
        tagsEnd += FIELDS;
        return tag;
    }

    /** @param own the spans that the markup itself has */
    private void removeTags(Spans own) {
        int markupLength = length;
        int position = 0;
        length = 0;
        flags = 0;
        color = 0;
        sizeBits = 0;
        spans.clear();
        for (int tag = 0; tag < tagsEnd; tag += FIELDS) {
            if (tags[tag + END] > 0) {
                keep(own, position, tags[tag + START]);
                position = tags[tag + END];
                apply(tag);
            }
        }
        keep(own, position, markupLength);
    }

    private void apply(int tag) {
        boolean closes = tags[tag + KIND] == NONE;
        int opening = closes ? tags[tag + LINK] : tag;
        int kind = tags[opening + KIND];
        int value = tags[opening + VALUE];
        if (kind == COLOR) {
            tags[opening + VALUE] = color;
            color = value;
        } else if (kind == SIZE) {
            tags[opening + VALUE] = sizeBits;
            sizeBits = value;
        }
        if (closes) {
            flags = tags[opening + OUTER_FLAGS];
        } else {
            tags[opening + OUTER_FLAGS] = flags;
            flags |= kind == BOLD ? Spans.BOLD : kind == ITALIC ? Spans.ITALIC : kind == COLOR ? Spans.COLORED : 0;
        }
    }

    private void keep(Spans own, int start, int end) {
        if (start < end) {
            spans.addWithin(own, start, end, flags, color, Float.intBitsToFloat(sizeBits));
            System.arraycopy(chars, start, chars, length, end - start);
            length += end - start;
        }
    }
}
