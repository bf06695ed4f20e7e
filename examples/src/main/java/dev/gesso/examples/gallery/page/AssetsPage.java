package dev.gesso.examples.gallery.page;

import static dev.gesso.examples.gallery.art.Palette.BLUE;
import static dev.gesso.examples.gallery.art.Palette.GOLD;
import static dev.gesso.examples.gallery.art.Palette.GREEN;
import static dev.gesso.examples.gallery.art.Palette.MUTED;
import static dev.gesso.examples.gallery.art.Palette.PAPER;
import static dev.gesso.examples.gallery.art.Palette.STEEL;
import static dev.gesso.examples.gallery.art.Palette.WELL;
import static dev.gesso.examples.gallery.art.Palette.darker;
import static dev.gesso.examples.gallery.art.Palette.lighter;
import static dev.gesso.examples.gallery.kit.Kit.PILL;
import static dev.gesso.examples.gallery.kit.Kit.SLOT;
import static dev.gesso.examples.gallery.kit.Kit.cycle;
import static dev.gesso.examples.gallery.kit.Kit.panel;
import static dev.gesso.examples.gallery.kit.Kit.place;
import static dev.gesso.examples.gallery.kit.Kit.rounded;
import static dev.gesso.examples.gallery.kit.Kit.swing;

import dev.gesso.asset.Asset;
import dev.gesso.color.Colors;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.scene.Node;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import dev.gesso.texture.TextureAtlas;
import java.util.List;

/** Files from the classpath. The left column shows a file as it is stored, and the next card what it loads as. */
final class AssetsPage {
    private static final int MAP_CELLS = 14;
    private static final int CELL_PIXELS = 4;

    private AssetsPage() {}

    static void build(Kit kit) {
        Asset bubble = Asset.resource(AssetsPage.class, "bubble.9.png");
        // The sheet is light, so that the nine-patch's black marks show.
        stored(kit.card("A .9.png as stored", 0, 0), Texture.load(bubble).withFilter(Texture.Filter.NEAREST), MUTED);
        Sprite ninePatch = Sprite.load(bubble).withPixelsPerUnit(200);
        chat(kit, kit.card("The same nine-patch, stretched", 1, 0, 2, 1), ninePatch);
        show(kit.card("JPEG", 3, 0), Texture.load(bubble.sibling("dusk.jpg")));

        TextureAtlas atlas = TextureAtlas.load(bubble.sibling("items.atlas"));
        stored(kit.card("An atlas as stored", 0, 1), atlas.pages().get(0), WELL);
        regions(kit.card("Its rotated and trimmed regions", 1, 1, 2, 1), atlas);
        explore(kit.card("Updated in part", 3, 1));
    }

    private static void show(Node card, Texture picture) {
        place(card, 0, 0, 224, 224).add(new Box(rounded(12))).setTexture(picture);
    }

    private static void stored(Node card, Texture file, int sheet) {
        panel(card, 0, 0, 224, 224, rounded(12), sheet);
        place(card, 0, 0, 196, 196).add(new RawImage(file));
    }

    private static void chat(Kit kit, Node card, Sprite bubble) {
        for (int side = -1; side <= 1; side += 2) {
            kit.picture(card, side < 0 ? Art.WIZARD : Art.KNIGHT, 208 * side, -54 * side, 88, PILL);
            Node speech =
                    place(card, 152 * side, -54 * side, 0, 0).setPivot(0, 0.5f).setLocalScale(-side, 1);
            speech.add(new Image(bubble, Image.Type.SLICED)).setColor(side < 0 ? PAPER : BLUE);
            for (int i = 0; i < 3; i++) {
                float along = 0.29f + 0.23f * i;
                kit.image(speech, Art.loot(i + 2 * side + 2), 0, 0, 44).node().setAnchors(along, 0.5f, along, 0.5f);
            }
            swing(card, 0, 1, 2 + 0.5f * side, t -> speech.setSize(220 + 160 * t, 92 - 20 * t));
        }
    }

    /** The banner is stored on its side, and the coin's frames without their margins. */
    private static void regions(Node card, TextureAtlas atlas) {
        region(card, -180, atlas.sprite("banner"));
        region(card, 0, atlas.sprite("gem"));
        List<Sprite> frames = atlas.sprites("coin");
        Image coin = region(card, 180, frames.get(0));
        cycle(card, 0, frames.size(), 0.7f, frame -> coin.setSprite(frames.get((int) frame % frames.size())));
    }

    private static Image region(Node card, float x, Sprite sprite) {
        Node slot = panel(card, x, 0, 160, 224, SLOT, WELL);
        Image image = place(slot, 0, 0, 0, 0).add(new Image(sprite.withPixelsPerUnit(125)));
        image.setNativeSize();
        return image;
    }

    /** A pixel-art map, uncovered a few texels at a time. */
    private static void explore(Node card) {
        int size = MAP_CELLS * CELL_PIXELS;
        Texture map = Texture.generate(size, size, AssetsPage::terrain).withFilter(Texture.Filter.NEAREST);
        show(card, map);
        int cells = MAP_CELLS * MAP_CELLS;
        int[] done = {0};
        // One pass covers the map in fog, and the next lifts it.
        cycle(card, 0, 2 * cells, 10, step -> {
            for (; done[0] != (int) step % (2 * cells); done[0] = (done[0] + 1) % (2 * cells)) {
                int left = done[0] % MAP_CELLS * CELL_PIXELS;
                int top = done[0] % cells / MAP_CELLS * CELL_PIXELS;
                float fog = done[0] < cells ? 0.7f : 0;
                map.update(
                        left,
                        top,
                        CELL_PIXELS,
                        CELL_PIXELS,
                        (x, y) -> Colors.lerp(terrain(left + x, top + y), WELL, fog));
            }
        });
    }

    private static int terrain(int x, int y) {
        double height = 1.15
                - Math.hypot(x - 28, y - 28) / 24
                + 0.16 * Math.sin(0.27 * x + 2 * Math.sin(0.17 * y))
                + 0.1 * Math.sin(0.41 * y + 0.2 * x);
        if (height < 0.3) {
            return darker(BLUE, height < 0.12 ? 0.6f : 0.35f);
        }
        if (height < 0.88) {
            return height < 0.38 ? lighter(GOLD, 0.3f) : darker(GREEN, height < 0.62 ? 0.1f : 0.4f);
        }
        return height < 1.04 ? STEEL : PAPER;
    }
}
