package dev.gesso.texture;

import dev.gesso.asset.Asset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One image of an atlas, which cuts out the regions that follow it in the file. */
final class AtlasPage {
    private static final String[] FILTERS = {
        "Nearest",
        "Linear",
        "MipMap",
        "MipMapNearestNearest",
        "MipMapLinearNearest",
        "MipMapNearestLinear",
        "MipMapLinearLinear"
    };

    /** Where a region's pixels are, from the top left; their size when upright; and how far they were turned left. */
    private record Packed(int left, int top, int width, int height, int degrees) {
        int storedWidth() {
            return degrees % 180 == 0 ? width : height;
        }

        int storedHeight() {
            return degrees % 180 == 0 ? height : width;
        }
    }

    final Texture texture;

    /** Packers store equal images once, so several regions may share a copy. */
    private final Map<Packed, Texture> uprightCopies = new HashMap<>();

    AtlasPage(Asset atlas, AtlasSection page) {
        List<String> minAndMag = page.words("filter", FILTERS);
        String magnification = minAndMag.get(minAndMag.size() - 1);
        boolean nearest = magnification.equals("Nearest") || magnification.startsWith("MipMapNearest");
        boolean repeats = !page.word("repeat", "none", "x", "y", "xy").equals("none");
        boolean premultiplied = page.word("pma", "false", "true").equals("true");
        texture = page.locating(() -> ImageDecoder.decode(atlas.sibling(page.name), premultiplied))
                .withFilter(nearest ? Texture.Filter.NEAREST : Texture.Filter.LINEAR)
                .withMipmaps(minAndMag.get(0).startsWith("MipMap"))
                .withWrap(repeats ? Texture.Wrap.REPEAT : Texture.Wrap.CLAMP);
    }

    Sprite cut(AtlasSection region) {
        Packed packed = locate(region);
        Sprite pixels = packed.degrees == 0
                ? Sprite.of(
                        texture,
                        packed.left,
                        texture.height() - packed.top - packed.height,
                        packed.width,
                        packed.height)
                : Sprite.of(uprightCopies.computeIfAbsent(packed, this::copyUpright));
        Sprite sprite = restoreMargins(region, packed, pixels);
        return region.has("split") ? split(region, sprite) : sprite;
    }

    private static Sprite split(AtlasSection region, Sprite sprite) {
        int[] split = region.numbers("split", 4);
        int left = split[0];
        int top = split[2];
        // libGDX writes an axis without marks, which stretches whole, as one border of the full size.
        int right = left == 0 && split[1] == sprite.width() ? 0 : split[1];
        int bottom = top == 0 && split[3] == sprite.height() ? 0 : split[3];
        return region.locating(() -> sprite.withBorder(left, bottom, right, top));
    }

    private Packed locate(AtlasSection region) {
        if (!region.has("bounds") && !region.has("xy")) {
            throw region.error("it has neither bounds nor xy; if it is a page, put a blank line before it");
        }
        int[] bounds = region.has("bounds")
                ? region.numbers("bounds", 4)
                : join(region.numbers("xy", 2), region.numbers("size", 2));
        Packed packed = new Packed(bounds[0], bounds[1], bounds[2], bounds[3], degrees(region));
        if (Math.min(packed.left, packed.top) < 0
                || Math.min(packed.width, packed.height) < 1
                || packed.left + packed.storedWidth() > texture.width()
                || packed.top + packed.storedHeight() > texture.height()) {
            throw region.error("%dx%d at (%d, %d) is empty or reaches outside its page, %s"
                    .formatted(packed.storedWidth(), packed.storedHeight(), packed.left, packed.top, texture));
        }
        return packed;
    }

    private static int degrees(AtlasSection region) {
        String turn = region.word("rotate", "false", "true", "0", "90", "180", "270", "360");
        return switch (turn) {
            case "false" -> 0;
            case "true" -> 90;
            default -> Integer.parseInt(turn) % 360;
        };
    }

    /** A sprite's coordinates run along the texture's axes, so a turned region needs a texture of its own. */
    private Texture copyUpright(Packed packed) {
        int lastX = packed.width - 1;
        int lastY = packed.height - 1;
        return Texture.fromPremultiplied(packed.width, packed.height, (x, y) -> switch (packed.degrees) {
                    case 90 -> texture.premultipliedAt(packed.left + y, packed.top + lastX - x);
                    case 180 -> texture.premultipliedAt(packed.left + lastX - x, packed.top + lastY - y);
                    default -> texture.premultipliedAt(packed.left + lastY - y, packed.top + x);
                })
                .withFilter(texture.filter())
                .withMipmaps(texture.hasMipmaps());
    }

    private static Sprite restoreMargins(AtlasSection region, Packed packed, Sprite pixels) {
        int[] offsets = region.has("offsets")
                ? region.numbers("offsets", 4)
                : join(pairOrZeros(region, "offset"), pairOrZeros(region, "orig"));
        int left = offsets[0];
        int bottom = offsets[1];
        int width = offsets[2] == 0 ? packed.width : offsets[2];
        int height = offsets[3] == 0 ? packed.height : offsets[3];
        int right = width - packed.width - left;
        int top = height - packed.height - bottom;
        if ((left | bottom | right | top) < 0) {
            throw region.error("%dx%d at the offset (%d, %d) does not fit its original size of %dx%d"
                    .formatted(packed.width, packed.height, left, bottom, width, height));
        }
        return pixels.withTrim(left, bottom, right, top);
    }

    private static int[] pairOrZeros(AtlasSection region, String key) {
        return region.has(key) ? region.numbers(key, 2) : new int[2];
    }

    private static int[] join(int[] position, int[] size) {
        return new int[] {position[0], position[1], size[0], size[1]};
    }
}
