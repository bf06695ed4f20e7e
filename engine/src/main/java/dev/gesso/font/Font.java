package dev.gesso.font;

import dev.gesso.asset.Asset;
import dev.gesso.check.internal.LwjglVersions;
import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.FaceOwner;
import dev.gesso.font.internal.FontFile;
import java.nio.file.Path;
import java.util.Map;

/**
 * One face of a TTF, OTF, TTC, OTB or WOFF file, at any size.
 *
 * <pre>{@code
 * Font title = Font.load(Path.of("fonts/Lexend.ttf")).withWeight(600);
 * }</pre>
 *
 * <p>A font is immutable, may be shared between threads, and needs no closing. Caches know it by identity, so load it
 * once and keep it.
 */
public sealed class Font {
    static final String WEIGHT = "wght";

    private static final float REGULAR_WEIGHT = 400;

    private final Face face;

    private Font(Face face) {
        this.face = face;
    }

    /** Reads the first face of a file on disk, as {@link #load(Asset, int)} does. */
    public static Font load(Path file) {
        return load(file, 0);
    }

    /** Reads a face of a file on disk, as {@link #load(Asset, int)} does. */
    public static Font load(Path file, int faceIndex) {
        return load(Asset.file(file), faceIndex);
    }

    /** Reads the first face of a file, as {@link #load(Asset, int)} does. */
    public static Font load(Asset file) {
        return load(file, 0);
    }

    /**
     * Reads a face into memory of its own. A variable font comes at regular weight, whatever its default.
     *
     * @param faceIndex which face of a collection, from 0
     * @throws java.io.UncheckedIOException if the file cannot be read
     * @throws IllegalArgumentException if it is in another format, is damaged, can draw nothing or has no such face
     */
    public static Font load(Asset file, int faceIndex) {
        LwjglVersions.ENGINE.require();
        FontFile contents = new FontFile(file.name(), file.read(), faceIndex);
        return new Loaded(new Face(contents, Map.of(Face.tag(WEIGHT), REGULAR_WEIGHT)));
    }

    /** Returns this variable font at another weight, as {@link #withAxis} does: 400 is regular and 700 bold. */
    public Font withWeight(float weight) {
        return withAxis(WEIGHT, weight);
    }

    /**
     * Returns this variable font with an axis, such as {@code "wdth"}, as near to a value as its range allows.
     *
     * @throws IllegalArgumentException if the font has no such axis
     */
    public Font withAxis(String tag, float value) {
        if (!hasAxis(tag)) {
            throw new IllegalArgumentException("%s has no variation axis '%s'".formatted(this, tag));
        }
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("The axis '%s' must be finite, not %s".formatted(tag, value));
        }
        return new Loaded(face.withAxis(Face.tag(tag), value));
    }

    /** Returns whether this is a variable font with an axis of that four-letter tag. */
    public boolean hasAxis(String tag) {
        return tag.length() == 4 && face.hasAxis(Face.tag(tag));
    }

    /** Returns the family name that the file declares. */
    public String name() {
        return face.name;
    }

    /** Returns the weight: 400 is regular and 700 bold. */
    public float weight() {
        return face.style(Face.tag(WEIGHT));
    }

    /** Returns whether the font is italic or slanted. */
    public boolean isItalic() {
        return face.style(Face.tag("ital")) > 0 || face.style(Face.tag("slnt")) != 0;
    }

    /** Returns whether the font has glyphs with colours of their own, as emoji fonts do. */
    public boolean hasColor() {
        return face.hasColor();
    }

    /** Returns whether the font can show a Unicode code point. A blank glyph counts only for spaces and the like. */
    public boolean hasGlyph(int codePoint) {
        return face.covers(codePoint, false);
    }

    @Override
    public String toString() {
        return "Font[" + name() + " " + Math.round(weight()) + (isItalic() ? " italic]" : "]");
    }

    /** The class of every font. It shows the face to Gesso's other packages, and adds nothing to the API. */
    private static final class Loaded extends Font implements FaceOwner {
        Loaded(Face face) {
            super(face);
        }

        @Override
        public Face face() {
            return super.face;
        }
    }
}
