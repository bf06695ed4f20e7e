package dev.gesso.texture;

import dev.gesso.asset.Asset;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The named sprites of a libGDX {@code .atlas} file, in its old form or its new one. Like a texture, it needs no closing.
 *
 * <pre>{@code
 * TextureAtlas skin = TextureAtlas.load(Path.of("ui/skin.atlas"));
 * node.add(new Image(skin.sprite("button"), Image.Type.SLICED));
 * }</pre>
 */
public final class TextureAtlas {
    private static final int NO_INDEX = -1;

    private record Region(int index, Sprite sprite) {}

    private final String fileName;
    private final List<Texture> pages = new ArrayList<>();
    private final Map<String, List<Region>> regions = new LinkedHashMap<>();

    private TextureAtlas(Asset file) {
        fileName = file.name();
        AtlasPage page = null;
        for (AtlasSection section : AtlasSection.parse(file)) {
            if (section.isPage()) {
                page = new AtlasPage(file, section);
                pages.add(page.texture);
            } else if (page == null) {
                throw section.error("a region comes before any page; the file starts with the name of an image");
            } else {
                int index = section.has("index") ? section.numbers("index", 1)[0] : NO_INDEX;
                regions.computeIfAbsent(section.name, name -> new ArrayList<>())
                        .add(new Region(index, page.cut(section)));
            }
        }
        if (page == null) {
            throw new IllegalArgumentException(file + " is not an atlas: it names no page");
        }
        regions.values().forEach(frames -> frames.sort(Comparator.comparingInt(Region::index)));
    }

    /** Reads an atlas from disk, as {@link #load(Asset)} does. */
    public static TextureAtlas load(Path file) {
        return load(Asset.file(file));
    }

    /**
     * Reads an atlas, and the page images beside it.
     *
     * @throws UncheckedIOException if a file cannot be read
     * @throws IllegalArgumentException if one is not valid; the message has the line and the cause
     */
    public static TextureAtlas load(Asset file) {
        return new TextureAtlas(file);
    }

    /** Returns the names of the regions, in the file's order. */
    public Set<String> names() {
        return Collections.unmodifiableSet(regions.keySet());
    }

    /** Returns the region with a name, which must exist; of several, the one with the lowest index. */
    public Sprite sprite(String name) {
        return named(name).get(0).sprite;
    }

    /** Returns the region with a name and an index, which must exist. A packer gives {@code walk_3.png} the index 3. */
    public Sprite sprite(String name, int index) {
        for (Region region : named(name)) {
            if (region.index == index) {
                return region.sprite;
            }
        }
        throw new IllegalArgumentException(
                "%s has no region \"%s\" with the index %d".formatted(fileName, name, index));
    }

    /** Returns the regions with a name, which must exist, in the order of their indices: the frames of an animation. */
    public List<Sprite> sprites(String name) {
        return named(name).stream().map(Region::sprite).toList();
    }

    /** Returns the page images, in the file's order. */
    public List<Texture> pages() {
        return Collections.unmodifiableList(pages);
    }

    @Override
    public String toString() {
        return "TextureAtlas[" + fileName + "]";
    }

    private List<Region> named(String name) {
        List<Region> found = regions.get(name);
        if (found == null) {
            throw new IllegalArgumentException("%s has no region \"%s\"".formatted(fileName, name));
        }
        return found;
    }
}
