package dev.gesso.texture;

import dev.gesso.asset.Asset;
import dev.gesso.texture.internal.PixelStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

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

    /** Where a region's pixels are, from the top left; their size when upright; and how they are stored. */
    private record Packed(int left, int top, int width, int height, Orientation turn) {
        int storedWidth() {
            return turn.swapsAxes ? height : width;
        }

        int storedHeight() {
            return turn.swapsAxes ? width : height;
        }

        boolean overlaps(int x, int y, int columns, int rows) {
            return x < left + storedWidth() && left < x + columns && y < top + storedHeight() && top < y + rows;
        }
    }

    final Texture texture;

    /** Packers store equal images once, so several regions may share a copy. */
    private final Map<Packed, Texture> uprightCopies = new HashMap<>();

    AtlasPage(Asset atlas, AtlasSection page) {
        List<String> minAndMag = page.words("filter", FILTERS);
        String magnification = minAndMag.get(minAndMag.size() - 1);
        boolean nearest = magnification.equals("Nearest") || magnification.startsWith("MipMapNearest");
        boolean premultiplied = page.word("pma", "false", "true").equals("true");
        texture = page.locating(() -> {
                    Asset image = atlas.sibling(page.name);
                    return ImageDecoder.decode(image, image.read(), premultiplied);
                })
                .withFilter(nearest ? Texture.Filter.NEAREST : Texture.Filter.LINEAR)
                .withMipmaps(minAndMag.get(0).startsWith("MipMap"))
                .withWrap(wrap(page));
        PixelStore.of(texture).keepListener(this::updateCopies);
    }

    Sprite cut(AtlasSection region) {
        Packed packed = locate(region);
        int bottom = texture.height() - packed.top - packed.height;
        Sprite pixels = packed.turn == Orientation.UPRIGHT
                ? Sprite.of(texture, packed.left, bottom, packed.width, packed.height)
                : Sprite.of(uprightCopies.computeIfAbsent(packed, this::copyUpright));
        Sprite sprite = restoreMargins(region, packed, pixels);
        return region.has("split") ? split(region, sprite) : sprite;
    }

    private static Texture.Wrap wrap(AtlasSection page) {
        return switch (page.word("repeat", "none", "x", "y", "xy")) {
            case "x" -> Texture.Wrap.REPEAT_X;
            case "y" -> Texture.Wrap.REPEAT_Y;
            case "xy" -> Texture.Wrap.REPEAT;
            default -> Texture.Wrap.CLAMP;
        };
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
        Packed packed = new Packed(bounds[0], bounds[1], bounds[2], bounds[3], turn(region));
        if (Math.min(packed.left, packed.top) < 0
                || Math.min(packed.width, packed.height) < 1
                || packed.left + packed.storedWidth() > texture.width()
                || packed.top + packed.storedHeight() > texture.height()) {
            throw region.error("%dx%d at (%d, %d) is empty or reaches outside its page, %s"
                    .formatted(packed.storedWidth(), packed.storedHeight(), packed.left, packed.top, texture));
        }
        return packed;
    }

    private static Orientation turn(AtlasSection region) {
        return switch (region.word("rotate", "false", "true", "0", "90", "180", "270", "360")) {
            case "true", "90" -> Orientation.TURNED_LEFT;
            case "180" -> Orientation.HALF_TURNED;
            case "270" -> Orientation.TURNED_RIGHT;
            default -> Orientation.UPRIGHT;
        };
    }

    /** A sprite's coordinates run along the texture's axes, so a turned region needs a texture of its own. */
    private Texture copyUpright(Packed packed) {
        return Texture.fromPremultiplied(packed.width, packed.height, uprightPixels(packed))
                .withFilter(texture.filter())
                .withMipmaps(texture.hasMipmaps());
    }

    private void updateCopies(int left, int top, int width, int height) {
        uprightCopies.forEach((packed, copy) -> {
            if (packed.overlaps(left, top, width, height)) {
                PixelStore.of(copy).beginUpdates();
                PixelStore.of(copy).write(0, 0, packed.width, packed.height, uprightPixels(packed));
            }
        });
    }

    private IntBinaryOperator uprightPixels(Packed packed) {
        return (x, y) -> texture.premultipliedAt(
                packed.left + packed.turn.storedX(x, y, packed.storedWidth()),
                packed.top + packed.turn.storedY(x, y, packed.storedHeight()));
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
